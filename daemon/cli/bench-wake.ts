import { Argument, type Command } from 'commander';
import type { WakeOptions } from '../../bench/wake/run.js';
import { InputError } from '../core/problem.js';
import { count } from './bench-latency.js';
import { contextOf, printJson, printLine } from './context.js';

const WITHOUT_DATA = ['endurance', 'providers'];
const PARTS = ['trained', 'typed', 'idle', ...WITHOUT_DATA];

export function registerBenchWake(bench: Command): void {
  bench
    .command('wake')
    .description('measure missed and false wakes, and the cost of listening beside openWakeWord')
    .addArgument(new Argument('[parts...]', 'default: all, or without --data the last two').choices(PARTS))
    .option(
      '--data <dir>',
      'public data that holds audio/wake-en, wake-zh, speech-en, speech-zh, commands-zh and noise',
    )
    .option('--peer <python>', 'a Python that has openwakeword 0.4.0')
    .option('--seconds <n>', 'how long `idle` listens to each sound', count, 60)
    .option('--graph <file>', 'an export of the verifier, for `providers` to compare')
    .option('--plot <file>', 'draw the curves as SVG')
    .option('--trials <file>', 'write every clip and its scores as JSON lines')
    .option('--resume', 'keep the sets that the --trials file holds for the same models and tuning')
    .option('--json', 'print one JSON object')
    .action(async (named: string[], _options: unknown, command: Command) => {
      const { runWake } = await import('../../bench/wake/run.js');
      const { formatWake } = await import('../../bench/wake/table.js');
      const options = command.optsWithGlobals<WakeOptions & { json?: boolean }>();
      if (options.resume && options.trials === undefined) {
        throw new InputError({ message: '--resume has no file to go on from', remedy: 'Give --trials FILE' });
      }
      const parts = named.length > 0 ? named : options.data === undefined ? WITHOUT_DATA : PARTS;
      const report = await runWake(contextOf(command).settings, parts, options, (doing) =>
        process.stderr.write(`${doing}\n`),
      );
      if (options.json) printJson(report);
      else printLine(formatWake(report));
    });
}
