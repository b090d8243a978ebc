/** A simulated path from a loudspeaker to a microphone. No cabin was measured. */
import { seededRandom } from '../../daemon/grammar/sample.js';
import { SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';

/** A car is a dead room: its reverberation falls by 60 dB in about this time. */
const REVERBERATION = 0.08 * SAMPLE_RATE_HZ;
const REFLECTIONS = 60;
/** A loudspeaker's distortion, which no linear filter can cancel: about 1% of a peak at half of full scale. */
const CUBIC = 0.04;

/** What a microphone hears of `played`, at about the same level and `delayMs` later. `seed` chooses the room. */
export function cabinEcho(played: Float32Array, delayMs: number, seed = 1): Float32Array {
  const random = seededRandom(seed);
  const radiated = played.map((sample) => sample - CUBIC * sample ** 3);
  const echo = new Float32Array(played.length);
  for (let reflection = 0; reflection <= REFLECTIONS; reflection++) {
    const lag = reflection === 0 ? 0 : Math.ceil(random() * REVERBERATION);
    const gain = reflection === 0 ? 0.7 : (random() - 0.5) * 10 ** ((-3 * lag) / REVERBERATION);
    const delay = lag + Math.round((delayMs * SAMPLE_RATE_HZ) / 1000);
    for (let i = delay; i < echo.length; i++) echo[i] = (echo[i] as number) + gain * (radiated[i - delay] as number);
  }
  return echo;
}
