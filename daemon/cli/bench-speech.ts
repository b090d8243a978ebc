import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, type Command, Option } from 'commander';
import type { CoffeeOptions } from '../../bench/speech/coffee.js';
import type { VoiceOptions } from '../../bench/speech/voice.js';
import { InputError } from '../core/problem.js';
import { count } from './bench-latency.js';
import { contextOf, printJson, printLine } from './context.js';

const PARTS = ['voice', 'turnaround', 'radio', 'coffee'] as const;
type Part = (typeof PARTS)[number];
const NEED_DATA: readonly Part[] = ['radio', 'coffee'];

interface Options extends VoiceOptions, Omit<CoffeeOptions, 'data'> {
  readonly data?: string;
  readonly json?: boolean;
}

async function benchSpeech(named: Part[], options: Options, command: Command): Promise<void> {
  const { data, json } = options;
  const needy = named.find((part) => NEED_DATA.includes(part));
  if (data === undefined && needy !== undefined) {
    throw new InputError({ message: `the part ${needy} needs the public recordings`, remedy: 'Give --data DIR' });
  }
  const wanted = (part: Part): boolean => named.length === 0 || named.includes(part);
  const { settings } = contextOf(command);
  const progress = (doing: string): void => void process.stderr.write(`${doing}\n`);
  const scratchDir = mkdtempSync(join(tmpdir(), 'cabind-bench-'));
  const reports: Partial<Record<Part, object>> = {};
  const keep = <Report extends object>(part: Part, report: Report, format: (report: Report) => string): void => {
    reports[part] = report;
    if (!json) printLine(`${format(report)}\n`);
  };
  try {
    if (wanted('voice')) {
      const { formatVoice, runVoice } = await import('../../bench/speech/voice.js');
      keep('voice', await runVoice(settings, options, scratchDir, progress), formatVoice);
    }
    if (wanted('turnaround')) {
      const { formatTurnaround, runTurnaround } = await import('../../bench/speech/turnaround.js');
      keep('turnaround', await runTurnaround(settings, data, scratchDir, progress), formatTurnaround);
    }
    if (data === undefined && named.length === 0)
      progress(`${NEED_DATA.join(' and ')} were NOT run: they need --data DIR`);
    if (wanted('radio') && data !== undefined) {
      const { formatRadio, runRadio } = await import('../../bench/speech/radio.js');
      keep('radio', await runRadio(settings, data, scratchDir, progress), formatRadio);
    }
    if (wanted('coffee') && data !== undefined) {
      const { formatCoffee, runCoffee } = await import('../../bench/speech/coffee.js');
      keep(
        'coffee',
        await runCoffee({ ...options, data }, settings.recogniser.threads, scratchDir, progress),
        formatCoffee,
      );
    }
  } finally {
    rmSync(scratchDir, { recursive: true, force: true });
  }
  if (json) printJson(reports);
}

export function registerBenchSpeech(bench: Command): void {
  bench
    .command('speech')
    .description('time the voice and the way from speech to frame, and count what is misheard either way')
    .addArgument(new Argument('[part...]', 'default: all').choices(PARTS))
    .option('--data <dir>', 'public data: real commands and noise, and the coffee orders')
    .option('--replies <n>', 'replies to speak in each language', count, 20)
    .option('--audio-out <device>', 'play them through this device (default: none, paced in real time)')
    .addOption(
      new Option('--null-sink', 'play them through a private PulseAudio server, and time them at its sink').conflicts(
        'audioOut',
      ),
    )
    .option('--peer [python]', 'transcribe with faster-whisper, in this Python if one is named (default: if found)')
    .option('--no-peer', "transcribe with cabind's own Whisper")
    .addOption(new Option('--half <half>', 'of the coffee orders').choices(['report', 'tuning']).default('report'))
    .addOption(new Option('--noise <noise>', 'to mix into the orders (default: each)').choices(['cafe', 'car']))
    .option('--rounds <n>', 'at how many of the seven noise levels each order is tried', count, 1)
    .option('--json', 'print one JSON object')
    .action(benchSpeech);
}
