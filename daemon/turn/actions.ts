import type { Args, Decision, Layer, Outcome, OutcomeReason, Value } from '../core/types.js';
import type { Settled } from '../reply/report.js';

/** A call and what became of it. A call whose effects fared differently gives one action for each fate. */
export interface Action {
  readonly tool: string;
  readonly args: Args;
  readonly decision: Decision;
  readonly rule: string;
  readonly layer: Layer;
  /** Null if it was not approved, or is still under way. */
  readonly outcome: Outcome['status'] | null;
  readonly reason?: OutcomeReason;
  /** The signals concerned and their targets; null for a stop. */
  readonly signals: Record<string, Value | null>;
}

export function actionsOf(settled: readonly Settled[]): Action[] {
  const actions = new Map<string, Action>();
  for (const { ruling, outcome } of settled) {
    const { effect, verdict } = ruling;
    const { tool, args } = ruling.command;
    const { decision, rule, layer } = verdict;
    // "Already there" is one with "confirmed", unless it is all that happened.
    const reason = outcome?.reason;
    const id = JSON.stringify([tool, args, decision, rule, outcome?.status, reason === 'already' ? undefined : reason]);
    const known = actions.get(id);
    const signals = known?.signals ?? {};
    if (effect && effect.kind !== 'service') signals[effect.signal] = effect.kind === 'signal' ? effect.to : null;
    const shared = known === undefined || known.reason === reason;
    const fate = { outcome: outcome?.status ?? null, ...(reason && shared && { reason }) };
    actions.set(id, { tool, args, decision, rule, layer, ...fate, signals });
  }
  return [...actions.values()];
}
