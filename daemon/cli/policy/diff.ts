/** Which verdicts a change of rules alters, found by judging every situation under both policies. */
import type { VehicleMap } from '../../../drivers/formats/signal-map/types.js';
import type { Verdict } from '../../core/types.js';
import type { Policy } from '../../safety/policy.js';
import type { Timing } from '../../safety/policy-format.js';
import { describeSituation, describeVerdicts } from './describe.js';
import { domainsOf, statesOf, subjectsOf, under, verdictsOf } from './states.js';

export interface Change {
  readonly subjects: readonly string[];
  readonly direction: 'looser' | 'tighter';
  readonly before: string;
  readonly after: string;
  /** How many kinds of situation change in this way. */
  situations: number;
  readonly example: string;
}

export interface PolicyDiff {
  readonly changes: readonly Change[];
  readonly timing: readonly { readonly key: string; readonly before: number; readonly after: number }[];
}

/** The number of times that the speaker must say yes; infinite when no yes will do. */
function strictness(verdicts: readonly Verdict[]): number {
  return verdicts.at(-1)?.decision === 'reject' ? Infinity : verdicts.length - 1;
}

export function diffPolicies(before: Policy, after: Policy, map: VehicleMap): PolicyDiff {
  const domains = domainsOf(map);
  const changes: Change[] = [];
  for (const subject of subjectsOf([before, after], map)) {
    const found = new Map<string, Change>();
    const rules = subject.tables.flatMap((table) => table ?? []);
    for (const requests of statesOf(subject, domains)) {
      for (const situation of requests) {
        const was = verdictsOf(subject.tables[0], under(before, subject, situation));
        const is = verdictsOf(subject.tables[1], under(after, subject, situation));
        if (strictness(was) === strictness(is)) continue;
        const key = `${describeVerdicts(was)} ${describeVerdicts(is)}`;
        const change = found.get(key) ?? {
          subjects: subject.names,
          direction: strictness(is) < strictness(was) ? 'looser' : 'tighter',
          before: describeVerdicts(was),
          after: describeVerdicts(is),
          situations: 0,
          example: describeSituation(
            situation,
            rules.filter(({ id }) => [...was, ...is].some(({ rule }) => rule === id)),
          ),
        };
        change.situations++;
        found.set(key, change);
      }
    }
    changes.push(...found.values());
  }
  const timing = (Object.keys(before.timing) as (keyof Timing)[])
    .map((key) => ({ key, before: before.timing[key], after: after.timing[key] }))
    .filter((each) => each.before !== each.after);
  return { changes, timing };
}
