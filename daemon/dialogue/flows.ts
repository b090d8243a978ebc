/** The flow tables of the configuration. docs/dialogue.md describes each key. */
import { z } from 'zod';
import { Document } from '../core/document.js';
import { yamlFilesIn } from '../core/language.js';
import { functionArguments } from '../tools/arguments.js';

const name = z.string().regex(/^[a-z]\w*$/);
const value = z.union([z.number(), z.boolean(), z.string()]);
/** A constant or a `$reference`. Of a list, the first that has a value is taken. */
const args = z.record(name, z.union([value, z.array(value).min(1)])).default({});
const durationMs = z.int().positive();

const slot = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('text'), dictated: z.boolean().optional() }),
  z.strictObject({ type: z.literal('name'), overflow: name.optional() }),
  z.strictObject({ type: z.literal('value') }),
  z.strictObject({ type: z.literal('count'), range: z.tuple([z.int(), z.int()]) }),
  z.strictObject({ type: z.literal('time'), earliest_hour: z.int().min(0).max(12) }),
  z.strictObject({ type: z.literal('date'), soonest_for: name.optional() }),
  z.strictObject({ type: z.literal('item'), from: z.array(name).min(1), remember: z.boolean().optional() }),
]);

const state = z.union([
  z.strictObject({ ask: name, say: name, next: z.strictObject({ answered: name, known: name.optional() }) }),
  z.strictObject({
    search: name,
    args,
    into: name,
    quiet: z.boolean().optional(),
    next: z.strictObject({ none: name, one: name, many: name, known: name.optional() }),
  }),
  z.strictObject({ choose: name, first_if: name.optional(), next: z.strictObject({ chosen: name }) }),
  z.strictObject({ retry: name, say: name, next: z.strictObject({ again: name }) }),
  z.strictObject({ flow: name, unless: name.optional(), next: z.strictObject({ done: name }) }),
  z.strictObject({ call: z.string(), args, next: z.strictObject({ done: name }) }),
]);

const flow = z.strictObject({
  description: z.string().min(1),
  slots: z.array(name),
  defaults: z.record(name, value).default({}),
  subject: name.optional(),
  recall: name.optional(),
  joins: z.array(name).default([]),
  replaces: z.array(name).default([]),
  reopens: z.boolean().optional(),
  start: name,
  states: z.record(name, state),
});

const action = functionArguments.shape.action.unwrap();

export const schema = z.strictObject({
  version: z.literal(1),
  limits: z.strictObject({
    tries: z.int().min(1).max(10),
    resumes: z.int().min(0).max(100),
    idle_ms: durationMs,
    listen_ms: durationMs,
    retry_ms: durationMs,
    options: z.int().min(1).max(12),
    undo_depth: z.int().min(1).max(1000),
    recent_turns: z.int().min(1).max(1000),
    log_bytes: z.int().min(4096),
  }),
  gestures: z.record(name, action),
  references: z.record(name, z.record(name, z.strictObject({ tool: name.optional(), action: action.optional() }))),
  slots: z.record(name, slot),
  flows: z.record(name, flow),
});

export type Slot = z.infer<typeof slot>;
export type FlowState = z.infer<typeof state>;
export type Flow = z.infer<typeof flow>;
export type Flows = z.infer<typeof schema> & { readonly document: Document };

/** The target of a transition that finishes its flow. */
export const END = 'end';

export function loadFlows(folders: readonly string[]): Flows {
  const document = Document.load(folders.flatMap(yamlFilesIn));
  return { ...document.parse(schema), document };
}

/** Each event of a state, with the state that it leads to. */
export function transitionsOf({ next }: FlowState): [event: string, to: string][] {
  return Object.entries(next);
}

/** The reply keys that a choice among a slot's items is worded with. */
export function choiceKeys(item: string): Record<'found' | 'option' | 'choose' | 'offer', string> {
  return { found: `found_${item}`, option: `option_${item}`, choose: `choose_${item}`, offer: `offer_${item}` };
}
