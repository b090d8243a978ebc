/**
 * tap runs the test files as three suites, each in one process: starting one and loading the configuration costs more
 * than most files do. Each file also runs alone.
 */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';

const FOLDERS = {
  language: ['dialogue', 'grammar', 'mcp', 'tools', 'turn', 'understand'],
  sound: ['audio', 'hub', 'listen', 'models', 'onnx', 'speak'],
};

/** A folder that is not listed belongs to `car`, so no file is left out. */
function suiteOf(file) {
  return Object.keys(FOLDERS).find((suite) => FOLDERS[suite].includes(file.split('/')[0])) ?? 'car';
}

export async function run(suite) {
  const all = readdirSync(join(import.meta.dirname, '..'), { recursive: true });
  const files = all.filter((file) => file.endsWith('.test.ts') && suiteOf(file) === suite);
  t.ok(files.length > 0, 'the suite has files');
  for (const file of files.sort()) await import(`../${file}`);
}
