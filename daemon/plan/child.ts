/** The planner's process. It is given text and gives back a choice: it has no handle on the bus or on a service. */
import { type Model, verifyModel } from '../../drivers/formats/manifest.js';
import { openLlama } from '../../drivers/llm/llama.js';
import type { Chosen, LlamaSetup, Question } from '../../drivers/llm/types.js';
import { throwIfAny } from '../core/problem.js';
import { serve } from '../core/remote.js';

export interface ChildSetup extends LlamaSetup {
  /** Its entry in the manifest, if it has one. */
  readonly listed: Model | undefined;
}

serve<ChildSetup, true, Question, Chosen>(async (setup) => {
  if (setup.listed) throwIfAny(await verifyModel(setup.listed));
  return { ready: true, answer: await openLlama(setup) };
});
