import { type Automaton, END, type Lists } from './automaton.js';
import { join, NO_PASSAGE, type Openings, type Passage, RuleTable, type Step } from './rules.js';
import { isDigits } from './words.js';

export type { Passage };

/**
 * The automaton as if every call were written out. A state here is a state of a rule together with
 * the chain of calls that led into it, packed in one number; a root's first state is its own number.
 */
export class StepTable {
  readonly #rules: RuleTable;
  readonly #size: number;
  /** For each chain of calls, the state to go back to. Chain 0 is the root, which has none. */
  readonly #returns: (number | undefined)[] = [undefined];
  readonly #chains = new Map<number, number>();

  constructor(automaton: Automaton, lists: Lists = {}) {
    this.#rules = new RuleTable(automaton, lists);
    this.#size = this.#rules.size;
  }

  /** Every way to take a word, free text included. */
  taking(state: number, word: string): Step[] {
    const steps: Step[] = [];
    const numeric = isDigits(word);
    this.#unwind(state, (chain, local, before) => this.#enter(chain, local, before, word, numeric, steps));
    return steps;
  }

  #enter(chain: number, local: number, before: Passage, word: string, numeric: boolean, steps: Step[]): void {
    const { words, digits, any, calls } = this.#rules.closure(local);
    for (const group of [words.get(word), numeric ? digits : undefined, any]) {
      if (group === undefined) continue;
      for (const step of group) {
        const { marks, cost } = join(before, step);
        steps.push({ marks, cost, to: this.#pack(chain, step.to) });
      }
    }
    for (const [start, callers] of calls) {
      const first = this.#rules.openings(start);
      if (!(first.any || (numeric && first.digits) || first.words.has(word))) continue;
      for (const call of callers) {
        this.#enter(this.#chainTo(this.#pack(chain, call.to)), start, join(before, call), word, numeric, steps);
      }
    }
  }

  /** How the sentence can end here, if it can. */
  ending(state: number): Passage | undefined {
    return this.#unwind(state, () => {});
  }

  openings(states: readonly number[]): Openings {
    const locals = new Set<number>();
    for (const state of states) this.#unwind(state, (_chain, local) => locals.add(local));
    return this.#rules.openingsOfAll(locals);
  }

  /** Visits a state, then each caller's next state for as long as the rules can end without a word. */
  #unwind(from: number, visit: (chain: number, local: number, before: Passage) => void): Passage | undefined {
    let passage = NO_PASSAGE;
    for (let state: number | undefined = from; state !== undefined; ) {
      const local: number = state % this.#size;
      const chain: number = (state - local) / this.#size;
      visit(chain, local, passage);
      const { end } = this.#rules.closure(local);
      if (end === undefined) return undefined;
      passage = join(passage, end);
      state = this.#returns[chain];
    }
    return passage;
  }

  #pack(chain: number, local: number): number {
    return (local === END ? this.#returns[chain] : undefined) ?? chain * this.#size + local;
  }

  #chainTo(back: number): number {
    let chain = this.#chains.get(back);
    if (chain === undefined) {
      chain = this.#returns.push(back) - 1;
      this.#chains.set(back, chain);
    }
    return chain;
  }
}
