/** The client of the control API, and the package's export. The command line and the console use it too. */
import { once } from 'node:events';
import { createConnection, type Socket } from 'node:net';
import { join } from 'node:path';
import { realClock } from '../core/clock.js';
import { fileError } from '../core/files.js';
import { InputError, type Problem } from '../core/problem.js';
import type { EventName, Events, MethodName, ParamsOf, ResultOf, Seat, TurnResult } from './api.js';
import { SOCKET_FILE, socketPath } from './socket-path.js';

export type * from './api.js';
export { InputError, type Problem };

/** Above the longest turn: a first recording, which loads the model, and then a window's whole travel. */
const ANSWER_TIMEOUT_MS = 120_000;
/** In base64 it leaves room for the rest of a request in a line of 65,536 characters. */
const UPLOAD_PIECE_BYTES = 48_000;

/** No daemon answers on the socket. */
export class NotRunning extends InputError {}

/** The daemon has answered with an error. `code` is JSON-RPC's. */
export class Refused extends InputError {
  readonly code: number;

  constructor(code: number, problems: Problem | readonly Problem[]) {
    super(problems);
    this.code = code;
  }
}

export type Listeners = { readonly [E in EventName]?: (params: Events[E]) => void };

export interface Client {
  /** Rejects with `Refused`, or with `NotRunning` if the connection ends or two minutes pass. */
  call<M extends MethodName>(method: M, ...params: ParamsOf<M>): Promise<ResultOf<M>>;
  /** A turn from the bytes of a WAV file, which the daemon need not be able to open. One at a time. */
  sayRecording(wav: Uint8Array, seat?: Seat): Promise<TurnResult>;
  /** Receives the events that have a listener here, in place of those of any earlier call. */
  subscribe(listeners: Listeners): Promise<void>;
  /** Resolves when either side has ended the connection. */
  readonly closed: Promise<void>;
  close(): void;
}

interface Message {
  readonly id?: number | null;
  readonly result?: unknown;
  readonly error?: { readonly code: number; readonly message: string; readonly data?: Problem[] };
  readonly method?: EventName;
  readonly params?: unknown;
}

async function openSocket(stateDir: string): Promise<Socket> {
  let release = (): void => {};
  try {
    const found = socketPath(stateDir);
    release = found.release;
    const socket = createConnection(found.path);
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    const file = join(stateDir, SOCKET_FILE);
    if ((error as NodeJS.ErrnoException).code === 'EACCES') throw fileError(file, error);
    throw new NotRunning({
      file,
      message: 'no daemon is listening',
      remedy: 'Start `cabind run` with the same --state-dir',
    });
  } finally {
    release();
  }
}

class Connection implements Client {
  readonly closed: Promise<void>;
  readonly #socket: Socket;
  readonly #file: string;
  readonly #waiting = new Map<number, (answer: Message | undefined) => void>();
  #listeners: Listeners = {};
  #lastId = 0;

  constructor(socket: Socket, file: string) {
    this.#socket = socket;
    this.#file = file;
    let pending = '';
    socket.setEncoding('utf8').on('error', () => socket.destroy());
    socket.on('data', (chunk: string) => {
      const lines = chunk.split('\n');
      lines[0] = pending + lines[0];
      pending = lines.pop() ?? '';
      for (const line of lines) this.#receive(line);
    });
    this.closed = new Promise((resolve) => socket.on('close', () => resolve()));
    socket.on('close', () => this.#answerAll(undefined));
  }

  async call<M extends MethodName>(method: M, ...[params = {}]: ParamsOf<M>): Promise<ResultOf<M>> {
    const id = ++this.#lastId;
    const line = `${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`;
    let cancel = (): void => {};
    const answer = await new Promise<Message | undefined>((resolve) => {
      if (!this.#socket.writable) return resolve(undefined);
      cancel = realClock.after(ANSWER_TIMEOUT_MS, () => resolve(undefined));
      this.#waiting.set(id, resolve);
      this.#socket.write(line);
    });
    cancel();
    this.#waiting.delete(id);
    if (answer === undefined) {
      throw new NotRunning({ file: this.#file, message: 'the daemon did not answer', remedy: 'See its log' });
    }
    const { result, error } = answer;
    if (error === undefined) return result as ResultOf<M>;
    throw new Refused(error.code, error.data ?? { message: error.message, remedy: "See the daemon's log" });
  }

  async sayRecording(wav: Uint8Array, seat?: Seat): Promise<TurnResult> {
    const bytes = Buffer.from(wav.buffer, wav.byteOffset, wav.length);
    for (let at = 0; at < bytes.length; at += UPLOAD_PIECE_BYTES) {
      await this.call('upload', { at, data: bytes.toString('base64', at, at + UPLOAD_PIECE_BYTES) });
    }
    return this.call('say', { uploaded: true, seat });
  }

  async subscribe(listeners: Listeners): Promise<void> {
    const earlier = this.#listeners;
    // An event may come in one piece with the answer.
    this.#listeners = listeners;
    const events = (Object.keys(listeners) as EventName[]).filter((event) => listeners[event]);
    await this.call('subscribe', { events }).catch((error) => {
      if (this.#listeners === listeners) this.#listeners = earlier;
      throw error;
    });
  }

  close(): void {
    this.#socket.destroy();
  }

  #receive(line: string): void {
    let message: Message;
    try {
      message = { ...JSON.parse(line) };
    } catch {
      this.close();
      return;
    }
    const { method, params } = message;
    // A listener that throws must not cost the lines behind this one.
    if (method !== undefined) queueMicrotask(() => this.#listeners[method]?.(params as never));
    else if (typeof message.id === 'number') this.#waiting.get(message.id)?.(message);
    // An error for no request in particular is the reason why the daemon is closing the connection.
    else if (message.error) this.#answerAll(message);
  }

  #answerAll(answer: Message | undefined): void {
    for (const resolve of this.#waiting.values()) resolve(answer);
  }
}

/** Connects to the daemon that has this state folder, or socket folder. The default is the command line's. */
export async function connect(stateDir?: string): Promise<Client> {
  const dir = stateDir ?? (await import('../core/settings.js')).defaultStateDir();
  return new Connection(await openSocket(dir), join(dir, SOCKET_FILE));
}

/** One call on a connection of its own. */
export async function request<M extends MethodName>(
  stateDir: string | undefined,
  method: M,
  ...params: ParamsOf<M>
): Promise<ResultOf<M>> {
  const client = await connect(stateDir);
  try {
    return await client.call(method, ...params);
  } finally {
    client.close();
  }
}
