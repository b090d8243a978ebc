/** The configured wake words and wake-free commands, and what is wrong or unwise about them. */
import type { Place, Problem } from '../../core/problem.js';
import { quote, throwIfAny } from '../../core/problem.js';
import type { Lang } from '../../core/types.js';
import { isDigits, isHan, joinWords, wordsOf } from '../../grammar/words.js';
import { MOST_PHRASES, type WakeTuning } from './tuning.js';

export interface Phrase extends Place {
  readonly kind: 'wake' | 'wakeFree';
  readonly text: string;
  readonly lang: Lang;
  readonly syllables: number;
  /** How Whisper may write it, before case and script are varied. */
  readonly spellings: readonly string[];
  /** Its number among the spotter's phrases, if it is one. */
  readonly trained: number | undefined;
}

/** More would not fit into the 2.4 s that the verifier hears. */
const MOST_SYLLABLES = 10;
const MOST_CHARACTERS = 40;
/** Shorter words turn up inside ordinary speech. Mandarin has few different syllables, so it needs more. */
const WISE_SYLLABLES = { han: 4, other: 2 };

function keyOf(text: string): string {
  return joinWords(wordsOf(text));
}

/** By groups of vowels, which is near enough for advice and for timing. */
function syllablesOf(word: string): number {
  if (isHan(word) || isDigits(word)) return word.length;
  return Math.max(1, word.replace(/(?<=[aeiouy][^aeiouy]{1,2})(?<![^aeiouy]l)e$/, '').match(/[aeiouy]+/g)?.length ?? 0);
}

function faultOf({ text, syllables }: Phrase): Pick<Problem, 'message' | 'remedy'> | undefined {
  if (!/\p{L}/u.test(text)) return { message: `${quote(text)} holds no word`, remedy: 'Write it as it is spoken' };
  if (syllables <= MOST_SYLLABLES && text.length <= MOST_CHARACTERS) return undefined;
  const remedy = `Use at most ${MOST_SYLLABLES} syllables and ${MOST_CHARACTERS} characters`;
  return { message: `${quote(text)} is too long to listen for`, remedy };
}

/** `keywords` replace the configured wake words. Throws an `InputError` for a phrase that cannot work. */
export function phrasesOf(tuning: WakeTuning, known: readonly string[], keywords?: readonly string[]): Phrase[] {
  const trainedKeys = known.map(keyOf);
  const spelt = new Map(Object.entries(tuning.spellings).map(([text, others]) => [keyOf(text), others]));
  const describe = (kind: Phrase['kind'], text: string, place: Place, lang?: Lang): Phrase => {
    const key = keyOf(text);
    // Case and apostrophes are worth keeping, since Whisper writes them too.
    const typed = text
      .normalize('NFKC')
      .replace(/\s+/g, ' ')
      .replace(/^\P{L}+(?<!\d)|(?!\d)\P{L}+$/gu, '');
    return {
      ...place,
      kind,
      text,
      lang: lang ?? (isHan(key) ? 'zh' : 'en'),
      syllables: wordsOf(text).reduce((sum, word) => sum + syllablesOf(word), 0),
      spellings: [
        key,
        ...(typed.toUpperCase() === typed || trainedKeys.includes(key) ? [] : [typed]),
        ...(spelt.get(key) ?? []),
      ],
      trained: trainedKeys.includes(key) ? trainedKeys.indexOf(key) : undefined,
    };
  };
  const { document } = tuning;
  const words = (keywords ?? tuning.words).map((text, i) =>
    describe('wake', text, keywords ? {} : document.locate(['words', i])),
  );
  const commands = Object.entries(tuning.commands).flatMap(([lang, texts]) =>
    texts.map((text, i) => describe('wakeFree', text, document.locate(['commands', lang, i]), lang)),
  );
  const phrases = [...words, ...commands];
  const problems: Problem[] = phrases.flatMap((phrase) => {
    const fault = faultOf(phrase);
    return fault ? { file: phrase.file, line: phrase.line, ...fault } : [];
  });
  if (words.length > MOST_PHRASES)
    problems.push({ message: 'too many wake words', remedy: `Give at most ${MOST_PHRASES}` });
  throwIfAny(problems);
  return phrases.filter(({ spellings }, i) => phrases.findIndex((other) => other.spellings[0] === spellings[0]) === i);
}

/** Warnings about wake words that will work poorly. Those that the spotter was trained on have been measured. */
export function adviceOn(phrases: readonly Phrase[]): Problem[] {
  return phrases.flatMap(({ kind, text, syllables, trained, spellings, file, line }): Problem[] => {
    if (kind !== 'wake' || trained !== undefined) return [];
    const wise = WISE_SYLLABLES[isHan(text) ? 'han' : 'other'];
    const within = phrases.find(
      (other) => other.kind === 'wakeFree' && other.spellings[0]?.includes(spellings[0] ?? ''),
    );
    const faults = [
      syllables < wise && [
        `has only ${syllables} syllable${syllables === 1 ? '' : 's'}, so it will be missed and will wake by mistake`,
        `Choose ${wise} or more, and look at \`cabind spot --near-misses\``,
      ],
      /\d/.test(text) && ['holds digits, which can be said in several ways', 'Spell them out'],
      within && [`is a part of the wake-free command ${quote(within.text)}`, 'Choose a word that no command holds'],
    ];
    return faults.flatMap((fault) =>
      fault ? { file, line, message: `the wake word ${quote(text)} ${fault[0]}`, remedy: fault[1] as string } : [],
    );
  });
}
