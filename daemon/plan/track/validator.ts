/** Checks each of the tracker's calls before it has any effect. It is deterministic, and uses no model. */
import { DONT_CARE, type Evidence, type Resolved } from './evidence.js';
import type { Intent } from './schema.js';

export type TrackerCall =
  | { readonly tool: 'classify'; readonly intent: Intent }
  | { readonly tool: 'resolve'; readonly resolved: readonly Resolved[]; readonly last: boolean }
  | { readonly tool: 'history' }
  | { readonly tool: 'done' };

/** It goes back to the model, to be corrected. */
export interface Fault {
  readonly check: 'order' | 'schema' | 'coreference';
  readonly slot?: string;
  readonly message: string;
}

export interface Situation {
  readonly intent: Intent | undefined;
  /** The calls of this turn that have passed. */
  readonly made: readonly TrackerCall[];
  readonly evidence: Evidence;
}

export function faultOfValue({ slot, raw, value }: Resolved, { intent, evidence }: Situation): Fault | undefined {
  const fault = (check: Fault['check'], message: string): Fault => ({ check, slot: slot.label, message });
  if (!intent?.slots.includes(slot)) return fault('schema', 'is no slot of this intent');
  if (raw === undefined || !evidence.holds(raw)) return fault('coreference', 'has a value that nobody said');
  const fits = slot.values.length > 0 ? slot.values.includes(value) : slot.normalise(raw) === value;
  return fits || value === DONT_CARE ? undefined : fault('schema', 'cannot have that value');
}

export function faultsOf(call: TrackerCall, situation: Situation): Fault[] {
  const { intent, made } = situation;
  const order = (message: string): Fault[] => [{ check: 'order', message }];
  if (call.tool === 'history')
    return made.some(({ tool }) => tool === 'history') ? order('the history is already here') : [];
  if (call.tool === 'classify') return made.at(-1)?.tool === 'classify' ? order('resolve after classify') : [];
  if (call.tool === 'done') return [];
  if (intent === undefined) return order('classify first');
  return call.resolved.flatMap((one) => faultOfValue(one, situation) ?? []);
}
