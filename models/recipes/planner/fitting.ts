/** Fits the prior's weights by AdaGrad, on choices of which one option or more is right. */

import { seededRandom } from '../../../daemon/grammar/sample.js';
import {
  type Features,
  HIDDEN,
  OUTPUT,
  rowOf,
  Scorer,
  SIZE,
  softmax,
  WIDE,
} from '../../../daemon/plan/track/prior/scorer.js';

export interface Choice {
  readonly options: readonly Features[];
  readonly right: readonly boolean[];
}

const DEEP_RATE = 0.05;
/** Each sum of squares starts here, so that a feature that is seen once stays small. */
const DAMPING = 1;
const FIRST_SPREAD = 0.1;
/** An option whose probability is this near its label teaches nothing. */
const LEAST_ERROR = 0.003;

/** Packs the features, which would otherwise take twice the memory. */
export function choiceOf(options: readonly Features[], right: readonly boolean[]): Choice {
  const packed = new Map<ArrayLike<number>, Int32Array>();
  const pack = (some: ArrayLike<number>): Int32Array =>
    packed.get(some) ?? (packed.set(some, new Int32Array(some)).get(some) as Int32Array);
  return {
    options: options.map(({ wide, deep, shift = 0 }) => ({ wide: pack(wide), deep: pack(deep), shift })),
    right,
  };
}

export function shuffled<T>(items: readonly T[], random: () => number): T[] {
  return items
    .map((item) => ({ item, at: random() }))
    .sort((a, b) => a.at - b.at)
    .map(({ item }) => item);
}

export class Fitting {
  readonly scorer: Scorer;
  readonly #squares = new Float32Array(SIZE).fill(DAMPING);
  readonly #inner = new Float32Array(HIDDEN);
  readonly #random = seededRandom(1);

  /** It goes on from the wide weights of `start`. */
  constructor(start?: Scorer) {
    this.scorer = new Scorer(start?.weights.slice());
    for (let i = WIDE; i < SIZE; i++)
      this.scorer.weights[i] = (2 * this.#random() - 1) * FIRST_SPREAD * (i < OUTPUT ? 1 : 5);
  }

  fit(choices: readonly Choice[], rounds: number, rate: number): Scorer {
    for (let round = 0; round < rounds; round++) {
      for (const { options, right } of shuffled(choices, this.#random)) {
        const scores = options.map((option) => this.scorer.score(option));
        const given = softmax(scores);
        const wanted = softmax(scores.map((score, i) => (right[i] ? score : Number.NEGATIVE_INFINITY)));
        for (const [i, option] of options.entries()) {
          const error = (given[i] as number) - (wanted[i] as number);
          if (Math.abs(error) > LEAST_ERROR) this.#learn(option, error, rate);
        }
      }
    }
    return this.scorer;
  }

  #step(at: number, slope: number, rate: number): void {
    const square = (this.#squares[at] as number) + slope * slope;
    this.#squares[at] = square;
    (this.scorer.weights[at] as number) -= (rate * slope) / Math.sqrt(square);
  }

  #learn(option: Features, error: number, rate: number): void {
    const { wide, deep, shift = 0 } = option;
    const { weights, hidden } = this.scorer;
    for (let i = 0; i < wide.length; i++) this.#step(((wide[i] as number) + shift) & (WIDE - 1), error, rate);
    if (deep.length === 0) return;
    this.scorer.score({ wide: [], deep });
    for (let j = 0; j < HIDDEN; j++) {
      this.#inner[j] = (hidden[j] as number) > 0 ? error * (weights[OUTPUT + j] as number) : 0;
      this.#step(OUTPUT + j, error * Math.max(0, hidden[j] as number), DEEP_RATE);
    }
    for (let i = 0; i < deep.length; i++) {
      const row = rowOf(deep[i] as number);
      for (let j = 0; j < HIDDEN; j++)
        if (this.#inner[j] !== 0) this.#step(row + j, this.#inner[j] as number, DEEP_RATE);
    }
  }
}
