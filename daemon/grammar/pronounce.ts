import { pinyin } from 'pinyin-pro';
import { isHan } from './words.js';

/**
 * How each word of a phrase sounds: toneless pinyin for a Han character, as read in that phrase,
 * and the word itself otherwise. `fixed` settles characters that have several readings.
 */
export function soundsOf(words: readonly string[], fixed: Readonly<Record<string, string>> = {}): string[] {
  if (!words.some(isHan)) return [...words];
  const phrase = words.map((word) => (isHan(word) ? word : '-')).join('');
  const readings = pinyin(phrase, { toneType: 'none', type: 'array', v: true });
  return words.map((word, i) => (isHan(word) ? (fixed[word] ?? readings[i] ?? word) : word));
}
