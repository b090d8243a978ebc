/**
 * Enumerates the situations that rules can tell apart. Rules compare only with constants, so one value from each
 * stretch between those constants stands for all the others, and the enumeration is complete.
 */
import type { Domain, SignalSpec, VehicleMap } from '../../../drivers/formats/signal-map/types.js';
import { InputError } from '../../core/problem.js';
import { ORIGINS, type Value, type Verdict } from '../../core/types.js';
import type { Policy } from '../../safety/policy.js';
import { type Comparison, ROLES } from '../../safety/policy-format.js';
import { type Condition, compare, decide, type Rule, type Situation } from '../../safety/table.js';
import { knownSignals } from '../../safety/vocabulary.js';

const MAX_SITUATIONS = 5_000_000;

/** Actuators that meet the same rules in the same way, or one service. */
export interface Subject {
  readonly names: string[];
  readonly spec: SignalSpec | undefined;
  /** Its rules under each policy; undefined where that policy does not admit it. */
  readonly tables: readonly (readonly Rule[] | undefined)[];
}

export function subjectsOf(policies: readonly Policy[], map: VehicleMap): Subject[] {
  const subjects = new Map<string, Subject>();
  for (const spec of [...map.signals.values()].filter(({ request }) => request !== undefined)) {
    const tables = policies.map(({ actuators }) => actuators.get(spec.name));
    const readsItself = policies.some(({ inputs }) => inputs.includes(spec.name));
    const ids = tables.map((rules) => rules?.map(({ id }) => id));
    const key = JSON.stringify([spec.domain, spec.readable, spec.moves, ids, readsItself && spec.name]);
    subjects.set(key, { names: [...(subjects.get(key)?.names ?? []), spec.name], spec, tables });
  }
  const services = new Set(policies.flatMap((policy) => [...policy.services.keys()]));
  return [
    ...subjects.values(),
    ...[...services].map((name) => ({
      names: [name],
      spec: undefined,
      tables: policies.map((policy) => policy.services.get(name)?.rules),
    })),
  ];
}

/** The values that a signal takes on this car or, if this car lacks it, on others. */
export function domainsOf(map: VehicleMap): Map<string, Domain> {
  const domains = new Map<string, Domain>();
  for (const [name, kind] of knownSignals(map)) {
    if (typeof kind !== 'string') domains.set(name, { type: 'enum', values: kind });
    else if (kind === 'number') domains.set(name, { type: kind, min: -Infinity, max: Infinity, step: undefined });
    else domains.set(name, { type: kind });
  }
  for (const { name, domain } of map.signals.values()) domains.set(name, domain);
  return domains;
}

function comparisonsOf(condition: Condition, signal: string): Comparison[] {
  if ('not' in condition) return comparisonsOf(condition.not, signal);
  if ('signal' in condition) return condition.signal === signal ? [condition.comparison] : [];
  return ('all' in condition ? condition.all : condition.any).flatMap((part) => comparisonsOf(part, signal));
}

/** The domain's ends, each constant, and two values in each stretch between: two, so that a move within it counts. */
function candidates(domain: Domain, comparisons: readonly Comparison[]): Value[] {
  const constants = comparisons.flatMap((comparison) => Object.values(comparison));
  if (domain.type === 'boolean') return [false, true];
  if (domain.type === 'enum') return [...domain.values];
  if (domain.type === 'color') return [...constants, '#010203', '#030201'];
  const { min, max } = domain;
  const marks = [...new Set([0, min, max, ...constants.map(Number)])].filter(Number.isFinite).sort((a, b) => a - b);
  const between = marks.flatMap((mark, index) => {
    const gap = Math.min(3, (marks[index + 1] ?? Infinity) - mark) / 3;
    return [mark + gap, mark + 2 * gap];
  });
  return [...marks, (marks[0] ?? 0) - 1, ...between].filter((value) => value >= min && value <= max);
}

function distinct<T>(items: readonly T[], signature: (item: T) => unknown): T[] {
  const seen = new Map<string, T>();
  for (const item of items) {
    const key = JSON.stringify(signature(item));
    if (!seen.has(key)) seen.set(key, item);
  }
  return [...seen.values()];
}

function writesOf(spec: SignalSpec, rules: readonly Rule[]): Situation['write'][] {
  const targets = rules.flatMap(({ to }) => to ?? []);
  const own = rules.flatMap(({ when }) => comparisonsOf(when, spec.name));
  const values = candidates(spec.domain, [...targets, ...own]);
  const directed = rules.some(({ change }) => change !== undefined);
  const ends = [Math.min(...values.map(Number)), Math.max(...values.map(Number))];
  const froms = spec.readable ? [...values, undefined] : [undefined];
  return distinct(
    froms.flatMap((from) => values.map((to) => ({ spec, from, to }))),
    ({ from, to }) => [
      targets.map((comparison) => compare(comparison, to)),
      own.map((comparison) => from !== undefined && [compare(comparison, from)]),
      directed && (from === undefined ? [ends.indexOf(Number(to))] : Math.sign(Number(to) - Number(from))),
    ],
  );
}

function* product<T>(axes: readonly (readonly T[])[], chosen: readonly T[] = []): Generator<readonly T[]> {
  const axis = axes[chosen.length];
  if (axis === undefined) yield chosen;
  else for (const value of axis) yield* product(axes, [...chosen, value]);
}

/** Each item is one state of the car and the speaker, with every request that could be made in it. */
export function* statesOf(subject: Subject, domains: ReadonlyMap<string, Domain>): Generator<Situation[]> {
  const { spec } = subject;
  const rules = subject.tables.flatMap((table) => table ?? []);
  const inputs = [...new Set(rules.flatMap((rule) => rule.inputs))].filter((signal) => signal !== spec?.name);
  const readings = inputs.map((signal) => {
    const comparisons = rules.flatMap(({ when }) => comparisonsOf(when, signal));
    const values = candidates(domains.get(signal) as Domain, comparisons);
    return [...distinct(values, (value) => comparisons.map((each) => compare(each, value))), undefined];
  });
  const writes = spec === undefined ? [undefined] : writesOf(spec, rules);
  const roles = distinct(ROLES, (role) => rules.map(({ speaker }) => speaker?.includes(role)));
  const origins = distinct(ORIGINS, (origin) => rules.map((rule) => rule.origin?.includes(origin)));
  const gapsMs = [Infinity, ...new Set(rules.flatMap(({ repeat_within_ms: ms }) => (ms === undefined ? [] : ms - 1)))];
  const conflicts = spec?.moves && rules.some(({ conflict }) => conflict) ? [false, true] : [false];
  // Few functions are irreversible, so an actuator is tried as one only if a rule singles it out for that.
  const marks =
    spec === undefined || rules.some((rule) => rule.irreversible && !rule.general) ? [false, true] : [false];

  const count = [...readings, writes, roles, origins, gapsMs, conflicts, marks].reduce((n, axis) => n * axis.length, 1);
  if (count > MAX_SITUATIONS) {
    const message = `the rules for ${subject.names[0]} tell ${count} situations apart, over the limit of ${MAX_SITUATIONS}`;
    throw new InputError({ ...rules.at(-1)?.place, message, remedy: 'Let them read fewer signals or thresholds' });
  }
  const callers = roles.flatMap((role) =>
    origins.flatMap((origin) =>
      gapsMs.flatMap((sinceSameCallMs) =>
        conflicts.flatMap((conflict) =>
          marks.map((irreversible) => ({ role, origin, sinceSameCallMs, conflict, irreversible })),
        ),
      ),
    ),
  );
  const requested = (): undefined => undefined;
  for (const values of product(readings)) {
    const car = new Map(inputs.map((signal, index) => [signal, values[index]]));
    const requests = writes.map((write) => ({
      write,
      read: (signal: string) => (signal === spec?.name ? write?.from : car.get(signal)),
    }));
    for (const { role, origin, sinceSameCallMs, conflict, irreversible } of callers) {
      yield requests.map(({ write, read }) => {
        return { write, read, requested, role, origin, sinceSameCallMs, conflict, irreversible, confirmed: [] };
      });
    }
  }
}

/** A service that the policy marks as irreversible is so, whatever its tool says. */
export function under(policy: Policy, subject: Subject, situation: Situation): Situation {
  const marked = subject.spec === undefined && policy.services.get(subject.names[0] as string)?.irreversible;
  return marked ? { ...situation, irreversible: true } : situation;
}

/** The verdict, then the verdict after each yes, up to the one that is final. */
export function verdictsOf(rules: readonly Rule[] | undefined, situation: Situation): Verdict[] {
  if (rules === undefined) return [{ decision: 'reject', rule: 'default_deny', layer: 'whitelist' }];
  const verdict = decide(rules, situation);
  if (verdict.decision !== 'confirm') return [verdict];
  const afterYes = { ...situation, sinceSameCallMs: Infinity, confirmed: [...situation.confirmed, verdict.rule] };
  return [verdict, ...verdictsOf(rules, afterYes)];
}
