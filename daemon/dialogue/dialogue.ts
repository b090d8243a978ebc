/** The conversation with one seat, as pure functions of its state. */
import type { Call, Expect, Lang, Speaker } from '../core/types.js';

export const YES = 'dialogue.yes';
export const NO = 'dialogue.no';

export interface SeatState {
  /** The language of the seat's latest utterance. */
  readonly lang?: Lang;
  /** The question that was put. The sandbox holds what a yes would do. */
  readonly question?: { readonly confirmationId: string; readonly untilMs: number };
}

/** What the turn should do next. */
export type Order =
  | { readonly kind: 'act'; readonly commands: readonly Call[]; readonly questions: readonly Call[] }
  | { readonly kind: 'answer'; readonly confirmationId: string; readonly yes: boolean }
  | { readonly kind: 'say'; readonly key: string };

export interface Move {
  readonly state: SeatState;
  readonly order: Order;
}

function act(calls: readonly Call[]): Order {
  const asks = ({ args }: Call): boolean => args.action === 'query';
  return { kind: 'act', commands: calls.filter((call) => !asks(call)), questions: calls.filter(asks) };
}

function orderFor({ question }: SeatState, calls: readonly Call[], mostCalls: number): Order {
  const [first] = calls;
  if (first === undefined) return { kind: 'say', key: 'not_understood' };
  if (calls.length > mostCalls) return { kind: 'say', key: 'too_many' };
  if (first.tool === YES || first.tool === NO) {
    if (question) return { kind: 'answer', confirmationId: question.confirmationId, yes: first.tool === YES };
    return { kind: 'say', key: first.tool === YES ? 'nothing_to_confirm' : 'cancelled' };
  }
  return act(calls);
}

/** Whatever a seat says closes its open question: an unclear answer must not leave a later "okay" armed. */
export function hear(state: SeatState, calls: readonly Call[], lang: Lang | undefined, mostCalls: number): Move {
  return { state: { lang: lang ?? state.lang }, order: orderFor(state, calls, mostCalls) };
}

/** A planner's call. Only a person can answer a question: to a planner, "yes" is a tool that does not exist. */
export function propose({ lang }: SeatState, calls: readonly Call[]): Move {
  return { state: { lang }, order: act(calls) };
}

export function ask(state: SeatState, confirmationId: string, untilMs: number): SeatState {
  return { ...state, question: { confirmationId, untilMs } };
}

/** What to listen for from a seat that has been asked something. */
export function expectation({ question }: SeatState, seat: Speaker, nowMs: number): Expect | undefined {
  return question && nowMs < question.untilMs ? { seat, grammarRoot: 'answer', untilMs: question.untilMs } : undefined;
}
