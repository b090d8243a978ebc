/**
 * Results that the build works out for the shipped configuration, since a start has three seconds. Each is filed under the
 * hash of its whole input, so an edited file finds none and is worked out as usual. They lie beside the compiled code that made them.
 */
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';

export class Precomputed {
  #recording = false;

  constructor(private readonly folder: string) {}

  /** `input` must hold all that `compute` depends on, and the result must be plain data that names no path. */
  get<T>(input: string, compute: () => T): T {
    const file = join(this.folder, createHash('sha256').update(input).digest('hex'));
    try {
      return deserialize(readFileSync(file));
    } catch {
      const result = compute();
      if (this.#recording) writeFileSync(file, serialize(result));
      return result;
    }
  }

  /** Replaces the folder's content with all that `work` asks for. */
  record(work: () => void): void {
    rmSync(this.folder, { recursive: true, force: true });
    mkdirSync(this.folder, { recursive: true });
    this.#recording = true;
    try {
      work();
    } finally {
      this.#recording = false;
    }
  }
}

export const precomputed: Precomputed = new Precomputed(fileURLToPath(new URL('../../precomputed', import.meta.url)));
