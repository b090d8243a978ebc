import type { Mark } from './automaton.js';
import type { Passage, StepTable } from './steps.js';

/** A mark, and how many words came before it. */
export interface PlacedMark {
  readonly mark: Mark;
  readonly at: number;
}

interface Thread {
  readonly cost: number;
  readonly marks: readonly Mark[];
  readonly before: Thread | undefined;
}

function marksOf(thread: Thread, wordCount: number): PlacedMark[] {
  const placed: PlacedMark[] = [];
  let at = wordCount;
  for (let link: Thread | undefined = thread; link; link = link.before, at--) {
    placed.unshift(...link.marks.map((mark) => ({ mark, at })));
  }
  return placed;
}

function extend(thread: Thread, step: Passage): Thread {
  return { cost: thread.cost + step.cost, marks: step.marks, before: thread };
}

/**
 * The marks along the cheapest path that takes all of the words, or undefined if none does.
 * It keeps one thread a state, so the time is linear in the number of words.
 */
export function cheapestPath(table: StepTable, start: number, words: readonly string[]): PlacedMark[] | undefined {
  let threads = new Map<number, Thread>([[start, { cost: 0, marks: [], before: undefined }]]);
  for (const word of words) {
    const next = new Map<number, Thread>();
    for (const [state, thread] of threads) {
      for (const step of table.taking(state, word)) {
        const rival = next.get(step.to);
        if (rival === undefined || thread.cost + step.cost < rival.cost) next.set(step.to, extend(thread, step));
      }
    }
    if (next.size === 0) return undefined;
    threads = next;
  }
  let best: Thread | undefined;
  for (const [state, thread] of threads) {
    const accept = table.ending(state);
    if (accept && (best === undefined || thread.cost + accept.cost < best.cost)) best = extend(thread, accept);
  }
  return best && marksOf(best, words.length);
}
