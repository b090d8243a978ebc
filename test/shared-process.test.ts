/**
 * Runs the files that .taprc excludes, all in this process: starting one and loading the configuration costs more than
 * most of them do. Each still runs alone.
 */
import { readdirSync, readFileSync } from 'node:fs';
import picomatch from 'picomatch';
import t from 'tap';
import { parse } from 'yaml';

const isShared = picomatch(parse(readFileSync(new URL('../.taprc', import.meta.url), 'utf8')).exclude);
const files = readdirSync(import.meta.dirname, { recursive: true }).filter((file) => isShared(`test/${file}`));

t.ok(files.length > 0, 'the patterns name some files');
for (const file of files.sort()) await import(`./${file}`);
