import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { onFile, PACKAGE_ROOT } from '../core/files.js';
import { printLine } from './context.js';

/** The build writes them. */
export const SCHEMAS_DIR: string = join(PACKAGE_ROOT, 'dist', 'schemas');

export function schemaFile(kind: string, folder: string = SCHEMAS_DIR): string {
  return join(folder, `${kind}.schema.json`);
}

async function listSchemas({ out }: { out?: string }): Promise<void> {
  const { KINDS } = await import('./schemas/kinds.js');
  if (out !== undefined) onFile(out, () => cpSync(SCHEMAS_DIR, out, { recursive: true }));
  for (const [name, { files }] of Object.entries(KINDS)) printLine(`${schemaFile(name, out)}\t${files.join(' ')}`);
}

export function registerSchemas(program: Command): void {
  program
    .command('schemas')
    .description('list the JSON Schema of each kind of configuration file, for editors')
    .option('-o, --out <dir>', 'write copies there, and list those')
    .action(listSchemas);
}
