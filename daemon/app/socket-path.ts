import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';

export const SOCKET_FILE = 'control.sock';

/** Linux cuts a socket's path at 108 bytes. */
const MAX_PATH_BYTES = 107;

/** A path to the folder's control socket that is short enough. It holds until it is released. */
export function socketPath(dir: string): { readonly path: string; release(): void } {
  const path = join(dir, SOCKET_FILE);
  if (Buffer.byteLength(path) <= MAX_PATH_BYTES) return { path, release: () => {} };
  const descriptor = openSync(dir, 'r');
  return { path: `/proc/self/fd/${descriptor}/${SOCKET_FILE}`, release: () => closeSync(descriptor) };
}
