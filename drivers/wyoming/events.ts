/** Wyoming's framing: a line of JSON, then as many bytes of JSON data and of payload as that line announces. */
import { z } from 'zod';

export interface WyomingEvent {
  readonly type: string;
  readonly data?: Readonly<Record<string, unknown>>;
  readonly payload?: Uint8Array;
}

/** Of a header, its data or its payload. */
export const MOST_BYTES = 1 << 20;
const NEWLINE = 0x0a;

const length = z.int().min(0).max(MOST_BYTES).nullish();
const fields = z.record(z.string(), z.unknown());
const headerSchema = z.object({
  type: z.string(),
  data: fields.nullish(),
  data_length: length,
  payload_length: length,
});

export function encodeEvent({ type, data, payload = new Uint8Array() }: WyomingEvent): Buffer {
  const text = Buffer.from(data ? JSON.stringify(data) : '');
  const header = { type, data_length: text.length, payload_length: payload.length };
  return Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), text, payload]);
}

function parse<T>(schema: z.ZodType<T>, bytes: Buffer): T {
  try {
    return schema.parse(JSON.parse(bytes.toString('utf8')));
  } catch {
    // The parser's own message would quote what was said.
    throw new Error(`it sent something that is no Wyoming event, or one of more than ${MOST_BYTES} bytes`);
  }
}

/** Payloads are passed over: a recogniser's answers need none. */
export async function* readEvents(chunks: AsyncIterable<Buffer>): AsyncGenerator<WyomingEvent> {
  let pending = Buffer.alloc(0);
  for await (const chunk of chunks) {
    pending = Buffer.concat([pending, chunk]);
    for (let end = pending.indexOf(NEWLINE); end >= 0; end = pending.indexOf(NEWLINE)) {
      const header = parse(headerSchema, pending.subarray(0, end));
      const dataEnd = end + 1 + (header.data_length ?? 0);
      const eventEnd = dataEnd + (header.payload_length ?? 0);
      if (pending.length < eventEnd) break;
      const data = header.data_length ? parse(fields, pending.subarray(end + 1, dataEnd)) : {};
      yield { type: header.type, data: { ...header.data, ...data } };
      pending = pending.subarray(eventEnd);
    }
    if (pending.length > MOST_BYTES && !pending.includes(NEWLINE)) {
      throw new Error(`it sent a line of more than ${MOST_BYTES} bytes`);
    }
  }
}
