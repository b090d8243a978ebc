import { SAMPLE_RATE_HZ } from '../../../drivers/formats/wav.js';
import { TINY } from './ring.js';
import { samplesIn, type WakeTuning } from './tuning.js';

/** Most of a car's noise is below this, and most of a voice above. A second-order Butterworth filter parts them. */
const CUT_OFF_HZ = 350;
const WARPED = Math.tan((Math.PI * CUT_OFF_HZ) / SAMPLE_RATE_HZ);
const GAIN = 1 / (1 + Math.SQRT2 * WARPED + WARPED ** 2);
const FEEDBACK_1 = 2 * (WARPED ** 2 - 1) * GAIN;
const FEEDBACK_2 = (1 - Math.SQRT2 * WARPED + WARPED ** 2) * GAIN;
/** The share of the way that the floor falls in one step, so that it finds the pauses between words. */
const FALL_SHARE = 0.1;

/** The energy gate: open while the sound stands out from a floor that follows the noise. */
export class Gate {
  readonly #tuning: WakeTuning['gate'];
  #floorDbfs: number;
  #quietSamples = Number.POSITIVE_INFINITY;
  #delay1 = 0;
  #delay2 = 0;

  constructor(tuning: WakeTuning['gate']) {
    this.#tuning = tuning;
    this.#floorDbfs = tuning.least_dbfs;
  }

  /** Takes the next step of sound, and says whether the spotter should hear it. */
  admits(step: Float32Array): boolean {
    const tuning = this.#tuning;
    const levelDbfs = Math.max(tuning.least_dbfs, this.#levelDbfs(step));
    const aboveDb = levelDbfs - this.#floorDbfs;
    const riseDb = (tuning.floor_rise_db_per_second * step.length) / SAMPLE_RATE_HZ;
    this.#floorDbfs += aboveDb < 0 ? FALL_SHARE * aboveDb : Math.min(aboveDb, riseDb);
    this.#quietSamples = aboveDb > tuning.above_floor_db ? 0 : this.#quietSamples + step.length;
    return this.#quietSamples <= samplesIn(tuning.hold_ms);
  }

  #levelDbfs(step: Float32Array): number {
    let first = this.#delay1;
    let second = this.#delay2;
    let energy = 0;
    for (let i = 0; i < step.length; i++) {
      const input = GAIN * (step[i] as number);
      const output = input + first;
      first = second - 2 * input - FEEDBACK_1 * output;
      second = input - FEEDBACK_2 * output + TINY;
      energy += output * output;
    }
    this.#delay1 = first;
    this.#delay2 = second;
    return 10 * Math.log10(energy / step.length);
  }
}
