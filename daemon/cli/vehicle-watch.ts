import type { Command } from 'commander';
import type { CanFrame } from '../../drivers/can/bus.js';
import { frameKey } from '../../drivers/can/frame.js';
import { addressesOn } from '../../drivers/can/socketcan.js';
import { type LoggedFrame, readCandump } from '../../drivers/formats/candump.js';
import { STDIN } from '../../drivers/formats/lines.js';
import { loadVehicleMap } from '../../drivers/formats/signal-map/load.js';
import type { VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { every, realClock, sleep, VirtualClock } from '../core/clock.js';
import { createLogger, type Logger } from '../core/log.js';
import { InputError } from '../core/problem.js';
import { VehicleState } from '../vehicle/state.js';
import { bindBuses, openBus } from './bus.js';
import { contextOf, printJson, printLine, printWarnings } from './context.js';

interface WatchOptions {
  readonly can?: string[];
  readonly every?: number;
  readonly seconds?: number;
  readonly json?: boolean;
}

const LIVE_PERIOD_MS = 500;
const CLEAR_SCREEN = '\x1b[H\x1b[2J';

function printSnapshot(state: VehicleState, elapsedMs: number, { json }: WatchOptions): void {
  const time = Math.round(elapsedMs) / 1000;
  const rows = [...state.map.signals.values()].map(({ name, unit, readable }) => {
    const { value = null, ageMs, validity } = state.inspect(name);
    const age = ageMs === undefined ? null : Math.round(ageMs);
    return { time, signal: name, value, unit, age_ms: age, validity: readable ? validity : 'no_feedback' };
  });
  if (json) {
    for (const row of rows) printJson(row);
    return;
  }
  const cells = rows.map(({ signal, value, unit, age_ms: age, validity }) => [
    signal,
    value === null ? '-' : [value, unit].join(' ').trim(),
    age === null ? '-' : `${age} ms`,
    validity,
  ]);
  const table = [[`signal, at ${time} s`, 'value', 'age', 'validity'], ...cells];
  const widths = [0, 1, 2].map((column) => Math.max(...table.map((row) => row[column]?.length ?? 0)));
  const lines = table.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '));
  const notes = state.secondSenders.map((message) => `another node sends ${message}, which this map also sends`);
  printLine([...lines, ...notes, ''].join('\n'));
}

async function watchLive(specs: string[], map: VehicleMap, log: Logger, options: WatchOptions): Promise<void> {
  const port = await openBus(specs, map, log, { listenOnly: true });
  const state = new VehicleState(map, port, realClock, log);
  const startMs = realClock.nowMs();
  const show = (): void => {
    if (process.stdout.isTTY && !options.json) process.stdout.write(CLEAR_SCREEN);
    printSnapshot(state, realClock.nowMs() - startMs, options);
  };
  const stop = every(realClock, options.every ?? LIVE_PERIOD_MS, show);
  if (options.seconds === undefined) return;
  await sleep(realClock, options.seconds * 1000);
  stop();
  show();
  port.close();
}

/** The bus that a logged frame was on. Without `--can`, its id alone decides. */
function busFinder(specs: string[] | undefined, map: VehicleMap): (frame: LoggedFrame) => string | undefined {
  const messages = [...map.statusMessages, ...map.requestMessages];
  if (specs) {
    const interfaces = bindBuses(specs, map);
    const byName = new Map([...interfaces.values()].map((name) => [name, addressesOn(name, interfaces, messages)]));
    return (frame) => byName.get(frame.bus)?.get(frameKey(frame))?.bus;
  }
  const anywhere = new Map(map.buses.map((bus) => [bus, 'one log without --can']));
  const addresses = addressesOn('one log without --can', anywhere, messages);
  return (frame) => addresses.get(frameKey(frame))?.bus;
}

async function watchLog(file: string, map: VehicleMap, log: Logger, options: WatchOptions): Promise<void> {
  const clock = new VirtualClock();
  const busOf = busFinder(options.can, map);
  let deliver: (frame: CanFrame) => void = () => {};
  const onFrame = (listener: typeof deliver): (() => void) => {
    deliver = listener;
    return () => {};
  };
  const state = new VehicleState(map, { onFrame }, clock, log);
  const endMs = (options.seconds ?? Infinity) * 1000;
  const periodMs = options.every ?? Infinity;
  let dueMs = periodMs;
  let lastS: number | undefined;
  reading: for await (const frames of readCandump(file)) {
    for (const frame of frames) {
      // Time never runs backwards, even where two logs were joined.
      const nowMs = Math.min(endMs, clock.nowMs() + Math.max(0, 1000 * ((frame.timeS ?? 0) - (lastS ?? Infinity))));
      lastS = frame.timeS ?? lastS;
      if (nowMs > dueMs) {
        // One snapshot stands for a whole silence, however long.
        dueMs += periodMs * Math.floor((nowMs - dueMs) / periodMs);
        clock.tick(dueMs - clock.nowMs());
        printSnapshot(state, dueMs, options);
        dueMs += periodMs;
      }
      clock.tick(nowMs - clock.nowMs());
      if (nowMs >= endMs) break reading;
      const bus = frame.kind === 'data' ? busOf(frame) : undefined;
      if (bus !== undefined) deliver({ ...frame, bus });
    }
  }
  printSnapshot(state, clock.nowMs(), options);
}

export async function watchVehicle(file: string | undefined, options: WatchOptions, command: Command): Promise<void> {
  const { settings } = contextOf(command);
  const map = loadVehicleMap(settings.vehicle);
  printWarnings(map.warnings);
  const log = createLogger(settings.log_level);
  if (file === undefined && options.can) return watchLive(options.can, map, log, options);
  if (file === undefined && process.stdin.isTTY) {
    throw new InputError({ message: 'there is nothing to watch', remedy: 'Give --can IFACE or a candump log' });
  }
  return watchLog(file ?? STDIN, map, log, options);
}
