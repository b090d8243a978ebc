/** Current and power over time. Each reading holds until the next, so readings need not come evenly. */
import type { Reading } from '../../drivers/power/types.js';
import type { Point } from '../report/charts.js';
import { rounded } from '../report/figures.js';

export interface Sample {
  readonly seconds: number;
  readonly reading: Reading;
}

export interface Span {
  readonly from_s: number;
  readonly to_s: number;
}

/** What was drawn over some spans. */
export interface Draw {
  /** Those of the spans' seconds that readings cover. */
  readonly seconds: number;
  readonly amperes: number;
  readonly peakAmperes: number;
  readonly watts: number;
  readonly overloads: number;
}

/** A reading stands for at most this many usual steps. Beyond them the meter was off, or the board suspended. */
const LONGEST_HOLD_STEPS = 20;

export class Trace {
  readonly #from: number[] = [];
  readonly #to: number[] = [];
  readonly #amperes: number[] = [];
  readonly #watts: number[] = [];
  /** Whether the meter gave only one of current and power, and no voltage. */
  readonly assumesVolts: boolean;

  /** The samples are in order of time. */
  constructor(samples: readonly Sample[], supplyVolts: number) {
    const steps = samples.slice(1).map(({ seconds }, i) => seconds - (samples[i] as Sample).seconds);
    const usual = Float64Array.from(steps).sort()[(steps.length - 1) >> 1] ?? 0;
    // Wired the other way round, a meter reads everything negative.
    const total = samples.reduce((sum, { reading }) => sum + (reading.amperes ?? reading.watts ?? 0), 0);
    const sign = total < 0 ? -1 : 1;
    for (const [i, { seconds, reading }] of samples.entries()) {
      const volts = reading.volts || supplyVolts;
      const amperes = sign * (reading.amperes ?? (reading.watts ?? Number.NaN) / volts);
      this.#from.push(seconds);
      this.#to.push(seconds + Math.min(steps[i] ?? usual, LONGEST_HOLD_STEPS * usual));
      this.#amperes.push(amperes);
      this.#watts.push(reading.watts === undefined ? amperes * volts : Math.abs(reading.watts));
    }
    this.assumesVolts = samples.some(
      ({ reading: { amperes, watts, volts } }) => !volts && (amperes === undefined) !== (watts === undefined),
    );
  }

  get span(): Span {
    return { from_s: this.#from[0] ?? 0, to_s: this.#to.at(-1) ?? 0 };
  }

  over(spans: readonly Span[]): Draw {
    let [seconds, coulombs, joules, peakAmperes, overloads] = [0, 0, 0, Number.NEGATIVE_INFINITY, 0];
    for (const { from_s, to_s } of spans) {
      for (let i = this.#firstEndingAfter(from_s); (this.#from[i] ?? to_s) < to_s; i++) {
        const [from, to, amperes] = [this.#from[i], this.#to[i], this.#amperes[i]] as [number, number, number];
        const held = Math.min(to, to_s) - Math.max(from, from_s);
        // Rounding can leave a sliver of a neighbouring state's reading, which is no peak of this one.
        if (held < Math.min(to - from, to_s - from_s) / 100) continue;
        if (Number.isNaN(amperes)) overloads++;
        else {
          seconds += held;
          coulombs += amperes * held;
          joules += (this.#watts[i] as number) * held;
          peakAmperes = Math.max(peakAmperes, amperes);
        }
      }
    }
    return { seconds, amperes: coulombs / seconds, peakAmperes, watts: joules / seconds, overloads };
  }

  /** Mean milliamperes in equal steps, by seconds from the span's start. */
  points({ from_s, to_s }: Span, count: number): Point[] {
    const step = (to_s - from_s) / count;
    return Array.from({ length: count }, (_, i) => i * step).flatMap((at): Point[] => {
      const { seconds, amperes } = this.over([{ from_s: from_s + at, to_s: from_s + at + step }]);
      return seconds > 0 ? [[rounded(at), rounded(1000 * amperes)]] : [];
    });
  }

  #firstEndingAfter(seconds: number): number {
    let [low, high] = [0, this.#to.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#to[middle] as number) > seconds) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
