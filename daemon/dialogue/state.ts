/** All that is known of the conversation with one seat. It is plain data, and this schema is also its stored form. */
import { z } from 'zod';
import { SEATS } from '../core/types.js';

const value = z.union([z.number(), z.boolean(), z.string()]);
const item = z.record(z.string(), value);
const call = z.object({ tool: z.string(), args: z.record(z.string(), z.unknown()) });

export const speaker = z.enum([...SEATS, 'unknown']);

/** `slots` are what was said, and `items` what was chosen among a service's results. */
const filling = z.object({ slots: item, items: z.record(z.string(), item) });

/** One run of a flow. The flows that it nests share its slots. */
const task = filling.extend({
  id: z.string(),
  flow: z.string(),
  /** The state of the flow itself, then of each flow nested in it. */
  path: z.array(z.object({ flow: z.string(), state: z.string() })),
  /** `committed`: a yes has been given, so the call may have been made. `paused`: its confirmation has lapsed. */
  phase: z.enum(['ready', 'asking', 'calling', 'confirming', 'committed', 'paused']),
  found: z.object({ into: z.string(), items: z.array(item), page: z.int() }).optional(),
  /** It was asked about "there", which is settled only when its turn comes. */
  wantsPlace: z.boolean().optional(),
  /** It may have been idle talk, so it asks nothing if its first search finds nothing. */
  tentative: z.boolean().optional(),
  /** Failed tries, by slot. */
  tries: z.record(z.string(), z.int()),
  resumes: z.int(),
  /** The sentence that last changed it, and how it stood before that. */
  sentence: z.int(),
  before: filling.optional(),
  lastCorrected: z.string().optional(),
});

const mention = call.extend({
  /** Whether a call with a target led up or down from where the thing stood. */
  rose: z.boolean().optional(),
  /** It was named before a "too", so it is among "them" and is not "it". */
  earlier: z.boolean().optional(),
});

/** What an undo puts back. */
const snapshot = z.object({
  /** The last one is being talked about; those before it were interrupted, or wait their turn. */
  tasks: z.array(task),
  /** What "it" means, and the last action. They differ after a question. */
  focus: z.array(mention),
  acted: z.array(mention),
  /** What "there" means, and what "the second one" counts in. */
  place: item.optional(),
  places: z.array(item),
});

/** One sentence's confirmed actions. */
const undoEntry = z.object({
  sentence: z.int(),
  changes: z.array(z.object({ signal: z.string(), from: value, to: value, underWay: z.boolean().optional() })),
  /** A call with no inverse cannot be taken back. */
  calls: z.array(z.object({ call, inverse: call.optional() })),
  undoing: z.boolean().optional(),
  snapshot,
});

const proposal = z.object({ calls: z.array(call), why: z.enum(['unsure', 'offer']) });
const asked = { untilMs: z.number(), speaker };

/** The sandbox holds what a yes to a confirmation would do. A proposal has not been to the sandbox yet. */
const question = z.union([
  z.object({ ...asked, confirmationId: z.string(), task: z.string().optional(), undoes: z.int().optional() }),
  proposal.extend(asked),
]);

export const seatState = snapshot.extend({
  lang: z.string().optional(),
  /** When the seat last spoke, in milliseconds since 1970. */
  atMs: z.number(),
  /** Counts sentences. A yes belongs to the sentence that it confirms. */
  sentence: z.int(),
  /** How things stood before the present sentence. */
  opening: snapshot.optional(),
  question: question.optional(),
  /** It is put once the rest of its sentence has been done. */
  proposal: proposal.optional(),
  /** What the sentence asked for after its yes or its undo. */
  following: z.array(call).optional(),
  /** Until then, an answer needs no wake word. */
  listenUntilMs: z.number().optional(),
  missedAtMs: z.number().optional(),
  /** The task that has just ended, which "no, the third one" takes up again. */
  finished: task.optional(),
  /** A flow that had been confirmed when the daemon died. The seat has yet to be told. */
  interrupted: z.string().optional(),
  undo: z.array(undoEntry),
  recent: z.array(z.object({ atMs: z.number(), tools: z.array(z.string()), reply: z.string() })),
});

export type Task = Readonly<z.infer<typeof task>>;
export type Mention = Readonly<z.infer<typeof mention>>;
export type Snapshot = Readonly<z.infer<typeof snapshot>>;
export type UndoEntry = Readonly<z.infer<typeof undoEntry>>;
export type Question = Readonly<z.infer<typeof question>>;
export type SeatState = Readonly<z.infer<typeof seatState>>;

export const NEW_SEAT: SeatState = {
  atMs: 0,
  sentence: 0,
  tasks: [],
  focus: [],
  acted: [],
  places: [],
  undo: [],
  recent: [],
};

export function snapshotOf({ tasks, focus, acted, place, places }: SeatState): Snapshot {
  return { tasks, focus, acted, place, places };
}

/** Without anybody's words or places. What is left lets "undo" take a setting back. */
export function impersonal({ lang, atMs, sentence, undo, interrupted }: SeatState): SeatState {
  const settings = undo
    .filter(({ changes }) => changes.length > 0)
    .map(({ sentence, changes }) => ({ sentence, changes, calls: [], snapshot: snapshotOf(NEW_SEAT) }));
  return { ...NEW_SEAT, lang, atMs, sentence, interrupted, undo: settings };
}
