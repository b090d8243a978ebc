import { createReadStream } from 'node:fs';
import { fileError } from '../../daemon/core/files.js';
import { InputError } from '../../daemon/core/problem.js';

export const STDIN = '-';

export interface Line {
  readonly text: string;
  readonly file: string;
  readonly line: number;
}

/**
 * The lines of a stream that are not blank, trimmed, in batches as they arrive. It holds one line at most, so a log
 * may be endless. It takes UTF-8, or UTF-16 with a byte order mark, and any line ending.
 */
export async function* splitLines(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  file: string,
  maxChars: number,
): AsyncGenerator<Line[]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = '';
  let afterCr = false;
  let line = 0;
  for await (const chunk of chunks) {
    if (chunk.length === 0) continue;
    decoder ??= new TextDecoder({ 255: 'utf-16le', 254: 'utf-16be' }[chunk[0] as number] ?? 'utf-8');
    const decoded = decoder.decode(chunk, { stream: true });
    const texts = (rest + (afterCr ? decoded.replace(/^\n/, '') : decoded)).split(/\r\n?|\n/);
    if (decoded !== '') afterCr = decoded.endsWith('\r');
    const long = texts.findIndex((text) => text.length > maxChars);
    rest = texts.pop() as string;
    const whole = long < 0 ? texts : texts.slice(0, long);
    yield whole.map((text) => ({ text: text.trim(), file, line: ++line })).filter(({ text }) => text !== '');
    if (long >= 0) {
      const message = `the line is longer than ${maxChars} characters`;
      throw new InputError({ file, line: line + 1, message, remedy: 'Check that this is the right file' });
    }
  }
  const text = (rest + (decoder?.decode() ?? '')).trim();
  if (text !== '') yield [{ text, file, line: line + 1 }];
}

/** The lines of a file, or of stdin for `-`. */
export async function* readLines(file: string, maxChars: number): AsyncGenerator<Line[]> {
  try {
    yield* file === STDIN
      ? splitLines(process.stdin, 'stdin', maxChars)
      : splitLines(createReadStream(file), file, maxChars);
  } catch (error) {
    throw error instanceof InputError ? error : fileError(file, error);
  }
}
