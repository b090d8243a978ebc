/** Latin text to the model's symbols: the configured words, the CMU dictionary, parts of words, and last the spelling. */
import { dictionary } from 'cmu-pronouncing-dictionary';
import { type Arpabet, type Pronunciation, replaceInTurn } from './pronunciation.js';

const LONGEST_ENTRY_WORDS = 4;
/** Shorter entries of the dictionary are mostly names and abbreviations, which make nonsense of a compound. */
const SHORTEST_PART = 3;
const LONGEST_INITIALS = 3;
const LONGEST_GRAPHEME = 5;
const STRESS_MARKS: Readonly<Record<string, string>> = { 1: 'ˈ', 2: 'ˌ' };

function entry(table: Readonly<Record<string, string>>, key: string): string | undefined {
  return Object.hasOwn(table, key) ? table[key]?.replace(/ #.*/, '') : undefined;
}

function weaken(phones: string): string {
  return phones.replaceAll('1', '2');
}

export class EnglishReader {
  readonly #words: Pronunciation['words'];

  constructor(
    words: Pronunciation['words'],
    private readonly tables: Arpabet,
  ) {
    this.#words = Object.fromEntries(Object.entries(words).map(([word, phones]) => [word.toLowerCase(), phones]));
  }

  /** ARPAbet, one entry a word or configured phrase. */
  sounds(text: string): string[] {
    const plain = text.normalize('NFD').replace(/\p{M}/gu, '');
    const words = plain.match(/[a-z]+(?:'[a-z]+)*/gi) ?? [];
    const shouted = words.length > 2 && plain === plain.toUpperCase();
    const sounds: string[] = [];
    for (let at = 0; at < words.length; ) {
      const phrase = (count: number): string =>
        words
          .slice(at, at + count)
          .join(' ')
          .toLowerCase();
      let count = Math.min(LONGEST_ENTRY_WORDS, words.length - at);
      while (count > 1 && !entry(this.#words, phrase(count))) count--;
      const word = words[at] as string;
      // A capital A is the article where it opens a phrase, and the letter elsewhere.
      const lower = shouted || (word === 'A' && at === 0 && words.length > 1 && /^[a-z]/.test(words[1] ?? ''));
      sounds.push(count > 1 ? (entry(this.#words, phrase(count)) as string) : this.#word(lower ? phrase(1) : word));
      at += count;
    }
    return sounds;
  }

  symbols(text: string): string {
    const { phones, joins } = this.tables;
    const symbol = (phone: string): string =>
      (STRESS_MARKS[phone.at(-1) ?? ''] ?? '') + (phones[phone] ?? phones[phone.replace(/\d$/, '')] ?? '');
    const words = this.sounds(text).map((word) => word.split(' ').map(symbol).join(''));
    return replaceInTurn(words.join(' '), joins);
  }

  #word(written: string): string {
    const word = written.toLowerCase();
    const capitals = /^[A-Z]+$/.test(written);
    const initials = capitals && word.length <= LONGEST_INITIALS;
    const known = initials ? entry(this.#words, word) : this.#inflected(word);
    if (known !== undefined) return known;
    if (capitals || !/[aeiouy]/.test(word)) return this.#letters(word);
    const humps = written.split(/(?<=[a-z])(?=[A-Z])/);
    if (humps.length > 1) return humps.map((hump) => this.#word(hump)).join(' ');
    return this.#compound(word) ?? this.#bySpelling(word);
  }

  #listed(word: string): string | undefined {
    return entry(this.#words, word) ?? entry(dictionary, word);
  }

  #inflected(word: string): string | undefined {
    const listed = this.#listed(word);
    if (listed !== undefined) return listed;
    for (const [suffix, phones] of Object.entries(this.tables.suffixes)) {
      const stem = word.slice(0, -suffix.length);
      if (!word.endsWith(suffix) || stem.length < SHORTEST_PART) continue;
      const found = this.#listed(stem) ?? this.#listed(`${stem}e`) ?? this.#listed(stem.replace(/(.)\1$/, '$1'));
      if (found !== undefined) return `${found} ${phones}`;
    }
    return undefined;
  }

  #compound(word: string): string | undefined {
    for (let cut = word.length - SHORTEST_PART; cut > 1; cut--) {
      const [head, tail] = [word.slice(0, cut), this.#inflected(word.slice(cut))];
      if (tail === undefined) continue;
      const prefix = entry(this.tables.prefixes, head);
      if (prefix !== undefined) return `${prefix} ${tail}`;
      // Sun-shade, not suns-hade.
      if (entry(this.tables.spelling, word.slice(cut - 1, cut + 1)) !== undefined) continue;
      const first = cut >= SHORTEST_PART ? this.#listed(head) : undefined;
      if (first !== undefined) return `${first} ${weaken(tail)}`;
    }
    return undefined;
  }

  #letters(word: string): string {
    const names = [...word].flatMap((letter) => entry(dictionary, `${letter}.`) ?? []);
    return names.map((name, index) => (index < names.length - 1 ? weaken(name) : name)).join(' ');
  }

  #bySpelling(word: string): string {
    const phones: string[] = [];
    const letters = word.replace(/([^aeiou])\1/g, '$1');
    for (let at = 0; at < letters.length; ) {
      const soundOf = (length: number): string | undefined => {
        const piece = letters.slice(at, at + length);
        const keys = [at === 0 ? `^${piece}` : '', at + length >= letters.length ? `${piece}$` : '', piece];
        return keys.map((key) => entry(this.tables.spelling, key)).find((sound) => sound !== undefined);
      };
      let length = Math.min(LONGEST_GRAPHEME, letters.length - at);
      while (length > 1 && soundOf(length) === undefined) length--;
      phones.push(soundOf(length) ?? '');
      at += length;
    }
    let vowels = 0;
    return phones
      .filter(Boolean)
      .join(' ')
      .replace(/\b[AEIOU][A-Z]\b/g, (vowel) => vowel + (vowels++ === 0 ? 1 : 0));
  }
}
