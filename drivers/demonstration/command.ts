import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** The command line that starts the demonstration provider, from `dist/` or from source. */
export function demonstrationCommand(stateDir: string): string[] {
  const extension = extname(import.meta.url);
  const loader =
    extension === '.ts' ? ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href] : [];
  return [process.execPath, ...loader, fileURLToPath(new URL(`main${extension}`, import.meta.url)), stateDir];
}
