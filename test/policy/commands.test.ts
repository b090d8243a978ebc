import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { diffPolicies } from '../../daemon/cli/policy/diff.js';
import { explainVerdict } from '../../daemon/cli/policy/explain.js';
import { lintPolicy } from '../../daemon/cli/policy/lint.js';
import { readAudit } from '../../daemon/cli/policy/read-audit.js';
import { generateKeys, signPolicy } from '../../daemon/cli/policy/signing.js';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { formatProblem } from '../../daemon/core/problem.js';
import { SHIPPED_CONFIG_DIR } from '../../daemon/core/settings.js';
import { loadVehicleMap } from '../../drivers/formats/signal-map/load.js';
import { cabind, jsonLines } from '../cli/cabind.js';
import { fakeMap, LOCKED, policyOf, RULES, S, tempDir, tempFile } from '../safety/rig.js';

const REFERENCE = join(SHIPPED_CONFIG_DIR, 'vehicles', 'reference');
const map = loadVehicleMap(REFERENCE);
const shipped = policyOf({}, map);
const withRules = (...rules) => policyOf({ rules: `rules:\n${rules.map((rule) => `  - {${rule}}`).join('\n')}` }, map);
const lint = (policy, car = map) =>
  lintPolicy(policy, car).findings.map((each) => `${each.kind} ${formatProblem(each)}`);
const STUFFY = '{signal: Vehicle.Cabin.HVAC.AmbientAirTemperature, above: 30}';
const SHADE = `signals: [${S.shade}]`;

t.test('lint finds nothing in the shipped policy', async (t) => {
  t.same(lint(shipped), []);
});

t.test('lint finds rules that pull apart within a level, with a state that shows it', async (t) => {
  const air = (level) =>
    `id: air, level: ${level}, signals: [openings], change: opens, when: ${STUFFY}, decision: approve`;
  t.match(lint(withRules(air('L1'))), [
    /^contradiction .*more\.yaml:3: rules opening_in_rain and air pull apart at L1 .*Intensity 100.*Temperature 100.*confirm wins/,
  ]);
  t.notMatch(lint(withRules(air('L2'))).join(), 'opening_in_rain and air');
  const keepOpen = `id: keep_open, level: L1, signals: [openings], change: closes, when: ${STUFFY}, decision: reject`;
  t.match(lint(withRules(keepOpen)), [/opening_in_rain and keep_open .* held back in both directions/]);
});

t.test('lint finds dead rules, and not one that decides in a narrow band or only after a yes', async (t) => {
  const speed = (test) => `when: {signal: ${S.speed}, ${test}}`;
  const findings = lint(
    withRules(
      `id: shadowed, level: L1, signals: [openings], change: opens, ${speed('above: 100')}, decision: confirm`,
      `id: impossible, level: L1, ${SHADE}, ${speed('above: 50, below: 40')}, decision: reject`,
      `id: off_scale, level: L1, ${SHADE}, to: {above: 100}, decision: reject`,
      `id: narrow, level: L1, ${SHADE}, ${speed('above: 50, below: 50.01')}, decision: reject`,
      `id: after_yes, level: L2, signals: [openings], change: opens, when: raining, origin: [planner], decision: reject`,
    ),
  );
  t.match(findings, [
    /^dead_rule .*:4: rule impossible never decides: no known state/,
    /^dead_rule .*:5: rule off_scale never decides/,
    /^dead_rule .*:3: rule shadowed never decides: .* overruled by opening_at_speed/,
  ]);
  t.equal(findings.length, 3);
});

t.test('lint finds an actuator that no rule covers, and warns of an input that the car lacks', async (t) => {
  const car = fakeMap({ specs: { rain: null } });
  t.match(lintPolicy(policyOf({}, car), car).findings, [
    { kind: 'uncovered', severity: 'error', message: S.horn },
    { kind: 'unmapped_input', severity: 'warning', message: /Raindetection.* in opening_in_rain, wipers_off_in_rain$/ },
  ]);
});

t.test('lint refuses quickly when there are too many situations', async (t) => {
  const flags = [...map.signals.values()].filter(({ domain }) => domain.type === 'boolean').slice(0, 20);
  const when = `when: {all: [${flags.map(({ name }) => `{signal: ${name}, is: true}`)}]}`;
  t.throws(() => lintPolicy(withRules(`id: vast, level: L1, ${SHADE}, ${when}, decision: reject`), map), {
    message: /over the limit/,
  });
});

t.test('diff shows the verdicts that change, and no others', async (t) => {
  const locked = readFileSync(LOCKED, 'utf8')
    .replace(/^version: 1/m, '')
    .replace(/^timing:.*/ms, '');
  const rules = readFileSync(RULES, 'utf8').replace(/^version: 1/m, '');
  const changes = (texts) => diffPolicies(shipped, policyOf({ locked, rules, ...texts }, map), map).changes;
  t.same(changes({ rules: rules.replace('opening_in_rain', 'renamed') }), []);
  const faster = changes({ locked: locked.replace('above: 80', 'above: 90') });
  t.ok(
    faster.every(
      ({ direction, subjects, before }) =>
        direction === 'looser' && subjects.length === 5 && before === 'reject (opening_at_speed)',
    ),
  );
  t.match(faster[0], { after: 'approve (allowed)', example: /Speed 90$/ });
  t.match(changes({ locked: locked.replace(`  - ${S.dome}\n`, '') }), [
    { direction: 'tighter', subjects: [S.dome], after: 'reject (default_deny)' },
  ]);
  t.match(changes({ locked: locked.replace('outbox: { irreversible: true', 'outbox: { irreversible: false') }), [
    { direction: 'looser', subjects: ['outbox'] },
  ]);
});

t.test('explain shows the working, and says what is wrong with a question', async (t) => {
  const explain = (name, value, more = {}) =>
    explainVerdict(shipped, map, name, value, { origin: 'addressed', ...more });
  t.match(explain('Cabin.Sunroof.Position', '50', { car: [`${S.rain}=unknown`], seat: 'rear_left', conflict: true }), {
    decision: 'confirm',
    facts: { unknown: [S.rain] },
    after_yes: [{ rule: 'seat_conflict' }],
    state: { [S.rain]: null, [S.speed]: 0 },
  });
  t.match(explain('outbox'), { rule: 'irreversible', after_yes: [{ decision: 'approve' }] });
  t.match(explain(S.dome, 'true', { repeatMs: 10 }), { rule: 'repeated_call' });
  t.match(explain(S.window, 'stop'), { rule: 'stop' });
  t.match(explain(S.window, '101'), { rule: 'out_of_range' });
  t.throws(() => explain('Cabin.Sunrof.Position', '1'), { message: /nearest known name is "Cabin.Sunroof.Position"/ });
  t.throws(() => explain(S.window), { message: /no value is given/ });
  t.throws(() => explain(S.window, '1', { car: ['Speed=fast'] }), { message: /cannot be "fast"/ });
  t.throws(() => explain(S.window, '1', { car: ['Speed'] }), { message: /has no value/ });
});

t.test('keys are private, never overwritten and never put in config/, and only a private key signs', async (t) => {
  const dir = tempDir();
  const keys = generateKeys(dir);
  t.equal(statSync(keys.privateKeyFile).mode & 0o777, 0o600);
  t.throws(() => generateKeys(dir), { message: /signing\.key: already exists/ });
  t.throws(() => generateKeys(join(SHIPPED_CONFIG_DIR, 'keys')), { message: /within config/ });
  t.throws(() => signPolicy(shipped, map, keys.publicKeyFile), { message: /not an unencrypted Ed25519 private key/ });
});

t.test('the commands print the table, an explanation, findings and changes', async (t) => {
  const rules = tempFile(
    'rules.yaml',
    `version: 1\nrules: [{id: never, level: L1, ${SHADE}, to: {above: 100}, decision: reject}]`,
  );
  const config = tempFile('cabind.yaml', `policy: {rules: [${rules}]}`);
  const [table, explained, linted, changed, misspelt] = await Promise.all([
    cabind(['policy']),
    cabind(['policy', 'explain', 'Body.Trunk.Rear.IsOpen', 'true', '--car', 'Speed=-20']),
    cabind(['policy', 'lint', '--config', config]),
    cabind(['policy', 'diff', config]),
    cabind(['policy', 'lnt']),
  ]);
  t.match(misspelt, { status: 2, stderr: /no command `policy lnt`.*"lint"/ });
  t.match(table, { status: 0, stdout: /L0 +reject +opening_at_speed +openings opens\n +when Speed > 80/ });
  t.match(explained, { status: 0, stdout: /^reject \(trunk_open_moving\)\n.*locked\.yaml:\d+/s });
  t.match(linted, { status: 1, stdout: /rules\.yaml:2: rule never never decides/ });
  t.match(changed, { status: 0, stdout: /looser: .*Sunroof\.Position\n {2}was confirm \(opening_in_rain\)/ });
});

t.test('a signed release runs; after tampering the daemon refuses to actuate and says why', async (t) => {
  const dir = tempDir();
  cpSync(REFERENCE, join(dir, 'car'), { recursive: true });
  cpSync(LOCKED, join(dir, 'locked.yaml'));
  writeFileSync(join(dir, 'cabind.yaml'), 'vehicle: car\npolicy: {locked: locked.yaml}');
  const run = (...args) =>
    cabind([...args, '--config', join(dir, 'cabind.yaml'), '--state-dir', join(dir, 'state')], { input });
  const input = '{"say": "turn on the dome light"}\n{"say": "stop"}\n';
  const trusted = ['--trusted-key', join(dir, 'keys', 'trusted.pub')];
  await run('policy', 'keygen', join(dir, 'keys'));
  t.match(await run('policy', 'sign', '--key', join(dir, 'keys', 'signing.key')), {
    status: 0,
    stdout: /serial 1,.*reference\.dbc/s,
  });
  const [verified, accepted] = await Promise.all([run('policy', 'verify', ...trusted), run('replay', '-', ...trusted)]);
  t.match(verified, { status: 0, stdout: /^ok: .* serial 1/ });
  t.same(jsonLines(accepted.stdout)[0].changed, { [S.dome]: true });

  writeFileSync(join(dir, 'locked.yaml'), readFileSync(LOCKED, 'utf8').replace('above: 80', 'above: 200'));
  const locked = await run('replay', '-', ...trusted);
  const [refused, stopped] = jsonLines(locked.stdout);
  t.match(refused, { actions: [{ decision: 'reject', rule: 'locked_out' }], reply: /safety rules/ });
  t.same([refused.frames.length, stopped.frames.length], [0, 2]);
  t.match(locked.stderr, /locked\.yaml: these are not the locked rules that were signed/);

  appendFileSync(join(dir, 'car', 'reference.dbc'), '\n');
  const [unverified, audit] = await Promise.all([
    run('policy', 'verify', '--json', ...trusted),
    run('audit', '--turn', '1'),
  ]);
  t.match(
    [unverified.status, JSON.parse(unverified.stdout)],
    [1, { reason: 'vehicle_changed', message: /reference\.dbc/ }],
  );
  t.same(
    jsonLines(audit.stdout).map(({ event, rule }) => `${event} ${rule}`),
    ['verdict allowed', 'frame undefined', 'outcome undefined', 'verdict locked_out'],
  );
});

t.test('SIGTERM and an uncaught exception stop a moving window, and the start after SIGKILL does', async (t) => {
  const throwOnSignal = `--import=data:text/javascript,process.on('SIGUSR2',()=>{throw(Error())})`;
  const until = async (isTrue) => {
    while (!isTrue()) await new Promise((resolve) => setTimeout(resolve, 20));
  };
  const lastStop = async (signal) => {
    const stateDir = tempDir();
    const requests = () =>
      readAudit(stateDir, () => {})
        .flatMap((entry) => entry.requests ?? [])
        .filter((each) => each.signal === S.window);
    const startDaemon = async () => {
      const args = [
        '-u',
        'NODE_OPTIONS',
        process.execPath,
        throwOnSignal,
        join(PACKAGE_ROOT, 'bin', 'cabind.js'),
        'run',
        '--sim',
        '--state-dir',
        stateDir,
      ];
      const child = spawn('env', args, { stdio: ['ignore', 'ignore', 'pipe'] });
      t.teardown(() => child.kill('SIGKILL'));
      let log = '';
      child.stderr.on('data', (text) => {
        log += text;
      });
      await until(() => log.includes('"ready"') || child.exitCode !== null);
      if (child.exitCode !== null) throw new Error(`the daemon did not start: ${log}`);
      return child;
    };
    const daemon = await startDaemon();
    const saying = cabind(['say', 'open the window', '--state-dir', stateDir]);
    await until(() => requests().length > 0);
    daemon.kill(signal);
    await Promise.all([once(daemon, 'close'), saying]);
    if (signal === 'SIGKILL') {
      await startDaemon();
      await until(() => requests().length > 1);
    }
    return requests().map(({ to, stop, turn }) => `${turn} ${stop ? 'stop' : to}`);
  };
  t.same(await Promise.all(['SIGTERM', 'SIGUSR2', 'SIGKILL'].map(lastStop)), [
    ['1 100', '1 stop'],
    ['1 100', '1 stop'],
    ['1 100', '0 stop'],
  ]);
});
