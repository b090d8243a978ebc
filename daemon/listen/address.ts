/** Finds known words in a transcript by their sound: the wake word before a command, and our own reply in an echo. */
import { distance } from 'fastest-levenshtein';
import { soundAlone } from '../grammar/pronounce.js';
import { tokenise, wordsOf } from '../grammar/words.js';

/** The share of a wake word's letters that Whisper may get wrong, as in 小鱼小鱼 or "Jervis". */
const MOST_RESPELLING = 0.35;
/** For a greeting before it. */
const MOST_WORDS_BEFORE = 2;

const spelt = (text: string): string => wordsOf(text).map(soundAlone).join('');

/** What follows the wake word, or undefined if the text does not open with it. */
export function afterWakeWord(text: string, word: string): string | undefined {
  const tokens = tokenise(text);
  const sounds = tokens.map((token) => soundAlone(token.word));
  const wanted = spelt(word);
  const longest = wordsOf(word).length + 2;
  let best: { errors: number; end: number } | undefined;
  for (let start = 0; start <= MOST_WORDS_BEFORE; start++) {
    for (let end = start + 1; end <= Math.min(sounds.length, start + longest); end++) {
      const errors = distance(sounds.slice(start, end).join(''), wanted);
      if (errors < (best?.errors ?? MOST_RESPELLING * wanted.length)) best = { errors, end };
    }
  }
  return best && text.slice(tokens[best.end - 1]?.end).replace(/^[\s\p{P}]+/u, '');
}

/** Whether the words are a part of the text, whatever their script or punctuation. */
export function soundsWithin(words: string, text: string): boolean {
  const sound = spelt(words);
  return sound !== '' && spelt(text).includes(sound);
}
