import { frameKey } from '../../can/frame.js';
import { compileDecoder, type Decoder, isPlain } from './compile.js';
import { EXACT_BITS, Field } from './field.js';
import type { Dbc, DbcMessage } from './types.js';

/** A `bigint` only where a signal with a whole factor and offset has a value that a double would round. */
export type Physical = number | bigint;

function isWholeScale({ signal }: Field): boolean {
  return signal.kind !== 'float' && Number.isInteger(signal.factor) && Number.isInteger(signal.offset);
}

/** Whole messages to and from physical values. */
export class MessageCodec {
  readonly message: DbcMessage;
  readonly #fields: readonly Field[];
  /** Those that the compiled decoder leaves out: multiplexed, float or wide. */
  readonly #special: readonly Field[];
  #compiled: Decoder | undefined;

  constructor(message: DbcMessage) {
    this.message = message;
    this.#fields = message.signals.map(Field.of);
    this.#special = this.#fields.filter((field) => !isPlain(field, message.length));
  }

  /** The signals that the payload holds: those that its multiplexors select and that a short frame has room for. */
  decode(data: Uint8Array): Record<string, Physical> {
    const { length } = this.message;
    const whole = data.length >= length;
    this.#compiled ??= compileDecoder(this.#fields.filter((field) => isPlain(field, length)));
    const values: Record<string, Physical> = whole ? this.#compiled(data) : {};
    for (const field of whole ? this.#special : this.#fields) {
      if (!field.isIn(data)) continue;
      const { name, factor, offset, length: bits } = field.signal;
      const value = field.read(data) * factor + offset;
      const rounded = (bits > EXACT_BITS || Math.abs(value) > Number.MAX_SAFE_INTEGER) && isWholeScale(field);
      values[name] = rounded ? narrow(field.readExact(data) * BigInt(factor) + BigInt(offset)) : value;
    }
    return values;
  }

  /** Needs a value for every signal that the given multiplexor values select: nothing gets a default. */
  encode(values: Readonly<Record<string, Physical>>): Uint8Array {
    const data = new Uint8Array(this.message.length);
    const raws = new Map<Field, number | bigint>();
    const isSelected = (field: Field): boolean =>
      !field.multiplexor || (isSelected(field.multiplexor) && field.isSelectedBy(Number(rawOf(field.multiplexor))));
    const rawOf = (field: Field): number | bigint => {
      const { name } = field.signal;
      const value = Object.hasOwn(values, name) ? values[name] : undefined;
      const raw = raws.get(field) ?? (value === undefined ? undefined : toRaw(field, value));
      if (raw === undefined) throw new RangeError(`${this.message.name}.${name} cannot hold ${value}`);
      raws.set(field, raw);
      return raw;
    };
    for (const field of this.#fields) {
      if (field.bytes <= data.length && isSelected(field)) field.write(data, rawOf(field));
    }
    return data;
  }
}

function narrow(value: bigint): Physical {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

function toRaw(field: Field, value: Physical): number | bigint | undefined {
  const { factor, offset, kind, length } = field.signal;
  if (typeof value === 'number' || !isWholeScale(field) || factor === 0) return field.toRaw(Number(value));
  const raw = (value - BigInt(offset)) / BigInt(factor);
  return raw === (kind === 'signed' ? BigInt.asIntN(length, raw) : BigInt.asUintN(length, raw)) ? raw : undefined;
}

/** Finds the codec for a frame. */
export class DbcCodec {
  readonly #byKey: ReadonlyMap<number, MessageCodec>;

  constructor(dbc: Dbc) {
    this.#byKey = new Map(dbc.messages.map((message) => [frameKey(message), new MessageCodec(message)]));
  }

  find(frame: { readonly id: number; readonly extended: boolean }): MessageCodec | undefined {
    return this.#byKey.get(frameKey(frame));
  }
}
