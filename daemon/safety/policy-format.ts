/** The policy files as people write them. docs/policy.md describes each key. */
import { z } from 'zod';
import { ORIGINS } from '../core/types.js';

/** In order of precedence, like `DECISIONS`. */
export const LEVELS = ['L0', 'L1', 'L2'] as const;
export const DECISIONS = ['reject', 'confirm', 'approve'] as const;
export const ROLES = ['driver', 'front_passenger', 'rear', 'unknown'] as const;
export type Role = (typeof ROLES)[number];

const name = z.string().regex(/^[a-z][a-z0-9_]*$/, 'use lower-case letters, digits and underscores');
const value = z.union([z.number(), z.boolean(), z.string()]);
const patterns = z.array(z.string().min(1).max(300));
const durationMs = z.int().min(1).max(600_000);

const comparisonKeys = {
  is: value.optional(),
  is_not: value.optional(),
  above: z.number().optional(),
  below: z.number().optional(),
};
const comparison = z.strictObject(comparisonKeys);

/** Every key that is given must hold. Only constants can be compared with, which keeps the states countable. */
export type Comparison = z.infer<typeof comparison>;

export type WrittenCondition =
  | string
  | { all: WrittenCondition[] }
  | { any: WrittenCondition[] }
  | { not: WrittenCondition }
  | ({ signal: string } & Comparison);

const condition: z.ZodType<WrittenCondition> = z.lazy(() =>
  z.union([
    z.string(),
    z.strictObject({ signal: z.string(), ...comparisonKeys }),
    z.strictObject({ all: z.array(condition).min(1) }),
    z.strictObject({ any: z.array(condition).min(1) }),
    z.strictObject({ not: condition }),
  ]),
);

const rule = z.strictObject({
  id: name,
  level: z.enum(LEVELS),
  decision: z.enum(DECISIONS),
  signals: patterns.min(1).optional(),
  services: z.array(name).min(1).optional(),
  except: z.strictObject({ signals: patterns.default([]), services: z.array(name).default([]) }).optional(),
  irreversible: z.literal(true).optional(),
  to: comparison.optional(),
  change: z.enum(['opens', 'closes']).optional(),
  speaker: z.array(z.enum(ROLES)).min(1).optional(),
  origin: z.array(z.enum(ORIGINS)).min(1).optional(),
  when: condition.optional(),
  repeat_within_ms: durationMs.optional(),
  conflict: z.literal(true).optional(),
  facts: z.record(name, value).optional(),
});
export type WrittenRule = z.infer<typeof rule>;

export const rulesFile = z.strictObject({
  version: z.literal(1),
  groups: z.record(name, patterns).default({}),
  conditions: z.record(name, condition).default({}),
  rules: z.array(rule).default([]),
});
export type RulesFile = z.infer<typeof rulesFile>;

/** Whatever could loosen the policy can be written only here, where the signature covers it. */
export const lockedFile = rulesFile.extend({
  free: patterns.default([]),
  services: z.record(name, z.strictObject({ irreversible: z.boolean() })).default({}),
  timing: z.strictObject({
    confirmation_ms: durationMs,
    permit_ms: durationMs,
    frame_gap_ms: durationMs,
    watch_ms: durationMs,
    settle_ms: durationMs,
    unseen_travel_ms: durationMs,
    sleeping_bus_poll_ms: durationMs,
    service_ms: durationMs,
  }),
});
export type Timing = z.infer<typeof lockedFile>['timing'];

export const catalogueFile = z.strictObject({
  version: z.literal(1),
  signals: z.record(z.string(), z.union([z.enum(['number', 'boolean', 'color']), z.array(value)])),
});
