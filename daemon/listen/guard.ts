/** Guidance may mend how a sentence was spelt, but never what it says. */
import { distance } from 'fastest-levenshtein';
import { readNumber } from '../grammar/numerals.js';
import { soundsOf } from '../grammar/pronounce.js';
import type { Numerals } from '../grammar/source.js';
import { isDigits, joinWords } from '../grammar/words.js';
import type { LanguageTuning } from './tuning.js';

type Words = readonly string[];

/** A word, or a run of numerals with its value. */
interface Item {
  readonly text: string;
  readonly value?: number;
  /** One digit or one numeral word may be a misspelt common word ("two", 八), so its loss alone proves nothing. */
  readonly surelyNumber?: boolean;
}

/** Fewer words that are shorter by this many letters have left something out, and are not just spaced differently. */
const LETTERS_OF_AN_OMISSION = 3;

const spelt = (words: Words): string => soundsOf(words).join('');

export class Guard {
  readonly #numerals: Numerals;
  readonly #fillers: Words;
  readonly #kept: readonly RegExp[];
  readonly #neverAdded: readonly RegExp[];
  readonly #neverOnRetry: readonly RegExp[];
  readonly #opposites: readonly (readonly RegExp[])[];

  constructor(tuning: LanguageTuning, numerals: Numerals) {
    const compile = (source: string): RegExp => new RegExp(source, 'gu');
    this.#numerals = numerals;
    this.#fillers = tuning.fillers;
    this.#kept = tuning.kept.map(compile);
    this.#neverAdded = tuning.never_added.map(compile);
    this.#neverOnRetry = tuning.never_on_retry.map(compile);
    this.#opposites = tuning.opposites.map((group) => group.map(compile));
  }

  /** Whether the guided words lose a negation, gain a yes, turn a word into its opposite or change a number. */
  contradicts(heard: Words, guided: Words): boolean {
    const [before, after] = [joinWords(heard), joinWords(guided)];
    const gain = (pattern: RegExp): number =>
      (after.match(pattern)?.length ?? 0) - (before.match(pattern)?.length ?? 0);
    const swapped = (gains: readonly number[]): boolean => Math.min(...gains) < 0 && Math.max(...gains) > 0;
    return (
      this.#kept.some((pattern) => gain(pattern) < 0) ||
      this.#neverAdded.some((pattern) => gain(pattern) > 0) ||
      this.#opposites.some((group) => swapped(group.map(gain))) ||
      this.#changesNumber(heard, guided) ||
      this.#cutsNumber(heard, guided)
    );
  }

  /** Every further attempt is one more chance for a stray sound to come out as a yes. */
  mayComeFromRetry(sentence: Words): boolean {
    return this.#neverOnRetry.every((pattern) => joinWords(sentence).search(pattern) < 0);
  }

  /** Whether the guided words are only a part of what was heard, as a quoted command is. */
  omits(heard: Words, guided: Words): boolean {
    const shorter = (before: Words, after: Words): boolean =>
      after.length < before.length && spelt(before).length - spelt(after).length >= LETTERS_OF_AN_OMISSION;
    const meant = (words: Words): Words => words.filter((word) => !this.#fillers.includes(word));
    const [before, after] = [meant(heard), meant(guided)];
    // A number is shorter in digits than in words, so neither form settles it alone.
    return shorter(before, after) && shorter(this.#inDigits(before), this.#inDigits(after));
  }

  /** The share of letters that differ when both are spelt by sound, with numbers in whichever form is closer. */
  respelling(heard: Words, guided: Words): number {
    const share = (a: string, b: string): number => distance(a, b) / Math.max(a.length, b.length);
    return Math.min(
      share(spelt(heard), spelt(guided)),
      share(spelt(this.#inDigits(heard)), spelt(this.#inDigits(guided))),
    );
  }

  #changesNumber(heard: Words, guided: Words): boolean {
    const added = this.#items(guided).flatMap(({ value }) => value ?? []);
    const lost: Item[] = [];
    for (const item of this.#items(heard)) {
      if (item.value === undefined) continue;
      if (added.includes(item.value)) added.splice(added.indexOf(item.value), 1);
      else lost.push(item);
    }
    return lost.some(({ surelyNumber }) => surelyNumber || added.length > 0);
  }

  /** A sound that follows a last number may be its last digit: "20m" was 二十一. */
  #cutsNumber(heard: Words, guided: Words): boolean {
    const { value } = this.#items(guided).at(-1) ?? {};
    const items = this.#items(heard.filter((word) => !this.#fillers.includes(word)));
    const at = items.findLastIndex((item) => item.value === value);
    return value !== undefined && at >= 0 && at < items.length - 1;
  }

  #inDigits(words: Words): Words {
    return this.#items(words).map(({ text }) => text);
  }

  #items(words: Words): Item[] {
    const { values, multipliers, point } = this.#numerals;
    const isNumeral = (word = ''): boolean =>
      isDigits(word) || Object.hasOwn(values, word) || Object.hasOwn(multipliers, word);
    const continuesAt = (i: number): boolean => {
      const [last = '', word = ''] = [words[i - 1], words[i]];
      return isNumeral(word) ? !(isDigits(last) && isDigits(word)) : point.includes(word) && isNumeral(words[i + 1]);
    };
    const items: Item[] = [];
    for (let start = 0, end = 1; start < words.length; start = end++) {
      const word = words[start] ?? '';
      if (word !== '-' && !isNumeral(word)) {
        items.push({ text: word });
        continue;
      }
      while (continuesAt(end)) end++;
      const value = readNumber(words.slice(start, end), this.#numerals);
      items.push({ text: String(value), value, surelyNumber: end - start > 1 || (isDigits(word) && word.length > 1) });
    }
    return items;
  }
}
