/** Tests of the car's signals. Unlike a safety rule's, a test of an unknown value gives no answer. */
import { z } from 'zod';
import type { Value } from '../core/types.js';
import type { Comparison } from '../safety/policy-format.js';
import { matching } from '../safety/vocabulary.js';

export type Written = { all: Written[] } | { any: Written[] } | ({ signal: string } & Comparison);

const value = z.union([z.number(), z.boolean(), z.string()]).optional();
const bound = z.number().optional();

export const written: z.ZodType<Written> = z.lazy(() =>
  z.union([
    z.strictObject({ signal: z.string().min(1).max(300), is: value, is_not: value, above: bound, below: bound }),
    z.strictObject({ all: z.array(written).min(1) }),
    z.strictObject({ any: z.array(written).min(1) }),
  ]),
);

export type Read = (signal: string) => Value | undefined;

export interface Condition {
  readonly signals: readonly string[];
  /** Undefined while a signal that would decide it is stale. */
  test(read: Read): boolean | undefined;
}

function compare({ is, is_not, above = -Infinity, below = Infinity }: Comparison, given: Value): boolean {
  const within = typeof given !== 'number' || (given > above && given < below);
  return within && given !== is_not && (is === undefined || given === is);
}

function combined(parts: readonly Condition[], decisive: boolean): Condition {
  return {
    signals: parts.flatMap(({ signals }) => signals),
    test(read) {
      const results = parts.map((part) => part.test(read));
      return results.includes(decisive) ? decisive : results.includes(undefined) ? undefined : !decisive;
    },
  };
}

/** A pattern holds if it does for any of the car's signals. */
export function compile(condition: Written, names: readonly string[]): Condition {
  if (!('signal' in condition)) {
    const parts = 'all' in condition ? condition.all : condition.any;
    return combined(
      parts.map((part) => compile(part, names)),
      'any' in condition,
    );
  }
  const named = /^[\w.]+$/.test(condition.signal);
  const covered = named ? names.filter((name) => name === condition.signal) : matching(condition.signal, names);
  const each = covered.map(
    (signal): Condition => ({
      signals: [signal],
      test(read) {
        const given = read(signal);
        return given === undefined ? undefined : compare(condition, given);
      },
    }),
  );
  return combined(each, true);
}

/** Each comparison, with its path in the file. */
export function leavesOf(condition: Written, at: PropertyKey[]): [{ signal: string } & Comparison, PropertyKey[]][] {
  if ('signal' in condition) return [[condition, at]];
  const [key, parts] = 'all' in condition ? ['all', condition.all] : ['any', condition.any];
  return parts.flatMap((part, i) => leavesOf(part, [...at, key, i]));
}
