/** `wake.yaml`, which explains each key. */
import { dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { SAMPLE_RATE_HZ } from '../../../drivers/formats/wav.js';
import { PROVIDER_NAMES } from '../../../drivers/onnx/provider-types.js';
import { Document } from '../../core/document.js';
import { PACKAGE_ROOT } from '../../core/files.js';
import { type Settings, SHIPPED_CONFIG_DIR } from '../../core/settings.js';

export const MOST_PHRASES = 16;

const nats = z.number().min(-100).max(100);
const ms = z.int().min(0).max(60_000);
const texts = z.array(z.string()).max(MOST_PHRASES);
const scoring = { per_token: nats, threshold: nats };
const share = z.number().min(0).max(10);
const fused = z.strictObject({ ...scoring, spotter_share: share, head_share: share });

const provider = z.strictObject({
  name: z.enum(PROVIDER_NAMES),
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
});

export const schema = z.strictObject({
  version: z.literal(1),
  words: texts.default([]),
  commands: z.record(z.string(), texts).default({}),
  spellings: z.record(z.string(), z.array(z.string().min(1).max(40)).max(8)).default({}),
  buffer_seconds: z.number().min(10).max(120),
  time_limits: z.strictObject({ load_ms: z.int().min(1), answer_ms: z.int().min(1) }),
  gate: z.strictObject({
    above_floor_db: z.number().min(0).max(40),
    least_dbfs: z.number().min(-120).max(0),
    floor_rise_db_per_second: z.number().min(0).max(100),
    lead_ms: ms.max(2000),
    hold_ms: ms,
  }),
  voice: z.strictObject({ starts_above: nats, ends_below: nats, clear_above: nats, pause_ms: ms.min(40).max(2000) }),
  spotter: z.strictObject({
    model: z.string().min(1).optional(),
    batch_ms: ms.max(1000),
    word_above: nats,
    weak_below: nats,
    in_talk: nats,
    between_pauses: z.number().min(0).max(1),
    command_above: nats,
  }),
  verifier: z.strictObject({
    model: z.string().min(1),
    graph: z.string().min(1).optional(),
    threads: z.int().min(1).max(64),
    providers: z.array(provider).min(1).max(8),
    fallback: z.enum(['warn', 'error']),
  }),
  scoring: z.strictObject({
    word: fused,
    typed: z.strictObject(scoring),
    command: fused,
    too_short: z.strictObject({ syllable_ms: ms, per_second: nats }),
    near_miss: nats,
  }),
  typed_every_ms: ms.min(200),
  alone: z.strictObject({ quiet_before_ms: ms, quiet_after_ms: ms.max(2000) }),
  camera: z.strictObject({
    required: z.enum(['none', 'lips', 'gesture', 'either']),
    support: nats,
    doubt: nats,
    lips_last_ms: ms,
    gesture_lasts_ms: ms,
  }),
});

/** With its paths made absolute. */
export type WakeTuning = z.infer<typeof schema> & {
  readonly spotter: { readonly model: string };
  readonly document: Document;
};

export function loadWakeTuning(settings: Pick<Settings, 'wake'>): WakeTuning {
  const document = Document.load([...new Set([join(SHIPPED_CONFIG_DIR, 'wake.yaml'), settings.wake])]);
  const written = document.parse(schema);
  const beside = (path: string | undefined, ...at: string[]): string | undefined =>
    path && resolve(dirname(document.locate(at).file ?? '.'), path);
  const model = beside(written.spotter.model, 'spotter', 'model') ?? join(PACKAGE_ROOT, 'models', 'spotter');
  return {
    ...written,
    document,
    spotter: { ...written.spotter, model },
    verifier: { ...written.verifier, graph: beside(written.verifier.graph, 'verifier', 'graph') },
  };
}

export function samplesIn(durationMs: number): number {
  return Math.round((durationMs * SAMPLE_RATE_HZ) / 1000);
}
