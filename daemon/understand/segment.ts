/**
 * Cuts terms into clauses. Next to words that name no function, a cut must be evident from the words on both
 * sides of it: otherwise "open the streaming mirror" would fall apart into something unknown and a command.
 */
import { type Frame, frameOf, NEUTRAL_VERB } from './frame.js';
import { isForeign, isPredicate } from './meaning.js';
import type { Senses } from './senses.js';
import type { Term } from './terms.js';

export interface Clause {
  readonly terms: readonly Term[];
  /** Undefined if the clause is not about a function of the car. */
  readonly frame: Frame | undefined;
  /** How a clause with no frame shows itself to be a whole request, if it does. */
  readonly shape: 'car' | 'errand' | 'verb_first' | 'verb_last' | 'shapeless';
}

interface Path {
  readonly cost: number;
  readonly clause: Clause;
  readonly before: Path | undefined;
}

/** Fewer and fuller clauses win, and any reading of a known word beats none. */
const COST = {
  clause: 1,
  partial: 0.8,
  aspect: 0.3,
  oddOrder: 0.3,
  joined: 0.7,
  twoCommands: 2,
  lostTerm: 2.5,
} as const;
const LONGEST_CAR_CLAUSE = 12;

export function startsWithVerb([first]: readonly Term[]): boolean {
  return first !== undefined && (first.meaning.verb ?? first.meaning.way) !== undefined;
}

function orderCost(terms: readonly Term[], frame: Frame, senses: Senses): number {
  const { predicate, except } = frame;
  const [first, last] = [terms[0] as Term, terms.at(-1) as Term];
  let cost = 0;
  for (const [i, { joint, meaning }] of terms.entries()) {
    const listsZones = meaning.zone !== undefined && terms[i - 1]?.meaning.zone !== undefined;
    if (i > 0 && joint !== 'none' && !listsZones) cost += COST.joined;
  }
  const parts = senses.partsOf(terms.flatMap(({ meaning }) => meaning.nouns));
  if (except.length === 0) cost += (parts.length - new Set(parts).size) * COST.joined;
  const verbs = terms.filter(({ meaning }) => meaning.verb !== undefined && meaning.verb !== NEUTRAL_VERB);
  cost += Math.max(0, verbs.length - 1) * COST.twoCommands;
  // A place goes with what follows it, unless "in" ties it to what went before. So does a verb.
  if (last.meaning.zone !== undefined && !last.marks.has('at')) cost += COST.oddOrder;
  if (terms.length > 1 && last.meaning.verb !== undefined)
    cost += last.meaning.verb === NEUTRAL_VERB ? COST.joined : 0.1;
  // An amount or an aspect more often ends the clause before than opens this one: 后视镜加热空调调到二十度.
  const aspect = first.meaning.nouns.length > 0 && senses.partsOf(first.meaning.nouns).length === 0;
  if (first.meaning.number !== undefined || (aspect && terms[1]?.meaning.nouns.length)) cost += COST.oddOrder;
  const isPart = ({ meaning }: Term): boolean => senses.partsOf(meaning.nouns).length > 0;
  const [firstNoun, ...laterNouns] = terms.filter(({ meaning }) => meaning.nouns.length > 0);
  const verbless = predicate.verb === undefined && predicate.way === undefined;
  // 通风座椅 is one name where no second command is left for the seat, and always after 的.
  const compound = isPart(last) && (verbless || firstNoun?.marks.has('of'));
  if (firstNoun && !firstNoun.spaced && !compound && !isPart(firstNoun) && laterNouns.some(isPart))
    cost += COST.twoCommands;
  const leansBack = first.marks.has('at') || first.marks.has('bit') || first.marks.has('of');
  if (first.joint === 'none' && (leansBack || (first.meaning.unit && !first.marks.has('prefix')))) cost += COST.joined;
  // 打开空调二十度 turns it on, and then sets it.
  const opened = terms.findIndex(({ meaning }) => meaning.verb !== undefined && meaning.verb !== NEUTRAL_VERB);
  const named = terms.findIndex(({ meaning }) => meaning.nouns.length > 0);
  const after = terms[Math.max(opened, named) + 1];
  const valued = (predicate.number ?? predicate.mode ?? predicate.end ?? predicate.quality) !== undefined;
  if (
    valued &&
    opened >= 0 &&
    named >= 0 &&
    after &&
    (opened < named || after.meaning.nouns.length > 0) &&
    (!predicate.quality || after.meaning.nouns.length > 0)
  ) {
    const head = frameOf(terms.slice(0, Math.max(opened, named) + 1));
    const switched = head && senses.resolve(head);
    if (switched && !switched.unsure && switched.call.tool !== senses.resolve(frame)?.call.tool)
      cost += COST.twoCommands;
  }
  return cost;
}

/** Undefined if the frame can be no clause, even with what its neighbours may lend it. */
function carCost(terms: readonly Term[], frame: Frame, senses: Senses, listed: boolean): number | undefined {
  const { nouns, zones, acts, predicate } = frame;
  const { marks, implied } = predicate;
  const base = COST.clause + orderCost(terms, frame, senses);
  const idle = marks.has('asking') || marks.has('question') || marks.has('not');
  const all = [...nouns, ...implied];
  if (idle && senses.names(all)) return base;
  const resolved = senses.resolve(frame);
  if (resolved) return base + (acts || predicate.verb ? 0 : COST.partial) + (resolved.unsure ? COST.aspect : 0);
  if (nouns.length === 0) {
    const placed = zones.length > 0 && (terms[0]?.joint !== 'none' || idle);
    const dangles = terms.length === 1 && terms[0]?.meaning.verb !== undefined ? COST.joined : 0;
    return acts || placed || (idle && predicate.verb) ? base + COST.partial + dangles : undefined;
  }
  if (senses.namesAspect(frame)) return base + COST.aspect + (acts ? 0 : COST.partial);
  const lonePart = senses.partsOf(nouns).length === 1 && nouns.length === 1;
  // "Turn on the seat and steering wheel heating."
  if (lonePart && listed && startsWithVerb(terms)) return base + COST.partial;
  const named = senses.names(nouns) || lonePart;
  return !acts && named && !terms.slice(1).some(({ meaning }) => meaning.verb) ? base + COST.partial : undefined;
}

function shapeOf(first: Term, last: Term): Clause['shape'] {
  if (first.marks.has('errand')) return 'errand';
  if (first === last) return 'shapeless';
  // In 关闭车道保持 the last verb is a piece of the name.
  const named = last.meaning.verb === NEUTRAL_VERB && first.meaning.verb !== NEUTRAL_VERB && !last.spaced;
  if (startsWithVerb([first]) && (last.meaning.verb === undefined || named)) return 'verb_first';
  return isPredicate(last.meaning) || last.marks.has('asking') ? 'verb_last' : 'shapeless';
}

/** Whether a car clause evidently ends where something else begins. */
function leavesCar({ frame, terms }: Clause, next: Clause): boolean {
  const [{ meaning, marks, spaced, start, end }] = next.terms as [Term];
  if (!frame?.acts) return marks.has('errand') && next.shape === 'errand';
  if (marks.has('errand')) return !marks.has('weak');
  // A verb alone belongs to what follows it.
  if (terms.length === 1 && frame.nouns.length === 0 && frame.predicate.implied.length === 0) return false;
  const setsOther = next.shape === 'shapeless' && next.terms.some((term) => term.marks.has('to'));
  if (next.shape === 'verb_last' || setsOther) {
    const verbal = next.terms.some((term) => startsWithVerb([term]));
    return !spaced && verbal && !marks.has('of') && (marks.has('lack') || marks.has('object'));
  }
  if (next.shape !== 'verb_first' || marks.has('of')) return false;
  // A bare "on" begins no order: "pop the trunk on Dave's car".
  if (meaning.verb === undefined || (spaced && meaning.verb === 'on' && end - start === 'on'.length)) return false;
  if (meaning.verb !== NEUTRAL_VERB) return !meaning.marks.has('weak') || !next.terms[1]?.marks.has('unknown');
  const aimed = next.terms.some(({ marks }) => marks.has('to')) || (!spaced && next.terms[1]?.marks.has('lack'));
  return aimed === true && !next.terms.some(({ marks }) => marks.has('page'));
}

/** 孩子睡了音量调小一点 and 我要抽烟把车窗打开 give a reason, and then an order. 孩子把车窗打开了 tells a story. */
function givesReason({ terms: reason }: Clause, order: readonly Term[], { predicate }: Frame): boolean {
  const [first, last] = [order[0] as Term, reason.at(-1) as Term];
  if (!last.marks.has('unknown') || last.spaced || predicate.marks.has('anymore')) return false;
  if (reason.some(({ marks }) => marks.has('not') || marks.has('errand'))) return false;
  if (!last.marks.has('anymore')) return first.marks.has('object') && reason[0]?.marks.has('want') === true;
  return first.marks.has('object') || startsWithVerb(order) || predicate.marks.has('bit');
}

/** Whether a car clause evidently begins where something else ends. */
function entersCar(before: Clause, { terms, frame }: Clause, senses: Senses): boolean {
  const [first, last] = [terms[0] as Term, before.terms.at(-1) as Term];
  if (!frame?.acts || frame.nouns.length === 0 || first.marks.has('of')) return false;
  if (before.shape === 'shapeless') return givesReason(before, terms, frame);
  // What follows "play" is a title.
  if (last.marks.has('errand') && !last.marks.has('done')) return false;
  // No title ends in 声音大一点, and an errand that is complete has no title.
  const nudges =
    before.shape === 'errand' && !first.spaced && first.meaning.nouns.length > 0 && frame.predicate.marks.has('bit');
  if (first.marks.has('object') || nudges || (last.marks.has('errand') && !first.spaced)) return true;
  const closed = last.marks.has('feature') || last.marks.has('page') || (before.shape === 'verb_last' && !last.spaced);
  if (startsWithVerb(terms)) return closed || last.marks.has('lack') || !first.meaning.marks.has('weak');
  const { nouns, zone } = first.meaning;
  const whole = senses.partsOf(nouns).some((part) => !senses.tuning.heads.includes(part));
  if ((frame.predicate.verb ?? frame.predicate.way) === undefined && !closed) return before.shape === 'errand' && whole;
  if (first.spaced && !whole && zone === undefined) return false;
  if (before.shape === 'errand' || closed) return before.shape !== 'verb_last' || !first.meaning.quality;
  // Each side has a verb of its own.
  const ordered = before.shape === 'verb_first' && before.terms[0]?.meaning.verb !== NEUTRAL_VERB;
  return (
    ordered &&
    (zone !== undefined || whole || (last.marks.has('lack') && !first.spaced && frame.predicate.verb !== undefined))
  );
}

function mayFollow(before: Clause, next: Clause, senses: Senses): boolean {
  const [first] = next.terms as [Term];
  if (first.joint !== 'none') return true;
  if (before.frame === undefined)
    return next.frame
      ? entersCar(before, next, senses)
      : next.shape === 'errand' ||
          (before.shape !== 'shapeless' && next.shape === 'verb_first' && !first.marks.has('weak'));
  if (next.frame === undefined) return leavesCar(before, next);
  // "Door light" is neither a door nor the light.
  const head = first.meaning.nouns.some((noun) => senses.tuning.heads.includes(noun));
  return !(head && !first.marks.has('not') && !first.marks.has('except') && !(next.frame.acts && before.frame.acts));
}

/** The cheapest way to cut the terms. There is always one: all of them, as something not understood. */
export function segment(terms: readonly Term[], senses: Senses): Clause[] {
  // At each cut, the best path for each shape of the clause that ends there.
  const paths = terms.map(() => new Map<string, Path>());
  for (let from = 0; from < terms.length; from++) {
    const arrivals = from === 0 ? [undefined] : [...(paths[from - 1]?.values() ?? [])];
    if (arrivals.length === 0) continue;
    const offer = (to: number, clause: Clause, own: number): void => {
      const kind = `${clause.shape} ${clause.frame?.acts}`;
      for (const before of arrivals) {
        const cost = own + (before?.cost ?? 0);
        if (cost >= (paths[to]?.get(kind)?.cost ?? Number.POSITIVE_INFINITY)) continue;
        if (!before || mayFollow(before.clause, clause, senses)) paths[to]?.set(kind, { cost, clause, before });
      }
    };
    let framed = true;
    let lost: number = COST.clause;
    for (let to = from; to < terms.length; to++) {
      const last = terms[to] as Term;
      const some = terms.slice(from, to + 1);
      const frame: Frame | undefined =
        framed && some.length <= LONGEST_CAR_CLAUSE ? frameOf(some, senses.tuning) : undefined;
      framed = frame !== undefined;
      const cost = frame && carCost(some, frame, senses, terms[to + 1]?.joint === 'and');
      if (cost !== undefined) offer(to, { terms: some, frame, shape: 'car' }, cost);
      const spans =
        to > from &&
        (last.joint === 'break' || last.marks.has('errand') || (last.joint === 'and' && startsWithVerb([last])));
      lost += (isForeign(last.meaning) ? 0 : COST.lostTerm) + (spans ? COST.twoCommands : 0);
      offer(to, { terms: some, frame: undefined, shape: shapeOf(terms[from] as Term, last) }, lost);
    }
  }
  const [best] = [...(paths.at(-1)?.values() ?? [])].sort((a, b) => a.cost - b.cost);
  const clauses: Clause[] = [];
  for (let path = best; path; path = path.before) clauses.unshift(path.clause);
  return clauses;
}
