/** The conversation with one seat, as one pure function of its state, an event, the car and the time. */
import type { Call, Expect, Lang, Speaker } from '../core/types.js';
import type { Heard } from './acts.js';
import type { Flows } from './flows.js';
import { act, beginSentence, goOn, hear, pauseConfirming } from './hear.js';
import { Move, type Order, type Result, type World } from './move.js';
import { type Mention, NEW_SEAT, type SeatState } from './state.js';
import { afterCall, end, stateOf, update } from './tasks.js';
import { recordEnd, recordStart } from './undo.js';

export type Event =
  | { readonly kind: 'heard'; readonly heard: Heard; readonly speaker: Speaker; readonly wakeFree: boolean }
  /** Only a person can answer a question: to a planner, "yes" is a tool that does not exist. */
  | {
      readonly kind: 'planned';
      readonly calls: readonly Call[];
      readonly lang?: Lang | undefined;
      /** A later step of the same plan: one undo takes back all of them. */
      readonly goesOn?: boolean;
      /** The planner asks what was meant, and the answer needs no wake word. */
      readonly listens?: boolean;
    }
  | { readonly kind: 'started'; readonly order: Order; readonly results: readonly Result[] }
  | {
      readonly kind: 'settled';
      readonly order: Order;
      readonly results: readonly Result[];
      readonly speaker: Speaker;
      /** The sandbox's question, if it could still be put. */
      readonly confirmationId?: string;
    }
  | { readonly kind: 'said'; readonly reply: string; readonly tools: readonly string[] }
  /** The last reply has been spoken to its end, this long after it was given. */
  | { readonly kind: 'spoken'; readonly afterMs: number }
  /** The state has been read from disk. */
  | { readonly kind: 'restarted' }
  | { readonly kind: 'waited' };

export type Awaiting = 'confirmation' | 'slot' | 'choice';

/** The keys of all that the dialogue says by itself. */
export const NOTE_KEYS: readonly string[] = [
  ...['not_understood', 'still_not_understood', 'too_many', 'unable', 'unread', 'no_request', 'repeat'],
  ...['nothing_to_confirm', 'nothing_to_repeat', 'nothing_to_refer', 'nothing_to_choose', 'nothing_to_undo'],
  ...['cancelled', 'too_late', 'lapsed', 'lapsed_flow', 'paused', 'interrupted', 'try_again', 'gave_up'],
  ...['count_out_of_range', 'no_such_date', 'no_such_time', 'no_such_option', 'no_more_options', 'not_known'],
  ...['changed_since', 'cannot_undo', 'undo_unknown', 'noted'],
];

/** A clock that was set back while the daemon was down leaves a state's age unknown, so it counts as old. */
export function isExpired({ atMs }: SeatState, { limits }: Flows, nowMs: number): boolean {
  return Math.abs(nowMs - atMs) >= limits.idle_ms;
}

function expire(move: Move): void {
  const { state, world } = move;
  if (!isExpired(state, world.flows, world.nowMs)) return;
  for (const task of state.tasks) end(move, task, 'expired');
  move.state = { ...NEW_SEAT, lang: state.lang, atMs: state.atMs, sentence: state.sentence };
}

/** No confirmation outlives the sandbox that held it, and nothing that was under way is done again. */
function restart(move: Move): void {
  const { flows } = move.world;
  const fits = ({ flow, path }: SeatState['tasks'][number]): boolean =>
    flow in flows.flows && path.every((at) => flows.flows[at.flow]?.states[at.state]);
  for (const task of move.state.tasks) {
    if (task.phase === 'committed') move.set({ interrupted: task.flow });
    if (task.phase === 'committed' || !fits(task)) end(move, task, 'interrupted');
    else if (task.phase !== 'asking' && task.phase !== 'paused') update(move, task, { phase: 'paused' }, 'lapsed');
  }
  const undo = move.state.undo.map(({ changes, calls, sentence, snapshot }) => ({
    sentence,
    calls,
    changes: changes.filter(({ underWay }) => !underWay),
    snapshot: { ...snapshot, tasks: snapshot.tasks.filter(fits) },
  }));
  const { finished } = move.state;
  move.set({
    question: undefined,
    proposal: undefined,
    following: undefined,
    listenUntilMs: undefined,
    finished: finished && fits(finished) ? finished : undefined,
    undo: undo.filter(({ changes, calls }) => changes.length + calls.length > 0),
  });
}

function noteDirections(move: Move, results: readonly Result[]): void {
  const mark = (mention: Mention): Mention => {
    const rose = results.find((result) => result.command.tool === mention.tool && result.rose !== undefined)?.rose;
    return rose === undefined ? mention : { ...mention, rose };
  };
  if (results.some(({ rose }) => rose !== undefined)) {
    move.set({ focus: move.state.focus.map(mark), acted: move.state.acted.map(mark) });
  }
}

function settle(move: Move, { order, results, speaker, confirmationId }: Extract<Event, { kind: 'settled' }>): void {
  const untilMs = move.world.nowMs + move.world.confirmationMs;
  const task = move.state.tasks.find(({ id, sentence }) => id === order.task?.id && sentence === order.task.sentence);
  if (order.kind === 'propose') {
    const asked = results.some(({ decision }) => decision === 'confirm');
    if (asked) move.set({ question: { untilMs, speaker, why: order.why, calls: [...order.calls] } });
  } else if (confirmationId !== undefined) {
    move.set({ question: { untilMs, speaker, confirmationId, task: task?.id, undoes: order.undoes } });
  }
  if (task && results.some(({ decision }) => decision === 'confirm')) {
    update(move, task, { phase: confirmationId === undefined ? 'paused' : 'confirming' }, 'read_back');
  } else if (task && results.length === 0) end(move, task, 'failed');
  else if (task) afterCall(move, task, results);
  if (order.kind === 'yes' && results.length === 0) move.say('lapsed');
  recordEnd(move, order, results);
  if (!results.some(({ command }) => command.origin === 'planner')) goOn(move);
}

/** The time for an answer runs from the end of the question. One that has lapsed meanwhile stays so. */
function postpone(move: Move, ms: number): void {
  const { question, listenUntilMs, missedAtMs } = move.state;
  if (question && move.world.nowMs < question.untilMs) {
    move.set({ question: { ...question, untilMs: question.untilMs + ms } });
  }
  if (listenUntilMs !== undefined) {
    move.set({ listenUntilMs: listenUntilMs + ms, missedAtMs: missedAtMs && missedAtMs + ms });
  }
}

export function step(state: SeatState, event: Event, world: World): Move {
  const move = new Move(state, world);
  expire(move);
  switch (event.kind) {
    case 'heard':
      move.set({ atMs: world.nowMs });
      hear(move, event.heard, event.speaker, event.wakeFree);
      break;
    case 'planned':
      move.set({ atMs: world.nowMs, question: undefined, proposal: undefined, following: undefined });
      move.set({ lang: event.lang ?? move.state.lang });
      if (event.listens) move.set({ listenUntilMs: world.nowMs + world.flows.limits.listen_ms });
      pauseConfirming(move);
      if (!event.goesOn) beginSentence(move);
      if (event.calls.length > 0)
        act(
          move,
          event.calls.map((call) => ({ ...call, origin: 'planner' })),
        );
      break;
    case 'started':
      noteDirections(move, event.results);
      recordStart(move, event.order, event.results);
      break;
    case 'settled':
      settle(move, event);
      break;
    case 'said': {
      const turn = { atMs: world.nowMs, tools: [...event.tools], reply: event.reply };
      move.set({ recent: [...move.state.recent, turn].slice(-world.flows.limits.recent_turns) });
      break;
    }
    case 'spoken':
      postpone(move, event.afterMs);
      break;
    case 'restarted':
      restart(move);
      break;
    case 'waited':
  }
  return move;
}

/** The kind of answer that a seat owes. */
export function awaitingOf(state: SeatState, flows: Flows, nowMs: number): Awaiting | undefined {
  if (isExpired(state, flows, nowMs)) return undefined;
  if (state.question && nowMs < state.question.untilMs) return 'confirmation';
  const task = state.tasks.findLast(({ phase }) => phase !== 'paused');
  const asking = task?.phase === 'asking' ? stateOf(flows, task) : undefined;
  return asking && ('choose' in asking ? 'choice' : 'slot');
}

/** For how long a seat is listened to without a wake word. */
export function expectation(state: SeatState, seat: Speaker, flows: Flows, nowMs: number): Expect | undefined {
  const untilMs = state.question?.untilMs ?? state.listenUntilMs ?? -Infinity;
  const awaiting = awaitingOf(state, flows, nowMs);
  const grammarRoot = awaiting === undefined ? 'command' : awaiting === 'confirmation' ? 'answer' : 'slot_answer';
  return nowMs < untilMs ? { seat, grammarRoot, untilMs } : undefined;
}
