/** Reads the manual's pages as scripts, and runs them as a reader would. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { clientOf, launch, scratch } from '../cli/running.js';

/** Each line of an `sh` block is a command. Another block that begins with `# FOLDER/FILE` is that file. */
export function stepsOf(page) {
  const blocks = readFileSync(join(PACKAGE_ROOT, page), 'utf8').matchAll(/^```(\w*)\n(.*?)^```$/gms);
  return [...blocks].flatMap(([, language, body]) => {
    if (language === 'sh')
      return body
        .trim()
        .split('\n')
        .map((line) => ({ command: line.replace(/\s+# .*/, '') }));
    const [, file, text] = /^# (\w+\/\S+)\n(.*)/s.exec(body) ?? [];
    return file ? { file, text } : [];
  });
}

/** test/hil runs these. */
export const needsBus = ({ command = '' }) => command.includes('--can ');

/** Gives each command's output. A daemon is left running for the `say` and `status` that follow it. */
export async function follow(t, steps, cwd) {
  const home = scratch(t);
  const stateDir = join(home, 'state');
  writeFileSync(join(home, 'cabind'), `#!/bin/sh\nexec node "${PACKAGE_ROOT}/bin/cabind.js" "$@"\n`, { mode: 0o755 });
  const outputs = new Map();
  let stopDaemon = async () => {};
  t.ok(steps.length > 0, 'the page has commands');
  try {
    for (const { command, file, text } of steps) {
      if (file) {
        mkdirSync(dirname(join(cwd, file)), { recursive: true });
        writeFileSync(join(cwd, file), text);
        continue;
      }
      if (!/cabind (say|status)/.test(command)) await stopDaemon();
      const environment = [`PATH=${home}:${process.env.PATH}`, `STATE_DIRECTORY=${stateDir}`];
      const job = launch(t, 'env', ['-C', cwd, ...environment, 'bash', '-ec', command]);
      if (/cabind run /.test(command)) {
        await job.printed('stderr', '"msg":"ready"');
        const { pid } = await clientOf(stateDir).status();
        stopDaemon = async () => {
          stopDaemon = async () => {};
          process.kill(pid);
          t.equal((await job.ended).status, 0, command);
        };
        continue;
      }
      const { status, stdout, stderr } = await job.ended;
      // The doctor exits 1 on a machine with no sound card.
      const failed = [...stdout.matchAll(/^FAIL +(\w+)/gm)].map(([, check]) => check);
      const lacksSound = failed.length > 0 && failed.every((check) => ['microphone', 'speaker'].includes(check));
      t.ok(status === 0 || (status === 1 && lacksSound), command, { status, stdout, stderr });
      outputs.set(command, stdout);
    }
  } finally {
    await stopDaemon();
  }
  return (part) => [...outputs].find(([command]) => command.includes(part))[1];
}
