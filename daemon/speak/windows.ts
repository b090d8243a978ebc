/** Makes a planned phrase's sound a window at a time, so that it can be heard before it is finished. */
import { OUTPUT_RATE_HZ } from '../../drivers/audio/types.js';
import type { Plan } from '../../drivers/onnx/kokoro.js';

export interface Piece {
  readonly samples: Float32Array;
  readonly last: boolean;
  /** How much sound must be in hand for the rest of the phrase to arrive in time, at the speed just measured. */
  readonly leadMs: number;
}

/** The model puts 0.3 to 0.8 s of silence at each end of a phrase. Frames below this energy are not worth making. */
const AUDIBLE_ENERGY = -2;
/** Five frames in from its edge a window is within about -20 dB of the whole phrase's sound, and at eight -40 dB. */
const CONTEXT_FRAMES = 5;
/** Before the first window there is only silence. */
const OPENING_CONTEXT_FRAMES = 2;
/** A short first window is heard sooner; later ones waste less on context; a long one would delay a warning. */
const WINDOW_FRAMES = { first: 24, growth: 1.15, most: 48 };

/** Where each window begins, and where the last ends. */
function boundaries(energy: Float32Array): number[] {
  const isAudible = (value: number): boolean => value > AUDIBLE_ENERGY;
  if (!energy.some(isAudible)) return [];
  const end = Math.min(energy.length, energy.findLastIndex(isAudible) + 2);
  const cuts = [Math.max(0, energy.findIndex(isAudible) - 1)];
  for (
    let size = WINDOW_FRAMES.first;
    cuts.at(-1) !== end;
    size = Math.min(WINDOW_FRAMES.most, size * WINDOW_FRAMES.growth)
  ) {
    const next = (cuts.at(-1) as number) + Math.round(size);
    cuts.push(next + CONTEXT_FRAMES >= end ? end : next);
  }
  return cuts;
}

function leadOf(cuts: readonly number[], costMsPerFrame: number, frameMs: number): number {
  let [behindMs, leadMs] = [0, 0];
  for (let at = 1; at < cuts.length; at++) {
    const frames = (cuts[at] as number) - (cuts[at - 1] as number);
    behindMs += (frames + 2 * CONTEXT_FRAMES) * costMsPerFrame;
    leadMs = Math.max(leadMs, behindMs);
    behindMs -= frames * frameMs;
  }
  return leadMs;
}

/** Each window fades in over its first frame while the one before fades out, which hides what they disagree on. */
export async function* piecesOf(plan: Plan, nowMs: () => number): AsyncGenerator<Piece, undefined> {
  const { energy, frameSamples } = plan;
  const cuts = boundaries(energy);
  let overlap: Float32Array | undefined;
  for (let at = 1; at < cuts.length; at++) {
    const [start, end] = cuts.slice(at - 1) as [number, number];
    const from = Math.max(0, start - (at === 1 ? OPENING_CONTEXT_FRAMES : CONTEXT_FRAMES));
    const to = Math.min(energy.length, end + CONTEXT_FRAMES);
    const startMs = nowMs();
    const sound = await plan.sound(from, to);
    const costMsPerFrame = (nowMs() - startMs) / (to - from);
    const samples = sound.slice((start - from) * frameSamples, (end - from) * frameSamples);
    const last = at === cuts.length - 1;
    for (let index = 0; index < frameSamples; index++) {
      const share = index / frameSamples;
      samples[index] = share * (samples[index] as number) + (1 - share) * (overlap?.[index] ?? 0);
      if (last) (samples[samples.length - 1 - index] as number) *= share;
    }
    overlap = sound.subarray((end - from) * frameSamples);
    yield { samples, last, leadMs: leadOf(cuts.slice(at), costMsPerFrame, (1000 * frameSamples) / OUTPUT_RATE_HZ) };
  }
}
