/** A small model makes sense while it keeps near what it was taught about a topic, and seldom otherwise. */
import { wordsOf } from '../grammar/words.js';

const SENTENCE_END = /[.!?。！？]/;

/** Each word with the next, and with its sentence's ends. */
function neighboursIn(text: string): string[] {
  return text.split(SENTENCE_END).flatMap((sentence) => {
    const words = wordsOf(sentence);
    return words.length === 0 ? [] : [...words, ''].map((word, i) => `${words[i - 1] ?? ''} ${word}`);
  });
}

/** The share of a text's pairs of words that none of the `taught` replies has. */
export function strangeness(text: string, taught: readonly string[]): number {
  const [own, known] = [neighboursIn(text), new Set(taught.flatMap(neighboursIn))];
  return own.filter((pair) => !known.has(pair)).length / own.length;
}
