/** Builds a signal's `read` entry. */
import type { Value } from '../../../daemon/core/types.js';
import type { Catalog } from './catalog.js';
import { conversionOf, type Target } from './conversion.js';
import { describeDomain, isInDomain, nearestValue, tidy } from './domain.js';
import { rawsOf } from './lookup.js';
import type { WrittenRead, WrittenSignal } from './schema.js';
import type { Spot } from './spot.js';
import type { Domain, Reading } from './types.js';

const COMBINE = {
  mean: (values: Value[]) => (values as number[]).reduce((sum, value) => sum + value) / values.length,
  min: (values: Value[]) => Math.min(...(values as number[])),
  max: (values: Value[]) => Math.max(...(values as number[])),
  any: (values: Value[]) => values.includes(true),
  all: (values: Value[]) => !values.includes(false),
};

/** Absorbs the rounding of binary fractions at the ends of a range. */
const EPSILON = 1e-9;

export function isWithin(domain: Domain, value: Value | undefined, slack: number): value is Value {
  if (domain.type !== 'number') return value !== undefined;
  return (value as number) >= domain.min - slack - EPSILON && (value as number) <= domain.max + slack + EPSILON;
}

/** A coarse scale gives 22.08 for 22. A number that close to a step, or to an end of the range, is that value. */
export function settle(domain: Domain, value: Value, slack: number): Value {
  if (domain.type !== 'number') return value;
  const nearest = nearestValue(domain, value as number);
  return tidy(Math.abs(nearest - (value as number)) <= slack + EPSILON ? nearest : (value as number));
}

export function readingOf(
  written: NonNullable<WrittenSignal['read']>,
  target: Target,
  tolerance: number,
  catalog: Catalog,
  spot: Spot,
): Reading {
  const { domain, name } = target;
  if (typeof written === 'object' && 'fixed' in written) {
    const { fixed } = written;
    if (!isInDomain(domain, fixed)) spot.fail(`${name} cannot be ${fixed}`, `Use ${describeDomain(domain)}`);
    return { sources: [], decode: () => fixed, encode: (value) => (value === fixed ? [] : undefined) };
  }

  const part = (entry: string | WrittenRead, at: Spot) => {
    const options = typeof entry === 'string' ? { signal: entry } : entry;
    const source = catalog.source(options.signal, at.at('signal'));
    for (const code of [options.invalid ?? []].flat()) {
      for (const raw of rawsOf(source.field, code, at.at('invalid'))) source.invalid.add(raw);
    }
    return { source, conversion: conversionOf(source.field, target, options, at) };
  };
  const derived = typeof written === 'object' && 'combine' in written;
  const parts = derived ? written.of.map((entry, i) => part(entry, spot.at('of', i))) : [part(written, spot)];
  if (derived && domain.type !== (written.combine === 'any' || written.combine === 'all' ? 'boolean' : 'number')) {
    const remedy = 'Use mean, min or max for a number, and any or all for a boolean';
    spot.at('combine').fail(`${written.combine} does not apply to this ${domain.type}`, remedy);
  }
  const combine = derived ? COMBINE[written.combine] : ([only]: Value[]) => only as Value;
  const slack = Math.max(tolerance, ...parts.map(({ conversion }) => conversion.resolution / 2));

  return {
    sources: parts.map(({ source }) => source),
    decode(raws) {
      const values: Value[] = [];
      for (const [i, { source, conversion }] of parts.entries()) {
        const raw = raws[i] as number;
        const value = source.invalid.has(raw) ? undefined : conversion.toValue(raw);
        if (!isWithin(domain, value, slack)) return undefined;
        values.push(value);
      }
      return settle(domain, combine(values), slack);
    },
    encode(value) {
      const raws = parts.map(({ conversion }) => conversion.toRaw(value));
      return raws.every((raw) => raw !== undefined) ? raws : undefined;
    },
  };
}
