/** What `cabind sim` and the control method `simulate` take: the steps of a scenario that concern only the car. */
import { z } from 'zod';
import type { Place } from '../../daemon/core/problem.js';
import { validate } from '../../daemon/core/schema.js';
import { parseJsonLine } from '../formats/json-line.js';
import type { Line } from '../formats/lines.js';
import type { VehicleMap } from '../formats/signal-map/types.js';
import type { SimulatedCar } from './car.js';
import { checkSetting, FAULTS } from './settings.js';

const DAY_MS = 86_400_000;

const change = z.strictObject({
  reset: z.literal(true).optional(),
  car: z.record(z.string(), z.unknown()).optional(),
  fault: z.enum(FAULTS).nullable().optional(),
});
const schema = change.extend({ wait_ms: z.number().min(0).max(DAY_MS).optional() });

/** Carries out a step that takes no time, wholly or not at all. */
export function applyChange(given: unknown, map: VehicleMap, car: SimulatedCar, place: Place = {}): void {
  const step = validate(change, given, () => place);
  for (const [signal, value] of Object.entries(step.car ?? {})) checkSetting(map, signal, value, place);
  if (step.reset) car.reset();
  car.setAll(step.car ?? {});
  if (step.fault !== undefined) car.fault(step.fault);
}

/** Carries out a line wholly or not at all. Returns how long to wait before the next. */
export function applyStep({ text, file, line }: Line, map: VehicleMap, car: SimulatedCar): number {
  const place = { file, line };
  const { wait_ms = 0, ...step } = parseJsonLine(schema, text, place);
  applyChange(step, map, car, place);
  return wait_ms;
}
