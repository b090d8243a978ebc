/** Whether a sentence goes to the planner, given what the router and the dialogue's templates made of it. */
import type { Call } from '../core/types.js';
import { ACTS, type Heard, isAct } from '../dialogue/acts.js';
import { tokenise, wordsOf } from '../grammar/words.js';
import type { Brief } from '../plan/brief.js';
import type { PlannerTuning } from '../plan/tuning.js';
import type { Interpreter } from '../understand/interpreter.js';
import { lex } from '../understand/lexer.js';
import type { Mark } from '../understand/meaning.js';
import type { Understanding } from '../understand/understand.js';

/** The router's own result also says which stage read it, and what the classifier thought. */
export type Routed = Heard & Partial<Pick<Understanding, 'route' | 'leanings'>>;

/** A quick test, so that a plain command pays nothing for the planner. */
export function mayBeOpen(
  { heard, calls, unable, unread, proposal, inert, route }: Routed,
  { lexicon }: Interpreter,
): boolean {
  const acts = calls.filter(isAct);
  if (inert === 'cancelled' || acts.some(({ tool }) => tool !== ACTS.start && tool !== ACTS.also)) return false;
  if (route === undefined) return acts.length > 0;
  if (calls.length === 0 || unable.length + unread.length > 0 || proposal) return true;
  // The lexicon passes over a condition in a second sentence and over "as hers", and may take a remark for an order.
  const passed: Mark[] = calls.some(({ args }) => args.remark) ? ['if', 'aside'] : ['if', 'aside', 'remark'];
  return lex(heard, tokenise(heard), lexicon, false).some(({ meaning }) =>
    passed.some((mark) => meaning.marks.has(mark)),
  );
}

/** The templates have left a part of the errand out, or taken it for the name of a place: "noodles and head over". */
function isMiscut(acts: readonly Call[], { errand, phrases, text }: Brief, { errands }: PlannerTuning): boolean {
  const started = acts.map(({ tool, args }) => (tool === ACTS.start ? String(args.flow) : tool));
  if (!errand?.chained || !started.every((flow) => Object.hasOwn(errands, flow))) return false;
  const plain = (words: unknown): string => wordsOf(String(words)).join(' ');
  const queries = acts.flatMap(({ args }) => (args.query === undefined ? [] : plain(args.query)));
  // One that is not in the text is a template's name for a kind of place.
  const isName = (query: string): boolean =>
    !plain(text).includes(query) || [...phrases.values()].some((phrase) => plain(phrase).includes(query));
  const named = queries.length > 0 ? queries.every(isName) : phrases.size === 0;
  return !named || !errand.flows.slice(1).every((flow) => started.includes(flow));
}

/** Whether the brief holds anything that the router's reading lacks. */
export function addsTo(
  { calls, unable, unread, proposal, inert, route }: Routed,
  brief: Brief,
  tuning: PlannerTuning,
): boolean {
  const acts = calls.filter(isAct);
  const { likeness, tools } = brief.branches.met;
  // "My side and hers the same" looks like "the same for her".
  if (acts.length > 0) return isMiscut(acts, brief, tuning) || likeness?.paired === true;
  if (calls.length > 0 && unable.length + unread.length === 0 && !proposal)
    return brief.conditions.length > 0 || likeness?.paired === true || tools.some(({ foundBy }) => foundBy === 'group');
  // The lexicon's own questions are about words with two meanings, which no model can settle.
  const open = calls.length + unable.length === 0 && !inert && (proposal === undefined || route === 'classifier');
  return brief.cued || open;
}
