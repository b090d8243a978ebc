/** Cuts a text into the fewest phrases of the lexicon, numbers and unknown words. */
import { isHan, type Token } from '../grammar/words.js';
import { spellOut } from './contractions.js';
import type { Entry, Lexicon } from './lexicon.js';
import { isForeign, isPredicate, type Meaning, marked } from './meaning.js';
import { scanNumber } from './numbers.js';

export interface Lexeme {
  readonly meaning: Meaning;
  /** The lexicon's key, for explanations. */
  readonly key: string;
  /** Offsets in the text. */
  readonly start: number;
  readonly end: number;
  /** Taken for what it sounds like, not for what was written. */
  readonly bySound: boolean;
  /** Written between spaces, and so in a language that joins its clauses with words. */
  readonly spaced?: boolean;
  /** The lexicon lacks it, and the tagger supplied its meaning. */
  readonly guessed?: boolean;
}

/** Meanings for words that the lexicon lacks, by their offsets in the text. */
export type Guesses = ReadonlyMap<number, Pick<Lexeme, 'key' | 'meaning'>>;

/** A phrase by sound beats two written ones: 风亮 is 风量, and not 风 and 亮. */
const COST = { phrase: 1, number: 1.01, foreign: 0.05, sound: 1.5, unknown: 1.6 } as const;

const UNKNOWN = marked('unknown');
const PUNCTUATION: readonly [RegExp, Meaning, string][] = [
  [/[?？]/, marked('particle', 'stop'), 'particle stop'],
  [/[。!！;；]|\.\s/, marked('stop'), 'stop'],
  [/[,，:：…—]|\s-+\s/, marked('pause'), 'pause'],
  [/[、&+](?!\d)/, marked('and'), 'and'],
];
const ANY_PUNCTUATION = new RegExp(PUNCTUATION.map(([{ source }]) => source).join('|'));
const QUOTED = /“[^”]*”|"[^"]*"|「[^」]*」|『[^』]*』|《[^》]*》|(?<![a-z])['‘][^'’]+['’](?![a-z])/gi;

interface Choice {
  readonly cost: number;
  readonly to: number;
  readonly meaning: Meaning;
  readonly key: string;
  readonly bySound: boolean;
}

function choicesFor(words: readonly string[], lexicon: Lexicon, hearing: boolean): Choice[] {
  const best: Choice[] = [];
  const sounds = hearing ? words.map((word) => (isHan(word) ? lexicon.soundOf(word) : '')) : [];
  let from = words.length - 1;
  const offer = (to: number, own: number, meaning: Meaning, key: string, bySound = false): void => {
    const cost = own + (best[to]?.cost ?? 0);
    // Of equals, the longest first phrase.
    if (cost <= (best[from]?.cost ?? cost) + 1e-9) best[from] = { cost, to, meaning, key, bySound };
  };
  const take =
    (cost: number) =>
    ({ meaning, key }: Entry, to: number): void =>
      offer(to, cost + (isForeign(meaning) ? COST.foreign : 0), meaning, key, cost === COST.sound);
  const [asWritten, asHeard] = [take(COST.phrase), take(COST.sound)];
  for (; from >= 0; from--) {
    offer(from + 1, COST.unknown, UNKNOWN, 'unknown');
    for (const numerals of lexicon.numerals) {
      const found = scanNumber(words, from, numerals);
      if (found) offer(found.to, COST.number, { ...marked(), number: found.value }, `number=${found.value}`);
    }
    lexicon.phrasesAt('written', words, from, asWritten);
    if (hearing) lexicon.phrasesAt('heard', sounds, from, asHeard);
  }
  return best;
}

/** Runs of tokens with no punctuation inside. Words within quotation marks are mentioned, and not meant. */
function runsOf(text: string, tokens: readonly Token[]): { tokens: Token[]; quoted: boolean; gap: string }[] {
  const spans = [...text.matchAll(QUOTED)]
    .map(({ index, 0: all }) => [index, index + all.length] as const)
    .filter(([from, to]) => tokens.some(({ start }) => start < from || start >= to));
  const runs: ReturnType<typeof runsOf> = [];
  tokens.forEach((token, i) => {
    const quoted = spans.some(([from, to]) => token.start >= from && token.start < to);
    const run = runs.at(-1);
    const joined = run?.quoted === quoted && (quoted || !ANY_PUNCTUATION.test(run.gap));
    const gap = text.slice(token.end, tokens[i + 1]?.start === undefined ? undefined : (tokens[i + 1]?.start ?? 0) + 1);
    if (run && joined) Object.assign(run, { gap }).tokens.push(token);
    else runs.push({ tokens: [token], quoted, gap });
  });
  return runs;
}

/** "Volume two seventy" holds no 2, even though it can be read so. */
function precedesValue(choices: readonly Choice[], from: number, last: Lexeme | undefined): boolean {
  const choice = choices.find(({ meaning }, i) => i >= from && !meaning.marks.has('filler'));
  const next = choice?.meaning;
  if (next === undefined || last?.meaning.marks.has('is')) return false;
  if (next.verb === 'on' || next.verb === 'off') return !last?.meaning.marks.has('prefix');
  // "Two level three", but "up two levels".
  const prefixed = next.marks.has('prefix') && choices[choice?.to ?? 0]?.meaning.number !== undefined;
  return prefixed || (next.number ?? 0) >= 1 || (next.end ?? next.mode) !== undefined;
}

/** The 一 of 弄一弄 is no number: it only softens the verb around it. */
function isDoubled([before, one]: readonly Lexeme[], key: string, length: number): boolean {
  if (one?.meaning.number !== 1 || one.spaced || before?.key !== key) return false;
  return isPredicate(before.meaning) && before.end - before.start === 1 && length === 1;
}

/** With `hearing`, a word may also stand for one that sounds like it. */
export function lex(
  text: string,
  tokens: readonly Token[],
  lexicon: Lexicon,
  hearing: boolean,
  guesses?: Guesses,
): Lexeme[] {
  const lexemes: Lexeme[] = [];
  for (const run of runsOf(text, spellOut(text, tokens, lexicon))) {
    const words = run.tokens.map(({ word }) => word);
    const choices = run.quoted ? [] : choicesFor(words, lexicon, hearing);
    for (let from = 0; from < words.length; ) {
      const { to = words.length, meaning = UNKNOWN, key = 'unknown', bySound = false } = choices[from] ?? {};
      const word = words[from] ?? '';
      const [start, end, spaced] = [run.tokens[from]?.start ?? 0, run.tokens[to - 1]?.end ?? 0, !isHan(word)];
      const last = lexemes.at(-1);
      const meant = to === from + 1 && to < words.length && lexicon.misheard.get(word);
      const misheard = meant && (hearing || (spaced && precedesValue(choices, to, last)));
      const other = misheard ? lexicon.entryOf(meant) : undefined;
      // A lone character in the middle of an unknown name is a piece of that name.
      const inside = to === from + 1 && !spaced && !guesses && (choices[to]?.meaning.marks.has('feature') ?? false);
      const guess = meaning === UNKNOWN && !run.quoted ? guesses?.get(start) : undefined;
      if (other) lexemes.push({ start, end, spaced, meaning: other.meaning, key: other.key, bySound: true });
      else if (guess && guess.key === last?.key && last.guessed) lexemes.splice(-1, 1, { ...last, end });
      else if (guess) lexemes.push({ start, end, spaced, ...guess, bySound, guessed: true });
      else if ((meaning === UNKNOWN || inside) && last?.meaning === UNKNOWN) lexemes.splice(-1, 1, { ...last, end });
      else if (isDoubled(lexemes.slice(-2), key, end - start))
        lexemes.splice(-2, 2, { ...(lexemes.at(-2) as Lexeme), end });
      else lexemes.push({ start, end, spaced, meaning, key, bySound });
      from = to;
    }
    const [, meaning, key = ''] = PUNCTUATION.find(([pattern]) => pattern.test(run.gap)) ?? [];
    const end = run.tokens.at(-1)?.end ?? 0;
    if (meaning) lexemes.push({ meaning, key, start: end, end, bySound: false });
  }
  return lexemes;
}
