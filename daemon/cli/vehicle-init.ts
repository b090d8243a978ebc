import { existsSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { MAX_DBC_BYTES, parseDbc } from '../../drivers/formats/dbc/parse.js';
import { draftMap } from '../../drivers/formats/signal-map/draft.js';
import { loadHints } from '../../drivers/formats/signal-map/guess.js';
import { MAP_FILE } from '../../drivers/formats/signal-map/load.js';
import { readBytes } from '../core/files.js';
import { SHIPPED_CONFIG_DIR } from '../core/settings.js';
import { printWarnings } from './context.js';
import { modeline } from './init.js';
import { writeNewFiles } from './new-files.js';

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

  const settingsFile = join(out, 'cabind.yaml');
  const inOverlay = existsSync(settingsFile);
  const files = new Map<string, string | Buffer>([[join(out, MAP_FILE), modeline('map') + draft]]);
  if (!inOverlay) files.set(settingsFile, modeline('cabind') + SETTINGS);
  if (resolve(out, base) !== resolve(file)) files.set(join(out, base), bytes);
  writeNewFiles(files);
  if (inOverlay) process.stderr.write(`To use this car, put \`vehicle: .\` in ${settingsFile}\n`);
}
