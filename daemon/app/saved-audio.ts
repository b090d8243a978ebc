/** For debugging only: keeps the sound of the latest spoken requests. Nothing else ever writes sound from a microphone. */
import { mkdirSync } from 'node:fs';
import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';
import { encodeWav } from '../../drivers/formats/wav-write.js';
import { calendarTime } from '../core/clock.js';
import { onFile } from '../core/files.js';
import type { Logger } from '../core/log.js';
import { messageOf } from '../core/problem.js';

const FILES_KEPT = 100;
const OURS = /^request-[\dTZ.-]+-turn\d+\.wav$/;

export class SavedAudio {
  #writing: Promise<void> = Promise.resolve();

  constructor(
    private readonly dir: string,
    private readonly log: Logger,
  ) {
    onFile(dir, () => mkdirSync(dir, { recursive: true, mode: 0o700 }));
    log.warn({ dir }, 'the sound of each request is being saved');
  }

  save(turn: number, samples: Float32Array): void {
    const file = join(this.dir, `request-${calendarTime().replaceAll(':', '-')}-turn${turn}.wav`);
    this.#writing = this.#writing
      .then(async () => {
        await writeFile(file, encodeWav(samples, SAMPLE_RATE_HZ), { mode: 0o600 });
        await this.#keepLatest(FILES_KEPT);
      })
      .catch((error) => this.log.warn({ file, reason: messageOf(error) }, 'a request could not be saved'));
  }

  erase(): Promise<void> {
    const erased = this.#writing.then(() => this.#keepLatest(0));
    this.#writing = erased.catch(() => {});
    return erased;
  }

  flush(): Promise<void> {
    return this.#writing;
  }

  async #keepLatest(count: number): Promise<void> {
    const names = (await readdir(this.dir)).filter((name) => OURS.test(name)).sort();
    for (const name of names.reverse().slice(count)) await rm(join(this.dir, name));
  }
}
