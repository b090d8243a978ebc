/** From a reply as it is written to the phrases that are spoken, with every number and unit in words. */
import type { Lang } from '../core/types.js';
import { amountWords, digitWords, ordinalWords } from './numbers.js';
import type { NumberWords, Pronunciation } from './pronunciation.js';

export interface Phrase {
  /** Words, and one closing mark out of `,.?!`. */
  readonly text: string;
  /** What follows it. A phrase that was cut only for its length runs on. */
  readonly pause: 'none' | 'clause' | 'sentence';
}

export const SCRIPTS: Readonly<Record<Pronunciation['script'], RegExp>> = {
  Latin: /\p{sc=Latin}/u,
  Han: /\p{sc=Han}/u,
};

const READERS = {
  digits: (text: string, numbers: NumberWords): string => readGroups(text, numbers, {}),
  phone: (text: string, numbers: NumberWords): string => readGroups(text, numbers, numbers.phone),
  ordinal: (text: string, numbers: NumberWords): string => text.replace(/\d+/g, (n) => ordinalWords(n, numbers)),
  letters: (text: string): string => text.toUpperCase(),
};

function readGroups(text: string, numbers: NumberWords, special: NumberWords['phone']): string {
  const groups = text.match(/\d+/g) ?? [];
  return (text.match(/^\+/)?.[0] ?? numbers.space) + groups.map((g) => digitWords(g, numbers, special)).join(',');
}

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

/** Words and what lies between them. It finds words in text without spaces, too. */
export function segments(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function inWords(text: string, { rewrites, numbers }: Pronunciation): string {
  let spoken = text.normalize('NFKC');
  for (const { match, say, read } of rewrites) {
    // Private-use marks fence what a rule wrote, since only `replace` can expand its `$1`.
    spoken = spoken.replace(new RegExp(match, 'gu'), read ? `\uE000${say}\uE001` : say);
    if (read) spoken = spoken.replace(/\uE000(.*?)\uE001/g, (_, written) => READERS[read](written, numbers));
  }
  const { space } = numbers;
  spoken = spoken.replace(/\d+(?:\.\d+)?/g, (written) => space + amountWords(written, numbers) + space);
  return spoken
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ (?=[,.?!:;])/g, '')
    .trim();
}

/** Cuts before the best joining word that leaves no stub, or else after the last word that fits. */
function cutToLength(clause: string, pronunciation: Pronunciation): string[] {
  const { longest_phrase: longest, break_before: joints } = pronunciation;
  if (clause.length <= longest) return [clause];
  const places = [...segmenter.segment(clause.slice(0, 2 * longest))].filter(
    ({ index }) => index <= longest && Math.min(index, clause.length - index) >= longest / 4,
  );
  const before = joints.flatMap((joint) => places.findLast(({ segment }) => segment.toLowerCase() === joint) ?? []);
  const at = (before[0] ?? places.at(-1))?.index ?? longest;
  return [clause.slice(0, at), ...cutToLength(clause.slice(at), pronunciation)];
}

export function phrasesOf(text: string, pronunciation: Pronunciation): Phrase[] {
  const marked = inWords(text, pronunciation)
    .replace(/[。\n]/g, '.')
    .replace(/[、;:()—“「]| - |” /g, ',')
    .replace(/[”」]/g, '')
    .replace(/,\s*$/, '.');
  return Array.from(marked.matchAll(/([^,.?!]+)([,.?!\s]*)/g)).flatMap(([, written = '', marks = '']) => {
    const clause = written.replace(/[^\p{L}\p{M}']+/gu, ' ').trim();
    if (!/\p{L}/u.test(clause)) return [];
    const mark = /[?!]/.exec(marks)?.[0] ?? (marks === '' || marks.includes('.') ? '.' : ',');
    return cutToLength(clause, pronunciation).map((piece, index, { length }): Phrase => {
      if (index < length - 1) return { text: `${piece.trim()},`, pause: 'none' };
      return { text: piece.trim() + mark, pause: mark === ',' ? 'clause' : 'sentence' };
    });
  });
}

/** The language with the most words. Names are often foreign, so the script that opens the text counts double. */
export function languageOf(text: string, languages: ReadonlyMap<Lang, Pronunciation>): Lang | undefined {
  const words = segments(text).filter((word) => /\p{L}/u.test(word));
  const scores = Array.from(languages, ([lang, { script }]) => {
    const own = words.filter((word) => SCRIPTS[script].test(word));
    return { lang, score: own.length * (own[0] === words[0] ? 2 : 1) };
  });
  return scores.sort((a, b) => b.score - a.score)[0]?.lang;
}
