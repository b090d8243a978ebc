import { Argument, type Command } from 'commander';
import type { Calibration } from '../../bench/understand/calibration.js';
import type { Accuracy, Scores, Share, UnderstandOptions } from '../../bench/understand/run.js';
import type { Spread } from '../../bench/understand/timing.js';
import { contextOf, printJson, printLine } from './context.js';

const PARTS = ['accuracy', 'speed'];
const ROWS: Record<keyof Scores, string> = {
  mandarin: 'Mandarin commands right (95%)',
  english: 'English requests right (92%)',
  remarks: 'English remarks answered',
  false_changes: 'Change where none is due (0.3%)',
  wrong_changes: 'Change not as asked (1%)',
  without_planner: 'Without the planner (95%)',
};

function shareText([count, of]: Share): string {
  return of === 0 ? '-' : `${((100 * count) / of).toFixed(count / of < 0.05 ? 2 : 1)}% ${count}/${of}`;
}

function printRow(head: string, cells: readonly string[]): void {
  printLine(`${head.padEnd(34)}${cells.map((cell) => cell.padEnd(18)).join('')}`.trimEnd());
}

function printAccuracy({ doable, unclear, systems, failures = [] }: Accuracy): void {
  for (const { mark, text } of failures) printLine(`${mark}: ${text}`);
  printRow('', Object.keys(systems));
  for (const [key, head] of Object.entries(ROWS)) {
    printRow(
      head,
      Object.values(systems).map((scores) => shareText(scores[key as keyof Scores])),
    );
  }
  for (const [set, share] of Object.entries(doable)) {
    printLine(
      `${set}: the car can do ${shareText(share)} of the lines; ${shareText(unclear[set] ?? [0, 0])} are unclear and not scored`,
    );
  }
}

function printCalibration({ kinds, expected_error }: Calibration): void {
  printRow('Reading', ['right, tuning', 'fitted', 'stated', 'right, held out']);
  for (const [kind, { tuning, fitted, stated, held_out }] of Object.entries(kinds)) {
    printRow(kind, [shareText(tuning), fitted.toFixed(3), stated?.toFixed(3) ?? '-', shareText(held_out)]);
  }
  printLine(`expected calibration error, held out: ${expected_error.toFixed(3)}`);
}

function printSpread(name: string, { p50_ms, p99_ms, runs }: Spread): void {
  printRow(name, [`p50 ${p50_ms} ms`, `p99 ${p99_ms} ms`, `${runs} lines`]);
}

async function bench(
  given: string[],
  options: UnderstandOptions & { json?: boolean },
  command: Command,
): Promise<void> {
  const { measureAccuracy, measureSpeed } = await import('../../bench/understand/run.js');
  const { measureCalibration } = await import('../../bench/understand/calibration.js');
  const { settings } = contextOf(command);
  const parts = given.length > 0 ? given : PARTS;
  const accuracy = parts.includes('accuracy') ? await measureAccuracy(settings, options) : undefined;
  const speed = parts.includes('speed') ? await measureSpeed(settings, options) : undefined;
  const calibration = parts.includes('calibration') ? await measureCalibration(settings, options.data) : undefined;
  if (options.json) return printJson({ part: options.tuning ? 'tuning' : 'held out', accuracy, speed, calibration });
  if (accuracy) printAccuracy(accuracy);
  if (accuracy?.peer_ms) printSpread('hassil', accuracy.peer_ms);
  for (const [name, spread] of Object.entries(speed ?? {})) printSpread(name, spread);
  if (calibration) printCalibration(calibration);
}

export function registerBenchUnderstand(program: Command): void {
  program
    .command('understand')
    .description("public commands and everyday talk, scored on the car's resulting state, beside hassil")
    .addArgument(
      new Argument('[parts...]', 'what to run (default: accuracy and speed)').choices([...PARTS, 'calibration']),
    )
    .requiredOption('--data <dir>', 'the folder that holds text/')
    .option('--python <file>', 'a Python that has hassil', 'python3')
    .option('--no-peer', 'leave hassil out')
    .option('--tuning', 'score the tuning lines and list those that fail, in place of the held-out lines')
    .option('--json', 'print one object')
    .action(bench);
}
