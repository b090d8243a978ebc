/** `talk.yaml`. docs/personas.md describes each key. */
import { join } from 'node:path';
import { z } from 'zod';
import { Document } from '../core/document.js';
import { personaFolders } from '../core/personas.js';
import { type Problem, quote, suggest, throwIfAny } from '../core/problem.js';
import { type Settings, SHIPPED_CONFIG_DIR } from '../core/settings.js';

const KINDS = ['script', 'inject', 'free'] as const;
export type Kind = (typeof KINDS)[number];

const URGENCIES = ['routine', 'caution', 'warning'] as const;
export type Urgency = (typeof URGENCIES)[number];

/** The topics that the code itself raises or acts on. */
export const TOPICS = {
  injection: 'injection',
  acknowledge: 'acknowledge',
  more: 'more',
  switch: 'switch',
  notDriver: 'not_driver',
  rest: 'rest',
  personas: 'personas',
} as const;

const ROUNDING = 1e-6;

const share = z.number().min(0).max(1);
const names = z.array(z.string().min(1));
const weights = z
  .strictObject({ safety: share, preference: share, persona: share })
  .refine((all) => Math.abs(all.safety + all.preference + all.persona - 1) < ROUNDING, 'the weights must sum to 1');

const topic = z.strictObject({
  kind: z.enum(KINDS),
  urgency: z.enum(URGENCIES).optional(),
  about_car: z.boolean().optional(),
  silent_beside_commands: z.boolean().optional(),
  catch_all: z.boolean().optional(),
  has_more: z.boolean().optional(),
  sets_persona: z.string().optional(),
  sets_jokes: z.boolean().optional(),
});

const context = z.strictObject({
  name: z.string().min(1),
  when: z
    .strictObject({
      urgency: z.enum(URGENCIES).optional(),
      above_kmh: z.number().min(0).optional(),
      topics: names.optional(),
    })
    .optional(),
  weights,
});

export const schema = z.strictObject({
  version: z.literal(1),
  persona: z.string().min(1),
  topics: z.record(z.string().regex(/^\w+$/), topic),
  recent_ms: z.int().min(0),
  classifier: z.strictObject({ least_likeness: share, most_words: z.int().min(1).max(100) }),
  model: z.strictObject({
    most_words_heard: z.int().min(1).max(100),
    most_tokens: z.int().min(4).max(200),
    temperature: z.number().min(0).max(2),
    most_strange: share,
    wait_ms: z.int().min(1).max(60_000),
    times: z.strictObject({ inject: z.int().min(0), free: z.int().min(0) }),
  }),
  fusion: z.strictObject({
    speed_signal: z.string().min(1),
    caution: names,
    contexts: z
      .array(context)
      .refine((rows) => rows.length > 0 && rows.at(-1)?.when === undefined, 'the last context must have no `when`'),
    styles: z.record(z.string(), z.strictObject({ safety: share, preference: share })),
    no_joke_from_safety: share,
    model_from_persona: share,
  }),
});

export type TalkTuning = z.infer<typeof schema>;
export type Weights = z.infer<typeof weights>;

export function unknownName(
  document: Document,
  path: readonly PropertyKey[],
  what: string,
  name: string,
  known: readonly string[],
): Problem[] {
  return known.includes(name) ? [] : [document.problem(path, `unknown ${what} ${quote(name)}`, suggest(name, known))];
}

/** `styles` are those of the voice. */
export function loadTalkTuning(settings: Settings, styles: readonly string[]): TalkTuning {
  const document = Document.load([...new Set([join(SHIPPED_CONFIG_DIR, 'talk.yaml'), settings.talk])]);
  const personas = [...personaFolders(settings).keys()];
  const tuning = document.parse(schema);
  const topics = Object.keys(tuning.topics);
  throwIfAny([
    ...unknownName(document, ['persona'], 'persona', tuning.persona, personas),
    ...Object.entries(tuning.topics).flatMap(([name, { sets_persona }]) =>
      sets_persona ? unknownName(document, ['topics', name], 'persona', sets_persona, personas) : [],
    ),
    ...Object.values(TOPICS)
      .filter((name) => !topics.includes(name))
      .map((name) => document.problem(['topics'], `the topic ${name} is missing`, 'It cannot be removed')),
    ...tuning.fusion.contexts.flatMap(({ when }, row) =>
      (when?.topics ?? []).flatMap((name) => unknownName(document, ['fusion', 'contexts', row], 'topic', name, topics)),
    ),
    ...Object.keys(tuning.fusion.styles).flatMap((name) => {
      const problems = unknownName(document, ['fusion', 'styles', name], 'style', name, styles);
      // An integrator's voice need not have every shipped style.
      return problems.filter(({ file }) => !file?.startsWith(SHIPPED_CONFIG_DIR));
    }),
  ]);
  return tuning;
}
