/** `cabind bench compare`: whether a later report may be released, given an earlier one and the budgets. */
import { z } from 'zod';
import { InputError } from '../../daemon/core/problem.js';
import { type Hardware, hardwareSchema } from '../board/hardware.js';
import type { BenchTuning } from '../board/tuning.js';
import { type BudgetResult, type Change, checkBudgets, compareFigures, readReport } from './figures.js';
import { budgetSection, type Section } from './section.js';

export interface Comparison {
  readonly version: 1;
  readonly benchmark: 'compare';
  readonly passed: boolean;
  readonly changes: readonly Change[];
  readonly budgets: readonly BudgetResult[];
  /** What went wrong in the later run itself. */
  readonly failures: readonly string[];
  readonly notes: readonly string[];
}

const schema = z.object({
  version: z.literal(1),
  benchmark: z.string().optional(),
  hardware: hardwareSchema.optional(),
  figures: z.record(z.string(), z.number().nullable()),
  failures: z.array(z.string()).default([]),
});

const SAME_MACHINE: readonly (keyof Hardware)[] = ['board', 'cpu', 'cores', 'governor', 'arch'];

export function compareReports(
  fileA: string,
  fileB: string,
  tuning: Pick<BenchTuning, 'budgets' | 'compare'>,
): Comparison {
  const [a, b] = [readReport(fileA, schema), readReport(fileB, schema)];
  const changes = compareFigures(a.figures, b.figures, tuning.compare);
  if (!Object.keys(b.figures).some((figure) => Object.hasOwn(a.figures, figure))) {
    const remedy = 'Give two reports of the same benchmark';
    throw new InputError({ file: fileB, message: `it has no figure in common with ${fileA}`, remedy });
  }
  // A part of a benchmark, or an imported log, answers only for the figures that it can give.
  const isDue = ({ figure }: BudgetResult): boolean =>
    b.benchmark === 'all' || [a, b].some(({ figures }) => Object.hasOwn(figures, figure));
  const budgets = checkBudgets(b.figures, tuning.budgets).filter(isDue);
  const notes = SAME_MACHINE.filter((key) => a.hardware && b.hardware && a.hardware[key] !== b.hardware[key]).map(
    (key) =>
      `The hardware differs: ${key} was ${a.hardware?.[key] ?? 'unknown'}, and is ${b.hardware?.[key] ?? 'unknown'}.`,
  );
  const worse = changes.some(({ verdict }) => verdict === 'worse' || verdict === 'missing');
  const passed = !worse && budgets.every(({ met }) => met) && b.failures.length === 0;
  return { version: 1, benchmark: 'compare', passed, changes, budgets, failures: b.failures, notes };
}

export function comparisonSections({ passed, changes, budgets, failures, notes }: Comparison): Section[] {
  const rows = changes.map(({ figure, before, after, verdict }) => {
    const percent = before && after !== null ? Math.round((100 * (after - before)) / Math.abs(before)) : undefined;
    const change = percent === undefined ? undefined : `${percent > 0 ? '+' : ''}${percent}%`;
    return [
      figure,
      before,
      after,
      change,
      verdict === 'worse' || verdict === 'missing' ? verdict.toUpperCase() : verdict,
    ];
  });
  return [
    { title: 'From A to B', notes, tables: [[['Figure', 'A', 'B', 'Change', ''], ...rows]] },
    budgetSection({ budgets, failures }),
    { title: passed ? 'Passed' : 'FAILED' },
  ];
}
