/** Shares a run's trips among processes. The counts are those of a run in one process. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { extname } from 'node:path';
import { addTally, emptyTally, type Tally } from './tally.js';
import { tripsOf } from './trips.js';

const ENTRY = new URL(`./trip-process${extname(import.meta.url)}`, import.meta.url);

export async function runInParallel(
  steps: number,
  seed: number,
  processes: number,
  onProgress: (stepsDone: number) => void,
): Promise<Tally> {
  const total = emptyTally();
  const trips = tripsOf(steps, seed);
  const work = async (): Promise<void> => {
    const child = fork(ENTRY);
    const died = new AbortController();
    child.on('exit', (status, signal) => died.abort(new Error(`a trip's process ended with ${signal ?? status}`)));
    try {
      // The loops share one generator, so a failure in one ends them all.
      for (const trip of trips) {
        child.send(trip);
        const [tally] = await once(child, 'message', { signal: died.signal });
        addTally(total, tally as Tally);
        onProgress(total.steps);
      }
    } finally {
      child.kill();
    }
  };
  await Promise.all(Array.from({ length: processes }, work));
  return total;
}
