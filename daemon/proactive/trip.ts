/** What prompts remember of the present trip. It is plain data, and is saved with the dialogue to outlive a restart. */
import { z } from 'zod';
import { budgetState, newBudget } from './budget.js';

export const tripState = z.object({
  startMs: z.number(),
  savedMs: z.number().optional(),
  budget: budgetState,
  /** The rules that have had their prompt: since when the condition has been false, or null while it holds. */
  spent: z.record(z.string(), z.number().nullable()),
  /** The tools whose use has been counted towards a habit on this trip. */
  counted: z.array(z.string()),
  /** A confirmation went unanswered, and its yes may still come until then. */
  lateYesUntilMs: z.number(),
});

export type Trip = z.infer<typeof tripState>;

export function newTrip(nowMs: number): Trip {
  return { startMs: nowMs, budget: newBudget(nowMs), spent: {}, counted: [], lateYesUntilMs: 0 };
}

/** One that was saved long ago, or by a clock that was ahead, is another trip. */
export function resumed(saved: Trip | undefined, nowMs: number, pauseMs: number): Trip | undefined {
  const agoMs = nowMs - (saved?.savedMs ?? Infinity);
  return agoMs >= 0 && agoMs < pauseMs ? saved : undefined;
}

/** Follows a spent rule's condition. A sensor that flickers never stays false for long enough to free it. */
export function follow({ spent }: Trip, id: string, holds: boolean | undefined, nowMs: number, againMs: number): void {
  const falseSinceMs = spent[id];
  if (falseSinceMs === undefined || holds === undefined) return;
  if (!holds) spent[id] = falseSinceMs ?? nowMs;
  else if (falseSinceMs !== null && nowMs - falseSinceMs >= againMs) delete spent[id];
  else spent[id] = null;
}
