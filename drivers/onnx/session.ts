/** The one place that loads onnxruntime. A run blocks its thread, so only a child process or a worker may import this. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { InferenceSession } from 'onnxruntime-node';
import type { Model } from '../formats/manifest.js';

// The library reads this as it loads, so it cannot be a static import.
process.env.ORT_DISABLE_TELEMETRY = '1';
const runtime: typeof import('onnxruntime-node') = createRequire(import.meta.url)('onnxruntime-node');

export const { Tensor } = runtime;
export type Session = InferenceSession;

const ERRORS_ONLY = 3;

/** On x86 without VNNI, the runtime multiplies a matrix of many rows about twice as fast in float as in int8. */
export function multipliesFloatsFaster(): boolean {
  return process.arch === 'x64' && !/\bavx(512)?_vnni\b/.test(readFileSync('/proc/cpuinfo', 'latin1'));
}

/** Opens one of a model's shipped graphs on its fetched weights. */
export async function openSession(
  model: Model,
  graph: string,
  threads: number,
  options?: InferenceSession.SessionOptions,
): Promise<Session> {
  // An older runtime, such as a vendor's, takes the weights' folder only for a graph that is given as bytes.
  return openGraph(readFileSync(join(model.graphsDir, `${graph}.onnx`)), model.dir, threads, options);
}

export function openGraph(
  graph: string | Uint8Array,
  weightsDir: string,
  threads: number,
  options: InferenceSession.SessionOptions = {},
): Promise<Session> {
  // It has an overload for each, and none for either.
  return runtime.InferenceSession.create(graph as string, {
    ...options,
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    logSeverityLevel: ERRORS_ONLY,
    // Shapes change with every run, so a memory plan would never be used twice.
    enableMemPattern: false,
    extra: {
      session: {
        model_external_initializers_file_folder_path: weightsDir,
        // Threads spin between the operators of a run, and sleep as soon as it ends.
        force_spinning_stop: '1',
        ...(options.extra?.session as object | undefined),
      },
    },
  });
}
