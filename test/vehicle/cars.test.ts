/** From words to the simulated car, on cars other than the reference, and on a bus that fails. */
import t from 'tap';
import { simulatedRig } from '../../daemon/cli/replay/rig.js';
import { isIntact } from '../../drivers/formats/checksum.js';
import { drive, play, shipped, signals } from '../car.js';
import { carOf } from './cars.js';
import { frameOf } from './maps.js';

const configuration = carOf('config/vehicles/van/cabind.yaml');
const van = (t, ...steps) => play(drive(t, { configuration }), ...steps);

const DRIVER = 'Cabin.Door.Row1.DriverSide.Window.Position';
const PASSENGER = 'Cabin.Door.Row1.PassengerSide.Window.Position';
const NOTHING_SENT = { frames: { length: 0 } };

t.test('case 1: a silent ECU is reported, and leaves nothing to undo', async (t) => {
  for (const [command, undo, reply] of [
    ['open the driver window', 'undo that', /did not respond/],
    ['打开主驾车窗', '撤销', /没有响应/],
  ]) {
    const [, asked, , , undone] = await play(
      drive(t),
      { fault: 'ecu_silent' },
      command,
      { fault: null },
      { car: signals({ [DRIVER]: 100 }) },
      undo,
    );
    t.match(asked, { frames: [/^300#/], reply, actions: [{ outcome: 'failed', reason: 'no_response' }] });
    t.same([asked.changed, undone.frames, undone.changed], [{}, [], {}]);
  }
});

t.test('case 24: one window of four moves, with a valid counter and CRC', async (t) => {
  const others = signals({ 'Cabin.Door.Row2.{Driver,Passenger}Side.Window.Position': 40, [PASSENGER]: 70 });
  const [, first, second] = await play(
    drive(t),
    { car: others },
    'set my window to 20 percent',
    '主驾车窗开到百分之三十',
  );
  t.same([first.changed, second.changed], [signals({ [DRIVER]: 20 }), signals({ [DRIVER]: 30 })]);
  t.match([...first.frames, ...second.frames], [/^300#..0014FFFFFF0000$/, /^300#..011EFFFFFF0000$/]);
  const { protection } = shipped.map.signals.get(`Vehicle.${DRIVER}`).request;
  t.ok([first, second].every(({ frames }) => isIntact(protection, frameOf(frames[0]).data)));
});

t.test('case 25: a bus that fails for 10 s is reported, recovers, and never gets the old command', async (t) => {
  for (const command of ['set the driver temperature to 26', '主驾温度调到二十六度']) {
    const [, lost, ...later] = await play(
      drive(t),
      { fault: 'bus_off' },
      { say: command, after_ms: 0 },
      { fault: null, after_ms: 10_000 },
      { wait_ms: 5000 },
      command,
    );
    t.match(lost, { ...NOTHING_SENT, actions: [{ outcome: 'failed', reason: 'not_sent' }] });
    t.same(
      later.map(({ frames }) => frames.length),
      [0, 0, 1],
    );
    t.same(later[2].changed, signals({ 'Cabin.HVAC.Station.Row1.Driver.Temperature': 26 }));
  }
});

t.test('case 25: a window that the bus loses on its way is not called done, nor asked for again', async (t) => {
  const results = await play(
    drive(t),
    'open my window',
    { fault: 'bus_off', after_ms: 1000 },
    { fault: null, after_ms: 10_000 },
    { wait_ms: 5000 },
  );
  t.match(results[1].reply, /give up|can't confirm/);
  t.same(
    results.slice(1).flatMap(({ frames }) => frames),
    [],
  );
});

t.test('a null stops its message, although the same step sets another of its signals', async (t) => {
  const lost = { car: signals({ [DRIVER]: null, [PASSENGER]: 50 }) };
  const [, asked] = await play(drive(t), lost, 'open my window a bit more');
  t.match(asked, { ...NOTHING_SENT, actions: [{ rule: 'value_unknown' }] });
});

t.test('right-hand drive: the driver sits on the right, and left is the passenger’s', async (t) => {
  const [mine, left, fromLeft, passenger, driver] = await van(
    t,
    'set my window to 10 percent',
    '左前车窗开到百分之二十',
    { say: 'set my window to 30 percent', seat: 'front_left' },
    { say: 'open the trunk', seat: 'front_left' },
    { say: 'open the trunk', seat: 'front_right' },
  );
  t.same(mine.changed, signals({ [DRIVER]: 10 }));
  t.match(mine.frames, [/^0CEF2180##1.{6}90/], 'the right window’s selector');
  t.same([left.changed, fromLeft.changed], [signals({ [PASSENGER]: 20 }), signals({ [PASSENGER]: 30 })]);
  t.match(passenger, { ...NOTHING_SENT, actions: [{ decision: 'reject' }] });
  t.same(driver.changed, signals({ 'Body.Trunk.Rear.IsOpen': true }));
});

t.test('a pulse returns to idle, and a whole-state frame keeps what it was not asked to change', async (t) => {
  const rig = simulatedRig(configuration.map);
  const sent = [];
  const send = (frame) => sent.push({ frame, atMs: rig.clock.nowMs() }) && rig.port.send(frame);
  const [, , , climate] = await play(
    drive(t, { configuration, rig: { ...rig, port: { ...rig.port, send } } }),
    'turn on the low beam',
    { wait_ms: 500 },
    { car: signals({ 'Cabin.HVAC.Station.Row1.Passenger.Temperature': 27 }) },
    'set the driver temperature to 18',
  );
  const { request } = configuration.map.signals.get('Vehicle.Body.Lights.Beam.Low.IsOn');
  const pulse = sent.filter(({ frame }) => frame.id === request.id);
  t.same(
    pulse.map(({ frame, atMs }) => [request.isIdle(frame), atMs - pulse[0].atMs]),
    [
      [false, 0],
      [true, 100],
    ],
  );
  t.same(climate.changed, signals({ 'Cabin.HVAC.Station.Row1.Driver.Temperature': 18 }));
});

t.test('without feedback: unconfirmed, not called done, and no relative change or undo', async (t) => {
  const [opened, undone, more, asked, chinese] = await van(
    t,
    'set the sunroof to 50 percent',
    'undo that',
    'open the sunroof a bit more',
    'is the sunroof open',
    '打开座椅加热',
  );
  t.match(opened, { reply: /can't confirm/, actions: [{ outcome: 'unconfirmed', reason: 'no_feedback' }] });
  t.same(opened.changed, signals({ 'Cabin.Sunroof.Position': 50 }));
  t.notMatch(opened.reply, /moved|opened|done/i);
  t.match(undone, NOTHING_SENT);
  t.match(more, { ...NOTHING_SENT, actions: [{ decision: 'reject', rule: 'value_unknown' }] });
  t.match(asked.reply, /can't read/);
  t.match(chinese, { reply: /确认/, actions: [{ outcome: 'unconfirmed' }] });
});

t.test('without feedback, any move but closing counts as opening', async (t) => {
  const [, , partly, shut] = await van(
    t,
    'open the sunroof',
    { car: signals({ Speed: 100 }) },
    'set the sunroof to 10 percent',
    'close the sunroof',
  );
  t.match(partly, { ...NOTHING_SENT, actions: [{ rule: 'opening_at_speed' }] });
  t.same(shut.changed, signals({ 'Cabin.Sunroof.Position': 0 }));
});

t.test('a function, a zone or a value that the car lacks is answered as such', async (t) => {
  const results = await van(
    t,
    'turn on the seat massage',
    '打开左后车窗',
    'set the temperature to 32',
    'open the windows',
  );
  t.match(results, [
    { ...NOTHING_SENT, reply: /this car/, actions: [{ rule: 'not_fitted' }] },
    { ...NOTHING_SENT, reply: /没有/, actions: [{ rule: 'not_fitted' }] },
    { ...NOTHING_SENT, reply: /16.*30/, actions: [{ rule: 'out_of_range' }] },
  ]);
  t.same(results[3].changed, signals({ [DRIVER]: 100, [PASSENGER]: 100 }));
});
