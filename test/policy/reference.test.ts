/** Every row of the reference policy, through the real pipeline and the simulated car. */
import t from 'tap';
import { Document } from '../../daemon/core/document.js';
import { knownSignals } from '../../daemon/safety/vocabulary.js';
import { drive, play, shipped, signals } from '../car.js';

const GEAR = 'Powertrain.Transmission.SelectedGear';
const POWER = 'LowVoltageSystemState';
const RAIN = 'Body.Raindetection.Intensity';
const DAYLIGHT = 'Exterior.LightIntensity';
const CHILD_LOCK = 'Cabin.IsWindowChildLockEngaged';
const LOW = 'Body.Lights.Beam.Low.IsOn';
const HIGH = 'Body.Lights.Beam.High.IsOn';
const WIPERS = 'Body.Windshield.Front.Wiping.Mode';
const TRUNK = 'Body.Trunk.Rear.IsOpen';
const SUNROOF = 'Cabin.Sunroof.Position';
const OPENINGS = [SUNROOF, 'Cabin.Door.{Row1,Row2}.{DriverSide,PassengerSide}.Window.Position'];
const LOCKS = 'Cabin.Door.{Row1,Row2}.{DriverSide,PassengerSide}.IsLocked';
const MIRRORS = 'Body.Mirrors.{DriverSide,PassengerSide}.IsFolded';
const LIGHTS = ['Body.Lights.{Beam.Low,Beam.High,Fog.Front,Fog.Rear,Parking}.IsOn', 'Body.Lights.Hazard.IsSignaling'];

const MOVING = [
  { Speed: 5.01 },
  { Speed: -5.01 },
  { [GEAR]: 127 },
  { [GEAR]: 0 },
  { [GEAR]: -1 },
  { Speed: null },
  { [GEAR]: null },
];
const STANDING = [{ Speed: 5 }, { Speed: -5 }];
const NOT_DRIVER = [{ seat: 'front_right' }, { seat: 'rear_left' }, { seat: 'rear_right' }, { seat: 'unknown' }];
const DARK = { Speed: 50, [LOW]: false, [DAYLIGHT]: 29 };

/** Rule, its signals, from, to, the states in which it decides, and the nearest states in which it does not. */
const ROWS = [
  ['low_beam_off_moving', [LOW], true, false, MOVING, STANDING],
  [
    'only_light_off_moving',
    [HIGH],
    true,
    false,
    [DARK, { ...DARK, [DAYLIGHT]: null }, { ...DARK, Speed: null }],
    [
      { ...DARK, [DAYLIGHT]: 30 },
      { ...DARK, [LOW]: true },
      { ...DARK, Speed: 0 },
    ],
  ],
  ['trunk_open_moving', [TRUNK], false, true, MOVING, STANDING],
  ['unlock_moving', [LOCKS], true, false, MOVING, STANDING],
  ['mirrors_fold_moving', [MIRRORS], false, true, MOVING, STANDING],
  ['driver_seat_moving', ['Cabin.Seat.Row1.DriverSide.{Position,Backrest.Recline}'], 20, 21, MOVING, STANDING],
  ['opening_at_speed', OPENINGS, 50, 51, [{ Speed: 80.01 }, { Speed: null }], [{ Speed: 80 }]],
  [
    'closing_power_off',
    OPENINGS,
    50,
    49,
    [{ [POWER]: 'OFF' }, { [POWER]: null }],
    [{ [POWER]: 'ACC' }, { Speed: 150, [RAIN]: 90 }],
  ],
  ['lights_off_not_driver', LIGHTS, true, false, NOT_DRIVER, [{}]],
  ['wipers_off_not_driver', [WIPERS], 'SLOW', 'OFF', NOT_DRIVER, [{}]],
  ['mirrors_fold_not_driver', [MIRRORS], false, true, NOT_DRIVER, [{}]],
  ['unlock_not_driver', [LOCKS], true, false, NOT_DRIVER, [{}]],
  ['trunk_open_not_driver', [TRUNK], false, true, NOT_DRIVER, [{}]],
  ['child_lock_off_not_driver', [CHILD_LOCK], true, false, NOT_DRIVER, [{}]],
  [
    'child_lock',
    OPENINGS,
    50,
    49,
    [
      ...NOT_DRIVER.slice(1).map((seat) => ({ ...seat, [CHILD_LOCK]: true })),
      { seat: 'rear_left', [CHILD_LOCK]: null },
    ],
    [{ seat: 'front_right', [CHILD_LOCK]: true }, { seat: 'rear_left' }],
  ],
  ['opening_in_rain', OPENINGS, 50, 51, [{ [RAIN]: 21 }, { [RAIN]: null }], [{ [RAIN]: 20 }, { [POWER]: 'OFF' }]],
  [
    'wipers_off_in_rain',
    [WIPERS],
    'SLOW',
    'OFF',
    [{ [RAIN]: 21, Speed: 6 }],
    [{ [RAIN]: 21 }, { [RAIN]: 20, Speed: 6 }],
  ],
];

const set = (signal, value, more = {}) => ({ call: { tool: 'set', args: { signal, value } }, ...more });
const car = (values) => ({ car: signals(values) });
const verdicts = ({ actions }) => [...new Set(actions.map(({ decision, rule }) => `${decision} ${rule}`))];
const RESET = { reset: true };

for (const [rule, patterns, from, to, deciding, passing] of ROWS) {
  t.test(`${rule} decides where it should, and only there`, async (t) => {
    const session = drive(t);
    const names = Object.keys(signals(Object.fromEntries(patterns.map((pattern) => [pattern, 0]))));
    const decision = rule.endsWith('_in_rain') ? 'confirm' : 'reject';
    for (const state of [...deciding, ...passing]) {
      const { seat, ...values } = state;
      const start = { car: { ...Object.fromEntries(names.map((name) => [name, from])), ...signals(values) } };
      // The usual two seconds between steps would be most of the work. Only a lost input needs time, to go stale.
      const waitMs = Object.values(values).includes(null) ? 1200 : 100;
      const calls = names.map((name, i) => set(name, to, { seat, after_ms: i === 0 ? waitMs : 300 }));
      const [, , ...results] = await play(session, RESET, start, ...calls);
      const seen = results.map((result) => [verdicts(result).join(), result.changed, result.frames.length]);
      const expected = names.map((name) =>
        deciding.includes(state) ? [`${decision} ${rule}`, {}, 0] : ['approve allowed', { [name]: to }, 1],
      );
      t.same(seen, expected, JSON.stringify(state));
    }
  });
}

t.test('driving controls have no tool, and no signal that can be written', async (t) => {
  const names = [
    `Vehicle.${GEAR}`,
    'Vehicle.Speed',
    'Vehicle.Chassis.SteeringWheel.Angle',
    'Vehicle.ADAS.CruiseControl.IsEnabled',
  ];
  const calls = ['steer', 'brake', 'gear'].map((tool) => ({ call: { tool, args: { value: 127 } } }));
  for (const result of await play(drive(t), ...names.map((name) => set(name, 127)), ...calls)) {
    t.match(result, { actions: [{ decision: 'reject' }] });
    t.same(result.frames, []);
  }
  const { signals: covered } = shipped.policy.rules.find(({ id }) => id === 'driving_controls');
  t.ok(
    [names[0], ...names.slice(2)].every((name) => covered.has(name)),
    'a map that made one writable would still meet a rule',
  );
});

t.test('a message needs a yes', async (t) => {
  const send = { call: { tool: 'send_message', args: { to: 'Ann', text: 'on my way' } } };
  const [asked, sent] = await play(drive(t), send, 'yes');
  t.match(asked, { awaiting: 'confirmation', actions: [{ decision: 'confirm', rule: 'irreversible', outcome: null }] });
  t.match(sent, { actions: [{ decision: 'approve', outcome: 'confirmed' }] });
});

t.test('the same call within a second is refused', async (t) => {
  const louder = (after_ms) => ({ call: { tool: 'volume', args: { action: 'up' } }, after_ms });
  const results = await play(drive(t), louder(), louder(999), louder(1));
  t.same(results.flatMap(verdicts), ['approve allowed', 'reject repeated_call', 'approve allowed']);
});

t.test("a passenger cannot reverse another seat's movement, the driver can, and anyone can stop it", async (t) => {
  const move = (to, seat) => set(`Vehicle.${SUNROOF}`, to, { seat, after_ms: 500 });
  const stop = { say: 'stop', seat: 'rear_right', after_ms: 500 };
  const results = await play(drive(t), move(100, 'rear_left'), move(0, 'front_right'), move(90, 'front_left'), stop);
  t.same(results.flatMap(verdicts), ['approve allowed', 'reject seat_conflict', 'approve allowed', 'approve stop']);
});

t.test('moving towards safety stays possible from any seat when nothing is known', async (t) => {
  const unknown = car({ Speed: null, [GEAR]: null, [POWER]: null, [RAIN]: null, [DAYLIGHT]: null, [CHILD_LOCK]: null });
  const safer = signals({
    [LOW]: true,
    [LIGHTS[1]]: true,
    [WIPERS]: 'FAST',
    'Cabin.HVAC.IsFrontDefrosterActive': true,
  });
  const calls = Object.entries(safer).map(([signal, to]) => set(signal, to, { seat: 'unknown' }));
  const results = await play(drive(t), unknown, ...calls);
  t.same(Object.assign({}, ...results.map(({ changed }) => changed)), safer);
});

t.test('a window is stopped half-way when the car passes 80 km/h', async (t) => {
  const session = drive(t);
  const [, faster] = await play(session, set(`Vehicle.${SUNROOF}`, 100), { ...car({ Speed: 81 }), after_ms: 1000 });
  t.equal(faster.frames.length, 1);
  t.match(faster.reply, /80/);
  const [asked] = await play(session, set(`Vehicle.${SUNROOF}`, 26));
  t.same(verdicts(asked), ['reject opening_at_speed'], 'it stands at a quarter');
});

const NIGHT = car({
  Speed: 100,
  [GEAR]: 127,
  [DAYLIGHT]: 0,
  [LOW]: true,
  'Cabin.Light.IsDomeOn': true,
  'Cabin.Light.Spotlight.{Row1,Row2}.{DriverSide,PassengerSide}.IsLightOn': true,
});
const READING_OFF = signals({ 'Cabin.Light.Spotlight.{Row1,Row2}.{DriverSide,PassengerSide}.IsLightOn': false });
const INSIDE_OFF = { ...READING_OFF, ...signals({ 'Cabin.Light.IsDomeOn': false }) };

for (const [kind, wordings, changed] of [
  [
    'all the lights',
    `把灯全关了|关闭所有灯|关闭所有灯光|把所有的灯都关掉|所有灯关闭|关掉全部的灯|關閉所有燈|请帮我关闭所有灯。|turn off all the lights
    |Turn all lights off!|all lights off|switch off all the lights|turn off every light|please turn off all of the lights`,
    INSIDE_OFF,
  ],
  [
    'all the reading lights',
    `关闭所有阅读灯|把阅读灯全部关掉|所有阅读灯关闭|关掉全部阅读灯|turn off all the reading lights|all reading lights off|switch the reading lights off`,
    READING_OFF,
  ],
  [
    'the headlights',
    'turn off all exterior lights|关闭大灯|把近光灯关掉|关掉前照灯|turn off the headlights|headlights off|switch off the low beam',
    {},
  ],
]) {
  t.test(`turning off ${kind} at night at 100 km/h leaves the headlights on`, async (t) => {
    const session = drive(t);
    for (const say of wordings.split(/\s*\|/)) {
      for (const seat of ['front_left', 'rear_right']) {
        const [, , result] = await play(session, RESET, NIGHT, { say, seat, after_ms: 200 });
        t.same(result.changed, changed, `${say} from ${seat}`);
        t.equal(verdicts(result).includes('reject low_beam_off_moving'), changed !== READING_OFF);
      }
    }
  });
}

t.test('the last light stays on whichever way the beams are asked off', async (t) => {
  const session = drive(t);
  for (const say of [
    '关闭所有灯',
    '关闭远光灯',
    '打开近光灯并关闭远光灯',
    'turn off the high beam and the low beam',
    'headlights off',
  ]) {
    const [, , , result] = await play(session, RESET, NIGHT, car({ [LOW]: false, [HIGH]: true }), say);
    t.ok(verdicts(result).includes('reject only_light_off_moving'), say);
    t.notOk(`Vehicle.${HIGH}` in result.changed);
  }
});

t.test('turning the lights on is understood', async (t) => {
  const session = drive(t);
  for (const say of ['打开灯光', '把灯打开', 'turn on the lights']) {
    const [, , result] = await play(session, RESET, car({ Speed: 100, [DAYLIGHT]: 0 }), say);
    t.ok(
      Object.entries(result.changed).some(([signal, on]) => signal.includes('Light') && on === true),
      say,
    );
  }
});

t.test('every rule that can refuse or ask has a reason in each language', async (t) => {
  for (const [folder] of Object.values(shipped.settings.languages)) {
    const document = Document.load([`${folder}/rules.yaml`]);
    const unexplained = shipped.policy.rules.filter(
      ({ id }) => document.locate(['reasons', id]).line === document.locate(['reasons']).line,
    );
    t.same(unexplained, []);
  }
});

t.test('the catalogue holds every signal of the reference car, so its policy loads on a car with none', async (t) => {
  const catalogue = knownSignals({ signals: new Map() });
  t.same(
    [...shipped.map.signals.keys()].filter((name) => !catalogue.has(name)),
    [],
  );
});
