/** Finds the runs of words that could be values, and of which kind, with no regard to any slot. */
import { spansOf } from '../evidence.js';
import { KINDS, type TrackerTuning } from '../tuning.js';
import { overlap, type Span, type Utterance } from '../utterance.js';
import { both, cross, type Features, feature, hash, type Scorer } from './scorer.js';

export type Speaker = 'system' | 'user';

export interface Mention extends Span {
  /** The probability of each of `KINDS`. */
  readonly kinds: readonly number[];
  /** That it is a value at all. */
  readonly probability: number;
  /** That of the likeliest mention which shares a word with it. */
  readonly rival: number;
}

const LEAST = 0.03;
const MOST = 12;
const NONE: readonly number[] = [];
const SHIFTS = [...KINDS.keys(), KINDS.length];

/** An utterance's words as features. */
export class Reading {
  /** Each word once, and each pair of neighbours. */
  readonly bag: number[];
  readonly pairs: number[];
  readonly #words: number[];
  readonly #shapes: number[];

  constructor(
    readonly utterance: Utterance,
    readonly speaker: Speaker,
  ) {
    const { tokens } = utterance;
    this.#words = tokens.map(({ text, plain }) => hash((plain || text).replace(/\d/g, '0')));
    this.#shapes = tokens.map(({ text, sentence }, i) => {
      const shape = text
        .replace(/\p{Lu}+/gu, 'A')
        .replace(/\p{Ll}+/gu, 'a')
        .replace(/\d+/g, '0');
      return feature(shape, tokens[i - 1]?.sentence === sentence);
    });
    this.bag = [...new Set(this.#words)];
    this.pairs = this.#words.map((word, i) => both(this.word(i - 1), word));
  }

  word(at: number): number {
    return this.#words[at] ?? 0;
  }

  shape(at: number): number {
    return this.#shapes[at] ?? 0;
  }

  /** The words on each side. */
  around({ from, to }: Span): number[] {
    const [left, right] = [this.word(from - 1), this.word(to)];
    return [
      feature('left', left),
      feature('right', right),
      feature('lefts', this.word(from - 2), left),
      feature('rights', right, this.word(to + 1)),
      feature('far left', this.word(from - 2)),
      feature('far left', this.word(from - 3)),
      feature('far right', this.word(to + 1)),
    ];
  }
}

/** One option for each kind, and a last one for no value. `before` is what the other side has just said. */
export function kindOptions(reading: Reading, span: Span, before: Reading | undefined): Features[] {
  const { utterance, speaker } = reading;
  const { from, to } = span;
  let [words, shapes] = [0, 0];
  const wide = reading.around(span);
  for (let at = from; at < to; at++) {
    words = both(words, reading.word(at));
    if (at === from || reading.shape(at) !== reading.shape(at - 1)) shapes = both(shapes, reading.shape(at));
    wide.push(feature('holds', reading.word(at)));
  }
  const [outerLeft, outerRight] = [reading.shape(from - 1), reading.shape(to)];
  const outline = [
    feature('span', speaker, to - from),
    feature('shapes', shapes, Math.min(to - from, 3)),
    feature('edges', outerLeft, shapes, outerRight),
    feature('opens', outerLeft, reading.shape(from), reading.word(from - 1)),
    feature('closes', reading.shape(to - 1), outerRight, reading.word(to)),
    feature('opens', outerLeft, reading.shape(from)),
    feature('closes', reading.shape(to - 1), outerRight),
    feature('goes on', reading.shape(to - 1), reading.word(to), reading.shape(to + 1)),
    feature('went on', reading.shape(from - 2), reading.word(from - 1), reading.shape(from)),
  ];
  wide.push(
    ...outline,
    feature('words', words),
    feature('first', reading.word(from)),
    feature('last', reading.word(to - 1)),
    feature('into', reading.word(from - 1), reading.word(from)),
    feature('out of', reading.word(to - 1), reading.word(to)),
    feature('between', reading.word(from - 1), reading.word(to)),
    feature('ending', utterance.tokens[to - 1]?.plain.slice(-3) ?? '', to - from === 1),
    feature('echo', speaker, before?.utterance.text.includes(utterance.textOf(span)) === true, shapes),
  );
  cross(wide, [hash(speaker)], wide.slice(0, 4));
  return SHIFTS.map((shift) => ({ wide, deep: NONE, shift }));
}

export function mentionsIn(
  reading: Reading,
  before: Reading | undefined,
  scorer: Scorer,
  tuning: TrackerTuning,
): Mention[] {
  const likely = spansOf(reading.utterance, tuning)
    .map((span) => {
      const kinds = scorer.weigh(kindOptions(reading, span, before));
      return { from: span.from, to: span.to, kinds, probability: 1 - (kinds.pop() as number) };
    })
    .filter(({ probability }) => probability >= LEAST)
    .sort((a, b) => b.probability - a.probability)
    .slice(0, MOST);
  return likely.map((one) => ({
    ...one,
    rival: likely.find((other) => other !== one && overlap(other, one))?.probability ?? 0,
  }));
}
