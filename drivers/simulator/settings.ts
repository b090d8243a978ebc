/** Checks what a scenario asks the simulated car to report, without touching a car. */
import { InputError, type Place, quote, suggest } from '../../daemon/core/problem.js';
import type { Value } from '../../daemon/core/types.js';
import { describeDomain, isInDomain } from '../formats/signal-map/domain.js';
import { readBack } from '../formats/signal-map/signal.js';
import type { VehicleMap } from '../formats/signal-map/types.js';

export const FAULTS = ['ecu_silent', 'bus_off', 'bad_crc'] as const;
export type Fault = (typeof FAULTS)[number];

/** The value that the car would then hold, at the resolution of its frames. Throws `InputError` if there is none. */
export function checkSetting(map: VehicleMap, signal: string, value: unknown, place: Place = {}): Value | null {
  const refuse = (message: string, remedy: string): never => {
    throw new InputError({ ...place, message, remedy });
  };
  const spec = map.signals.get(signal);
  if (!spec) return refuse(`unknown signal ${quote(signal)}`, suggest(signal, map.signals.keys()));
  const { domain, reading } = spec;
  if (value === null) {
    return reading?.sources.length
      ? null
      : refuse(`no message carries ${signal}`, 'Stop a signal that the car reports');
  }
  const shown = typeof value === 'string' ? quote(value) : typeof value === 'object' ? 'a list or an object' : value;
  if (!isInDomain(domain, value)) return refuse(`${signal} cannot be ${shown}`, `Use ${describeDomain(domain)}`);
  const held = reading ? readBack(reading, value) : domain.type === 'color' ? String(value).toUpperCase() : value;
  return held ?? refuse(`this car cannot report ${shown} for ${signal}`, 'Use a value that its map can read');
}
