/** `bench.yaml`, which explains each key. */
import { join } from 'node:path';
import { z } from 'zod';
import { Document } from '../../daemon/core/document.js';
import { quote, suggest, throwIfAny } from '../../daemon/core/problem.js';
import { type Settings, SHIPPED_CONFIG_DIR } from '../../daemon/core/settings.js';

const amount = z.number().min(0).max(1e9);
const scpiLine = z.string().regex(/^[ -~]{1,200}$/, 'give one line of ASCII');
/** Each figure's name begins with what measures it. */
const FIGURE_GROUPS = ['power', 'start', 'spoken', 'recording', 'text', 'soak', 'persona'];

const board = z.strictObject({
  description: z.string().default(''),
  idle_mw: amount,
  suspended_mw: amount,
  core_mw: amount,
  wakeup_uj: amount,
  capture_mw: amount,
});

export const schema = z.strictObject({
  version: z.literal(1),
  meter: z.string().min(1),
  sample_ms: z.int().min(1).max(1000),
  supply_volts: z.number().positive().max(1000),
  scpi: z.strictObject({ setup: z.array(scpiLine).max(32), query: scpiLine, timeout_ms: z.int().min(10).max(60_000) }),
  board: z.string(),
  boards: z.record(z.string(), board),
  settle_seconds: z.number().min(0).max(600),
  strategies: z.record(z.string().regex(/^[a-z][a-z0-9_]*$/), z.record(z.string(), z.unknown())),
  load_with: z.array(z.string().min(1)).max(20),
  usual_trip: z.strictObject({ minutes: z.number().min(1).max(600), commands: z.int().min(1).max(1000) }),
  budgets: z.record(z.string(), z.number()).default({}),
  compare: z.strictObject({ worse_percent: amount, noise: z.record(z.string(), amount).default({}) }),
});

export type BoardProfile = z.infer<typeof board>;
export type BenchTuning = z.infer<typeof schema>;

export function loadBenchTuning(settings: Pick<Settings, 'bench'>): BenchTuning {
  const document = Document.load([...new Set([join(SHIPPED_CONFIG_DIR, 'bench.yaml'), settings.bench])]);
  const tuning = document.parse(schema);
  const problems = Object.keys(tuning.budgets).flatMap((name) => {
    const [group = ''] = name.split('.');
    if (FIGURE_GROUPS.includes(group) && name !== group) return [];
    const remedy = `Give a whole name, which begins with one of ${FIGURE_GROUPS.join(', ')}`;
    return document.problem(['budgets', name], `${quote(name)} is no figure`, remedy);
  });
  if (!Object.hasOwn(tuning.boards, tuning.board)) {
    const remedy = suggest(tuning.board, Object.keys(tuning.boards));
    problems.push(document.problem(['board'], `unknown board ${quote(tuning.board)}`, remedy));
  }
  throwIfAny(problems);
  return tuning;
}
