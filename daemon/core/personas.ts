/** Where the personas' folders are. Their words and their voices are read by different stages. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Document } from './document.js';
import { onFile } from './files.js';
import { type Settings, SHIPPED_CONFIG_DIR } from './settings.js';

export const DEFAULT_PERSONA = 'default';
export const PERSONA_FILE = 'persona.yaml';

function namesIn(root: string): string[] {
  return onFile(root, () => readdirSync(root).filter((name) => !name.startsWith('.') && !/\.\w+$/.test(name)));
}

/** By name, the default first. A later folder of the same name is laid over an earlier one. */
export function personaFolders({ personas }: Settings): Map<string, string[]> {
  const folders = new Map<string, string[]>([[DEFAULT_PERSONA, []]]);
  for (const root of new Set([join(SHIPPED_CONFIG_DIR, 'personas'), ...personas])) {
    for (const name of namesIn(root).sort()) folders.set(name, [...(folders.get(name) ?? []), join(root, name)]);
  }
  return folders;
}

/** Undefined if no folder has the file. */
export function personaDocument(folders: readonly string[], file: string): Document | undefined {
  const files = folders.map((folder) => join(folder, file)).filter(existsSync);
  return files.length > 0 ? Document.load(files) : undefined;
}
