/** Checks each of the tracker's calls before it has any effect. It is deterministic, and uses no model. */
import { DONT_CARE, type Evidence, type Resolved } from './evidence.js';
import type { Intent, Slot } from './schema.js';
import { overlap } from './utterance.js';

export type TrackerCall =
  | { readonly tool: 'classify'; readonly intent: Intent }
  | { readonly tool: 'resolve'; readonly resolved: readonly Resolved[]; readonly last: boolean }
  | { readonly tool: 'history' }
  | { readonly tool: 'done' };

/** It goes back to the model, to be corrected. */
export interface Fault {
  readonly check: 'order' | 'schema' | 'coreference';
  readonly slot?: Slot;
  readonly message: string;
}

export interface Situation {
  readonly intent: Intent | undefined;
  /** The calls of this turn that have passed. */
  readonly made: readonly TrackerCall[];
  readonly evidence: Evidence;
  /** The values of this turn that have passed, by their slots' keys. */
  readonly delta: ReadonlyMap<string, Resolved>;
}

/** One mention is one value, and no trip ends where it starts. */
function clashes(a: Resolved, b: Resolved): boolean {
  if (a.slot === b.slot || a.slot.service !== b.slot.service || a.value === DONT_CARE || b.value === DONT_CARE)
    return false;
  const [here, there] = [a.place, b.place];
  if (here && here.utterance === there?.utterance && overlap(here, there)) return true;
  const ends = a.slot.role !== '' && b.slot.role !== '' && a.slot.role !== b.slot.role;
  return ends && a.slot.kind !== 'date' && a.slot.kind !== 'category' && a.value === b.value;
}

function faultOfValue(
  resolved: Resolved,
  { intent, evidence }: Situation,
  passed: readonly Resolved[],
): Fault | undefined {
  const { slot, raw, value } = resolved;
  const fault = (check: Fault['check'], message: string): Fault => ({ check, slot, message });
  if (!intent?.slots.includes(slot)) return fault('schema', 'is no slot of this intent');
  if (raw === undefined || !evidence.holds(raw)) return fault('coreference', 'has a value that nobody said');
  const fits = slot.values.length > 0 ? slot.values.includes(value) : slot.normalise(raw) === value;
  if (!fits && value !== DONT_CARE) return fault('schema', 'cannot have that value');
  const owner = passed.find((other) => clashes(resolved, other));
  return owner && fault('coreference', `has the words of ${owner.slot.label}`);
}

export function faultsOf(call: TrackerCall, situation: Situation): Fault[] {
  const { intent, made } = situation;
  const order = (message: string): Fault[] => [{ check: 'order', message }];
  if (call.tool === 'history')
    return made.some(({ tool }) => tool === 'history') ? order('the history is already here') : [];
  if (call.tool === 'classify') return made.at(-1)?.tool === 'classify' ? order('resolve after classify') : [];
  if (call.tool === 'done') return [];
  if (intent === undefined) return order('classify first');
  const passed = [...situation.delta.values()];
  return call.resolved.flatMap((one) => {
    const fault = faultOfValue(one, situation, passed);
    if (fault === undefined) passed.push(one);
    return fault ?? [];
  });
}
