/** Rewrites a sentence of any language in a few hundred English words, which is all that a small model has to learn. */
import type { Args, Call, Value } from '../core/types.js';
import { isHan, tokenise } from '../grammar/words.js';
import type { PlannerTuning } from './tuning.js';

/** A stretch of the text, with a key as the lexicon writes it: `noun=window all`. Punctuation has no length. */
export interface Piece {
  readonly key: string;
  readonly start: number;
  readonly end: number;
}

/** Which sets of nouns name a tool, and what other words then stand for. */
export interface Sense {
  readonly tool: string;
  readonly nouns: readonly string[][];
  /** False if the places that were said pick another tool, or it holds only with a number. */
  holdsWith(zones: readonly string[], numbered: boolean): boolean;
  readonly modes: Readonly<Record<string, Value>>;
  /** By a part of a key, such as `verb=open`. `slight`: the words say "a bit". */
  actionsOf(slight: boolean): Readonly<Record<string, string>>;
}

/** What the router knows, and lends to the planner. */
export interface Language {
  lex(text: string): readonly Piece[];
  /** The calls of a text that is a plain order from end to end. */
  read(text: string): readonly Call[] | undefined;
  /** The party, time or date that a text gives from end to end, as a flow's arguments. */
  detailsIn(text: string): Args | undefined;
  /** Whether the flows know a text as a cuisine or another kind of place. */
  isKindOfPlace(text: string): boolean;
  readonly senses: readonly Sense[];
  /** What replies call a tool, in every language. */
  namesOf(tool: string): readonly string[];
  isFahrenheit(text: string, degrees: number): boolean;
  readonly remarksMayChange: readonly string[];
}

/** A clause that the router can read by itself. The model sees and calls it by its letter. */
export interface Clause {
  readonly letter: string;
  readonly text: string;
  readonly calls: readonly Call[];
}

export interface Word extends Piece {
  readonly clause?: Clause;
}

export const UNKNOWN = 'unknown';
const LONGEST_PHRASE = 10;
const MOST_READINGS = 16;
const LETTERS = 'ABCDEFGH';

export const has = (word: Piece | undefined, ...parts: string[]): boolean =>
  word?.key.split(' ').some((part) => parts.includes(part) || parts.includes(part.replace(/=.*/, '='))) ?? false;

/** The values that the words give to a field, such as `zone`. */
export function fieldOf(words: readonly Piece[], field: string): string[] {
  const parts = words.flatMap(({ key }) => key.split(' '));
  return [...new Set(parts.filter((part) => part.startsWith(`${field}=`)).map((part) => part.slice(field.length + 1)))];
}

/** The glossary goes first, unless its phrase is only a part of a thing's name. The lexicon reads what lies between. */
function piecesOf(text: string, language: Language, glossary: PlannerTuning['glossary']): Piece[] {
  const lexed = language.lex(text);
  const tokens = tokenise(text);
  const pieces = lexed.filter(({ start, end }) => start === end);
  let done = 0;
  const lexTo = (to: number): void => {
    const between = language.lex(text.slice(done, to)).filter(({ start, end }) => start < end);
    pieces.push(...between.map(({ key, start, end }) => ({ key, start: start + done, end: end + done })));
  };
  for (const [i, { start }] of tokens.entries()) {
    for (let count = Math.min(LONGEST_PHRASE, tokens.length - i); count > 0 && start >= done; count--) {
      const phrase = tokens.slice(i, i + count);
      const key = glossary.get(phrase.map(({ word }) => word).join(' '));
      const end = phrase.at(-1)?.end ?? start;
      const around = (one: Piece): boolean => one.start <= start && one.end >= end && one.end - one.start > end - start;
      if (key === undefined || lexed.some((one) => around(one) && !has(one, UNKNOWN, 'remark', 'filler', 'errand')))
        continue;
      lexTo(start);
      pieces.push({ key, start, end });
      done = end;
    }
  }
  lexTo(text.length);
  return pieces.sort((a, b) => a.start - b.start || a.end - b.end);
}

const isBreak = (piece: Piece): boolean => has(piece, 'pause', 'stop');

/** 除非 A 否则 B has one negation, and 除非 A 才 B has none. */
function withPlainUnless(pieces: readonly Piece[]): Piece[] {
  const at = pieces.findIndex((piece) => has(piece, 'lest'));
  const closer = at < 0 ? undefined : pieces.slice(at).find((piece) => has(piece, 'else', 'only'));
  return pieces.map((piece, i) => {
    if (i === at) return { ...piece, key: has(closer, 'only') ? 'when' : 'when not' };
    return piece === closer ? { ...piece, key: 'then' } : piece;
  });
}

/** A condition that is marked at its end gets the usual mark at its beginning: 下雨的话, 下雨就, "is it raining? If so". */
function withLeadingIf(pieces: readonly Piece[], { conditional }: PlannerTuning): Piece[] {
  let result: Piece[] = [];
  for (const piece of pieces) {
    const from = result.slice(0, -1).findLastIndex(isBreak) + 1;
    const clause = result.slice(from);
    const closes = has(piece, 'whenso') || (has(piece, 'thenso') && clause.some((one) => has(one, ...conditional)));
    if (closes && !result.some((one) => has(one, 'when'))) {
      const start = clause[0]?.start ?? piece.start;
      const told = clause.filter((one) => !has(one, 'particle', 'asking', 'question'));
      const plain = told.map((one) => (has(one, 'opener') ? { ...one, key: 'is' } : one));
      result = [...result.slice(0, from), { key: 'when', start, end: start }, ...plain];
    }
    const otherwise = result.some((one) => has(one, 'when')) ? 'else' : 'when not';
    result.push({ ...piece, key: { whenso: 'then', thenso: 'then', 'else not': otherwise }[piece.key] ?? piece.key });
  }
  return result;
}

/**
 * Beside a noun, "everything" is only all of those. A "not" that is no part of a state forbids something. After
 * "could you", a question mark is a courtesy.
 */
function inContext(pieces: readonly Piece[], { senses }: PlannerTuning): Piece[] {
  const telling = pieces.filter(({ key }) => key !== 'filler');
  const polite = pieces.some((piece) => has(piece, 'can', 'want')) && !pieces.some((piece) => has(piece, 'may'));
  return pieces.map((piece) => {
    if (polite && has(piece, 'particle') && (piece.start === piece.end || isJoint(pieces[pieces.indexOf(piece) + 1])))
      return { ...piece, key: 'stop' };
    const [before, after] = [-1, 1].map((step) => telling[telling.indexOf(piece) + step]);
    if (has(piece, 'everything') && [before, after].some((one) => has(one, 'noun=') && !has(one, 'noun=car')))
      return { ...piece, key: piece.key.replace('everything', 'all') };
    const ofState =
      has(piece, 'is', 'when') ||
      has(after, 'quality=', ...Object.keys(senses)) ||
      (has(before, 'is') && !has(before, 'verb='));
    return has(piece, 'not') && !ofState ? { ...piece, key: 'forbid' } : piece;
  });
}

const isJoint = (piece: Piece | undefined): boolean =>
  piece === undefined || has(piece, 'when', 'else', 'then', 'and', 'pause', 'stop');

/** An order begins after a joint, or with its verb after a condition, and never where it could be the end of a condition or be negated. */
function mayBegin(pieces: readonly Piece[], at: number): boolean {
  const before = pieces.slice(0, at).findLast((piece) => piece.key !== 'filler' && !has(piece, 'want', 'inclusive'));
  const tells = has(pieces[at], 'done') && has(pieces[at], 'verb=');
  if (isJoint(pieces[at]) || tells || has(before, 'when', 'not', 'forbid', 'is', 'quote', 'above', 'below'))
    return false;
  if (isJoint(pieces[at - 1])) return true;
  return (
    pieces.slice(0, at).some((piece) => has(piece, 'when')) &&
    has(pieces[at], 'verb=', 'way=', 'object', 'want', 'find', 'go', 'errand')
  );
}

export function withClauses(text: string, pieces: readonly Piece[], language: Language, tuning: PlannerTuning): Word[] {
  const words: Word[] = [];
  // The router would pass over "it is raining" beside an order, but here it may be a second condition.
  const stops = ['when', 'else', 'apart', 'same', 'like', 'is', 'above', 'below', ...Object.keys(tuning.senses)];
  let readings = 0;
  const clauseAt = (at: number): number | undefined => {
    const letter = LETTERS[words.filter(({ clause }) => clause).length];
    const limit = pieces.findIndex((piece, i) => i >= at && has(piece, ...stops));
    for (let to = limit < 0 ? pieces.length : limit; letter && to > at && readings < MOST_READINGS; to--) {
      if (!isJoint(pieces[to]) || isJoint(pieces[to - 1])) continue;
      // "Make the fan and the heating the same as hers" holds no order about the fan alone.
      if (has(pieces[limit], 'same', 'like') && !pieces.slice(to, limit).some((piece) => has(piece, 'verb='))) continue;
      const [start, end] = [pieces[at]?.start ?? 0, pieces[to - 1]?.end ?? 0];
      const calls = language.read(text.slice(start, end));
      readings++;
      if (calls === undefined) continue;
      words.push({ key: letter, start, end, clause: { letter, text: text.slice(start, end), calls } });
      return to;
    }
    return undefined;
  };
  for (let at = 0; at < pieces.length; ) {
    const next = mayBegin(pieces, at) ? clauseAt(at) : undefined;
    if (next === undefined) words.push(pieces[at] as Piece);
    at = next ?? at + 1;
  }
  return words;
}

export function piecesIn(text: string, language: Language, tuning: PlannerTuning): Piece[] {
  return inContext(withLeadingIf(withPlainUnless(piecesOf(text, language, tuning.glossary)), tuning), tuning);
}

/** A name as the model reads and writes it. */
export function spelt(name: string, { gloss }: PlannerTuning): string {
  return name === 'when'
    ? 'if'
    : (Object.hasOwn(gloss.spelling, name) ? String(gloss.spelling[name]) : name).replaceAll('_', ' ');
}

/** The plain words for a known piece. */
export function glossOf({ key }: Piece, tuning: PlannerTuning): string[] {
  const parts = key.split(' ').filter((part) => !tuning.gloss.silent.includes(part));
  return [...new Set(parts.map((part) => spelt(part.replace(/.*=/, ''), tuning)))];
}

export function saidIn(words: readonly Piece[], tuning: PlannerTuning): string[] {
  return words.flatMap((word) => (word.key === UNKNOWN ? [] : glossOf(word, tuning)));
}

/** About how many words an unknown stretch has. */
export function lengthInWords(text: string): number {
  return Math.ceil(tokenise(text).reduce((sum, { word }) => sum + (isHan(word) ? 0.5 : 1), 0));
}
