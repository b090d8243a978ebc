/** The recorded RAV4 drive: its speeds beside comma.ai's, and those speeds deciding on a command. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { loadConfiguration } from '../../daemon/app/configuration.js';
import { Session } from '../../daemon/cli/replay/session.js';
import { VirtualClock } from '../../daemon/core/clock.js';
import { readText } from '../../daemon/core/files.js';
import { createLogger } from '../../daemon/core/log.js';
import { loadSettings, SHIPPED_CONFIG_DIR } from '../../daemon/core/settings.js';
import { VehicleState } from '../../daemon/vehicle/state.js';
import { VirtualBus } from '../../drivers/can/virtual.js';
import { type LoggedFrame, readCandump } from '../../drivers/formats/candump.js';
import { loadVehicleMap } from '../../drivers/formats/signal-map/load.js';
import { SimulatedCar } from '../../drivers/simulator/car.js';

const RAV4 = join(SHIPPED_CONFIG_DIR, 'vehicles', 'rav4');
const REFERENCE = join(SHIPPED_CONFIG_DIR, 'vehicles', 'reference');
const SPEED = 'Vehicle.Speed';
const WINDOW = 'Vehicle.Cabin.Door.Row1.DriverSide.Window.Position';
const RAIN = 'Vehicle.Body.Raindetection.Intensity';
/** The drive stays under the reference policy's 80 km/h, so a rule is added that it crosses. */
const LIMIT_KMH = 50;
const RULE = 'opening_above_limit';
const COMMAND_GAP_MS = 1000;
/** A speed has the time stamp of its frame. This covers the rounding of that time. */
const STAMP_SLACK_MS = 1e-4;

export interface Drive {
  readonly folder: string;
  readonly frames: readonly (LoggedFrame & { readonly atMs: number })[];
  readonly speeds: readonly { readonly atMs: number; readonly kmh: number }[];
}

export async function loadDrive(folder: string): Promise<Drive> {
  const frames: LoggedFrame[] = [];
  for await (const batch of readCandump(join(folder, 'rav4_bus0.candump.log'))) frames.push(...batch);
  const sinceStartMs = (timeS = 0): number => 1000 * (timeS - (frames[0]?.timeS ?? 0));
  const rows = readText(join(folder, 'reference_speed.csv'), 1 << 24)
    .trim()
    .split('\n')
    .slice(1);
  return {
    folder,
    frames: frames.map((frame) => ({ ...frame, bus: 'powertrain', atMs: sinceStartMs(frame.timeS) })),
    speeds: rows
      .map((row) => row.split(',').map(Number))
      .map(([timeS, mps = 0]) => ({ atMs: sinceStartMs(timeS), kmh: mps * 3.6 })),
  };
}

function play({ frames }: Drive, bus: VirtualBus, clock: VirtualClock): void {
  const port = bus.port();
  const send = (index: number): void => {
    const frame = frames[index];
    if (!frame) return;
    clock.after(frame.atMs - clock.nowMs(), () => {
      port.send(frame);
      send(index + 1);
    });
  };
  send(0);
}

export function compareSpeeds(drive: Drive) {
  const clock = new VirtualClock();
  const bus = new VirtualBus(clock);
  const state = new VehicleState(loadVehicleMap(RAV4, [drive.folder]), bus.port(), clock, createLogger('silent'));
  play(drive, bus, clock);
  let worstKmh = 0;
  let unknown = 0;
  for (const { atMs, kmh } of drive.speeds) {
    clock.tick(Math.max(0, atMs + STAMP_SLACK_MS - clock.nowMs()));
    // Once each has been heard, every mapped signal must stay valid: that proves the checksum and the time-outs too.
    const validities = [...state.map.signals.keys()].map((signal) => state.inspect(signal).validity);
    const speed = state.read(SPEED);
    if (speed === undefined || validities.some((each) => each !== 'valid' && each !== 'never_seen')) unknown++;
    else worstKmh = Math.max(worstKmh, Math.abs(Number(speed) - kmh));
  }
  return { samples: drive.speeds.length, unknown, worst_error_kmh: Number(worstKmh.toPrecision(2)) };
}

/** The RAV4's map sends nothing, so it is given the reference car's window and rain sensor on a second bus. */
function writeRetrofit(drive: Drive, dir: string): { settings: string; retrofit: string } {
  const [car, reference] = [RAV4, REFERENCE].map((folder) => parse(readFileSync(join(folder, 'map.yaml'), 'utf8')));
  const pick = (from: Record<string, unknown>, ...keys: string[]) =>
    Object.fromEntries(keys.map((key) => [key, from[key]]));
  const retrofit = {
    ...reference,
    buses: { body: join(REFERENCE, reference.buses.body) },
    receive: pick(reference.receive, 'WindowStatus', 'RainStatus'),
    send: pick(reference.send, 'WindowRequest'),
    signals: pick(reference.signals, WINDOW, RAIN),
  };
  const both = {
    ...car,
    buses: { powertrain: join(drive.folder, car.buses.powertrain), ...retrofit.buses },
    receive: { ...car.receive, ...retrofit.receive },
    send: retrofit.send,
    signals: { ...car.signals, ...retrofit.signals },
  };
  const when = { signal: SPEED, above: LIMIT_KMH };
  const rule = { id: RULE, level: 'L1', signals: ['openings'], change: 'opens', when, decision: 'reject' };
  const files = {
    'retrofit.yaml': retrofit,
    'map.yaml': both,
    'limit.yaml': { version: 1, rules: [rule] },
    'cabind.yaml': { vehicle: dir, policy: { rules: ['policy/rules.yaml', 'limit.yaml'] }, log_level: 'silent' },
  };
  mkdirSync(dir);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dir, name), stringify(content));
  return { settings: join(dir, 'cabind.yaml'), retrofit: join(dir, 'retrofit.yaml') };
}

/** Asks each second for the window to open a little further, and once more after the recording has ended. */
export async function gateCommands(drive: Drive, scratchDir: string) {
  const { settings, retrofit } = writeRetrofit(drive, join(scratchDir, 'rav4'));
  const clock = new VirtualClock();
  const bus = new VirtualBus(clock);
  const car = new SimulatedCar(loadVehicleMap(retrofit), bus.port(), clock);
  const rig = { clock, port: bus.port(), car, pass: clock.advance.bind(clock), close: () => car.close() };
  const session = new Session({ configuration: loadConfiguration(loadSettings(settings)), rig });
  play(drive, bus, clock);
  const open = (percent: number) => session.step({ say: `set my window to ${percent} percent`, after_ms: 0 });

  const result = {
    limit_kmh: LIMIT_KMH,
    approved: 0,
    halted_on_the_way: 0,
    rejected: 0,
    wrong: 0,
    rejected_when_stale: false,
  };
  const endMs = drive.speeds.at(-1)?.atMs ?? 0;
  await session.step({ wait_ms: COMMAND_GAP_MS });
  for (let percent = 1; clock.nowMs() < endMs; percent++) {
    const nowMs = clock.nowMs();
    const kmh = drive.speeds.findLast(({ atMs }) => atMs <= nowMs)?.kmh ?? 0;
    const { actions, changed, frames } = await open(percent);
    // The car may pass the limit while the window travels. The sandbox then stops it.
    const moved = actions[0]?.outcome === 'confirmed' && changed[WINDOW] === percent;
    const approved = actions[0]?.decision === 'approve' && frames.length > 0;
    if (approved && !moved) result.halted_on_the_way++;
    const rejected = actions[0]?.rule === RULE && frames.length === 0;
    if (kmh > LIMIT_KMH ? rejected : approved) result[approved ? 'approved' : 'rejected']++;
    else result.wrong++;
    await clock.advance(nowMs + COMMAND_GAP_MS - clock.nowMs());
  }
  await clock.advance(COMMAND_GAP_MS);
  const { actions, frames } = await open(100);
  result.rejected_when_stale = actions[0]?.decision === 'reject' && frames.length === 0;
  await session.close();
  return result;
}
