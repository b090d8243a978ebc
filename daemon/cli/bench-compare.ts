import type { Command } from 'commander';
import { contextOf, EXIT_FAILED, printJson, printLine } from './context.js';

export function registerBenchCompare(bench: Command): void {
  bench
    .command('compare')
    .description('judge a report against an earlier one and the budgets; exits 1 if it is worse or over')
    .argument('<a>', 'the earlier report, as JSON')
    .argument('<b>', 'the later one')
    .option('--no-budgets', 'judge only the change')
    .option('--json', 'print one JSON object')
    .action(async (a: string, b: string, options: { budgets: boolean; json?: boolean }, command: Command) => {
      const { loadBenchTuning } = await import('../../bench/board/tuning.js');
      const { compareReports, comparisonSections } = await import('../../bench/report/compare.js');
      const { formatSections } = await import('../../bench/report/section.js');
      const { budgets, compare } = loadBenchTuning(contextOf(command).settings);
      const comparison = compareReports(a, b, { compare, budgets: options.budgets ? budgets : {} });
      if (options.json) printJson(comparison);
      else printLine(formatSections(comparisonSections(comparison)));
      if (!comparison.passed) process.exitCode = EXIT_FAILED;
    });
}
