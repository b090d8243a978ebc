/** `voice.yaml`, and all else that speaking needs from the configuration. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { findModel, type Model } from '../../drivers/formats/manifest.js';
import { Document } from '../core/document.js';
import { PERSONA_FILE, personaDocument, personaFolders } from '../core/personas.js';
import { InputError, type Problem, quote, suggest, throwIfAny } from '../core/problem.js';
import { modelsDir, type Settings, SHIPPED_CONFIG_DIR } from '../core/settings.js';
import type { Lang } from '../core/types.js';
import { loadPronunciations, type Pronunciation } from './pronunciation.js';

export const DEFAULT_STYLE = 'neutral';
export const WARNING_STYLE = 'serious';

const gain = z.number().min(-60).max(6);
const pause = z.int().min(0).max(2000);
const timeLimit = z
  .int()
  .min(1)
  .max(2 ** 31 - 1);

const style = z.strictObject({
  speed: z.number().min(0.5).max(2),
  pitch: z.number().min(-6).max(6),
  range: z.number().min(0).max(2),
  gain_db: gain,
});
const persona = z.record(z.string(), z.string());

export const schema = z.strictObject({
  version: z.literal(1),
  personas: z.record(z.string(), persona),
  persona: z.string(),
  reply_personas: z.record(z.string(), z.string()),
  styles: z.object({ [DEFAULT_STYLE]: style, [WARNING_STYLE]: style }).catchall(style),
  reply_styles: z.record(z.string(), z.string()),
  pauses_ms: z.strictObject({ clause: pause, sentence: pause }),
  chime: z.strictObject({ notes_hz: z.array(z.number().min(100).max(8000)).max(8), note_ms: pause, gain_db: gain }),
  cache_bytes: z.int().min(0),
  unload_after_ms: timeLimit,
  limits: z.strictObject({
    text_chars: z.int().min(1).max(10_000),
    waiting_replies: z.int().min(1).max(100),
    load_ms: timeLimit,
    window_ms: timeLimit,
  }),
});

/** The rest of a persona's file is not the voice's to check. */
const folderSchema = z.object({ voice: z.object({ speakers: persona }) });

export type Tuning = z.infer<typeof schema>;

export interface VoiceSetup {
  readonly tuning: Tuning;
  readonly languages: ReadonlyMap<Lang, Pronunciation>;
  readonly model: Model;
  readonly speakers: readonly string[];
  readonly threads: number;
}

function speakersOf({ name, graphsDir }: Model): string[] {
  try {
    return readdirSync(join(graphsDir, 'voices')).map((file) => file.replace(/\.bin$/, ''));
  } catch {
    throw new InputError({
      message: `the model ${name} has no voices`,
      remedy: 'Name a voice model under voice.model',
    });
  }
}

function unknown(document: Document, what: string, name: string, known: string[], ...path: string[]): Problem[] {
  return known.includes(name) ? [] : [document.problem(path, `unknown ${what} ${quote(name)}`, suggest(name, known))];
}

/** Its `personas` include those that have folders. Speakers are checked only if the model's are given. */
export function loadVoiceTuning(settings: Settings, speakers?: string[]): Tuning {
  const document = Document.load([...new Set([join(SHIPPED_CONFIG_DIR, 'voice.yaml'), settings.voice.tuning])]);
  const tuning = document.parse(schema);
  const personas = { ...tuning.personas };
  const problems: Problem[] = [];
  const check = (source: Document, byLang: Readonly<Record<string, string>>, ...path: string[]): void => {
    for (const [lang, speaker] of speakers ? Object.entries(byLang) : [])
      problems.push(...unknown(source, 'speaker', speaker, speakers ?? [], ...path, lang));
  };
  for (const [name, byLang] of Object.entries(tuning.personas)) check(document, byLang, 'personas', name);
  for (const [name, folders] of personaFolders(settings)) {
    const own = personaDocument(folders, PERSONA_FILE);
    const named = Object.entries(own?.parse(folderSchema).voice.speakers ?? {});
    const byLang = Object.fromEntries(named.filter(([lang]) => personas[name]?.[lang] === undefined));
    if (own) check(own, byLang, 'voice', 'speakers');
    personas[name] = { ...byLang, ...personas[name] };
  }
  throwIfAny([
    ...problems,
    ...unknown(document, 'persona', tuning.persona, Object.keys(personas), 'persona'),
    ...Object.entries(tuning.reply_personas).flatMap(([key, name]) =>
      unknown(document, 'persona', name, Object.keys(personas), 'reply_personas', key),
    ),
    ...Object.entries(tuning.reply_styles).flatMap(([key, name]) =>
      unknown(document, 'style', name, Object.keys(tuning.styles), 'reply_styles', key),
    ),
  ]);
  return { ...tuning, personas };
}

/** Reads and checks the configuration. The model's weights may be missing. */
export function loadVoiceSetup(settings: Settings): VoiceSetup {
  const model = findModel(settings.voice.model, modelsDir());
  const speakers = speakersOf(model);
  const tuning = loadVoiceTuning(settings, speakers);
  return { tuning, languages: loadPronunciations(settings), model, speakers, threads: settings.voice.threads };
}
