/** What an order takes from a reason that was given before it: a thing, or a place. */
import type { Completed } from './context.js';
import { type Frame, frameOf } from './frame.js';
import type { Mark } from './meaning.js';
import type { Resolved, Senses } from './senses.js';
import type { Term } from './terms.js';

/** In a reason these more often tell of the road than of the cabin. */
const OUTDOORS = ['front', 'left', 'right', 'front_left', 'front_right'];

const FELT = ['warm', 'cool'];

/** After a name, these show that the name has ended. */
const SAID_OF: readonly Mark[] = ['is', 'too', 'not', 'to'];
const ELSEWHERE: readonly Mark[] = ['lack', 'page', 'errand'];

/** The thing with which the words since the last break begin, if they were not understood: "the scent is awful". */
export function subjectOf(done: readonly Completed[]): { frame: Frame; sure: boolean } | undefined {
  const since = done.slice(
    Math.max(
      0,
      done.findLastIndex(({ clause }) => clause.terms[0]?.joint === 'break'),
    ),
  );
  const terms = since.flatMap(({ clause }) => clause.terms);
  const holds = ({ marks }: Term, some: readonly Mark[]): boolean => some.some((mark) => marks.has(mark));
  if (since.some(({ resolved }) => resolved) || terms.some((term) => holds(term, ELSEWHERE))) return undefined;
  const end = terms.findIndex(
    (term, i) => (term.meaning.nouns[0] ?? term.meaning.zone) === undefined || (i > 0 && holds(term, SAID_OF)),
  );
  const frame = end > 0 ? frameOf(terms.slice(0, end)) : undefined;
  return frame?.nouns.length ? { frame, sure: holds(terms[end] as Term, SAID_OF) } : undefined;
}

/** The terms of a reason that was given first: "the passenger wants to read, turn the reading light on". */
export function reasonIn(done: readonly Completed[]): Term[] {
  const asks = ({ clause: { shape }, mood, resolved, negated }: Completed): boolean =>
    negated || shape === 'errand' || shape === 'verb_first' || (mood === 'order' && resolved?.remark === false);
  return done.slice(done.findLastIndex(asks) + 1).flatMap(({ clause }) => clause.terms);
}

/** What a frame that names no place means at the one place of its reason. */
export function atReason(
  frame: Frame,
  reason: readonly Term[],
  idle: boolean,
  senses: Senses,
): [Frame, Resolved] | undefined {
  // "My back" is no place.
  const [zone, other] = new Set(
    reason.flatMap(({ meaning, marks }) => (marks.has('mine') ? [] : (meaning.zone ?? []))),
  );
  const placed = frame.zones.length > 0 || frame.all || frame.predicate.marks.has('mine');
  if (placed || zone === undefined || other !== undefined || OUTDOORS.includes(zone)) return undefined;
  const moved = { ...frame, zones: [zone] };
  const there = senses.resolve(moved, idle);
  // 后面 is the road behind as often as the back seats.
  const at = reason.findLastIndex(({ meaning }) => meaning.zone === zone);
  const felt = reason.some(({ meaning }) => FELT.includes(meaning.quality ?? ''));
  const behind = zone === 'rear' && !felt && !reason[at + 1]?.meaning.nouns.some((noun) => noun !== 'car');
  // In "the passenger is fine, I'm cold" a later reason has taken its place.
  const passed = reason.slice(at + 1).some(({ joint }) => joint === 'break');
  const opens = there?.travels === true && there.call.args.action !== 'off';
  return there && [moved, { ...there, unsure: there.unsure || opens || behind || passed }];
}
