/** A GGUF that a user names by its path, or by an `hf:` URI. The manifest does not know it, so no checksum is compared. */
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError, messageOf } from '../../daemon/core/problem.js';

const SCHEME = 'hf:';

/** Where it lies, or will once it is fetched. Undefined for a name in the manifest. */
export function namedModelFile(name: string, modelsDir: string): string | undefined {
  if (!name.startsWith(SCHEME)) return name.endsWith('.gguf') ? name : undefined;
  return join(modelsDir, 'named', `${name.replace(/\.gguf$/, '').replace(/[^\w.-]/g, '_')}.gguf`);
}

/** Does nothing if the file is there. `hub` is a mirror's address. */
export async function fetchNamedModel(name: string, file: string, hub: string | undefined): Promise<void> {
  if (existsSync(file)) return;
  if (!name.startsWith(SCHEME))
    throw new InputError({ file, message: 'the model does not exist', remedy: 'Correct its path' });
  const { createModelDownloader } = await import('node-llama-cpp');
  try {
    const place = { dirPath: dirname(file), fileName: basename(file) };
    const downloader = await createModelDownloader({ modelUri: name, ...place, endpoints: { huggingFace: hub } });
    if (downloader.totalFiles > 1) throw new Error('it is split into several files');
    await downloader.download();
  } catch (error) {
    const remedy = 'Name one file, as hf:OWNER/REPOSITORY/FILE.gguf or hf:OWNER/REPOSITORY:QUANTIZATION';
    throw new InputError({ file: name, message: `cannot download the model: ${messageOf(error)}`, remedy });
  }
}
