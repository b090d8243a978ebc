/**
 * Takes what a loudspeaker played out of what a microphone heard. It is a partitioned Kalman filter in the frequency
 * domain: it weighs its own doubt against the unexplained sound, so it needs no detector for people who talk over it.
 */
import FFT from 'fft.js';
import { SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';

const HOP = 256;
const SIZE = 2 * HOP;
const BINS = HOP + 1;
/** What is known of the echo's power gain at first, for all partitions together. */
const FIRST_DOUBT = 4;
/** How much of the path is taken to change in each hop, and the doubt that stays where there has been no echo. */
const DRIFT = 0.002;
const LEAST_DOUBT = 1e-7;
const NOISE_MEMORY = 0.5;
/** A reference below -70 dBFS leaves no echo worth the work. */
const SILENT_POWER = 1e-7;
/** Keeps digital silence from dividing by zero. */
const LEAST_POWER = 1e-9;
/** What is left is judged where speech is, from 300 Hz to 4 kHz, since road noise rules the bins below. */
const SPEECH_BINS = [300, 4000].map((hz) => Math.round((hz * SIZE) / SAMPLE_RATE_HZ)) as [number, number];
/** The share of the echo that no linear filter removes, and the caution with which the rest is estimated. */
const LEAK = 0.004;
const CAUTION = 2;
/** A voice keeps the way open for this many hops, so that its soft sounds are not cut out. */
const HANGOVER = 12;
const LEAST_GAIN = 0.01;

interface Partition {
  readonly weights: Float64Array;
  readonly doubt: Float64Array;
}

const at = (values: Float64Array, index: number): number => values[index] as number;
const powerAt = (spectrum: Float64Array, bin: number): number =>
  at(spectrum, 2 * bin) ** 2 + at(spectrum, 2 * bin + 1) ** 2;
const sane = (sample: number | undefined): number => Math.max(-1, Math.min(1, sample || 0));

export class EchoCanceller {
  readonly #fft = new FFT(SIZE);
  readonly #partitions: readonly Partition[];
  /** The reference's spectra, the newest first. */
  readonly #played: Float64Array[];
  readonly #window = new Float64Array(SIZE);
  readonly #time = new Float64Array(SIZE);
  readonly #complex = new Float64Array(2 * SIZE);
  readonly #echo = new Float64Array(2 * SIZE);
  readonly #error = new Float64Array(2 * SIZE);
  readonly #noise = new Float64Array(BINS);
  readonly #missed = new Float64Array(BINS);
  #silentHops = Number.POSITIVE_INFINITY;
  #hops = 0;
  #hangover = 0;
  #gain = 1;

  /** `lengthMs` is how long after the reference an echo may still arrive. */
  constructor(lengthMs: number) {
    const length = Math.ceil((lengthMs * SAMPLE_RATE_HZ) / 1000 / HOP);
    this.#played = Array.from({ length }, () => new Float64Array(2 * SIZE));
    this.#partitions = Array.from({ length }, () => ({
      weights: new Float64Array(2 * SIZE),
      doubt: new Float64Array(BINS),
    }));
    this.forget();
  }

  /** The path has changed beyond tracking, as it does when the two streams slip against each other. */
  forget(): void {
    for (const { weights, doubt } of this.#partitions) {
      weights.fill(0);
      doubt.fill(FIRST_DOUBT / this.#partitions.length);
    }
  }

  /** Both hold the same stretch of time, in whole multiples of 16 ms. It adds no delay, and rests while nothing plays. */
  cancel(heard: Float32Array, reference: Float32Array): Float32Array {
    let cleaned = heard;
    for (let from = 0; from + HOP <= heard.length; from += HOP) {
      let power = 0;
      for (let i = from; i < from + HOP; i++) power += sane(reference[i]) ** 2;
      this.#silentHops = power / HOP < SILENT_POWER ? this.#silentHops + 1 : 0;
      if (this.#silentHops > this.#partitions.length + 1) continue;
      if (cleaned === heard) cleaned = heard.slice();
      const hop = cleaned.subarray(from, from + HOP);
      this.#take(reference.subarray(from, from + HOP));
      this.#subtract(hop);
      this.#learn();
      this.#suppress(hop);
    }
    return cleaned;
  }

  #take(reference: Float32Array): void {
    this.#window.copyWithin(0, HOP);
    for (let i = 0; i < HOP; i++) this.#window[HOP + i] = sane(reference[i]);
    const oldest = this.#played.pop() as Float64Array;
    this.#fft.realTransform(oldest, this.#window);
    this.#played.unshift(oldest);
  }

  #subtract(hop: Float32Array): void {
    const [echo, missed, time] = [this.#echo.fill(0), this.#missed.fill(0), this.#time.fill(0)];
    for (const [index, { weights, doubt }] of this.#partitions.entries()) {
      const played = this.#played[index] as Float64Array;
      for (let bin = 0, re = 0, im = 1; bin < BINS; bin++, re += 2, im += 2) {
        const x = at(played, re);
        const y = at(played, im);
        echo[re] = at(echo, re) + x * at(weights, re) - y * at(weights, im);
        echo[im] = at(echo, im) + x * at(weights, im) + y * at(weights, re);
        missed[bin] = at(missed, bin) + at(doubt, bin) * (x * x + y * y);
      }
    }
    this.#fft.completeSpectrum(echo);
    this.#fft.inverseTransform(this.#complex, echo);
    for (let i = 0; i < HOP; i++) {
      time[HOP + i] = sane(hop[i]) - at(this.#complex, 2 * (HOP + i));
      hop[i] = at(time, HOP + i);
    }
    this.#fft.realTransform(this.#error, time);
  }

  #learn(): void {
    const [error, noise, missed] = [this.#error, this.#noise, this.#missed];
    for (let bin = 0; bin < BINS; bin++) {
      noise[bin] = NOISE_MEMORY * at(noise, bin) + (1 - NOISE_MEMORY) * powerAt(error, bin) + LEAST_POWER;
    }
    for (const [index, { weights, doubt }] of this.#partitions.entries()) {
      const played = this.#played[index] as Float64Array;
      for (let bin = 0, re = 0, im = 1; bin < BINS; bin++, re += 2, im += 2) {
        const x = at(played, re);
        const y = at(played, im);
        const step = at(doubt, bin) / (at(missed, bin) / 2 + at(noise, bin));
        weights[re] = at(weights, re) + step * (x * at(error, re) + y * at(error, im));
        weights[im] = at(weights, im) + step * (x * at(error, im) - y * at(error, re));
        const kept = (1 - DRIFT) * (1 - (step * (x * x + y * y)) / 4);
        doubt[bin] = kept * at(doubt, bin) + DRIFT * (powerAt(weights, bin) + LEAST_DOUBT);
      }
    }
    // Two transforms for every partition would be most of the cost, so they take turns.
    for (let i = 0; i < 2; i++) this.#constrain(this.#partitions[this.#hops++ % this.#partitions.length] as Partition);
  }

  /** Cuts off the half of a partition's response that would wrap around. */
  #constrain({ weights }: Partition): void {
    this.#fft.completeSpectrum(weights);
    this.#fft.inverseTransform(this.#complex, weights);
    const time = this.#time.fill(0);
    for (let i = 0; i < HOP; i++) time[i] = at(this.#complex, 2 * i);
    this.#fft.realTransform(weights, time);
  }

  /** Turns a hop down as far as what is left in it may be echo. One gain for all bins leaves a voice undistorted. */
  #suppress(hop: Float32Array): void {
    let [left, suspect] = [LEAST_POWER, 0];
    for (let bin = SPEECH_BINS[0]; bin < SPEECH_BINS[1]; bin++) {
      left += powerAt(this.#error, bin);
      suspect += (CAUTION * at(this.#missed, bin) + LEAK * powerAt(this.#echo, bin)) / 2;
    }
    const own = 1 - suspect / left;
    this.#hangover = own > 0.75 ? HANGOVER : this.#hangover - 1;
    const gain = this.#hangover > 0 ? 1 : Math.max(LEAST_GAIN, own);
    for (let i = 0; i < HOP; i++) hop[i] = (hop[i] as number) * (this.#gain + ((gain - this.#gain) * (i + 1)) / HOP);
    this.#gain = gain;
  }
}
