/** The commands as they are typed. They run on the guide's car, which loads fastest. */
import { appendFileSync, cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { generateKeys, signPolicy } from '../../daemon/cli/policy/signing.js';
import { SHIPPED_CONFIG_DIR } from '../../daemon/core/settings.js';
import { drive, play, shipped } from '../car.js';
import { cabind, jsonLines } from '../cli/cabind.js';
import { LOCKED, S, tempDir, tempFile } from '../safety/rig.js';
import { carOf, HATCHBACK } from '../vehicle/cars.js';

t.test('keys are private, never overwritten and never put in config/, and only a private key signs', async (t) => {
  const dir = tempDir();
  const keys = generateKeys(dir);
  t.equal(statSync(keys.privateKeyFile).mode & 0o777, 0o600);
  t.throws(() => generateKeys(dir), { message: /signing\.key: already exists/ });
  t.throws(() => generateKeys(join(SHIPPED_CONFIG_DIR, 'keys')), { message: /within config/ });
  t.throws(() => signPolicy(shipped.policy, shipped.map, keys.publicKeyFile), {
    message: /not an unencrypted Ed25519 private key/,
  });
});

t.test('the commands print the table, an explanation, findings and changes', async (t) => {
  const never = `{id: never, level: L1, signals: [${S.window}], to: {above: 100}, decision: reject}`;
  const rules = tempFile('rules.yaml', `version: 1\nrules: [${never}]`);
  const policy = (...args) => cabind(['policy', ...args, '--config', join(HATCHBACK, 'cabind.yaml')]);
  const [table, explained, linted, changed, misspelt] = await Promise.all([
    policy(),
    policy('explain', S.window, '50', '--car', 'Speed=81'),
    cabind([
      'policy',
      'lint',
      '--config',
      tempFile('cabind.yaml', `vehicle: ${HATCHBACK}\npolicy: {rules: [${rules}]}`),
    ]),
    policy('diff', '--rules', rules),
    policy('lnt'),
  ]);
  t.match(misspelt, { status: 2, stderr: /no command `policy lnt`.*"lint"/ });
  t.match(table, { status: 0, stdout: /L0 +reject +opening_at_speed +openings opens\n +when Speed > 80/ });
  t.match(explained, { status: 0, stdout: /^reject \(opening_at_speed\)\n.*locked\.yaml:\d+/s });
  t.match(linted, { status: 1, stdout: /rules\.yaml:2: rule never never decides/ });
  t.match(changed, { status: 0, stdout: /looser: .*Window\.Position\n {2}was confirm \(opening_in_rain\)/ });
});

t.test('a signed release runs; after tampering the daemon refuses to actuate and says why', async (t) => {
  const dir = tempDir();
  const [config, stateDir, trustedKeyFile] = ['cabind.yaml', 'state', 'keys/trusted.pub'].map((name) =>
    join(dir, name),
  );
  cpSync(HATCHBACK, join(dir, 'car'), { recursive: true });
  cpSync(LOCKED, join(dir, 'locked.yaml'));
  writeFileSync(config, 'vehicle: car\npolicy: {locked: locked.yaml}');
  const input = '{"say": "open the window"}\n{"say": "stop"}\n';
  const run = (...args) => cabind([...args, '--config', config, '--state-dir', stateDir], { input });
  const trusted = ['--trusted-key', trustedKeyFile];
  await run('policy', 'keygen', join(dir, 'keys'));
  t.match(await run('policy', 'sign', '--key', join(dir, 'keys', 'signing.key')), {
    status: 0,
    stdout: /serial 1,.*hatchback\.dbc/s,
  });
  t.match(await run('policy', 'verify', ...trusted), { status: 0, stdout: /^ok: .* serial 1/ });
  await t.test('as signed', async (t) => {
    const trust = { simulated: false, unsigned: false, trustedKeyFile };
    const [accepted] = await play(drive(t, { configuration: carOf(config), stateDir, trust }), 'open the window');
    t.same(accepted.changed, { [S.window]: 100 });
  });

  writeFileSync(join(dir, 'locked.yaml'), readFileSync(LOCKED, 'utf8').replace('above: 80', 'above: 200'));
  const locked = await run('replay', '-', ...trusted);
  const [refused, stopped] = jsonLines(locked.stdout);
  t.match(refused, { actions: [{ decision: 'reject', rule: 'locked_out' }], reply: /safety rules/ });
  t.same([refused.frames.length, stopped.frames.length], [0, 1]);
  t.match(locked.stderr, /locked\.yaml: these are not the locked rules that were signed/);

  appendFileSync(join(dir, 'car', 'hatchback.dbc'), '\n');
  const [unverified, audit] = await Promise.all([
    run('policy', 'verify', '--json', ...trusted),
    run('audit', '--turn', '1'),
  ]);
  t.match(
    [unverified.status, JSON.parse(unverified.stdout)],
    [1, { reason: 'vehicle_changed', message: /hatchback\.dbc/ }],
  );
  t.same(
    jsonLines(audit.stdout).map(({ event, rule }) => `${event} ${rule}`),
    ['verdict allowed', 'frame undefined', 'outcome undefined', 'verdict locked_out'],
  );
});
