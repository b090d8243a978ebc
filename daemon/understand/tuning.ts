/** Reads `understanding.yaml`: what combinations of words mean, in any language, and how sure a reading must be. */
import { z } from 'zod';
import { Document } from '../core/document.js';
import { functionArguments } from '../tools/arguments.js';

const action = functionArguments.shape.action.unwrap();
const actions = z.record(z.string(), action).default({});
const value = z.union([z.number(), z.boolean(), z.string()]);
const probability = z.number().min(0).max(1);
const names = z.array(z.string());

const kind = z.strictObject({
  verbs: actions,
  ways: actions,
  ends: actions,
  modes: z.record(z.string(), value).default({}),
  /** The units that a number may have; `none` admits a bare number. */
  units: names.default([]),
  /** It travels: "open a bit" is a step, and "roll down" goes all the way. */
  travels: z.boolean().default(false),
});

const sense = z.strictObject({
  tool: z.string(),
  nouns: z.union([z.string().transform((text) => [text]), names]),
  kind: z.string(),
  /** What naming it with no verb asks for. */
  bare: action.optional(),
  /** The value that "on" stands for. */
  value: value.optional(),
  /** Zones that pick another tool. */
  at: z.record(z.string(), z.string()).default({}),
  /** The only zones with which the nouns mean this. If there are any, one must be named. */
  zones: names.optional(),
  needs_number: z.boolean().optional(),
  numbers: z.tuple([z.number(), z.number()]).optional(),
  /** Only a remark means this. */
  remark: z.boolean().optional(),
  unsure: z.boolean().optional(),
});

export const schema = z.strictObject({
  version: z.literal(1),
  thresholds: z.strictObject({ act: probability, ask: probability }),
  confidence: z.strictObject({
    template: probability.default(1),
    written: probability,
    by_sound: probability,
    ambiguous: probability,
  }),
  reread: names.default([]),
  steps_in_a_lot: z.int().min(1).max(10),
  most_terms: z.int().min(8).max(200),
  remarks_may_change: names,
  classifier: z.strictObject({
    model: z.string().nullable().default(null),
    may_change: names,
    most_words: z.int().min(1).max(200),
    load_ms: z.int().positive(),
    answer_ms: z.int().positive(),
    idle_ms: z.int().positive(),
  }),
  parts: names,
  heads: names,
  tails: names,
  idle_nouns: names,
  opposites: z.array(z.tuple([z.string(), z.string()])),
  kinds: z.record(z.string(), kind),
  senses: z.array(sense),
});

export type Kind = z.infer<typeof kind>;
export type Sense = z.infer<typeof sense>;

export interface Tuning extends z.infer<typeof schema> {
  readonly document: Document;
}

/** A later file adds to the lists of an earlier one. */
export function loadTuning(files: readonly string[]): Tuning {
  const document = Document.load(files, 'append');
  return { ...document.parse(schema), document };
}
