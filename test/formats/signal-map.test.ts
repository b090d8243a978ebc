import t from 'tap';
import { formatFrame } from '../../drivers/can/frame.js';
import { DBC, frameOf, mapOf, watch } from '../vehicle/maps.js';

const X = 'Vehicle.X';
const IDLE = 'send: { Ask: { idle: { A: Keep, B: 255, Go: 0 } } }';
const only = (entry) => `signals: { ${X}: { ${entry} } }`;

function compose(map, to, observed) {
  const requests = to === undefined ? [] : [to === 'stop' ? { signal: X, stop: true } : { signal: X, to }];
  const frame = map.requestMessages[0].compose(requests, 0, observed);
  return frame && formatFrame(frame);
}

t.test('each kind of read turns frames into values', async (t) => {
  const cases = [
    ['range: [0, 100], read: Status.A', { '28000000': 40, '65000000': undefined }],
    ['range: [0, 100], read: { signal: Status.A, invert: true }', { '28000000': 60 }],
    [
      'range: [0, 255], read: { signal: Status.A, invalid: [SNA, { raw: 1 }] }',
      { FF000000: undefined, '01000000': undefined, FE000000: 254 },
    ],
    ['range: [0, 300], unit: km/h, read: Status.B', { '00320000': 80.4672 }],
    ['range: [0, 300], unit: km/h, read: { signal: Status.B, unit: m/s }', { '00320000': 180 }],
    ['range: [0, 50], unit: celsius, read: { signal: Status.A, unit: degF }', { '44000000': 20 }],
    ['range: [0, 100], read: { signal: Status.A, scale: 0.5, offset: 16 }', { '0D000000': 22.5 }],
    ['range: [16, 32], step: 0.5, read: Status.Coarse', { '00003500': 22 }],
    [
      'range: [0, 100], read: { signal: Status.Mode, table: { 0: Off, 50: Slow, 100: [Fast, Turbo] } }',
      { '00000003': 100, '00000007': undefined },
    ],
    ['enum: [OFF, SLOW, FAST], read: Status.Mode', { '00000001': 'SLOW', '00000003': undefined }],
    ['type: boolean, read: { signal: Status.Flag, invert: true }', { '00000008': false, '00000000': true }],
    ['type: boolean, read: { signal: Status.A, above: 5 }', { '05000000': false, '06000000': true }],
    ['range: [0, 200], read: { combine: mean, of: [Status.A, Status.Mode] }', { '0A000004': 7, FF000004: undefined }],
    ['range: [0, 200], read: { combine: min, of: [Status.A, Status.Mode] }', { '0A000004': 4 }],
    ['range: [0, 200], read: { combine: max, of: [Status.A, Status.Mode] }', { '0A000004': 10 }],
    ['type: boolean, read: { combine: any, of: [Status.A, Status.Flag] }', { '01000000': true, '00000000': false }],
    ['type: boolean, read: { combine: all, of: [Status.A, Status.Flag] }', { '01000000': false, '01000008': true }],
    ['range: [0, 100], read: { fixed: 7 }', { '00000000': 7 }],
  ];
  for (const [entry, expected] of cases) {
    const { state, hear } = watch(mapOf(only(entry)));
    const read = (hex) => hear(`010#${hex}`) ?? state.read(X);
    t.strictSame(Object.keys(expected).map(read), Object.values(expected), entry);
  }
});

t.test('each kind of write gives its frame, which reads back as the same request', async (t) => {
  const cases = [
    ['range: [0, 100], write: Ask.A', 40, '28FF0000'],
    ['range: [0, 100], write: { signal: [Ask.A, Ask.B], with: { Go: 1 } }', 40, '28280100'],
    ['range: [0, 100], write: { signal: Ask.A, invert: true }', 40, '3CFF0000'],
    ['range: [16, 30], step: 1, unit: celsius, write: { signal: Ask.A, unit: degF }', 20, '44FF0000'],
    ['range: [0, 100], write: { signal: Ask.A, table: { 0: 0, 50: 1, 100: 2 } }', 50, '01FF0000'],
    ['enum: [UP, DOWN], write: { signal: Ask.B, table: { UP: 3, DOWN: 4 } }', 'DOWN', 'FF040000'],
    ['type: boolean, write: { message: Ask, cases: { true: { Go: 1 }, false: { Go: 2, B: 9 } } }', false, 'FF090200'],
    ['range: [0, 100], step: 1, write: { signal: Ask.A, with: { Go: 1 }, cases: { 0: { Go: 3 } } }', 0, '00FF0300'],
    ['range: [0, 100], write: { signal: Ask.A, stop: { A: Stop } }', 'stop', 'FEFF0000'],
  ];
  for (const [entry, to, hex] of cases) {
    const map = mapOf(`${IDLE}\n${only(entry)}`);
    t.equal(compose(map, to), `020#${hex}`, entry);
    const request = to === 'stop' ? { signal: X, stop: true } : { signal: X, to };
    t.same(map.requestMessages[0].interpret(frameOf(`020#${hex}`)), [request]);
  }
});

t.test('a value between levels goes to the nearest, and one outside the range has no frame', async (t) => {
  const map = mapOf(`${IDLE}\n${only('range: [0, 100], write: { signal: Ask.A, table: { 0: 0, 50: 1, 100: 2 } }')}`);
  t.same([compose(map, 67), compose(map, 101)], ['020#01FF0000', undefined]);
});

t.test('the tolerance is what a coarse scale loses, unless the map gives one', async (t) => {
  const toleranceOf = (more) => {
    const entry = `range: [16, 32], unit: celsius, read: Status.Coarse, write: Climate.Coarse${more}`;
    return mapOf(`send: { Climate: }\n${only(entry)}`).signals.get(X).tolerance;
  };
  t.equal(toleranceOf('').toFixed(1), '0.2');
  t.equal(toleranceOf(', tolerance: 1'), 1);
});

t.test('the rest of a frame is constant, padded, or copied from a fresh frame', async (t) => {
  const send = 'send: { Ask: { constant: { Go: 2 }, copy: { A: Status.A, B: Status.B }, padding: 0xFF } }';
  const map = mapOf(`${send}\n${only('range: [0, 100], read: { signal: Status.A, invalid: SNA }, write: Ask.A')}`);
  const { state, clock, hear } = watch(map);
  t.equal(compose(map, 40, state), undefined, 'nothing has been heard');
  hear('010#05070000');
  t.equal(compose(map, 40, state), '020#2807FEFF');

  const violation = (hex) => map.requestMessages[0].findViolation(frameOf(hex), [{ signal: X, to: 40 }], state);
  t.equal(violation('020#2807FEFF'), undefined);
  t.match(violation('020#2907FEFF'), /Ask.A is neither permitted nor freshly observed/);
  t.match(violation('020#2808FEFF'), /Ask.B is neither permitted nor freshly observed/);
  t.match(violation('020#2807FDFF'), /Ask.Go is neither permitted nor constant/);
  t.match(violation('020#2807FE00'), /byte 3/);
  t.match(violation('021#2807FEFF'), /not a frame of Ask/);

  hear('010#FF070000');
  t.equal(compose(map, undefined, state), undefined, 'an invalid code is not copied');
  clock.tick(1001);
  t.equal(compose(map, 40, state), undefined, 'nor is a stale frame');
});

t.test('one message name on two buses is told apart, each with its own time-out', async (t) => {
  const receive = 'receive: { Near: { message: Status, bus: a, timeout_ms: 100 }, Far: { message: Status, bus: b } }';
  const signals = `signals: { ${X}: { range: [0, 9], read: Near.A }, Vehicle.Y: { range: [0, 9], read: Far.A } }`;
  const buses = `{ a: "${DBC}", b: "${DBC}" }`;
  const { state, clock, hear } = watch(mapOf(`${receive}\n${signals}`, buses));
  const both = () => [state.read(X), state.read('Vehicle.Y')];
  hear('a 010#01000000', 'b 010#02000000');
  t.same(both(), [1, 2]);
  clock.tick(101);
  t.same(both(), [undefined, 2]);
  t.throws(() => mapOf(only('range: [0, 9], read: Status.A'), buses), /Status is on both a and b/);
});

t.test('a map that could send something undeclared or unasked is refused at its line', async (t) => {
  const write = only('range: [0, 100], write: Ask.A');
  const twins = `signals: { ${X}: &x { range: [0, 100], write: Ask.A }, Vehicle.Y: *x }`;
  const cases = [
    ['', write, 3, /"Ask" is not listed under send/],
    ['send: { Ask: { idle: { Go: 0 } } }', write, 2, /nothing declared for B\b/],
    ['send: { Ask: { pulse_ms: 50, constant: { B: 0, Go: 0 } } }', write, 2, /nothing declared for A\b/],
    ['send: { Ask: { idle: { A: 0, B: 0, Go: 0 } } }', write, 3, /idle frame already means setting Vehicle.X to 0/],
    ['send: { Ask: { constant: { A: Keep, B: 0, Go: 0 } } }', write, 3, /A is constant, but/],
    ['send: { Ask: { idle: { B: 0, Go: 0 }, constant: { B: 0 } } }', write, 2, /under both idle and constant/],
    [IDLE.replace('idle', 'cycle_ms: 100, pulse_ms: 50, idle'), write, 2, /pulse is shorter than the cycle/],
    [IDLE.replace('idle', 'protection: { type: sum, checksum: B }, idle'), write, 2, /B shares bits/],
    [IDLE, twins, 3, /one request sets both Vehicle.X and Vehicle.Y/],
    [IDLE, only('range: [0, 100], write: { signal: Ask.A, stop: { A: 50 } }'), 3, /means stopping/],
    [IDLE, only('range: [0, 300], write: Ask.A'), 3, /A cannot hold/],
    [IDLE, only('range: [0, 100], write: { signal: [Ask.A, Climate.Coarse] }'), 3, /goes to both/],
    [IDLE, only('range: [0, 100], write: Ask.A, read: Status.Mode'), 3, /could never report/],
    ['send: { Ask: , Again: { message: Ask } }', '', 2, /Ask and Again are both 020 on main/],
    ['send: { Paged: { copy: { Page: Status.A } } }', '', 2, /multiplexor Page cannot be copied/],
  ];
  for (const [send, signals, line, message] of cases) {
    const problems = [{ file: /map.yaml$/, line, message }];
    t.throws(() => mapOf(`${send}\n${signals}`), { problems }, String(message));
  }
});

t.test('a slip in a map is named, with a remedy', async (t) => {
  const guard = (entry) => `receive: { Summed: { protection: { ${entry} } } }`;
  const cases = [
    [only('range: [0, 9], read: Statsu.A'), /no message "Statsu". The nearest known name is "Status"/],
    [only('range: [0, 9], read: Status.Mdoe'), /no signal "Mdoe". The nearest known name is "Mode"/],
    [only('range: [0, 9], read: A'), /Write it as Message.Signal/],
    [only('range: [0, 9], raed: Status.A'), /raed/],
    [only('range: [0, 9]'), /neither read nor written/],
    [only('read: Status.A'), /exactly one of range, enum and type/],
    [only('range: [9, 0], read: Status.A'), /range is empty/],
    [only('range: [0, 9], start: 10, read: Status.A'), /cannot start at 10/],
    [only('range: [0, 9], read: { signal: Status.A, invalid: NA }'), /no value named "NA"/],
    [only('range: [0, 9], read: { signal: Status.A, invalid: 256 }'), /A cannot hold 256/],
    [only('range: [0, 9], read: { signal: Status.A, table: { 1: 1, 2: 1 } }'), /have the same code/],
    [only('range: [0, 9], unit: km/h, read: { signal: Status.A, unit: degF }'), /cannot convert "degF" to "km\/h"/],
    [only('range: [0, 9], read: Status.B'), /B is in "mph", but Vehicle.X has no unit. Give it unit: km\/h/],
    [only('range: [0, 9], unit: mph, read: Status.B'), /Vehicle.X must be in km\/h/],
    [only('range: [0, 9], unit: degF, read: Status.A'), /Vehicle.X must be in celsius/],
    [only('range: [0, 9], unit: km/h, read: Odd.Speed'), /Speed is in "Meter\/Sek", which is no known unit of speed/],
    [only('range: [0, 9], read: Odd.Paged'), /Paged depends on Page, which has a scale/],
    [only('range: [0, 9], read: { combine: any, of: [Status.A] }'), /any does not apply to this number/],
    [only('enum: [OFF, WARP], read: Status.Mode'), /no value named WARP/],
    [only('type: boolean, read: { signal: Status.A, scale: 2 }'), /scale does not apply/],
    ['signals: { Speed: { range: [0, 9], read: Status.A } }', /no VSS name/],
    ['receive: { Status: { bus: mian } }', /unknown bus "mian"/],
    [guard('type: e2e_p05, data_id: 1, checksum: Sum'), /Sum cannot be the checksum of e2e_p05/],
    [guard('type: e2e_p11, data_id: 1, data_id_mode: low'), /profile 11 has no mode low/],
    [guard('type: sum, checksum: Sum, counter: Sum'), /on another part of its protection/],
    [guard('type: counter, counter: Count, counter_max: 16'), /counter ends at 15/],
  ];
  for (const [body, message] of cases) t.throws(() => mapOf(body), new RegExp(`map.yaml:2: .*${message.source}`));
  t.throws(() => mapOf('', '{ main: gone.dbc }'), /map.yaml:5: the DBC "gone.dbc" does not exist/);
  const two = `signals:\n  ${X}: { type: boolean, read: No.A }\n  Vehicle.Y: { type: boolean, read: Status.No }`;
  t.throws(() => mapOf(two), { problems: [{ line: 3 }, { line: 4 }] }, 'every problem is listed');
});
