/** Every microphone hears every seat. A voice belongs to the one at which it is clearly the loudest. */
import type { Speaker } from '../core/types.js';

/** 100 ms, which is longer than sound takes across a cabin. */
const FRAME = 1600;
/** 3 dB. */
const CLEARLY = 2;

/** Of the first difference, which leaves out most of the road's rumble. */
function energies(samples: Float32Array): number[] {
  const frames = Array.from({ length: Math.ceil(samples.length / FRAME) }, () => 0);
  for (let i = 1; i < samples.length; i++) {
    const frame = Math.floor(i / FRAME);
    frames[frame] = (frames[frame] as number) + ((samples[i] as number) - (samples[i - 1] as number)) ** 2;
  }
  return frames;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * Whose voice one seat's channel holds, given the same stretch of every channel: its own if most of its energy comes
 * while it leads, and otherwise that of the loudest channel. `clear` is false if that one does not lead either.
 */
export function sourceOf(seat: Speaker, sounds: ReadonlyMap<Speaker, Float32Array>): { seat: Speaker; clear: boolean } {
  const levels = new Map([...sounds].map(([one, samples]) => [one, energies(samples)]));
  const leads = (one: Speaker): boolean => {
    const own = levels.get(one) ?? [];
    const others = [...levels].filter(([other]) => other !== one);
    const led = own.filter((energy, i) => others.every(([, frames]) => energy > CLEARLY * (frames[i] ?? 0)));
    return sum(led) >= sum(own) / 2;
  };
  if (leads(seat)) return { seat, clear: true };
  const [loudest = seat] = [...levels].sort(([, a], [, b]) => sum(b) - sum(a)).map(([one]) => one);
  return { seat: loudest, clear: leads(loudest) };
}
