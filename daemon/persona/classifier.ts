/** Finds the topic of words that no pattern takes: that of the nearest example, by the cosine of TF-IDF vectors. */
import { isHan, wordsOf } from '../grammar/words.js';

export interface Example {
  readonly text: string;
  /** Undefined for what is no small talk. */
  readonly topic: string | undefined;
}

export interface Nearest {
  readonly topic: string | undefined;
  /** From 0 to 1. */
  readonly likeness: number;
}

/** Enough for "stressed" to meet "stressful". */
const STEM_LETTERS = 5;
/** In Mandarin the pairs are the words. */
const SPACED_PAIR_WEIGHT = 0.5;

function featuresOf(text: string): Map<string, number> {
  const stems = wordsOf(text).map((word) => word.replace(/(?<=\w{3})s$/, '').slice(0, STEM_LETTERS));
  const pairs = stems.slice(1).map((stem, i) => [`${stems[i]} ${stem}`, isHan(stem) ? 1 : SPACED_PAIR_WEIGHT] as const);
  return new Map([...stems.map((stem) => [stem, 1] as const), ...pairs]);
}

export class TopicClassifier {
  readonly #examples: readonly Example[];
  /** By feature, the examples that have it. */
  readonly #holders = new Map<string, number[]>();
  readonly #lengths: number[];

  constructor(examples: readonly Example[]) {
    this.#examples = examples;
    const all = examples.map(({ text }) => featuresOf(text));
    for (const [i, features] of all.entries()) {
      for (const feature of features.keys()) this.#holders.get(feature)?.push(i) ?? this.#holders.set(feature, [i]);
    }
    this.#lengths = all.map((features) => Math.hypot(...this.#weighed(features).values()));
  }

  nearest(text: string): Nearest {
    const weights = this.#weighed(featuresOf(text));
    const products = new Map<number, number>();
    for (const [feature, weight] of weights) {
      for (const i of this.#holders.get(feature) ?? []) products.set(i, (products.get(i) ?? 0) + weight * weight);
    }
    const length = Math.hypot(...weights.values());
    let nearest: Nearest = { topic: undefined, likeness: 0 };
    for (const [i, product] of products) {
      const likeness = product / length / (this.#lengths[i] ?? 1);
      if (likeness > nearest.likeness) nearest = { topic: this.#examples[i]?.topic, likeness };
    }
    return nearest;
  }

  /** A word that no example has weighs most, so it draws a sentence away from all of them. */
  #weighed(features: ReadonlyMap<string, number>): Map<string, number> {
    const rarity = (feature: string): number =>
      Math.log((this.#examples.length + 1) / (this.#holders.get(feature)?.length ?? 1));
    return new Map([...features].map(([feature, weight]) => [feature, weight * rarity(feature)]));
  }
}
