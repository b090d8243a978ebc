/** What `bench power`, `latency`, `soak`, `persona` and `all` share on the command line. */
import type { Command } from 'commander';
import type { Bench } from '../../bench/board/bench.js';
import type { Outcome, Section } from '../../bench/report/section.js';
import { contextOf, EXIT_FAILED, printJson, printLine } from './context.js';

const SIGNAL_STATUS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

export async function benchOf(command: Command): Promise<Bench> {
  const { Bench } = await import('../../bench/board/bench.js');
  // An orderly exit stops the daemon that is being measured.
  for (const [signal, status] of Object.entries(SIGNAL_STATUS)) process.once(signal, () => process.exit(status));
  const progress = (doing: string): void => void process.stderr.write(`${doing}\n`);
  const { config, llm } = command.optsWithGlobals<{ config?: string; llm: boolean }>();
  const flags = [...(config === undefined ? [] : ['--config', config]), ...(llm ? [] : ['--no-llm'])];
  return new Bench(contextOf(command).settings, flags, progress);
}

export async function printReport(
  report: Outcome,
  sections: readonly Section[],
  json: boolean | undefined,
): Promise<void> {
  const { budgetSection, formatSections } = await import('../../bench/report/section.js');
  if (json) printJson(report);
  else printLine(formatSections([...sections, budgetSection(report)]));
  if (report.failures.length > 0) process.exitCode = EXIT_FAILED;
}
