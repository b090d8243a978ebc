/** The `tracker` section of the planner's tuning. */
import { z } from 'zod';

const positive = z.int().positive();
const words = z.array(z.string());
const pattern = z.string().transform((source, context) => {
  try {
    return new RegExp(source, 'i');
  } catch {
    context.addIssue({ code: 'custom', message: 'this is no regular expression' });
    return z.NEVER;
  }
});

/** What a free value can be. The prior's weights are laid out in this order. */
export const KINDS = ['name', 'time', 'date', 'count', 'amount', 'city', 'address', 'person', 'category'] as const;

export type Kind = (typeof KINDS)[number];

const probability = z.number().min(0).max(1);

export const trackerSchema = z.strictObject({
  limits: z.strictObject({
    steps: positive.max(12),
    slots_per_step: positive.max(32),
    value_words: positive.max(12),
    turn_words: positive.max(200),
    history_turns: positive.max(20),
    remembered_turns: positive.max(50).default(1),
  }),
  // The keys with defaults serve the prior. A file that has none of them goes without it.
  prior: z
    .strictObject({ enabled: z.boolean(), sure: probability, model_weight: z.number().min(0).max(10) })
    .default({ enabled: false, sure: 1, model_weight: 1 }),
  kinds: z
    .array(z.strictObject({ kind: z.enum(KINDS), slot: pattern.optional(), description: pattern.optional() }))
    .default([]),
  forms: z.partialRecord(z.enum(KINDS), pattern).default({}),
  exclusion: pattern.optional(),
  doubts: z.strictObject({ unit: pattern, adds: pattern, total: pattern }).optional(),
  roles: z.record(z.string(), pattern).default({}),
  types: z.array(z.strictObject({ slot: pattern, value: pattern })),
  edge_words: z.string().transform((text) => new Set(text.split(/\s+/))),
  articles: words.default([]),
  negations: words.default([]),
  cue_stops: z
    .string()
    .default('')
    .transform((text) => new Set(text.split(/\s+/))),
  synonyms: z.record(z.string(), words),
  truths: words,
  cues: z.record(z.string(), words),
  indifference: words,
  instructions: z.string(),
});

export type TrackerTuning = z.infer<typeof trackerSchema>;

/** A key such as "constructor" has no words. */
export function listedIn(table: TrackerTuning['cues'], key: string): string[] {
  return Object.hasOwn(table, key) ? (table[key] ?? []) : [];
}
