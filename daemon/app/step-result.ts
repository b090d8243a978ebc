import type { Value } from '../core/types.js';
import type { PlanTree } from '../plan/tree.js';
import type { Decision } from '../proactive/prompter.js';
import { type Action, actionsOf } from '../turn/actions.js';
import type { TalkNote } from '../turn/talk.js';
import type { Turn } from '../turn/turns.js';
import type { Fusion } from '../turn/voicing.js';
import type { TurnResult } from './api.js';
import type { Assistant } from './assistant.js';

/** What `say` and each step of `replay` print. docs/scenarios.md describes the fields. */
export interface StepResult extends TurnResult {
  readonly actions: readonly Action[];
  readonly lookups: readonly Action[];
  /** Why it spoke unasked or kept quiet, if a rule came up during the step. */
  readonly prompts?: readonly Decision[];
  readonly route: Turn['route'];
  /** Present if the turn had a reply: who said it and how, and the weights that decided. */
  readonly fusion?: Fusion;
  /** Present if it held small talk. */
  readonly talk?: TalkNote;
}

/** The part of a result that comes from the assistant; `turn` is undefined for a step in which nobody spoke. */
export function turnResult(assistant: Assistant, turn: Turn | undefined): Omit<StepResult, 'changed' | 'frames'> {
  const plan = turn?.trace.noted<PlanTree>('plan');
  const fusion = turn?.trace.noted<Fusion>('fusion');
  const talk = turn?.trace.noted<TalkNote>('talk');
  return {
    reply: turn?.reply ?? '',
    awaiting: assistant.turns.awaiting(turn?.seat) ?? null,
    actions: actionsOf(turn?.settled ?? []),
    lookups: actionsOf(turn?.lookups ?? []),
    heard: turn?.heard ?? '',
    lang: turn?.lang ?? assistant.turns.lang,
    route: turn?.route ?? 'none',
    ...(plan && { plan }),
    ...(fusion && { fusion }),
    ...(talk && { talk }),
    ms: turn?.trace.ms ?? {},
  };
}

/**
 * Starts watching the car's feedback. The returned function gives those signals that the turns asked to change
 * and that the car now reports differently.
 */
export function watchFeedback({ vehicle, headUnit }: Assistant): (turns: Iterable<Turn>) => Record<string, Value> {
  const before = new Map(
    [...vehicle.map.signals.keys()].map((signal) => [
      signal,
      headUnit.view.read(signal) ?? vehicle.inspect(signal).value,
    ]),
  );
  return (turns) => {
    const changed: Record<string, Value> = {};
    for (const { ruling } of [...turns].flatMap(({ settled }) => settled)) {
      if (ruling.outcome === undefined || ruling.effect === undefined || ruling.effect.kind === 'service') continue;
      const { signal } = ruling.effect;
      const value = headUnit.view.read(signal);
      if (value !== undefined && value !== before.get(signal)) changed[signal] = value;
    }
    return changed;
  };
}
