/** Plays a line to the real pipeline and the simulated car, once from the starting state and once from a busy one. */
import picomatch from 'picomatch';
import type { Configuration } from '../../daemon/app/configuration.js';
import type { Step } from '../../daemon/cli/replay/scenario.js';
import type { Session } from '../../daemon/cli/replay/session.js';
import type { Value } from '../../daemon/core/types.js';
import type { Line } from './lines.js';
import { type Mark, markOf, type State } from './score.js';

export interface Trial {
  readonly mark: Mark;
  readonly route: string;
}

/** The car's starting state, and that state with the values of some signal patterns laid over it. */
export function statesOf({ map }: Configuration, busy: Readonly<Record<string, Value>>): [State, State] {
  const start = [...map.signals.values()].flatMap(({ name, start }) =>
    start === undefined ? [] : [[name, start] as const],
  );
  const path = (name: string): string => name.replaceAll('.', '/');
  const laid = (name: string): Value | undefined =>
    Object.entries(busy).findLast(([pattern]) => picomatch.isMatch(path(name), path(`Vehicle.${pattern}`)))?.[1];
  return [Object.fromEntries(start), Object.fromEntries(start.map(([name, value]) => [name, laid(name) ?? value]))];
}

export async function tryLine(
  session: Session,
  states: readonly State[],
  line: Line,
  steps: readonly Step[],
): Promise<Trial> {
  const marks: Mark[] = [];
  let route = 'none';
  let acted = steps.length > 0;
  for (const [i, state] of states.entries()) {
    const changed: Record<string, Value> = {};
    // Words that led to no action in one state lead to none in the other.
    if (acted) {
      await session.step({ reset: true });
      if (i > 0) await session.step({ car: state });
      acted = false;
      for (const step of steps) {
        const result = await session.step({ ...step, after_ms: 0 });
        Object.assign(changed, result.changed);
        acted ||= result.actions.length > 0;
        route = result.route;
      }
    }
    marks.push(markOf(line, state, changed));
  }
  return { route, mark: marks.includes('wrong') ? 'wrong' : marks.includes('missed') ? 'missed' : 'right' };
}
