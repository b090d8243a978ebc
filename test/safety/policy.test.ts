import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import t from 'tap';
import { InputError } from '../../daemon/core/problem.js';
import { loadPolicy } from '../../daemon/safety/policy.js';
import { BUILT_IN_RULES } from '../../daemon/safety/table.js';
import { fakeMap, LOCKED, type PolicyTexts, policyOf, RULES, rig, S, tempFile, verdictOf, write } from './rig.js';

function problemsOf(texts: PolicyTexts, map = fakeMap()): string[] {
  try {
    policyOf(texts, map);
    return [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message.split('\n').map((line) => line.replace(/^\S*\//, ''));
  }
}

/** Each key is on its own line: the rule starts at line 3, and the given keys at line 6. */
const rule = (...keys: string[]) => ({
  rules: ['rules:', '  - id: mine', '    level: L1', '    decision: reject', ...keys.map((key) => `    ${key}`)].join(
    '\n',
  ),
});

t.test('rules are ordered by level, then reject, confirm, approve, then as written', async (t) => {
  const rules = ['L2 reject', 'L1 approve', 'L1 confirm', 'L1 reject', 'L1 confirm'].map((text, index) => {
    const [level, decision] = text.split(' ');
    return `{id: r${index}, level: ${level}, decision: ${decision}}`;
  });
  const policy = policyOf({ locked: 'rules: [{id: top, level: L0, decision: approve}]', rules: `rules: [${rules}]` });
  t.same(
    policy.rules.map(({ id }) => id),
    ['top', 'r3', 'r2', 'r4', 'r1', 'r0'],
  );
});

t.test('each actuator and service gets the rules that name it and the general ones', async (t) => {
  const policy = policyOf({
    locked: `free: [${S.dome}, ${S.speed}, Vehicle.Cabin.Fragrance.IsOn]\nservices: {outbox: {irreversible: true}, maps: {irreversible: false}}`,
    rules: `rules:
      - {id: light, level: L1, signals: [${S.dome}], when: {signal: ${S.speed}, above: 1, below: 9}, decision: reject}
      - {id: mail, level: L1, services: [outbox], when: {not: {all: [{signal: ${S.speed}, is: 0}, {signal: ${S.rain}, is: 0}]}}, decision: reject}
      - {id: every, level: L1, decision: reject}`,
  });
  const ids = (rules?: readonly { id: string }[]) => rules?.map(({ id }) => id);
  t.same([...policy.actuators.keys()], [S.dome]);
  t.same(ids(policy.actuators.get(S.dome)), ['light', 'every']);
  t.same(ids(policy.services.get('outbox')?.rules), ['mail', 'every']);
  t.same(ids(policy.services.get('maps')?.rules), ['every']);
  t.same(policy.inputs, [S.speed, S.rain]);
  t.match(policy.rules[1]?.place, { file: /more\.yaml$/, line: 4 });
});

t.test('an added rule cannot admit an actuator, and neither can a rule that only approves', async (t) => {
  const r = rig({
    locked: `rules: [{id: yes_0, level: L0, signals: [${S.horn}], decision: approve}]`,
    rules: `rules: [{id: no_1, level: L1, signals: [${S.horn}], to: {is: false}, decision: reject}]`,
  });
  t.equal(verdictOf(r.ask(write('horn', true))), 'reject default_deny');
});

t.test('an added file cannot loosen L0', async (t) => {
  const r = rig({ rules: 'rules: [{id: anything, level: L1, decision: approve}]' });
  r.report({ speed: 50 });
  t.equal(verdictOf(r.ask(write('trunk', true))), 'reject trunk_open_moving');
  t.same(
    problemsOf({ rules: `conditions:\n  moving: {signal: ${S.speed}, above: 200}\ngroups:\n  openings: [${S.dome}]` }),
    [
      'more.yaml:5: the name "openings" is taken. Choose another.',
      'more.yaml:3: the name "moving" is taken. Choose another.',
    ],
  );
  t.same(problemsOf({ rules: 'rules:\n  - id: child_lock\n    decision: approve\n    level: L0' }), [
    'more.yaml:5: this file cannot hold an L0 rule. Put L0 in the locked file, and L1 and L2 in the others.',
    'more.yaml:3: the name "child_lock" is taken. Choose another.',
  ]);
  for (const key of ['free', 'services', 'timing'])
    t.match(problemsOf({ rules: `${key}: {}` }), [`more.yaml:2: unknown key "${key}"`]);
  t.match(problemsOf({ locked: 'rules: [{id: low, level: L1, decision: reject}]' }), [
    'locked.yaml:2: this file cannot hold an L1',
  ]);
});

t.test("no rule may take a built-in verdict's id", async (t) => {
  const ids = `allowed stop unknown_tool bad_arguments value_unknown no_effect not_fitted read_only default_deny
    bad_value out_of_range superseded locked_out shutting_down`.split(/\s+/);
  t.same(BUILT_IN_RULES, ids);
  t.match(problemsOf({ rules: 'rules:\n  - level: L1\n    id: stop\n    decision: reject' }), [
    'more.yaml:4: the name "stop"',
  ]);
});

t.test('a signal that the car lacks loads and counts as unknown', async (t) => {
  const r = rig({ specs: { rain: null, sunroof: null, wipers: null } });
  t.match(r.ask(write('window', 100)).verdict, { decision: 'confirm', facts: { unknown: [S.rain] } });
});

const FAULTS: [string, PolicyTexts, string][] = [
  [
    'a misspelt input',
    rule('when:', '  above: 1', '  signal: Vehicle.Sped'),
    'more.yaml:8: unknown signal "Vehicle.Sped". The nearest known name is "Vehicle.Speed".',
  ],
  [
    'a misspelt actuator',
    rule('signals:', '  - openings', '  - Vehicle.Cabin.Sunroof.Postion'),
    'more.yaml:8: "Vehicle.Cabin.Sunroof.Postion" names no signal or group. The nearest known name is "Vehicle.Cabin.Sunroof.Position".',
  ],
  [
    'a misspelt group',
    rule('signals: [opening]'),
    'more.yaml:6: "opening" names no signal or group. The nearest known name is "openings".',
  ],
  ['a star that spans two parts', rule('signals: [Vehicle.*.Position]'), 'more.yaml:6: "Vehicle.*.Position" names no'],
  ['a negated pattern', rule('signals: ["!Vehicle.Speed"]'), 'more.yaml:6: "!Vehicle.Speed" names no'],
  ['an extended glob', rule('signals: ["Vehicle.!(Speed)"]'), 'more.yaml:6: "Vehicle.!(Speed)" names no'],
  [
    'a fault in a group',
    { rules: 'groups:\n  mine:\n    - openings\n    - nothing' },
    'more.yaml:5: "nothing" names no',
  ],
  ['a fault in the free list', { locked: 'free:\n  - nothing' }, 'locked.yaml:3: "nothing" names no'],
  [
    'a misspelt condition',
    rule('when:', '  any:', '    - moving', '    - all:', '      - moving', '      - not:', '          not: movin'),
    'more.yaml:12: no condition "movin" is defined above. The nearest known name is "moving".',
  ],
  [
    'a condition that refers to itself',
    { rules: 'conditions:\n  a: moving\n  loop: loop' },
    'more.yaml:4: no condition "loop"',
  ],
  [
    'an unknown service',
    rule('services: [outbox, outbx]'),
    'more.yaml:6: unknown service "outbx". The nearest known name is "outbox".',
  ],
  [
    'a misspelt enum value',
    rule('when:', `  signal: ${S.wipers}`, '  is: FASTER'),
    `more.yaml:8: ${S.wipers} cannot be "FASTER". Expected OFF or SLOW or MEDIUM`,
  ],
  ['a threshold on names', rule(`when: {signal: ${S.power}, above: 1}`), `more.yaml:6: ${S.power} cannot be "1"`],
  [
    'text for a number',
    rule(`when: {signal: ${S.speed}, is: "5"}`),
    `more.yaml:6: ${S.speed} cannot be "5". Expected number.`,
  ],
  [
    'a lower-case colour',
    rule(`when: {signal: ${S.color}, is: "#ff0000"}`),
    `more.yaml:6: ${S.color} cannot be "#ff0000"`,
  ],
  [
    'a target of the wrong type',
    rule('signals: [openings, trunks]', 'to: {is: 0}'),
    'more.yaml:7: Vehicle.Body.Trunk.Front.IsOpen cannot be "0"',
  ],
  [
    'an empty comparison',
    rule(`when: {signal: ${S.speed}}`),
    'more.yaml:6: nothing is compared. Add `is`, `is_not`, `above` or `below`.',
  ],
  [
    'a target with no signal',
    rule('to: {is: 0}'),
    'more.yaml:3: `to` and `change` apply to signals only. Give the rule `signals` and no `services`.',
  ],
  [
    'a direction for a service',
    rule('signals: [openings]', 'services: [outbox]', 'change: opens'),
    'more.yaml:3: `to` and `change`',
  ],
  [
    'a misspelt key',
    rule('speeker: [rear]'),
    'more.yaml:6: unknown key "speeker" in rules.0. The nearest known name is "speaker".',
  ],
  [
    'an id with a space',
    { rules: 'rules: [{id: a b, level: L1, decision: reject}]' },
    'more.yaml:2: rules.0.id: use lower-case',
  ],
  ['an empty list of signals', rule('signals: []'), 'more.yaml:6: rules.0.signals'],
  ['broken YAML', { rules: 'rules: [' }, 'Correct the YAML'],
];
for (const [name, texts, expected] of FAULTS) {
  t.test(`${name} is reported once, with its file and line`, async (t) => {
    const problems = problemsOf(texts);
    t.match(problems, [expected]);
    t.equal(problems.length, 1);
  });
}

t.test('a value that only other cars have, a threshold on numbered states and a colour all load', async (t) => {
  const tests = [
    `${S.wipers}, is: FAST`,
    `${S.gear}, above: 3`,
    `${S.color}, is_not: "#FF0000"`,
    `${S.horn}, is: true`,
  ];
  const rules = rule('signals: ["Vehicle.**.IsOn"]', `when: {all: [${tests.map((test) => `{signal: ${test}}`)}]}`);
  t.same(problemsOf(rules), []);
});

t.test("where the car's type differs from the catalogue's, a rule that could never match is reported", async (t) => {
  const numbered = fakeMap({ specs: { wipers: { domain: { type: 'enum', values: [0, 1] } } } });
  t.match(problemsOf({}, numbered), [`${S.wipers} cannot be "OFF". Expected 0 or 1.`]);
  const lettered = fakeMap({ specs: { gear: { domain: { type: 'enum', values: ['P', 'D'] } } } });
  t.match(problemsOf({}, lettered), [`${S.gear} cannot be "126". Expected P or D.`]);
});

t.test('conditions that double at each step are refused past 256 comparisons', async (t) => {
  const doubling = (steps: number) => ({
    rules: `conditions:\n  c0: raining\n${Array.from({ length: steps }, (_, n) => `  c${n + 1}: {all: [c${n}, c${n}]}`).join('\n')}`,
  });
  t.same(problemsOf(doubling(8)), []);
  t.same(problemsOf(doubling(12)), ['more.yaml:12: more than 256 comparisons in one condition. Split the rule.']);
});

t.test('the problems of all files come at once', async (t) => {
  const rules = [
    tempFile('a.yaml', 'version: 2'),
    '/nowhere/b.yaml',
    tempFile('c.yaml', 'version: 1\ngroups: {g: [x]}'),
  ];
  t.throws(() => loadPolicy({ policy: { locked: LOCKED, rules } }, fakeMap()), {
    message: /a\.yaml:1: .*\n.*b\.yaml: no such file.*\n.*c\.yaml:2: /,
  });
});

t.test('a file with a BOM and CRLF gives the same table, and the hash is of its very bytes', async (t) => {
  const saved = `\uFEFF${readFileSync(LOCKED, 'utf8').replaceAll('\n', '\r\n')}`;
  const locked = tempFile('locked.yaml', saved);
  const policy = loadPolicy({ policy: { locked, rules: [RULES] } }, fakeMap());
  t.same(
    policy.rules.map(({ written }) => written),
    policyOf().rules.map(({ written }) => written),
  );
  t.same(policy.locked, { file: locked, sha256: createHash('sha256').update(saved).digest('hex') });
});

t.test('a fault in the program is not passed off as a problem in a file', async (t) => {
  const map = fakeMap();
  const broken = { ...map.signals.get(S.horn), domain: { type: 'enum', values: [Object.create(null)] } };
  (map.signals as Map<string, unknown>).set(S.horn, broken);
  t.throws(() => policyOf(rule(`when: {signal: ${S.horn}, is: loud}`), map), {
    name: 'TypeError',
    message: /primitive/,
  });
});

t.test('`except` spares what it names from a general rule, and admits nothing', async (t) => {
  const policy = policyOf({
    locked: `free: [${S.dome}, ${S.shade}]
services: {outbox: {irreversible: true}, maps: {irreversible: false}}
rules: [{id: most, level: L0, except: {signals: [${S.dome}, ${S.window}], services: [maps]}, decision: reject}]`,
    rules: 'rules: []',
  });
  t.same(Object.fromEntries([...policy.actuators].map(([name, rules]) => [name, rules.length])), {
    [S.dome]: 0,
    [S.shade]: 1,
  });
  t.same(
    [...policy.services].map(([name, { rules }]) => `${name} ${rules.length}`),
    ['outbox 1', 'maps 0'],
  );
  t.match(problemsOf(rule('except: {services: [mpas]}')), [/unknown service "mpas"/]);
  t.match(problemsOf(rule('except: {signals: [Vehicle.Nothing]}')), [/:6: "Vehicle.Nothing" names no signal/]);
  for (const named of [`signals: [${S.dome}]`, 'services: [outbox]']) {
    t.match(problemsOf(rule(named, `except: {signals: [${S.shade}]}`)), [
      /applies to everything.*Remove its `signals`/,
    ]);
  }
});
