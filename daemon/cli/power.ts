/** The commands that manage a running daemon. */
import { Argument, type Command } from 'commander';
import { POWER_STATES } from '../core/types.js';
import { printJson, stateDirOf } from './context.js';

async function call(command: Command, method: string, params?: object): Promise<unknown> {
  const { request } = await import('../app/control-socket.js');
  return request(stateDirOf(command), method, params);
}

export function registerPower(program: Command): void {
  program
    .command('power')
    .description('hold the running daemon in a power state, and print it once it is reached; auto lets go')
    .addArgument(new Argument('<state>').choices([...POWER_STATES, 'auto']))
    .action(async (state: string, _options, command) => printJson(await call(command, 'power', { state })));
  program
    .command('reload')
    .description('have the running daemon read its configuration again, as SIGHUP does, and wait for the result')
    .action(async (_options, command) => printJson({ reloaded: await call(command, 'reload') }));
}
