import type { Numerals } from './source.js';
import { isDigits } from './words.js';

function wordValue(word: string, { values }: Numerals): number | undefined {
  return isDigits(word) ? Number(word) : Object.hasOwn(values, word) ? values[word] : undefined;
}

function readWhole(words: readonly string[], numerals: Numerals): number {
  let total = 0;
  let pending: number | undefined;
  for (const word of words) {
    const value = wordValue(word, numerals);
    if (value !== undefined) {
      pending = (pending ?? 0) + value;
    } else if (Object.hasOwn(numerals.multipliers, word)) {
      total += (pending || 1) * (numerals.multipliers[word] ?? 1);
      pending = undefined;
    }
  }
  return total + (pending ?? 0);
}

/** The value of words that a number rule has matched. Words with no value, such as units, are passed over. */
export function readNumber(words: readonly string[], numerals: Numerals): number {
  const sign = words.some((word) => numerals.minus.includes(word)) ? -1 : 1;
  const slash = words.indexOf('/');
  if (slash > 0) {
    return (
      sign * (readWhole(words.slice(0, slash - 1), numerals) + Number(words[slash - 1]) / Number(words[slash + 1]))
    );
  }
  const point = words.findIndex((word) => numerals.point.includes(word));
  if (point < 0) return sign * readWhole(words, numerals);
  const decimals = words.slice(point + 1).map((word) => (isDigits(word) ? word : (wordValue(word, numerals) ?? '')));
  return sign * Number(`${readWhole(words.slice(0, point), numerals)}.${decimals.join('')}`);
}
