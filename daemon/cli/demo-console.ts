/** `cabind demo --console`: a daemon with the simulated car, and the console on it, which is its ears and its voice. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { Command } from 'commander';
import { NO_DEVICE } from '../../drivers/audio/types.js';
import { isListening, refuseRival } from '../app/control-socket.js';
import { realClock, sleep } from '../core/clock.js';
import { PACKAGE_ROOT } from '../core/files.js';
import { openConsole } from './console.js';
import { contextOf, printLine } from './context.js';
import { askedToEnd } from './signals.js';

const POLL_MS = 100;
const ROUTINE = /^\{"level":"?(trace|debug|info|[123]0)\b/;

/** The page shows each turn, so the terminal gets only what went wrong. */
function passOnTrouble(log: Readable): void {
  createInterface({ input: log }).on('line', (line) => ROUTINE.test(line) || process.stderr.write(`${line}\n`));
}

export async function demoConsole(command: Command): Promise<void> {
  const given = command.optsWithGlobals<{ config?: string; stateDir?: string; llm?: boolean }>();
  const context = contextOf(command);
  const stateDir = given.stateDir ? context.stateDir : mkdtempSync(join(tmpdir(), 'cabind-'));
  await refuseRival(stateDir);
  const stopped = askedToEnd('SIGHUP');
  const daemon = spawn(
    process.execPath,
    [
      ...[join(PACKAGE_ROOT, 'bin', 'cabind.js'), 'run', '--sim', '--state-dir', stateDir],
      ...['--audio-in', NO_DEVICE, '--audio-out', NO_DEVICE],
      ...(given.config ? ['--config', given.config] : []),
      ...(given.llm === false ? ['--no-llm'] : []),
    ],
    { stdio: ['ignore', 'inherit', 'pipe'] },
  );
  passOnTrouble(daemon.stderr);
  const exited = once(daemon, 'close');
  let over = false;
  const ended = Promise.race([stopped, exited]).then(() => {
    over = true;
  });
  try {
    while (!over && !(await isListening(stateDir))) await sleep(realClock, POLL_MS);
    const running = over ? undefined : await openConsole(command, stateDir, 0);
    if (running)
      printLine(`The simulated car is running. Open this address in a browser; Ctrl-C ends.\n\n  ${running.url}\n`);
    await ended;
    running?.close();
  } finally {
    daemon.kill();
    const [status] = await exited;
    if (status) process.exitCode = status;
    if (!given.stateDir) rmSync(stateDir, { recursive: true, force: true });
  }
}
