/** From a reading's clauses to what is done, offered, declined and left unread. */
import type { Call } from '../core/types.js';
import type { Catalogue } from '../tools/catalogue.js';
import { holds } from './mood.js';
import type { Part, Reading } from './reader.js';
import { revise } from './revise.js';
import type { Tuning } from './tuning.js';
import type { Findings, Inert } from './understand.js';

/** What the templates make of one clause that the lexicon could not read. */
export type Fallback = (part: Part) => readonly Call[] | undefined;

/** It plainly asks for something, and names a thing that no function is. */
function asksTheImpossible({ clause }: Part): boolean {
  if (clause.frame !== undefined || clause.shape === 'errand') return false;
  const verbs = clause.terms.flatMap(({ meaning }) => (meaning.verb === undefined ? [] : meaning.verb));
  const moved = verbs.length > 0 || clause.terms.some(({ meaning }) => meaning.way !== undefined);
  if (holds(clause, 'lack', 'page', 'feature')) return moved;
  // Where words are spaced, what follows a name seldom makes it another name: "open the window slowly".
  const [last, named] = [clause.terms.at(-1), clause.terms.some(({ meaning }) => meaning.nouns.length > 0)];
  if (named && last?.spaced && last.marks.has('unknown')) return false;
  return clause.shape === 'verb_first' && ['on', 'off', 'open', 'close'].includes(verbs[0] ?? '');
}

/** A verb and the thing that it acts on. Less than that might be a scrap of other talk. */
function isOutright({ clause: { frame }, remark }: Part): boolean {
  return (
    !remark &&
    frame !== undefined &&
    (frame.nouns.length + frame.predicate.implied.length > 0 || frame.predicate.verb !== undefined)
  );
}

/** Nothing in it is known, and it is no reason such as "I need to pay the toll". */
function isObscure({ clause, calls }: Part): boolean {
  return calls.length === 0 && clause.terms.every(({ marks }) => marks.has('unknown')) && !holds(clause, 'want', 'is');
}

/** It says no to something that it does not name. */
function denies({ clause, calls, negated }: Part): boolean {
  return calls.length === 0 && negated && !clause.terms.some(({ meaning }) => meaning.nouns.length > 0);
}

/** "Hmm" or 唉 before words that are no order often begins a second thought. */
function falters({ clause: { terms, shape }, calls, mood }: Part): boolean {
  const orders = shape === 'errand' || (calls.length > 0 && mood !== 'quoted');
  return !orders && terms[0]?.joint !== 'none' && terms[0]?.marks.has('falters') === true;
}

/** Whether the words around an order may take it back, or make it part of a story. The more it moves, the less that takes. */
function mayBeUnmeant(parts: readonly Part[], at: number, { remarks_may_change, classifier }: Tuning): boolean {
  const [{ clause, calls }, later] = [parts[at] as Part, parts.slice(at + 1)];
  const within = (tools: readonly string[]): boolean => calls.every(({ tool }) => tools.includes(tool));
  // 他上车了，把窗打开 may go on with its story, since no tense would show it. A last 了 makes that likely.
  const spaced = clause.terms[0]?.spaced;
  const story = parts.some((other) => holds(other.clause, 'tale'));
  if (later.some(falters) || (story && !spaced && holds(clause, 'anymore'))) return true;
  if (!within(remarks_may_change) && later.some(denies)) return true;
  return !within(classifier.may_change) && (story || later.some(isObscure));
}

export function conclude(reading: Reading, tuning: Tuning, catalogue: Catalogue, fallback: Fallback): Findings {
  const found = { calls: [] as Call[], unable: [] as string[], unread: [] as string[], confidence: 1 };
  if (reading.cancelled && reading.parts.some(({ calls }) => calls.length > 0)) return { ...found, inert: 'cancelled' };
  const { act, ask } = tuning.thresholds;
  const parts = revise(reading.parts, catalogue).map((part): Part => {
    const open =
      part.calls.length === 0 && part.mood !== 'quoted' && !part.negated && !part.barred && !reading.cancelled;
    const calls = open ? fallback(part) : undefined;
    return calls ? { ...part, calls, basis: 'template', confidence: tuning.confidence.template } : part;
  });
  const doubts: Call[] = [];
  const offers: Call[] = [];
  let inert: Inert | undefined;
  for (const [i, part] of parts.entries()) {
    const { calls, clause, mood, negated, remark, text } = part;
    if (mood === 'quoted' || negated) {
      if (calls.length > 0) inert ??= negated ? 'negated' : 'quoted';
    } else if (calls.length === 0 || part.confidence < ask) {
      (mood === 'order' && asksTheImpossible(part) ? found.unable : found.unread).push(text);
    } else {
      const mild = calls.every(({ tool }) => tuning.remarks_may_change.includes(tool));
      const scrap =
        !isOutright(part) &&
        parts.some(({ calls, clause }) => calls.length === 0 && !clause.frame && clause.shape !== 'errand');
      // "May I open it?" may only want to know.
      const shaky =
        mood === 'order' &&
        clause.frame &&
        (scrap || mayBeUnmeant(parts, i, tuning) || (!mild && holds(clause, 'may')));
      const sure = mood === 'question' || (part.confidence >= act && !shaky);
      (sure && (mild || !remark) ? found.calls : remark ? offers : doubts).push(...calls);
      const { basis, confidence } =
        sure || part.confidence < act ? part : { basis: 'ambiguous' as const, confidence: tuning.confidence.ambiguous };
      if (confidence <= found.confidence) Object.assign(found, { basis, confidence });
    }
  }
  const proposed = [...doubts, ...offers];
  if (proposed.length > 0)
    return { ...found, proposal: { why: doubts.length > 0 ? 'unsure' : 'offer', calls: proposed } };
  return found.calls.length === 0 && inert ? { ...found, inert } : found;
}
