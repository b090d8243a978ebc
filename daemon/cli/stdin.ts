import { decodeText, readText, tooLarge } from '../core/files.js';

const STDIN = 'stdin';

/** Reads a file, or stdin for `-`. `file` is its name for messages. */
export async function readSource(source: string, maxBytes: number): Promise<{ file: string; text: string }> {
  if (source !== '-') return { file: source, text: readText(source, maxBytes) };
  const chunks: Buffer[] = [];
  let total = 0;
  for await (const chunk of process.stdin) {
    total += chunk.length;
    if (total > maxBytes) throw tooLarge(STDIN, maxBytes);
    chunks.push(chunk);
  }
  return { file: STDIN, text: decodeText(Buffer.concat(chunks), STDIN) };
}
