/** The entry point of the synthesis process. It holds the model and the dictionaries, and one phrase at a time. */
import { getPriority, setPriority } from 'node:os';
import { verifyModel } from '../../drivers/formats/manifest.js';
import { Kokoro } from '../../drivers/onnx/kokoro.js';
import { stopwatchMs } from '../core/clock.js';
import { throwIfAny } from '../core/problem.js';
import { serve } from '../core/remote.js';
import { phonemiser } from './phonemes.js';
import type { Request } from './renderer.js';
import type { VoiceSetup } from './tuning.js';
import { type Piece, piecesOf } from './windows.js';

const NICENESS = 5;
const NOTHING: Piece = { samples: new Float32Array(), last: true, leadMs: 0 };

// Frames, the listener and the loudspeaker's feeder come first. The runtime's threads inherit this.
setPriority(Math.max(getPriority(), NICENESS));

serve<VoiceSetup, true, Request, Piece>(async ({ model, threads, languages }) => {
  // Damaged weights would make loud noise, and no error.
  throwIfAny(await verifyModel(model));
  const kokoro = await Kokoro.load(model, threads);
  const symbolsOf = phonemiser(languages.values());
  let pieces: AsyncGenerator<Piece, undefined> | undefined;
  return {
    ready: true,
    async answer(request) {
      if (request !== 'more') {
        const symbols = symbolsOf(request.text);
        pieces = symbols ? piecesOf(await kokoro.plan(symbols, request.delivery), stopwatchMs) : undefined;
      }
      return (await pieces?.next())?.value ?? NOTHING;
    },
  };
});
