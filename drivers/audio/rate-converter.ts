import { greatestCommonDivisor, reachOf, resample } from '../formats/wav-resample.js';

/** Resamples a stream that comes in pieces, with no seam between them. It holds back a few milliseconds. */
export class RateConverter {
  /** The fewest input samples that make a whole number of output samples. */
  readonly #unit: number;
  readonly #margin: number;
  #held: Float32Array;

  constructor(
    private readonly fromHz: number,
    private readonly toHz: number,
  ) {
    this.#unit = fromHz / greatestCommonDivisor(fromHz, toHz);
    this.#margin = this.#unit * Math.ceil(reachOf(fromHz, toHz) / this.#unit);
    this.#held = new Float32Array(this.#margin);
  }

  convert(samples: Float32Array): Float32Array {
    const { fromHz, toHz } = this;
    if (fromHz === toHz) return samples;
    const all = new Float32Array(this.#held.length + samples.length);
    all.set(this.#held);
    all.set(samples, this.#held.length);
    const ready = this.#unit * Math.max(0, Math.floor((all.length - 2 * this.#margin) / this.#unit));
    this.#held = all.subarray(ready);
    const converted = resample(all.subarray(0, ready + 2 * this.#margin), fromHz, toHz);
    return converted.slice((this.#margin * toHz) / fromHz, ((this.#margin + ready) * toHz) / fromHz);
  }
}
