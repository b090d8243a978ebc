/** Keeps Whisper in a child process: a run blocks its thread, and only an exit gives all its memory back. */
import { join } from 'node:path';
import { findModel, verifyModel } from '../../drivers/formats/manifest.js';
import type { Clock } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import type { Problem } from '../core/problem.js';
import { Remote } from '../core/remote.js';
import { modelsDir, type Settings, SHIPPED_CONFIG_DIR } from '../core/settings.js';
import type { Grammar } from '../grammar/grammar.js';
import type { Request, Setup } from './protocol.js';
import { loadTuning, type Tuning } from './tuning.js';
import type { Recogniser, Recognition } from './types.js';
import { wyomingRecogniser } from './wyoming.js';

export interface RecogniserOptions {
  readonly settings: Settings;
  readonly grammar: Pick<Grammar, 'automaton' | 'languageOf'>;
  readonly modelsDir: string;
  /** For the time after which it is unloaded. Default: real time. */
  readonly clock?: Clock;
  readonly log: Logger;
}

export function tuningOf(settings: Settings): Tuning {
  return loadTuning([...new Set([join(SHIPPED_CONFIG_DIR, 'recogniser.yaml'), settings.recogniser.tuning])]);
}

/** Reads the tuning at once. The model is loaded by `warm`, or at the first use. */
export function createRecogniser({ settings, grammar, modelsDir, clock, log }: RecogniserOptions): Recogniser {
  const tuning = tuningOf(settings);
  const { wyoming } = settings.recogniser;
  if (wyoming !== undefined) return wyomingRecogniser(wyoming, settings, tuning, grammar);
  const child = new Remote<Setup, true, Request, Recognition>({
    name: 'the recogniser',
    entry: new URL('child', import.meta.url),
    where: 'process',
    setup: { settings, automaton: grammar.automaton, modelsDir, tuning },
    limits: { loadMs: tuning.time_limits.load_ms, answerMs: tuning.time_limits.recognise_ms },
    idleMs: settings.power.idle_ms,
    clock,
    log,
  });
  return {
    warm: () => child.warm(),
    recognise: (samples, root, signal) => child.ask({ samples, root }, signal),
    close: () => child.close(),
  };
}

/** What is wrong with the recogniser's model, by full checksums. */
export async function checkModels({ recogniser }: Settings): Promise<Problem[]> {
  return recogniser.wyoming ? [] : verifyModel(findModel(recogniser.model, modelsDir()));
}
