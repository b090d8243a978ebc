import { createRequire } from 'node:module';
import { precomputed } from '../core/precomputed.js';
import { isHan } from './words.js';

/** The block that holds the Han characters in everyday use. */
const [FIRST_HAN, LAST_HAN] = [0x4e00, 0x9fff];

/** Its dictionary of phrases takes 6 MB, which a daemon with the shipped configuration need not hold. */
function readingsOf(text: string): string[] {
  const { pinyin }: typeof import('pinyin-pro') = createRequire(import.meta.url)('pinyin-pro');
  return pinyin(text, { toneType: 'none', type: 'array', v: true });
}

/**
 * How each word of a phrase sounds: toneless pinyin for a Han character, as read in that phrase,
 * and the word itself otherwise. `fixed` settles characters that have several readings.
 */
export function soundsOf(words: readonly string[], fixed: Readonly<Record<string, string>> = {}): string[] {
  if (!words.some(isHan)) return [...words];
  const readings = readingsOf(words.map((word) => (isHan(word) ? word : '-')).join(''));
  return words.map((word, i) => (isHan(word) ? (fixed[word] ?? readings[i] ?? word) : word));
}

interface Table {
  readonly syllables: readonly string[];
  readonly byCharacter: Uint16Array;
}

function tabulate(): Table {
  const characters = Array.from({ length: LAST_HAN - FIRST_HAN + 1 }, (_, i) => String.fromCodePoint(FIRST_HAN + i));
  const readings = readingsOf(characters.join('-')).filter((_, i) => i % 2 === 0);
  const numbers = new Map([...new Set(readings)].map((syllable, i) => [syllable, i]));
  return { syllables: [...numbers.keys()], byCharacter: Uint16Array.from(readings, (one) => numbers.get(one) ?? 0) };
}

let table: Table | undefined;

/** A Han character's commonest reading, whatever stands beside it. Any other word is its own sound. */
export function soundAlone(word: string): string {
  table ??= precomputed.get('pinyin', tabulate);
  const syllable = table.byCharacter[word.charCodeAt(0) - FIRST_HAN];
  return syllable === undefined ? word : (table.syllables[syllable] ?? word);
}
