import { type Automaton, END } from './automaton.js';
import { joinWords } from './words.js';

const MOST_STEPS = 5000;
const LARGEST_NUMBER = 100;

/** Numbers in [0, 1), from the "minimal standard" generator. */
export function seededRandom(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}

/**
 * A random sentence from a state of the automaton, for tests, benchmarks and training data.
 * `random` gives numbers in [0, 1). Undefined if the walk meets free text or a run-time list, or does not end.
 */
export function sampleSentence(automaton: Automaton, start: number, random: () => number): string | undefined {
  const words: string[] = [];
  const returns: number[] = [];
  let state = start;
  for (let step = 0; step < MOST_STEPS; step++) {
    if (state === END) {
      const back = returns.pop();
      if (back === undefined) return joinWords(words);
      state = back;
      continue;
    }
    const edges = automaton.states[state] ?? [];
    const edge = edges[Math.floor(random() * edges.length)];
    if (edge === undefined || edge.kind === 'any' || edge.kind === 'list') return undefined;
    if (edge.kind === 'word') words.push(edge.word);
    if (edge.kind === 'digits') words.push(String(1 + Math.floor(random() * LARGEST_NUMBER)));
    if (edge.kind === 'call') returns.push(edge.to);
    state = edge.kind === 'call' ? edge.start : edge.to;
  }
  return undefined;
}
