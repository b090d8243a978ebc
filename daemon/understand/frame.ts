/** Gathers a run of terms into one frame, whatever their order. */
import { isForeign, isPredicate, type Mark } from './meaning.js';
import type { Term } from './terms.js';
import type { Tuning } from './tuning.js';

type Nouns = Pick<Tuning, 'parts' | 'tails'>;

/** What is to be done, apart from the thing to which it is done. Several things may share one. */
export interface Predicate {
  verb?: string;
  way?: string;
  quality?: string;
  end?: string;
  mode?: string;
  unit?: string;
  number?: number;
  /** The number or the mode follows "to". */
  absolute?: boolean;
  /** A quality is asked for, as in "warm the seat" and 高一点. */
  wanted?: boolean;
  readonly implied: string[];
  readonly marks: Set<Mark>;
}

export interface Frame {
  readonly nouns: readonly string[];
  readonly zones: readonly string[];
  readonly except: readonly string[];
  readonly all: boolean;
  readonly predicate: Predicate;
  /** It says what to do. A bare "set", or "a bit", does not. */
  readonly acts: boolean;
}

/** The verb that says nothing by itself, and the ways that are also particles, as in "warm up". */
export const NEUTRAL_VERB = 'set';
export const PARTICLES: readonly string[] = ['ascend', 'descend'];

const LEANS: readonly Mark[] = ['at', 'of', 'to'];
const ENDING_VERBS = ['off', 'close', 'stop'];
const ROWS = ['front', 'rear'];
const SIDES = ['left', 'right', 'driver_side', 'passenger_side'];
const SINGLE = ['quality', 'end', 'mode', 'number'] as const;

/** Adds a term to a predicate. False if the two contradict each other, and so belong to two clauses. */
function absorb(predicate: Predicate, { meaning, marks }: Term, before: Term | undefined): boolean {
  const { verb, way, unit } = meaning;
  for (const field of SINGLE) {
    if (meaning[field] === undefined) continue;
    if (predicate[field] !== undefined && (field === 'number' || predicate[field] !== meaning[field])) return false;
    Object.assign(predicate, { [field]: meaning[field] });
  }
  if (verb !== undefined) {
    // "Turn it on" is one verb. In 打开空调调到二十度 the second verb begins a second command.
    if (predicate.verb !== undefined && predicate.verb !== NEUTRAL_VERB && predicate.verb !== verb) {
      if (verb !== NEUTRAL_VERB || before?.meaning.verb === undefined) return false;
    } else predicate.verb = verb;
  }
  if (way !== undefined) {
    if (predicate.way !== undefined && predicate.way !== way && ![way, predicate.way].some(isParticle)) return false;
    if (predicate.way === undefined || isParticle(predicate.way)) predicate.way = way;
  }
  if (unit !== undefined && (predicate.unit === undefined || predicate.unit === 'level' || unit !== 'degree')) {
    if (predicate.unit === undefined || unit !== 'level') predicate.unit = unit;
  }
  const valued = meaning.number !== undefined || meaning.mode !== undefined;
  const led = before && (before.meaning.marks.has('to') || (before.marks.has('to') && before.marks.has('prefix')));
  if (valued && (marks.has('to') || led)) predicate.absolute = true;
  if (predicate.quality && !meaning.quality && (meaning.number !== undefined || marks.has('bit') || marks.has('lot'))) {
    predicate.wanted = true;
  }
  predicate.implied.push(...meaning.implied);
  return true;
}

export function isParticle(way: string | undefined): boolean {
  return way !== undefined && PARTICLES.includes(way);
}

/** "On the left in the back" is one seat, and "the passenger in the back" sits in the back. */
function narrowed(first: string, second: string): string {
  if (first.startsWith('rear') && second === 'passenger') return first;
  const row = [first, second].find((zone) => ROWS.includes(zone));
  const side = [first, second].find((zone) => SIDES.includes(zone));
  return row && side ? `${row}_${side.replace('_side', '')}` : second;
}

function isDecided(verb: string | undefined): boolean {
  return verb !== undefined && verb !== NEUTRAL_VERB;
}

function isComplaining({ meaning, marks }: Term): boolean {
  return (meaning.quality ?? meaning.way) !== undefined && (marks.has('is') || marks.has('too'));
}

/** Whether a term takes back, denies or excepts what went before it. */
function turnsAgainst({ meaning, marks }: Term, before: Term, { verb }: Predicate): boolean {
  if (marks.has('correct') || marks.has('cancel') || (marks.has('except') && meaning.zone === undefined)) return true;
  return marks.has('not') && isDecided(verb) && !marks.has('too') && before.meaning.verb === undefined;
}

/** In "we don't need the fan, turn it off" the denial does not reach the order. */
function endsUnwanted(rest: readonly Term[], { verb, marks }: Predicate): boolean {
  const unwanted = marks.has('not') && !marks.has('object') && (verb === undefined || marks.has('anymore'));
  return unwanted && rest.some(({ meaning }) => ENDING_VERBS.includes(meaning.verb ?? ''));
}

/** In "that's enough fan, switch it off" an order follows a reason. "Is the window, uh, open" only pauses. */
function leavesReason(rest: readonly Term[], before: Term, { marks }: Predicate): boolean {
  const [first] = rest as [Term];
  if (first.joint !== 'break') return false;
  if (!first.spaced)
    return before.marks.has('anymore')
      ? first.marks.has('object') || before.meaning.zone !== undefined
      : before.marks.has('done');
  const told = marks.has('is') || marks.has('question') || marks.has('done');
  const aimed = rest.some((term) => term.marks.has('pronoun') || term.meaning.nouns.length > 0);
  return told && aimed && (first.meaning.verb ?? first.meaning.way) !== undefined;
}

/** Whether word order shows that a second command begins at a term, though its words would fit the first. */
function beginsAnother(terms: readonly Term[], at: number, predicate: Predicate, { parts, tails }: Nouns): boolean {
  const [term, earlier] = [terms[at] as Term, terms.slice(0, at)];
  const { meaning, joint } = term;
  const { verb, way, quality, number, end, mode } = predicate;
  const nouns = earlier.flatMap((one) => one.meaning.nouns);
  const named = meaning.nouns.length > 0;
  const nounFollows = terms.slice(at + 1).some((one) => one.meaning.nouns.length > 0);
  const said = isDecided(verb) || (way ?? quality ?? number ?? end ?? mode) !== undefined;
  if (joint !== 'none' && meaning.zone === undefined && (nouns.length > 0 ? said || named : said && !named))
    return true;
  if (joint === 'break' && nouns.length > 0 && endsUnwanted(terms.slice(at), predicate)) return true;
  if (joint === 'break' && named && earlier.some(({ marks }) => marks.has('remark'))) return true;
  // "I'm cold turn up the heat" is a remark and then an order, whose ways must not be mixed.
  const moves =
    meaning.verb !== undefined ||
    (meaning.way !== undefined && (earlier.some(isComplaining) || !isParticle(meaning.way)));
  if (moves && quality !== undefined && mode === undefined) return true;
  const overdone = !term.spaced && term.marks.has('too') && earlier.at(-1)?.meaning.verb !== undefined;
  if (isComplaining(term) && (said || verb !== undefined) && !overdone && !predicate.marks.has('not')) return true;
  const valued = nouns.length + predicate.implied.length > 0 && (number ?? end ?? mode) !== undefined;
  if (valued && meaning.verb !== undefined && (nounFollows || earlier.at(-1)?.meaning.nouns.length))
    return !term.spaced || nounFollows;
  if (meaning.verb === NEUTRAL_VERB && (verb === 'off' || verb === 'close')) return true;
  // A thing and then what to do with it make a whole clause, unless the thing is a part that has more to it.
  const firstNoun = earlier.findIndex((one) => one.meaning.nouns.length > 0);
  const done = firstNoun >= 0 && earlier.slice(firstNoun + 1).some((one) => isPredicate(one.meaning));
  const leans = [term, ...(term.spaced ? earlier.slice(-1) : [])].some((one) =>
    LEANS.some((mark) => one.marks.has(mark)),
  );
  const tail = meaning.nouns.every((noun) => tails.includes(noun));
  if (!tail && done && !leans && (number !== undefined || !nouns.every((noun) => parts.includes(noun)))) return true;
  // So do a verb and its object. Only "open it wider" goes on.
  const object = isDecided(verb) && earlier.at(-1)?.meaning.nouns.length;
  return (
    Boolean(object) &&
    meaning.way !== undefined &&
    (nounFollows || (verb !== 'open' && verb !== 'close' && !isPredicate(earlier[0]?.meaning ?? meaning)))
  );
}

/** Undefined if the terms cannot be one clause about the car. */
export function frameOf(terms: readonly Term[], kinds: Nouns = { parts: [], tails: [] }): Frame | undefined {
  const predicate: Predicate = { implied: [], marks: new Set() };
  const nouns: string[] = [];
  let zones: string[] = [];
  const except: string[] = [];
  let excepting = false;
  const asks = terms.some(({ marks }) => marks.has('asking') || marks.has('question'));
  for (const [i, term] of terms.entries()) {
    const { meaning, marks } = term;
    const before = terms[i - 1];
    if (isForeign(meaning) || (before && turnsAgainst(term, before, predicate))) return undefined;
    if (before && leavesReason(terms.slice(i), before, predicate)) return undefined;
    if (before && !asks && beginsAnother(terms, i, predicate, kinds)) return undefined;
    if (!absorb(predicate, term, before) && !asks) return undefined;
    excepting = meaning.zone !== undefined && (marks.has('except') || (excepting && term.joint === 'and'));
    const places = excepting ? except : zones;
    const within = marks.has('at') && term.joint === 'none' ? places.at(-1) : undefined;
    if (meaning.zone !== undefined && within !== undefined) places.splice(-1, 1, narrowed(within, meaning.zone));
    else if (meaning.zone !== undefined) places.push(meaning.zone);
    if (marks.has('besides') && except.length === 0) {
      except.push(...zones);
      zones = [];
    }
    nouns.push(...meaning.nouns);
    for (const mark of marks) predicate.marks.add(mark);
  }
  if (except.length > 0) predicate.marks.delete('except');
  const [first, second] = terms;
  if (first?.meaning.quality && second && !isPredicate(second.meaning) && !second.marks.has('at')) {
    predicate.wanted = true;
  }
  const { verb, way, quality, end, mode, number, marks } = predicate;
  const said = way ?? quality ?? end ?? mode ?? number;
  const acts = said !== undefined || (verb !== undefined && verb !== NEUTRAL_VERB);
  return { nouns, zones, except, all: marks.has('all'), predicate, acts };
}
