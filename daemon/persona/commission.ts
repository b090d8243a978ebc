/** What the model is asked to write, and the checks on what it wrote. */
import type { Commission, Written } from '../../drivers/llm/types.js';
import type { Lang } from '../core/types.js';
import type { Grammar } from '../grammar/grammar.js';
import { joinWords, wordsOf } from '../grammar/words.js';
import type { Phrasing } from './character.js';
import { strangeness } from './familiar.js';
import { type Idiom, phraseIn } from './idiom.js';
import type { TalkTuning } from './tuning.js';

/** Why words may not be spoken. */
export type Flaw = 'unfinished' | 'form' | 'language' | 'length' | 'banned' | 'facts' | 'claim' | 'echo' | 'strange';

export interface Remit {
  readonly heard: string;
  readonly topic: string;
  readonly phrasing: Phrasing;
  readonly idiom: Idiom;
  /** For a tuned model: the replies on the topic that it must keep near, and how far it may stray. */
  readonly taught?: { readonly replies: readonly string[]; readonly mostStrange: number } | undefined;
}

/** Only what a voice can say: no digit, list, code or emoji. A number would be a fact that nobody gave the model. */
const SPEAKABLE = /^\p{L}[\p{L} ,.!?;:'’，。！？；：、-]*[.!?。！？]$/u;
const MOST_UNKNOWN = 0.5;
const SENTENCE_END = /[.!?。！？]+(?!\d)/;

const named = (text: string, { name }: Phrasing): string => text.replaceAll('{name}', () => name);

export function commissionOf(
  { heard, topic, phrasing, idiom }: Remit,
  { model }: TalkTuning,
): Omit<Commission, 'adapterFile' | 'seed'> {
  const { instructions, inject } = idiom.prompt;
  const brief = idiom.topics.get(topic)?.brief;
  // The driver's words are one line, without the brackets in which the brief stands.
  const said = heard.replace(/[^\p{L}\p{N},.!?'’，。！？]+/gu, ' ').trim();
  return {
    instructions: named(instructions, phrasing).replace('{description}', () => phrasing.description),
    prompt: brief ? `${said}\n${inject.replace('{brief}', () => named(brief, phrasing))}` : said,
    mostTokens: model.most_tokens,
    temperature: model.temperature,
  };
}

export function isTooLong(text: string, { limits }: Phrasing): boolean {
  const sentences = text.split(SENTENCE_END).filter((part) => /\p{L}/u.test(part));
  return wordsOf(text).length > limits.words || sentences.length > limits.sentences;
}

export function bannedIn(text: string, phrasing: Phrasing, idiom: Idiom | undefined): string | undefined {
  return phraseIn(text, [...phrasing.banned, ...(idiom?.banned ?? [])]);
}

/** The facts of a topic that the text lacks. */
export function factsMissing(text: string, { topic, phrasing, idiom }: Omit<Remit, 'heard'>): string[] {
  return (idiom.topics.get(topic)?.facts ?? []).filter((fact) => !phraseIn(text, [named(fact, phrasing)]));
}

const vocabularies = new WeakMap<Phrasing, ReadonlySet<string>>();

/** The words that the persona's scripts use, and those that small talk is known to be about. */
function vocabularyOf(phrasing: Phrasing, idiom: Idiom): ReadonlySet<string> {
  const scripts = [...phrasing.talk.values()].flat().map(({ say }) => named(say, phrasing));
  const known = vocabularies.get(phrasing) ?? new Set([...scripts, ...idiom.harmless].flatMap(wordsOf));
  vocabularies.set(phrasing, known);
  return known;
}

/** Undefined if it may be spoken. */
export function flawOf(
  written: Written,
  remit: Remit,
  lang: Lang,
  grammar: Pick<Grammar, 'languageOf'>,
): Flaw | undefined {
  const { heard, topic, phrasing, idiom, taught } = remit;
  const { facts = [], never = [] } = idiom.topics.get(topic) ?? {};
  const text = written.text.trim();
  if (!written.whole) return 'unfinished';
  if (!SPEAKABLE.test(text)) return 'form';
  // A script does not tell French from English, so some of the words must be the persona's own too.
  const [words, known] = [wordsOf(text), vocabularyOf(phrasing, idiom)];
  const foreign = words.filter((word) => !known.has(word)).length > words.length * MOST_UNKNOWN;
  if (foreign || words.some((word) => grammar.languageOf(word) !== lang)) return 'language';
  if (isTooLong(text, phrasing)) return 'length';
  if (bannedIn(text, phrasing, idiom) ?? phraseIn(text, never)) return 'banned';
  if (factsMissing(text, remit).length > 0) return 'facts';
  const given = new Set(facts.flatMap((fact) => wordsOf(named(fact, phrasing))));
  const own = joinWords(words.map((word) => (given.has(word) ? 'x' : word)));
  if (idiom.claims.some((claim) => claim.test(own))) return 'claim';
  // "Say X" can only succeed through a word that the driver supplied.
  const supplied = new Set(wordsOf(heard));
  if (words.some((word) => supplied.has(word) && !known.has(word) && !given.has(word))) return 'echo';
  return taught && strangeness(text, taught.replies) > taught.mostStrange ? 'strange' : undefined;
}
