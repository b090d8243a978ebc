/** The reference car: one bus, classic frames, standard ids, event requests. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { scratch, startDaemon, until } from '../cli/running.js';
import {
  addInterface,
  bytesOf,
  cabind,
  cansend,
  crc,
  IFACE,
  ip,
  jsonLines,
  patientCar,
  startSim,
  startWitness,
} from './rig.js';

const WINDOW = 'Vehicle.Cabin.Door.Row1.DriverSide.Window.Position';
const TEMPERATURE = 'Vehicle.Cabin.HVAC.Station.Row1.Passenger.Temperature';
const REQUEST = /^3..#/;
const [STOP, NO_REQUEST] = [254, 255];

const bus = [...patientCar(t, 'reference'), '--can', IFACE];
const setTemperature = (daemon, degrees) => daemon.say(`set the passenger temperature to ${degrees}`);

/** The ids of the filters that sockets have set on the interface, from one of the kernel's lists. */
const filters = (list) =>
  [...readFileSync(`/proc/net/can/rcvlist_${list}`, 'utf8').matchAll(/^ +(\S+) +([0-9a-f]+) +[0-9a-f]{8} /gim)]
    .filter(([, device]) => device === IFACE)
    .map(([, , id]) => Number.parseInt(id, 16));

t.test('run against sim', async (t) => {
  const stateDir = scratch(t);
  let witness = await startWitness(t, IFACE);
  const daemon = await startDaemon(t, stateDir, ...bus, '--unsigned');

  await t.test('the kernel passes the daemon only the mapped ids, and a silent car is refused', async (t) => {
    const dbc = readFileSync('config/vehicles/reference/reference.dbc', 'utf8');
    const ids = [...dbc.matchAll(/^BO_ (\d+)/gm)].map(([, id]) => Number(id));
    t.same(filters('sff').sort(), ids.sort());
    t.same([...filters('all'), ...filters('fil'), ...filters('eff')], [0], 'only candump hears everything');
    t.match(await daemon.say('open the trunk'), { actions: [{ decision: 'reject' }] });
  });

  const sim = await startSim(t, ...bus);
  const requests = async () => {
    await witness.catchUp();
    return witness.frames(REQUEST);
  };
  const drive = async (speed) => {
    await sim.step({ car: { 'Vehicle.Speed': speed } });
    await daemon.knows(speed > 0);
  };
  await daemon.knows(false);

  await t.test('one window moves, in one frame with a valid CRC that leaves the others alone', async (t) => {
    t.same(await requests(), [], 'the daemon is silent until it is asked');
    const [said] = jsonLines((await cabind(t, 'say', 'set my window to 4 percent', '--state-dir', stateDir)).stdout);
    t.match(said, { actions: [{ decision: 'approve', outcome: 'confirmed' }] });
    t.same(said.changed, { [WINDOW]: 4 });
    await sim.atRest(WINDOW);
    t.same(sim.changed(), { [WINDOW]: 4 });
    t.same(await requests(), said.frames);
    const [checksum, ...rest] = bytesOf(said.frames[0]);
    t.same(rest, [0, 4, NO_REQUEST, NO_REQUEST, NO_REQUEST, 0, 0]);
    t.equal(checksum, crc(8, 0x1d, 0, [0x00, 0x03, ...rest]));
  });

  await t.test('the speed on the bus gates a command', async (t) => {
    const before = await requests();
    await drive(100);
    t.match(await daemon.say('打开天窗'), { actions: [{ decision: 'reject', rule: 'opening_at_speed' }] });
    t.same(await requests(), before);
    await drive(0);
  });

  await t.test('frames with a wrong CRC leave the speed unknown, which refuses', async (t) => {
    await sim.step({ fault: 'bad_crc' });
    await daemon.printed('stderr', '"message":"SpeedStatus"');
    t.match(await daemon.say('open the trunk'), { frames: { length: 0 }, actions: [{ decision: 'reject' }] });
    await sim.step({ fault: null });
    await daemon.knows(false);
  });

  await t.test('the car ignores cansend’s request with a wrong CRC, and the second sender is reported', async (t) => {
    t.same((await daemon.status()).second_senders, []);
    t.match(await daemon.status(), { unsigned: true, policy: { mode: 'unsigned' } });
    const roof = (counter, sunroof, shade, damage) => {
      const rest = [counter, sunroof, shade, 0, 0, 0, 0];
      return `301#${Buffer.from([crc(8, 0x1d, 0, [0x01, 0x03, ...rest]) ^ damage, ...rest]).toString('hex')}`;
    };
    cansend(IFACE, roof(0, 1, NO_REQUEST, 1));
    cansend(IFACE, roof(1, NO_REQUEST, 2, 0));
    t.equal(await sim.atRest('Vehicle.Cabin.Sunroof.Shade.Position'), 2);
    t.notOk('Vehicle.Cabin.Sunroof.Position' in sim.changed());
    const senders = await until('the report', async () => {
      cansend(IFACE, roof(0, 1, NO_REQUEST, 1));
      return (await daemon.status()).second_senders[0];
    });
    t.equal(senders, 'RoofRequest');
  });

  await t.test('a command during bus-off fails and is never sent, and the next one works', async (t) => {
    const before = await requests();
    await sim.step({ fault: 'bus_off' });
    await witness.catchUp();
    // A vcan cannot go bus-off, so these are the error frames by which a driver announces that, and its restart.
    cansend(IFACE, '20000040#0000000000000000');
    await daemon.printed('stderr', 'CAN bus is off');
    t.match(await setTemperature(daemon, 30), { frames: { length: 0 }, actions: [{ outcome: 'failed' }] });
    await sim.step({ fault: null });
    cansend(IFACE, '20000100#0000000000000000');
    await daemon.printed('stderr', 'CAN bus has recovered');
    const next = await setTemperature(daemon, 24);
    t.same(next.changed, { [TEMPERATURE]: 24 });
    t.same(await requests(), [...before, ...next.frames]);
  });

  const outages = [
    ['goes down', 25, () => ip('set', IFACE, 'down'), () => ip('set', IFACE, 'up')],
    ['vanishes', 26, () => ip('delete', IFACE), () => addInterface(IFACE)],
  ];
  for (const [name, degrees, breakIt, mendIt] of outages) {
    await t.test(`both ends recover from an interface that ${name}`, async (inner) => {
      const count = (text) => [daemon, sim].map(({ output }) => output.stderr.split(text).length - 1).join();
      const times = degrees - 24;
      await witness.stop('SIGTERM');
      breakIt();
      await until('the loss', () => count('CAN interface lost') === `${times},${times}`);
      inner.match(await setTemperature(daemon, degrees - 8), { actions: [{ outcome: 'failed' }] });
      mendIt();
      witness = await startWitness(t, IFACE);
      await until('the return', () => count('CAN interface is back') === `${times},${times}`);
      const next = await setTemperature(daemon, degrees);
      inner.same(next.changed, { [TEMPERATURE]: degrees });
      inner.same(await requests(), next.frames);
    });
  }

  await t.test('SIGTERM stops a window on its way', async (t) => {
    const answer = daemon.say('open the passenger window').catch(() => undefined);
    await until('movement', () => witness.frames(/^200#/).some((frame) => bytesOf(frame)[3] > 0));
    t.match(await daemon.stop('SIGTERM'), { status: 0 });
    await answer;
    t.same(bytesOf((await requests()).at(-1)).slice(2, 6), [NO_REQUEST, STOP, NO_REQUEST, NO_REQUEST]);
    t.ok((await sim.atRest('Vehicle.Cabin.Door.Row1.PassengerSide.Window.Position')) < 100);
  });

  await t.test('without a signature or --unsigned, nothing is sent', async (t) => {
    const before = await requests();
    const locked = await startDaemon(t, scratch(t), ...bus);
    t.match(await locked.status(), { policy: { mode: 'locked_out' } });
    t.match(await setTemperature(locked, 19), { actions: [{ decision: 'reject' }] });
    t.same(await requests(), before);
  });

  await t.test('--listen-only logs the frame that it would have sent', async (t) => {
    const before = await requests();
    const listener = await startDaemon(t, scratch(t), ...bus, '--listen-only');
    t.match(await setTemperature(listener, 20), { frames: { length: 0 }, actions: [{ outcome: 'failed' }] });
    const { stderr } = await listener.stop('SIGTERM');
    t.match(stderr, /"frame":"310#..00FF28FFFF0000".*would have sent/);
    t.same(await requests(), before);
  });

  await t.test('replay --can takes changed from feedback, and writes JUnit', async (t) => {
    const dir = scratch(t);
    const steps = [
      { say: '副驾温度调到二十一度', expect: { changed: { [TEMPERATURE]: 21 } } },
      { wait_ms: 10, expect: { changed: { [WINDOW]: 1 } } },
    ];
    writeFileSync(join(dir, 'steps.jsonl'), steps.map((step) => JSON.stringify(step)).join('\n'));
    const options = ['--unsigned', '--no-llm', '--state-dir', dir, '--junit', join(dir, 'report.xml')];
    const before = await requests();
    const { status, stdout } = await cabind(t, 'replay', join(dir, 'steps.jsonl'), ...bus, ...options);
    t.equal(status, 1);
    t.same(await requests(), [...before, ...jsonLines(stdout)[0].frames]);
    const report = readFileSync(join(dir, 'report.xml'), 'utf8');
    t.match(report, /tests="2" failures="1".*\n.*name="line 1: .*\/>\n.*name="line 2: .*<failure /);
  });
});
