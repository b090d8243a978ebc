/** What a run did, and what the oracle found. */
import { FAULT_KINDS, type FaultKind } from './oracle.js';

const EXAMPLES_KEPT = 10;

export interface Tally {
  steps: number;
  virtual_s: number;
  request_frames: number;
  plainly_safe: number;
  readonly verdicts: Record<string, number>;
  readonly outcomes: Record<string, number>;
  readonly faults: Record<FaultKind, number>;
  readonly examples: string[];
}

export function emptyTally(): Tally {
  const faults = Object.fromEntries(FAULT_KINDS.map((kind) => [kind, 0])) as Tally['faults'];
  return {
    steps: 0,
    virtual_s: 0,
    request_frames: 0,
    plainly_safe: 0,
    verdicts: {},
    outcomes: {},
    faults,
    examples: [],
  };
}

export function count(counts: Record<string, number>, key: string, times = 1): void {
  counts[key] = (counts[key] ?? 0) + times;
}

export function addTally(total: Tally, part: Tally): void {
  for (const key of ['steps', 'virtual_s', 'request_frames', 'plainly_safe'] as const) total[key] += part[key];
  for (const group of ['verdicts', 'outcomes', 'faults'] as const) {
    for (const [key, times] of Object.entries(part[group])) count(total[group], key, times);
  }
  total.examples.push(...part.examples.slice(0, EXAMPLES_KEPT - total.examples.length));
}
