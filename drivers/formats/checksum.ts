/** The counter and checksum that guard a message, and the makers' own sum and XOR checksums. */
import type { FrameId } from '../can/frame.js';
import type { Bits } from './dbc/field.js';

export interface Checksum {
  readonly bits: Bits;
  /** The checksum that the rest of the payload calls for, whatever its own bits now hold. */
  compute(data: Uint8Array): number;
}

export interface Counter {
  readonly bits: Bits;
  /** It counts from 0 to one less than this. */
  readonly modulus: number;
  /** A receiver drops a frame whose counter has advanced by more. */
  readonly maxDelta: number;
}

export interface Protection {
  readonly checksum?: Checksum;
  readonly counter?: Counter;
  /** A part of the data id that travels in the frame. */
  readonly stamp?: { readonly bits: Bits; readonly raw: number };
}

export interface SimpleChecksumOptions {
  readonly type: 'sum' | 'xor';
  /** Each byte of the id counts. */
  readonly id?: FrameId;
  readonly includeLength: boolean;
  readonly initial: number;
  /** The sum is taken away from `initial`, not added to it. */
  readonly subtract: boolean;
  readonly finalXor: number;
}

/** A checksum of 4 bits folds nibbles, and any other folds bytes. */
export function simpleChecksum(bits: Bits, options: SimpleChecksumOptions): Checksum {
  const { type, id, includeLength, initial, subtract, finalXor } = options;
  const own = new Uint8Array(bits.bytes);
  bits.mark(own);
  const combine = type === 'sum' ? (a: number, b: number) => a + b : (a: number, b: number) => a ^ b;
  const fold = (total: number, byte: number): number =>
    bits.layout.length === 4 ? combine(combine(total, byte >> 4), byte & 0xf) : combine(total, byte);
  const idTotal = [0, 8, 16, 24].map((shift) => ((id?.id ?? 0) >> shift) & 0xff).reduce(fold, 0);
  return {
    bits,
    compute(data) {
      let total = includeLength ? fold(idTotal, data.length) : idTotal;
      for (let i = 0; i < data.length; i++) total = fold(total, (data[i] as number) & ~(own[i] ?? 0));
      return (combine(initial, subtract ? -total : total) ^ finalXor) & bits.highest;
    },
  };
}

export function protectedBits({ checksum, counter, stamp }: Protection): Bits[] {
  return [checksum, counter, stamp].flatMap((part) => (part ? [part.bits] : []));
}

/** Writes the counter for a message's `sequence`-th frame, then the checksum. */
export function seal({ checksum, counter, stamp }: Protection, data: Uint8Array, sequence: number): void {
  stamp?.bits.write(data, stamp.raw);
  counter?.bits.write(data, sequence % counter.modulus);
  checksum?.bits.write(data, checksum.compute(data));
}

/** Whether the checksum is right, and the counter and the stamp are ones that a sender could have written. */
export function isIntact({ checksum, counter, stamp }: Protection, data: Uint8Array): boolean {
  if (counter && counter.bits.read(data) >= counter.modulus) return false;
  if (stamp && stamp.bits.read(data) !== stamp.raw) return false;
  return !checksum || checksum.bits.read(data) === checksum.compute(data);
}

export type Integrity = 'ok' | 'corrupt' | 'repeated' | 'out_of_sequence';

/** The receiving end of one protected message. */
export class SequenceCheck {
  readonly #protection: Protection;
  #last: number | undefined;

  constructor(protection: Protection) {
    this.#protection = protection;
  }

  check(data: Uint8Array): Integrity {
    if (!isIntact(this.#protection, data)) return 'corrupt';
    const { counter } = this.#protection;
    if (!counter) return 'ok';
    const last = this.#last;
    this.#last = counter.bits.read(data);
    if (last === undefined) return 'ok';
    const delta = (this.#last - last + counter.modulus) % counter.modulus;
    return delta === 0 ? 'repeated' : delta > counter.maxDelta ? 'out_of_sequence' : 'ok';
  }

  /** The next frame may have any counter. */
  forget(): void {
    this.#last = undefined;
  }
}
