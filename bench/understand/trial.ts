/** Plays a line to the real pipeline and the simulated car, from the starting state and, where that is not telling, from a busy one. */
import picomatch from 'picomatch';
import type { Configuration } from '../../daemon/app/configuration.js';
import type { Step } from '../../daemon/cli/replay/scenario.js';
import { Session } from '../../daemon/cli/replay/session.js';
import { createLogger } from '../../daemon/core/log.js';
import type { Value } from '../../daemon/core/types.js';
import { NO_CLASSIFIER } from '../../daemon/understand/classifier.js';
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

export async function withSession<T>(
  configuration: Configuration,
  classifies: boolean,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const session = new Session({
    configuration,
    log: createLogger('error'),
    planner: false,
    ...(!classifies && { classifier: NO_CLASSIFIER }),
  });
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}

export class Trials {
  /** Nothing has been done or asked since the last reset, so the next line needs none. */
  #fresh = true;

  constructor(
    private readonly session: Session,
    private readonly states: readonly [State, State],
  ) {}

  async run(line: Line, steps: readonly Step[]): Promise<Trial> {
    const [start, busy] = this.states;
    const first = await this.#play(steps);
    const marks = [markOf(line, start, first.changed)];
    // The starting state hides a wish that it already grants, and an action that had nothing to change.
    const granted = line.wishes.some((wish) => markOf({ ...line, wishes: [wish] }, start, {}) === 'right');
    if (granted || first.idle) marks.push(markOf(line, busy, (await this.#play(steps, busy)).changed));
    return {
      route: first.route,
      mark: marks.includes('wrong') ? 'wrong' : marks.includes('missed') ? 'missed' : 'right',
    };
  }

  async #play(steps: readonly Step[], car?: State): Promise<{ changed: State; idle: boolean; route: string }> {
    const played = { changed: {}, idle: false, route: 'none' };
    if (steps.length === 0) return played;
    if (!this.#fresh) await this.session.step({ reset: true });
    if (car) await this.session.step({ car });
    this.#fresh = car === undefined;
    for (const step of steps) {
      const { changed, actions, awaiting, route } = await this.session.step({ ...step, after_ms: 0 });
      Object.assign(played.changed, changed);
      played.idle ||= actions.some(({ signals }) => Object.keys(signals).some((name) => !(name in changed)));
      played.route = step.call ? 'peer' : route;
      this.#fresh &&= actions.length === 0 && awaiting === null && route === 'none';
    }
    return played;
  }
}
