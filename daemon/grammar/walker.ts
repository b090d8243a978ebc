import type { Lang } from '../core/types.js';
import type { Automaton, Lists } from './automaton.js';
import { StepTable } from './steps.js';

/** Where some words have led: what may come next, with no regard to what it means. */
export interface Position {
  /** Equal for the same set of states, until the walker's cache turns over. */
  readonly id: number;
  /** The words so far are a whole sentence. */
  readonly accepting: boolean;
  /** The words that may follow, each with its sounds. */
  readonly words: ReadonlyMap<string, readonly string[]>;
  readonly takesDigits: boolean;
  /** Any word may follow, as part of a free-text slot. */
  readonly takesFreeText: boolean;
  /** Undefined if the word leaves the grammar. */
  after(word: string): Position | undefined;
}

const POSITIONS_KEPT = 20_000;

/** Walks the automaton word by word, for guided decoding. It determinises only the part that is walked. */
export class Walker {
  readonly #automaton: Automaton;
  readonly #table: StepTable;
  readonly #positions = new Map<string, Position>();
  #count = 0;

  constructor(automaton: Automaton, lists: Lists = {}) {
    this.#automaton = automaton;
    this.#table = new StepTable(automaton, lists);
  }

  start(lang: Lang, root: string): Position {
    const state = this.#automaton.roots[lang]?.[root];
    if (state === undefined) throw new Error(`the grammar has no root ${root} for ${lang}`);
    if (this.#positions.size > POSITIONS_KEPT) this.#positions.clear();
    return this.#at([state]);
  }

  #at(states: readonly number[]): Position {
    const key = states.join();
    const position = this.#positions.get(key) ?? this.#build(states);
    this.#positions.set(key, position);
    return position;
  }

  #build(states: readonly number[]): Position {
    const { words, digits, any } = this.#table.openings(states);
    const known = new Map<string, Position>();
    return {
      id: this.#count++,
      accepting: states.some((state) => this.#table.ending(state) !== undefined),
      words,
      takesDigits: digits,
      takesFreeText: any,
      after: (word) => {
        if (known.has(word)) return known.get(word);
        const targets = new Set(states.flatMap((state) => this.#table.taking(state, word).map(({ to }) => to)));
        if (targets.size === 0) return undefined;
        const position = this.#at([...targets].sort((a, b) => a - b));
        if (words.has(word)) known.set(word, position);
        return position;
      },
    };
  }
}
