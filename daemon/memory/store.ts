/**
 * The database. Each operation opens it, runs as one transaction and closes it, so nothing holds a lock or a journal
 * between two. It blocks, so the daemon runs it in a child.
 */
import { createHash, createHmac, hkdfSync } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { blankOutbox, readOutbox } from '../../drivers/demonstration/outbox.js';
import { type Database, openDatabase } from '../../drivers/sqlite/database.js';
import { InputError } from '../core/problem.js';
import { KEY_BYTES, seal, unseal } from './cipher.js';
import { type Age, aged, applied, type Entry, type Fault, MemoryFault, type Operation } from './ledger.js';
import { MEMORY_FILE, type StoreAnswer, type StoreRequest, type StoreSetup } from './store-link.js';

/** Never edit one that has shipped: add the next, and a fixture of it in test/memory/fixtures. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE entries (id TEXT PRIMARY KEY, body NOT NULL, sum TEXT NOT NULL) WITHOUT ROWID;
   CREATE TABLE meta (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID`,
];

const SHORTEST_CREDENTIAL_BYTES = 16;
const SUM_DIGITS = 8;
const CHECK = 'cabind';
/** A read writes the age back only once it has moved this far. */
const AGE_STEP_MS = 60_000;

interface Keys {
  readonly body: Buffer;
  readonly id: Buffer;
}

function keysOf({ keyFile, keyRequired }: StoreSetup): Keys | undefined {
  if (keyFile === undefined || !existsSync(keyFile)) {
    if (keyRequired) throw new MemoryFault('locked');
    return undefined;
  }
  // An editor adds a line break, and `printf` does not.
  const secret = Buffer.from(readFileSync(keyFile, 'latin1').replace(/[\r\n]+$/, ''), 'latin1');
  if (secret.length < SHORTEST_CREDENTIAL_BYTES) throw new MemoryFault('locked');
  const derive = (use: string): Buffer => Buffer.from(hkdfSync('sha256', secret, '', `cabind ${use}`, KEY_BYTES));
  return { body: derive('memory body'), id: derive('memory id') };
}

function faultOf(error: unknown): Fault {
  if (error instanceof MemoryFault) return error.fault;
  if (error instanceof InputError) return 'newer';
  const { code = '' } = error as NodeJS.ErrnoException;
  if (/FULL|ENOSPC|EDQUOT|EFBIG|IOERR_WRITE/.test(code)) return 'full';
  if (/READONLY|CANTOPEN|EROFS|EACCES|EPERM/.test(code)) return 'read_only';
  return /CORRUPT|NOTADB|^SQLITE_ERROR$/.test(code) || error instanceof SyntaxError ? 'damaged' : 'unavailable';
}

/** SQLite checks its own structure, and not what a row holds. */
function sumOf(body: string | Buffer): string {
  return createHash('sha256').update(body).digest('hex').slice(0, SUM_DIGITS);
}

class Tables {
  /** Whether the rows on disk are encrypted. */
  readonly sealed: boolean;

  constructor(
    private readonly database: Database,
    private readonly keys: Keys | undefined,
  ) {
    if (database.pragma('quick_check(1)', { simple: true }) !== 'ok') throw new MemoryFault('damaged');
    const check = this.meta('key_check') as Buffer | undefined;
    this.sealed = check !== undefined;
    if (check && !(keys && unseal(keys.body, check) === CHECK)) throw new MemoryFault('locked');
  }

  meta(name: string): unknown {
    return this.database.prepare('SELECT value FROM meta WHERE name = ?').pluck().get(name);
  }

  setMeta(name: string, value: string | Buffer): void {
    this.database.prepare('REPLACE INTO meta VALUES (?, ?)').run(name, value);
  }

  read(): Entry[] {
    const rows = this.database
      .prepare<[], { body: string | Buffer; sum: string }>('SELECT body, sum FROM entries')
      .all();
    return rows.map(({ body, sum }) => {
      const text = this.sealed && this.keys ? unseal(this.keys.body, body as Buffer) : String(body);
      if (text === undefined || sum !== sumOf(body)) throw new MemoryFault('damaged');
      return JSON.parse(text);
    });
  }

  /** Writes what differs, and says whether anything has gone. A plain database that meets a key is encrypted whole. */
  write(before: readonly Entry[], after: readonly Entry[]): boolean {
    const { database, keys } = this;
    const converts = keys !== undefined && !this.sealed;
    if (converts) {
      database.exec('DELETE FROM entries');
      this.setMeta('key_check', seal(keys.body, CHECK));
    }
    const [had, has] = [new Set(converts ? [] : before), new Set(after)];
    const gone = new Set([...had].filter((entry) => !has.has(entry)).map((entry) => this.#idOf(entry)));
    const put = database.prepare('REPLACE INTO entries VALUES (?, ?, ?)');
    for (const entry of after.filter((one) => !had.has(one))) {
      const [id, text] = [this.#idOf(entry), JSON.stringify(entry)];
      const body = keys ? seal(keys.body, text) : text;
      put.run(id, body, sumOf(body));
      gone.delete(id);
    }
    const remove = database.prepare('DELETE FROM entries WHERE id = ?');
    for (const id of gone) remove.run(id);
    return gone.size > 0 || (converts && before.length > 0);
  }

  #idOf({ profile, key }: Entry): string {
    const name = JSON.stringify([profile, key]);
    return this.keys ? createHmac('sha256', this.keys.id).update(name).digest('hex') : name;
  }
}

function transact(setup: StoreSetup, { operation, calendarMs, ranMs }: StoreRequest): StoreAnswer {
  const keys = keysOf(setup);
  const database = openDatabase(join(setup.stateDir, MEMORY_FILE), MIGRATIONS);
  let answer: StoreAnswer | undefined;
  try {
    const transaction = database.transaction(() => {
      const tables = new Tables(database, keys);
      const stored: Age | undefined = JSON.parse(String(tables.meta('age') ?? 'null')) ?? undefined;
      const age = aged(stored, calendarMs, ranMs, setup.rules);
      const before = tables.read();
      const entries = applied(before, operation, { ageMs: age.ageMs, calendarMs }, setup.rules);
      answer = { entries, ageMs: age.ageMs, encrypted: keys !== undefined };
      const moved = !stored || Math.abs(age.calendarMs - stored.calendarMs) >= AGE_STEP_MS;
      if (moved || operation.op !== 'read') tables.setMeta('age', JSON.stringify(age));
      return tables.write(before, entries);
    });
    const shrank = operation.op === 'read' ? transaction() : transaction.immediate();
    // `secure_delete` zeroes a row, but not the copies that an earlier page split left of it.
    if (shrank || operation.op === 'erase') database.exec('VACUUM');
  } catch (error) {
    // What was read stands, though the disk would not take the housekeeping.
    if (operation.op !== 'read' || answer === undefined) throw error;
  } finally {
    database.close();
  }
  return answer as StoreAnswer;
}

function removeFiles({ stateDir }: StoreSetup): void {
  for (const suffix of ['', '-journal', '-wal', '-shm']) rmSync(join(stateDir, MEMORY_FILE + suffix), { force: true });
}

/** Whether it leaves nobody, so that the file can go. That needs no free space. */
function empties(setup: StoreSetup, request: StoreRequest, { profile }: Extract<Operation, { op: 'erase' }>): boolean {
  if (profile === undefined || !existsSync(join(setup.stateDir, MEMORY_FILE))) return true;
  return transact(setup, { ...request, operation: { op: 'read' } }).entries.every((one) => one.profile === profile);
}

/** It returns only once the change would survive a power cut. A file that it cannot use is left as it is. */
export function perform(setup: StoreSetup, request: StoreRequest): StoreAnswer | { readonly fault: Fault } {
  const { operation, withOutbox } = request;
  const { stateDir } = setup;
  try {
    const emptied = operation.op === 'erase' && empties(setup, request, operation);
    if (emptied) removeFiles(setup);
    const creates = operation.op === 'put' || operation.op === 'merge';
    const answer =
      creates || existsSync(join(stateDir, MEMORY_FILE))
        ? transact(setup, request)
        : { entries: [], ageMs: 0, encrypted: false };
    if (operation.op === 'erase') blankOutbox(stateDir);
    return withOutbox ? { ...answer, outbox: readOutbox(stateDir) } : answer;
  } catch (error) {
    return { fault: faultOf(error) };
  }
}
