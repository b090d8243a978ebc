/** SIGKILL and a power cut give no chance to send a last frame. A file that outlives them tells the next start. */
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onFile } from '../core/files.js';

export interface RunMarker {
  /** The last run did not end in order, so call `Sandbox.recover`. */
  readonly crashed: boolean;
  /** Call it once the sandbox is closed. */
  clear(): void;
}

export function markRunning(stateDir: string): RunMarker {
  const file = join(stateDir, 'running');
  const crashed = existsSync(file);
  onFile(file, () => {
    mkdirSync(stateDir, { recursive: true, mode: 0o700 });
    writeFileSync(file, '');
  });
  return { crashed, clear: () => rmSync(file, { force: true }) };
}
