/** Numbers as words, by a language's tables. */
import { type NumberWords, replaceInTurn } from './pronunciation.js';

/** Longer than this it is a code, and no amount. */
const MOST_DIGITS = 12;

function largestUpTo(value: number, table: Readonly<Record<string, string>>): number {
  return Math.max(
    0,
    ...Object.keys(table)
      .map(Number)
      .filter((key) => key <= value),
  );
}

function wholeWords(value: number, numbers: NumberWords): string[] {
  const { words, scales, gap } = numbers;
  const scale = largestUpTo(value, scales);
  if (scale === 0) {
    const named = largestUpTo(value, words);
    return [words[named] as string, ...(value > named ? wholeWords(value - named, numbers) : [])];
  }
  const rest = value % scale;
  const head = [...wholeWords(Math.floor(value / scale), numbers), scales[scale] as string];
  if (rest === 0) return head;
  return [...head, ...(gap !== undefined && rest < scale / 10 ? [gap] : []), ...wholeWords(rest, numbers)];
}

export function digitWords(digits: string, { words, space }: NumberWords, special: NumberWords['phone'] = {}): string {
  return [...digits].map((digit) => special[digit] ?? words[digit]).join(space);
}

/** Reads digits with an optional decimal point. */
export function amountWords(written: string, numbers: NumberWords): string {
  const [whole = '', decimals] = written.split('.');
  const spoken =
    whole.length > MOST_DIGITS || /^0\d/.test(whole)
      ? digitWords(whole, numbers)
      : replaceInTurn(wholeWords(Number(whole), numbers).join(numbers.space), numbers.amounts);
  return decimals ? [spoken, numbers.point, digitWords(decimals, numbers)].join(numbers.space) : spoken;
}

export function ordinalWords(digits: string, numbers: NumberWords): string {
  return replaceInTurn(amountWords(digits, numbers), numbers.ordinals);
}
