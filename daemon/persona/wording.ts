/** Chooses among a persona's lines for one sentence, and remembers enough to vary them. */
import { wordsOf } from '../grammar/words.js';
import { type Line, suits } from './character.js';
import { best, type Merits } from './fusion.js';
import type { Weights } from './tuning.js';

/** In a line, it stands for the phrasebook's own sentence. */
const PLAIN = '{plain}';
const SLOT = /\{(\w+)(?::\w+)?\}/g;
/** "Is" or "are" is grammar, and no fact. */
const NO_FACT = 'is';
/** To the persona a joke or an "again" has the merit 1, and other lines have these, in the order written. */
const MERITS = [0.9, 0.75, 0.7];
const LEAST_MERIT = 0.65;

const slotsOf = (frame: string): string[] => [...frame.matchAll(SLOT)].map(([, name = '']) => name);

export const spelledOut = ({ say }: Line, plain: string): string => say.replaceAll(PLAIN, () => plain);

/** The facts of the phrasebook's sentence that a line would leave out. */
export function factsLost(line: Line, plain: string): string[] {
  const kept = slotsOf(spelledOut(line, plain));
  return slotsOf(plain).filter((name) => name !== NO_FACT && !kept.includes(name));
}

export interface Occasion {
  /** What the lines are for. Each has its own record of those used. */
  readonly key: string;
  /** The phrasebook's sentence, if it has one. */
  readonly plain: string;
  readonly weights: Weights;
  readonly jokes: boolean;
  /** The same has just come up before. */
  readonly again: boolean;
}

export class Wording {
  /** By key, the frames used, the latest last. */
  readonly #used = new Map<string, string[]>();

  /** The frame to fill. A line that would lose a fact is never taken. */
  choose(lines: readonly Line[], { key, plain, weights, jokes, again }: Occasion): string {
    const used = this.#used.get(key) ?? [];
    const fitting = lines
      .filter((line) => suits(line, jokes, again) && factsLost(line, plain).length === 0)
      .map((line) => ({ ...line, say: spelledOut(line, plain) }));
    const fresh = fitting.filter(({ say }) => say !== used.at(-1));
    const candidates = fresh.length > 0 ? fresh : fitting;
    if (candidates.length === 0) return plain;
    const lengthOf = ({ say }: Line): number => wordsOf(say).length || 1;
    const shortest = Math.min(...candidates.map(lengthOf));
    const meritsOf = (line: Line): Merits => ({
      safety: shortest / lengthOf(line),
      // Nobody likes to hear the same words twice.
      preference: used.includes(line.say) ? (1 - (used.indexOf(line.say) + 1) / used.length) / 2 : 1,
      persona: line.joke || line.again ? 1 : (MERITS[fitting.indexOf(line)] ?? LEAST_MERIT),
    });
    const { say } = best(candidates, meritsOf, weights) as Line;
    this.#used.set(key, [...used.filter((one) => one !== say), say]);
    return say;
  }
}
