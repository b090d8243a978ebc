/** Whether each clause is an order at all. */
import { isComplaint } from './action.js';
import type { Mark } from './meaning.js';
import { type Clause, startsWithVerb } from './segment.js';
import type { Term } from './terms.js';

export type Mood = 'order' | 'question' | 'quoted';

const TELLING: readonly Mark[] = ['is', 'done', 'remark'];

export function holds({ terms }: Clause, ...marks: Mark[]): boolean {
  return terms.some((term) => marks.some((mark) => term.marks.has(mark)));
}

/** "The window is open" and "turned the heat on" tell of a state. "I want it turned on" asks for one. */
function tellsState(clause: Clause): boolean {
  const predicate = clause.frame?.predicate;
  if (predicate === undefined) return false;
  if (isComplaint(predicate) || holds(clause, 'remark')) return holds(clause, 'done');
  const [first] = clause.terms;
  if (first?.meaning.verb !== undefined && !first.marks.has('done')) return first.marks.has('is');
  // "Make sure that it is locked."
  if (holds(clause, 'want') && holds(clause, 'object', 'rather')) return false;
  return holds(clause, 'is') || (holds(clause, 'done') && !holds(clause, 'want', 'can', 'object'));
}

/** A recogniser may end a sentence at any pause: "Open the sunroof. If it's dry." */
function isBareCondition(terms: readonly Term[]): boolean {
  const orders = ({ meaning, marks }: Term): boolean =>
    marks.has('errand') || ((meaning.verb ?? meaning.way) !== undefined && !TELLING.some((mark) => marks.has(mark)));
  const asks = ({ marks }: Term): boolean => marks.has('particle') || marks.has('asking');
  return terms[0]?.marks.has('if') === true && !terms.some((term) => orders(term) || asks(term));
}

/** It begins anew after a break, and as an order does. */
function isFresh({ terms }: Clause): boolean {
  const [first] = terms;
  const asks = first?.marks.has('object') || (first?.marks.has('want') && !first.spaced);
  return first?.joint === 'break' && (startsWithVerb(terms) || asks === true);
}

/** "He got in and turned the heat on" tells of someone. "He is cold, turn the heat on" only gives a reason. */
function isInTale(clauses: readonly Clause[], at: number): boolean {
  const from = clauses.findLastIndex((clause, i) => i <= at && holds(clause, 'tale'));
  if (from < 0) return false;
  const since = clauses.slice(from + 1, at + 1);
  return !since.some((one) => isFresh(one) || (one.terms[0]?.joint === 'break' && !one.terms[0].spaced));
}

export function moodsOf(clauses: readonly Clause[]): Mood[] {
  const sentenceOf = ({ terms }: Clause): number => terms[0]?.sentence ?? 0;
  const all = clauses.flatMap(({ terms }) => terms);
  const besideCondition = (clause: Clause): boolean =>
    [-1, 1].some((step) => isBareCondition(all.filter(({ sentence }) => sentence === sentenceOf(clause) + step)));
  const quotedFrom = clauses.findIndex((clause) => holds(clause, 'quote'));
  return clauses.map((clause, i) => {
    const sentence = clauses.filter((other) => sentenceOf(other) === sentenceOf(clause));
    const at = sentence.indexOf(clause);
    // "..., she said" reaches back over its sentence, and "she said ..." on to the end.
    if (quotedFrom >= 0 && (i >= quotedFrom || holds(sentence.at(-1) as Clause, 'quote'))) return 'quoted';
    if (isInTale(clauses, i)) return 'quoted';
    if (sentence.some((other) => other.shape !== 'errand' && holds(other, 'if'))) return 'quoted';
    if (holds(clause, 'asking', 'question') || tellsState(clause)) return 'question';
    if (besideCondition(clause)) return 'quoted';

    const opened = sentence.slice(0, at).findLastIndex((other) => holds(other, 'question'));
    if (opened >= 0 && !sentence.slice(opened + 1, at + 1).some(isFresh)) return 'question';

    // A closing 吗 or question mark asks about all before it, unless "could you" makes it a courtesy.
    const polite = sentence.some((other) => holds(other, 'can', 'want'));
    const closer = sentence.slice(at).find((other) => holds(other, 'asking') || (!polite && holds(other, 'particle')));
    if (closer === undefined || (clause.frame && isComplaint(clause.frame.predicate) && closer !== clause))
      return 'order';
    const apart = closer !== clause && !startsWithVerb(closer.terms) && closer.frame?.nouns.length !== 0;
    return apart &&
      clause.frame?.acts &&
      (closer.frame || closer.terms[0]?.joint === 'break' || closer.shape === 'errand')
      ? 'order'
      : 'question';
  });
}
