/** Decides whether the locked rules that were loaded can be trusted: signature, binding to the car, and rollback. */
import { createHash, createPublicKey, type KeyObject, verify } from 'node:crypto';
import { existsSync, mkdirSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { z } from 'zod';
import type { VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { readText } from '../core/files.js';
import { formatProblem } from '../core/problem.js';
import { SHIPPED_CONFIG_DIR } from '../core/settings.js';
import type { Policy } from './policy.js';
import type { LockOut } from './types.js';

export const DEFAULT_TRUSTED_KEY = '/etc/cabind/trusted.pub';
const MAX_FILE_BYTES = 1 << 16;

const sha256 = z.string().regex(/^[0-9a-f]{64}$/);

export const signatureFile = z.strictObject({
  version: z.literal(1),
  serial: z.int().min(1),
  policy_sha256: sha256,
  /** The signal map, then its DBC files. */
  vehicle_sha256: z.array(sha256),
  signature: z.base64(),
});
export type Signature = z.infer<typeof signatureFile>;

/** The newest release that this unit has accepted from each key. */
const serialFile = z.strictObject({
  version: z.literal(1),
  keys: z.record(sha256, z.strictObject({ serial: z.int(), signature: z.base64() })),
});

export interface LockOptions {
  readonly policy: Policy;
  readonly map: VehicleMap;
  readonly stateDir: string;
  /** From the command line alone: a configuration file must not be able to name it. */
  readonly trustedKeyFile: string | undefined;
  /** The bus is the built-in simulator's. */
  readonly simulated: boolean;
  readonly unsigned: boolean;
  /** Leaves the state folder as it is, for a check that is not a start. */
  readonly dryRun?: boolean;
}

export type LockStatus =
  | { readonly mode: 'simulated' | 'unsigned'; readonly lockOut?: undefined }
  | { readonly mode: 'signed'; readonly serial: number; readonly lockOut?: undefined }
  | { readonly mode: 'locked_out'; readonly lockOut: LockOut };

export function signatureFileOf(policy: Policy): string {
  return `${policy.locked.file}.sig`;
}

/** The first line keeps a signature that the key made for another purpose from passing as this one. */
export function signedBytes(signed: Omit<Signature, 'signature'>): Buffer {
  return Buffer.from(
    ['cabind locked policy 1', signed.serial, signed.policy_sha256, ...signed.vehicle_sha256].join('\n'),
  );
}

/** Every way of failing to read a file ends in the same lock-out. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function readJson<T>(file: string, schema: z.ZodType<T>): T | undefined {
  return attempt(() => schema.parse(JSON.parse(readText(file, MAX_FILE_BYTES))));
}

function lockedOut(reason: LockOut['reason'], file: string, message: string, remedy: string): LockStatus {
  const mapIsTrusted = reason === 'policy_changed' || reason === 'rolled_back' || reason === 'no_state';
  return { mode: 'locked_out', lockOut: { reason, message: formatProblem({ file, message, remedy }), mapIsTrusted } };
}

/** A serial stands for one release, so two that were given the same number cannot be swapped either. */
function checkSerial({ serial, signature }: Signature, key: KeyObject, options: LockOptions): LockStatus {
  const file = join(options.stateDir, 'policy-serial.json');
  const state = existsSync(file) ? readJson(file, serialFile) : serialFile.parse({ version: 1, keys: {} });
  if (state === undefined) {
    return lockedOut('no_state', file, 'the record of the last accepted serial is unreadable', 'Restore or remove it');
  }
  const keyId = createHash('sha256')
    .update(key.export({ type: 'spki', format: 'der' }))
    .digest('hex');
  const last = state.keys[keyId];
  if (last?.signature === signature) return { mode: 'signed', serial };
  if (last !== undefined && serial <= last.serial) {
    const message = `serial ${serial} is not newer than ${last.serial}, which this unit has already accepted`;
    return lockedOut('rolled_back', signatureFileOf(options.policy), message, 'Sign it with a higher --serial');
  }
  try {
    if (!options.dryRun) {
      state.keys[keyId] = { serial, signature };
      mkdirSync(options.stateDir, { recursive: true, mode: 0o700 });
      // Power can go at any moment in a car, and a half-written record would lock the unit out.
      writeFileSync(`${file}.new`, `${JSON.stringify(state)}\n`, { flush: true });
      renameSync(`${file}.new`, file);
    }
  } catch {
    return lockedOut('no_state', file, 'the accepted serial cannot be recorded', 'Make the state folder writable');
  }
  return { mode: 'signed', serial };
}

/** Compares hashes that were taken as the files were loaded. The simulator is checked only if a key is named. */
export function checkLock(options: LockOptions): LockStatus {
  const { policy, map, trustedKeyFile: keyFile = DEFAULT_TRUSTED_KEY } = options;
  if (options.unsigned) return { mode: 'unsigned' };
  if (options.simulated && options.trustedKeyFile === undefined) return { mode: 'simulated' };

  // Whoever can update the configuration could replace a key that lies within it.
  if (attempt(() => realpathSync(keyFile))?.startsWith(join(realpathSync(SHIPPED_CONFIG_DIR), sep))) {
    return lockedOut('no_key', keyFile, 'a key within config/ cannot be trusted', 'Move it out');
  }
  const key = attempt(() => createPublicKey(readText(keyFile, MAX_FILE_BYTES)));
  if (key?.asymmetricKeyType !== 'ed25519') {
    const remedy = 'Install one, name it with --trusted-key, or pass --unsigned on a test rig';
    return lockedOut('no_key', keyFile, 'no trusted Ed25519 public key can be taken from here', remedy);
  }
  const file = signatureFileOf(policy);
  const resign = 'Restore the signed files, or run `cabind policy sign`';
  if (!existsSync(file)) return lockedOut('not_signed', file, 'the locked rules have no signature', resign);
  const signed = readJson(file, signatureFile);
  if (signed === undefined || !verify(null, signedBytes(signed), key, Buffer.from(signed.signature, 'base64'))) {
    return lockedOut('bad_signature', file, 'this is not a signature by the trusted key', resign);
  }
  if (map.sources.map(({ sha256 }) => sha256).join() !== signed.vehicle_sha256.join()) {
    const changed = map.sources.find(({ sha256 }, index) => sha256 !== signed.vehicle_sha256[index]);
    return lockedOut(
      'vehicle_changed',
      changed?.file ?? file,
      "the car's files are not those that were signed",
      resign,
    );
  }
  if (policy.locked.sha256 !== signed.policy_sha256) {
    return lockedOut('policy_changed', policy.locked.file, 'these are not the locked rules that were signed', resign);
  }
  return checkSerial(signed, key, options);
}
