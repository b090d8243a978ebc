/** Reads `planner.yaml` and each language's glossary. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Document } from '../core/document.js';
import { type Problem, throwIfAny } from '../core/problem.js';
import type { Settings } from '../core/settings.js';
import { expand } from '../grammar/expand.js';
import { TemplateError } from '../grammar/template.js';
import { serviceTool } from '../tools/services.js';
import { trackerSchema } from './track/tuning.js';

const names = z.array(z.string());
const byWord = z.record(z.string(), names);
const probability = z.number().min(0).max(1);
const positive = z.int().positive();
const action = z.enum(['on', 'off', 'up', 'down', 'max', 'min']);
const band = z.strictObject({ above: z.number().optional(), below: z.number().optional() });

export const schema = z.strictObject({
  version: z.literal(1),
  limits: z.strictObject({
    steps: positive.max(6),
    calls_per_step: positive.max(12),
    tools: positive.max(32),
    words: positive.max(200),
    thinking_ms: positive,
    one_moment_ms: positive,
    load_ms: positive,
    answer_ms: positive,
    idle_ms: positive,
    context_tokens: z.int().min(256).max(32_768),
  }),
  thresholds: z.strictObject({ act: probability, ask: probability, seconded: probability.default(1) }),
  gloss: z.strictObject({ silent: names, spelling: z.record(z.string(), z.string()) }),
  never: names,
  doubts: names,
  most_unknown: z.int().min(0),
  commands_may_change: names.default([]),
  conditional: names.default([]),
  sensors: z.record(z.string(), z.record(z.string(), band)),
  senses: byWord,
  compared: names,
  groups: byWord,
  excludes: byWord,
  tests: z.record(z.string(), z.string()),
  actions: z.record(z.string(), action),
  situations: z.record(z.string(), z.record(z.string(), action)),
  side: names,
  errands: z.record(z.string(), z.strictObject({ words: names, parameters: serviceTool.shape.parameters })),
  choices: z.record(z.string(), z.string()).default({}),
  empty_words: z.string().transform((text) => text.split(/\s+/)),
  instructions: z.string(),
  tracker: trackerSchema,
});

export const glossarySchema = z.strictObject({ version: z.literal(1), phrases: z.record(z.string(), z.string()) });

export type Band = z.infer<typeof band>;

export interface PlannerTuning extends z.infer<typeof schema> {
  readonly document: Document;
  /** Keys by phrase, whose words are joined with spaces. */
  readonly glossary: ReadonlyMap<string, string>;
}

function loadGlossary(folders: readonly string[]): Map<string, string> {
  const glossary = new Map<string, string>();
  const problems: Problem[] = [];
  for (const file of folders.map((folder) => join(folder, 'planner', 'glossary.yaml')).filter(existsSync)) {
    const document = Document.load([file]);
    for (const [key, template] of Object.entries(document.parse(glossarySchema).phrases)) {
      try {
        for (const words of expand(template)) glossary.set(words.join(' '), key);
      } catch (error) {
        if (!(error instanceof TemplateError)) throw error;
        problems.push(document.problem(['phrases', key], error.message, 'Correct the phrase'));
      }
    }
  }
  throwIfAny(problems);
  return glossary;
}

const loaded = new WeakMap<Settings, PlannerTuning>();

/** Read at the first need, so that a start pays nothing for it. */
export function plannerTuningOf(settings: Settings): PlannerTuning {
  const known = loaded.get(settings);
  if (known) return known;
  const document = Document.load(settings.planner.tuning);
  const glossary = loadGlossary(Object.values(settings.languages).flat());
  const tuning = { ...document.parse(schema), document, glossary };
  loaded.set(settings, tuning);
  return tuning;
}
