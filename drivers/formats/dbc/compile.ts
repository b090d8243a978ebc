/**
 * Makes a function for each message, in which V8 knows the shape of the result. One loop for all messages is several
 * times slower. Nothing from a DBC enters the source but finite numbers, and names as JSON strings.
 * It serves `dbc decode`; the daemon reads single signals and compiles nothing.
 */
import type { Field } from './field.js';

export type Decoder = (data: Uint8Array) => Record<string, number>;

/** Whether the signal is in every whole frame, and a double holds each of its values. */
export function isPlain({ signal, multiplexor, bytes }: Field, messageBytes: number): boolean {
  const largest = 2 ** signal.length * Math.max(1, Math.abs(signal.factor)) + Math.abs(signal.offset);
  return !multiplexor && signal.kind !== 'float' && bytes <= messageBytes && largest <= Number.MAX_SAFE_INTEGER;
}

function rawSource({ pieces, layout, highest }: Field): string {
  const unsigned = pieces.reduce(
    (above, { byte, shift, mask, size }) => `(${above && `${above} * ${size} + `}((d[${byte}] >> ${shift}) & ${mask}))`,
    '',
  );
  return layout.kind === 'signed' ? `((r = ${unsigned}) > ${highest} ? r - ${2 ** layout.length} : r)` : unsigned;
}

export function compileDecoder(fields: readonly Field[]): Decoder {
  const members = fields.map((field) => {
    const { name, factor, offset } = field.signal;
    return `${JSON.stringify(name)}: ${rawSource(field)} * ${factor} + ${offset}`;
  });
  return new Function('d', `let r; return { ${members.join(', ')} };`) as Decoder;
}
