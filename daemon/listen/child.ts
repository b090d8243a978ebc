/** The entry point of the recogniser's process. It holds the model and no handle on the bus. */
import { InputError, messageOf } from '../core/problem.js';
import { loadTranscriber } from './load.js';
import type { Request, Response } from './protocol.js';
import type { Transcriber } from './transcriber.js';

let transcriber: Transcriber | undefined;

async function answer(request: Request): Promise<Response> {
  try {
    if (request.kind === 'load') {
      transcriber = await loadTranscriber(request.setup);
      return { kind: 'done' };
    }
    return { kind: 'done', recognition: await transcriber?.transcribe(request.samples, request.root) };
  } catch (error) {
    return error instanceof InputError
      ? { kind: 'refused', problems: error.problems }
      : { kind: 'failed', message: messageOf(error) };
  }
}

// The channel closes however the parent ends, even by SIGKILL, and a reply to a dead parent is no fault.
process.on('disconnect', () => process.exit());
process.on('message', async (request: Request) => process.send?.(await answer(request), () => {}));
