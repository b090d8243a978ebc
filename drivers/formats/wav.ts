/** Reads WAV files as recorders, editors and pipes write them. */
import { readBytes } from '../../daemon/core/files.js';
import { InputError } from '../../daemon/core/problem.js';
import { resample } from './wav-resample.js';

export const SAMPLE_RATE_HZ = 16_000;

const LOWEST_RATE_HZ = 4000;
const HIGHEST_RATE_HZ = 384_000;
const MOST_CHANNELS = 32;
/** Eight channels of 32 bits at 96 kHz. */
const MOST_BYTES_PER_SECOND = 8 * 4 * 96_000;
const MOST_METADATA_BYTES = 4 << 20;
/** A writer that cannot seek back gives a length of 0 or a huge one. GStreamer's is the smallest of those. */
const SMALLEST_PLACEHOLDER = 0x7fff_0000;

const PCM = 1;
const FLOAT = 3;
const A_LAW = 6;
const MU_LAW = 7;
const EXTENSIBLE = 0xfffe;

const CONVERT = 'Save it as PCM WAV, for example with `ffmpeg -i IN -ar 16000 -ac 1 OUT.wav`';
const COPY_AGAIN = 'Record or copy it again';

type Refuse = (message: string, remedy: string) => never;
type SampleReader = (view: DataView, at: number, little: boolean) => number;

function expandALaw(byte: number): number {
  const code = byte ^ 0x55;
  const segment = (code >> 4) & 7;
  const size = segment === 0 ? ((code & 15) << 4) + 8 : (((code & 15) << 4) + 0x108) << (segment - 1);
  return code & 0x80 ? size : -size;
}

function expandMuLaw(byte: number): number {
  const code = ~byte;
  const size = ((((code & 15) << 3) + 0x84) << ((code >> 4) & 7)) - 0x84;
  return code & 0x80 ? -size : size;
}

/** By format tag, then by the bytes that hold a sample. Narrower samples are left-aligned in those bytes. */
const READERS: Readonly<Record<number, Readonly<Record<number, SampleReader>>>> = {
  [PCM]: {
    1: (view, at) => (view.getUint8(at) - 128) / 2 ** 7,
    2: (view, at, little) => view.getInt16(at, little) / 2 ** 15,
    3: (view, at, little) =>
      (view.getInt16(little ? at + 1 : at, little) * 256 + view.getUint8(little ? at : at + 2)) / 2 ** 23,
    4: (view, at, little) => view.getInt32(at, little) / 2 ** 31,
  },
  [FLOAT]: {
    4: (view, at, little) => view.getFloat32(at, little),
    8: (view, at, little) => view.getFloat64(at, little),
  },
  [A_LAW]: { 1: (view, at) => expandALaw(view.getUint8(at)) / 2 ** 15 },
  [MU_LAW]: { 1: (view, at) => expandMuLaw(view.getUint8(at)) / 2 ** 15 },
};

interface Format {
  readonly channels: number;
  readonly rateHz: number;
  readonly sampleBytes: number;
  readonly read: SampleReader;
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function parseFormat(chunk: DataView, little: boolean, refuse: Refuse): Format {
  if (chunk.byteLength < 16) refuse('its format chunk is too short', COPY_AGAIN);
  const written = chunk.getUint16(0, little);
  const tag = written === EXTENSIBLE && chunk.byteLength >= 26 ? chunk.getUint16(24, little) : written;
  const channels = chunk.getUint16(2, little);
  const rateHz = chunk.getUint32(4, little);
  const bits = chunk.getUint16(14, little);
  if (channels < 1 || channels > MOST_CHANNELS) {
    refuse(`${channels} channels, but 1 to ${MOST_CHANNELS} are supported`, CONVERT);
  }
  if (rateHz < LOWEST_RATE_HZ || rateHz > HIGHEST_RATE_HZ) {
    refuse(`a sample rate of ${rateHz} Hz, but ${LOWEST_RATE_HZ} to ${HIGHEST_RATE_HZ} Hz are supported`, CONVERT);
  }
  const sampleBytes = Math.ceil(bits / 8);
  const read = READERS[tag]?.[sampleBytes] ?? refuse(`unsupported WAV encoding (format ${tag}, ${bits} bits)`, CONVERT);
  const frameBytes = chunk.getUint16(12, little);
  if (frameBytes !== channels * sampleBytes) {
    refuse(`frames of ${frameBytes} bytes do not fit ${channels} channels of ${bits} bits`, CONVERT);
  }
  return { channels, rateHz, sampleBytes, read };
}

function findChunks(bytes: Buffer, refuse: Refuse): { format: Format; data: Buffer; little: boolean } {
  const nameAt = (at: number): string => bytes.toString('latin1', at, at + 4);
  if (!['RIFF', 'RIFX', 'RF64', 'BW64'].includes(nameAt(0)) || nameAt(8) !== 'WAVE') {
    refuse(bytes.length === 0 ? 'the file is empty' : 'not a WAV file', CONVERT);
  }
  const little = nameAt(0) !== 'RIFX';
  const view = viewOf(bytes);
  const chunkStartsAt = (at: number): boolean =>
    /^[ -~]{4}$/.test(nameAt(at)) && at + 8 <= bytes.length && view.getUint32(at + 4, little) <= bytes.length - at - 8;
  let format: Format | undefined;
  let data: Buffer | undefined;
  let longDataBytes = 0;
  for (let at = 12; at + 8 <= bytes.length; ) {
    const name = nameAt(at);
    const body = at + 8;
    const leftBytes = bytes.length - body;
    let size = view.getUint32(at + 4, little);
    if (name === 'data' && (size >= SMALLEST_PLACEHOLDER || (size === 0 && !chunkStartsAt(body)))) {
      size = longDataBytes || leftBytes;
    }
    if (size > leftBytes) refuse(`the file is cut off: ${size - leftBytes} bytes or more are missing`, COPY_AGAIN);
    const chunk = bytes.subarray(body, body + size);
    if (name === 'ds64' && size >= 16) longDataBytes = Number(chunk.readBigUInt64LE(8));
    if (name === 'fmt ') format = parseFormat(viewOf(chunk), little, refuse);
    if (name === 'data') data = chunk;
    if (format && data) return { format, data, little };
    at = body + size;
    // An odd chunk should be padded, but some writers leave the pad out.
    if (size % 2 === 1 && (bytes[at] === 0 || !chunkStartsAt(at))) at++;
  }
  return refuse(`the file is cut off or damaged: it has no ${format ? 'data' : 'format'} chunk`, COPY_AGAIN);
}

/** The sound in a WAV file's bytes, as 16 kHz mono samples. `file` names it in messages. */
export function decodeWav(bytes: Uint8Array, file: string, maxSeconds: number): Float32Array {
  const refuse: Refuse = (message, remedy) => {
    throw new InputError({ file, message, remedy });
  };
  const { format, data, little } = findChunks(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), refuse);
  const { channels, rateHz, sampleBytes, read } = format;
  const frames = Math.floor(data.length / (channels * sampleBytes));
  if (frames === 0) refuse('the file holds no sound', COPY_AGAIN);
  if (frames > maxSeconds * rateHz) {
    refuse(`${(frames / rateHz).toFixed(1)} s of sound is over the limit of ${maxSeconds} s`, 'Cut it to one request');
  }
  const view = viewOf(data);
  const mono = new Float32Array(frames);
  let peak = 0;
  for (let frame = 0, at = 0; frame < frames; frame++) {
    let sum = 0;
    for (let channel = 0; channel < channels; channel++, at += sampleBytes) sum += read(view, at, little);
    mono[frame] = sum / channels;
    peak = Math.max(peak, Math.abs(mono[frame] as number));
  }
  if (!Number.isFinite(peak)) refuse('some samples are not finite numbers', CONVERT);
  // Floating-point files may pass full scale, and some hold integers' values unscaled.
  return resample(peak > 1 ? mono.map((sample) => sample / peak) : mono, rateHz, SAMPLE_RATE_HZ);
}

/** The sound in a WAV file, as 16 kHz mono samples. Throws an `InputError` for anything else. */
export function readWav(file: string, maxSeconds: number): Float32Array {
  const maxBytes = Math.ceil(maxSeconds * MOST_BYTES_PER_SECOND) + MOST_METADATA_BYTES;
  return decodeWav(readBytes(file, maxBytes), file, maxSeconds);
}
