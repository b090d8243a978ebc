import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Command } from 'commander';
import { SHIPPED_CONFIG_DIR } from '../core/settings.js';
import { writeNewFiles } from './new-files.js';
import { schemaFile } from './schemas.js';

const STARTER = join(SHIPPED_CONFIG_DIR, 'starter');

/** The comment by which an editor's YAML support finds a file's schema. */
export function modeline(kind: string): string {
  return `# yaml-language-server: $schema=${pathToFileURL(schemaFile(kind))}\n`;
}

function init(dir: string): void {
  const names = readdirSync(STARTER, { recursive: true, encoding: 'utf8' }).filter((name) => name.includes('.'));
  const contentOf = (name: string): string =>
    readFileSync(join(STARTER, name), 'utf8').replace(/^# schema: (\w+)\n/, (_line, kind) => modeline(kind));
  writeNewFiles(new Map(names.sort().map((name) => [join(dir, name), contentOf(name)])));
  process.stderr.write(`Edit them, then run: cabind check --config ${join(dir, 'cabind.yaml')}\n`);
}

export function registerInit(program: Command): void {
  program
    .command('init')
    .description('start an overlay: a folder for your own car, functions, phrases, rules and wake words')
    .argument('<dir>', 'the folder; no file in it is overwritten')
    .action(init);
}
