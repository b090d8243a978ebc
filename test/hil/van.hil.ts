/** The van: two interfaces, CAN FD, extended ids, cyclic and pulsed requests. */
import t from 'tap';
import { scratch, startCabind, startDaemon, until } from '../cli/running.js';
import {
  addInterface,
  bytesOf,
  cabind,
  crc,
  IFACE,
  ip,
  jsonLines,
  patientCar,
  SECOND_IFACE,
  startSim,
  startWitness,
} from './rig.js';

const [DRIVER, PASSENGER] = ['Driver', 'Passenger'].map(
  (side) => `Vehicle.Cabin.Door.Row1.${side}Side.Window.Position`,
);
const WINDOW_COMMAND = /^0CEF2180#/;
/** Byte 3 of WindowCommand: the right and left selectors, then the action. */
const [IDLE, MOVE_RIGHT, HALT_RIGHT] = [0x00, 0x90, 0xa0];

addInterface(SECOND_IFACE, 16);
t.teardown(() => ip('delete', SECOND_IFACE));
const car = patientCar(t, 'van');
const buses = [...car, '--can', `cabin=${IFACE}`, '--can', `drive=${SECOND_IFACE}`];

t.test('an interface without CAN FD is refused for a bus that needs it', async (t) => {
  t.match(await cabind(t, 'sim', ...car, '--can', `cabin=${SECOND_IFACE}`, '--can', `drive=${IFACE}`), {
    status: 2,
    stderr: new RegExp(`${SECOND_IFACE} has no CAN FD`),
  });
});

t.test('run against sim', async (t) => {
  const stateDir = scratch(t);
  const [cabin, drive] = [await startWitness(t, IFACE), await startWitness(t, SECOND_IFACE)];
  const sim = await startSim(t, ...buses);
  let daemon = await startDaemon(t, stateDir, ...buses, '--unsigned');
  /** What the window command has asked since a frame, with repeats left out. */
  const actions = (from) =>
    cabin
      .frames(WINDOW_COMMAND)
      .slice(from)
      .map((frame) => bytesOf(frame)[3])
      .filter((action, i, all) => action !== all[i - 1]);
  const idleFrame = async () => {
    await cabin.more(WINDOW_COMMAND, 2);
    await until('an idle frame', () => actions(-1)[0] === IDLE);
    return cabin.frames(WINDOW_COMMAND).findLastIndex((frame) => bytesOf(frame)[3] === IDLE);
  };
  await daemon.knows(false);
  await cabin.more(WINDOW_COMMAND, 10);

  await t.test('the driver’s window is the right one, and its pulse returns to idle', async (t) => {
    const said = await daemon.say('set my window to 8 percent');
    t.match(said, { actions: [{ outcome: 'confirmed' }] });
    t.equal(await sim.atRest(DRIVER), 8);
    await idleFrame();
    t.same(actions(0), [IDLE, MOVE_RIGHT, IDLE]);
  });

  await t.test('the cyclic message is CAN FD with an extended id, a running counter and a valid CRC', async (t) => {
    const frames = cabin.frames(WINDOW_COMMAND);
    const isWrong = (frame, i) => {
      const [low, high, ...rest] = bytesOf(frame);
      const sealed = low + 256 * high === crc(16, 0x1021, 0xffff, [...rest, 0x80, 0x21]);
      return !(sealed && rest[0] === i % 256 && /^0CEF2180##1\w{24}$/.test(frame.replace('##5', '##1')));
    };
    t.same(frames.filter(isWrong), []);
  });

  await t.test('a function without feedback is pulsed in a classic frame, and is not called done', async (t) => {
    t.match(await daemon.say('turn on my seat heating'), { actions: [{ outcome: 'unconfirmed' }] });
    t.ok((await sim.atRest('Vehicle.Cabin.Seat.Row1.DriverSide.HeatingCooling')) > 0);
    await until('the release', () => cabin.frames(/^0CEF2380#/).length === 2);
    t.match(cabin.frames(/^0CEF2380#/), [/^0CEF2380#[46]0FF00\w{4}$/, /^0CEF2380#00FF00\w{4}$/]);
  });

  await t.test('speed on one interface gates a command on the other, and no id crosses over', async (t) => {
    await sim.step({ car: { 'Vehicle.Speed': 100 } });
    await daemon.knows(true);
    t.match(await daemon.say('open the passenger window'), { actions: [{ rule: 'opening_at_speed' }] });
    await sim.step({ car: { 'Vehicle.Speed': 0 } });
    await daemon.knows(false);
    const ids = ({ frames }) => [...new Set(frames(/^(?!7FF#)/).map((frame) => frame.split('#')[0]))].sort();
    t.same(ids(drive), ['0B0', '0B1', '0B2']);
    t.same(ids(cabin), ['0CEF2180', '0CEF2380', '18FF1021', '18FF1122', '18FF1223']);
  });

  await t.test('vehicle watch shows the live values', async (t) => {
    const { output } = startCabind(t, 'vehicle', 'watch', ...buses, '--json');
    const isSeen = ({ signal, validity }) => signal === DRIVER && validity !== 'never_seen';
    const row = await until('a snapshot', () => jsonLines(output.stdout).find(isSeen));
    t.match(row, { value: 8, age_ms: Number, validity: 'valid' });
  });

  await t.test('SIGTERM halts the window, and the last frame is idle', async (t) => {
    const from = await idleFrame();
    const answer = daemon.say('open my window').catch(() => undefined);
    await until('the request', () => actions(from).includes(MOVE_RIGHT));
    t.match(await daemon.stop('SIGTERM'), { status: 0 });
    await answer;
    await cabin.catchUp();
    t.same(actions(from).slice(-2), [HALT_RIGHT, IDLE]);
  });

  await t.test('the start after a crash halts what was moving, and leaves no request standing', async (t) => {
    daemon = await startDaemon(t, stateDir, ...buses, '--unsigned');
    await daemon.knows(false);
    let from = await idleFrame();
    const answer = daemon.say('open the passenger window').catch(() => undefined);
    await until('the request', () => actions(from).length > 1);
    await daemon.stop('SIGKILL');
    await answer;
    await cabin.catchUp();
    from = cabin.frames(WINDOW_COMMAND).length;
    daemon = await startDaemon(t, stateDir, ...buses, '--unsigned');
    await until('a halt and then idle', () => actions(from).some((action) => action !== IDLE) && !actions(-1)[0]);
    const asked = actions(from).filter((action) => action !== IDLE);
    t.same(new Set(asked.map((action) => action & 0x30)), new Set([0x20]), 'only halts');
    t.equal(asked.reduce((all, action) => all | action) & 0xc0, 0xc0, 'for both windows');
    t.ok((await sim.atRest(PASSENGER)) > 0);
  });
});
