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

export const trackerSchema = z.strictObject({
  limits: z.strictObject({
    steps: positive.max(12),
    slots_per_step: positive.max(32),
    value_words: positive.max(12),
    turn_words: positive.max(200),
    history_turns: positive.max(20),
  }),
  types: z.array(z.strictObject({ slot: pattern, value: pattern })),
  edge_words: z.string().transform((text) => text.split(/\s+/)),
  synonyms: z.record(z.string(), words),
  truths: words,
  cues: z.record(z.string(), words),
  indifference: words,
  instructions: z.string(),
});

export type TrackerTuning = z.infer<typeof trackerSchema>;
