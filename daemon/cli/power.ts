/** The commands that manage a running daemon. */
import { Argument, type Command } from 'commander';
import type { MethodName, ParamsOf } from '../app/api.js';
import { POWER_STATES, type PowerState } from '../core/types.js';
import { printJson, stateDirOf } from './context.js';

async function call<M extends MethodName>(command: Command, method: M, ...params: ParamsOf<M>): Promise<unknown> {
  const { request } = await import('../app/client.js');
  return request(stateDirOf(command), method, ...params);
}

export function registerPower(program: Command): void {
  program
    .command('power')
    .description('hold the running daemon in a power state, and print it once it is reached; auto lets go')
    .addArgument(new Argument('<state>').choices([...POWER_STATES, 'auto']))
    .action(async (state: PowerState | 'auto', _options, command) =>
      printJson(await call(command, 'power', { state })),
    );
  program
    .command('reload')
    .description('have the running daemon read its configuration again, as SIGHUP does, and wait for the result')
    .action(async (_options, command) => printJson({ reloaded: await call(command, 'reload') }));
}
