import { Argument, type Command } from 'commander';
import type { SetName } from '../../bench/track/gold.js';
import type { TrackOptions, TrackScores } from '../../bench/track/run.js';
import { contextOf, printJson, printLine } from './context.js';
import { wholeNumber } from './option-values.js';

const SETS: SetName[] = ['multiwoz', 'sgd'];
const COLUMNS: Record<keyof TrackScores, string> = {
  joint: 'joint goal (40%)',
  whole: 'over all services',
  values: 'values found',
  corrected: 'errors corrected',
  mended: 'right after refusal',
  asked: 'model asked',
};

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
  printLine(
    report.tuned
      ? "Tuned on these sets' tuning dialogues: not zero-shot."
      : 'No prior and no adapter: zero-shot, but for the word lists of tracker.yaml.',
  );
  for (const [set, { dialogues, of, variants }] of Object.entries(report.sets)) {
    printRow(`${set}, ${dialogues} of ${of}`, ...Object.values(COLUMNS));
    for (const [name, scores] of Object.entries(variants))
      printRow(
        `  ${name}`,
        ...(Object.keys(COLUMNS) as (keyof TrackScores)[]).map((column) => shareText(scores[column])),
      );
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
    .option('--ablations', 'add one pass, the loop without its validator, and the prior without the model')
    .option('--untuned', 'leave the prior and the adapter out')
    .option('--json', 'print one object')
    .action(bench);
}
