/**
 * A signal's bits in a payload. A DBC numbers the bits of byte n from 8n (least significant) to 8n + 7.
 *
 *               byte 0            byte 1
 *     bit       7 6 5 4 3 2 1 0   15 14 13 12 11 10 9 8
 *     4|8@1     3 2 1 0 . . . .    .  .  .  .  7  6 5 4     little-endian: from the lowest bit upwards
 *     3|8@0     . . . . 7 6 5 4    3  2  1  0  .  . . .     big-endian: from the highest bit rightwards
 */
import type { DbcSignal, Layout } from './types.js';

/** The part of a signal that lies in one byte. */
interface Piece {
  readonly byte: number;
  readonly shift: number;
  readonly mask: number;
  /** How many values the piece can take. */
  readonly size: number;
}

/** A double holds integers of up to this many bits exactly. */
export const EXACT_BITS = 53;

const scratch = new DataView(new ArrayBuffer(8));

export function bytesSpanned({ start, length, bigEndian }: Layout): number {
  const bitsBefore = bigEndian ? start - (start % 8) + 7 - (start % 8) : start;
  return Math.ceil((bitsBefore + length) / 8);
}

/** The most significant piece comes first. */
function piecesOf({ start, length, bigEndian }: Layout): Piece[] {
  const pieces: Piece[] = [];
  let room = bigEndian ? (start % 8) + 1 : 8 - (start % 8);
  for (let left = length, byte = start >> 3; left > 0; byte++, room = 8) {
    const bits = Math.min(left, room);
    pieces.push({ byte, shift: bigEndian ? room - bits : 8 - room, mask: (1 << bits) - 1, size: 1 << bits });
    left -= bits;
  }
  return bigEndian ? pieces : pieces.reverse();
}

/** Reads and writes raw values. The caller makes sure that the payload has `bytes` bytes and that a value fits. */
export class Bits {
  readonly layout: Layout;
  readonly bytes: number;
  readonly lowest: number;
  readonly highest: number;
  readonly pieces: readonly Piece[];
  readonly #plain: boolean;
  readonly #modulus: number;

  constructor(layout: Layout) {
    const { kind, length } = layout;
    this.layout = layout;
    this.bytes = bytesSpanned(layout);
    this.pieces = piecesOf(layout);
    this.#plain = kind !== 'float' && length <= EXACT_BITS;
    this.#modulus = 2 ** length;
    this.highest = kind === 'float' ? Number.MAX_VALUE : 2 ** (kind === 'signed' ? length - 1 : length) - 1;
    this.lowest = kind === 'unsigned' ? 0 : -this.highest - 1;
  }

  /** Beyond 53 bits this is the nearest double; `readExact` loses nothing. */
  read(data: Uint8Array): number {
    if (!this.#plain) return this.#readWide(data);
    let raw = 0;
    for (const { byte, shift, mask, size } of this.pieces) raw = raw * size + (((data[byte] ?? 0) >> shift) & mask);
    return raw > this.highest ? raw - this.#modulus : raw;
  }

  /** The bits as an integer, also for a float. */
  readExact(data: Uint8Array): bigint {
    let raw = 0n;
    for (const { byte, shift, mask, size } of this.pieces) {
      raw = raw * BigInt(size) + BigInt(((data[byte] ?? 0) >> shift) & mask);
    }
    return this.layout.kind === 'signed' ? BigInt.asIntN(this.layout.length, raw) : raw;
  }

  write(data: Uint8Array, raw: number | bigint): void {
    const narrow = this.#plain ? Number(raw) : 0;
    let rest = narrow < 0 ? narrow + this.#modulus : narrow;
    let wideRest = this.#plain ? undefined : this.#widen(raw);
    for (let i = this.pieces.length - 1; i >= 0; i--) {
      const { byte, shift, mask, size } = this.pieces[i] as Piece;
      const part = wideRest === undefined ? rest % size : Number(wideRest % BigInt(size));
      data[byte] = ((data[byte] ?? 0) & ~(mask << shift)) | (part << shift);
      if (wideRest === undefined) rest = (rest - part) / size;
      else wideRest /= BigInt(size);
    }
  }

  /** Sets this signal's bits in a mask. */
  mark(bitmap: Uint8Array): void {
    for (const { byte, shift, mask } of this.pieces) bitmap[byte] = (bitmap[byte] ?? 0) | (mask << shift);
  }

  /** Whether every one of this signal's bits is set in a mask. */
  isWithin(bitmap: Uint8Array): boolean {
    return this.pieces.every(({ byte, shift, mask }) => (((bitmap[byte] ?? 0) >> shift) & mask) === mask);
  }

  /** Whether any of this signal's bits is set in a mask. */
  touches(bitmap: Uint8Array): boolean {
    return this.pieces.some(({ byte, shift, mask }) => (((bitmap[byte] ?? 0) >> shift) & mask) !== 0);
  }

  #readWide(data: Uint8Array): number {
    if (this.layout.kind !== 'float') return Number(this.readExact(data));
    scratch.setBigUint64(0, this.readExact(data));
    return this.layout.length === 32 ? scratch.getFloat32(4) : scratch.getFloat64(0);
  }

  #widen(raw: number | bigint): bigint {
    const { kind, length } = this.layout;
    if (kind !== 'float') return BigInt.asUintN(length, BigInt(raw));
    if (length === 32) scratch.setFloat32(4, Number(raw));
    else scratch.setFloat64(0, Number(raw));
    return BigInt.asUintN(length, scratch.getBigUint64(0));
  }
}

export function isScaled({ factor, offset }: DbcSignal): boolean {
  return factor !== 1 || offset !== 0;
}

/** As Python rounds, so that a value halfway between two codes gets the same one as in cantools. */
function roundHalfToEven(value: number): number {
  const rounded = Math.round(value);
  return (rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded) + 0;
}

/** A DBC signal's bits, with its scale and its multiplexors. */
export class Field extends Bits {
  static readonly #made = new WeakMap<DbcSignal, Field>();
  readonly signal: DbcSignal;
  readonly multiplexor: Field | undefined;

  private constructor(signal: DbcSignal) {
    super(signal);
    this.signal = signal;
    this.multiplexor = signal.when && Field.of(signal.when.multiplexor);
  }

  /** The same object for the same signal, so that a field can be a key. */
  static of(signal: DbcSignal): Field {
    const field = Field.#made.get(signal) ?? new Field(signal);
    Field.#made.set(signal, field);
    return field;
  }

  /** Whether the payload is long enough, and its multiplexors select this signal. */
  isIn(data: Uint8Array): boolean {
    if (data.length < this.bytes) return false;
    return !this.multiplexor || (this.multiplexor.isIn(data) && this.isSelectedBy(this.multiplexor.read(data)));
  }

  /** As in cantools, a multiplexor with a scale selects by the whole part of its physical value. */
  isSelectedBy(multiplexorRaw: number): boolean {
    const page = Math.trunc(this.multiplexor?.toPhysical(multiplexorRaw) ?? Number.NaN);
    for (const [lowest, highest] of this.signal.when?.ranges ?? []) {
      if (page >= lowest && page <= highest) return true;
    }
    return false;
  }

  /** Raw values for the multiplexors that put this signal in a frame. They must have no scale. */
  selection(): [Field, number][] {
    const lowest = this.signal.when?.ranges[0]?.[0] ?? 0;
    return this.multiplexor ? [...this.multiplexor.selection(), [this.multiplexor, lowest]] : [];
  }

  toPhysical(raw: number): number {
    return raw * this.signal.factor + this.signal.offset;
  }

  /** The nearest raw value, or undefined if the signal's bits cannot hold it. */
  toRaw(physical: number): number | undefined {
    const { factor, offset, kind, length } = this.signal;
    const exact = (physical - offset) / factor;
    if (kind === 'float') return length === 32 ? Math.fround(exact) : exact;
    const raw = roundHalfToEven(exact);
    // Beyond 53 bits `highest` has been rounded up to a value that does not fit.
    return raw >= this.lowest && (length > EXACT_BITS ? raw < this.highest : raw <= this.highest) ? raw : undefined;
  }
}
