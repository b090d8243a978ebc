import { samplesIn, type WakeTuning } from './tuning.js';
import type { ListenEvent } from './types.js';

export interface Speech {
  readonly start: number;
  /** Of its last voiced step so far. */
  end: number;
}

/** The network needs to hear about this much of a voice before it says so. */
const ONSET_LAG = samplesIn(80);

/** Turns each step's log-odds of speech into stretches of speech. */
export class VoiceActivity {
  readonly #tuning: WakeTuning['voice'];
  #speech: Speech | undefined;

  constructor(tuning: WakeTuning['voice']) {
    this.#tuning = tuning;
  }

  /** The stretch that has not ended yet. */
  get speech(): Readonly<Speech> | undefined {
    return this.#speech;
  }

  /** `at` is the end of the step. */
  step(at: number, logOdds: number): ListenEvent | undefined {
    const speech = this.#speech;
    if (speech === undefined) {
      if (logOdds <= this.#tuning.starts_above) return undefined;
      this.#speech = { start: Math.max(0, at - ONSET_LAG), end: at };
      return { kind: 'voiceStart', start: this.#speech.start };
    }
    if (logOdds >= this.#tuning.ends_below) speech.end = at;
    return at - speech.end >= samplesIn(this.#tuning.pause_ms) ? this.end() : undefined;
  }

  end(): ListenEvent | undefined {
    const speech = this.#speech;
    this.#speech = undefined;
    return speech && { kind: 'voiceEnd', ...speech };
  }
}
