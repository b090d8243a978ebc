import type { Command } from 'commander';
import type { MemoryMethod } from '../../memory/methods.js';
import { contextOf } from '../context.js';

type CallMemory = (method: MemoryMethod, params: object) => Promise<unknown>;

/** Works through the daemon if one has this state folder, since it holds a copy. Otherwise it opens the database. */
export async function withMemory<T>(command: Command, work: (call: CallMemory) => Promise<T>): Promise<T> {
  const { isListening } = await import('../../app/control-socket.js');
  const { request } = await import('../../app/client.js');
  const { settings, stateDir } = contextOf(command);
  if (await isListening(stateDir))
    return work((method, params) => request(stateDir, `memory.${method}`, params as never));
  const { methodsAlone } = await import('./alone.js');
  const methods = methodsAlone(settings, stateDir);
  return work((method, params) => methods.call(method, params));
}
