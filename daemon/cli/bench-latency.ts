import { Argument, type Command, InvalidArgumentError } from 'commander';
import type { LatencyOptions, Part } from '../../bench/latency/run.js';
import { benchOf, printReport } from './bench-output.js';

const USUAL_PARTS: readonly Part[] = ['spoken', 'start', 'text', 'commands', 'others'];
const PARTS: readonly Part[] = [...USUAL_PARTS, 'noise', 'answers'];

export function count(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 999999.');
  return Number(text);
}

export function addLatencyOptions(command: Command): Command {
  return command
    .option('--warm <n>', 'spoken commands to time with the models loaded', count, 10)
    .option('--cold <n>', 'spoken commands to time from standby', count, 3)
    .option('--starts <n>', 'starts of the daemon to time', count, 3)
    .option('--texts <n>', 'typed commands to time', count, 1000);
}

export function registerBenchLatency(bench: Command): void {
  const latency = bench
    .command('latency')
    .description('time speech to the frame and to the reply, the start, and a recording beside faster-whisper')
    .addArgument(new Argument('[parts...]', 'what to measure').choices(PARTS).default(USUAL_PARTS));
  addLatencyOptions(latency)
    .option('--data <dir>', 'public data that holds audio/speech-zh and audio/aishell3-zh (default: the shipped clips)')
    .option('--peer [python]', 'run faster-whisper, with this Python if one is named (default with --data)')
    .option('--no-peer', 'leave faster-whisper out')
    .option('--rounds <n>', 'times that each side is given each command', count, 3)
    .option('--json', 'print one JSON object')
    .action(async (parts: Part[], options: Omit<LatencyOptions, 'parts'> & { json?: boolean }, command: Command) => {
      const { runLatency } = await import('../../bench/latency/run.js');
      const { latencySections } = await import('../../bench/latency/sections.js');
      const report = await runLatency(await benchOf(command), { ...options, parts });
      await printReport(report, latencySections(report), options.json);
    });
}
