/** Parking and waking on a real bus, with the van, whose requests are cyclic. */
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { scratch, startDaemon, until } from '../cli/running.js';
import { addInterface, IFACE, ip, patientCar, SECOND_IFACE, startSim, startWitness } from './rig.js';

const IGNITION = 'Vehicle.LowVoltageSystemState';
const OURS = /^0CEF2180#/;
const THEIRS = /^18FF1021#/;

addInterface(SECOND_IFACE, 16);
t.teardown(() => ip('delete', SECOND_IFACE));
const car = patientCar(t, 'van', { bus_silent_ms: 4000, ignition_off_ms: 0 });
const buses = [...car, '--can', `cabin=${IFACE}`, '--can', `drive=${SECOND_IFACE}`];

t.test('the daemon follows the ignition and the bus', async (t) => {
  const cabin = await startWitness(t, IFACE);
  const daemon = await startDaemon(t, scratch(t), ...buses, '--unsigned');
  const tasks = `/proc/${daemon.child.pid}/task`;
  const sleepsOf = (id) => /^voluntary_ctxt_switches:\s+(\d+)/m.exec(readFileSync(`${tasks}/${id}/status`, 'utf8'))[1];
  /** Waits for a second in which no thread wakes. A timer or a channel that was left running allows none. */
  const fallsAsleep = () =>
    until('every thread to sleep', async () => {
      const before = readdirSync(tasks).map(sleepsOf).join();
      await sleep(1000);
      return readdirSync(tasks).map(sleepsOf).join() === before;
    });
  const sentDuring = async (frames) => {
    await cabin.catchUp();
    const before = cabin.frames(OURS).length;
    await cabin.more(THEIRS, frames);
    return cabin.frames(OURS).length - before;
  };

  await daemon.reaches('parked');
  t.ok(await fallsAsleep(), 'on a silent bus it parks, and never wakes');
  t.same(cabin.frames(/^0CEF/), [], 'nor has it sent anything');

  const sim = await startSim(t, ...buses);
  await daemon.reaches('standby');
  t.ok(await cabin.more(OURS, 2), 'the car wakes it, and its cyclic message runs');

  await sim.step({ car: { [IGNITION]: 'OFF' } });
  await daemon.reaches('parked');
  t.equal(await sentDuring(3), 0, 'with the ignition off it leaves a busy bus free to sleep');

  const wakings = () => daemon.output.stderr.split('"from":"parked"').length;
  const before = wakings();
  await daemon.ask('reload');
  t.same([await sentDuring(3), wakings()], [0, before], 'a reload does not wake it');
  await daemon.ask('power', { state: 'standby' });
  t.ok(await until('silence', async () => (await sentDuring(2)) === 0), 'nor does a hold keep the bus awake');
  await daemon.ask('power', { state: 'auto' });
  await daemon.reaches('parked');

  ip('set', SECOND_IFACE, 'down');
  await sim.printed('stderr', 'CAN interface lost');
  ip('set', SECOND_IFACE, 'up');
  await sim.step({ car: { [IGNITION]: 'ON' } });
  await daemon.reaches('standby');
  t.match(await daemon.say('set my window to 4 percent'), { actions: [{ outcome: 'confirmed' }] });

  await daemon.ask('power', { state: 'parked' });
  t.ok(await fallsAsleep(), 'held parked, a busy bus does not wake it');
  t.equal(await sentDuring(2), 0);
  await daemon.ask('power', { state: 'auto' });
  await daemon.reaches('standby');

  await sim.stop('SIGTERM');
  await daemon.reaches('parked');
  t.notMatch(daemon.output.stderr, /frame dropped/, 'the frames that it slept through are no fault');
  t.match(await daemon.stop('SIGTERM'), { status: 0 });
});
