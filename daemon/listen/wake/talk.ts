import { samplesIn } from './tuning.js';

/** Talk is judged over this long, so that neither a breath nor one earlier command changes the verdict much. */
const LATELY = samplesIn(7000);
/** Long enough for any phrase, and for the quiet after it. */
const KEPT = LATELY + samplesIn(3000);
/** Constant talk has at least this many steps of clear speech in that time: 2 s of them. */
const CLEAR_IN_TALK = 50;

/** Where there was clear speech lately. Most of the spotter's false peaks are in talk, and few wake words are. */
export class RecentTalk {
  readonly #clearAt: number[] = [];
  #excusedTo = Number.NEGATIVE_INFINITY;

  step(at: number, clear: boolean): void {
    if (clear) this.#clearAt.push(at);
    while ((this.#clearAt[0] ?? at) < at - KEPT) this.#clearAt.shift();
  }

  /** What was said up to here was a turn, and so no talk. */
  excuse(position: number): void {
    this.#excusedTo = position;
  }

  isQuiet(from: number, to: number): boolean {
    return this.#stepsIn(from, to) === 0;
  }

  /** From 0 in a quiet cabin to 1 in constant talk. */
  before(position: number): number {
    return Math.min(1, this.#stepsIn(Math.max(position - LATELY, this.#excusedTo), position) / CLEAR_IN_TALK);
  }

  #stepsIn(from: number, to: number): number {
    return this.#clearAt.filter((at) => at > from && at <= to).length;
  }
}
