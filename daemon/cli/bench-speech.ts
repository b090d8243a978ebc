import type { Command } from 'commander';
import type { VoiceOptions } from '../../bench/speech/voice.js';
import { count } from './bench-latency.js';
import { contextOf, printJson, printLine } from './context.js';

export function registerBenchSpeech(bench: Command): void {
  bench
    .command('speech')
    .description('time the voice, and count what Whisper mishears in it')
    .option('--data <dir>', 'public data (the voice needs none)')
    .option('--replies <n>', 'replies to speak in each language', count, 20)
    .option('--audio-out <device>', 'play them through this device (default: none, paced in real time)')
    .option('--peer [python]', 'transcribe with faster-whisper, in this Python if one is named (default: if found)')
    .option('--no-peer', "transcribe with cabind's own Whisper")
    .option('--json', 'print one JSON object')
    .action(async (options: VoiceOptions & { json?: boolean }, command: Command) => {
      const { formatVoice, runVoice } = await import('../../bench/speech/voice.js');
      const voice = await runVoice(contextOf(command).settings, options, (doing) => process.stderr.write(`${doing}\n`));
      if (options.json) printJson({ voice });
      else printLine(formatVoice(voice));
    });
}
