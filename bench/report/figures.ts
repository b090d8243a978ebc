/** A report's figures by name, which budgets and `bench compare` judge. Lower is better for every one. */
import { z } from 'zod';
import { readText } from '../../daemon/core/files.js';
import { InputError, messageOf } from '../../daemon/core/problem.js';
import { validate } from '../../daemon/core/schema.js';
import type { BenchTuning } from '../board/tuning.js';

/** Null: it was tried and could not be had. */
export type Figures = Readonly<Record<string, number | null>>;

export interface BudgetResult {
  readonly figure: string;
  readonly most: number;
  readonly value: number | null;
  readonly met: boolean;
}

export interface Change {
  readonly figure: string;
  readonly before: number | null;
  readonly after: number | null;
  readonly verdict: 'same' | 'better' | 'worse' | 'new' | 'missing';
}

const MOST_REPORT_BYTES = 1 << 25;
const ESTIMATED = 'estimated_';

/** Four significant digits, which is more than any figure here deserves. */
export function rounded(value: number): number {
  return Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4));
}

/** Leaves out what is undefined. An estimate has another name, so it can never stand in for a measurement. */
export function figuresOf(
  group: string,
  values: Readonly<Record<string, number | null | undefined>>,
  estimate = false,
): Figures {
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) =>
      value === undefined
        ? []
        : [[`${group}.${estimate ? ESTIMATED : ''}${name}`, Number.isFinite(value) ? value : null]],
    ),
  );
}

/** Those budgets whose benchmark ran. One whose figure it did not give is not met. */
export function checkBudgets(figures: Figures, budgets: BenchTuning['budgets']): BudgetResult[] {
  const groupOf = (figure: string): string | undefined => figure.split('.')[0];
  const ran = new Set(Object.keys(figures).map(groupOf));
  return Object.entries(budgets)
    .filter(([figure]) => ran.has(groupOf(figure)))
    .map(([figure, most]) => {
      const value = figures[figure] ?? null;
      return { figure, most, value, met: value !== null && value <= most };
    });
}

export function compareFigures(a: Figures, b: Figures, { worse_percent, noise }: BenchTuning['compare']): Change[] {
  const floors = Object.entries(noise).sort(([one], [other]) => other.length - one.length);
  return [...new Set([...Object.keys(a), ...Object.keys(b)])].map((figure) => {
    const [before, after] = [a[figure] ?? null, b[figure] ?? null];
    if (before === null) return { figure, before, after, verdict: after === null ? 'same' : 'new' };
    if (after === null) return { figure, before, after, verdict: 'missing' };
    const [, floor = 0] = floors.find(([ending]) => figure.endsWith(ending)) ?? [];
    const moved = Math.abs(after - before) > Math.max(floor, (Math.abs(before) * worse_percent) / 100);
    return { figure, before, after, verdict: !moved ? 'same' : after > before ? 'worse' : 'better' };
  });
}

/** Reads what a benchmark printed with `--json`, or `bench all` wrote. */
export function readReport<Report>(file: string, schema: z.ZodType<Report>): Report {
  const text = readText(file, MOST_REPORT_BYTES);
  const remedy = 'Give the JSON of `cabind bench all`, `power`, `latency` or `soak`';
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new InputError({ file, message: `not JSON: ${messageOf(error)}`, remedy });
  }
  const { version, figures } = z.looseObject({}).safeParse(json).data ?? {};
  if (typeof version === 'number' && version > 1) {
    throw new InputError({ file, message: `a later cabind wrote it, as version ${version}`, remedy: 'Use that one' });
  }
  if (figures === undefined) throw new InputError({ file, message: 'it holds no figures', remedy });
  return validate(schema, json, () => ({ file }));
}

/** By nearest rank, to two decimals. Of no values it is NaN. */
export function percentile(values: readonly number[], share: number): number {
  return Number((values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN).toFixed(2));
}
