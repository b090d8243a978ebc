import { once } from 'node:events';
import { type Command, InvalidArgumentError } from 'commander';
import type { RunningConsole } from '../console/server.js';
import { realClock } from '../core/clock.js';
import { InputError } from '../core/problem.js';
import { contextOf, printLine } from './context.js';

const METHOD_NOT_FOUND = -32_601;

function portNumber(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a port from 1 to 65535, or 0 for any that is free.');
}

export function interrupted(): Promise<unknown> {
  return Promise.race(['SIGTERM', 'SIGINT', 'SIGHUP'].map((signal) => once(process, signal)));
}

export async function openConsole(command: Command, stateDir: string, port: number): Promise<RunningConsole> {
  const { connect, Refused } = await import('../app/client.js');
  const { loadPlan, loadWordings } = await import('../console/layout.js');
  const { serveConsole } = await import('../console/server.js');
  const { createLogger } = await import('../core/log.js');
  const { replayer } = await import('./replay/trial.js');
  const { settings } = contextOf(command);
  return serveConsole({
    port,
    replayer,
    connect: () => connect(stateDir),
    plan: loadPlan(),
    languages: loadWordings(settings),
    clock: realClock,
    log: createLogger(settings.log_level),
  }).catch((error) => {
    if (!(error instanceof Refused && error.code === METHOD_NOT_FOUND)) throw error;
    throw new InputError({ message: 'the daemon is of an older release, without a console', remedy: 'Restart it' });
  });
}

async function serve({ port = 0 }: { port?: number }, command: Command): Promise<void> {
  const stopped = interrupted();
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
