/** Keeps the seats' dialogue on disk, so that a flow and the undo stack outlive a restart. */
import { existsSync, renameSync, rmSync } from 'node:fs';
import { mkdir, open, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { readText } from '../core/files.js';
import type { Logger } from '../core/log.js';
import type { Speaker } from '../core/types.js';
import { type SeatState, seatState, speaker } from '../dialogue/state.js';
import type { SeatStates } from '../turn/seats.js';

export const DIALOGUE_FILE = 'dialogue.json';
const VERSION = 1;
const MAX_BYTES = 64 << 20;

const schema = z.object({ version: z.literal(VERSION), seats: z.partialRecord(speaker, seatState) });

export function forgetDialogue(stateDir: string): void {
  rmSync(join(stateDir, DIALOGUE_FILE), { force: true });
}

async function writeWhole(file: string, text: string, durable: boolean): Promise<void> {
  const handle = await open(file, 'w', 0o600);
  try {
    await handle.writeFile(text);
    if (durable) await handle.sync();
  } finally {
    await handle.close();
  }
}

export class DialogueStore {
  readonly #stateDir: string;
  readonly #file: string;
  readonly #log: Logger;
  #writing: Promise<unknown> = Promise.resolve();
  #queued = false;

  constructor(stateDir: string, log: Logger) {
    this.#stateDir = stateDir;
    this.#file = join(stateDir, DIALOGUE_FILE);
    this.#log = log;
  }

  /** A file that is damaged, or of a later release, is set aside, and every seat starts afresh. */
  load(): SeatStates {
    if (!existsSync(this.#file)) return new Map();
    try {
      const { seats } = schema.parse(JSON.parse(readText(this.#file, MAX_BYTES)));
      return new Map(Object.entries(seats) as [Speaker, SeatState][]);
    } catch {
      // The error is not logged, since it may quote the file.
      const aside = `${this.#file}.unread`;
      this.#log.warn({ file: this.#file, aside }, 'the saved dialogue cannot be read, and is set aside');
      try {
        renameSync(this.#file, aside);
      } catch (error) {
        this.#log.error({ err: error }, 'the saved dialogue cannot be set aside');
      }
      return new Map();
    }
  }

  /** Writes in the background, taking `states` as they are by then. A full disk costs only the restart. */
  save(states: SeatStates): void {
    if (this.#queued) return;
    this.#queued = true;
    this.#inTurn(() => {
      this.#queued = false;
      return this.#write(states, false);
    });
  }

  /** Resolves once the states would survive a power cut, and rejects if they would not. */
  commit(states: SeatStates): Promise<void> {
    return this.#inTurn(() => this.#write(states, true));
  }

  async flush(): Promise<void> {
    await this.#writing;
  }

  #inTurn(write: () => Promise<void>): Promise<void> {
    const written = this.#writing.then(write);
    this.#writing = written.catch((error) => this.#log.error({ err: error }, 'the dialogue cannot be saved'));
    return written;
  }

  async #write(states: SeatStates, durable: boolean): Promise<void> {
    await mkdir(this.#stateDir, { recursive: true, mode: 0o700 });
    const draft = `${this.#file}.new`;
    await writeWhole(draft, JSON.stringify({ version: VERSION, seats: Object.fromEntries(states) }), durable);
    await rename(draft, this.#file);
    if (!durable) return;
    const folder = await open(this.#stateDir, 'r');
    await folder.sync().finally(() => folder.close());
  }
}
