/** The language model's process. It gives back a choice or some text: it has no handle on the bus or on a service. */
import { type Model, verifyModel } from '../../drivers/formats/manifest.js';
import { openLlama } from '../../drivers/llm/llama.js';
import type { Chosen, Commission, LlamaSetup, Question, Written } from '../../drivers/llm/types.js';
import { throwIfAny } from '../core/problem.js';
import { serve } from '../core/remote.js';

export interface ChildSetup extends LlamaSetup {
  /** Its entry in the manifest, if it has one. */
  readonly listed: Model | undefined;
}

serve<ChildSetup, true, Question | Commission, Chosen | Written>(async (setup) => {
  if (setup.listed) throwIfAny(await verifyModel(setup.listed));
  const { choose, write } = await openLlama(setup);
  return {
    ready: true,
    answer: (request, signal) => ('options' in request ? choose(request) : write(request, signal)),
  };
});
