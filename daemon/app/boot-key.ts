/** A key that exists only in RAM, and lasts until the power goes. What it seals outlives the daemon, and no more. */
import { randomBytes } from 'node:crypto';
import { linkSync, lstatSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEY_BYTES } from '../memory/cipher.js';

let key: Buffer | undefined;

/** Undefined if the folder takes no file, or holds one that is not ours alone. */
export function keyIn(folder: string): Buffer | undefined {
  const uid = process.getuid?.();
  const file = join(folder, `cabind-${uid}.key`);
  try {
    if (lstatSync(file, { throwIfNoEntry: false }) === undefined) {
      // A link appears whole or not at all.
      const draft = `${file}.${process.pid}`;
      writeFileSync(draft, randomBytes(KEY_BYTES), { flag: 'wx', mode: 0o600 });
      try {
        linkSync(draft, file);
      } finally {
        rmSync(draft);
      }
    }
    const status = lstatSync(file);
    const ours = status.isFile() && status.uid === uid && (status.mode & 0o077) === 0 && status.size === KEY_BYTES;
    return ours ? readFileSync(file) : undefined;
  } catch {
    return undefined;
  }
}

/** With no folder in RAM to keep it, it lasts as long as this process. */
export function bootKey(): Buffer {
  const { RUNTIME_DIRECTORY, XDG_RUNTIME_DIR } = process.env;
  for (const folder of [RUNTIME_DIRECTORY, XDG_RUNTIME_DIR, '/dev/shm']) key ??= folder ? keyIn(folder) : undefined;
  key ??= randomBytes(KEY_BYTES);
  return key;
}
