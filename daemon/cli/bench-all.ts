import { accessSync, constants, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { AllOptions } from '../../bench/report/all.js';
import { onFile } from '../core/files.js';
import { addLatencyOptions } from './bench-latency.js';
import { benchOf, printReport } from './bench-output.js';
import { addPowerOptions } from './bench-power.js';
import { addSoakOptions } from './bench-soak.js';
import { EXIT_FAILED } from './context.js';

async function all(
  { out, json, ...options }: AllOptions & { out: string; json?: boolean },
  command: Command,
): Promise<void> {
  const { allHtml, allSections, runAll } = await import('../../bench/report/all.js');
  const bench = await benchOf(command);
  // Before minutes are spent on a report that has nowhere to go.
  onFile(out, () => {
    mkdirSync(out, { recursive: true });
    accessSync(out, constants.W_OK);
  });
  const report = await runAll(bench, options);
  const files = { 'report.json': `${JSON.stringify(report)}\n`, 'report.html': allHtml(report) };
  try {
    for (const [name, text] of Object.entries(files)) {
      onFile(out, () => writeFileSync(join(out, name), text));
      bench.progress(`wrote ${join(out, name)}`);
    }
  } finally {
    await printReport(report, allSections(report), json);
  }
  if (!report.passed) process.exitCode = EXIT_FAILED;
}

export function registerBenchAll(bench: Command): void {
  const command = bench
    .command('all')
    .description('power, latency, the soak and the personas, as JSON and one HTML page; exits 1 if a budget is not met')
    .option('-o, --out <dir>', 'where report.json and report.html go', 'cabind-bench');
  addSoakOptions(addLatencyOptions(addPowerOptions(command)))
    .option('--json', 'print one JSON object')
    .action(all);
}
