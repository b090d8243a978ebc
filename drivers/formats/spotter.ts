/** A trained spotter's folder: `spotter.onnx`, and `spotter.json`, which says how to feed it and what it knows. */
import { join } from 'node:path';
import { z } from 'zod';
import { Document } from '../../daemon/core/document.js';

/** A step's row holds the log-odds of speech, the seconds since a phrase began, and then each phrase's log-odds. */
export const COLUMNS = { voice: 0, length: 1, firstPhrase: 2 } as const;

const schema = z.strictObject({
  version: z.literal(1),
  step_samples: z.int().min(160).max(1600),
  /** What a run needs before its first step. */
  context_samples: z.int().min(0).max(16_000),
  state_size: z.int().min(1).max(4096),
  phrases: z.array(z.string()),
  /** How many of the first phrases were trained as wake words. */
  words: z.int().min(0).optional(),
  /** The Whisper model whose encoder the folder's `head.onnx` reads, if there is one. */
  head_for: z.string().optional(),
  /** So that a benchmark can leave it out: the beginnings of file names, and the first share of each noise. */
  trained_on: z.strictObject({ prefixes: z.array(z.string()), noise_share: z.number() }),
});

export type SpotterModel = z.infer<typeof schema> & { readonly graph: string; readonly head: string };

export interface SpotterRun {
  /** The context, then whole steps. */
  readonly samples: Float32Array;
  /** From the run before. Undefined starts afresh. */
  readonly state: Float32Array | undefined;
}

export interface SpotterResult {
  readonly rows: Float32Array;
  readonly state: Float32Array;
}

export function readSpotterModel(folder: string): SpotterModel {
  const described = Document.load([join(folder, 'spotter.json')]).parse(schema);
  return { ...described, graph: join(folder, 'spotter.onnx'), head: join(folder, 'head.onnx') };
}
