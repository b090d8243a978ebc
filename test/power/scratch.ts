import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** A folder with these files, which goes with the test. Unlike tap's `testdir`, it can be had many times in one. */
export function scratch(t, files = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'cabind-test-'));
  t.teardown(() => rmSync(dir, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  return dir;
}

export function scratchFile(t, content, name = 'log.csv') {
  return join(scratch(t, { [name]: content }), name);
}
