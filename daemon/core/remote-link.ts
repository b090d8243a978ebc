/** The near end of a child process or a worker thread, and the messages that pass between the two ends. */
import type { EventEmitter } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { endChild, startChild } from './child.js';
import { realClock } from './clock.js';
import type { Problem } from './problem.js';
import { enlist } from './stages.js';

export const PING = 'ping';
/** Sent while a request is under way. It has no response of its own. */
export const UNWANTED = 'unwanted';

/** The first `message` is the set-up, and every later one a request. */
export type Envelope = { readonly message: unknown } | typeof PING | typeof UNWANTED;

export type Response = { value: unknown } | { problems: readonly Problem[] } | { failure: string };

export interface Link {
  /** Emits `response`, `error` and `exit`. */
  readonly events: EventEmitter;
  send(envelope: Envelope): void;
  /** False if it would not go, which only a thread can refuse. */
  end(): Promise<boolean>;
}

const EXTENSION = extname(import.meta.url);
const LEAVING_MS = 3000;

// An idle link must not keep its parent alive; during a request the time limit's timer does that.
export function startProcess(stage: string, entry: URL): Link {
  const child = startChild(entry);
  child.once('exit', enlist('children', stage, child.pid));
  child.on('message', (response) => child.emit('response', response));
  child.unref();
  child.channel?.unref();
  return {
    events: child,
    send: (envelope) => void child.send(envelope),
    end: () => endChild(child).then(() => true),
  };
}

export function startThread(stage: string, entry: URL): Link {
  const file = entry.href + EXTENSION;
  // Node 20 does not apply --import to a worker.
  const fromSource = (): string =>
    `import(${JSON.stringify(import.meta.resolve('tsx/esm/api'))}).then((tsx) => (tsx.register(), import(${JSON.stringify(file)})))`;
  const worker =
    EXTENSION === '.ts'
      ? new Worker(fromSource(), { eval: true, execArgv: [] })
      : new Worker(new URL(file), { execArgv: [] });
  const exited = new Promise<true>((resolve) => worker.once('exit', () => resolve(true)));
  worker.on('message', (message: Response | { threadId: number }) => {
    if ('threadId' in message) void exited.then(enlist('threads', stage, message.threadId));
    else worker.emit('response', message);
  });
  worker.unref();
  return {
    events: worker,
    send: (envelope) => worker.postMessage(envelope),
    // Terminating a worker inside a native call crashes the process, so it is asked to leave.
    end: () =>
      new Promise((resolve) => {
        const cancel = realClock.after(LEAVING_MS, () => resolve(false));
        void exited.then(resolve).then(cancel);
        worker.postMessage(null);
      }),
  };
}
