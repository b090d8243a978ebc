import type { Hypothesis, Lang } from '../core/types.js';

export interface Recognition {
  readonly lang: Lang;
  /**
   * Most trusted first; empty if there was no speech. The free transcript is always among them.
   * A guided one is there only if the sound bears it out, so any of them may be acted on.
   */
  readonly hypotheses: readonly Hypothesis[];
  /** Real milliseconds by part of the work. */
  readonly ms: Readonly<Record<string, number>>;
}

export interface Recogniser {
  /** Loads the model if it is not loaded. Rejects with an `InputError` if it is missing or corrupt. */
  warm(): Promise<void>;
  /** Takes a whole recording as 16 kHz mono samples in [-1, 1]. An abort frees the model for the next. */
  recognise(samples: Float32Array, grammarRoot: string, signal?: AbortSignal): Promise<Recognition>;
  /** Unloads the model by ending its process. */
  close(): Promise<void>;
}
