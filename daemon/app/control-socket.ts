/** JSON-RPC 2.0 over a Unix socket in the state folder, one message a line. */
import { once } from 'node:events';
import { chmodSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { join, resolve } from 'node:path';
import { realClock } from '../core/clock.js';
import { fileError } from '../core/files.js';
import { InputError } from '../core/problem.js';
import { connect } from './client.js';
import type { Audience, ControlOptions } from './control-server.js';
import { SOCKET_FILE, socketPath } from './socket-path.js';

// Programs import these from this file of dist/.
export { NotRunning, request } from './client.js';

/** It rises only with a change that would break a client. */
export const API_VERSION = 1;

const MAX_CONNECTIONS = 64;
/** A client that does not read its last answers must not hold up the stop. */
const PARTING_MS = 500;

export interface ControlSocket extends Audience {
  close(): void;
}

export interface SocketOptions extends Omit<ControlOptions, 'version' | 'clock'> {
  readonly stateDir: string;
  /** A folder that others may enter. The state folder then holds a link to the socket. */
  readonly socketDir?: string | undefined;
}

export async function isListening(dir: string): Promise<boolean> {
  const client = await connect(dir).catch(() => undefined);
  client?.close();
  return client !== undefined;
}

export async function refuseRival(dir: string): Promise<void> {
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
    // It is never released, since the socket is removed by this path.
    await once(server.listen(socketPath(socketDir).path), 'listening');
    chmodSync(file, 0o660);
  } catch (error) {
    throw fileError(file, error);
  }
  return {
    publish: control.publish,
    wants: control.wants,
    close() {
      server.close();
      for (const socket of sockets) socket.setTimeout(PARTING_MS, () => socket.destroy()).destroySoon();
    },
  };
}
