import type { Value } from '../../../daemon/core/types.js';
import type { Domain } from './types.js';

export type NumberDomain = Extract<Domain, { type: 'number' }>;

/** Enough to try every step of any real function. */
const MOST_SAMPLES = 512;

/** Drops the noise that binary fractions leave, so that 8000 × 0.01 is exactly 80. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value + 0 : Number(value.toPrecision(12));
}

/** A tie goes to the one further from zero, so that asking for a little never means off. */
export function nearestOf(choices: readonly number[], value: number): number {
  return choices.reduce((best, choice) => {
    const lead = Math.abs(best - value) - Math.abs(choice - value);
    return lead > 0 || (lead === 0 && Math.abs(choice) > Math.abs(best)) ? choice : best;
  });
}

/** The value closest to this one that the car can take. */
export function nearestValue({ min, max, step, levels }: NumberDomain, value: number): number {
  if (levels) return nearestOf(levels, value);
  const stepped = step === undefined ? value : tidy(min + Math.round((value - min) / step) * step);
  return Math.min(max, Math.max(min, stepped));
}

/** Whether the value has the right type and lies in range. It may lie between two steps. */
export function isInDomain(domain: Domain, value: unknown): value is Value {
  switch (domain.type) {
    case 'boolean':
      return typeof value === 'boolean';
    case 'number':
      return typeof value === 'number' && value >= domain.min && value <= domain.max;
    case 'enum':
      return domain.values.includes(value as Value);
    case 'color':
      return typeof value === 'string' && /^#[0-9A-F]{6}$/i.test(value);
  }
}

export function describeDomain(domain: Domain): string {
  switch (domain.type) {
    case 'boolean':
      return 'true or false';
    case 'number':
      return `a number from ${domain.min} to ${domain.max}`;
    case 'enum':
      return `one of ${domain.values.join(', ')}`;
    case 'color':
      return 'a colour such as "#FF8000"';
  }
}

/** Every value of a small domain; the ends and an even spread of a large one. */
export function sampleValues(domain: Domain): readonly Value[] {
  if (domain.type === 'boolean') return [false, true];
  if (domain.type === 'enum') return domain.values;
  if (domain.type === 'color') return ['#000000', '#FFFFFF'];
  if (domain.levels) return domain.levels;
  const { min, max, step } = domain;
  const gaps = Math.min(MOST_SAMPLES, step === undefined ? MOST_SAMPLES : Math.ceil((max - min) / step));
  return Array.from({ length: gaps + 1 }, (_, i) => nearestValue(domain, min + ((max - min) * i) / gaps));
}

/** The value that a key of a YAML table stands for. */
export function valueOfKey(domain: Domain, key: string): Value | undefined {
  if (domain.type === 'color') return isInDomain(domain, key) ? key.toUpperCase() : undefined;
  if (domain.type !== 'number') return sampleValues(domain).find((value) => String(value) === key);
  return key.trim() !== '' && isInDomain(domain, Number(key)) ? Number(key) : undefined;
}
