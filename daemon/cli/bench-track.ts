import { Argument, type Command } from 'commander';
import type { SetName } from '../../bench/track/gold.js';
import type { TrackOptions } from '../../bench/track/run.js';
import { contextOf, printJson, printLine } from './context.js';
import { wholeNumber } from './option-values.js';

const SETS: SetName[] = ['multiwoz', 'sgd'];

async function bench(given: SetName[], options: TrackOptions & { json?: boolean }, command: Command): Promise<void> {
  const { measureTracking } = await import('../../bench/track/run.js');
  const { shareText } = await import('../../bench/plan/share.js');
  const report = await measureTracking(contextOf(command).settings, given.length > 0 ? given : SETS, options);
  if (options.json) return printJson(report);
  const printRow = (...cells: string[]): void =>
    printLine(
      cells
        .map((cell) => cell.padEnd(26))
        .join('')
        .trimEnd(),
    );
  printLine(report.tuned ? "Tuned on these sets' tuning dialogues: not zero-shot." : 'Not tuned: zero-shot.');
  for (const [set, { dialogues, of, variants }] of Object.entries(report.sets)) {
    printRow(`${set}, ${dialogues} of ${of}`, 'joint goal (40%)', 'values found', 'errors corrected');
    for (const [name, { joint, values, corrected }] of Object.entries(variants))
      printRow(`  ${name}`, ...[joint, values, corrected].map(shareText));
  }
}

export function registerBenchTrack(program: Command): void {
  program
    .command('track')
    .description("the state tracker's joint goal accuracy")
    .addArgument(new Argument('[sets...]', 'default: both').choices(SETS))
    .requiredOption('--data <dir>', 'the folder that holds dialogue/')
    .option('--dialogues <count>', 'only so many of each set, evenly spread', wholeNumber)
    .option('--cache <file>', "keep the model's answers, so that a second run goes on from the first")
    .option('--ablations', 'add one pass, and the loop without its validator')
    .option('--untuned', 'leave the adapter out')
    .option('--json', 'print one object')
    .action(bench);
}
