/** The power states, with the real assistant and the simulated car, in virtual time. */
import t from 'tap';
import { ignitionProblems } from '../../daemon/app/ignition.js';
import { createParts } from '../../daemon/app/parts.js';
import { Runtime } from '../../daemon/app/runtime.js';
import { VirtualClock } from '../../daemon/core/clock.js';
import { RemoteClosed } from '../../daemon/core/remote.js';
import { RecordingMicrophone } from '../../drivers/audio/recording.js';
import { BuiltInCar } from '../../drivers/simulator/built-in.js';
import { shipped } from '../car.js';
import { scratch } from '../cli/running.js';
import { fakeLog } from '../safety/rig.js';

const IGNITION = 'Vehicle.LowVoltageSystemState';
const WINDOW = 'Vehicle.Cabin.Door.Row1.DriverSide.Window.Position';

class SuspendingClock extends VirtualClock {
  fired = 0;
  suspendedMs = 0;
  nowMs() {
    return super.nowMs() + this.suspendedMs;
  }
  after(delayMs, action) {
    return super.after(delayMs, () => {
      this.fired++;
      action();
    });
  }
}

function child() {
  const part = { running: false };
  const set = (running) => async () => void Object.assign(part, { running });
  return Object.assign(part, { warm: set(true), close: set(false) });
}

async function rig(t) {
  const [clock, { log, lines }, stateDir] = [new SuspendingClock(), fakeLog(), scratch(t)];
  const builtIn = new BuiltInCar(shipped.map, clock);
  const channel = { position: 0, push: async () => {} };
  const listener = Object.assign(child(), { open: () => channel, isAlive: async () => true, status: {} });
  const [recogniser, collector] = [child(), {}];
  const output = { status: {}, open: async () => false, onPlayed: () => () => {}, flush() {}, close() {} };
  const shared = { configuration: shipped, stateDir, clock, log };
  const parts = { ...createParts({ ...shared, simulated: true, output }), recogniser };
  const [microphones, events] = [[], []];
  const openMicrophone = () => microphones[microphones.push(new RecordingMicrophone([], 'cabin', clock)) - 1];
  const runtime = new Runtime(
    { configuration: shipped, port: builtIn.port(), listener, parts, seats: ['unknown'], openMicrophone },
    {
      ...shared,
      epochMs: 0,
      trust: { simulated: true },
      publish: () => false,
      wants: () => false,
      releaseMemory: async () => Object.assign(collector, { running: false }),
      resumeCollecting: () => Object.assign(collector, { running: true }),
      onFault: t.threw,
    },
  );
  runtime.power.onEvent(({ state, reason }) => events.push(`${state} ${reason}`));
  const finish = async (promise) => {
    let done = false;
    const watched = promise.finally(() => {
      done = true;
    });
    watched.catch(() => {});
    await clock.advance(60_000, () => done);
    return watched;
  };
  t.teardown(() => finish(runtime.close()));
  await finish(runtime.power.start());
  return {
    runtime,
    clock,
    car: builtIn.car,
    collector,
    events,
    lines,
    finish,
    hold: (state) => finish(runtime.power.hold(state)),
    begin: (text) => runtime.say({ text, seat: 'front_left' }),
    running: () =>
      Object.entries({ microphone: microphones.at(-1).status.state === 'open', listener, recogniser })
        .filter(([, part]) => part.running ?? part)
        .map(([name]) => name),
  };
}

t.test('it parks when the ignition goes off or the bus falls silent, and wakes with the car', async (t) => {
  const { runtime, clock, car, collector, events, lines, running } = await rig(t);
  car.set(IGNITION, 'OFF');
  await clock.advance(1500);
  car.set(IGNITION, 'ACC');
  await clock.advance(2500);
  t.same([events, running()], [[], ['microphone', 'listener']], 'a moment of OFF is not enough');
  car.set(IGNITION, 'OFF');
  await clock.advance(3000);
  t.same([runtime.power.state, running(), collector.running], ['parked', [], false]);
  car.set(IGNITION, 'ON');
  await clock.advance(200);
  t.same([runtime.power.state, running(), collector.running], ['standby', ['microphone', 'listener'], true]);
  car.fault('bus_off');
  await clock.advance(4000);
  t.ok(await runtime.isAlive(), 'a silent bus and stopped capture are no fault');
  car.fault(null);
  await clock.advance(200);
  t.same(events, ['parked ignition_off', 'standby car', 'parked bus_silent', 'standby car']);
  t.notMatch(JSON.stringify(lines), /frame dropped/);
});

t.test('held parked, it halts a window, refuses say, and sets no timer, nor does the simulated car', async (t) => {
  const { runtime, clock, car, hold, begin, finish, running } = await rig(t);
  runtime.input.suspend({ reason: 'mute', active: true });
  const opening = begin('open my window');
  await clock.advance(1000);
  await hold('parked');
  t.match(await opening, { actions: [{ outcome: 'failed' }] });
  await clock.advance(1000);
  const { fired } = clock;
  await clock.advance(3_600_000);
  t.same([clock.fired - fired, running(), runtime.input.wake({})], [0, [], false]);
  t.ok(car.get(WINDOW) > 0 && car.get(WINDOW) < 40);
  await t.rejects(finish(begin('close my window')), /held parked/);
  await hold('auto');
  t.match([runtime.power.state, runtime.input.status], ['standby', { listening: { suspended_by: ['mute'] } }]);
  t.match(await finish(begin('close my window')), { changed: { [WINDOW]: 0 } });
});

t.test('it parks by itself only after a turn, and say wakes it for one, judged by fresh reports', async (t) => {
  const { runtime, clock, car, events, begin, finish } = await rig(t);
  const opening = begin('open my window');
  await clock.advance(100);
  car.set(IGNITION, 'OFF');
  t.match(await finish(opening), { changed: { [WINDOW]: 100 } });
  await clock.advance(60_000, () => runtime.power.state === 'parked');
  t.match(await finish(begin('close my window')), { frames: { length: 0 }, actions: [{ decision: 'reject' }] });
  await clock.advance(60_000, () => runtime.power.state === 'parked');
  t.same(
    events.filter((event) => event !== 'standby idle'),
    ['active request', 'parked ignition_off', 'active request', 'parked ignition_off'],
  );
});

t.test('the recogniser loads at the wake word or when it is held active, and not in standby', async (t) => {
  const { runtime, clock, events, hold, running } = await rig(t);
  runtime.input.wake({});
  await clock.advance(1);
  t.same([runtime.power.state, running().at(-1)], ['active', 'recogniser']);
  await clock.advance(8500);
  await hold('standby');
  t.same(running(), ['microphone', 'listener']);
  await hold('active');
  t.same(running(), ['microphone', 'listener', 'recogniser']);
  t.same(events, ['active request', 'standby idle', 'active held']);
});

t.test('a recording that parking overtakes is refused as any other say is', async (t) => {
  const { runtime, finish } = await rig(t);
  runtime.parts.recogniser.recognise = async () => {
    void runtime.power.hold('parked');
    throw new RemoteClosed('the recogniser was closed');
  };
  await t.rejects(finish(runtime.say({ samples: new Float32Array(9), seat: 'front_left' })), /held parked/);
});

t.test('a suspend is not taken for a silent bus, and is survived awake and parked', async (t) => {
  const { runtime, clock, events, hold, begin, finish } = await rig(t);
  clock.suspendedMs += 3_600_000;
  await clock.advance(1000);
  t.same([events, await runtime.isAlive()], [[], true]);
  await hold('parked');
  clock.suspendedMs += 3_600_000;
  await hold('auto');
  t.match(await finish(begin('open the trunk')), { actions: [{ outcome: 'confirmed' }] });
});

t.test('a microphone that is open and gives no sound is no proof of life', async (t) => {
  const { runtime, clock } = await rig(t);
  runtime.input.open({ status: { state: 'open' }, onBlock: () => () => {}, onStatus() {}, close() {} });
  clock.suspendedMs += 6000;
  t.equal(await runtime.isAlive(), false);
});

t.test('a misspelt ignition signal or value is a problem, and none is not', async (t) => {
  const problems = (signal, ...off) =>
    ignitionProblems({ power: { ignition: { signal, off, place: { line: 3 } } } }, shipped.map);
  t.match(problems('Vehicle.LowVoltageSystemStat'), [{ line: 3, remedy: IGNITION }]);
  t.match(problems(IGNITION, 'LOCK', 'Off'), { length: 1, 0: { remedy: /OFF/ } });
  t.same(problems(null), []);
});
