/** Apart, so that looking for the file does not load SQLite. */
export const DATABASE_FILE = 'demonstration.sqlite';
