import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileError } from '../core/files.js';
import { InputError } from '../core/problem.js';
import { printLine } from './context.js';

/** Writes all of the files and prints their paths, or none of them if one is there already. */
export function writeNewFiles(files: ReadonlyMap<string, string | Buffer>): void {
  let file = '';
  try {
    for (file of files.keys()) {
      if (lstatSync(file, { throwIfNoEntry: false }) === undefined) continue;
      throw new InputError({ file, message: 'it exists already', remedy: 'Name another folder, or move it away' });
    }
    for (const [path, content] of files) {
      file = path;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content, { flag: 'wx' });
    }
  } catch (error) {
    throw error instanceof InputError ? error : fileError(file, error);
  }
  for (const path of files.keys()) printLine(path);
}
