/** Writes GGUF version 3, a tensor at a time. Only exactly specified arithmetic is used, so every machine gets the same bytes. */
import { open } from 'node:fs/promises';

export type Metadatum =
  | string
  | boolean
  | readonly string[]
  | { readonly uint32: number }
  | { readonly float32: number }
  | { readonly int32s: readonly number[] };

export interface GgufTensor {
  readonly name: string;
  /** Outermost first, as in safetensors. */
  readonly shape: readonly number[];
  readonly type: keyof typeof TENSOR_TYPES;
  values(): Promise<Float32Array>;
}

const VERSION = 3;
const ALIGNMENT = 32;
const VALUE_TYPES = { uint32: 4, int32: 5, float32: 6, boolean: 7, string: 8, array: 9 } as const;
/** Q8_0 stores each 32 weights as a half-precision scale and 32 signed bytes. */
const BLOCK = { weights: 32, bytes: 34 } as const;
const TENSOR_TYPES = {
  F32: { id: 0, bytesEach: 4 },
  F16: { id: 1, bytesEach: 2 },
  Q8_0: { id: 8, bytesEach: BLOCK.bytes / BLOCK.weights },
} as const;

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer =>
  Buffer.from(buffer, byteOffset, byteLength);
const uint32 = (value: number): Buffer => bytesOf(Uint32Array.of(value));
const uint64 = (value: number): Buffer => bytesOf(BigUint64Array.of(BigInt(value)));
const string = (value: string): Buffer => Buffer.concat([uint64(Buffer.byteLength(value)), Buffer.from(value)]);
const padding = (bytes: number): Buffer => Buffer.alloc((ALIGNMENT - (bytes % ALIGNMENT)) % ALIGNMENT);

function encode(value: Metadatum): Buffer[] {
  const array = (type: number, length: number): Buffer[] => [uint32(VALUE_TYPES.array), uint32(type), uint64(length)];
  if (typeof value === 'string') return [uint32(VALUE_TYPES.string), string(value)];
  if (typeof value === 'boolean') return [uint32(VALUE_TYPES.boolean), Buffer.of(Number(value))];
  if ('uint32' in value) return [uint32(VALUE_TYPES.uint32), uint32(value.uint32)];
  if ('float32' in value) return [uint32(VALUE_TYPES.float32), bytesOf(Float32Array.of(value.float32))];
  if ('int32s' in value)
    return [...array(VALUE_TYPES.int32, value.int32s.length), bytesOf(Int32Array.from(value.int32s))];
  return [...array(VALUE_TYPES.string, value.length), Buffer.concat(value.map(string))];
}

const scratch = new DataView(new ArrayBuffer(4));

/** The bits of the nearest half-precision number; a tie goes to the even one. */
export function halfOf(value: number): number {
  scratch.setFloat32(0, value);
  const bits = scratch.getUint32(0);
  const exponent = Math.max(-14, ((bits >>> 23) & 0xff) - 127);
  const exact = Math.abs(scratch.getFloat32(0)) * (2 ** 24 / (1 << (Math.min(exponent, 16) + 14)));
  const nearest = Math.round(exact);
  const mantissa = nearest - exact === 0.5 ? nearest & ~1 : nearest;
  return ((bits >>> 16) & 0x8000) | Math.min(0x7c00, ((exponent + 14) << 10) + mantissa);
}

function quantise(values: Float32Array): Buffer {
  const blocks = Buffer.alloc(values.length * TENSOR_TYPES.Q8_0.bytesEach);
  for (let start = 0, at = 0; start < values.length; start += BLOCK.weights) {
    let peak = 0;
    for (let i = start; i < start + BLOCK.weights; i++) peak = Math.max(peak, Math.abs(values[i] as number));
    const scale = Math.fround(peak / 127);
    const inverse = scale && Math.fround(1 / scale);
    at = blocks.writeUInt16LE(halfOf(scale), at);
    for (let i = start; i < start + BLOCK.weights; i++) {
      const scaled = Math.fround((values[i] as number) * inverse);
      // Half away from zero, as ggml rounds.
      blocks[at++] = Math.trunc(scaled + (scaled < 0 ? -0.5 : 0.5));
    }
  }
  return blocks;
}

function byteLengthOf({ shape, type }: GgufTensor): number {
  return shape.reduce((product, size) => product * size, 1) * TENSOR_TYPES[type].bytesEach;
}

async function dataOf(tensor: GgufTensor): Promise<Buffer> {
  const { name, shape, type } = tensor;
  if (type === 'Q8_0' && (shape.at(-1) ?? 0) % BLOCK.weights !== 0)
    throw new Error(`the rows of ${name} are no multiple of ${BLOCK.weights}`);
  const values = await tensor.values();
  if (values.length * TENSOR_TYPES[type].bytesEach !== byteLengthOf(tensor))
    throw new Error(`${name} has ${values.length} values, not ${shape.join(' by ')}`);
  return type === 'Q8_0' ? quantise(values) : bytesOf(type === 'F16' ? Uint16Array.from(values, halfOf) : values);
}

export async function writeGguf(
  path: string,
  metadata: Readonly<Record<string, Metadatum>>,
  tensors: readonly GgufTensor[],
): Promise<void> {
  const entries = Object.entries(metadata);
  const parts = [Buffer.from('GGUF'), uint32(VERSION), uint64(tensors.length), uint64(entries.length)];
  for (const [key, value] of entries) parts.push(string(key), ...encode(value));
  let offset = 0;
  for (const tensor of tensors) {
    const { name, shape, type } = tensor;
    parts.push(string(name), uint32(shape.length), ...shape.toReversed().map(uint64));
    parts.push(uint32(TENSOR_TYPES[type].id), uint64(offset));
    offset += byteLengthOf(tensor) + padding(byteLengthOf(tensor)).length;
  }
  const file = await open(path, 'w');
  try {
    const append = (data: Buffer): Promise<void> => file.appendFile(Buffer.concat([data, padding(data.length)]));
    await append(Buffer.concat(parts));
    for (const tensor of tensors) await append(await dataOf(tensor));
    await file.sync();
  } finally {
    await file.close();
  }
}
