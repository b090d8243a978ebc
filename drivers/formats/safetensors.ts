/** Reads tensors from a safetensors file one at a time, so that memory never holds the whole of it. */
import type { FileHandle } from 'node:fs/promises';
import { z } from 'zod';

const headerSchema = z.record(z.string(), z.unknown());
const tensorSchema = z.object({
  dtype: z.enum(['F32', 'BF16']),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

export interface Tensor {
  readonly shape: readonly number[];
  readonly values: Float32Array;
}

async function readExactly(file: FileHandle, position: number, length: number): Promise<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  const { bytesRead } = await file.read(bytes, 0, length, position);
  if (bytesRead < length) throw new Error('the safetensors file is cut off');
  return bytes.buffer;
}

/** A bfloat16 is the upper half of a 32-bit float. */
function widened(bytes: ArrayBuffer): ArrayBuffer {
  const halves = new Uint16Array(bytes);
  const wholes = new Uint32Array(halves.length);
  for (let i = 0; i < halves.length; i++) wholes[i] = (halves[i] as number) << 16;
  return wholes.buffer;
}

/** The file is trusted to be well formed: its checksum has been compared with the manifest's. */
export async function tensorReader(file: FileHandle): Promise<(name: string) => Promise<Tensor>> {
  const headerBytes = Number(new DataView(await readExactly(file, 0, 8)).getBigUint64(0, true));
  const header = headerSchema.parse(JSON.parse(Buffer.from(await readExactly(file, 8, headerBytes)).toString()));
  return async (name) => {
    const tensor = tensorSchema.safeParse(header[name]);
    if (!tensor.success) throw new Error(`the safetensors file has no F32 or BF16 tensor ${name}`);
    const [start, end] = tensor.data.data_offsets;
    const bytes = await readExactly(file, 8 + headerBytes + start, end - start);
    return { shape: tensor.data.shape, values: new Float32Array(tensor.data.dtype === 'F32' ? bytes : widened(bytes)) };
  };
}
