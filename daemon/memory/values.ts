/** The form of each kind of entry. What is imported, typed or read from disk is held to it. */
import { z } from 'zod';
import type { Kind } from './ledger.js';

export const LONGEST_TEXT = 200;
export const LONGEST_KEY = 100;

const text = z.string().trim().min(1).max(LONGEST_TEXT);
const scalar = z.union([z.number(), z.boolean(), text]);

export const VALUES = {
  consent: z.object({ lang: z.string().max(3).optional() }),
  setting: scalar,
  place: z.union([
    z.strictObject({ latitude: z.number().min(-90).max(90), longitude: z.number().min(-180).max(180) }),
    z.strictObject({ address: text, id: text.optional() }),
  ]),
  note: text,
  habit: z.object({
    call: z.object({ tool: text, args: z.record(text, z.union([scalar, z.array(text).max(16)])) }),
    lang: z.string().max(3),
    /** The time of day on each of the latest trips, in minutes. */
    seen: z.array(z.int().min(0).max(1439)).max(32),
  }),
  refusal: z.object({ count: z.int().min(0), atMs: z.number(), unanswered: z.int().min(0) }),
  persona: z.object({ persona: text.optional(), jokes: z.boolean().optional() }),
  forgotten: z.literal(true),
} as const satisfies Record<Kind, z.ZodType>;

export type Stored<K extends Kind> = z.infer<(typeof VALUES)[K]>;

/** Undefined for a form that only a later release knows. */
export function storedAs<K extends Kind>(kind: K, value: unknown): Stored<K> | undefined {
  return value === undefined ? undefined : (VALUES[kind].safeParse(value).data as Stored<K> | undefined);
}
