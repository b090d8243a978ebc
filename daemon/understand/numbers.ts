import { readNumber } from '../grammar/numerals.js';
import type { Numerals } from '../grammar/source.js';
import { isDigits } from '../grammar/words.js';

const TEN = 10;
const TWENTY = 20;

function wholeValue(word: string | undefined, { values }: Numerals): number | undefined {
  const value = word !== undefined && Object.hasOwn(values, word) ? values[word] : undefined;
  return Number.isInteger(value) ? value : undefined;
}

/** Where a whole number in words ends. "Two twenty" is two numbers, and "twenty two" is one. */
function endOfWhole(words: readonly string[], from: number, numerals: Numerals): number {
  let valueBelow = Number.POSITIVE_INFINITY;
  let multiplierBelow = Number.POSITIVE_INFINITY;
  let at = from;
  for (; at < words.length; at++) {
    const word = words[at] ?? '';
    const value = wholeValue(word, numerals);
    const multiplier = Object.hasOwn(numerals.multipliers, word) ? numerals.multipliers[word] : undefined;
    if (value !== undefined && value < valueBelow) {
      valueBelow = value >= TWENTY || (value === 0 && at > from) ? TEN : 0;
    } else if (multiplier !== undefined && multiplier < multiplierBelow) {
      valueBelow = multiplier;
      multiplierBelow = multiplier;
    } else break;
  }
  return at;
}

/** The longest number that starts at a word, and the index after it. */
export function scanNumber(
  words: readonly string[],
  from: number,
  numerals: Numerals,
): { value: number; to: number } | undefined {
  const isDigit = (word: string | undefined): boolean =>
    word !== undefined && (isDigits(word) || (wholeValue(word, numerals) ?? TEN) < TEN);
  const start = words[from] === '-' ? from + 1 : from;
  let to = isDigits(words[start] ?? '') ? start + 1 : endOfWhole(words, start, numerals);
  if (to === start) return undefined;
  if (numerals.point.includes(words[to] ?? '') && isDigit(words[to + 1])) {
    for (to += 2; isDigit(words[to]); ) to++;
  }
  return { value: readNumber(words.slice(from, to), numerals), to };
}
