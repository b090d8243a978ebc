/** Work in a child process or a worker thread, started at its first use and asked one thing at a time. */
import type { EventEmitter } from 'node:events';
import { extname } from 'node:path';
import { parentPort, Worker } from 'node:worker_threads';
import { endChild, startChild } from './child.js';
import { realClock } from './clock.js';
import type { Logger } from './log.js';
import { InputError, messageOf, type Problem } from './problem.js';

/** What the far side makes of its set-up. */
export interface Service<Ready, Request, Answer> {
  readonly ready: Ready;
  /** Once `unwanted` is aborted, any answer will do, and the sooner the better. */
  answer(request: Request, unwanted?: AbortSignal): Promise<Answer>;
}

export interface RemoteOptions<Setup> {
  /** For messages, such as "the verifier". */
  readonly name: string;
  /** The module that calls `serve`, without its extension. */
  readonly entry: URL;
  readonly where: 'process' | 'thread';
  readonly setup: Setup;
  /** Real time. Past it the far side is ended, and started again at the next use. */
  readonly limits: { readonly loadMs: number; readonly answerMs: number };
  readonly log: Logger;
}

/** The far side died, hung or failed. */
export class RemoteError extends Error {
  override readonly name = 'RemoteError';
}

type Envelope = { message: unknown } | typeof UNWANTED;
type Response = { value: unknown } | { problems: readonly Problem[] } | { failure: string };

interface Link {
  readonly events: EventEmitter;
  send(message: unknown): void;
  end(): Promise<void>;
}

/** Sent while a request is under way. It has no response of its own. */
const UNWANTED = 'unwanted';
const EXTENSION = extname(import.meta.url);

// An idle link must not keep its parent alive; during a request the time limit's timer does that.
function startProcess(entry: URL): Link {
  const child = startChild(entry);
  child.unref();
  child.channel?.unref();
  return {
    events: child,
    send: (message) => void child.send(message as object),
    end: () => endChild(child),
  };
}

function startThread(entry: string): Link {
  // Node 20 does not apply --import to a worker.
  const fromSource = (): string =>
    `import(${JSON.stringify(import.meta.resolve('tsx/esm/api'))}).then((tsx) => (tsx.register(), import(${JSON.stringify(entry)})))`;
  const worker =
    EXTENSION === '.ts'
      ? new Worker(fromSource(), { eval: true, execArgv: [] })
      : new Worker(new URL(entry), { execArgv: [] });
  // Adding the first listener for messages would undo `unref`.
  worker.on('message', () => {}).unref();
  return {
    events: worker,
    send: (message) => worker.postMessage(message),
    // Terminating a worker inside a native call crashes the process, so it is asked to leave.
    end: async () => worker.postMessage(null),
  };
}

export class Remote<Setup, Ready, Request, Answer> {
  readonly #options: RemoteOptions<Setup>;
  #running: { readonly link: Link; ready?: Ready } | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** Counts calls of `close`, so that work which was waiting at the time does not start the far side again. */
  #closings = 0;

  constructor(options: RemoteOptions<Setup>) {
    this.#options = options;
  }

  /** What the far side said when it had loaded, or undefined while it is not running. */
  get ready(): Ready | undefined {
    return this.#running?.ready;
  }

  warm(): Promise<void> {
    return this.#inTurn(async () => void (await this.#loaded()));
  }

  /** `signal` tells the far side to cut the work short, and the promise then rejects with its reason. */
  ask(request: Request, signal?: AbortSignal): Promise<Answer> {
    return this.#inTurn(async () => {
      const link = await this.#loaded();
      signal?.throwIfAborted();
      const abort = (): void => link.send(UNWANTED);
      signal?.addEventListener('abort', abort);
      const answer = await this.#exchange<Answer>(link, request, this.#options.limits.answerMs).finally(() =>
        signal?.removeEventListener('abort', abort),
      );
      signal?.throwIfAborted();
      return answer;
    });
  }

  async close(): Promise<void> {
    this.#closings++;
    if (this.#options.where === 'thread') await this.#queue;
    if (this.#running) await this.#end(this.#running.link);
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const closings = this.#closings;
    const result = this.#queue.then(() => {
      if (closings !== this.#closings) throw new RemoteError(`${this.#options.name} was closed`);
      return work();
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  async #loaded(): Promise<Link> {
    if (this.#running) return this.#running.link;
    const { name, entry, where, setup, limits, log } = this.#options;
    const link = where === 'process' ? startProcess(entry) : startThread(entry.href + EXTENSION);
    const running: { link: Link; ready?: Ready } = { link };
    this.#running = running;
    link.events.on('error', (error) => log.warn({ error: messageOf(error) }, `${name} failed`));
    link.events.once('exit', (code, signal) => {
      if (this.#running !== running) return;
      this.#running = undefined;
      log.warn({ code, signal }, `${name} ended; it starts again at the next use`);
    });
    running.ready = await this.#exchange<Ready>(link, setup, limits.loadMs);
    return link;
  }

  async #exchange<T>(link: Link, message: unknown, limitMs: number): Promise<T> {
    const response = await new Promise<Response>((resolve) => {
      const settle = (outcome: Response): void => {
        cancel();
        link.events.off('message', settle).off('exit', onEnd).off('error', onEnd);
        resolve(outcome);
      };
      const onEnd = (): void => settle({ failure: `its ${this.#options.where} ended` });
      const cancel = realClock.after(limitMs, () => settle({ failure: `no answer within ${limitMs} ms` }));
      link.events.on('message', settle).on('exit', onEnd).on('error', onEnd);
      link.send({ message });
    });
    if ('value' in response) return response.value as T;
    await this.#end(link);
    if ('problems' in response) throw new InputError(response.problems);
    throw new RemoteError(`${this.#options.name} failed: ${response.failure}`);
  }

  #end(link: Link): Promise<void> {
    if (this.#running?.link === link) this.#running = undefined;
    return link.end();
  }
}

/** The far side. Its first message is the set-up, and every later one a request. */
export function serve<Setup, Ready, Request, Answer>(
  load: (setup: Setup) => Promise<Service<Ready, Request, Answer>>,
): void {
  let service: Service<Ready, Request, Answer> | undefined;
  let underWay: AbortController | undefined;
  const respond = async (message: unknown): Promise<Response> => {
    try {
      underWay = new AbortController();
      if (service) return { value: await service.answer(message as Request, underWay.signal) };
      service = await load(message as Setup);
      return { value: service.ready };
    } catch (error) {
      return error instanceof InputError ? { problems: error.problems } : { failure: messageOf(error) };
    }
  };
  const take = async (envelope: Envelope, reply: (response: Response) => void): Promise<void> =>
    envelope === UNWANTED ? underWay?.abort() : reply(await respond(envelope.message));
  const port = parentPort;
  if (port) {
    port.on('message', (envelope) =>
      envelope ? take(envelope, (response) => port.postMessage(response)) : port.close(),
    );
    return;
  }
  // The channel closes however the parent ends, even by SIGKILL, and a reply to a dead parent is no fault.
  process.on('disconnect', () => process.exit());
  process.on('message', (envelope: Envelope) => take(envelope, (response) => process.send?.(response, () => {})));
}
