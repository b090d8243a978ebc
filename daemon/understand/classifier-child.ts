/** The classifier's process. */
import { join } from 'node:path';
import { z } from 'zod';
import { openTagger } from '../../drivers/onnx/tagger.js';
import { readText } from '../core/files.js';
import { serve } from '../core/remote.js';
import type { Classified } from './classifier.js';
import type { Features } from './features.js';

const MOST_BYTES = 1 << 22;
/** Intents less likely than this are not worth sending back. */
const FAINT = 0.001;

const names = z.array(z.string());
const vocabulary = z.strictObject({ version: z.literal(1), words: names, keys: names, tags: names, intents: names });

serve<string, true, Features, Classified[]>(async (dir) => {
  const { words, keys, tags, intents } = vocabulary.parse(
    JSON.parse(readText(join(dir, 'vocabulary.json'), MOST_BYTES)),
  );
  const run = await openTagger(join(dir, 'model.onnx'), dir);
  const [wordIds, keyIds] = [words, keys].map((list) => new Map(list.map((name, i) => [name, i])));
  // Entry 0 of each list stands for all that it lacks.
  const idOf = (word: string): number => wordIds?.get(word) ?? 0;
  return {
    ready: true,
    async answer(features) {
      const pair = (i: number): number =>
        i >= 0 && i + 1 < features.words.length ? idOf(features.words.slice(i, i + 2).join(' ')) : 0;
      const output = await run({
        words: features.words.map((word, i) => [idOf(word), pair(i - 1), pair(i)]),
        keys: features.keys.map((key) => keyIds?.get(key) ?? 0),
      });
      return output.tags.map((row, i) => {
        const probability = Math.max(...row);
        const likely = intents
          .map((intent, j) => [intent, output.intents[i]?.[j] ?? 0] as const)
          .filter(([, p]) => p > FAINT);
        return { tag: tags[row.indexOf(probability)] ?? '', probability, intents: Object.fromEntries(likely) };
      });
    },
  };
});
