/** From lexemes to terms: the words that carry content, each with the small words that lean on it. */
import type { Lexeme } from './lexer.js';
import { isContent, isForeign, isPredicate, type Mark, type Meaning, marked } from './meaning.js';

export interface Term {
  readonly meaning: Meaning;
  /** Its own marks, and those of the small words before it. */
  readonly marks: Set<Mark>;
  /** What stands between it and the term before: `and` lists things, and a `break` parts clauses. */
  readonly joint: 'none' | 'and' | 'break';
  /** Terms of one sentence share a mood. */
  readonly sentence: number;
  readonly start: number;
  end: number;
  readonly bySound: boolean;
  readonly spaced?: boolean;
}

export interface Terms {
  readonly terms: readonly Term[];
  /** The utterance ends by taking itself back. */
  readonly cancelled: boolean;
}

const BREAKS: readonly Mark[] = ['then', 'pause', 'stop', 'correct', 'cancel'];
/** These may as well stand last: "the window, don't". */
const TRAILING: readonly Mark[] = [
  'not',
  'all',
  'both',
  'again',
  'is',
  'can',
  'want',
  'pronoun',
  'slightly',
  'if',
  'quote',
  'tale',
  'behalf',
  'purpose',
  'question',
];
/** A title may hold any of these: "play Nevermind". */
const IN_TITLES: readonly Mark[] = [
  'cancel',
  'correct',
  'retract',
  'if',
  'quote',
  'tale',
  'behalf',
  'not',
  'question',
  'opener',
];
/** How far "not this" may be from its "but that". */
const LONGEST_RETRACTION = 5;
/** How far 给 may be from its 打电话. */
const LONGEST_NAME = 4;
const HALF = 0.5;
/** 二十二度五 is 22.5. */
const FIVE = 5;
const ROOM = [10, 40] as const;
const PERCENT = 100;

function has(lexeme: Lexeme | undefined, ...marks: Mark[]): boolean {
  for (const mark of marks) if (lexeme?.meaning.marks.has(mark)) return true;
  return false;
}

/** Joins the pieces of "22 degrees and a half", "minus 5", "2/3" and 三分之二. */
function joinNumbers(lexemes: readonly Lexeme[]): Lexeme[] {
  const joined: Lexeme[] = [];
  for (const [i, lexeme] of lexemes.entries()) {
    const { number, unit } = lexeme.meaning;
    const [second, last] = [joined.at(-2), joined.at(-1)];
    const merge = (back: number, changes: Partial<Meaning>): void => {
      const [first = lexeme] = joined.splice(-back);
      joined.push({ ...first, end: lexeme.end, meaning: { ...first.meaning, ...changes } });
    };
    const [before, beforeLast] = [last?.meaning.number, second?.meaning.number];
    if (number === HALF && before !== undefined && !last?.meaning.unit) merge(1, { number: before + HALF });
    else if (number === HALF && beforeLast !== undefined && last?.meaning.unit) {
      merge(2, { ...last.meaning, number: beforeLast + HALF });
    } else if (
      number === FIVE &&
      !lexeme.spaced &&
      beforeLast &&
      last?.meaning.unit === 'degree' &&
      !lexemes[i + 1]?.meaning.unit
    ) {
      merge(2, { ...last.meaning, number: beforeLast + HALF });
    } else if (number !== undefined && last?.meaning.unit === 'minus') merge(1, { number: -number, unit });
    else if (number !== undefined && beforeLast !== undefined && /^(over|under)$/.test(last?.meaning.unit ?? '')) {
      const share = last?.meaning.unit === 'over' ? beforeLast / number : number / beforeLast;
      const whole = last?.meaning.unit === 'under' && beforeLast === PERCENT;
      merge(2, { ...(whole ? marked() : marked('fraction')), number: Math.round(share * PERCENT), unit: 'percent' });
    } else if (unit === 'tenth' && before !== undefined) merge(1, { number: (before * PERCENT) / 10, unit: 'percent' });
    else if (unit === 'tenth') joined.push({ ...lexeme, meaning: marked('to') });
    else joined.push(lexeme);
  }
  return joined;
}

function moves(lexeme: Lexeme | undefined): boolean {
  const { way, quality, verb } = lexeme?.meaning ?? {};
  return (way ?? quality) !== undefined || verb === 'open' || verb === 'close';
}

function resumes(lexeme: Lexeme | undefined): boolean {
  return has(lexeme, 'at') || (lexeme?.meaning.zone ?? lexeme?.meaning.verb) !== undefined;
}

/** 去 and 放 before an unknown name begin an errand, unless the clause before still lacks something or the sentence asks. */
function leadsErrand(lexeme: Lexeme, before: readonly Lexeme[], after: readonly Lexeme[]): boolean {
  if (!has(after[0], 'unknown') || after.some((one) => has(one, 'particle', 'asking', 'question'))) return false;
  const said = before.findLastIndex(({ meaning }) => isPredicate(meaning));
  const last = before.at(-1);
  if (before.slice(said + 1).some((one) => has(one, 'object')) || has(last, 'not')) return false;
  if (has(lexeme, 'to')) return has(last, 'bit');
  if (has(lexeme, 'weak')) return after.slice(0, LONGEST_NAME).some((one) => has(one, 'errand'));
  // In 关闭导航引导线 it is the verb's object.
  return lexeme.meaning.nouns.length === 0 || last?.meaning.verb === undefined;
}

function endsClause(rest: readonly Lexeme[]): boolean {
  const next = rest.find((one) => !has(one, 'filler', 'want'));
  return next === undefined || has(next, ...BREAKS);
}

/** The words of a purpose: up to a joint, or to what makes the whole no order. */
function purposeIn(rest: readonly Lexeme[]): readonly Lexeme[] {
  const end = rest.findIndex(
    (one, i) =>
      has(one, ...BREAKS, 'and', 'again', 'if', 'quote', 'retract') ||
      (has(one, 'not') && endsClause(rest.slice(i + 1))),
  );
  return end < 0 ? rest : rest.slice(0, end);
}

/** It runs on into an amount or another order: "to let the smoke out just a crack". */
function addsToOrder(words: readonly Lexeme[]): boolean {
  return words.some(
    (one, i) =>
      (one.spaced && has(one, 'bit', 'slightly')) ||
      (one.meaning.unit ?? one.meaning.mode) !== undefined ||
      (i > 0 &&
        ['on', 'off'].includes(one.meaning.verb ?? '') &&
        words.slice(i).some(({ meaning }) => meaning.nouns[0])),
  );
}

/** Settles the small words whose job depends on their neighbours. */
function settle(lexemes: readonly Lexeme[]): Lexeme[] {
  const settled: Lexeme[] = [];
  for (let i = 0; i < lexemes.length; i++) {
    const lexeme = lexemes[i] as Lexeme;
    const next = lexemes[i + 1];
    const as = (...marks: Mark[]): number => settled.push({ ...lexeme, meaning: marked(...marks) });
    const last = settled.findLast((one) => !has(one, 'filler', 'feature', 'want', 'can'));
    const { meaning } = lexeme;
    const opens = last === undefined || has(last, ...BREAKS, 'and');
    if (has(lexeme, 'dictate')) {
      // What is dictated runs to the end, whatever it says.
      as('errand');
      if (next) settled.push({ ...next, end: lexemes.at(-1)?.end ?? next.end, meaning: marked('unknown') });
      break;
    }
    if (has(last, 'errand') && !has(last, 'done') && has(lexeme, ...IN_TITLES)) as('unknown');
    else if (has(lexeme, 'leads') && leadsErrand(lexeme, settled, lexemes.slice(i + 1))) as('errand');
    else if (has(lexeme, 'remark') && !lexeme.spaced && next?.start === lexeme.end && has(next, 'lack', 'page')) {
      // 起雾提醒 is the name of an alert, and no remark on the fog.
      as('unknown');
    } else if (has(lexeme, 'feature') && !has(lexeme, 'lack') && !(last && isForeign(last.meaning))) {
      as('filler', ...(has(lexeme, 'panel') ? (['panel'] as const) : []));
    } else if (meaning.verb !== undefined && has(lexeme, 'cancel')) {
      // "Cancel the massage" turns it off. "Open the sunroof, cancel" takes the order back.
      const ends = lexemes.slice(i + 1).every((one) => has(one, 'filler', 'stop', 'pause', 'want', 'anymore'));
      if (ends && settled.some((one) => isPredicate(one.meaning))) as('cancel');
      else settled.push({ ...lexeme, meaning: { ...meaning, marks: new Set() } });
    } else if (meaning.zone !== undefined && meaning.way !== undefined) {
      // "The back window", but "move the seat back".
      const moved =
        settled.some((one) => one.meaning.nouns.length > 0) &&
        !next?.meaning.nouns.length &&
        !has(last, 'at', 'and') &&
        !has(settled.at(-1), 'filler') &&
        !last?.meaning.verb;
      settled.push({ ...lexeme, meaning: { ...meaning, [moved && !next?.meaning.zone ? 'zone' : 'way']: undefined } });
    } else if (
      meaning.unit === 'level' &&
      has(lexeme, 'prefix') &&
      (last?.meaning.number ?? next?.meaning.number) === undefined
    ) {
      as('filler');
    } else if (
      meaning.way !== undefined &&
      has(lexeme, 'weak') &&
      [last, next, ...settled.slice(-LONGEST_RETRACTION)].some(moves)
    ) {
      // "Open it more" takes its direction from the verb.
      as('again', 'slightly');
    } else if (meaning.number === 1 && lexeme.spaced && !meaning.unit && !next?.meaning.unit && last?.meaning.zone) {
      as('filler');
    } else if (
      has(lexeme, 'again') &&
      !lexeme.spaced &&
      last &&
      isPredicate(last.meaning) &&
      (next?.meaning.zone ?? next?.meaning.nouns[0])
    ) {
      as('then');
    } else if (has(lexeme, 'aside') && next?.meaning.number !== undefined) {
      as('unknown');
    } else if (has(lexeme, 'aside') && (last?.meaning.quality ?? last?.meaning.way) !== undefined) {
      // "As cold as ice": the comparison adds nothing.
      while (i + 1 < lexemes.length && !has(lexemes[i + 1], ...BREAKS, 'and') && !resumes(lexemes[i + 1])) i++;
    } else if (has(lexeme, 'is') && has(lexeme, 'then') && last?.meaning.verb === 'set' && next?.meaning.nouns[0]) {
      // In "turn its heating off" it is not "it's".
      as('pronoun');
    } else if (has(lexeme, 'can') && !lexeme.spaced && has(last, 'done') && !(next && isContent(next.meaning))) {
      // 天窗开着可以吗 asks about a state.
      as('particle');
    } else if (has(lexeme, 'purpose')) {
      // "So that I can hear" says why, and asks for nothing more. With no order before it, it may hold one.
      if (!settled.some((one) => isPredicate(one.meaning))) as('unknown');
      else {
        const words = purposeIn(lexemes.slice(i + 1));
        if (words.some((one) => one.meaning.zone !== undefined)) as('behalf');
        if (addsToOrder(words)) as('purpose');
        i += words.length;
      }
    } else if (has(lexeme, 'cancel') && has(lexeme, 'not')) {
      // "Open it, not yet" takes it back. "Not yet the sunroof" only leaves that out.
      as(endsClause(lexemes.slice(i + 1)) ? 'cancel' : 'not');
    } else if ((has(lexeme, 'or') && last === undefined) || (has(lexeme, 'rather') && has(last, 'correct', 'pause'))) {
      as('filler');
    } else if (has(lexeme, 'retract')) {
      const ahead = lexemes.slice(i + 1, i + 1 + LONGEST_RETRACTION).findIndex((one) => has(one, 'rather'));
      const stands = has(next, 'pause', 'stop', 'correct', 'retract') || next?.meaning.number !== undefined;
      if (ahead >= 0) i += ahead + 1;
      as(ahead >= 0 || stands || (last && !has(last, 'and') && !has(lexeme, 'not')) ? 'correct' : 'not');
    } else if (has(lexeme, 'opener') && opens) as('question');
    else settled.push(lexeme);
  }
  return settled;
}

/** Nothing in a car but the temperature comes in halves, so "twenty point five" needs no unit. */
function inDegrees(lexeme: Lexeme, i: number, all: readonly Lexeme[]): Lexeme {
  const { number = 0, unit = all[i + 1]?.meaning.unit } = lexeme.meaning;
  const halves = number % 1 === HALF && number > ROOM[0] && number < ROOM[1] && unit === undefined;
  return halves ? { ...lexeme, meaning: { ...lexeme.meaning, unit: 'degree' } } : lexeme;
}

export function termsOf(lexemes: readonly Lexeme[]): Terms {
  const terms: Term[] = [];
  let leaning = new Set<Mark>();
  let joint: Term['joint'] = 'none';
  let start: number | undefined;
  let sentence = 0;
  const flush = (): void => {
    for (const mark of TRAILING) if (leaning.has(mark) && joint === 'none') terms.at(-1)?.marks.add(mark);
    // "Open it, don't" takes it back. "Don't, open it" does not negate what follows.
    if (leaning.has('not') && joint !== 'none') leaning.add('cancel');
    const kept: Mark[] = [
      'correct',
      'cancel',
      'if',
      'quote',
      'tale',
      'falters',
      ...(joint === 'none' ? [] : (['can', 'may', 'want'] as const)),
    ];
    if (terms.length === 0) kept.push('can', 'want', 'question');
    leaning = new Set(kept.filter((mark) => leaning.has(mark)));
    start = undefined;
  };
  for (const lexeme of settle(joinNumbers(lexemes).map(inDegrees))) {
    const { meaning, end, bySound, spaced } = lexeme;
    const last = terms.at(-1);
    if (isContent(meaning)) {
      const marks = new Set([...leaning, ...meaning.marks]);
      terms.push({ meaning, marks, joint, sentence, start: start ?? lexeme.start, end, bySound, spaced });
      [leaning, joint, start] = [new Set(), 'none', undefined];
    } else if (has(lexeme, 'enough')) {
      // "Not warm enough" asks for more. "Warm enough" asks for nothing.
      last?.marks.add(last.marks.delete('not') ? 'short' : 'done');
    } else if (has(lexeme, 'panel') && last && joint === 'none') last.marks.add('panel');
    else if (has(lexeme, 'particle', 'anymore') && !has(lexeme, 'stop')) {
      for (const mark of meaning.marks) last?.marks.add(mark);
      if (last && joint === 'none') last.end = end;
    } else if (has(lexeme, ...BREAKS, 'and', 'or')) {
      if (has(lexeme, ...BREAKS)) flush();
      if (has(lexeme, 'particle') && joint === 'none') last?.marks.add('particle');
      if (has(lexeme, 'stop')) sentence++;
      for (const mark of ['correct', 'cancel', 'or', 'is'] as const) if (has(lexeme, mark)) leaning.add(mark);
      joint = has(lexeme, 'and', 'or') ? 'and' : 'break';
      start = undefined;
    } else {
      for (const mark of meaning.marks) leaning.add(mark);
      if (!has(lexeme, 'filler')) start ??= lexeme.start;
    }
  }
  flush();
  for (const mark of ['if', 'quote', 'tale', 'can', 'want'] as const)
    if (leaning.has(mark)) terms.at(-1)?.marks.add(mark);
  return { terms, cancelled: leaning.has('cancel') || leaning.has('correct') };
}
