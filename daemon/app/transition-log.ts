/** Every transition of every flow, in two files that take turns. It holds names from the tables, and no words. */
import { existsSync, rmSync } from 'node:fs';
import { appendFile, mkdir, rename, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { calendarTime } from '../core/clock.js';
import { readText } from '../core/files.js';
import type { Logger } from '../core/log.js';
import type { Transition } from '../dialogue/move.js';

const VERSION = 1;
const MAX_FILE_BYTES = 256 << 20;

const record = z.object({
  version: z.literal(VERSION),
  run: z.string(),
  flow: z.string(),
  from: z.string(),
  event: z.string(),
  to: z.string().optional(),
});

/** Oldest first. */
export function transitionFiles(stateDir: string): [older: string, current: string] {
  return [join(stateDir, 'transitions.1.jsonl'), join(stateDir, 'transitions.jsonl')];
}

export function forgetTransitions(stateDir: string): void {
  for (const file of transitionFiles(stateDir)) rmSync(file, { force: true });
}

/** `unread` counts the lines that a power cut tore, or that a later release wrote. */
export function readTransitions(stateDir: string): { transitions: Transition[]; unread: number } {
  const lines = transitionFiles(stateDir)
    .filter((file) => existsSync(file))
    .flatMap((file) => readText(file, MAX_FILE_BYTES).split('\n'))
    .filter((line) => line.trim() !== '');
  const transitions = lines.flatMap((line) => {
    try {
      return record.parse(JSON.parse(line));
    } catch {
      return [];
    }
  });
  return { transitions, unread: lines.length - transitions.length };
}

export class TransitionLog {
  /** The first line break ends any line that a power cut left unfinished. */
  #lead = '\n';
  #queued = '';
  #writing: Promise<void> = Promise.resolve();

  constructor(
    private readonly stateDir: string,
    private readonly maxBytes: number,
    private readonly log: Logger,
  ) {}

  /** Nothing touches the disk before `flush`. */
  record(transition: Transition): void {
    if (this.#queued.length > this.maxBytes / 4) return;
    this.#queued += `${JSON.stringify({ version: VERSION, time: calendarTime(), ...transition })}\n`;
  }

  flush(): Promise<void> {
    this.#writing = this.#writing
      .then(() => this.#write())
      .catch((error) => this.log.error({ err: error }, 'the transition log cannot be written'));
    return this.#writing;
  }

  erase(): Promise<void> {
    this.#queued = '';
    const erased = this.#writing.then(() => forgetTransitions(this.stateDir));
    this.#writing = erased.catch(() => {});
    return erased;
  }

  async #write(): Promise<void> {
    if (this.#queued === '') return;
    const text = this.#lead + this.#queued;
    this.#lead = '';
    this.#queued = '';
    const [older, current] = transitionFiles(this.stateDir);
    await mkdir(this.stateDir, { recursive: true, mode: 0o700 });
    const { size } = await stat(current).catch(() => ({ size: 0 }));
    if (size > 0 && size + text.length > this.maxBytes / 2) await rename(current, older);
    await appendFile(current, text, { mode: 0o600 });
  }
}
