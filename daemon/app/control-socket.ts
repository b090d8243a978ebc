/** JSON-RPC 2.0 over a Unix socket in the state folder, one message a line. */
import { once } from 'node:events';
import { chmodSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { createConnection, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { createJSONRPCErrorResponse, JSONRPCErrorCode, type JSONRPCResponse, JSONRPCServer } from 'json-rpc-2.0';
import { realClock } from '../core/clock.js';
import { fileError } from '../core/files.js';
import type { Logger } from '../core/log.js';
import { InputError, messageOf, type Problem } from '../core/problem.js';

const SOCKET_FILE = 'control.sock';
const MAX_REQUEST_CHARS = 1 << 16;
const MAX_CONNECTIONS = 64;
/** Above the longest turn: a first recording, which loads the model, and then a window's whole travel. */
const ANSWER_TIMEOUT_MS = 120_000;
/** A subscriber that has left this much unread is dropped. */
const MAX_UNREAD_BYTES = 1 << 20;
/** Linux cuts a socket's path at 108 bytes. */
const MAX_PATH_BYTES = 107;

export type Methods = Readonly<Record<string, (params: unknown) => unknown>>;

export interface ControlSocket {
  /** Sends a notification to every client that has subscribed. False if there is none. */
  publish(method: string, params: object): boolean;
  close(): void;
}

/** No daemon answers on the socket. */
export class NotRunning extends InputError {}

function socketPath(stateDir: string): string {
  const path = join(stateDir, SOCKET_FILE);
  // The descriptor stays open for the life of the process, since the path runs through it.
  return Buffer.byteLength(path) <= MAX_PATH_BYTES ? path : `/proc/self/fd/${openSync(stateDir, 'r')}/${SOCKET_FILE}`;
}

async function connect(stateDir: string): Promise<Socket> {
  try {
    const socket = createConnection(socketPath(stateDir));
    await once(socket, 'connect');
    return socket.setEncoding('utf8');
  } catch (error) {
    const file = join(stateDir, SOCKET_FILE);
    if ((error as NodeJS.ErrnoException).code === 'EACCES') throw fileError(file, error);
    throw new NotRunning({
      file,
      message: 'no daemon is listening',
      remedy: 'Start `cabind run` with the same --state-dir',
    });
  }
}

function serve(socket: Socket, rpc: JSONRPCServer<Socket>): void {
  const send = (response: unknown): void => {
    if (response !== null && socket.writable) socket.write(`${JSON.stringify(response)}\n`);
  };
  let pending = '';
  let answered: Promise<unknown> = Promise.resolve();
  socket.setEncoding('utf8').on('error', () => socket.destroy());
  // A client may close its side as soon as it has asked.
  socket.on('end', () => void answered.then(() => socket.end()));
  socket.on('data', (chunk: string) => {
    const lines = (pending + chunk).split('\n');
    const tooLong = lines.some((line) => line.length > MAX_REQUEST_CHARS);
    if (tooLong) {
      const message = `a request may have at most ${MAX_REQUEST_CHARS} characters`;
      send(createJSONRPCErrorResponse(null, JSONRPCErrorCode.InvalidRequest, message));
      socket.pause().destroySoon();
      return;
    }
    pending = lines.pop() ?? '';
    const answers = lines.filter((line) => line.trim() !== '').map((line) => rpc.receiveJSON(line, socket).then(send));
    answered = Promise.all([answered, ...answers]).then(() => {});
  });
}

/** Takes the socket, which also makes this the state folder's only daemon. */
export async function listen(stateDir: string, methods: Methods, log: Logger): Promise<ControlSocket> {
  const file = join(stateDir, SOCKET_FILE);
  const rival = await connect(stateDir).catch(() => undefined);
  if (rival) {
    rival.destroy();
    throw new InputError({
      file,
      message: 'a daemon is already running here',
      remedy: 'Stop it, or use another --state-dir',
    });
  }
  const rpc = new JSONRPCServer<Socket>({
    errorListener: (_message, error) => {
      if (!(error instanceof InputError)) log.error({ err: error }, 'a control request failed');
    },
  });
  rpc.mapErrorToJSONRPCErrorResponse = (id, error) =>
    error instanceof InputError
      ? createJSONRPCErrorResponse(id, JSONRPCErrorCode.InvalidParams, error.message, error.problems)
      : createJSONRPCErrorResponse(id, JSONRPCErrorCode.InternalError, messageOf(error));
  for (const [name, method] of Object.entries(methods)) rpc.addMethod(name, (params) => method(params));
  const subscribers = new Set<Socket>();
  rpc.addMethod('subscribe', (_params, socket) => {
    if (!subscribers.has(socket)) subscribers.add(socket.on('close', () => subscribers.delete(socket)));
    return true;
  });

  const sockets = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    serve(socket, rpc);
  });
  server.maxConnections = MAX_CONNECTIONS;
  try {
    mkdirSync(stateDir, { recursive: true, mode: 0o700 });
    rmSync(file, { force: true });
    await once(server.listen(socketPath(stateDir)), 'listening');
    chmodSync(file, 0o660);
  } catch (error) {
    throw fileError(file, error);
  }
  return {
    publish(method, params) {
      for (const socket of subscribers) if (socket.writableLength > MAX_UNREAD_BYTES) socket.destroy();
      const open = [...subscribers].filter(({ writable }) => writable);
      for (const socket of open) socket.write(`${JSON.stringify({ jsonrpc: '2.0', method, params })}\n`);
      return open.length > 0;
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroySoon();
    },
  };
}

/** Calls one method of the daemon that has this state folder. */
export async function request(stateDir: string, method: string, params: object = {}): Promise<unknown> {
  const socket = await connect(stateDir);
  const cancel = realClock.after(ANSWER_TIMEOUT_MS, () => socket.destroy());
  socket.end(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })}\n`);
  const chunks: string[] = await socket.toArray().catch(() => []);
  cancel();
  const text = chunks.join('');
  if (!text.endsWith('\n')) {
    throw new NotRunning({
      file: join(stateDir, SOCKET_FILE),
      message: 'the daemon did not answer',
      remedy: 'See its log',
    });
  }
  const { result, error } = JSON.parse(text) as JSONRPCResponse;
  if (error === undefined) return result;
  throw new InputError(
    (error.data as Problem[] | undefined) ?? { message: error.message, remedy: "See the daemon's log" },
  );
}
