import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratch as emptyFolder } from '../cli/running.js';

/** A folder with these files, which goes with the test. */
export function scratch(t, files = {}) {
  const dir = emptyFolder(t);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  return dir;
}

export function scratchFile(t, content, name = 'log.csv') {
  return join(scratch(t, { [name]: content }), name);
}
