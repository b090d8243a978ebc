/**
 * tap runs the test files as a few suites, each in one process: starting one and loading the configuration costs more
 * than most files do. Each file also runs alone.
 */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';

/** The first suite with a beginning of the file's path takes it. */
const SUITES = {
  // Too slow for every day: scripts/audio-loop runs it.
  waking: ['app/listening.', 'listen/wake/listener.', 'speak/model.'],
  language: ['dialogue/', 'grammar/', 'mcp/', 'tools/', 'turn/', 'understand/'],
  sound: ['audio/', 'cli/replay.', 'hub/', 'listen/', 'models/', 'onnx/', 'speak/'],
  car: [''],
};

/** Real models, real time and real kills. `.ci/run` runs them as the suite `slow`. */
const SLOW = '.slow.test.ts';

function suiteOf(file) {
  if (file.endsWith(SLOW)) return 'slow';
  return Object.keys(SUITES).find((suite) => SUITES[suite].some((start) => file.startsWith(start)));
}

export async function run(suite) {
  const all = readdirSync(join(import.meta.dirname, '..'), { recursive: true });
  const files = all.filter((file) => file.endsWith('.test.ts') && suiteOf(file) === suite);
  t.ok(files.length > 0, 'the suite has files');
  for (const file of files.sort()) await import(`../${file}`);
}
