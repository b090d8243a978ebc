import { Argument, type Command, InvalidArgumentError } from 'commander';
import type { LatencyOptions, Part } from '../../bench/latency/run.js';
import { contextOf, printJson, printLine } from './context.js';

const USUAL_PARTS: readonly Part[] = ['text', 'commands', 'others'];
const PARTS: readonly Part[] = [...USUAL_PARTS, 'noise', 'answers'];

export function count(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 999999.');
  return Number(text);
}

export function registerBenchLatency(bench: Command): void {
  bench
    .command('latency')
    .description('time a recording, and a text, from input to frame, beside faster-whisper')
    .addArgument(new Argument('[parts...]', 'what to measure').choices(PARTS).default(USUAL_PARTS))
    .option('--data <dir>', 'public data that holds audio/speech-zh and audio/aishell3-zh (default: the shipped clips)')
    .option('--peer [python]', 'run faster-whisper, with this Python if one is named (default with --data)')
    .option('--no-peer', 'leave faster-whisper out')
    .option('--rounds <n>', 'times that each side is given each command', count, 3)
    .option('--texts <n>', 'typed commands to time', count, 1000)
    .option('--json', 'print one JSON object')
    .action(async (parts: Part[], options: Omit<LatencyOptions, 'parts'> & { json?: boolean }, command: Command) => {
      const { runLatency } = await import('../../bench/latency/run.js');
      const { formatReport } = await import('../../bench/latency/table.js');
      const report = await runLatency(contextOf(command).settings, { ...options, parts }, (doing) =>
        process.stderr.write(`${doing}\n`),
      );
      if (options.json) printJson(report);
      else printLine(formatReport(report));
    });
}
