/** From the start of a plain `cabind run` to its first command, which is spoken the moment that its microphone opens. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { StepResult } from '../../daemon/app/step-result.js';
import { wallMs } from '../../daemon/core/clock.js';
import { SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';
import { encodeWav } from '../../drivers/formats/wav-write.js';
import type { Bench } from '../board/bench.js';
import { DaemonProcess } from '../board/daemon.js';
import { signalsOf, type Utterance } from '../board/script.js';
import { spreadOf } from './measure.js';

/** Milliseconds from the start of the process. Null if the command was not obeyed. */
export interface Start {
  /** `status` answers: it listens, and the verifier is loaded. */
  readonly ready_ms: number;
  readonly first_frame_ms: number | null;
  /** The same, less the time that it takes to say the wake word and the command. */
  readonly first_command_ms: number | null;
}

/** The medians, and each start. */
export interface StartReport extends Start {
  readonly starts: readonly Start[];
}

const TURN_LIMIT_MS = 30_000;

async function timeStart(flags: readonly string[], wav: string, command: Utterance): Promise<Start> {
  const daemon = new DaemonProcess([...flags, 'run', '--sim', '--audio-in', wav, '--audio-out', 'none'], false);
  try {
    await daemon.ready();
    const ready_ms = wallMs() - daemon.startedAtMs;
    if (command.button) await daemon.call('wake', { ago_ms: 2000 });
    const turn = await daemon.until(() => daemon.find('turn'), TURN_LIMIT_MS);
    const result = turn?.params as StepResult | undefined;
    if (!(turn && result && signalsOf(result) === command.signals))
      return { ready_ms, first_frame_ms: null, first_command_ms: null };
    const { total = 0, frame = 0 } = result.ms;
    const first_frame_ms = Math.round(turn.atMs - (total - frame) - daemon.startedAtMs);
    return { ready_ms, first_frame_ms, first_command_ms: Math.round(first_frame_ms - command.endsMs) };
  } finally {
    await daemon.stop();
  }
}

export async function timeStarts(bench: Bench, count: number): Promise<StartReport> {
  const [command] = (await bench.script()).commands as [Utterance];
  const scratchDir = mkdtempSync(join(tmpdir(), 'cabind-bench-'));
  const wav = join(scratchDir, 'command.wav');
  const starts: Start[] = [];
  bench.progress(`timing ${count} starts`);
  try {
    writeFileSync(wav, encodeWav(command.samples, SAMPLE_RATE_HZ));
    while (starts.length < count) starts.push(await timeStart(bench.flags, wav, command));
  } finally {
    rmSync(scratchDir, { recursive: true, force: true });
  }
  const median = (key: keyof Start): number | null =>
    starts.some((start) => start[key] === null) ? null : spreadOf(starts.map((start) => start[key] ?? 0)).p50;
  return {
    ready_ms: median('ready_ms') ?? 0,
    first_frame_ms: median('first_frame_ms'),
    first_command_ms: median('first_command_ms'),
    starts,
  };
}
