/** Finds what is wrong with a policy that loads, by trying every situation that its rules can tell apart. */
import type { VehicleMap } from '../../../drivers/formats/signal-map/types.js';
import type { Problem } from '../../core/problem.js';
import type { Policy } from '../../safety/policy.js';
import { applies, type Rule, type Situation, YES } from '../../safety/table.js';
import { describeSituation, short } from './describe.js';
import { domainsOf, statesOf, subjectsOf, under, verdictsOf } from './states.js';

export interface Finding extends Problem {
  readonly kind: 'contradiction' | 'dead_rule' | 'uncovered' | 'unmapped_input';
  /** A warning is a fact about this car, and no fault in the rules. */
  readonly severity: 'error' | 'warning';
}

export interface Lint {
  readonly findings: readonly Finding[];
  readonly situations: number;
}

/** Across levels, overruling is the design. Within one, the authors of the two rules disagree. */
function opposed(a: Rule, b: Rule): boolean {
  return a.level === b.level && a.decision !== 'approve' && b.decision === 'approve';
}

/** L0 may well forbid both directions. Below it, that is two comfort rules that pull apart. */
function pullApart(a: Rule, b: Rule): boolean {
  const restrict = a.decision !== 'approve' && b.decision !== 'approve';
  return a.level === b.level && a.level !== 'L0' && restrict && a.change === 'opens' && b.change === 'closes';
}

function deadRule(rule: Rule, overruledBy: ReadonlySet<string> | undefined): Finding {
  const why = overruledBy
    ? `wherever it applies, it is overruled by ${[...overruledBy].join(', ')}`
    : 'no known state of the car meets its conditions';
  const message = `rule ${rule.id} never decides: ${why}`;
  return { ...rule.place, kind: 'dead_rule', severity: 'error', message, remedy: 'Correct or remove it' };
}

/** A rule for things that this car lacks is idle here, and may be needed on another. */
function hasSubject(rule: Rule, policy: Policy, map: VehicleMap): boolean {
  const names = rule.general ? [...policy.actuators.keys()] : [...rule.signals];
  const specs = names.filter((name) => policy.actuators.has(name)).map((name) => map.signals.get(name));
  if (rule.conflict) return specs.some((spec) => spec?.moves);
  if (rule.general) return (rule.irreversible ? policy.services.size : specs.length) > 0;
  return specs.length + rule.services.size > 0;
}

export function lintPolicy(policy: Policy, map: VehicleMap): Lint {
  const domains = domainsOf(map);
  const contradictions = new Map<string, Finding>();
  const deciding = new Set<string>();
  const overruledBy = new Map<string, Set<string>>();
  let situations = 0;

  const contradict = (a: Rule, b: Rule, name: string, situation: Situation, result: string): void => {
    const key = `${a.id} ${b.id}`;
    if (contradictions.has(key)) return;
    const example = `${short(name)}, ${describeSituation(situation, [a, b])}`;
    const message = `rules ${a.id} and ${b.id} pull apart at ${a.level} (${example}): ${result}`;
    const remedy = 'Narrow one of them, or put them on different levels';
    contradictions.set(key, { ...b.place, kind: 'contradiction', severity: 'error', message, remedy });
  };

  for (const subject of subjectsOf([policy], map)) {
    const [rules] = subject.tables;
    const name = subject.names[0] as string;
    if (rules === undefined) continue;
    for (const requests of statesOf(subject, domains)) {
      const inState = new Map<Rule, Situation>();
      for (const situation of requests.map((each) => under(policy, subject, each))) {
        situations++;
        const certain = rules.filter((rule) => applies(rule, situation) === YES);
        if (certain.length === 0) continue;
        const deciders = verdictsOf(rules, situation).map(({ rule }) => rule);
        for (const rule of certain) {
          if (deciders.includes(rule.id)) deciding.add(rule.id);
          const winner = certain.find(({ id }) => deciders.includes(id))?.id ?? (deciders[0] as string);
          if (!deciding.has(rule.id)) overruledBy.set(rule.id, (overruledBy.get(rule.id) ?? new Set()).add(winner));
          if (situation.write?.from !== undefined) inState.set(rule, situation);
          const other = certain.find((each) => opposed(rule, each));
          if (other) contradict(rule, other, name, situation, `${rule.decision} wins`);
        }
      }
      for (const [a, situation] of inState) {
        const b = [...inState.keys()].find((each) => pullApart(a, each));
        if (b) contradict(a, b, name, situation, 'it is held back in both directions');
      }
    }
  }

  const relevant = policy.rules.filter((rule) => hasSubject(rule, policy, map));
  const dead = relevant.filter(({ id }) => !deciding.has(id)).map((rule) => deadRule(rule, overruledBy.get(rule.id)));
  const uncovered = [...map.signals.values()]
    .filter(({ name, request }) => request !== undefined && !policy.actuators.has(name))
    .map(({ name }): Finding => {
      const message = `no locked rule covers the actuator ${name}, so it is always refused`;
      const remedy =
        'Give it an L0 rule, or list it under `free`. `cabind policy copy DIR` gives you a locked file of your own';
      return { file: policy.locked.file, line: 1, kind: 'uncovered', severity: 'error', message, remedy };
    });
  const unmapped = policy.inputs
    .filter((signal) => !map.signals.get(signal)?.readable)
    .flatMap((signal): Finding[] => {
      const readers = relevant.filter(({ inputs }) => inputs.includes(signal));
      const ids = readers.map(({ id }) => id).join(', ');
      const message = `this car does not report ${signal}, so it takes its most restrictive value in ${ids}`;
      const remedy = 'Map it if the car has it';
      return readers
        .slice(0, 1)
        .map(({ place }) => ({ ...place, kind: 'unmapped_input', severity: 'warning', message, remedy }));
    });
  return { findings: [...contradictions.values(), ...dead, ...uncovered, ...unmapped], situations };
}
