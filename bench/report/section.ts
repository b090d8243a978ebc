/** A part of a report, which is shown alike in the terminal and in HTML. */
import { align } from './align.js';
import type { Chart } from './charts.js';
import type { BudgetResult, Figures } from './figures.js';

export type Cell = string | number | null | undefined;
/** The first row names the columns. */
export type Table = readonly (readonly Cell[])[];

export interface Section {
  readonly title: string;
  readonly notes?: readonly string[];
  readonly tables?: readonly Table[];
  /** These two are left out in the terminal. */
  readonly charts?: readonly Chart[];
  readonly details?: readonly { readonly title: string; readonly table: Table }[];
}

/** What every report ends with. */
export interface Outcome {
  readonly figures: Figures;
  readonly budgets: readonly BudgetResult[];
  /** Why the run does not count, or what the daemon did wrong in it. */
  readonly failures: readonly string[];
}

export function cellText(cell: Cell): string {
  return cell === null || cell === undefined || (typeof cell === 'number' && !Number.isFinite(cell))
    ? '-'
    : String(cell);
}

export function budgetSection({ budgets, failures }: Omit<Outcome, 'figures'>): Section {
  const rows = budgets.map(({ figure, most, value, met }) => [
    figure,
    most,
    value,
    met ? 'met' : value === null ? 'NOT MEASURED' : 'OVER',
  ]);
  return {
    title: 'Budgets',
    tables: rows.length > 0 ? [[['Figure', 'At most', 'Is', ''], ...rows]] : [],
    notes: failures.map((failure) => `FAILED: ${failure}.`),
  };
}

export function formatSections(sections: readonly Section[]): string {
  return sections
    .filter(({ tables, notes }) => tables?.length !== 0 || notes?.length !== 0)
    .map(({ title, notes = [], tables = [] }) => {
      const drawn = tables.map((table) =>
        align(table.map((row) => row.map(cellText)))
          .map((line) => line.trimEnd())
          .join('\n'),
      );
      return [title, ...(drawn.length > 0 ? [drawn.join('\n\n')] : []), ...notes.map((note) => `  ${note}`)].join('\n');
    })
    .join('\n\n');
}
