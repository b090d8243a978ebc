/** JSON-RPC 2.0 over a Unix socket in the state folder, one message a line. */
import { once } from 'node:events';
import { chmodSync, mkdirSync, openSync, rmSync, symlinkSync } from 'node:fs';
import { createConnection, createServer, type Socket } from 'node:net';
import { join, resolve } from 'node:path';
import type { JSONRPCResponse } from 'json-rpc-2.0';
import { realClock } from '../core/clock.js';
import { fileError } from '../core/files.js';
import { InputError, type Problem } from '../core/problem.js';
import type { ControlOptions, Publish } from './control-server.js';

export type { Publish };

/** It rises only with a change that would break a client. */
export const API_VERSION = 1;

const SOCKET_FILE = 'control.sock';
const MAX_CONNECTIONS = 64;
/** Above the longest turn: a first recording, which loads the model, and then a window's whole travel. */
const ANSWER_TIMEOUT_MS = 120_000;
/** Linux cuts a socket's path at 108 bytes. */
const MAX_PATH_BYTES = 107;
/** A client that does not read its last answers must not hold up the stop. */
const PARTING_MS = 500;

export interface ControlSocket {
  readonly publish: Publish;
  close(): void;
}

export interface SocketOptions extends Omit<ControlOptions, 'version' | 'clock'> {
  readonly stateDir: string;
  /** A folder that others may enter. The state folder then holds a link to the socket. */
  readonly socketDir?: string | undefined;
}

/** No daemon answers on the socket. */
export class NotRunning extends InputError {}

function socketPath(dir: string): string {
  const path = join(dir, SOCKET_FILE);
  // The descriptor stays open for the life of the process, since the path runs through it.
  return Buffer.byteLength(path) <= MAX_PATH_BYTES ? path : `/proc/self/fd/${openSync(dir, 'r')}/${SOCKET_FILE}`;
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

export async function isListening(dir: string): Promise<boolean> {
  const socket = await connect(dir).catch(() => undefined);
  socket?.destroy();
  return socket !== undefined;
}

async function refuseRival(dir: string): Promise<void> {
  if (!(await isListening(dir))) return;
  throw new InputError({
    file: join(dir, SOCKET_FILE),
    message: 'a daemon is already running here',
    remedy: 'Stop it, or use another folder',
  });
}

/** Takes the socket, which also makes this the state folder's only daemon. */
export async function listen({ stateDir, socketDir = stateDir, ...options }: SocketOptions): Promise<ControlSocket> {
  const { ControlServer } = await import('./control-server.js');
  const dirs = [...new Set([resolve(stateDir), resolve(socketDir)])];
  for (const dir of dirs) await refuseRival(dir);
  const control = new ControlServer({ ...options, version: API_VERSION, clock: realClock });
  const sockets = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    control.serve(socket);
  });
  server.maxConnections = MAX_CONNECTIONS;
  const file = resolve(socketDir, SOCKET_FILE);
  try {
    mkdirSync(stateDir, { recursive: true, mode: 0o700 });
    mkdirSync(socketDir, { recursive: true, mode: 0o750 });
    for (const dir of dirs) rmSync(join(dir, SOCKET_FILE), { force: true });
    if (dirs.length > 1) symlinkSync(file, join(stateDir, SOCKET_FILE));
    await once(server.listen(socketPath(socketDir)), 'listening');
    chmodSync(file, 0o660);
  } catch (error) {
    throw fileError(file, error);
  }
  return {
    publish: control.publish,
    close() {
      server.close();
      for (const socket of sockets) socket.setTimeout(PARTING_MS, () => socket.destroy()).destroySoon();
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
