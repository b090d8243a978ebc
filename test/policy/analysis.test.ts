import { readFileSync } from 'node:fs';
import t from 'tap';
import { diffPolicies } from '../../daemon/cli/policy/diff.js';
import { explainVerdict } from '../../daemon/cli/policy/explain.js';
import { lintPolicy } from '../../daemon/cli/policy/lint.js';
import { formatProblem } from '../../daemon/core/problem.js';
import { shipped as configuration } from '../car.js';
import { fakeMap, LOCKED, policyOf, RULES, S } from '../safety/rig.js';

const { map, policy: shipped } = configuration;
/** Each rule on a window multiplies the situations, so these tests keep only the two that they need. */
const FEW = `groups: {openings: [${S.sunroof}]}
conditions: {raining: {signal: ${S.rain}, above: 20}}
free: ["Vehicle.**"]
services: {}
rules: [{id: opening_at_speed, level: L0, signals: [openings], change: opens, when: {signal: ${S.speed}, above: 80}, decision: reject}]`;
const RAIN = 'id: opening_in_rain, level: L1, signals: [openings], change: opens, when: raining, decision: confirm';
const withRules = (...rules) =>
  policyOf({ locked: FEW, rules: `rules:\n${[...rules, RAIN].map((rule) => `  - {${rule}}`).join('\n')}` }, map);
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
