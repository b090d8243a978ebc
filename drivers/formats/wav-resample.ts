/** Band-limited resampling by a polyphase, Kaiser-windowed sinc filter. */

const ZERO_CROSSINGS = 16;
/** About 70 dB of stop-band attenuation. */
const KAISER_BETA = 7;
/** The cut-off as a share of the lower Nyquist frequency, which leaves room for the transition band. */
const ROLL_OFF = 0.95;
/** Enough for every common rate to be exact. An odd rate's timing is off by under a thousandth of a sample. */
const MOST_PHASES = 1024;

function besselI0(x: number): number {
  let sum = 1;
  for (let k = 1, term = 1; term > 1e-9; k++) {
    term *= (x / (2 * k)) ** 2;
    sum += term;
  }
  return sum;
}

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

interface Filter {
  readonly fromHz: number;
  readonly toHz: number;
  readonly phases: number;
  readonly taps: number;
  readonly weights: Float32Array;
}

function cutOffOf(fromHz: number, toHz: number): number {
  return ROLL_OFF * Math.min(1, toHz / fromHz);
}

/** How many input samples on either side bear on an output sample. */
export function reachOf(fromHz: number, toHz: number): number {
  return Math.ceil(ZERO_CROSSINGS / cutOffOf(fromHz, toHz));
}

function designFilter(fromHz: number, toHz: number): Filter {
  const cutOff = cutOffOf(fromHz, toHz);
  const reach = reachOf(fromHz, toHz);
  const taps = 2 * reach;
  const phases = Math.min(MOST_PHASES, toHz / greatestCommonDivisor(fromHz, toHz));
  const gain = cutOff / besselI0(KAISER_BETA);
  const weights = new Float32Array(phases * taps).map((_, index) => {
    const distance = (index % taps) - (reach - 1) - Math.floor(index / taps) / phases;
    const angle = Math.PI * cutOff * distance;
    const window = besselI0(KAISER_BETA * Math.sqrt(1 - (distance / reach) ** 2));
    return gain * window * (angle === 0 ? 1 : Math.sin(angle) / angle);
  });
  return { fromHz, toHz, phases, taps, weights };
}

/** Recordings mostly come at one rate, and designing a filter costs as much as running it. */
let lastFilter: Filter | undefined;

export function resample(samples: Float32Array, fromHz: number, toHz: number): Float32Array {
  if (fromHz === toHz) return samples;
  if (lastFilter?.fromHz !== fromHz || lastFilter.toHz !== toHz) lastFilter = designFilter(fromHz, toHz);
  const { phases, taps, weights } = lastFilter;
  const padded = new Float32Array(samples.length + taps);
  padded.set(samples, taps / 2 - 1);
  const output = new Float32Array(Math.round((samples.length * toHz) / fromHz));
  for (let index = 0; index < output.length; index++) {
    const first = Math.floor((index * fromHz) / toHz) | 0;
    const row = (Math.floor(((index * fromHz - first * toHz) * phases) / toHz) * taps) | 0;
    // Two sums, so that each addition need not wait for the one before.
    let even = 0;
    let odd = 0;
    for (let tap = 0; tap < taps; tap += 2) {
      even += (padded[first + tap] as number) * (weights[row + tap] as number);
      odd += (padded[first + tap + 1] as number) * (weights[row + tap + 1] as number);
    }
    output[index] = even + odd;
  }
  return output;
}
