/** Downloads one file so that its final name only ever holds verified bytes. */
import { open, rename, rm, stat } from 'node:fs/promises';
import { type Clock, sleep } from '../../daemon/core/clock.js';
import { InputError, messageOf } from '../../daemon/core/problem.js';
import { faultOf, type ModelFile } from '../formats/manifest.js';

export interface Patience {
  /** A server that sends nothing for this long is given up on. */
  readonly stallMs: number;
  /** Attempts in a row that may fail without getting any further. */
  readonly attempts: number;
  readonly retryMs: number;
}

export interface DownloadOptions {
  readonly clock: Clock;
  readonly patience: Patience;
  readonly onProgress: (doneBytes: number) => void;
}

const PARTIAL_CONTENT = 206;
const RANGE_REFUSED = 416;
const WORTH_RETRYING = new Set([408, RANGE_REFUSED, 429, 500, 502, 503, 504]);

function sizeOf(path: string): Promise<number> {
  return stat(path).then(
    ({ size }) => size,
    () => 0,
  );
}

/** Adds what one request brings to the partial file, stopping once that is longer than it should be. */
async function resume(url: string, partial: string, totalBytes: number, options: DownloadOptions): Promise<void> {
  const { clock, patience, onProgress } = options;
  const abort = new AbortController();
  const watch = () => clock.after(patience.stallMs, () => abort.abort(new Error('the server stopped sending')));
  let doneBytes = await sizeOf(partial);
  const file = await open(partial, 'a');
  let unwatch = watch();
  try {
    const headers: Record<string, string> = doneBytes > 0 ? { range: `bytes=${doneBytes}-` } : {};
    const { ok, status, body } = await fetch(url, { headers, signal: abort.signal });
    if (status === RANGE_REFUSED || (ok && status !== PARTIAL_CONTENT)) {
      doneBytes = 0;
      await file.truncate();
    }
    if (WORTH_RETRYING.has(status)) throw new Error(`HTTP status ${status}`);
    if (!ok || body === null) {
      const remedy = 'Try again later, or set HF_ENDPOINT to a mirror that has the file';
      throw new InputError({ file: url, message: `the server answered with HTTP status ${status}`, remedy });
    }
    for await (const chunk of body) {
      unwatch();
      await file.appendFile(chunk);
      unwatch = watch();
      doneBytes += chunk.length;
      if (doneBytes > totalBytes) break;
      onProgress(doneBytes);
    }
    if (doneBytes < totalBytes) throw new Error('the connection ended early');
    await file.sync();
  } finally {
    unwatch();
    abort.abort();
    await file.close();
  }
}

async function complete(url: string, partial: string, totalBytes: number, options: DownloadOptions): Promise<void> {
  let furthestBytes = await sizeOf(partial);
  for (let failures = 0; furthestBytes < totalBytes; ) {
    try {
      return await resume(url, partial, totalBytes, options);
    } catch (error) {
      // A failure of the disk, unlike one of fetch, names its system call. Asking again would not mend it.
      if (error instanceof InputError || (error as NodeJS.ErrnoException).syscall !== undefined) throw error;
      const doneBytes = await sizeOf(partial);
      failures = doneBytes > furthestBytes ? 0 : failures + 1;
      furthestBytes = Math.max(furthestBytes, doneBytes);
      if (failures >= options.patience.attempts) {
        const message = `the download failed: ${messageOf((error as Error).cause ?? error)}`;
        throw new InputError({ file: url, message, remedy: 'Check the network and run it again; it will resume' });
      }
      await sleep(options.clock, options.patience.retryMs * failures);
    }
  }
}

export async function download(
  url: string,
  path: string,
  expected: ModelFile,
  options: DownloadOptions,
): Promise<void> {
  const partial = `${path}.part`;
  const resumed = (await sizeOf(partial)) > 0;
  await complete(url, partial, expected.bytes, options);
  const fault = await faultOf(partial, expected);
  if (fault === undefined) return rename(partial, path);
  await rm(partial);
  // The bytes left by an earlier run may be the bad ones.
  if (resumed) return download(url, path, expected, options);
  const remedy = 'Run it again; if that fails too, a proxy or mirror is changing the file';
  throw new InputError({ file: url, message: `the download is ${fault}`, remedy });
}
