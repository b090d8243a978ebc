import { generateKeyPairSync } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { generateKeys, signPolicy } from '../../daemon/cli/policy/signing.js';
import { SHIPPED_CONFIG_DIR } from '../../daemon/core/settings.js';
import { checkLock, type LockOptions } from '../../daemon/safety/lock.js';
import type { Policy } from '../../daemon/safety/policy.js';
import { markRunning } from '../../daemon/safety/run-marker.js';
import { fakeMap, tempDir, tempFile } from './rig.js';

const FIXTURES = join(import.meta.dirname, 'fixtures');

function release() {
  const dir = tempDir();
  const map = fakeMap();
  const policy = { locked: { file: join(dir, 'locked.yaml'), sha256: 'c'.repeat(64) } } as Policy;
  const keys = generateKeys(join(dir, 'keys'));
  const stateDir = join(dir, 'var', 'state');
  const signatureFile = join(dir, 'locked.yaml.sig');
  const sign = (serial?: number, signed = policy) => signPolicy(signed, map, keys.privateKeyFile, serial);
  const check = (more: Partial<LockOptions> = {}) =>
    checkLock({
      policy,
      map,
      stateDir,
      trustedKeyFile: keys.publicKeyFile,
      simulated: false,
      unsigned: false,
      ...more,
    });
  sign();
  const edited = { locked: { ...policy.locked, sha256: 'd'.repeat(64) } } as Policy;
  return {
    dir,
    map,
    policy,
    edited,
    keys,
    stateDir,
    signatureFile,
    sign,
    check,
    serialFile: join(stateDir, 'policy-serial.json'),
  };
}

const lockOut = (reason: string, mapIsTrusted: boolean, message: RegExp) => ({
  mode: 'locked_out',
  lockOut: { reason, mapIsTrusted, message },
});

t.test('a signed release is accepted at every start', async (t) => {
  const r = release();
  t.strictSame(r.check(), { mode: 'signed', serial: 1 });
  t.strictSame(r.check(), { mode: 'signed', serial: 1 });
  t.equal(statSync(r.stateDir).mode & 0o777, 0o700);
});

t.test('the simulator needs no signature unless a key is named, and a real bus needs the flag', async (t) => {
  const r = release();
  rmSync(r.signatureFile);
  t.strictSame(r.check({ simulated: true, trustedKeyFile: undefined }), { mode: 'simulated' });
  t.strictSame(r.check({ unsigned: true }), { mode: 'unsigned' });
  const unsigned = lockOut(
    'not_signed',
    false,
    /locked\.yaml\.sig: the locked rules have no signature\. Restore .* `cabind policy sign`\.$/,
  );
  t.match(r.check(), unsigned);
  t.match(r.check({ simulated: true }), unsigned);
  t.equal(r.check({ trustedKeyFile: undefined }).mode, 'locked_out');
});

t.test('changed rules lock the daemon out, and leave it able to stop', async (t) => {
  const r = release();
  t.match(
    r.check({ policy: r.edited }),
    lockOut('policy_changed', true, /locked\.yaml: these are not the locked rules that were signed/),
  );
  t.equal(existsSync(r.serialFile), false);
});

t.test('a changed, added or removed vehicle file locks it out altogether', async (t) => {
  const r = release();
  const [mapFile, dbc] = r.map.sources;
  const other = { file: 'other.dbc', sha256: 'e'.repeat(64) };
  const check = (...sources: unknown[]) => r.check({ policy: r.edited, map: { ...r.map, sources: sources as [] } });
  t.match(
    check(mapFile, other),
    lockOut('vehicle_changed', false, /^other\.dbc: the car's files are not those that were signed/),
  );
  t.match(check(other, dbc), lockOut('vehicle_changed', false, /^other\.dbc/));
  t.match(check(mapFile, dbc, other), lockOut('vehicle_changed', false, /^other\.dbc/));
  t.match(check(mapFile), lockOut('vehicle_changed', false, /locked\.yaml\.sig: /));
});

t.test('no field of the signature file can be changed, and no other key will do', async (t) => {
  const r = release();
  const signed = JSON.parse(readFileSync(r.signatureFile, 'utf8'));
  const bad = lockOut('bad_signature', false, /\.sig: this is not a signature by the trusted key/);
  t.match(r.check({ trustedKeyFile: release().keys.publicKeyFile }), bad);
  for (const change of [
    { serial: 2 },
    { policy_sha256: 'd'.repeat(64) },
    { vehicle_sha256: [] },
    { signature: '' },
    { version: 2 },
  ]) {
    writeFileSync(r.signatureFile, JSON.stringify({ ...signed, ...change }));
    t.match(r.check({ policy: r.edited }), bad);
  }
  writeFileSync(r.signatureFile, '{"version":');
  t.match(r.check(), bad);
});

t.test('a hash cannot hold a line break, which would let two signed fields pass as one', async (t) => {
  const r = release();
  const signed = JSON.parse(readFileSync(r.signatureFile, 'utf8'));
  const joined = { ...signed, vehicle_sha256: [signed.vehicle_sha256.join('\n')] };
  writeFileSync(r.signatureFile, JSON.stringify(joined));
  t.match(r.check(), lockOut('bad_signature', false, /not a signature/));
});

t.test('the trusted key must exist and be Ed25519', async (t) => {
  const r = release();
  const x25519 = generateKeyPairSync('x25519').publicKey.export({ type: 'spki', format: 'pem' });
  for (const trustedKeyFile of [join(r.dir, 'none'), tempFile('text', 'key'), tempFile('x25519', x25519)]) {
    t.match(
      r.check({ trustedKeyFile }),
      lockOut('no_key', false, /: no trusted Ed25519 public key .* --trusted-key, or pass --unsigned/),
    );
  }
});

t.test('a key within config/ is not trusted, even through a link', async (t) => {
  const r = release();
  symlinkSync(join(SHIPPED_CONFIG_DIR, 'cabind.yaml'), join(r.dir, 'link'));
  t.match(
    r.check({ trustedKeyFile: join(r.dir, 'link') }),
    lockOut('no_key', false, /within config\/ cannot be trusted\. Move it out/),
  );
});

t.test('an older release is refused once a newer one has run, and so is another with the same serial', async (t) => {
  const r = release();
  r.check();
  t.equal(r.sign().serial, 2);
  t.match(r.check(), { mode: 'signed', serial: 2 });
  r.sign(1);
  t.match(
    r.check(),
    lockOut('rolled_back', true, /\.sig: serial 1 is not newer than 2, .* Sign it with a higher --serial\.$/),
  );
  r.sign(2, r.edited);
  t.match(r.check({ policy: r.edited }), { lockOut: { reason: 'rolled_back' } });
  r.sign(2);
  t.equal(r.check().mode, 'signed');
});

t.test('a new trusted key starts its own count, and the old key keeps its', async (t) => {
  const [old, next] = [release(), release()];
  old.sign(5);
  old.check();
  t.equal(next.check({ stateDir: old.stateDir }).mode, 'signed');
  old.sign(4);
  t.equal(old.check().mode, 'locked_out');
});

t.test('a check that is not a start records nothing', async (t) => {
  const r = release();
  t.equal(r.check({ dryRun: true }).mode, 'signed');
  t.equal(existsSync(r.stateDir), false);
});

t.test('a serial that cannot be read or recorded locks the daemon out', async (t) => {
  const r = release();
  mkdirSync(`${r.serialFile}.new`, { recursive: true });
  t.match(
    r.check(),
    lockOut(
      'no_state',
      true,
      /policy-serial\.json: the accepted serial cannot be recorded\. Make the state folder writable/,
    ),
  );
  writeFileSync(r.serialFile, '');
  t.match(
    r.check(),
    lockOut('no_state', true, /policy-serial\.json: the record .* is unreadable\. Restore or remove it/),
  );
});

t.test('a signature and a serial record of version 1 still hold', async (t) => {
  const r = release();
  const trustedKeyFile = join(FIXTURES, 'trusted.pub');
  copyFileSync(join(FIXTURES, 'serial-3.sig'), r.signatureFile);
  t.same(r.check({ trustedKeyFile }), { mode: 'signed', serial: 3 });
  copyFileSync(join(FIXTURES, 'policy-serial.json'), r.serialFile);
  t.match(r.check({ trustedKeyFile }), { lockOut: { message: /serial 3 is not newer than 4/ } });
});

t.test('the run marker tells a crash from an orderly stop', async (t) => {
  const stateDir = join(tempDir(), 'var', 'state');
  t.equal(markRunning(stateDir).crashed, false);
  t.equal(statSync(stateDir).mode & 0o777, 0o700);
  t.equal(readFileSync(join(stateDir, 'running'), 'utf8'), '');
  const second = markRunning(stateDir);
  t.equal(second.crashed, true);
  second.clear();
  second.clear();
  t.equal(markRunning(stateDir).crashed, false);
  t.throws(() => markRunning(join(stateDir, 'running', 'x')), { name: 'InputError' });
});
