/** `recogniser.yaml`, which explains each key. */
import { z } from 'zod';
import { Document } from '../core/document.js';

const nats = z.number().min(0).max(100);
const share = z.number().min(0).max(1);
const word = z.union([z.string().min(1), z.number()]).transform(String);

function compiles(source: string): boolean {
  try {
    return new RegExp(source, 'u') instanceof RegExp;
  } catch {
    return false;
  }
}

const pattern = z.string().min(1).refine(compiles, 'not a regular expression');
const groups = z.array(z.strictObject({ cost: nats, alike: z.array(z.array(z.string()).min(2)) })).default([]);

const language = z.strictObject({
  vocabulary: z.enum(['han', 'ascii', 'all']).default('all'),
  prompts: z.array(z.string().max(600)).min(1).max(4).default(['']),
  margin: z
    .strictObject({ base: nats, per_surprise: nats, per_word: nats.default(0), most: nats })
    .default({ base: 2, per_surprise: 0, per_word: 0, most: 2 }),
  sure_within: nats.default(0),
  most_respelling: share.default(0.2),
  fillers: z.array(word).default([]),
  heard_as: z.record(z.string(), z.array(word)).default({}),
  kept: z.array(pattern).default([]),
  never_added: z.array(pattern).default([]),
  never_on_retry: z.array(pattern).default([]),
  opposites: z.array(z.array(pattern).min(2)).default([]),
  initials: groups,
  finals: groups,
});

export const schema = z.strictObject({
  version: z.literal(1),
  time_limits: z.strictObject({ load_ms: z.int().min(1), recognise_ms: z.int().min(1) }),
  window: z.strictObject({
    silent_below_dbfs: z.number().max(0),
    trim_below_peak_db: z.number().min(10),
    trim_margin_ms: z.int().min(0).max(5000),
    lead_ms: z.int().min(0).max(1000),
    trail_ms: z.int().min(0).max(5000),
  }),
  speech: z.strictObject({
    most_no_speech: share,
    most_no_speech_to_retry: share,
    most_surprise_per_token: nats,
    most_tokens_per_second: z.number().min(1).max(100),
    annotation: pattern,
    least_language_share: share,
  }),
  search: z.strictObject({ texts: z.int().min(1).max(32), readings: z.int().min(1).max(256), width: nats }),
  costs: z.strictObject({
    homophone: nats,
    other_reading: nats,
    other_initial: nats,
    other_final: nats,
    most_per_syllable: nats,
    heard_as: nats,
    spacing: nats,
    filler: nats,
  }),
  languages: z.record(z.string(), language),
});

export type Tuning = z.infer<typeof schema>;
export type LanguageTuning = z.infer<typeof language>;

/** Later files need only the keys that they change. */
export function loadTuning(files: readonly string[]): Tuning {
  return Document.load(files).parse(schema);
}

/** A language that the file does not mention is decoded with the whole vocabulary and little guidance. */
export function tuningFor(tuning: Tuning, lang: string): LanguageTuning {
  return tuning.languages[lang] ?? language.parse({});
}
