import { resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import type { RunningConsole } from '../console/server.js';
import { realClock } from '../core/clock.js';
import { InputError } from '../core/problem.js';
import { contextOf, printLine } from './context.js';
import { askedToEnd } from './signals.js';

const METHOD_NOT_FOUND = -32_601;

function portNumber(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a port from 1 to 65535, or 0 for any that is free.');
}

export async function openConsole(command: Command, stateDir: string, port: number): Promise<RunningConsole> {
  const { connect, Refused } = await import('../app/client.js');
  const { serveConsole } = await import('../console/server.js');
  const { createLogger } = await import('../core/log.js');
  const { replayer } = await import('./replay/trial.js');
  const { settings } = contextOf(command);
  const { config } = command.optsWithGlobals<{ config?: string }>();
  return serveConsole({
    port,
    replayer,
    connect: () => connect(stateDir),
    config: config && resolve(config),
    clock: realClock,
    log: createLogger(settings.log_level),
  }).catch((error) => {
    if (!(error instanceof Refused && error.code === METHOD_NOT_FOUND)) throw error;
    throw new InputError({ message: 'the daemon is of an older release, without a console', remedy: 'Restart it' });
  });
}

async function serve({ port = 0 }: { port?: number }, command: Command): Promise<void> {
  const stopped = askedToEnd('SIGHUP');
  const running = await openConsole(command, contextOf(command).stateDir, port);
  printLine(running.url);
  process.stderr.write('Open that address in a browser. Whoever has it can command the car. Ctrl-C ends.\n');
  await stopped;
  running.close();
}

export function registerConsole(program: Command): void {
  program
    .command('console')
    .description('serve a local page that shows the running daemon at work, and print its address')
    .option('--port <port>', 'the port on 127.0.0.1 (default: any that is free)', portNumber)
    .action(serve);
}
