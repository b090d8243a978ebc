/** From the true end of speech to the frame, in real time, through the listener and the end-of-speech detector. */
import { writeFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { loadConfiguration } from '../../daemon/app/configuration.js';
import { realRig } from '../../daemon/cli/replay/rig.js';
import { Session } from '../../daemon/cli/replay/session.js';
import { realClock, stopwatchMs } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import { InputError } from '../../daemon/core/problem.js';
import type { Settings } from '../../daemon/core/settings.js';
import { VirtualBus } from '../../drivers/can/virtual.js';
import { readWav, SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';
import { encodeWav } from '../../drivers/formats/wav-write.js';
import { SimulatedCar } from '../../drivers/simulator/car.js';
import { clipsThatMove, signalsOf, speechSpan } from '../board/script.js';
import { publicClips, shippedClips } from '../latency/clips.js';
import { spreadOf } from '../latency/measure.js';
import { mix } from '../wake/material.js';
import { noisesOf } from './coffee.js';

export interface TurnaroundReport {
  readonly speech: string;
  readonly machine: { readonly cpu: string; readonly cores: number; readonly load_average: number };
  readonly commands: number;
  /** Those that sent no frame, or other frames than their typed label does. They count as never. */
  readonly missed: readonly { readonly label: string; readonly heard: string }[];
  readonly median_ms: number;
  readonly interval_ms: readonly [number, number];
  readonly recognise_median_ms: number;
  readonly ms: readonly number[];
}

const SNR_DB = 15;
/** Noise before the speech and after it, which is as long as anything is waited for. */
const BEFORE = SAMPLE_RATE_HZ / 2;
const AFTER = 2 * SAMPLE_RATE_HZ;
const BUTTON_MS = 150;
const NOISE_STRIDE = 37_813;

/** The median, and the order statistics that hold it with 95% confidence. */
export function medianOf(values: readonly number[]): { median_ms: number; interval_ms: [number, number] } {
  const sorted = values.toSorted((a, b) => a - b).map(Math.round);
  const { length } = sorted;
  const lowest = Math.max(0, Math.floor(length / 2 - 0.98 * Math.sqrt(length)) - 1);
  const at = (rank: number): number => sorted[rank] as number;
  const median_ms = (at((length - 1) >> 1) + at(length >> 1)) / 2;
  return { median_ms, interval_ms: [at(lowest), at(length - 1 - lowest)] };
}

export async function runTurnaround(
  settings: Settings,
  data: string | undefined,
  scratchDir: string,
  progress: (doing: string) => void,
): Promise<TurnaroundReport> {
  const configuration = loadConfiguration(settings);
  const { talk = '' } = configuration.conversation.signals;
  if (!configuration.map.signals.has(talk)) {
    throw new InputError({ message: 'this car has no talk button', remedy: 'Use the reference car' });
  }
  const log = createLogger('silent');
  const clips = (data ? publicClips(data, scratchDir) : [shippedClips()]).flatMap((set) => set.clips);
  const commands = await clipsThatMove(
    configuration,
    clips.filter(({ command }) => command),
  );
  const [noise] = data ? noisesOf(data, ['road'], scratchDir) : [];

  const bus = new VirtualBus(realClock);
  const car = new SimulatedCar(configuration.map, bus.port(), realClock);
  const session = new Session({ configuration, log, rig: { ...realRig(bus.port()), car } });
  const audio = join(scratchDir, 'command.wav');
  const machine = { cpu: cpus()[0]?.model ?? 'unknown', cores: cpus().length, load_average: loadavg()[0] ?? 0 };
  const [ms, recogniseMs, missed]: [number[], number[], { label: string; heard: string }[]] = [[], [], []];
  progress(`${commands.length} spoken commands in real time`);
  try {
    await Promise.all([session.recogniser.warm(), session.warmListener()]);
    for (const [i, { file, label, signals }] of commands.entries()) {
      const clean = readWav(file, settings.limits.audio_seconds);
      const [start, end] = speechSpan(clean);
      const lead = Math.min(start, BEFORE);
      const padded = new Float32Array(BEFORE + end - start + AFTER);
      padded.set(clean.subarray(start - lead, end + AFTER), BEFORE - lead);
      const sound = noise ? mix(padded, noise, (i + 2) * NOISE_STRIDE, 0, SNR_DB) : padded;
      writeFileSync(audio, encodeWav(sound, SAMPLE_RATE_HZ));
      await session.step({ reset: true });
      await session.step({ car: { [talk]: true }, wait_ms: BUTTON_MS });
      const framesAtMs: number[] = [];
      session.assistant?.onFrame(() => framesAtMs.push(stopwatchMs()));
      const endsAtMs = stopwatchMs() + (1000 * (BEFORE + end - start)) / SAMPLE_RATE_HZ;
      const result = await session.step({ audio, after_ms: 0 }, (1000 * padded.length) / SAMPLE_RATE_HZ);
      const right = signalsOf(result) === signals;
      ms.push(right ? (framesAtMs[0] ?? Infinity) - endsAtMs : Infinity);
      if (right) recogniseMs.push(result.ms.recognise ?? 0);
      else missed.push({ label, heard: result.heard });
    }
  } finally {
    await session.close();
    car.close();
  }
  return {
    speech: data ? `real Mandarin speech in road noise at ${SNR_DB} dB` : 'synthetic speech',
    machine,
    commands: commands.length,
    missed,
    ...medianOf(ms),
    recognise_median_ms: Math.round(spreadOf(recogniseMs).p50),
    ms: ms.map(Math.round),
  };
}

export function formatTurnaround(report: TurnaroundReport): string {
  const { speech, machine, commands, missed, median_ms, interval_ms, recognise_median_ms } = report;
  return [
    `True end of speech to frame, median (target 400 ms): ${median_ms} ms, 95% interval ${interval_ms.join(' to ')}`,
    `  ${commands} commands, ${speech}; ${machine.cores} cores of ${machine.cpu}, load ${machine.load_average.toFixed(1)}`,
    `  Recognition took ${recognise_median_ms} ms of it. A command that was missed counts as never.`,
    ...missed.map(({ label, heard }) => `  missed "${label}", heard as "${heard}"`),
  ].join('\n');
}
