/** The grammar's part of a language's files. */
import { z } from 'zod';
import type { Document } from '../core/document.js';
import { LANGUAGE_KEYS } from '../core/language.js';

const template = z.union([z.string(), z.number()]).transform(String);
const templates = z.union([template, z.array(template).min(1)]);

const numerals = z.strictObject({
  /** Words that add their value. */
  values: z.record(z.string(), z.number()),
  /** Words that multiply what stands before them. */
  multipliers: z.record(z.string(), z.number()),
  point: z.array(z.string()),
  minus: z.array(z.string()),
});

const sentence = z.strictObject({
  say: templates,
  example: z.string(),
  /** Also reads as a question ("sunroof open?"), and is one if the utterance asks anything. */
  terse: z.boolean().optional(),
});

export const schema = z.strictObject({
  ...Object.fromEntries(
    [...LANGUAGE_KEYS.reply, ...LANGUAGE_KEYS.understand].map((key) => [key, z.unknown().optional()]),
  ),
  script: z.enum(['Latin', 'Han', 'Cyrillic', 'Greek', 'Arabic', 'Hangul', 'Thai']),
  sounds: z.record(z.string(), z.string()).default({}),
  numerals,
  roots: z.object({ command: template, answer: template }).catchall(template),
  rules: z.record(z.string(), templates),
  lists: z.record(z.string(), z.record(z.string(), templates)),
  sentences: z.record(z.string(), z.array(sentence)),
});

export type Numerals = z.infer<typeof numerals>;

export interface GrammarSource extends z.infer<typeof schema> {
  readonly document: Document;
}

/** The grammar and the lexicon both read it. */
const read = new WeakMap<Document, GrammarSource>();

export function readGrammarSource(document: Document): GrammarSource {
  const source = read.get(document) ?? { ...document.parse(schema), document };
  read.set(document, source);
  return source;
}
