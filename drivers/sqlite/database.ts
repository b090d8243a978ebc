import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { InputError } from '../../daemon/core/problem.js';

export type { Database };

function migrate(database: Database, file: string, migrations: readonly string[]): void {
  const versionNow = (): number => Number(database.pragma('user_version', { simple: true }));
  const version = versionNow();
  if (version > migrations.length) {
    const message = `it has version ${version}, and this release reads up to ${migrations.length}`;
    throw new InputError({ file, message, remedy: 'Use a newer cabind, or move the file away' });
  }
  // A commit is the removal of the journal, and only EXTRA syncs the folder after that.
  database.pragma('synchronous = EXTRA');
  database.pragma('secure_delete = ON');
  database.pragma('temp_store = MEMORY');
  if (version === migrations.length) return;
  const upgrade = database.transaction(() => {
    // Another process may have been first.
    for (const sql of migrations.slice(versionNow())) database.exec(sql);
    database.pragma(`user_version = ${migrations.length}`);
  });
  upgrade.immediate();
}

/**
 * Opens a private database, and brings it up to date: `migrations[n]` is the SQL that leads from version n to n + 1.
 * A write is on disk when its statement returns. A file that cannot be written opens for reading.
 */
export function openDatabase(file: string, migrations: readonly string[]): Database {
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    closeSync(openSync(file, 'a', 0o600));
  }
  const database = new Sqlite(file);
  try {
    migrate(database, file, migrations);
  } catch (error) {
    database.close();
    throw error;
  }
  return database;
}
