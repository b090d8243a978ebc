/** The build's last step: writes the editors' schemas, and compiles the shipped configuration, which every start would otherwise do. */
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document } from '../core/document.js';
import { loadLanguages } from '../core/language.js';
import { precomputed } from '../core/precomputed.js';
import { InputError } from '../core/problem.js';
import { loadSettings, SHIPPED_CONFIG_DIR } from '../core/settings.js';
import { Grammar } from '../grammar/grammar.js';
import { Lexicon } from '../understand/lexicon.js';
import { printProblems } from './context.js';
import { jsonSchemaOf } from './schemas/convert.js';
import { KINDS } from './schemas/kinds.js';
import { SCHEMAS_DIR, schemaFile } from './schemas.js';

mkdirSync(SCHEMAS_DIR, { recursive: true });
for (const [name, kind] of Object.entries(KINDS))
  writeFileSync(schemaFile(name), `${JSON.stringify(jsonSchemaOf(name, kind))}\n`);

try {
  precomputed.record(() => {
    const names = readdirSync(SHIPPED_CONFIG_DIR, { recursive: true, encoding: 'utf8' });
    for (const name of names.filter((name) => name.endsWith('.yaml'))) Document.load([join(SHIPPED_CONFIG_DIR, name)]);
    const languages = loadLanguages(loadSettings());
    new Grammar(languages);
    new Lexicon(languages);
  });
} catch (error) {
  // A slip in the configuration must not stop the build, or `cabind check` could not be run on it.
  if (!(error instanceof InputError)) throw error;
  printProblems(error.problems);
}
