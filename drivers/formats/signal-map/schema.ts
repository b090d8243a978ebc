/** The shape of `map.yaml`. docs/signal-map.md explains each key. */
import { z } from 'zod';
import { DATA_ID_MODES } from '../e2e.js';

const name = z.string().min(1);
const milliseconds = z.int().min(1).max(3_600_000);
const byte = z.int().min(0).max(0xff);
const word = z.int().min(0).max(0xffff);
const value = z.union([z.number(), z.boolean(), z.string()]);

/** A DBC signal's value: a physical number, a name from its value table, or a raw number. */
const code = z.union([z.number(), z.string(), z.strictObject({ raw: z.int() })]);
const codes = z.record(name, code);

const oneOrMore = <T extends z.ZodType>(item: T) => z.union([item, z.array(item).min(1)]);

const placed = { checksum: name.optional(), counter: name.optional(), max_delta: z.int().min(1).optional() };
const counted = { ...placed, counter_max: z.int().min(1).optional() };
const protection = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.enum(['e2e_p01', 'e2e_p11']),
    data_id: word,
    data_id_mode: z.enum(DATA_ID_MODES).default('both'),
    nibble: name.optional(),
    ...placed,
  }),
  z.strictObject({ type: z.literal('e2e_p02'), data_ids: z.array(byte).length(16), ...placed }),
  z.strictObject({ type: z.literal('e2e_p05'), data_id: word, ...placed }),
  z.strictObject({
    type: z.enum(['sum', 'xor']),
    ...counted,
    checksum: name,
    include: z.array(z.enum(['id', 'length'])).default([]),
    initial: word.default(0),
    subtract: z.boolean().default(false),
    final_xor: word.default(0),
  }),
  z.strictObject({
    type: z.literal('counter'),
    counter: name,
    counter_max: counted.counter_max,
    max_delta: placed.max_delta,
  }),
]);

const message = {
  message: name.optional(),
  bus: name.optional(),
  fd: z.boolean().optional(),
  brs: z.boolean().optional(),
  protection: protection.optional(),
};
const received = z.strictObject({
  ...message,
  timeout_ms: milliseconds.optional(),
  period_ms: milliseconds.optional(),
});
const sent = z.strictObject({
  ...message,
  cycle_ms: milliseconds.optional(),
  pulse_ms: milliseconds.optional(),
  idle: codes.optional(),
  constant: codes.optional(),
  copy: z.record(name, name).optional(),
  padding: byte.optional(),
});

const conversion = {
  table: z.record(z.string(), oneOrMore(code)).optional(),
  invert: z.boolean().optional(),
  unit: name.optional(),
  scale: z.number().refine(Boolean, 'a scale cannot be 0').optional(),
  offset: z.number().optional(),
};
const plainRead = z.strictObject({
  signal: name,
  ...conversion,
  above: z.number().optional(),
  invalid: oneOrMore(code).optional(),
});
const derivedRead = z.strictObject({
  combine: z.enum(['mean', 'min', 'max', 'any', 'all']),
  of: z.array(z.union([name, plainRead])).min(1),
});
const write = z.strictObject({
  message: name.optional(),
  signal: oneOrMore(name).optional(),
  ...conversion,
  with: codes.optional(),
  cases: z.record(z.string(), codes).optional(),
  stop: codes.optional(),
});

export const signalSchema = z.strictObject({
  type: z.enum(['boolean', 'color']).optional(),
  range: z.tuple([z.number(), z.number()]).optional(),
  enum: z
    .array(z.union([z.number(), z.string()]))
    .min(1)
    .optional(),
  step: z.number().positive().optional(),
  unit: name.optional(),
  tolerance: z.number().min(0).optional(),
  read: z.union([name, plainRead, derivedRead, z.strictObject({ fixed: value })]).optional(),
  write: z.union([name, write]).optional(),
  start: value.optional(),
  rate_per_s: z.number().positive().optional(),
});

export const mapSchema = z.strictObject({
  version: z.literal(1),
  name,
  driver_side: z.enum(['left', 'right']),
  timeout_ms: milliseconds.default(1000),
  feedback_timeout_ms: milliseconds.default(1000),
  buses: z.record(z.string().regex(/^[\w-]+$/), oneOrMore(name)),
  receive: z.record(name, received.nullable()).nullish(),
  send: z.record(name, sent.nullable()).nullish(),
  signals: z.record(name, signalSchema).nullish(),
});

export type WrittenMap = z.infer<typeof mapSchema>;
export type WrittenCode = z.infer<typeof code>;
export type WrittenProtection = z.infer<typeof protection>;
export type WrittenReceived = z.infer<typeof received>;
export type WrittenSent = z.infer<typeof sent>;
export type WrittenRead = z.infer<typeof plainRead>;
export type WrittenWrite = z.infer<typeof write>;
export type WrittenSignal = z.infer<typeof signalSchema>;
