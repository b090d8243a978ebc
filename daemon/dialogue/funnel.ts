/** Counts how far the runs of each flow got, and where those that did not finish were left. */
import type { Transition } from './move.js';

export interface Stage {
  readonly state: string;
  readonly reached: number;
  /** Answers at this state that could not be used. */
  readonly misses: number;
  /** Runs that ended here without finishing, by how they ended. */
  readonly left: Readonly<Record<string, number>>;
}

export interface Funnel {
  readonly flow: string;
  readonly started: number;
  readonly done: number;
  /** Runs that have not ended. */
  readonly open: number;
  readonly stages: readonly Stage[];
}

function groups(transitions: readonly Transition[], key: 'flow' | 'run'): Map<string, Transition[]> {
  const grouped = new Map<string, Transition[]>();
  for (const one of transitions) if (!grouped.get(one[key])?.push(one)) grouped.set(one[key], [one]);
  return grouped;
}

function funnelOf(flow: string, transitions: readonly Transition[]): Funnel {
  const runs = [...groups(transitions, 'run').values()];
  // An undo can bring a run back, so only its last record says how it stands.
  const ends = runs.flatMap((run) => run.slice(-1)).filter(({ to }) => to === undefined);
  const states = new Set(transitions.flatMap(({ from, to }) => (to === undefined ? from : to)));
  const stages = [...states].map((state) => {
    const left: Record<string, number> = {};
    for (const { from, event } of ends) if (from === state && event !== 'done') left[event] = (left[event] ?? 0) + 1;
    return {
      state,
      reached: runs.filter((run) => run.some(({ from, to }) => from === state || to === state)).length,
      misses: transitions.filter(
        ({ from, event }) => from === state && ['missed', 'unclear', 'gave_up'].includes(event),
      ).length,
      left,
    };
  });
  const done = ends.filter(({ event }) => event === 'done').length;
  return { flow, started: runs.length, done, open: runs.length - ends.length, stages };
}

export function funnels(transitions: readonly Transition[]): Funnel[] {
  return [...groups(transitions, 'flow')].map(([flow, own]) => funnelOf(flow, own));
}
