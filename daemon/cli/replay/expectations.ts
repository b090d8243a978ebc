import { isDeepStrictEqual } from 'node:util';
import type { StepResult } from '../../app/step-result.js';
import type { Step } from './scenario.js';

/** Gives each expected item an actual one of its own, trying every pairing. */
function pairsOff(expected: readonly unknown[], actual: readonly unknown[]): boolean {
  const owners = new Map<number, number>();
  const place = (item: number, tried: Set<number>): boolean =>
    actual.some((candidate, i) => {
      if (tried.has(i) || !isSubset(expected[item], candidate)) return false;
      const owner = owners.get(i);
      if (owner !== undefined && !place(owner, tried.add(i))) return false;
      owners.set(i, item);
      return true;
    });
  return expected.every((_, item) => place(item, new Set()));
}

/** An empty list expects an empty list: as a subset it could never fail. */
function isSubset(expected: unknown, actual: unknown): boolean {
  if (Array.isArray(expected)) {
    return Array.isArray(actual) && (expected.length === 0 ? actual.length === 0 : pairsOff(expected, actual));
  }
  if (typeof expected !== 'object' || expected === null) return expected === actual;
  if (typeof actual !== 'object' || actual === null) return false;
  return Object.entries(expected).every(([key, value]) => isSubset(value, (actual as Record<string, unknown>)[key]));
}

function holds(field: string, expected: unknown, actual: unknown): boolean {
  if (field === 'changed') return isDeepStrictEqual(expected, actual);
  if ((field === 'reply' || field === 'heard') && expected !== '') return String(actual).includes(String(expected));
  return isSubset(expected, actual);
}

/** One line for each field in which a result falls short of the step's `expect`. */
export function unmetExpectations({ expect = {} }: Step, result: StepResult): string[] {
  return Object.entries(expect).flatMap(([field, expected]) => {
    const actual = result[field as keyof StepResult];
    if (holds(field, expected, actual)) return [];
    return `expected ${field} ${JSON.stringify(expected)}, got ${JSON.stringify(actual)}`;
  });
}
