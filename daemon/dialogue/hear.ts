/** What a seat's utterance does to its conversation. */
import type { Args, Call, Origin, Speaker } from '../core/types.js';
import { STOP_TOOL } from '../tools/catalogue.js';
import { ACTS, type Heard, isAct } from './acts.js';
import { describe, fill, goBack, pick, reopen, start, takeWords, unclear } from './answers.js';
import type { Flows } from './flows.js';
import type { Move } from './move.js';
import { resolveAlso, resolveIt, resolveStop } from './references.js';
import { type Mention, type Question, snapshotOf, type Task } from './state.js';
import { advance, currentTask, end, stateOf, update } from './tasks.js';
import { takeBack, topEntry } from './undo.js';

/** The flow that asks at which place a thing is meant. */
export const WHICH_FLOW = 'which';

type Commanded = Call & { readonly origin: Origin };

export function beginSentence(move: Move): void {
  move.set({ sentence: move.state.sentence + 1, opening: snapshotOf(move.state) });
}

/** A confirmation is not asked again unbidden, so that a later "okay" cannot send anything. */
export function pauseConfirming(move: Move): boolean {
  const waiting = move.state.tasks.filter(({ phase }) => phase === 'confirming');
  for (const task of waiting) update(move, task, { phase: 'paused' }, 'lapsed');
  return waiting.length > 0;
}

/** Orders commands and questions, which become what "it" means. */
export function act(move: Move, calls: readonly Commanded[], undoes?: number): void {
  const asks = ({ args }: Call): boolean => args.action === 'query';
  const named = calls
    .filter(({ tool, args, origin }) => origin !== 'undo' && tool !== STOP_TOOL && args.action !== 'stop')
    .map(({ tool, args: { remark, ...args } }) => ({ tool, args }));
  if (named.length > 0) move.set({ focus: named, finished: undefined });
  if (!named.every(asks)) move.set({ acted: named.filter((call) => !asks(call)) });
  move.give({ kind: 'act', commands: calls.filter((call) => !asks(call)), questions: calls.filter(asks) }, { undoes });
}

/** After this, no undo can bring the task back to be confirmed a second time. */
function commit(move: Move, task: Task): void {
  update(move, task, { phase: 'committed' }, 'confirmed');
  const without = <T extends { tasks: Task[] }>(snapshot: T): T => ({
    ...snapshot,
    tasks: snapshot.tasks.filter(({ id }) => id !== task.id),
  });
  const { undo, opening } = move.state;
  move.set({
    undo: undo.map((entry) => ({ ...entry, snapshot: without(entry.snapshot) })),
    opening: opening && without(opening),
  });
}

function yes(move: Move, question: Question | undefined, speaker: Speaker, resumes: boolean): void {
  const live = question !== undefined && question.speaker === speaker && move.world.nowMs < question.untilMs;
  if (live && 'calls' in question) {
    act(
      move,
      question.calls.map((call) => ({ ...call, origin: question.why === 'offer' ? 'offer' : 'addressed' })),
    );
    return;
  }
  // "Continue" brings a flow's read-back up again, so it cannot also be what answers it.
  if (live && 'confirmationId' in question && !(resumes && question.task)) {
    const task = move.state.tasks.find(({ id }) => id === question.task);
    if (task) commit(move, task);
    const errand = { undoes: question.undoes, task: task && { id: task.id, sentence: task.sentence } };
    move.give({ kind: 'yes', confirmationId: question.confirmationId }, errand);
    return;
  }
  beginSentence(move);
  pauseConfirming(move);
  const task = currentTask(move.state);
  const state = task && stateOf(move.world.flows, task);
  const halted = resumes && !question ? resolveIt(move.state, { gesture: 'on' }, move.world) : [];
  const services = halted.filter(({ tool }) => move.world.catalogue.services.has(tool));
  if (task === undefined && services.length > 0)
    act(
      move,
      services.map((call) => ({ ...call, origin: 'addressed' })),
    );
  else if (task === undefined) move.say(question ? 'lapsed' : 'nothing_to_confirm');
  else if (resumes) update(move, task, { phase: 'ready' }, 'resumed');
  else if (task.phase === 'paused') move.say('lapsed_flow');
  else if (question) move.say('lapsed');
  else if (state && 'choose' in state && task.found?.items.length === 1) pick(move, { index: 1 });
  else if (task.phase === 'asking') unclear(move, task);
}

/** A no answers the open question. With none open it ends the uppermost flow, and those that wait on it. */
function no(move: Move, question: Question | undefined): void {
  const task = currentTask(move.state);
  const answers =
    question !== undefined && move.world.nowMs < question.untilMs && !('task' in question && question.task);
  move.say(task === undefined && !answers && move.state.tasks.length > 0 ? 'too_late' : 'cancelled');
  move.set({ missedAtMs: undefined });
  if (task === undefined || answers) return;
  end(move, task, task.phase === 'confirming' ? 'declined' : 'cancelled');
  for (const waiting of move.state.tasks.filter(({ path }) => path.length === 0)) end(move, waiting, 'cancelled');
}

function notUnderstood(move: Move, wakeFree: boolean): void {
  const { nowMs, flows } = move.world;
  const task = currentTask(move.state);
  const again = nowMs - (move.state.missedAtMs ?? -Infinity) < flows.limits.retry_ms;
  if (task?.phase === 'asking' || task?.phase === 'confirming') unclear(move, task);
  else if (!again) {
    move.say('not_understood');
    move.set({ missedAtMs: nowMs, listenUntilMs: nowMs + flows.limits.retry_ms });
  } else {
    // Whatever was overheard in the one retry was probably not meant for the car.
    if (!wakeFree) move.say('still_not_understood');
    move.set({ missedAtMs: nowMs });
  }
}

/** Gathers the commands of one sentence while its other parts are dealt with. */
class Sentence {
  readonly commands: Commanded[] = [];
  undoes: number | undefined;
  /** The things that a "too" adds to. */
  joined: readonly Mention[] = [];
  #started = 0;

  constructor(
    private readonly move: Move,
    private readonly question: Question | undefined,
  ) {}

  take(call: Call): void {
    const { move } = this;
    const { tool, args } = call;
    const task = currentTask(move.state);
    if (tool === ACTS.no) no(move, this.question);
    else if (tool === ACTS.undo) this.#undo(task);
    else if (tool === ACTS.it) this.#refer(resolveIt(move.state, args, move.world));
    else if (tool === ACTS.also) this.#also(call);
    else if (tool === ACTS.pick) pick(move, args);
    else if (tool === ACTS.describe) describe(move, args);
    else if (tool === ACTS.start) start(move, args, this.#started++);
    else if (tool === ACTS.fill && task) fill(move, task, args);
    else if (tool === ACTS.words && task) takeWords(move, task, args);
    else if (tool === ACTS.words) reopen(move, args);
    else if (!isAct(call)) {
      if (tool === STOP_TOOL && task && task.sentence !== move.state.sentence) end(move, task, 'cancelled');
      this.#refer([call, ...(tool === STOP_TOOL ? resolveStop(move.state, move.world) : [])]);
    }
  }

  #refer(calls: readonly Call[]): void {
    if (calls.length === 0) this.move.say('nothing_to_refer');
    for (const call of calls) this.commands.push({ ...call, origin: 'addressed' });
  }

  #also({ args }: Call): void {
    const { move } = this;
    const calls = resolveAlso(move.state, args, move.world);
    const last = move.state.acted.at(-1);
    if (
      calls.length === 0 &&
      last &&
      move.world.catalogue.functions.has(last.tool) &&
      WHICH_FLOW in move.world.flows.flows
    ) {
      const { action, value, unit } =
        resolveIt({ ...move.state, focus: [last] }, { gesture: args.gesture ?? 'again' }, move.world)[0]?.args ?? {};
      start(move, { flow: WHICH_FLOW, thing: last.tool, action, value, unit }, this.#started++);
      return;
    }
    // "No, the passenger's" also takes back what was done at the wrong place.
    if (args.instead && calls.length > 0 && topEntry(move)?.sentence === move.state.sentence - 1) this.#undo(undefined);
    if (!args.instead) this.joined = move.state.focus.filter(({ args: { action } }) => action !== 'query');
    this.#refer(calls);
  }

  #undo(task: Task | undefined): void {
    const { move, question } = this;
    const entry = topEntry(move);
    const { sentence } = move.state;
    const unanswered =
      question !== undefined && move.world.nowMs < question.untilMs && entry?.sentence !== sentence - 1;
    if (task && task.phase !== 'paused' && task.sentence > (entry?.sentence ?? -1)) goBack(move, task);
    else if (unanswered) move.say('cancelled');
    else if (entry === undefined) move.say('nothing_to_undo');
    else {
      this.commands.push(...takeBack(move, entry));
      this.undoes = entry.sentence;
    }
  }
}

/** In "half past seven, no wait, eight" the number takes the place of the answer before it. */
function corrected(before: Args, { number, ...rest }: Args, { slots }: Flows): Args | undefined {
  if (number === undefined || !rest.correct) return undefined;
  if (before.hour !== undefined) return { ...rest, hour: number, minute: undefined, minutes_to: undefined };
  const count = Object.keys(before).find((name) => slots[name]?.type === 'count');
  return count === undefined ? undefined : { ...rest, [count]: number };
}

/** Several answers in a breath are one, and the last word for a slot stands. */
function merged(calls: readonly Call[], flows: Flows): Call[] {
  const fills = calls.filter(({ tool }) => tool === ACTS.fill);
  const args = Object.assign(
    {},
    ...fills.map(({ args }, i) => corrected(fills[i - 1]?.args ?? {}, args, flows) ?? args),
  );
  return [...(fills.length > 0 ? [{ tool: ACTS.fill, args }] : []), ...calls.filter((call) => !fills.includes(call))];
}

/** "Find a cafe and take me there" is one flow: a search that would end by going there hands its slots to the next. */
function handedOn(calls: readonly Call[], { flows }: Flows): Call[] {
  const kept: Call[] = [];
  for (const call of calls) {
    const { there, ...args } = call.args;
    const goesOn = call.tool === ACTS.start && args.query === undefined && args.index === undefined && !args.by;
    const replaced = goesOn ? (flows[String(args.flow)]?.replaces ?? []) : [];
    const at = kept.findIndex((one) => one.tool === ACTS.start && replaced.includes(String(one.args.flow)));
    if (at < 0) kept.push(call);
    else kept[at] = { tool: call.tool, args: { ...kept[at]?.args, weak: undefined, ...args } };
  }
  return kept;
}

function takeSentence(move: Move, heard: Heard, question: Question | undefined, wakeFree: boolean): void {
  const { calls, unable, unread, proposal, inert } = heard;
  const sentence = new Sentence(move, question);
  if (calls.length > move.world.mostCalls) move.say('too_many');
  else for (const call of handedOn(merged(calls, move.world.flows), move.world.flows)) sentence.take(call);
  for (const clause of unable) move.say('unable', { clause });
  const understood = calls.length + unable.length > 0 || proposal !== undefined;
  if (understood) for (const clause of unread) move.say('unread', { clause });
  else if (inert === undefined) notUnderstood(move, wakeFree);
  else if (inert === 'quoted') move.say('no_request');
  else if (question || (inert === 'cancelled' && currentTask(move.state)?.phase === 'asking')) no(move, question);
  else move.say('cancelled');
  if (understood || inert) move.set({ missedAtMs: undefined });

  if (pauseConfirming(move)) move.say('paused');
  if (proposal) move.set({ proposal: { why: proposal.why, calls: [...proposal.calls] } });
  if (sentence.commands.length === 0) return;
  act(move, sentence.commands, sentence.undoes);
  const earlier = sentence.joined.map((mention) => ({ ...mention, earlier: true }));
  move.set({ focus: [...earlier, ...move.state.focus].slice(-move.world.mostCalls) });
}

/** Once an order has ended: does the rest of its sentence, or puts its proposal, or goes on with the flows. */
export function goOn(move: Move): void {
  const { following, lang } = move.state;
  if (move.order === undefined && following) {
    move.set({ following: undefined });
    beginSentence(move);
    takeSentence(move, { heard: '', lang, calls: following, unable: [], unread: [] }, undefined, false);
  }
  const { proposal, question } = move.state;
  if (move.order !== undefined) return;
  move.set({ proposal: undefined });
  if (proposal && question === undefined) move.give({ kind: 'propose', ...proposal });
  else advance(move);
}

/** Whatever a seat says, but for "say that again", closes its open question. */
export function hear(move: Move, heard: Heard, speaker: Speaker, wakeFree: boolean): void {
  const { question, recent, interrupted, tasks } = move.state;
  const [first] = heard.calls;
  move.set({ lang: heard.lang ?? move.state.lang, interrupted: undefined });
  if (interrupted !== undefined) move.say('interrupted');
  if (first?.tool === ACTS.repeat) {
    const text = (recent.at(-1) ?? move.world.neighbours[0]?.recent.at(-1))?.reply;
    move.say(text ? 'repeat' : 'nothing_to_repeat', { text });
    if (tasks.at(-1)?.phase === 'asking')
      move.set({ listenUntilMs: move.world.nowMs + move.world.flows.limits.listen_ms });
    return;
  }
  move.set({ question: undefined, listenUntilMs: undefined, proposal: undefined, following: heard.following?.slice() });
  if (first?.tool === ACTS.yes) yes(move, question, speaker, first.args.resume === true);
  else {
    if (question === undefined || move.world.nowMs >= question.untilMs) pauseConfirming(move);
    beginSentence(move);
    takeSentence(move, heard, question, wakeFree);
  }
  goOn(move);
}
