/** How often the driver may be spoken to in one trip. Times are milliseconds since 1970, which never jump in a run. */
import { z } from 'zod';
import type { ProactiveTuning } from './rules.js';

/** `ignored`: silence, or words about something else. */
export type Response = 'welcome' | 'refused' | 'ignored';

export const budgetState = z.object({
  /** Prompts in hand at `atMs`. While it is empty for a while, that lies ahead. */
  left: z.number(),
  atMs: z.number(),
  room: z.number(),
  notBeforeMs: z.number(),
});

export type Budget = Readonly<z.infer<typeof budgetState>>;
type Limits = ProactiveTuning['budget'];

export function newBudget(nowMs: number): Budget {
  return { left: 1, atMs: nowMs, room: 1, notBeforeMs: nowMs };
}

function leftAt({ left, atMs, room }: Budget, nowMs: number, { refill_ms }: Limits): number {
  return Math.min(room, left + Math.max(0, nowMs - atMs) / refill_ms);
}

/** The first moment at which a prompt is allowed. */
export function allowedFromMs({ left, atMs, notBeforeMs }: Budget, { refill_ms }: Limits): number {
  return Math.max(notBeforeMs, left >= 1 ? 0 : atMs + Math.ceil((1 - left) * refill_ms));
}

/** A prompt in the trip's opening is its only one, however it is answered. */
export function spent(budget: Budget, nowMs: number, openingEndsMs: number, limits: Limits): Budget {
  const notBeforeMs = Math.max(openingEndsMs, nowMs + limits.gap_ms);
  return { ...budget, left: leftAt(budget, nowMs, limits) - 1, atMs: nowMs, notBeforeMs };
}

export function answered(budget: Budget, response: Response, nowMs: number, limits: Limits): Budget {
  const untilMs = nowMs + limits.empty_ms;
  if (response !== 'welcome')
    return { left: 1, atMs: untilMs, room: 1, notBeforeMs: Math.max(budget.notBeforeMs, untilMs) };
  const room = Math.min(limits.most, budget.room + 1);
  return { ...budget, left: Math.min(room, leftAt(budget, nowMs, limits) + 1), atMs: nowMs, room };
}

export interface Refusal {
  /** Refusals in a row, and the time of the last. */
  readonly count: number;
  readonly atMs: number;
  /** Offers since then that got no answer. */
  readonly unanswered: number;
}

/** Silence several times in a row is a refusal too. Undefined once an offer has been welcome. */
export function refusalAfter(
  before: Refusal | undefined,
  response: Response,
  nowMs: number,
  limits: ProactiveTuning['refusal'],
): Refusal | undefined {
  if (response === 'welcome') return undefined;
  const { count = 0, atMs = 0, unanswered = 0 } = before ?? {};
  if (response === 'ignored' && unanswered + 1 < limits.silences) return { count, atMs, unanswered: unanswered + 1 };
  return { count: count + 1, atMs: Math.round(nowMs), unanswered: 0 };
}

/** A refusal that is dated in the future was dated by a wrong clock, and binds nothing. */
export function restsUntilMs({ count, atMs }: Refusal, nowMs: number, limits: ProactiveTuning['refusal']): number {
  const restMs = Math.min(limits.longest_ms, limits.rest_ms * limits.growth ** (count - 1));
  return atMs > nowMs + restMs ? 0 : atMs + restMs;
}
