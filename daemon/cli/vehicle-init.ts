import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { MAX_DBC_BYTES, parseDbc } from '../../drivers/formats/dbc/parse.js';
import { draftMap } from '../../drivers/formats/signal-map/draft.js';
import { loadHints } from '../../drivers/formats/signal-map/guess.js';
import { MAP_FILE } from '../../drivers/formats/signal-map/load.js';
import { fileError, readBytes } from '../core/files.js';
import { InputError } from '../core/problem.js';
import { SHIPPED_CONFIG_DIR } from '../core/settings.js';
import { printLine } from './context.js';
import { printWarnings } from './dbc.js';

const SETTINGS = '# Give this file to --config.\nversion: 1\nvehicle: .\n';

export function initVehicle(file: string, { out }: { readonly out?: string }): void {
  const bytes = readBytes(file, MAX_DBC_BYTES);
  const dbc = parseDbc(bytes, file);
  printWarnings(dbc.warnings);
  const { name, base } = parse(file);
  const hints = loadHints(join(SHIPPED_CONFIG_DIR, 'vehicles', 'hints.yaml'));
  const draft = draftMap(dbc, hints, name, out === undefined ? resolve(file) : base);
  if (out === undefined) {
    process.stdout.write(draft);
    return;
  }

  const files = new Map<string, string | Buffer>([
    [join(out, MAP_FILE), draft],
    [join(out, 'cabind.yaml'), SETTINGS],
  ]);
  if (resolve(out, base) !== resolve(file)) files.set(join(out, base), bytes);
  const taken = [...files.keys()].find(existsSync);
  if (taken)
    throw new InputError({ file: taken, message: 'it exists already', remedy: 'Name another folder, or move it away' });
  try {
    mkdirSync(out, { recursive: true });
    for (const [path, content] of files) writeFileSync(path, content, { flag: 'wx' });
  } catch (error) {
    throw fileError(out, error);
  }
  for (const path of files.keys()) printLine(path);
}
