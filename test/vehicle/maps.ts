/** Small cars for tests: one DBC with a signal of every kind, and a map around whatever a test gives. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { VirtualClock } from '../../daemon/core/clock.js';
import { VehicleState } from '../../daemon/vehicle/state.js';
import { parseCandumpLine } from '../../drivers/formats/candump.js';
import { loadVehicleMap } from '../../drivers/formats/signal-map/load.js';

export const DBC = fileURLToPath(new URL('fixtures/small.dbc', import.meta.url));

export const scratch = mkdtempSync(join(tmpdir(), 'cabind-test-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** `body` is YAML, and starts at line 2 of the map. */
export function mapOf(body, buses = `{ main: "${DBC}" }`) {
  const file = join(scratch, 'map.yaml');
  writeFileSync(file, `version: 1\n${body}\nname: small\ndriver_side: left\nbuses: ${buses}\n`);
  return loadVehicleMap(file);
}

export const shippedMap = (name) =>
  loadVehicleMap(fileURLToPath(new URL(`../../config/vehicles/${name}`, import.meta.url)));

/** From `123#00`, or `bus 123#00`. */
export function frameOf(text) {
  const { bus, id, extended, fd, brs, data } = parseCandumpLine({ text, file: 'test', line: 1 });
  return { bus: bus || 'main', id, extended, fd, brs, data };
}

export function recordingLog() {
  const entries = [];
  const note = (fields, msg) => entries.push({ ...fields, msg });
  return { entries, info: note, warn: note, trace() {} };
}

/** The state of a car, and a way to hand it frames. */
export function watch(map) {
  const [clock, log, listeners] = [new VirtualClock(), recordingLog(), []];
  const state = new VehicleState(map, { onFrame: (listener) => listeners.push(listener) }, clock, log);
  const hear = (...texts) => {
    for (const text of texts) listeners[0](frameOf(text));
  };
  return { state, clock, log, hear };
}
