import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { InputError } from '../../daemon/core/problem.js';

export type { Database };

/**
 * Opens a private database, and brings it up to date: `migrations[n]` is the SQL that leads from version n to n + 1.
 * A write is on disk when its statement returns.
 */
export function openDatabase(file: string, migrations: readonly string[]): Database {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  closeSync(openSync(file, 'a', 0o600));
  const database = new Sqlite(file);
  const version = Number(database.pragma('user_version', { simple: true }));
  if (version > migrations.length) {
    database.close();
    const message = `it has version ${version}, and this release reads up to ${migrations.length}`;
    throw new InputError({ file, message, remedy: 'Use a newer cabind, or move the file away' });
  }
  database.pragma('synchronous = FULL');
  database.pragma('secure_delete = ON');
  if (version < migrations.length) {
    database.transaction(() => {
      for (const sql of migrations.slice(version)) database.exec(sql);
      database.pragma(`user_version = ${migrations.length}`);
    })();
  }
  return database;
}
