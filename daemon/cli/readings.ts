/** Signals and their values as they are typed on the command line. */
import { describeDomain, isInDomain } from '../../drivers/formats/signal-map/domain.js';
import type { SignalSpec, VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { InputError, quote, suggest } from '../core/problem.js';
import type { Value } from '../core/types.js';
import { short } from './policy/describe.js';

/** The prefix `Vehicle.` can be left out. */
export function fullName(name: string, known: readonly string[]): string {
  const found = [name, `Vehicle.${name}`].find((each) => known.includes(each));
  if (found !== undefined) return found;
  throw new InputError({ message: `unknown signal ${quote(name)}`, remedy: suggest(short(name), known.map(short)) });
}

export function parseValue(text: string): Value {
  if (text === 'true' || text === 'false') return text === 'true';
  if (text.startsWith('#')) return text.toUpperCase();
  return text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** Reads one `--car SIGNAL=VALUE`. `unknown` gives null. */
export function readingOf(map: VehicleMap, setting: string): [signal: string, value: Value | null] {
  const [name = '', text] = setting.split('=');
  if (text === undefined)
    throw new InputError({ message: `--car ${quote(setting)} has no value`, remedy: 'Write SIGNAL=VALUE' });
  const signal = fullName(
    name,
    [...map.signals.values()].filter(({ readable }) => readable).map(({ name }) => name),
  );
  const { domain } = map.signals.get(signal) as SignalSpec;
  const value = text === 'unknown' ? null : parseValue(text);
  if (value !== null && !isInDomain(domain, value)) {
    throw new InputError({
      message: `${signal} cannot be ${quote(text)}`,
      remedy: `Give ${describeDomain(domain)}, or unknown`,
    });
  }
  return [signal, value];
}
