/** The entry point of the recogniser's process. It holds the model and no handle on the bus. */
import { serve } from '../core/remote.js';
import { loadTranscriber } from './load.js';
import type { Request, Setup } from './protocol.js';

serve(async (setup: Setup) => {
  const transcriber = await loadTranscriber(setup);
  return {
    ready: true,
    answer: ({ samples, root }: Request, unwanted) => transcriber.transcribe(samples, root, unwanted),
  };
});
