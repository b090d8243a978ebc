/** A persona's folder. docs/personas.md describes each key. */
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import type { Document } from '../core/document.js';
import { PACKAGE_ROOT } from '../core/files.js';
import { PERSONA_FILE, personaDocument, personaFolders } from '../core/personas.js';
import { InputError, type Problem, quote, throwIfAny } from '../core/problem.js';
import { type Settings, SHIPPED_CONFIG_DIR } from '../core/settings.js';
import type { Lang } from '../core/types.js';
import { type TalkTuning, unknownName } from './tuning.js';

const text = z.string().trim().min(1).max(300);
const texts = z.array(text).max(200);

const flag = z.boolean().optional();
const line = z.union([text, z.strictObject({ say: text, joke: flag, sober: flag, again: flag })]);
const lines = z.record(z.string(), z.array(line).min(1).max(50));

export const personaSchema = z.strictObject({
  version: z.literal(1),
  voice: z.strictObject({ speakers: z.record(z.string(), z.string()), style: z.string() }),
  model: z
    .strictObject({ languages: z.array(z.string()), adapter: z.strictObject({ file: text, for: text }).optional() })
    .optional(),
});

export const phrasingSchema = z.strictObject({
  name: text,
  description: text,
  called: texts.min(1),
  also_called: texts.default([]),
  banned: texts.default([]),
  limits: z.strictObject({ words: z.int().min(1).max(200), sentences: z.int().min(1).max(10) }),
  replies: lines.default({}),
  talk: lines.default({}),
});

export interface Line {
  readonly say: string;
  readonly joke?: boolean | undefined;
  /** Only where no joke may be told. */
  readonly sober?: boolean | undefined;
  /** Only for what has just come up before. */
  readonly again?: boolean | undefined;
}

export function suits(line: Line, jokes: boolean, again: boolean): boolean {
  return (jokes ? !line.sober : !line.joke) && (again || !line.again);
}

type Lines = ReadonlyMap<string, readonly Line[]>;

/** A persona in one language. */
export interface Phrasing extends Omit<z.infer<typeof phrasingSchema>, 'replies' | 'talk'> {
  /** By the key of a reply in the phrasebook. */
  readonly replies: Lines;
  /** By topic. */
  readonly talk: Lines;
  readonly document: Document;
}

export interface Character {
  readonly id: string;
  readonly style: string;
  readonly phrasings: ReadonlyMap<Lang, Phrasing>;
  /** The languages in which the model may write for it. */
  readonly modelLanguages: readonly Lang[];
  /** Undefined if it has none for the configured model. */
  readonly adapterFile: string | undefined;
  /** Why the model does not write for it after all. Its scripts still work. */
  readonly fault: Problem | undefined;
}

function linesOf(written: z.infer<typeof lines>): Lines {
  const entries = Object.entries(written);
  return new Map(entries.map(([key, all]) => [key, all.map((say) => (typeof say === 'string' ? { say } : say))]));
}

function phrasingOf(document: Document, { topics }: TalkTuning): Phrasing {
  const written = document.parse(phrasingSchema);
  const talk = linesOf(written.talk);
  throwIfAny(
    [...talk].flatMap(([topic, all]): Problem[] => {
      const path = ['talk', topic];
      if ([true, false].every((jokes) => all.some((one) => suits(one, jokes, false))))
        return unknownName(document, path, 'topic', topic, Object.keys(topics));
      return [
        document.problem(
          path,
          `${topic} lacks a line for some occasions`,
          'Add one without `joke`, `sober` or `again`',
        ),
      ];
    }),
  );
  return { ...written, replies: linesOf(written.replies), talk, document };
}

function modelOf(
  document: Document,
  { planner }: Settings,
): Pick<Character, 'modelLanguages' | 'adapterFile' | 'fault'> {
  const { languages = [], adapter } = document.parse(personaSchema).model ?? {};
  if (adapter?.for !== planner.model) return { modelLanguages: languages, adapterFile: undefined, fault: undefined };
  const path = ['model', 'adapter', 'file'];
  const folders = [dirname(document.locate(path).file ?? '.'), join(PACKAGE_ROOT, 'models', 'persona')];
  const adapterFile = folders.map((folder) => resolve(folder, adapter.file)).find(existsSync);
  if (adapterFile) return { modelLanguages: languages, adapterFile, fault: undefined };
  const message = `${quote(adapter.file)} does not exist, so small talk is scripted`;
  return {
    modelLanguages: [],
    adapterFile,
    fault: document.problem(path, message, 'Give a path relative to this file'),
  };
}

/** `styles` are those of the voice. */
export function loadCharacters(
  settings: Settings,
  tuning: TalkTuning,
  styles: readonly string[],
): Map<string, Character> {
  const characters = [...personaFolders(settings)].map(([id, folders]): Character => {
    const document = personaDocument(folders, PERSONA_FILE);
    if (document === undefined) {
      const remedy = 'Copy it from a shipped persona, or move the folder away';
      throw new InputError({ file: folders[0], message: `the persona ${quote(id)} has no ${PERSONA_FILE}`, remedy });
    }
    const { voice } = document.parse(personaSchema);
    const unknownStyle = unknownName(document, ['voice', 'style'], 'style', voice.style, styles);
    // An integrator's voice need not have every shipped style.
    throwIfAny(unknownStyle.filter(({ file }) => !file?.startsWith(SHIPPED_CONFIG_DIR)));
    const phrasings = Object.keys(settings.languages).flatMap((lang) => {
      const own = personaDocument(folders, `${lang}.yaml`);
      return own ? [[lang, phrasingOf(own, tuning)] as const] : [];
    });
    return { id, style: voice.style, phrasings: new Map(phrasings), ...modelOf(document, settings) };
  });
  return new Map(characters.map((character) => [character.id, character]));
}
