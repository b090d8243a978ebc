import type { Command } from 'commander';
import type { SoakOptions } from '../../bench/soak/run.js';
import { benchOf, printReport } from './bench-output.js';
import { wholeNumber } from './option-values.js';

export function addSoakOptions(command: Command): Command {
  return command
    .option('--times <n>', "the soak's length and commands, as a multiple of the usual trip's", wholeNumber, 10)
    .option('--real-time', 'let the soak take as long as the trip does');
}

export function registerBenchSoak(bench: Command): void {
  addSoakOptions(bench.command('soak').description('a long trip with faults: memory, latency and lost commands'))
    .option('--json', 'print one JSON object')
    .action(async (options: SoakOptions & { json?: boolean }, command: Command) => {
      const { runSoak } = await import('../../bench/soak/run.js');
      const { soakSections } = await import('../../bench/soak/report.js');
      const report = await runSoak(await benchOf(command), options);
      await printReport(report, soakSections(report), options.json);
    });
}
