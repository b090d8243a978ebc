/** The parts that run in a child process on demand. To add one, add a line to `createParts`. */
import type { AudioOutput } from '../../drivers/audio/types.js';
import type { Clock } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import { modelsDir } from '../core/settings.js';
import { createRecogniser } from '../listen/recogniser.js';
import { createVoice } from '../speak/voice.js';
import { createClassifier } from '../understand/classifier.js';
import type { Configuration } from './configuration.js';
import { createLanguageModel } from './planner.js';
import { Providers } from './providers.js';

export interface Part {
  /** Loads it ahead of need. */
  warm?(): Promise<unknown>;
  /** Ends its processes until its next use. Default: `close`. */
  rest?(): Promise<unknown>;
  close(): Promise<unknown>;
}

export interface PartsOptions {
  readonly configuration: Configuration;
  readonly simulated: boolean;
  /** In place of the configured loudspeaker. */
  readonly output?: AudioOutput | undefined;
  readonly stateDir: string;
  readonly clock: Clock;
  readonly log: Logger;
}

/** Each checks its configuration now, and starts nothing before its first use. */
export function createParts(options: PartsOptions) {
  const { configuration, clock, log } = options;
  const { settings, grammar, interpreter } = configuration;
  return {
    recogniser: createRecogniser({ settings, grammar, modelsDir: modelsDir(), clock, log }),
    classifier: createClassifier(interpreter.tuning, log),
    ...(settings.planner.enabled && { planner: createLanguageModel(settings, clock, log) }),
    voice: createVoice(settings, clock, log, options.output),
    providers: new Providers(options),
  } satisfies Record<string, Part>;
}

export type Parts = ReturnType<typeof createParts>;

/** One that cannot load says so when it is used. */
export async function warmAll(parts: Readonly<Record<string, Part>>): Promise<void> {
  await Promise.allSettled(Object.values(parts).map((part) => part.warm?.()));
}

export async function restAll(parts: Readonly<Record<string, Part>>): Promise<void> {
  await Promise.all(Object.values(parts).map((part) => (part.rest ? part.rest() : part.close())));
}

export async function closeAll(parts: Readonly<Record<string, Part>>): Promise<void> {
  await Promise.all(Object.values(parts).map((part) => part.close()));
}
