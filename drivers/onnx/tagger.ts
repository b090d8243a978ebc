/** The classifier's graph: for each word, what it means and which request it belongs to. */
import { openGraph, Tensor } from './session.js';

export interface TaggerInput {
  /** For each word: itself, the pair that it ends, and the pair that it begins. */
  readonly words: readonly (readonly [number, number, number])[];
  /** What the lexicon made of each word. */
  readonly keys: readonly number[];
}

/** Calibrated probabilities, a row for each word. */
export interface TaggerOutput {
  readonly tags: number[][];
  readonly intents: number[][];
}

export async function openTagger(file: string, dir: string): Promise<(input: TaggerInput) => Promise<TaggerOutput>> {
  const session = await openGraph(file, dir, 1);
  const ids = (values: readonly number[], dims: number[]) => new Tensor('int32', Int32Array.from(values), dims);
  return async ({ words, keys }) => {
    const result = await session.run({
      words: ids(words.flat(), [1, keys.length, 3]),
      keys: ids(keys, [1, keys.length]),
    });
    const rows = (name: string): number[][] => {
      const data = result[name]?.data as Float32Array;
      const width = data.length / keys.length;
      return keys.map((_, i) => [...data.subarray(i * width, (i + 1) * width)]);
    };
    return { tags: rows('tags'), intents: rows('intents') };
  };
}
