/** What the daemon is made to hear: shipped clips, and noise that is made here. */
import type { Configuration } from '../../daemon/app/configuration.js';
import type { StepResult } from '../../daemon/app/step-result.js';
import { Session } from '../../daemon/cli/replay/session.js';
import { createLogger } from '../../daemon/core/log.js';
import { InputError } from '../../daemon/core/problem.js';
import type { Settings } from '../../daemon/core/settings.js';
import { seededRandom } from '../../daemon/grammar/sample.js';
import { loadWakeTuning, samplesIn } from '../../daemon/listen/wake/tuning.js';
import { createSynthesiser, Renderer } from '../../daemon/speak/renderer.js';
import { joined } from '../../daemon/speak/sound.js';
import { loadVoiceSetup } from '../../daemon/speak/tuning.js';
import { RateConverter } from '../../drivers/audio/rate-converter.js';
import { OUTPUT_RATE_HZ } from '../../drivers/audio/types.js';
import { SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';
import { type Clip, shippedClips } from '../latency/clips.js';
import { mix, samplesOf, syntheticClips } from '../wake/material.js';

export interface Utterance {
  readonly label: string;
  /** It begins with its first word. */
  readonly samples: Float32Array;
  /** From its start. */
  readonly wordEndsMs?: number;
  readonly endsMs: number;
  /** With no wake word configured, it is woken as a DSP does it. */
  readonly button?: boolean;
  /** What the label asks of the car when it is typed. */
  readonly signals: string;
}

export interface Script {
  /** A wake word and a command each. */
  readonly commands: readonly Utterance[];
  readonly wakeFree: readonly Utterance[];
  /** Two loops: steady noise, and the same with talk that is not meant for the assistant. */
  readonly road: Float32Array;
  readonly talk: Float32Array;
}

const FRAME = samplesIn(10);
/** 20 dB. A lower bar takes some recordings' background for speech, which puts the end later and flatters the figure. */
const SPEECH_SHARE = 0.01;
const SNR_DB = 20;
const LOOP = samplesIn(20_000);
const SENTENCE_EVERY = samplesIn(5000);
/** Kept around a clip's speech, for its soft first and last sounds. */
const MARGIN = samplesIn(100);
/** Of a one-pole filter that falls off from 130 Hz, as a car's rumble does. */
const RUMBLE = 0.95;

/** The first and last sample of the speech in a clean recording. */
export function speechSpan(samples: Float32Array): [number, number] {
  const energies = Array.from({ length: Math.ceil(samples.length / FRAME) }, (_, i) =>
    samples.subarray(i * FRAME, (i + 1) * FRAME).reduce((sum, sample) => sum + sample * sample, 0),
  );
  const least = SPEECH_SHARE * Math.max(...energies);
  const loud = (energy: number): boolean => energy > least;
  return [energies.findIndex(loud) * FRAME, (energies.findLastIndex(loud) + 1) * FRAME];
}

/** Two results with the same answer here asked the same of the car. */
export function signalsOf({ actions }: Pick<StepResult, 'actions'>): string {
  return JSON.stringify(actions.map(({ signals }) => signals));
}

/** Those whose label, typed on a new trip, sends a frame. */
export async function clipsThatMove(
  configuration: Configuration,
  clips: readonly Clip[],
): Promise<(Clip & { readonly signals: string; readonly actions: number })[]> {
  const typed = new Session({ configuration, log: createLogger('silent') });
  const results = new Map<string, StepResult>();
  const moving = [];
  try {
    for (const clip of clips) {
      if (!results.has(clip.label)) await typed.step({ reset: true });
      const result: StepResult = results.get(clip.label) ?? (await typed.step({ say: clip.label }));
      results.set(clip.label, result);
      if (result.frames.length > 0)
        moving.push({ ...clip, signals: signalsOf(result), actions: result.actions.length });
    }
  } finally {
    await typed.close();
  }
  return moving;
}

async function synthesised(settings: Settings, text: string): Promise<Float32Array> {
  const setup = loadVoiceSetup(settings);
  const renderer = new Renderer(setup, createSynthesiser(setup, createLogger('warn')));
  const rate = new RateConverter(OUTPUT_RATE_HZ, SAMPLE_RATE_HZ);
  const pieces: Float32Array[] = [];
  try {
    for await (const piece of renderer.render(text, {})) pieces.push(rate.convert(piece));
  } finally {
    await renderer.synthesiser.close();
  }
  return joined(pieces);
}

export async function writeScript(configuration: Configuration): Promise<Script> {
  const { settings, conversation } = configuration;
  const tuning = loadWakeTuning(settings);
  const random = seededRandom(1);
  let level = 0;
  const noise = new Float32Array(LOOP).map(() => {
    level = RUMBLE * level + random() - 0.5;
    return level;
  });
  const trimmed = (whole: Float32Array): { samples: Float32Array; endsMs: number } => {
    const [start, end] = speechSpan(whole);
    const from = Math.max(0, start - MARGIN);
    const samples = mix(whole.subarray(from, end + MARGIN), noise, 0, 0, Number.POSITIVE_INFINITY);
    return { samples, endsMs: (1000 * (end - from)) / SAMPLE_RATE_HZ };
  };

  const wanted = conversation.spotter ? tuning.words : [];
  const words = syntheticClips()
    .filter(({ label }) => wanted.includes(label))
    .map(samplesOf);
  if (words.length === 0 && wanted[0]) words.push(await synthesised(settings, wanted[0]));
  const { clips } = shippedClips();
  const phrases = Object.values(tuning.commands).flat();
  const alone = syntheticClips().filter(({ label }) => phrases.includes(label));
  // A sentence with two commands has no one end of speech.
  const moving = (await clipsThatMove(configuration, [...clips.filter(({ command }) => command), ...alone]))
    .filter(({ actions }) => actions === 1)
    .map((clip) => ({ label: clip.label, signals: clip.signals, ...trimmed(samplesOf(clip)) }));
  if (moving.length === 0) {
    throw new InputError({ message: 'this car obeys none of the shipped commands', remedy: 'Use the reference car' });
  }
  // Every label once before any comes again.
  const turnOf = (i: number): number => moving.slice(0, i).filter(({ label }) => label === moving[i]?.label).length;
  const ordered = moving
    .map((one, i) => ({ one, turn: turnOf(i) }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ one }) => one);
  const commands = ordered.map((command, i): Utterance => {
    if (words.length === 0) return { ...command, button: true };
    const word = trimmed(words[i % words.length] as Float32Array);
    const endsMs = (1000 * word.samples.length) / SAMPLE_RATE_HZ + command.endsMs;
    return { ...command, samples: joined([word.samples, command.samples]), wordEndsMs: word.endsMs, endsMs };
  });

  const sentences = new Float32Array(LOOP);
  const others = clips.filter(({ command, label }) => !command && label.length > 2);
  for (let i = 0; (i + 1) * SENTENCE_EVERY <= LOOP; i++) {
    const { samples } = trimmed(samplesOf(others[i % others.length] as Clip));
    sentences.set(samples.subarray(0, SENTENCE_EVERY - SAMPLE_RATE_HZ), i * SENTENCE_EVERY + SAMPLE_RATE_HZ / 2);
  }
  return {
    commands,
    wakeFree: conversation.spotter ? ordered.filter(({ label }) => phrases.includes(label)) : [],
    road: mix(new Float32Array(LOOP), noise, 0, 0, SNR_DB),
    talk: mix(sentences, noise, 0, 0, SNR_DB),
  };
}
