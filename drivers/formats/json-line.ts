/** Reads JSON Lines. */
import type { z } from 'zod';
import { readText } from '../../daemon/core/files.js';
import { InputError, messageOf, type Place } from '../../daemon/core/problem.js';
import { validate } from '../../daemon/core/schema.js';

const MAX_DEPTH = 16;

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

/** Returns its value as the schema shapes it. Every fault is reported at `place`. */
export function parseJsonLine<T>(schema: z.ZodType<T>, text: string, place: Place): T {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const remedy = 'Put one whole object on each line';
    throw new InputError({ ...place, message: `not JSON (${messageOf(error)})`, remedy });
  }
  if (isTooDeep(value))
    throw new InputError({ ...place, message: `nested deeper than ${MAX_DEPTH} levels`, remedy: 'Flatten it' });
  return validate(schema, value, () => place);
}

/** Blank lines are passed over. */
export function readJsonLines<T>(schema: z.ZodType<T>, file: string, maxBytes: number): T[] {
  return readText(file, maxBytes)
    .split('\n')
    .flatMap((text, i) => (text.trim() === '' ? [] : [parseJsonLine(schema, text, { file, line: i + 1 })]));
}
