/** The voice's part of `bench speech`: how soon a reply is heard, how soon it stops, and how well it is understood. */

import { cpus, loadavg } from 'node:os';
import { type Cancel, realClock, sleep, stopwatchMs } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import { InputError } from '../../daemon/core/problem.js';
import type { Settings } from '../../daemon/core/settings.js';
import type { Lang } from '../../daemon/core/types.js';
import { createSynthesiser, Renderer } from '../../daemon/speak/renderer.js';
import { joined } from '../../daemon/speak/sound.js';
import { loadVoiceSetup } from '../../daemon/speak/tuning.js';
import { Voice } from '../../daemon/speak/voice.js';
import { type StartDevice, startDevice } from '../../drivers/audio/device-process.js';
import { Loudspeaker } from '../../drivers/audio/loudspeaker.js';
import { pacedDevice } from '../../drivers/audio/paced-device.js';
import { SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';
import { type Spread, spreadOf } from '../latency/measure.js';
import { findPython } from '../latency/peer.js';
import { align } from '../report/align.js';
import { type ErrorRate, errorRate } from './errors.js';
import { PulseServer } from './pulse-server.js';
import { sampleReplies } from './replies.js';
import { transcribe } from './transcribe.js';

export interface VoiceOptions {
  /** For each language. */
  readonly replies: number;
  /** A Python that has faster-whisper, or true to look for one. */
  readonly peer?: string | boolean;
  /** A real device to play through. */
  readonly audioOut?: string;
  /** Play through a PulseAudio server of our own, and take the times at its sink. */
  readonly nullSink?: boolean;
}

type Timing = 'uncached' | 'cached' | 'gaps' | 'interrupt';

export interface VoiceReport {
  readonly machine: { readonly cpu: string; readonly cores: number; readonly load_average: number };
  readonly output: string;
  readonly load_ms: number;
  readonly ms: Readonly<Record<Timing, Spread>>;
  readonly transcribed_by: string;
  readonly errors: Readonly<Record<Lang, ErrorRate>>;
}

interface Trial extends Record<Timing, number> {
  readonly sound: Float32Array;
}

/** Where the sound is timed. */
type Tap = (listener: (samples: Float32Array) => void) => Cancel;

/** -40 dB of full scale. */
const AUDIBLE = 0.01;
/** Long enough for a device to run dry, so that each reply starts from idle. */
const REST_MS = 500;
/** Long enough for every buffer on the way to have filled. */
const INTERRUPT_AFTER_MS = 300;

/** Says a reply whole with an empty cache, then again from the cache, and interrupts that. */
async function tryReply(voice: Voice, tap: Tap, text: string, lang: Lang): Promise<Trial> {
  const played: Float32Array[] = [];
  let [firstMs, lastMs, lastSoundMs] = [Number.NaN, Number.NaN, Number.NaN];
  let onSound = (_atMs: number): void => {};
  const unsubscribe = voice.onPlayed((samples) => {
    lastMs = stopwatchMs();
    if (played.push(samples) === 1) firstMs = lastMs;
  });
  const untap = tap((samples) => {
    if (samples.some((sample) => sample !== 0)) lastSoundMs = stopwatchMs();
    if (samples.some((sample) => Math.abs(sample) > AUDIBLE)) onSound(lastSoundMs);
  });
  const say = async (): Promise<{ waitMs: number; ended: Promise<unknown> }> => {
    const heard = new Promise<number>((resolve) => {
      onSound = resolve;
    });
    const startMs = stopwatchMs();
    const ended = voice.say(text, { lang });
    const atMs = await Promise.race([heard, ended]);
    if (typeof atMs === 'number') return { waitMs: atMs - startMs, ended };
    throw new InputError({
      message: `the voice was silent: ${JSON.stringify(voice.status)}`,
      remedy: 'See the log above',
    });
  };

  const fresh = await say();
  await fresh.ended;
  const sound = joined(played);
  const gaps = Math.max(0, lastMs - firstMs - (1000 * (sound.length - (played.at(-1)?.length ?? 0))) / SAMPLE_RATE_HZ);
  await sleep(realClock, REST_MS);
  const again = await say();
  await sleep(realClock, INTERRUPT_AFTER_MS);
  const cutMs = stopwatchMs();
  voice.interrupt();
  await sleep(realClock, REST_MS);
  unsubscribe();
  untap();
  return { sound, gaps, uncached: fresh.waitMs, cached: again.waitMs, interrupt: Math.max(0, lastSoundMs - cutMs) };
}

export async function runVoice(
  settings: Settings,
  options: VoiceOptions,
  scratchDir: string,
  progress: (doing: string) => void,
): Promise<VoiceReport> {
  const machine = { cpu: cpus()[0]?.model ?? '', cores: cpus().length, load_average: loadavg()[0] ?? 0 };
  const log = createLogger(settings.log_level);
  const setup = loadVoiceSetup(settings);
  const replies = (await sampleReplies(settings, options.replies)).filter(({ lang }) => setup.languages.has(lang));
  const server = options.nullSink ? new PulseServer(scratchDir) : undefined;
  const audioOut = server ? 'default' : options.audioOut;
  const device = { ...settings.audio.output, device: audioOut ?? 'paced' };
  const start: StartDevice = audioOut ? (report) => startDevice(report, server?.env) : pacedDevice(realClock);
  const output = new Loudspeaker(device, realClock, log, start);
  const synthesiser = createSynthesiser(setup, log);
  const renderer = new Renderer(setup, synthesiser);
  const voice = new Voice(renderer, output, realClock, log);
  const trials: Trial[] = [];
  let loadMs = -stopwatchMs();
  try {
    await synthesiser.warm();
    loadMs += stopwatchMs();
    await server?.start();
    const tap: Tap = server ? await server.monitor() : (listener) => voice.onPlayed(listener);
    await output.open();
    progress(`speaking ${replies.length} replies in real time`);
    for (const { text, lang } of replies) {
      renderer.cache.clear();
      trials.push(await tryReply(voice, tap, text, lang));
    }
  } finally {
    await voice.close();
    await server?.stop();
  }

  const spread = (timing: Timing): Spread => spreadOf(trials.map((trial) => trial[timing]));
  progress(`first sound ${spread('cached').p50} ms cached and ${spread('uncached').p50} ms uncached; transcribing`);
  const python = options.peer === false ? undefined : typeof options.peer === 'string' ? options.peer : findPython();
  const { by, heard } = await transcribe(
    settings,
    trials.map(({ sound }) => sound),
    python,
  );
  const transcripts = replies.map((reply, index) => ({ ...reply, heard: heard[index] ?? '' }));
  return {
    machine,
    output: server ? 'a PulseAudio null sink, timed at the sink' : (audioOut ?? 'no device (paced in real time)'),
    load_ms: Math.round(loadMs),
    ms: {
      uncached: spread('uncached'),
      cached: spread('cached'),
      gaps: spread('gaps'),
      interrupt: spread('interrupt'),
    },
    transcribed_by: by,
    errors: Object.fromEntries(
      Array.from(setup.languages, ([lang, pronunciation]) => [
        lang,
        errorRate(
          transcripts.filter((reply) => reply.lang === lang),
          pronunciation,
        ),
      ]),
    ),
  };
}

export function formatVoice({ machine, output, load_ms, ms, transcribed_by, errors }: VoiceReport): string {
  const row = (label: string, { p50, p90, p99 }: Spread): string[] => [
    label,
    ...[p50, p90, p99].map((value) => value.toFixed(1)),
  ];
  return [
    `The voice: ${ms.cached.count} replies to ${output}; ${machine.cores} cores of ${machine.cpu}, load ${machine.load_average.toFixed(1)} at the start`,
    ...align([
      ['ms', 'p50', 'p90', 'p99'],
      row('first sound, cached', ms.cached),
      row('first sound, uncached', ms.uncached),
      row('gaps in an uncached reply', ms.gaps),
      row('interrupt to last sound', ms.interrupt),
    ]),
    `  Loading the model took ${load_ms} ms.`,
    '',
    `Words, or toneless pinyin, wrong by ${transcribed_by} (synthetic speech)`,
    ...Object.entries(errors).flatMap(([lang, { wrong, units, percent, interval, misheard }]) => [
      `  ${lang}: ${percent}% (${wrong} of ${units}; 95% interval ${interval.join(' to ')}%)`,
      ...misheard.map(({ text, heard }) => `    "${text}" heard as "${heard}"`),
    ]),
  ].join('\n');
}
