/** `proactive.yaml`. docs/proactive.md describes each key. */
import { join } from 'node:path';
import { z } from 'zod';
import type { VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { Document } from '../core/document.js';
import { type Problem, quote, suggest, throwIfAny } from '../core/problem.js';
import type { Path } from '../core/schema.js';
import { type Settings, SHIPPED_CONFIG_DIR } from '../core/settings.js';
import { comparable, knownSignals, matching } from '../safety/vocabulary.js';
import { leavesOf, type Written, written } from './conditions.js';

const name = z.string().regex(/^[a-z]\w*$/);
/** A timer cannot be set further ahead than 24 days. */
const ms = z.int().min(0).max(2_000_000_000);
const gestures = z.array(z.string()).default([]);

const rule = z.strictObject({
  when: written,
  warning: z.boolean().default(false),
  offer: z.array(z.strictObject({ tool: z.string(), args: z.record(z.string(), z.unknown()).default({}) })).default([]),
  needs: name.optional(),
  question: name.optional(),
  gestures,
  covers: z.array(name).default([]),
  again_after_ms: ms,
});

const habit = z.strictObject({
  tools: z.array(name).min(1),
  when: written.optional(),
  trips: z.int().min(2).max(16),
  same_time_within_min: z.int().min(1).max(720).optional(),
  gestures,
});

export const schema = z.strictObject({
  version: z.literal(1),
  enabled: z.boolean(),
  trip: z.strictObject({ ends: written, opening_ms: ms, pause_ms: ms, settle_ms: ms }),
  budget: z.strictObject({ refill_ms: ms.min(1), most: z.int().min(1).max(100), gap_ms: ms, empty_ms: ms }),
  refusal: z.strictObject({ rest_ms: ms, growth: z.number().min(1), longest_ms: ms, silences: z.int().min(1) }),
  context: z.strictObject({
    busy: z.record(name, written),
    warnings_despite: z.array(name),
    braking: z.strictObject({ signal: z.string(), drop: z.number().positive(), within_ms: ms, calm_ms: ms }),
    call: z.strictObject({ begins: name, ends: name, assumed_ms: ms }),
    after_dialogue_ms: ms,
    after_lapse_ms: ms,
  }),
  rules: z.record(name, rule),
  habits: z.record(name, habit),
});

export type Rule = z.infer<typeof rule>;
export type HabitRule = z.infer<typeof habit>;
export type ProactiveTuning = z.infer<typeof schema>;

/** The replies that every language needs for these rules. */
export function promptReplyKeys({ rules, habits }: ProactiveTuning): string[] {
  const questions = Object.values(rules).flatMap(({ question }) => question ?? []);
  return [...Object.keys({ ...rules, ...habits }).map((id) => `prompt_${id}`), ...questions];
}

function signalProblems(tuning: ProactiveTuning, document: Document, map: VehicleMap): Problem[] {
  const known = knownSignals(map);
  const tests: [Written | undefined, ...Path][] = [
    [tuning.trip.ends, 'trip', 'ends'],
    [{ signal: tuning.context.braking.signal, above: 0 }, 'context', 'braking'],
  ];
  for (const [id, test] of Object.entries(tuning.context.busy)) tests.push([test, 'context', 'busy', id]);
  for (const table of ['rules', 'habits'] as const)
    for (const [id, { when }] of Object.entries(tuning[table])) tests.push([when, table, id, 'when']);
  const leaves = tests.flatMap(([test, ...at]) => (test ? leavesOf(test, at) : []));
  return leaves.flatMap(([{ signal, ...comparison }, at]) => {
    const [first] = known.has(signal) ? [signal] : matching(signal, known.keys());
    if (first === undefined)
      return document.problem(at, `unknown signal ${quote(signal)}`, suggest(signal, known.keys()));
    if (Object.keys(comparison).length === 0)
      return document.problem(at, `nothing is asked of ${signal}`, 'Add is, is_not, above or below');
    const kind = known.get(first);
    const unfit = Object.values(comparison).find((constant) => kind && !comparable(kind, constant));
    if (unfit === undefined) return [];
    return document.problem(
      at,
      `${signal} cannot be compared with ${quote(String(unfit))}`,
      "See its type in the car's map",
    );
  });
}

/** `tools` are all that an offer may call. */
export function loadProactiveTuning(
  { proactive }: Settings,
  map: VehicleMap,
  tools: readonly string[],
): ProactiveTuning {
  const shipped = join(SHIPPED_CONFIG_DIR, 'proactive.yaml');
  const document = Document.load([...new Set([shipped, proactive])]);
  const tuning = document.parse(schema);
  const unknown = (what: string, given: string, known: readonly string[], ...at: Path): Problem[] =>
    known.includes(given) ? [] : [document.problem(at, `unknown ${what} ${quote(given)}`, suggest(given, known))];
  const ids = Object.keys(tuning.rules);
  const problems = [
    ...Object.entries(tuning.rules).flatMap(([id, { offer, covers }]) => [
      ...offer.flatMap(({ tool }, i) => unknown('tool', tool, tools, 'rules', id, 'offer', i)),
      ...covers.flatMap((other) => unknown('rule', other, ids, 'rules', id, 'covers')),
    ]),
    ...Object.entries(tuning.habits).flatMap(([id, habit]) => [
      ...habit.tools.flatMap((tool) => unknown('tool', tool, tools, 'habits', id, 'tools')),
      ...(ids.includes(id) ? [document.problem(['habits', id], `${id} is a rule too`, 'Rename one')] : []),
    ]),
  ];
  // An integrator's own tools file need not have all that the shipped rules name.
  throwIfAny([...signalProblems(tuning, document, map), ...problems.filter(({ file }) => file !== shipped)]);
  return tuning;
}
