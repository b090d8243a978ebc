import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, type Command } from 'commander';
import { onFile } from '../core/files.js';
import { contextOf, EXIT_FAILED, printJson, printLine } from './context.js';
import { wholeNumber } from './option-values.js';

interface MemoryOptions {
  readonly kills: number;
  readonly turns: number;
  readonly seed: number;
  readonly dir: string;
  readonly json?: boolean;
}

function printRows(rows: readonly object[]): void {
  const lines = [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row))];
  for (const cells of lines) printLine(cells.map((cell) => String(cell).padStart(17)).join(''));
}

async function benchMemory(part: string | undefined, options: MemoryOptions, command: Command): Promise<void> {
  const { loadConfiguration } = await import('../app/configuration.js');
  const { killWriters } = await import('../../bench/memory/kills.js');
  const { timeLookups } = await import('../../bench/memory/lookups.js');
  const configuration = loadConfiguration(contextOf(command).settings);
  const dir = onFile(options.dir, () => mkdtempSync(join(options.dir, 'cabind-')));
  try {
    const lookups = part === 'kills' ? undefined : await timeLookups(configuration, dir, options.turns);
    const kills = part === 'lookups' ? undefined : await killWriters(configuration.memory, dir, options);
    if (kills && kills.lost + kills.unreadable > 0) process.exitCode = EXIT_FAILED;
    if (options.json) return printJson({ lookups, kills });
    if (lookups) printRows(lookups);
    if (kills) printRows([kills]);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

async function benchProactive(
  options: { days: number; seed: number; json?: boolean },
  command: Command,
): Promise<void> {
  const { loadConfiguration } = await import('../app/configuration.js');
  const { ANSWERS, commute } = await import('../../bench/proactive/commuter.js');
  const { monthOf } = await import('../../bench/proactive/month.js');
  const configuration = loadConfiguration(contextOf(command).settings);
  const month = monthOf(options.days, options.seed);
  const drivers = [];
  for (const [driver, answer] of Object.entries(ANSWERS))
    drivers.push({ driver, ...(await commute(configuration, month, answer)) });
  const rows = drivers.map(({ by_rule, kept_quiet, faults, ...row }) => ({
    ...row,
    faults: Object.values(faults).reduce((sum, count) => sum + count, 0),
  }));
  if (rows.some(({ faults }) => faults > 0)) process.exitCode = EXIT_FAILED;
  if (options.json) printJson({ days: options.days, drivers });
  else printRows(rows);
}

export function registerBenchMemory(bench: Command): void {
  const add = (name: string, description: string): Command =>
    bench
      .command(name)
      .description(description)
      .option('--seed <number>', 'for the random choices', wholeNumber, 1)
      .option('--data <dir>', 'not used: this benchmark needs no data')
      .option('--json', 'print one object');
  add('memory', 'time look-ups at ten times the memories, and kill a writer at random moments')
    .addArgument(new Argument('[part]', 'only one of the two').choices(['lookups', 'kills']))
    .option('--kills <count>', 'how many writers to kill', wholeNumber, 1000)
    .option('--turns <count>', 'how many look-ups to time for each size', wholeNumber, 2000)
    .option('--dir <dir>', 'a folder on the disk to be tried', tmpdir())
    .action(benchMemory);
  add('proactive', 'count the prompts in a simulated month of commutes, by how the driver answers')
    .option('--days <count>', 'how many days', wholeNumber, 30)
    .action(benchProactive);
}
