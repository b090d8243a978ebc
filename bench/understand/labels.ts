/** Reads `labels.yaml`, the mapping from the public sets' labels to signals. */
import { join } from 'node:path';
import { z } from 'zod';
import { Document } from '../../daemon/core/document.js';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { SEATS } from '../../daemon/core/types.js';

const value = z.union([z.number(), z.boolean(), z.string()]);
const span = z.tuple([z.number(), z.number()]);
const pattern = z.string().transform((source) => new RegExp(source));
const table = z.array(z.tuple([pattern, z.string()]));
const mapping = z.strictObject({
  things: table,
  changes: table,
  places: z.array(z.tuple([pattern, z.array(z.enum(SEATS))])),
});

const target = z.strictObject({
  signal: z.string(),
  own: z.boolean().optional(),
  on: z.union([value, span]).optional(),
  off: z.union([value, span]).optional(),
  range: span.optional(),
  levels: z.number().optional(),
  negated: z.boolean().optional(),
  /** The values in order, for a signal that has names. */
  names: z.array(z.string()).optional(),
  /** A signal that may be switched along with this one. */
  may_follow: z.string().optional(),
});

const schema = z.strictObject({
  version: z.literal(1),
  seen: z.strictObject({
    'mac-slu-zh': z.strictObject({ first: z.int() }),
    'vehicle-settings-en': z.strictObject({ lines: z.array(z.int()) }),
  }),
  busy: z.record(z.string(), value),
  functions: z.record(z.string(), target),
  'mac-slu-zh': mapping,
  'vehicle-settings-en': mapping.extend({ absolute: pattern, remarks: table }),
  'clinc150-en': z.strictObject({ may_act: z.array(z.string()) }),
});

export type Labels = z.infer<typeof schema>;
export type Mapping = z.infer<typeof mapping>;
export type Target = z.infer<typeof target>;

export function loadLabels(): Labels {
  return Document.load([join(PACKAGE_ROOT, 'bench/understand/labels.yaml')]).parse(schema);
}

export function lookUp<T>(rows: readonly (readonly [RegExp, T])[], text: string): T | undefined {
  return rows.find(([pattern]) => pattern.test(text))?.[1];
}
