import { mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { calendarTime } from '../core/clock.js';
import type { Service } from '../safety/types.js';

export const OUTBOX_FILE = 'outbox.jsonl';

const NEWLINE = 0x0a;

/** Appends each message to a file that the head unit collects from. It is on disk before it counts as done. */
export function outbox(stateDir: string): Service {
  return async ({ args, onceKey }) => {
    await mkdir(stateDir, { recursive: true, mode: 0o700 });
    const file = await open(join(stateDir, OUTBOX_FILE), 'a+', 0o600);
    try {
      // A power cut may have left half a line, which must not swallow this one.
      const { size } = await file.stat();
      const torn = size > 0 && (await file.read(Buffer.alloc(1), 0, 1, size - 1)).buffer[0] !== NEWLINE;
      const record = { version: 1, key: onceKey, at: calendarTime(), args };
      await file.appendFile(`${torn ? '\n' : ''}${JSON.stringify(record)}\n`);
      await file.datasync();
    } finally {
      await file.close();
    }
  };
}
