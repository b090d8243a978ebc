/** Long-running processes, as a user starts them. Tests wait for what must happen, never for a length of time. */
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from '../../daemon/app/control-socket.js';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';

export const PATIENCE_MS = 90_000;

export async function until(what, check) {
  for (const endMs = Date.now() + PATIENCE_MS; Date.now() < endMs; await sleep(50)) {
    const found = await check();
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${what}`);
}

export function scratch(t) {
  const dir = mkdtempSync(join(tmpdir(), 'cabind-test-'));
  t.teardown(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export function launch(t, command, args) {
  // tap puts its loaders into every child's environment. They are slow, and no part of the product.
  const child = spawn('env', ['-u', 'NODE_OPTIONS', command, ...args]);
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  let exited = false;
  const ended = new Promise((resolve) =>
    child.on('close', (status) => {
      exited = true;
      resolve({ status, ...output });
    }),
  );
  const stop = (signal) => {
    child.kill(signal);
    return ended;
  };
  t.teardown(() => stop('SIGKILL'));
  const printed = (stream, text) =>
    until(`${text} from ${args.join(' ')}`, () => {
      if (output[stream].includes(text)) return true;
      if (exited) throw new Error(`it ended without printing ${text}: ${output.stderr}`);
      return false;
    });
  return { child, output, ended, stop, printed };
}

export const startCabind = (t, ...args) =>
  launch(t, process.execPath, [join(PACKAGE_ROOT, 'bin', 'cabind.js'), ...args]);

/** A client of the daemon that has this state folder. */
export function clientOf(stateDir) {
  const ask = (method, params) => request(stateDir, method, params);
  const say = (text) => ask('say', { text });
  return {
    ask,
    say,
    status: () => ask('status'),
    reaches: (power) => until(`the state ${power}`, async () => (await ask('status')).power === power),
    /** Waits until the daemon holds that the car moves, or stands. The low beam is off, so this sends nothing. */
    knows: (moving) =>
      until(`the daemon to know that moving is ${moving}`, async () => {
        const { actions } = await say('turn off the low beam');
        return (actions[0].rule === 'low_beam_off_moving') === moving;
      }),
  };
}

/** It has no sound devices unless `args` name some. */
export async function startDaemon(t, stateDir, ...args) {
  const quiet = ['--no-llm', '--audio-in', 'none', '--audio-out', 'none'];
  const daemon = startCabind(t, 'run', ...quiet, '--state-dir', stateDir, ...args);
  await daemon.printed('stderr', '"msg":"ready"');
  return { ...daemon, ...clientOf(stateDir) };
}
