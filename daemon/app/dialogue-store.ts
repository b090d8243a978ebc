/**
 * Keeps the seats' dialogue on disk, so that a flow and the undo stack outlive a restart. Words, places and the driver's
 * name are sealed with a key that goes with the power, so they need no consent to be stored.
 */
import { existsSync, renameSync, rmSync } from 'node:fs';
import { mkdir, open, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { readText } from '../core/files.js';
import type { Logger } from '../core/log.js';
import type { Speaker } from '../core/types.js';
import { impersonal, type SeatState, seatState, speaker } from '../dialogue/state.js';
import { seal, unseal } from '../memory/cipher.js';
import { type Trip, tripState } from '../proactive/trip.js';
import type { SeatStates } from '../turn/seats.js';
import { bootKey } from './boot-key.js';

export const DIALOGUE_FILE = 'dialogue.json';
const VERSION = 1;
const MAX_BYTES = 64 << 20;

const seats = z.partialRecord(speaker, seatState);
const schema = z.object({ version: z.literal(VERSION), seats, sealed: z.string().optional() });
const whole = z.object({ seats, profile: z.string().optional(), trip: tripState.optional() });

export interface Saved {
  readonly seats: SeatStates;
  readonly profile?: string;
  readonly trip?: Trip;
}

/** With what a crash or a damaged file left beside it. */
export function forgetDialogue(stateDir: string): void {
  for (const suffix of ['', '.new', '.unread']) rmSync(join(stateDir, DIALOGUE_FILE + suffix), { force: true });
}

/** What is left after a power cut. A yes with no outcome is still told of. */
function inTheOpen(state: SeatState): SeatState {
  const committed = state.tasks.find(({ phase }) => phase === 'committed');
  return impersonal({ ...state, interrupted: committed?.flow ?? state.interrupted });
}

function textOf({ seats, ...ride }: Saved): string {
  const sealed = seal(bootKey(), JSON.stringify({ ...ride, seats: Object.fromEntries(seats) })).toString('base64');
  const open = [...seats].map(([seat, state]) => [seat, inTheOpen(state)]);
  return JSON.stringify({ version: VERSION, seats: Object.fromEntries(open), sealed });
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
  load(): Saved {
    if (!existsSync(this.#file)) return { seats: new Map() };
    try {
      const { seats, sealed } = schema.parse(JSON.parse(readText(this.#file, MAX_BYTES)));
      const text = sealed && unseal(bootKey(), Buffer.from(sealed, 'base64'));
      const saved = text ? whole.parse(JSON.parse(text)) : { seats };
      return { ...saved, seats: new Map(Object.entries(saved.seats) as [Speaker, SeatState][]) };
    } catch {
      // The error is not logged, since it may quote the file.
      const aside = `${this.#file}.unread`;
      this.#log.warn({ file: this.#file, aside }, 'the saved dialogue cannot be read, and is set aside');
      try {
        renameSync(this.#file, aside);
      } catch (error) {
        this.#log.error({ err: error }, 'the saved dialogue cannot be set aside');
      }
      return { seats: new Map() };
    }
  }

  /** Writes in the background, taking things as they are by then. A full disk costs only the restart. */
  save(now: () => Saved): void {
    if (this.#queued) return;
    this.#queued = true;
    this.#inTurn(() => {
      this.#queued = false;
      return this.#write(now, false);
    });
  }

  /** Resolves once the states would survive a power cut, and rejects if they would not. */
  commit(now: () => Saved): Promise<void> {
    return this.#inTurn(() => this.#write(now, true));
  }

  /** Resolves once every earlier copy has gone, which needs no free space. */
  replace(now: () => Saved): Promise<void> {
    const gone = this.#inTurn(async () => forgetDialogue(this.#stateDir));
    this.#inTurn(() => this.#write(now, false));
    return gone;
  }

  async flush(): Promise<void> {
    await this.#writing;
  }

  #inTurn(write: () => Promise<void>): Promise<void> {
    const written = this.#writing.then(write);
    this.#writing = written.catch((error) => this.#log.error({ err: error }, 'the dialogue cannot be saved'));
    return written;
  }

  async #write(now: () => Saved, durable: boolean): Promise<void> {
    await mkdir(this.#stateDir, { recursive: true, mode: 0o700 });
    const draft = `${this.#file}.new`;
    await writeWhole(draft, textOf(now()), durable);
    await rename(draft, this.#file);
    if (!durable) return;
    const folder = await open(this.#stateDir, 'r');
    await folder.sync().finally(() => folder.close());
  }
}
