/** Makes keys and signatures. This runs where releases are made; the daemon only verifies. */
import { createPrivateKey, generateKeyPairSync, type KeyObject, sign } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { VehicleMap } from '../../../drivers/formats/signal-map/types.js';
import { onFile, readText } from '../../core/files.js';
import { InputError } from '../../core/problem.js';
import { SHIPPED_CONFIG_DIR } from '../../core/settings.js';
import { readJson, signatureFile, signatureFileOf, signedBytes } from '../../safety/lock.js';
import type { Policy } from '../../safety/policy.js';

const MAX_KEY_BYTES = 1 << 16;

/** Never overwrites: a lost signing key cannot be made again. */
export function generateKeys(folder: string): { privateKeyFile: string; publicKeyFile: string } {
  const privateKeyFile = join(resolve(folder), 'signing.key');
  const publicKeyFile = join(resolve(folder), 'trusted.pub');
  if (publicKeyFile.startsWith(SHIPPED_CONFIG_DIR + sep)) {
    throw new InputError({ file: folder, message: 'keys must not lie within config/', remedy: 'Name another folder' });
  }
  const taken = [privateKeyFile, publicKeyFile].find(existsSync);
  if (taken !== undefined)
    throw new InputError({ file: taken, message: 'already exists', remedy: 'Name another folder' });
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  onFile(folder, () => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(privateKeyFile, privateKey.export({ type: 'pkcs8', format: 'pem' }), { mode: 0o600, flag: 'wx' });
    writeFileSync(publicKeyFile, publicKey.export({ type: 'spki', format: 'pem' }), { flag: 'wx' });
  });
  return { privateKeyFile, publicKeyFile };
}

function readPrivateKey(file: string): KeyObject {
  const text = readText(file, MAX_KEY_BYTES);
  const wrong = new InputError({
    file,
    message: 'not an unencrypted Ed25519 private key in PEM form',
    remedy: 'Name the signing.key that `cabind policy keygen` made',
  });
  let key: KeyObject;
  try {
    key = createPrivateKey({ key: text, passphrase: '' });
  } catch {
    throw wrong;
  }
  if (key.asymmetricKeyType !== 'ed25519') throw wrong;
  return key;
}

/** With no serial given, it is one more than that of the signature that is being replaced. */
export function signPolicy(
  policy: Policy,
  map: VehicleMap,
  keyFile: string,
  serial?: number,
): { file: string; serial: number } {
  const key = readPrivateKey(keyFile);
  const file = signatureFileOf(policy);
  const signed = {
    version: 1 as const,
    serial: serial ?? (readJson(file, signatureFile)?.serial ?? 0) + 1,
    policy_sha256: policy.locked.sha256,
    vehicle_sha256: map.sources.map(({ sha256 }) => sha256),
  };
  const signature = sign(null, signedBytes(signed), key).toString('base64');
  onFile(file, () => writeFileSync(file, `${JSON.stringify({ ...signed, signature }, null, 2)}\n`));
  return { file, serial: signed.serial };
}
