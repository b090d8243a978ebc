/** One side of an exchange, cut into words, and the search for a phrase in it. */
import { distance } from 'fastest-levenshtein';

/** The tokens from `from` up to, but without, `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Token {
  readonly text: string;
  /** In lower case, with no punctuation. Empty for a mark. */
  readonly plain: string;
  readonly offset: number;
  readonly sentence: number;
}

const LETTER = String.raw`(?:(?!\p{Script=Han})[\p{L}\d$])`;
const TOKEN = new RegExp(
  String.raw`\p{Script=Han}|(?:\p{Lu}\.){2,}|${LETTER}+(?:(?:['"&/-]|(?<=\d)[:.,](?=\d))${LETTER}+)*|\S`,
  'gu',
);
const PLAIN = /^[a-z\d]*$/;
const SENTENCE_END = /^[.!?。！？]$/;
/** A phrase this long may be a word's beginning: "moderate" in "moderately". */
const STEM_LETTERS = 4;
/** No more is read than so many characters for each word allowed. */
const CHARS_A_WORD = 16;
const MOST_ENDING = 3;
/** A phrase may have one letter wrong for every so many. */
const LETTERS_A_SLIP = 7;

export const overlap = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;

/** Whether the first is a part of the second, and not all of it. */
export const isWithin = (a: Span, b: Span): boolean =>
  b.from <= a.from && a.to <= b.to && b.to - b.from > a.to - a.from;

export function plainOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\d:.]+|(?<!\d)[:.]|[:.](?!\d)/gu, '');
}

export class Utterance {
  readonly text: string;
  readonly tokens: Token[] = [];
  /** It was longer than is read. */
  readonly cut: boolean;
  readonly #found = new Map<string, Span[]>();

  constructor(given: string, mostWords: number) {
    // MultiWOZ sets marks and endings apart: "does n't".
    const text = given
      .trimStart()
      .slice(0, mostWords * CHARS_A_WORD)
      .replace(/\s+/g, ' ')
      .replace(/’/g, "'")
      .replace(/ (?=[.,?!]|'\p{Ll}{1,2}\b|n't)/gu, '')
      .replace(/(?<=\p{Ll}) - (?=\p{Ll})/gu, '-')
      .trim();
    let [sentence, words, end] = [0, 0, 0];
    for (const { 0: token, index: offset } of text.matchAll(TOKEN)) {
      const plain = plainOf(token);
      words += Number(plain !== '');
      if (words > mostWords || this.tokens.length >= 2 * mostWords) break;
      this.tokens.push({ text: token, plain, offset, sentence });
      sentence += Number(SENTENCE_END.test(token));
      end = offset + token.length;
    }
    this.text = text.slice(0, end);
    this.cut = end < text.length || given.trim().length > mostWords * CHARS_A_WORD;
  }

  textOf({ from, to }: Span): string {
    const last = this.tokens[to - 1] as Token;
    return this.text.slice(this.tokens[from]?.offset, last.offset + last.text.length);
  }

  /** The text on each side of a span. */
  around(span: Span): [before: string, after: string] {
    const start = this.tokens[span.from]?.offset ?? 0;
    return [this.text.slice(0, start), this.text.slice(start + this.textOf(span).length)];
  }

  /** Where it is said, however it is spaced, with an ending or with a slip of the keys. */
  find(phrase: string): readonly Span[] {
    let spans = this.#found.get(phrase);
    if (spans === undefined) {
      spans = this.#search(PLAIN.test(phrase) ? phrase : plainOf(phrase), phrase.split(' ').length);
      this.#found.set(phrase, spans);
    }
    return spans;
  }

  #search(wanted: string, words: number): Span[] {
    const spans: Span[] = [];
    const loose = wanted.length >= STEM_LETTERS && !/\d/.test(wanted);
    const slips = loose ? Math.floor(wanted.length / LETTERS_A_SLIP) : 0;
    for (let from = 0; from < this.tokens.length; from++) {
      const first = this.tokens[from] as Token;
      if (first.plain.charCodeAt(0) !== wanted.charCodeAt(0)) continue;
      let said = '';
      let found = 0;
      for (let to = from + 1; to <= this.tokens.length && said.length < wanted.length; to++) {
        said += this.tokens[to - 1]?.plain;
        const extra = said.length - wanted.length;
        const begins = said.startsWith(wanted) && extra <= (loose ? MOST_ENDING : 0);
        // "4-star"
        const counts = to === from + 1 && first.text.toLowerCase().startsWith(`${wanted}-`);
        if (begins || counts) found = to;
        else if (slips > 0 && to - from <= words && Math.abs(extra) <= slips && distance(said, wanted) <= slips)
          found ||= to;
      }
      if (found > 0) spans.push({ from, to: found });
    }
    return spans;
  }
}
