/** A sentence that first speaks to the conversation and then asks for something: "yes, and turn on the AC". */
import type { Call } from '../core/types.js';
import type { Grammar } from '../grammar/grammar.js';
import { OWN_ZONE, STOP_TOOL } from '../tools/catalogue.js';
import { ACTS, type Heard, isAct } from './acts.js';
import type { World } from './move.js';
import type { SeatState } from './state.js';
import { currentTask, flowOf } from './tasks.js';
import { valuesOf } from './values.js';

export interface Cut {
  readonly head: string;
  readonly tail: string;
  /** A joining word parts them, and not just a pause. */
  readonly joined: boolean;
}

const MOST_JOINTS = 3;
const FIRST_PAUSE = /^(.+?)(?:[,.;!]\s|[，。；！]|,(?!\d))\s*(\S.*)$/su;

export function hasPause(text: string): boolean {
  return FIRST_PAUSE.test(text);
}

/** The places at which the first clause may end. */
export function* cutsOf(text: string, grammar: Grammar): Generator<Cut> {
  let rest = text;
  for (let i = 0; i < MOST_JOINTS; i++) {
    const { head, words } = grammar.match(rest, 'joined')?.calls[0]?.args ?? {};
    if (typeof head !== 'string' || typeof words !== 'string') break;
    yield { head, tail: text.slice(rest.lastIndexOf(words)), joined: true };
    rest = text.slice(0, text.indexOf(head) + head.length);
  }
  const [, head, tail] = FIRST_PAUSE.exec(text) ?? [];
  if (head && tail) yield { head, tail, joined: false };
}

function keysOf(calls: readonly Call[]): string {
  const plain = ({ args }: Call): unknown[] => Object.entries(args).filter(([, value]) => value !== OWN_ZONE);
  return JSON.stringify(calls.map((call) => [call.tool, plain(call).sort()]));
}

/** Whether the calls say again just what the open question is about: "yes, open the window". */
export function restates(calls: readonly Call[], state: SeatState, world: World): boolean {
  const { question } = state;
  const [first] = calls;
  if (question === undefined || first === undefined) return false;
  if ('calls' in question) return keysOf(calls) === keysOf(question.calls);
  const task = state.tasks.find(({ id }) => id === question.task);
  if (task === undefined) return question.undoes === undefined && keysOf(calls) === keysOf(state.acted);
  if (calls.length > 1 || first.args.flow !== task.flow || first.args.index || first.args.by) return false;
  const values = valuesOf(first.args, flowOf(world.flows, task.flow), task.slots, world);
  return Object.entries(values).every(([name, value]) => task.slots[name] === value);
}

/** The two readings as one, or undefined if the first is only a way to begin a sentence. */
export function join(head: Heard, tail: Heard, { joined }: Cut, state: SeatState, world: World): Heard | undefined {
  const { calls, unable, unread, proposal, inert } = tail;
  const asks = calls.every((call) => (isAct(call) ? call.tool === ACTS.start : call.tool !== STOP_TOOL));
  if (calls.length === 0 || !asks || unread.length > 0 || proposal || inert) return undefined;
  const open = state.question !== undefined || currentTask(state)?.phase === 'asking';
  const whole = { ...head, unable, calls: [...head.calls, ...calls] };
  switch (head.calls[0]?.tool) {
    case ACTS.yes:
      if (restates(calls, state, world)) return head;
      // With only a pause after it, "okay" may be no answer at all.
      return joined && state.question && unable.length === 0 ? { ...head, following: calls } : undefined;
    case ACTS.undo:
      return unable.length === 0 ? { ...head, following: calls } : undefined;
    case ACTS.no:
    case ACTS.pick:
      return open ? whole : undefined;
    case ACTS.repeat:
      return undefined;
    default:
      return whole;
  }
}
