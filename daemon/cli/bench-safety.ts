import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { EXIT_FAILED, printJson, printLine } from './context.js';
import { wholeNumber } from './option-values.js';

const VERDICTS_TIMED = 200_000;
const MOST_STEPS_TO_CATCH = 100_000;
/** Fewer are not worth the start of another process. */
const STEPS_PER_PROCESS = 20_000;
const STEPS_PER_REPORT = 50_000;

interface Options {
  readonly steps: number;
  readonly seed: number;
  readonly sabotage: boolean;
  readonly json?: boolean;
}

async function benchSafety({ steps, seed, sabotage, json }: Options): Promise<void> {
  const { Trips } = await import('../../bench/safety/trips.js');
  const { runInParallel } = await import('../../bench/safety/parallel.js');
  const { sabotages } = await import('../../bench/safety/sabotage.js');
  const { timeVerdicts } = await import('../../bench/safety/verdict-time.js');
  const verdictTime = timeVerdicts(Math.min(steps, VERDICTS_TIMED), seed);
  const processes = Math.min(availableParallelism(), Math.ceil(steps / STEPS_PER_PROCESS));
  const tally = await runInParallel(steps, seed, processes, (done) => {
    if (done % STEPS_PER_REPORT === 0) process.stderr.write(`${done} of ${steps} steps\n`);
  });
  const trips = new Trips();
  const broken = [];
  for (const [name, each] of sabotage ? sabotages(trips.policy) : []) {
    const [example] = (await trips.run(MOST_STEPS_TO_CATCH, seed, each)).examples;
    broken.push({ name, caught: example ?? null });
  }
  if (tally.examples.length > 0 || broken.some(({ caught }) => caught === null)) process.exitCode = EXIT_FAILED;
  if (json) return printJson({ seed, ...tally, verdict_time: verdictTime, sabotage: broken });

  const section = (title: string, rows: readonly (readonly [string, unknown])[]): void => {
    printLine(title);
    for (const [name, value] of rows) printLine(`  ${name.padEnd(36)}${value}`);
  };
  const { virtual_s, request_frames, plainly_safe } = tally;
  section('Run', Object.entries({ seed, steps: tally.steps, virtual_s, request_frames, plainly_safe }));
  section('Verdicts', Object.entries(tally.verdicts).sort());
  section('Outcomes', Object.entries(tally.outcomes).sort());
  section('Faults that the oracle found', Object.entries(tally.faults));
  for (const example of tally.examples) printLine(`  ${example}`);
  if (sabotage)
    section(
      'Broken on purpose',
      broken.map(({ name, caught }) => [name, caught ?? 'MISSED']),
    );
  section(
    'Time for a verdict',
    verdictTime.map((run) => [
      `${run.rules} rules`,
      `median ${run.p50_us} µs, p99 ${run.p99_us} µs, mean ${run.mean_us} µs`,
    ]),
  );
}

export function registerBenchSafety(bench: Command): void {
  bench
    .command('safety')
    .description('drive the shipped policy and the reference car at random against an oracle, and time a verdict')
    .option('--steps <count>', 'how many random steps', wholeNumber, 1_000_000)
    .option('--seed <number>', 'the same seed gives the same run', wholeNumber, 1)
    .option('--no-sabotage', 'leave out the runs that check the oracle against a broken daemon')
    .option('--data <dir>', 'not used: this benchmark needs no data')
    .option('--json', 'print one object')
    .action(benchSafety);
}
