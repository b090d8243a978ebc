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
}

export interface Parted {
  /** Its parts, which "and" joins. None if there is no condition. */
  readonly conditions: readonly (readonly Word[])[];
  readonly branches: Readonly<Record<Branch, readonly Word[]>>;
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

export function parted(words: readonly Word[]): Parted {
  const from = words.findIndex((word) => has(word, 'when'));
  if (from < 0) return { conditions: [], branches: { always: [], met: words, unmet: [] } };
  const to = endOf(words, from);
  const conditions: Word[][] = [[]];
  for (const word of words.slice(from, to)) {
    if (has(word, 'and')) conditions.push([]);
    else conditions.at(-1)?.push(word);
  }
  const otherwise = words.findIndex((word, i) => i >= to && has(word, 'else'));
  const [before, after] = [words.slice(0, from), words.slice(to, otherwise < 0 ? undefined : otherwise)];
  // "Close it if it rains" is governed by the condition. "Lock up, and if it rains close it" begins with what is not.
  const free = after.some(({ clause }) => clause) || has(before.at(-1), 'and', 'then');
  const always = free ? before.filter(({ clause }) => clause) : [];
  return {
    conditions: conditions.filter((part) => part.some((word) => !has(word, 'filler', 'then', 'want'))),
    branches: {
      always,
      met: [...before.filter((word) => !always.includes(word)), ...after],
      unmet: otherwise < 0 ? [] : words.slice(otherwise),
    },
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
      const value = Number(written);
      const unit = units.find((one) => one !== 'degree');
      const before = words.slice(0, i).findLast((one) => one.key !== 'filler' && !has(one, 'prefix'));
      const as = (['to', 'by'] as const).find((mark) => has(before, mark));
      return {
        value,
        unit: unit ?? (language.isFahrenheit(text, value) ? MAYBE_FAHRENHEIT : undefined),
        as,
        counts: has(words[i + 1], UNKNOWN) && unit === undefined,
      };
    }),
  );
}
