import { Converter } from 'opencc-js/t2cn';

/** A normalised word, and where it stood in the text as given. */
export interface Token {
  readonly word: string;
  readonly start: number;
  readonly end: number;
}

const HAN = /\p{Script=Han}/u;

/** Characters that vanish without splitting a word: apostrophes, accents and zero-width marks. */
const SILENT = /['’‘ʼ`\p{M}\p{Cf}]/gu;

/**
 * All other punctuation only separates words. A sign or a slash counts where it changes a number,
 * so that "-5" is never read as 5.
 */
const WORD = /\p{Script=Han}|\d+(?:\.\d+)?|(?:(?!\p{Script=Han})\p{L})+|[%°]|(?<![a-z\d-])-(?=\d)|(?<=\d)\/(?=\d)/gu;

const simplify = Converter({ from: 'tw', to: 'cn' });
/** Simplified already, but also the Taiwanese form of another character, into which the converter would turn it. */
const KEPT = '\u4e48';

const MOST_FOLDED = 10_000;
const foldings = new Map<string, string>();

function fold(character: string): string {
  const known = foldings.get(character);
  if (known !== undefined) return known;
  const plain = character.normalize('NFKD').replace(SILENT, '').toLowerCase().replace('−', '-').replace('⁄', '/');
  const folded = HAN.test(plain) && plain !== KEPT ? simplify(plain) : plain;
  if (foldings.size < MOST_FOLDED) foldings.set(character, folded);
  return folded;
}

/** Splits text into words, whatever its case, width, script variant and punctuation. */
export function tokenise(text: string): Token[] {
  let folded = '';
  const starts: number[] = [];
  const ends: number[] = [];
  let offset = 0;
  for (const character of text) {
    // A vulgar fraction must not run into the digits before it: 22½ is not 221/2.
    folded += /[¼-¾⅐-⅞]/.test(character) ? ` ${fold(character)}` : fold(character);
    while (starts.length < folded.length) {
      starts.push(offset);
      ends.push(offset + character.length);
    }
    offset += character.length;
  }
  return [...folded.matchAll(WORD)].map(({ 0: word, index }) => ({
    word,
    start: starts[index] ?? 0,
    end: ends[index + word.length - 1] ?? text.length,
  }));
}

export function wordsOf(text: string): string[] {
  return tokenise(text).map(({ word }) => word);
}

export function isDigits(word: string): boolean {
  return /^\d/.test(word);
}

export function isHan(word: string): boolean {
  return HAN.test(word);
}

/** Writes words as a sentence that splits into the same words again. */
export function joinWords(words: readonly string[]): string {
  return words.reduce((text, word, i) => {
    const before = words[i - 1];
    const tight = before === undefined || isHan(word) || isHan(before) || /[-/]/.test(before) || /[%°/]/.test(word);
    return tight ? text + word : `${text} ${word}`;
  }, '');
}
