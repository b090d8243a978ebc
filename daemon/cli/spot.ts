import type { Command } from 'commander';
import { VirtualClock } from '../core/clock.js';
import { InputError } from '../core/problem.js';
import type { Detection, ListenEvent } from '../listen/wake/types.js';
import { contextOf, EXIT_BAD_INPUT, EXIT_FAILED, printJson, printProblems } from './context.js';
import { collect } from './option-values.js';

const MOST_SECONDS = 4 * 3600;

interface SpotOptions {
  readonly keyword?: string[];
  readonly nearMisses?: boolean;
}

const hundredths = (value: number): number => Math.round(100 * value) / 100;

async function spot(files: string[], { keyword, nearMisses }: SpotOptions, command: Command): Promise<void> {
  const { readWav, SAMPLE_RATE_HZ } = await import('../../drivers/formats/wav.js');
  const { createLogger } = await import('../core/log.js');
  const { createListener } = await import('../listen/wake/listener.js');
  const { playInto } = await import('../listen/wake/recording.js');
  const { loadWakeTuning } = await import('../listen/wake/tuning.js');
  const { settings } = contextOf(command);
  const listener = createListener({
    tuning: loadWakeTuning(settings),
    clock: new VirtualClock(),
    log: createLogger(settings.log_level),
    keywords: keyword,
  });
  const hitOf = ({ phrase, end, score }: Detection) => ({
    keyword: phrase,
    at: hundredths(end / SAMPLE_RATE_HZ),
    score: hundredths(score),
  });
  const spotFile = async (file: string): Promise<void> => {
    const samples = readWav(file, MOST_SECONDS);
    await listener.warm();
    const events: ListenEvent[] = [];
    await playInto(
      listener.open((event) => events.push(event)),
      samples,
    );
    const near = events.flatMap((event) =>
      event.kind === 'rejected' && event.near ? { ...hitOf(event), threshold: hundredths(event.threshold) } : [],
    );
    printJson({
      file,
      seconds: hundredths(samples.length / SAMPLE_RATE_HZ),
      hits: events.flatMap((event) => {
        if (event.kind === 'wake') return hitOf(event);
        return event.kind === 'wakeFree' ? { ...hitOf(event), wake_free: true } : [];
      }),
      ...(nearMisses && { near_misses: near }),
    });
    if (events.some(({ kind }) => kind === 'fault')) process.exitCode ??= EXIT_FAILED;
  };
  try {
    for (const file of files) {
      await spotFile(file).catch((error) => {
        // One unreadable file does not cost the others their results.
        if (!(error instanceof InputError) || error.problems[0]?.file !== file) throw error;
        printProblems(error.problems);
        process.exitCode = EXIT_BAD_INPUT;
      });
    }
  } finally {
    await listener.close();
  }
}

export function registerSpot(program: Command): void {
  program
    .command('spot')
    .description('run WAV files through the listener, and print the wake words and wake-free commands in each')
    .argument('<files...>', 'WAV files')
    .option('--keyword <text>', 'a wake word in place of the configured ones (repeatable)', collect)
    .option('--near-misses', 'also list what fell a little short of its threshold')
    .action(spot);
}
