/** Brings a model's folder to what the manifest says, doing only the work that is left. */
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, realpath, rename, rm } from 'node:fs/promises';
import { createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { type Clock, sleep } from '../../daemon/core/clock.js';
import { InputError, messageOf } from '../../daemon/core/problem.js';
import { writeLlamaGguf } from '../formats/llama-gguf.js';
import { faultOf, type Model, verifyModel } from '../formats/manifest.js';
import { readLayout, writeWeights } from '../formats/weights.js';
import { download, type Patience } from './download.js';

export type FetchEvent =
  | { readonly kind: 'waiting' }
  | { readonly kind: 'downloading'; readonly file: string; readonly doneBytes: number; readonly totalBytes: number }
  | { readonly kind: 'preparing'; readonly file: string };

export interface FetchOptions {
  readonly clock: Clock;
  readonly patience: Patience;
  readonly onEvent: (event: FetchEvent) => void;
}

const LOCK_POLL_MS = 100;

/** The lock is a name in Linux's abstract socket space, which the kernel frees however its holder ends. */
async function lockFolder(dir: string, { clock, onEvent }: FetchOptions): Promise<Server> {
  const digest = createHash('sha256').update(await realpath(dir));
  const name = `\0cabind-fetch-${digest.digest('hex')}`;
  for (let attempt = 0; ; attempt++) {
    const lock = createServer((socket) => socket.destroy()).listen(name);
    try {
      await once(lock, 'listening');
      return lock;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
      if (attempt === 0) onEvent({ kind: 'waiting' });
      await sleep(clock, LOCK_POLL_MS);
    }
  }
}

async function fill(model: Model, { clock, patience, onEvent }: FetchOptions): Promise<void> {
  const { dir, weights } = model;
  const prepared = weights !== undefined && (await faultOf(join(dir, weights.file), weights)) === undefined;
  for (const expected of model.downloads) {
    const { file, bytes: totalBytes } = expected;
    const path = join(dir, file);
    if ((prepared && file === weights.from) || (await faultOf(path, expected)) === undefined) continue;
    const source = expected.folder ? `${expected.folder}/${file}` : file;
    const url = `${model.hub.replace(/\/+$/, '')}/${model.repository}/resolve/${model.commit}/${source}`;
    const onProgress = (doneBytes: number): void => onEvent({ kind: 'downloading', file, doneBytes, totalBytes });
    await download(url, path, expected, { clock, patience, onProgress });
  }
  if (weights === undefined || prepared) return;
  onEvent({ kind: 'preparing', file: weights.file });
  const partial = join(dir, `${weights.file}.part`);
  const source = join(dir, weights.from);
  if (weights.pre_tokenizer) await writeLlamaGguf(dir, weights.pre_tokenizer, source, partial);
  else await writeWeights(readLayout(model.graphsDir), source, partial);
  const fault = await faultOf(partial, weights);
  if (fault !== undefined) {
    const remedy = 'Run it again; if that fails too, reinstall cabind, whose layout and manifest disagree';
    throw new InputError({ file: partial, message: `the prepared weights are ${fault}`, remedy });
  }
  await rename(partial, join(dir, weights.file));
  await rm(source);
}

/** Touches neither the network nor the folder if the model is ready. */
export async function fetchModel(model: Model, options: FetchOptions): Promise<void> {
  if ((await verifyModel(model)).length === 0) return;
  let lock: Server | undefined;
  try {
    await mkdir(model.dir, { recursive: true });
    lock = await lockFolder(model.dir, options);
    await fill(model, options);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === undefined) throw error;
    const remedy = 'Free some space, or set CABIND_MODELS to a folder that you may write to';
    throw new InputError({ file: model.dir, message: `cannot write the model: ${messageOf(error)}`, remedy });
  } finally {
    lock?.close();
  }
}
