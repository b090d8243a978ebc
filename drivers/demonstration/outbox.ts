/** The demonstration's record of messages, calls and bookings. */
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Database, openDatabase } from '../sqlite/database.js';
import { DATABASE_FILE } from './file.js';

const MIGRATIONS = [
  'CREATE TABLE outbox (once_key TEXT PRIMARY KEY, at TEXT NOT NULL, tool TEXT NOT NULL, args TEXT NOT NULL)',
];

/** The `args` of a row that says only that something was sent. */
export const BLANK = '{}';

export function openOutbox(stateDir: string): Database {
  return openDatabase(join(stateDir, DATABASE_FILE), MIGRATIONS);
}

/** Undefined if there is none, or it cannot be used. */
function withOutbox<T>(stateDir: string, work: (database: Database) => T): T | undefined {
  if (!existsSync(join(stateDir, DATABASE_FILE))) return undefined;
  let database: Database | undefined;
  try {
    database = openOutbox(stateDir);
    return work(database);
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

/** The rows that hold somebody's words. */
export function readOutbox(stateDir: string): object[] {
  const rows = withOutbox(stateDir, (database) =>
    database.prepare<[string], { args: string }>('SELECT at, tool, args FROM outbox WHERE args != ?').all(BLANK),
  );
  return (rows ?? []).map((row) => ({ ...row, args: JSON.parse(row.args) }));
}

/** The rows stay, since their keys are what stops a second sending. An outbox that cannot be changed is removed. */
export function blankOutbox(stateDir: string): void {
  const blanked = withOutbox(stateDir, (database) => {
    database.prepare('UPDATE outbox SET args = :blank WHERE args != :blank').run({ blank: BLANK });
    return database.exec('VACUUM');
  });
  if (!blanked) for (const suffix of ['', '-journal']) rmSync(join(stateDir, DATABASE_FILE + suffix), { force: true });
}
