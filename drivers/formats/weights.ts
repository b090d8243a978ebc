/** Writes the weights file that a recipe's graphs point into, from the publisher's safetensors. */
import { readFileSync } from 'node:fs';
import { open, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { type Tensor, tensorReader } from './safetensors.js';

const layoutSchema = z.strictObject({
  version: z.literal(1),
  bytes: z.int(),
  /** How many neighbouring int8 weights share a scale. */
  block: z.int(),
  tensors: z.array(
    z.strictObject({
      source: z.string(),
      /** A key of `row_sets`, if only those rows of the source are kept. */
      rows: z.string().optional(),
      count: z.int(),
      offset: z.int(),
      /** Present if the values are stored as int8. */
      scales_offset: z.int().optional(),
    }),
  ),
  /** Runs of rows, each as its first row and its length. */
  row_sets: z.record(z.string(), z.array(z.tuple([z.int(), z.int()]))),
});

export type Layout = z.infer<typeof layoutSchema>;

export function readLayout(graphsDir: string): Layout {
  return layoutSchema.parse(JSON.parse(readFileSync(join(graphsDir, 'layout.json'), 'utf8')));
}

export function rowsOf(layout: Layout, set: string): number[] {
  return (layout.row_sets[set] ?? []).flatMap(([first, length]) => Array.from({ length }, (_, i) => first + i));
}

function pickRows({ shape, values }: Tensor, rows: readonly number[]): Float32Array {
  const width = shape.at(-1) ?? 1;
  const picked = new Float32Array(rows.length * width);
  for (const [index, row] of rows.entries()) picked.set(values.subarray(row * width, (row + 1) * width), index * width);
  return picked;
}

/** Symmetric, stored with 128 for zero. Only exactly specified arithmetic is used, so every machine gets the same bytes. */
function quantise(values: Float32Array, block: number, codes: Uint8Array, scales: Float32Array): void {
  for (let start = 0; start < values.length; start += block) {
    let peak = 0;
    for (let i = start; i < start + block; i++) peak = Math.max(peak, Math.abs(values[i] as number));
    const scale = Math.fround(peak / 127) || 1;
    scales[start / block] = scale;
    for (let i = start; i < start + block; i++) codes[i] = 128 + Math.round((values[i] as number) / scale);
  }
}

export async function writeWeights(layout: Layout, safetensorsFile: string, weightsFile: string): Promise<void> {
  const weights = new ArrayBuffer(layout.bytes);
  const source = await open(safetensorsFile);
  try {
    const read = await tensorReader(source);
    for (const { source: name, rows, count, offset, scales_offset: scalesOffset } of layout.tensors) {
      const tensor = await read(name);
      const values = rows === undefined ? tensor.values : pickRows(tensor, rowsOf(layout, rows));
      if (values.length !== count) throw new Error(`${name} has ${values.length} values, not ${count}`);
      if (scalesOffset === undefined) new Float32Array(weights, offset, count).set(values);
      else {
        const scales = new Float32Array(weights, scalesOffset, count / layout.block);
        quantise(values, layout.block, new Uint8Array(weights, offset, count), scales);
      }
    }
  } finally {
    await source.close();
  }
  await writeFile(weightsFile, new Uint8Array(weights), { flush: true });
}
