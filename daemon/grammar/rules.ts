/** What can happen inside one rule, whoever called it. Each state is worked out when first asked for. */
import { type Automaton, type Edge, END, type Lists, type Mark } from './automaton.js';
import { soundsOf } from './pronounce.js';
import { wordsOf } from './words.js';

/** A way across empty edges. Of two readings of one text, the cheaper wins. */
export interface Passage {
  readonly marks: readonly Mark[];
  readonly cost: number;
}

export interface Step extends Passage {
  readonly to: number;
}

/** The words that may come first, with their sounds. */
export interface Openings {
  readonly words: Map<string, string[]>;
  digits: boolean;
  any: boolean;
}

/** All that can follow a state within its rule, with the empty edges already crossed. */
export interface Closure {
  readonly words: ReadonlyMap<string, readonly (Step & { readonly sound: string })[]>;
  readonly digits: readonly Step[];
  readonly any: readonly Step[];
  /** By the first state of the rule that is called. */
  readonly calls: ReadonlyMap<number, readonly Step[]>;
  readonly end: Passage | undefined;
}

/** Known words beat free text, fewer commands beat more, and one long name beats a place and a short name. */
const COST = { anyWord: 1000, emit: 100, item: 10, set: 1 } as const;

export const NO_PASSAGE: Passage = { marks: [], cost: 0 };

export function join(first: Passage, second: Passage): Passage {
  if (first.marks.length === 0 && first.cost === 0) return second;
  const marks = second.marks.length === 0 ? first.marks : first.marks.concat(second.marks);
  return { marks, cost: first.cost + second.cost };
}

function passing(mark: Mark): Passage {
  return { marks: [mark], cost: mark.op === 'emit' || mark.op === 'item' || mark.op === 'set' ? COST[mark.op] : 0 };
}

function append<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  if (!map.get(key)?.push(value)) map.set(key, [value]);
}

export class RuleTable {
  /** The automaton's states, then those of the run-time lists. */
  readonly #states: (readonly Edge[])[];
  readonly #listStarts = new Map<string, number>();
  readonly #closures: (Closure | undefined)[];
  readonly #openings: (Openings | undefined)[];

  constructor(automaton: Automaton, lists: Lists) {
    this.#states = [...automaton.states];
    for (const [name, entries] of Object.entries(lists)) {
      const spelt = entries.map(wordsOf).filter((words) => words.length > 0);
      const edges = spelt.map((words): Edge => ({ kind: 'empty', to: this.#spell(words) }));
      this.#listStarts.set(name, this.#states.push(edges) - 1);
    }
    this.#closures = new Array(this.size).fill(undefined);
    this.#openings = new Array(this.size).fill(undefined);
  }

  get size(): number {
    return this.#states.length;
  }

  closure(state: number): Closure {
    this.#closures[state] ??= this.#close(state);
    return this.#closures[state];
  }

  /** How a rule can begin, the rules that it calls included. */
  openings(start: number): Openings {
    this.#openings[start] ??= this.openingsOfAll([start]);
    return this.#openings[start];
  }

  openingsOfAll(states: Iterable<number>): Openings {
    const all: Openings = { words: new Map(), digits: false, any: false };
    // The loop also visits what is added to the set on the way.
    const reached = new Set(states);
    for (const state of reached) {
      const { words, digits, any, calls } = this.closure(state);
      all.digits ||= digits.length > 0;
      all.any ||= any.length > 0;
      for (const start of calls.keys()) reached.add(start);
      for (const [word, steps] of words) {
        for (const { sound } of steps) if (!all.words.get(word)?.includes(sound)) append(all.words, word, sound);
      }
    }
    return all;
  }

  #spell(words: readonly string[]): number {
    const sounds = soundsOf(words);
    const add = (to: number, word: string, i: number): number =>
      this.#states.push([{ kind: 'word', word, sound: sounds[i] ?? word, to }]) - 1;
    return words.reduceRight(add, END);
  }

  #close(origin: number): Closure {
    const words = new Map<string, (Step & { sound: string })[]>();
    const calls = new Map<number, Step[]>();
    const digits: Step[] = [];
    const any: Step[] = [];
    let end: Passage | undefined;
    const cheapest = new Map<number, number>();
    const visit = (state: number, passage: Passage): void => {
      const { marks, cost } = passage;
      if ((cheapest.get(state) ?? Number.POSITIVE_INFINITY) <= cost) return;
      cheapest.set(state, cost);
      if (state === END) end = passage;
      for (const edge of this.#states[state] ?? []) {
        const { to } = edge;
        if (edge.kind === 'empty') visit(to, edge.mark ? join(passage, passing(edge.mark)) : passage);
        else if (edge.kind === 'word') append(words, edge.word, { marks, cost, to, sound: edge.sound });
        else if (edge.kind === 'digits') digits.push({ marks, cost, to });
        else if (edge.kind === 'any') any.push({ marks, cost: cost + COST.anyWord, to });
        else {
          const start = edge.kind === 'call' ? edge.start : this.#listStarts.get(edge.list);
          if (start === undefined) continue;
          append(calls, start, { marks, cost, to });
          const wordless = this.closure(start).end;
          if (wordless) visit(to, join(passage, wordless));
        }
      }
    };
    visit(origin, NO_PASSAGE);
    return { words, digits, any, calls, end };
  }
}
