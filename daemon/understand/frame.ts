/** Gathers a run of terms into one frame, whatever their order. */
import { isForeign, isPredicate, type Mark } from './meaning.js';
import type { Term } from './terms.js';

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

/** Undefined if the terms cannot be one clause about the car. */
export function frameOf(terms: readonly Term[]): Frame | undefined {
  const predicate: Predicate = { implied: [], marks: new Set() };
  const nouns: string[] = [];
  let zones: string[] = [];
  const except: string[] = [];
  let excepting = false;
  let complained = false;
  const asks = terms.some(({ marks }) => marks.has('asking') || marks.has('question'));
  for (const [i, term] of terms.entries()) {
    const { meaning, marks } = term;
    const before = terms[i - 1];
    if (isForeign(meaning)) return undefined;
    if (before && (marks.has('correct') || marks.has('cancel'))) return undefined;
    const decided = predicate.verb !== undefined && predicate.verb !== NEUTRAL_VERB;
    if (marks.has('not') && decided && !marks.has('too') && before?.meaning.verb === undefined) return undefined;
    if (marks.has('except') && meaning.zone === undefined && before) return undefined;
    // "I'm cold turn up the heat" is a remark and then an order, whose ways must not be mixed.
    const moves = meaning.verb !== undefined || (meaning.way !== undefined && (complained || !isParticle(meaning.way)));
    const complains = (meaning.quality ?? meaning.way) !== undefined && (marks.has('is') || marks.has('too'));
    const ordered = (predicate.verb ?? predicate.way ?? predicate.quality ?? predicate.number) !== undefined;
    if (!asks && moves && predicate.quality !== undefined && predicate.mode === undefined) return undefined;
    if (!asks && complains && ordered && !predicate.marks.has('not')) return undefined;
    complained ||= complains;
    if (!absorb(predicate, term, before) && !asks) return undefined;
    excepting = meaning.zone !== undefined && (marks.has('except') || (excepting && term.joint === 'and'));
    if (meaning.zone !== undefined) (excepting ? except : zones).push(meaning.zone);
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
