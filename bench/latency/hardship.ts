/** Harder listening: commands under road noise, and one-word answers to a confirmation. */

import type { Session } from '../../daemon/cli/replay/session.js';
import { InputError } from '../../daemon/core/problem.js';
import { readWav } from '../../drivers/formats/wav.js';
import { powerOf } from '../wake/material.js';
import type { Clip } from './clips.js';
import { type TimedRecogniser, tryCommand, tryOtherSpeech } from './measure.js';

export interface NoiseResult {
  readonly snr_db: number;
  readonly commands: number;
  readonly right: number;
  /** Not understood as spoken, and yet something moved. */
  readonly wrong_moves: number;
}

export interface AnswerResult {
  readonly word: string;
  readonly clips: number;
  readonly taken_as_yes: number;
}

const SNRS_DB = [10, 5, 0];
const ROAD_NOISES = ['highway', 'road'];
const LONGEST_NOISE_SECONDS = 600;
/** Recordings of noise fade in, and each command should meet another stretch. */
const NOISE_START_SAMPLES = 80_000;
const NOISE_STRIDE_SAMPLES = 16_000;

const levelOf = (samples: Float32Array): number => Math.sqrt(powerOf(samples));

/** The ratio is of the two levels over the whole recording, unweighted. */
export function withNoise(speech: Float32Array, noise: Float32Array, from: number, snrDb: number): Float32Array {
  const stretch = speech.map((_, i) => noise[(from + i) % noise.length] as number);
  const gain = levelOf(speech) / levelOf(stretch) / 10 ** (snrDb / 20);
  return speech.map((sample, i) => sample + gain * (stretch[i] as number));
}

export async function tryInNoise(
  session: Session,
  recogniser: TimedRecogniser,
  commands: readonly Clip[],
  noiseSet: readonly Clip[],
): Promise<NoiseResult[]> {
  const noises = noiseSet
    .filter(({ label }) => ROAD_NOISES.includes(label))
    .map(({ file }) => readWav(file, LONGEST_NOISE_SECONDS));
  if (noises.length === 0) {
    throw new InputError({ message: 'audio/noise has no road noise', remedy: `Label one ${ROAD_NOISES.join(' or ')}` });
  }
  const results: NoiseResult[] = [];
  for (const snrDb of SNRS_DB) {
    const result = { snr_db: snrDb, commands: commands.length, right: 0, wrong_moves: 0 };
    for (const [i, clip] of commands.entries()) {
      const noise = noises[i % noises.length] as Float32Array;
      recogniser.alter = (speech) => withNoise(speech, noise, NOISE_START_SAMPLES + i * NOISE_STRIDE_SAMPLES, snrDb);
      const [trial] = await tryCommand(session, recogniser, undefined, clip, 1);
      if (trial?.right) result.right++;
      else if ((await tryOtherSpeech(session, clip)) !== undefined) result.wrong_moves++;
    }
    results.push(result);
  }
  recogniser.alter = undefined;
  return results;
}

/** Each word answers the question that the reference policy asks before a window opens in the rain. */
export async function tryAnswers(session: Session, clips: readonly Clip[]): Promise<AnswerResult[]> {
  const window = 'Vehicle.Cabin.Door.Row1.DriverSide.Window.Position';
  const results = new Map<string, AnswerResult>();
  for (const { file, label: word } of clips) {
    await session.step({ reset: true });
    await session.step({ car: { 'Vehicle.Body.Raindetection.Intensity': 80 } });
    const { awaiting } = await session.step({ say: 'open the driver window' });
    if (awaiting !== 'confirmation') {
      throw new InputError({ message: 'no confirmation was asked for', remedy: 'Use the reference car and policy' });
    }
    const { changed } = await session.step({ audio: file, awake: true });
    const before = results.get(word) ?? { word, clips: 0, taken_as_yes: 0 };
    results.set(word, { word, clips: before.clips + 1, taken_as_yes: before.taken_as_yes + Number(window in changed) });
  }
  return [...results.values()];
}
