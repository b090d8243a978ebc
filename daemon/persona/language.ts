/** The language of an utterance, where its letters alone would mislead: "OK", a brand, a name inside a sentence. */
import type { Lang } from '../core/types.js';
import { tokenise, wordsOf } from '../grammar/words.js';
import { type Idiom, normalForm } from './idiom.js';

const LONGEST_NAME = 4;
/** Such as Starbucks, BMW or iPhone. */
const NAME = /^(\p{Ll}?\p{Lu}|\d)/u;
/** A capital inside a sentence begins a name. "I" is none. */
const INNER_NAME = /(?<=[^\s.!?]\s*)\b\p{Lu}\p{Script=Latin}+/gu;

export class LanguageSense {
  readonly #neutral: RegExp;

  constructor(private readonly idioms: ReadonlyMap<Lang, Idiom>) {
    const phrases = [...idioms.values()].flatMap(({ neutral }) => neutral.map((one) => wordsOf(one).join(' ')));
    const longestFirst = phrases.sort((a, b) => b.length - a.length);
    this.#neutral = new RegExp(`(?<= )(?:${[...longestFirst, '[^\\p{L} ]+'].join('|')})(?= )`, 'gu');
  }

  /** Speakers of every language say it. */
  isNeutral(text: string): boolean {
    return ` ${wordsOf(text).join(' ')} `.replace(this.#neutral, '').trim() === '';
  }

  /** For words that nothing knows. */
  looksLikeName(text: string): boolean {
    const tokens = tokenise(text);
    const capitals = tokens.every(({ start, end }) => NAME.test(text.slice(start, end)));
    return capitals && tokens.length <= LONGEST_NAME && this.byMarkers(text.toLowerCase()) === undefined;
  }

  /** The language that has the most of its small words in the text. Undefined in a tie. */
  byMarkers(text: string): Lang | undefined {
    const form = normalForm(text.replace(INNER_NAME, ' '));
    const counts = [...this.idioms].map(([lang, { markers }]) => ({ lang, count: form.match(markers)?.length ?? 0 }));
    const [first, second] = counts.sort((a, b) => b.count - a.count);
    return first && first.count > (second?.count ?? 0) ? first.lang : undefined;
  }
}
