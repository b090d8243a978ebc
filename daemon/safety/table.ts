/** The decision table: which rule decides an effect in a situation. It is a pure function of the two. */
import type { Domain, SignalSpec } from '../../drivers/formats/signal-map/types.js';
import type { Place } from '../core/problem.js';
import type { Origin, Value, Verdict } from '../core/types.js';
import type { Comparison, Role, WrittenRule } from './policy-format.js';

/** Verdicts that the sandbox or the resolver gives without a written rule. No policy may take these ids. */
export const BUILT_IN_RULES = [
  'allowed',
  'stop',
  'unknown_tool',
  'bad_arguments',
  'value_unknown',
  'no_effect',
  'not_fitted',
  'read_only',
  'default_deny',
  'bad_value',
  'out_of_range',
  'superseded',
  'locked_out',
  'shutting_down',
] as const;

/** `inputs` has one signal name for each comparison within. */
export type Condition = { readonly inputs: readonly string[] } & (
  | { readonly all: readonly Condition[] }
  | { readonly any: readonly Condition[] }
  | { readonly not: Condition }
  | { readonly signal: string; readonly comparison: Comparison }
);

export interface Rule extends Readonly<Omit<WrittenRule, 'signals' | 'services' | 'except' | 'when'>> {
  /** It names no signal and no service, so it applies to all. */
  readonly general: boolean;
  readonly signals: ReadonlySet<string>;
  readonly services: ReadonlySet<string>;
  /** The signals and services that it leaves alone. */
  readonly except: ReadonlySet<string>;
  readonly when: Condition;
  readonly inputs: readonly string[];
  readonly written: WrittenRule;
  readonly place: Place;
}

export interface Situation {
  /** Undefined for a service. */
  readonly write: { readonly spec: SignalSpec; readonly from: Value | undefined; readonly to: Value } | undefined;
  readonly irreversible: boolean;
  readonly role: Role;
  readonly origin: Origin;
  /** Since the same call was last carried out. */
  readonly sinceSameCallMs: number;
  /** Another seat is moving the same thing to another target. */
  readonly conflict: boolean;
  /** The rules whose question the speaker has answered with a yes. */
  readonly confirmed: readonly string[];
  /** Undefined when stale, invalid or unmapped. */
  read(signal: string): Value | undefined;
  /** A value that the signal has been asked to take, and so may take at any moment. */
  requested(signal: string): Value | undefined;
}

/** Three-valued logic, ordered so that "and" is the minimum and "or" the maximum. */
export const NO = 0;
export const MAYBE = 1;
export const YES = 2;

export function compare({ is, is_not, above, below }: Comparison, value: Value): boolean {
  return (
    (is === undefined || value === is) &&
    value !== is_not &&
    (above === undefined || Number(value) > above) &&
    (below === undefined || Number(value) < below)
  );
}

function holds(condition: Condition, situation: Situation): number {
  if ('not' in condition) return YES - holds(condition.not, situation);
  if ('all' in condition) return condition.all.reduce((truth, part) => Math.min(truth, holds(part, situation)), YES);
  if ('any' in condition) return condition.any.reduce((truth, part) => Math.max(truth, holds(part, situation)), NO);
  const value = situation.read(condition.signal);
  if (value === undefined) return MAYBE;
  const next = situation.requested(condition.signal) ?? value;
  return Number(compare(condition.comparison, value)) + Number(compare(condition.comparison, next));
}

/** The shut and the fully open position. A flag counts as 0 or 1, and a domain with no order gives NaN. */
function endsOf(domain: Domain): [number, number] {
  if (domain.type === 'number') return [domain.min, domain.max];
  const positions = domain.type === 'enum' ? domain.values.map(Number) : [0, 1];
  return [Math.min(...positions), Math.max(...positions)];
}

function changes(change: 'opens' | 'closes', { spec, from, to }: NonNullable<Situation['write']>): number {
  const rise = Number(to) - Number(from);
  if (!Number.isNaN(rise)) return (change === 'opens' ? rise > 0 : rise < 0) ? YES : NO;
  // From an unknown position, only a move to one end is sure not to go towards the other.
  const [shut, open] = endsOf(spec.domain);
  if (Number(to) === (change === 'opens' ? shut : open)) return NO;
  return spec.readable ? MAYBE : YES;
}

/** Whether a rule's situation has come about. */
export function applies(rule: Rule, situation: Situation): number {
  // Loading gives `to` and `change` only to rules that name signals alone.
  const write = situation.write as NonNullable<Situation['write']>;
  const addressed =
    (rule.to === undefined || compare(rule.to, write.to)) &&
    (rule.speaker === undefined || rule.speaker.includes(situation.role)) &&
    (rule.origin === undefined || rule.origin.includes(situation.origin)) &&
    (rule.irreversible === undefined || situation.irreversible) &&
    (rule.conflict === undefined || situation.conflict) &&
    (rule.repeat_within_ms === undefined || situation.sinceSameCallMs < rule.repeat_within_ms);
  if (!addressed) return NO;
  return Math.min(rule.change === undefined ? YES : changes(rule.change, write), holds(rule.when, situation));
}

/** Doubt is enough to refuse or to ask, and never enough to approve. */
export function fires(rule: Rule, truth: number): boolean {
  return truth >= (rule.decision === 'approve' ? YES : MAYBE);
}

/** The first rule that fires decides; `rules` are in order of precedence. */
export function decide(rules: readonly Rule[], situation: Situation): Verdict {
  for (const rule of rules) {
    const truth = applies(rule, situation);
    if (!fires(rule, truth) || situation.confirmed.includes(rule.id)) continue;
    const position = rule.change === undefined ? [] : [(situation.write as { spec: SignalSpec }).spec.name];
    const doubted = truth === MAYBE ? new Set([...rule.inputs, ...position]) : [];
    const unknown = [...doubted].filter((signal) => situation.read(signal) === undefined);
    return {
      decision: rule.decision,
      rule: rule.id,
      layer: (rule.conflict ?? rule.repeat_within_ms) === undefined ? 'context' : 'rate',
      facts: unknown.length > 0 ? { ...rule.facts, unknown } : { ...rule.facts },
    };
  }
  return { decision: 'approve', rule: situation.confirmed.at(-1) ?? 'allowed', layer: 'context' };
}
