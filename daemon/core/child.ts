import { type ChildProcess, type ForkOptions, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** Starts a module, named without its extension, whether this runs from source or from `dist/`. */
export function startChild(entry: URL, options: ForkOptions = {}): ChildProcess {
  const { url } = import.meta;
  const extension = extname(url);
  // The parent's own flags, such as --inspect or --eval, must not reach the child.
  const execArgv = extension === '.ts' ? ['--import', pathToFileURL(createRequire(url).resolve('tsx')).href] : [];
  return fork(fileURLToPath(entry) + extension, {
    execArgv,
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    ...options,
  });
}

/** Resolves once the process is gone, and with it all that it held. */
export async function endChild(child: ChildProcess): Promise<void> {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  child.ref();
  await new Promise((resolve) => child.once('exit', resolve).kill('SIGKILL'));
}
