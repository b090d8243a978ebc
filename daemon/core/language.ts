import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Document } from './document.js';
import { onFile } from './files.js';
import type { Settings } from './settings.js';
import type { Lang } from './types.js';

export function yamlFilesIn(folder: string): string[] {
  return onFile(folder, () => {
    const names = readdirSync(folder).filter((name) => /^[^.].*\.ya?ml$/i.test(name));
    return names.sort().map((name) => join(folder, name));
  });
}

/** The top-level keys of a language's files, by the stage that reads them. Any file may hold any of them. */
export const LANGUAGE_KEYS = {
  grammar: ['script', 'sounds', 'numerals', 'roots', 'rules', 'lists', 'sentences'],
  understand: ['lexicon'],
  reply: ['wording', 'things', 'zones', 'styles', 'values', 'replies', 'reasons'],
} as const;

/** For each language, every YAML file of its folders as one document. A later list adds to what is there. */
export function loadLanguages({ languages }: Settings): Map<Lang, Document> {
  return new Map(
    Object.entries(languages).map(([lang, folders]) => [lang, Document.load(folders.flatMap(yamlFilesIn), 'append')]),
  );
}
