/** Makes a kind's JSON Schema from the schemas that validate its files, so that the two cannot drift apart. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Document, isMap, isNode, isScalar, parseDocument } from 'yaml';
import { z } from 'zod';
import { SHIPPED_CONFIG_DIR } from '../../core/settings.js';
import type { Kind } from './kinds.js';
import { helpIn } from './manual.js';

interface JsonSchema {
  [keyword: string]: unknown;
  properties?: Record<string, JsonSchema>;
  additionalProperties?: JsonSchema | boolean;
  items?: JsonSchema | JsonSchema[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
}

/** An editor types a default in for the user, and an overlay should stay small. */
const LONGEST_DEFAULT = 60;

const sizeOf = (schema: unknown): number => JSON.stringify(schema ?? '').length;

/** A stage lets the others' keys pass unread, so the fullest schema of a key is its reader's. */
function merge(parts: readonly JsonSchema[]): JsonSchema {
  const properties: Record<string, JsonSchema> = {};
  for (const [key, schema] of parts.flatMap((part) => Object.entries(part.properties ?? {}))) {
    if (sizeOf(schema) >= sizeOf(properties[key])) properties[key] = schema;
  }
  return { ...parts[0], properties };
}

/** A list is given whole, so its items keep their required keys. */
function loosen({ required: _required, oneOf, ...schema }: JsonSchema): JsonSchema {
  const { properties, additionalProperties, anyOf = oneOf } = schema;
  const removable = ({ description, default: usual, ...entry }: JsonSchema): JsonSchema => ({
    description,
    default: usual,
    anyOf: [loosen(entry), { type: 'null' }],
  });
  return {
    ...schema,
    ...(anyOf && { anyOf: anyOf.map(loosen) }),
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([key, entry]) => [key, removable(entry)])),
    }),
    ...(typeof additionalProperties === 'object' && { additionalProperties: removable(additionalProperties) }),
  };
}

/** The shipped file's comments become an editor's help, and its values the defaults. */
function annotate(schema: JsonSchema, document: Document, node: unknown = document.contents): void {
  for (const { key, value } of isMap(node) ? node.items : []) {
    const entry = isScalar(key) ? schema.properties?.[String(key.value)] : undefined;
    if (entry === undefined || !isScalar(key) || !isNode(value)) continue;
    const comments = [key.commentBefore, value.commentBefore, value.comment];
    const description = comments.join(' ').replace(/\s+/g, ' ').trim();
    if (description !== '') entry.description = description;
    const shipped = value.toJS(document);
    entry.default = sizeOf(shipped) <= LONGEST_DEFAULT ? shipped : undefined;
    annotate(entry, document, value);
  }
}

/** Gives the keys that have no help yet the manual's. */
function explain(schema: JsonSchema | boolean | undefined, help: ReadonlyMap<string, string>): void {
  if (typeof schema !== 'object') return;
  const { properties = {}, additionalProperties, items, anyOf, oneOf } = schema;
  for (const [key, entry] of Object.entries(properties)) entry.description ??= help.get(key);
  for (const inner of [Object.values(properties), additionalProperties, items, anyOf, oneOf].flat())
    explain(inner, help);
}

export function jsonSchemaOf(name: string, { files, schemas, layered, page }: Kind): JsonSchema {
  const options = { target: 'draft-7', io: 'input', unrepresentable: 'any' } as const;
  const schema = merge(schemas.map((one) => z.toJSONSchema(one, options) as JsonSchema));
  // Where there are many files of a kind, each one's comments and values are its own.
  for (const file of files.filter((name) => !name.includes('*')).map((name) => join(SHIPPED_CONFIG_DIR, name))) {
    annotate(schema, parseDocument(readFileSync(file, 'utf8')));
  }
  if (page !== undefined) explain(schema, helpIn(page));
  return { title: `cabind: ${name}`, ...(layered ? loosen(schema) : schema) };
}
