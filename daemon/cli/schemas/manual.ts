/** What a page of the manual says of each key, so that an editor's help is never a second text to keep true. */
import { join } from 'node:path';
import { PACKAGE_ROOT, readText } from '../../core/files.js';

const MOST_BYTES = 1 << 20;
const TABLE = /(?:^\|.*\|\n)+/gm;
const KEYS_HEADING = /^(Other key|Key|State)\b/;
const TEXT_HEADING = /^(Holds|Meaning|Does)$/;

function cellsOf(row: string): string[] {
  return row
    .split(/(?<!\\)\|/)
    .slice(1, -1)
    .map((cell) => cell.trim());
}

/** A key that means one thing here and another there gets each text, on a line of its own. */
export function helpIn(page: string): Map<string, string> {
  const help = new Map<string, string>();
  for (const [table] of readText(join(PACKAGE_ROOT, 'docs', page), MOST_BYTES).matchAll(TABLE)) {
    const [headings = [], _rule, ...rows] = table.trimEnd().split('\n').map(cellsOf);
    if (!KEYS_HEADING.test(headings[0] ?? '')) continue;
    const column = headings.findIndex((heading) => TEXT_HEADING.test(heading));
    for (const row of rows) {
      const text = row[column]?.replace(/\[([^\]]+)\]\([^)]+\)/g, '$1');
      if (!text) continue;
      for (const [, key = ''] of (row[0] ?? '').matchAll(/`"?(\w+)[^`]*`/g)) {
        help.set(key, help.has(key) ? `${help.get(key)}\n${text}` : text);
      }
    }
  }
  return help;
}
