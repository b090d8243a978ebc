/** `memory.yaml`. docs/memory.md describes each key. */
import { join } from 'node:path';
import { z } from 'zod';
import { Document } from '../core/document.js';
import { quote, suggest, throwIfAny } from '../core/problem.js';
import { type Settings, SHIPPED_CONFIG_DIR } from '../core/settings.js';
import type { Catalogue } from '../tools/catalogue.js';
import { KINDS } from './ledger.js';

const names = z.array(z.string().min(1));

export const schema = z.strictObject({
  version: z.literal(1),
  guests: names,
  encryption: z.strictObject({ credential: z.string().regex(/^\w[\w.-]*$/), required: z.boolean() }),
  retention_days: z.record(z.enum(KINDS), z.number().positive()),
  believed_gap_days: z.number().min(0),
  limits: z.strictObject({
    profiles: z.int().min(1).max(100),
    entries: z.int().min(1).max(10_000),
    read_out: z.int().min(1).max(20),
  }),
  settings: names,
  only_by_name: names,
  snapshot: names,
  stands_for: z.record(z.string(), names),
  places: z.record(z.string(), names),
  before_a_name: names,
  vague_words: names,
});

export type MemoryTuning = z.infer<typeof schema>;

export function loadMemoryTuning({ memory }: Settings, { functions }: Catalogue): MemoryTuning {
  const shipped = join(SHIPPED_CONFIG_DIR, 'memory.yaml');
  const document = Document.load([...new Set([shipped, memory])]);
  const tuning = document.parse(schema);
  throwIfAny(
    tuning.settings.flatMap((tool, i) => {
      const problem = document.problem(['settings', i], `unknown function ${quote(tool)}`, '');
      // An integrator's own tools file need not have every shipped function.
      if (functions.has(tool) || problem.file === shipped) return [];
      return { ...problem, remedy: suggest(tool, functions.keys()) };
    }),
  );
  return tuning;
}
