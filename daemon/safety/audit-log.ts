/** Keeps the audit on disk in two files that take turns, so that it never outgrows its limit. */
import { appendFileSync } from 'node:fs';
import { appendFile, mkdir, rename, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { calendarTime } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import type { AuditEntry, AuditSink } from './audit.js';

/** Oldest first. */
export function auditFiles(stateDir: string): [older: string, current: string] {
  return [join(stateDir, 'audit.1.jsonl'), join(stateDir, 'audit.jsonl')];
}

/** Room in each file for the note of lost entries. */
const NOTE_BYTES = 128;
const PRIVATE = { mode: 0o600 };

function lineOf(entry: AuditEntry | { event: 'lost'; entries: number }): string {
  return `${JSON.stringify({ version: 1, time: calendarTime(), ...entry })}\n`;
}

export class AuditLog implements AuditSink {
  readonly #stateDir: string;
  readonly #fileBytes: number;
  readonly #log: Logger;
  /** The line break ends any line that a power cut left unfinished. */
  #queued = '\n';
  #entries = 0;
  #lost = 0;
  #writing: Promise<void> | undefined;

  constructor(stateDir: string, maxBytes: number, log: Logger) {
    this.#stateDir = stateDir;
    this.#fileBytes = maxBytes / 2;
    this.#log = log;
  }

  /** A slow or full disk costs entries, which are counted. It never delays or refuses a frame. */
  record(entry: AuditEntry): void {
    const line = lineOf(entry);
    if (Buffer.byteLength(line) + this.#queued.length + NOTE_BYTES > this.#fileBytes) this.#lost++;
    else {
      this.#queued += line;
      this.#entries++;
    }
    this.#writing ??= this.#drain();
  }

  /** Resolves once all that has been recorded is written or counted as lost. */
  async flush(): Promise<void> {
    await this.#writing;
  }

  /** Runs work on the files once all so far is written. What is recorded meanwhile waits in the queue. */
  async pausedFor(work: () => Promise<void>): Promise<void> {
    while (this.#writing) await this.#writing;
    const worked = Promise.resolve().then(work);
    this.#writing = Promise.allSettled([worked]).then(() => this.#drain());
    await worked;
  }

  /** For a process that is about to die. */
  flushSync(): void {
    try {
      appendFileSync(auditFiles(this.#stateDir)[1], this.#take(), PRIVATE);
    } catch (error) {
      this.#log.error({ err: error }, 'the audit cannot be written');
    }
  }

  #take(): string {
    const text = this.#queued + (this.#lost > 0 ? lineOf({ event: 'lost', entries: this.#lost }) : '');
    this.#queued = '';
    this.#entries = 0;
    this.#lost = 0;
    return text;
  }

  async #drain(): Promise<void> {
    const [older, current] = auditFiles(this.#stateDir);
    // Even the first request to the disk waits until the caller's frames have left.
    await undefined;
    do {
      let inHand = 0;
      try {
        await mkdir(this.#stateDir, { recursive: true, mode: 0o700 });
        const { size } = await stat(current).catch(() => ({ size: 0 }));
        inHand = this.#entries + this.#lost;
        const text = this.#take();
        if (size + Buffer.byteLength(text) > this.#fileBytes) await rename(current, older);
        await appendFile(current, text, PRIVATE);
      } catch (error) {
        this.#lost += inHand;
        this.#log.error({ err: error }, 'the audit cannot be written');
        break;
      }
    } while (this.#entries + this.#lost > 0);
    this.#writing = undefined;
  }
}
