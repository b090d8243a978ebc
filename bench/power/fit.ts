/** Finds a run in the log of a meter that has its own clock: the board's current rises and falls with its CPU load. */
import type { RunRecord } from './record.js';
import type { Trace } from './trace.js';

export interface Fit {
  /** What to add to the run's times to get the log's. */
  readonly shift: number;
  readonly correlation: number;
}

const FINEST_STEP_SECONDS = 0.05;
/** A longer log is searched in coarser steps. */
const MOST_STEPS = 100_000;
/** A longer run is matched by this many of its readings of the load, spread over all of it. */
const MOST_LOADS = 1000;
/** Of the run, the share that the log must hold. */
const LEAST_OVERLAP = 0.6;

export function fitOffset(load: RunRecord['load'], trace: Trace): Fit | undefined {
  const { from_s: start, to_s: end } = trace.span;
  const step = Math.max(FINEST_STEP_SECONDS, (end - start) / MOST_STEPS);
  const steps = Math.floor((end - start) / step);
  const charge = new Float64Array(steps + 1);
  for (let i = 0; i < steps; i++) {
    const { amperes } = trace.over([{ from_s: start + i * step, to_s: start + (i + 1) * step }]);
    charge[i + 1] = (charge[i] as number) + (amperes || 0);
  }
  const runStart = load[0]?.[0] ?? 0;
  const stepOf = (seconds: number): number => Math.round((seconds - runStart) / step);
  const parts = load
    .slice(0, -1)
    .map(([at, cores], i) => ({
      from: stepOf(at),
      to: Math.max(stepOf(at) + 1, stepOf(load[i + 1]?.[0] ?? at)),
      cores,
    }))
    .filter((_, i) => i % Math.ceil(load.length / MOST_LOADS) === 0);

  let best: Fit | undefined;
  for (let at = -(parts.at(-1)?.to ?? 0); at < steps; at++) {
    let [n, x, y, xx, yy, xy] = [0, 0, 0, 0, 0, 0];
    for (const { from, to, cores } of parts) {
      if (at + from < 0 || at + to > steps) continue;
      const amperes = ((charge[at + to] as number) - (charge[at + from] as number)) / (to - from);
      n++;
      x += cores;
      y += amperes;
      xx += cores * cores;
      yy += amperes * amperes;
      xy += cores * amperes;
    }
    // Rounding leaves a steady current a trace of variance, which would correlate with anything.
    const steady = n * yy - y * y < 1e-9 * n * yy;
    const correlation = (n * xy - x * y) / Math.sqrt((n * xx - x * x) * (n * yy - y * y));
    if (!steady && n >= LEAST_OVERLAP * parts.length && correlation > (best?.correlation ?? 0)) {
      best = { shift: start + at * step - runStart, correlation };
    }
  }
  return best;
}
