/**
 * Work in a child process or a worker thread, asked one thing at a time. It starts at its first use, and is started
 * again, with back-off, whenever it dies or hangs, until it is closed or has been idle.
 */
import { parentPort } from 'node:worker_threads';
import { Backoff } from './backoff.js';
import { backgroundClock, type Cancel, type Clock, realClock, sleep } from './clock.js';
import type { Logger } from './log.js';
import { InputError, messageOf } from './problem.js';
import { type Envelope, type Link, PING, type Response, startProcess, startThread, UNWANTED } from './remote-link.js';
import { threadId } from './stages.js';

/** What the far side makes of its set-up. */
export interface Service<Ready, Request, Answer> {
  readonly ready: Ready;
  /** Once `unwanted` is aborted, any answer will do, and the sooner the better. */
  answer(request: Request, unwanted?: AbortSignal): Promise<Answer>;
}

export interface RemoteOptions<Setup> {
  /** For messages, such as "the verifier". Without its article it is the stage's name. */
  readonly name: string;
  /** The module that calls `serve`, without its extension. */
  readonly entry: URL;
  readonly where: 'process' | 'thread';
  readonly setup: Setup;
  /** Real time. Past it the far side is taken to hang. */
  readonly limits: { readonly loadMs: number; readonly answerMs: number };
  /** It is closed this long after its last use. Default: never. */
  readonly idleMs?: number | undefined;
  /** For `idleMs`. Default: real time. */
  readonly clock?: Clock | undefined;
  readonly log: Logger;
}

/** The far side died, hung or failed. */
export class RemoteError extends Error {
  override readonly name = 'RemoteError';
}

/** It was closed before it had answered. */
export class RemoteClosed extends RemoteError {}

/** A request waits out a back-off as short as this, and otherwise fails at once. */
const LONGEST_PATIENCE_MS = 2000;
/** One that has run this long was not in a loop of crashes. */
const STEADY_MS = 30_000;
/** Short enough for one that hangs to be replaced before the watchdog gives up on the whole service. */
const PING_MS = 5000;

interface Running<Ready> {
  readonly link: Link;
  ready?: Ready;
  loadedAtMs?: number;
}

export class Remote<Setup, Ready, Request, Answer> {
  readonly #options: RemoteOptions<Setup>;
  readonly #stage: string;
  readonly #backoff: Backoff;
  #running: Running<Ready> | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** Counts calls of `close`, so that work which was waiting at the time does not start the far side again. */
  #closings = 0;
  #uses = 0;
  /** It should be running. One whose set-up was refused should not: no restart can mend a missing model. */
  #wanted = false;
  /** A thread hangs, and only the end of the process can end it. */
  #stuck = false;
  #cancelRestart: Cancel = () => {};
  #cancelIdle: Cancel = () => {};

  constructor(options: RemoteOptions<Setup>) {
    this.#options = options;
    this.#stage = options.name.replace(/^the /, '');
    this.#backoff = new Backoff(this.#stage, realClock);
  }

  /** What the far side said when it had loaded, or undefined while it is not running. */
  get ready(): Ready | undefined {
    return this.#running?.ready;
  }

  warm(): Promise<void> {
    return this.#use(async () => {});
  }

  /** `signal` tells the far side to cut the work short, and the promise then rejects with its reason. */
  ask(request: Request, signal?: AbortSignal): Promise<Answer> {
    return this.#use(async (running) => {
      signal?.throwIfAborted();
      const abort = (): void => running.link.send(UNWANTED);
      signal?.addEventListener('abort', abort);
      const answer = await this.#exchange<Answer>(running, { message: request }, this.#options.limits.answerMs).finally(
        () => signal?.removeEventListener('abort', abort),
      );
      this.#backoff.forgive();
      signal?.throwIfAborted();
      return answer;
    });
  }

  /** Whether it answers now, or need not. A first load is given its own time limit. */
  async isAlive(): Promise<boolean> {
    const loading = this.#running !== undefined && this.#running.loadedAtMs === undefined;
    if (this.#stuck) return false;
    if (!this.#wanted || (loading && !this.#backoff.failing)) return true;
    const ping = async (): Promise<boolean> =>
      this.#running !== undefined && this.#exchange<true>(this.#running, PING, PING_MS);
    return (await this.#inTurn(ping).catch(() => false)) || !this.#wanted;
  }

  /** Resolves once it is gone. It starts again at its next use. */
  async close(): Promise<void> {
    this.#closings++;
    this.#wanted = false;
    this.#cancelRestart();
    this.#cancelIdle();
    this.#backoff.forgive();
    const end = async (): Promise<void> => this.#running && this.#end(this.#running);
    await (this.#options.where === 'thread' ? this.#inTurn(end, false) : end());
  }

  async #use<T>(work: (running: Running<Ready>) => Promise<T>): Promise<T> {
    const { idleMs, clock = backgroundClock } = this.#options;
    this.#cancelIdle();
    this.#wanted = true;
    this.#uses++;
    try {
      return await this.#inTurn(async () => work(await this.#loaded()));
    } finally {
      if (--this.#uses === 0 && this.#wanted && idleMs !== undefined) {
        this.#cancelIdle = clock.after(idleMs, () => void this.close());
      }
    }
  }

  #inTurn<T>(work: () => Promise<T>, unlessClosed = true): Promise<T> {
    const closings = this.#closings;
    const result = this.#queue.then(() => {
      if (unlessClosed) this.#checkOpen(closings);
      return work();
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  #checkOpen(closings: number): void {
    if (closings !== this.#closings) throw new RemoteClosed(`${this.#options.name} was closed`);
  }

  async #loaded(): Promise<Running<Ready>> {
    if (this.#running) return this.#running;
    const { name, entry, where, setup, limits, log } = this.#options;
    const [{ waitMs }, closings] = [this.#backoff, this.#closings];
    if (waitMs > LONGEST_PATIENCE_MS) {
      throw new RemoteError(`${name} keeps failing, and is tried again in ${Math.ceil(waitMs / 1000)} s`);
    }
    if (waitMs > 0) await sleep(realClock, waitMs);
    this.#checkOpen(closings);
    this.#cancelRestart();
    const running: Running<Ready> = { link: (where === 'process' ? startProcess : startThread)(this.#stage, entry) };
    this.#running = running;
    running.link.events.on('error', (error) => log.warn({ error: messageOf(error) }, `${name} failed`));
    running.link.events.once('exit', (code, signal) => this.#lose(running, { code, signal }));
    running.ready = await this.#exchange<Ready>(running, { message: setup }, limits.loadMs);
    running.loadedAtMs = realClock.nowMs();
    this.#wanted = closings === this.#closings || this.#wanted;
    return running;
  }

  async #exchange<T>(running: Running<Ready>, envelope: Envelope, limitMs: number): Promise<T> {
    const [{ events }, closings] = [running.link, this.#closings];
    const response = await new Promise<Response>((resolve) => {
      const settle = (outcome: Response): void => {
        cancel();
        events.off('response', settle).off('exit', onEnd).off('error', onEnd);
        resolve(outcome);
      };
      const onEnd = (): void => settle({ failure: `its ${this.#options.where} ended` });
      const cancel = realClock.after(limitMs, () => settle({ failure: `no answer within ${limitMs} ms` }));
      events.on('response', settle).on('exit', onEnd).on('error', onEnd);
      running.link.send(envelope);
    });
    if ('value' in response) return response.value as T;
    // The failure's text is not logged here: it may quote the request.
    if ('failure' in response) this.#lose(running, {});
    else this.#wanted = false;
    await this.#end(running);
    this.#checkOpen(closings);
    if ('problems' in response) throw new InputError(response.problems);
    throw new RemoteError(`${this.#options.name} failed: ${response.failure}`);
  }

  #lose(running: Running<Ready>, details: object): void {
    if (this.#running !== running) return;
    this.#running = undefined;
    if (!this.#wanted) return;
    if (realClock.nowMs() - (running.loadedAtMs ?? Infinity) >= STEADY_MS) this.#backoff.forgive();
    const waitMs = this.#backoff.lose();
    this.#options.log.warn({ ...details, restart_in_ms: waitMs }, `${this.#options.name} ended, and starts again`);
    this.#cancelRestart = backgroundClock.after(waitMs, () => void this.#inTurn(() => this.#loaded()).catch(() => {}));
  }

  async #end(running: Running<Ready>): Promise<void> {
    if (this.#running === running) this.#running = undefined;
    if (await running.link.end()) return;
    this.#stuck = true;
    running.link.events.once('exit', () => {
      this.#stuck = false;
    });
  }
}

/** The far side. */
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
  const take = async (envelope: Envelope, reply: (response: Response) => void): Promise<void> => {
    if (envelope === UNWANTED) underWay?.abort();
    else reply(envelope === PING ? { value: true } : await respond(envelope.message));
  };
  const port = parentPort;
  if (port) {
    port.postMessage({ threadId: threadId() });
    port.on('message', (envelope) =>
      envelope ? take(envelope, (response) => port.postMessage(response)) : port.close(),
    );
    return;
  }
  // The channel closes however the parent ends, even by SIGKILL, and a reply to a dead parent is no fault.
  process.on('disconnect', () => process.exit());
  process.on('message', (envelope: Envelope) => take(envelope, (response) => process.send?.(response, () => {})));
}
