/** The entry point of the spotter's thread. It keeps no state, so any number of channels can share it. */
import { dirname } from 'node:path';
import type { SpotterModel, SpotterResult, SpotterRun } from '../../../drivers/formats/spotter.js';
import { openGraph, Tensor } from '../../../drivers/onnx/session.js';
import { InputError, messageOf } from '../../core/problem.js';
import { serve } from '../../core/remote.js';

serve(async ({ graph, state_size: size }: SpotterModel) => {
  const session = await openGraph(graph, dirname(graph), 1).catch((error) => {
    throw new InputError({ file: graph, message: messageOf(error), remedy: 'Train or copy the spotter again' });
  });
  const answer = async ({ samples, state = new Float32Array(2 * size) }: SpotterRun): Promise<SpotterResult> => {
    const feeds = { samples: new Tensor(samples, [1, samples.length, 1]), state: new Tensor(state, [2, 1, size]) };
    const { steps, next_state: next } = await session.run(feeds);
    return { rows: steps?.data as Float32Array, state: next?.data as Float32Array };
  };
  return { ready: true, answer };
});
