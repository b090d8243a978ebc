/** Parts a sentence into its condition, and the words that hold if it does or does not. */
import { fieldOf, has, type Language, UNKNOWN, type Word } from './gloss.js';

/** `always`: the condition does not govern it. */
export type Branch = 'always' | 'met' | 'unmet';

export interface Amount {
  readonly value: number;
  readonly unit?: string;
  /** A word before it says that it is the value to reach, or the size of a change. */
  readonly as?: 'to' | 'by';
  /** An unknown word follows, which may be what it counts: "ten minutes". */
  readonly counts?: boolean;
  /** "Or more" follows, so the value itself passes a comparison. */
  readonly inclusive?: boolean;
}

export interface Parted {
  /** Its parts, which "and" joins. None if there is no condition. */
  readonly conditions: readonly (readonly Word[])[];
  readonly branches: Readonly<Record<Branch, readonly Word[]>>;
  /** The words leave open which orders the condition governs. */
  readonly loose: boolean;
}

/** The unit of a bare number that is Fahrenheit if it is a temperature. */
export const MAYBE_FAHRENHEIT = 'maybe_fahrenheit';

/** A condition ends at a joint, or at a verb that tells no state. */
function endOf(words: readonly Word[], from: number): number {
  const end = words.findIndex((word, i) => {
    const before = words.slice(from, i).findLast(({ key }) => key !== 'filler');
    if (i <= from || has(word, 'is', 'done')) return false;
    if (word.clause || has(word, 'else', 'then', 'pause', 'stop', 'object', 'everything'))
      return !has(before, 'when') || !!word.clause;
    const tellsState =
      has(word, 'verb=on', 'verb=off', 'verb=open', 'verb=close') && has(before, 'is', 'not', 'noun=', 'when');
    return has(word, 'verb=', 'way=') && !has(word, 'zone=') && !tellsState;
  });
  return end < 0 ? words.length : end;
}

const isOrder = (word: Word): boolean => word.clause !== undefined || has(word, 'verb=', 'way=', 'everything', 'same');
const clausesIn = (words: readonly Word[]): Word[] => words.filter(({ clause }) => clause);

/** The orders around a condition that it does not govern. `after` begins with the condition's closing "and", or else its "if". */
function freeOf(before: readonly Word[], after: readonly Word[], hasElse: boolean): { free: Word[]; loose: boolean } {
  const next = after.findIndex((word, i) => i > 0 && isOrder(word));
  // "Close it if it rains", and "if it rains, close it".
  if (next < 0 || !before.some(isOrder)) return { free: [], loose: false };
  const lead = before.slice(before.findLastIndex(isOrder));
  const tail = after.slice(0, next);
  const holds = (words: readonly Word[], ...parts: string[]): boolean => words.some((word) => has(word, ...parts));
  const freed = (words: readonly Word[], plain: boolean): { free: Word[]; loose: boolean } => ({
    free: clausesIn(words),
    loose: !plain || words.some((word) => isOrder(word) && !word.clause),
  });
  // "Lock up, and if it rains close it".
  if (holds(lead, 'and', 'then', 'stop')) return freed(before, !holds(tail, 'and'));
  // "Close it if it rains, and lock up".
  if (holds(tail, 'and', 'stop', 'apart')) return hasElse ? { free: [], loose: false } : freed(after.slice(next), true);
  // "Lock up, if it rains close it" is plain, but not with a comma on both sides or on neither.
  return freed(before, holds(lead, 'pause') && !holds(tail, 'pause'));
}

export function parted(words: readonly Word[]): Parted {
  const from = words.findIndex((word) => has(word, 'when'));
  if (from < 0) return { conditions: [], branches: { always: [], met: words, unmet: [] }, loose: false };
  const to = endOf(words, from);
  const conditions: Word[][] = [[]];
  for (const word of words.slice(from, to)) {
    if (has(word, 'and')) conditions.push([]);
    else conditions.at(-1)?.push(word);
  }
  const otherwise = words.findIndex((word, i) => i >= to && has(word, 'else'));
  const apart = words.findIndex((word, i) => i >= to && has(word, 'apart'));
  const [before, after] = [words.slice(0, from), words.slice(to, otherwise < 0 ? undefined : otherwise)];
  const joint = words.slice(from, to).findLast(({ key }) => key !== 'filler' && key !== 'want');
  const { free, loose } = freeOf(
    before,
    [has(joint, 'and') ? (joint as Word) : (words[from] as Word), ...after],
    otherwise >= 0,
  );
  const always = [...new Set([...free, ...clausesIn(apart < 0 ? [] : words.slice(apart))])];
  const governed = (some: readonly Word[]): Word[] => some.filter((word) => !always.includes(word));
  return {
    conditions: conditions.filter((part) => part.some((word) => !has(word, 'filler', 'then', 'want'))),
    branches: {
      always,
      met: governed([...before, ...after]),
      unmet: governed(otherwise < 0 ? [] : words.slice(otherwise)),
    },
    loose,
  };
}

export function zonesIn(words: readonly Word[]): string[] {
  return [...new Set([...fieldOf(words, 'zone'), ...(words.some((word) => has(word, 'mine')) ? ['own'] : [])])];
}

export function amountsIn(text: string, words: readonly Word[], language: Language): Amount[] {
  return words.flatMap((word, i) =>
    fieldOf([word], 'number').map((written) => {
      const beside = [...words.slice(i + 1, i + 3), ...words.slice(i - 1, i).filter((one) => has(one, 'prefix'))];
      const units = fieldOf([word, ...beside.filter((one) => !has(one, 'number='))], 'unit');
      const value = has(words[i - 1], 'unit=minus') ? -Number(written) : Number(written);
      const unit = units.find((one) => one !== 'degree');
      const before = words.slice(0, i).findLast((one) => one.key !== 'filler' && !has(one, 'prefix', 'unit=minus'));
      const as = (['to', 'by'] as const).find((mark) => has(before, mark));
      return {
        value,
        unit: unit ?? (language.isFahrenheit(text, value) ? MAYBE_FAHRENHEIT : undefined),
        as,
        counts: has(words[i + 1], UNKNOWN) && unit === undefined,
        inclusive: beside.some((one) => has(one, 'inclusive')),
      };
    }),
  );
}
