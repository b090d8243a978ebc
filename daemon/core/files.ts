import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, messageOf } from './problem.js';

function findPackageRoot(from: string): string {
  return existsSync(join(from, 'package.json')) ? from : findPackageRoot(dirname(from));
}

/** The folder that holds `config/` and `models/`, whether this runs from source or from `dist/`. */
export const PACKAGE_ROOT: string = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

const CHUNK_BYTES = 1 << 16;

const FAULTS: Readonly<Record<string, readonly [message: string, remedy: string]>> = {
  ENOENT: ['no such file', 'Check the path'],
  ENOTDIR: ['a part of the path is not a folder', 'Check the path'],
  EISDIR: ['this is a folder', 'Name a file'],
  EACCES: ['permission denied', 'Check its owner and mode'],
};

/** Words a failed file operation for the user. */
export function fileError(file: string, error: unknown): InputError {
  const [message, remedy] = FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? [messageOf(error), 'Check the path'];
  return new InputError({ file, message, remedy });
}

/** Does work on a user's file or folder, and names that in any error. */
export function onFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError(file, error);
  }
}

export function tooLarge(file: string, maxBytes: number): InputError {
  return new InputError({ file, message: `larger than the limit of ${maxBytes} bytes`, remedy: 'Split or shorten it' });
}

/** Reads a user's file, and stops reading at the limit, so that a device or a pipe cannot fill memory. */
export function readBytes(file: string, maxBytes: number): Buffer {
  const chunks: Buffer[] = [];
  let total = 0;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    while (total <= maxBytes) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const count = readSync(descriptor, chunk);
      if (count === 0) return Buffer.concat(chunks, total);
      chunks.push(chunk.subarray(0, count));
      total += count;
    }
  } catch (error) {
    throw fileError(file, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  throw tooLarge(file, maxBytes);
}

/** Decodes UTF-8, or UTF-16 with a byte order mark, and ends every line with LF. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    const line = new TextDecoder(encoding).decode(bytes).split('\uFFFD')[0]?.split('\n').length;
    throw new InputError({ file, line, message: `not ${encoding.toUpperCase()} text`, remedy: 'Save it as UTF-8' });
  }
}

export function readText(file: string, maxBytes: number): string {
  return decodeText(readBytes(file, maxBytes), file);
}
