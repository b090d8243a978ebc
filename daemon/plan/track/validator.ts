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

/** One mention is one value. */
function shareWords({ place: here, value }: Resolved, { place: there, value: other }: Resolved): boolean {
  if (value === DONT_CARE || other === DONT_CARE) return false;
  return here !== undefined && here.utterance === there?.utterance && overlap(here, there);
}

/** No trip ends where or when it starts, though it may on the same day. */
function areEnds(a: Slot, b: Slot): boolean {
  const opposite = a.role !== '' && b.role !== '' && a.role !== b.role && a.kind === b.kind;
  return opposite && a.kind !== 'date';
}

/** `passed` are this turn's values so far, and `coming` the rest of the call. */
function faultOfValue(
  resolved: Resolved,
  { intent, evidence }: Situation,
  passed: readonly Resolved[],
  coming: readonly Resolved[],
): Fault | undefined {
  const { slot, raw, value } = resolved;
  const fault = (check: Fault['check'], message: string): Fault => ({ check, slot, message });
  if (!intent?.slots.includes(slot)) return fault('schema', 'is no slot of this intent');
  if (raw === undefined || !evidence.holds(raw)) return fault('coreference', 'has a value that nobody said');
  if (evidence.excludes(resolved)) return fault('coreference', 'has a value that was ruled out');
  const fits = slot.values.length > 0 ? slot.values.includes(value) : slot.normalise(raw) === value;
  if (!fits && value !== DONT_CARE) return fault('schema', 'cannot have that value');
  const owner = passed.find(
    (one) => one.slot !== slot && one.slot.service === slot.service && shareWords(resolved, one),
  );
  if (owner) return fault('coreference', `has the words of ${owner.slot.label}`);
  const willHold = (other: Slot): string | undefined =>
    passed.findLast((one) => one.slot === other)?.value ??
    (coming.some((one) => one.slot === other) ? undefined : evidence.state[other.key]);
  const end = intent.slots.find((other) => areEnds(slot, other) && value !== DONT_CARE && willHold(other) === value);
  return end && fault('coreference', `has the value of ${end.label}`);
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
  return call.resolved.flatMap((one, i) => {
    const fault = faultOfValue(one, situation, passed, call.resolved.slice(i + 1));
    if (fault === undefined) passed.push(one);
    return fault ?? [];
  });
}
