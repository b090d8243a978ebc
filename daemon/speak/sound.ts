/** Sound that needs no model, at the loudspeaker's rate. */
import { OUTPUT_RATE_HZ } from '../../drivers/audio/types.js';
import type { Tuning } from './tuning.js';

const ATTACK_MS = 4;

const ONSET_LEVEL = 0.003;

export function silence(durationMs: number): Float32Array {
  return new Float32Array(Math.round((OUTPUT_RATE_HZ * durationMs) / 1000));
}

function lengthOf(pieces: readonly Float32Array[]): number {
  return pieces.reduce((sum, { length }) => sum + length, 0);
}

export function durationMsOf(pieces: readonly Float32Array[]): number {
  return (1000 * lengthOf(pieces)) / OUTPUT_RATE_HZ;
}

export function joined(pieces: readonly Float32Array[]): Float32Array {
  const whole = new Float32Array(lengthOf(pieces));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

export function amplified(samples: Float32Array, gainDb: number): Float32Array {
  const gain = 10 ** (gainDb / 20);
  return samples.map((sample) => Math.max(-1, Math.min(1, gain * sample)));
}

/** Struck notes, one after another. */
export function chimeOf({ notes_hz, note_ms, gain_db }: Tuning['chime']): Float32Array {
  const note = (hz: number): Float32Array =>
    silence(note_ms).map((_, index, { length }) => {
      const seconds = index / OUTPUT_RATE_HZ;
      const envelope = Math.min(1, (1000 * seconds) / ATTACK_MS) * (1 - index / length);
      return envelope * Math.sin(2 * Math.PI * hz * seconds);
    });
  return amplified(joined(notes_hz.map(note)), gain_db);
}

/** Without the moment before it reaches -50 dB of full scale, which nobody hears in a car. */
export function fromOnset(samples: Float32Array): Float32Array {
  return samples.subarray(
    Math.max(
      0,
      samples.findIndex((sample) => Math.abs(sample) > ONSET_LEVEL),
    ),
  );
}
