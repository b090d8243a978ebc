/** Puts the cascade together: the spotter in a worker thread, and the verifier in a child process. */
import { findModel, verifyModel } from '../../../drivers/formats/manifest.js';
import {
  readSpotterModel,
  type SpotterModel,
  type SpotterResult,
  type SpotterRun,
} from '../../../drivers/formats/spotter.js';
import { SAMPLE_RATE_HZ } from '../../../drivers/formats/wav.js';
import type { ProviderStatus } from '../../../drivers/onnx/provider-types.js';
import type { Clock } from '../../core/clock.js';
import type { Logger } from '../../core/log.js';
import { formatProblem, type Problem, throwIfAny } from '../../core/problem.js';
import { Remote } from '../../core/remote.js';
import { modelsDir, type Settings } from '../../core/settings.js';
import { Cascade, type CascadeParts } from './cascade.js';
import { adviceOn, phrasesOf } from './phrases.js';
import { loadWakeTuning, type WakeTuning } from './tuning.js';
import type { Channel, ListenEvent, Listener, ListenerStatus } from './types.js';
import type { Fit, Question, VerifierSetup } from './verifier.js';

export interface ListenerOptions {
  readonly tuning: WakeTuning;
  readonly clock: Clock;
  readonly log: Logger;
  /** In place of the configured wake words. */
  readonly keywords?: readonly string[] | undefined;
}

const NEAR_MISSES_KEPT = 8;

const tenths = (value: number): number => Math.round(10 * value) / 10;

class RemoteListener implements Listener {
  readonly #spotter: Remote<SpotterModel, true, SpotterRun, SpotterResult>;
  readonly #verifier: Remote<VerifierSetup, ProviderStatus, Question, Fit[]>;
  readonly #parts: CascadeParts;
  readonly #log: Logger;
  readonly #tally = { heard: 0, spotted: 0, verifications: 0 };
  #nearMisses: ListenerStatus['near_misses'] = [];
  #announced: ProviderStatus | undefined;

  constructor({ tuning, clock, log, keywords }: ListenerOptions) {
    const model = readSpotterModel(tuning.spotter.model);
    const phrases = phrasesOf(tuning, model.phrases, keywords);
    for (const advice of adviceOn(phrases)) log.warn(formatProblem(advice));
    const far = (name: string, entry: string) => ({
      name,
      entry: new URL(entry, import.meta.url),
      limits: { loadMs: tuning.time_limits.load_ms, answerMs: tuning.time_limits.answer_ms },
      log,
    });
    const head = model.head_for === tuning.verifier.model ? model.head : undefined;
    const setup = { choice: tuning.verifier, modelsDir: modelsDir(), phrases, head };
    this.#spotter = new Remote({ ...far('the spotter', 'spotter-thread'), where: 'thread', setup: model });
    this.#verifier = new Remote({ ...far('the verifier', 'verifier-child'), where: 'process', setup });
    this.#log = log;
    const tally = this.#tally;
    const spot = (run: SpotterRun): Promise<SpotterResult> => {
      tally.spotted += run.samples.length - model.context_samples;
      return this.#spotter.ask(run);
    };
    const verify = (question: Question): Promise<Fit[]> => {
      tally.verifications++;
      return this.#verifier.ask(question).finally(() => this.#announceFallback());
    };
    this.#parts = { tuning, model, phrases, clock, tally, spot, verify };
  }

  get status(): ListenerStatus {
    const words = this.#parts.phrases.filter(({ kind }) => kind === 'wake');
    return {
      words: words.map(({ text, trained }) => ({ word: text, trained: trained !== undefined })),
      verifier: this.#verifier.ready ?? null,
      heard_seconds: tenths(this.#tally.heard / SAMPLE_RATE_HZ),
      spotted_seconds: tenths(this.#tally.spotted / SAMPLE_RATE_HZ),
      verifications: this.#tally.verifications,
      near_misses: this.#nearMisses,
    };
  }

  open(onEvent: (event: ListenEvent) => void): Channel {
    return new Cascade(this.#parts, (event) => {
      if (event.kind === 'fault') this.#log.error(event.message);
      if (event.kind === 'rejected' && event.near) {
        const miss = { phrase: event.phrase, score: tenths(event.score), threshold: tenths(event.threshold) };
        this.#nearMisses = [...this.#nearMisses, miss].slice(-NEAR_MISSES_KEPT);
      }
      try {
        onEvent(event);
      } catch (error) {
        // It would otherwise break the queue, and the channel would be deaf for good.
        this.#log.error({ err: error }, `a ${event.kind} event could not be handled`);
      }
    });
  }

  async warm(): Promise<void> {
    const verifies = this.#parts.phrases.length > 0;
    const loads = await Promise.allSettled([this.#spotter.warm(), verifies && this.#verifier.warm()]);
    for (const load of loads) if (load.status === 'rejected') throw load.reason;
    this.#announceFallback();
  }

  async isAlive(): Promise<boolean> {
    return (await Promise.all([this.#spotter.isAlive(), this.#verifier.isAlive()])).every(Boolean);
  }

  async close(): Promise<void> {
    await Promise.all([this.#spotter.close(), this.#verifier.close()]);
  }

  #announceFallback(): void {
    const status = this.#verifier.ready;
    if (status === undefined || status === this.#announced) return;
    this.#announced = status;
    if (status.refused.length > 0 || Object.keys(status.operators).length > 1) {
      this.#log.warn(status, 'the verifier has fallen back, wholly or in part, from its first execution provider');
    }
  }
}

/** Throws an `InputError` for a phrase that cannot work, and logs advice on a poor one. It starts nothing yet. */
export function createListener(options: ListenerOptions): Listener {
  return new RemoteListener(options);
}

/** Throws an `InputError` for what is wrong with the tuning, or with the verifier's model if asked. Returns advice. */
export async function checkListener(settings: Settings, models: boolean): Promise<Problem[]> {
  const tuning = loadWakeTuning(settings);
  const phrases = phrasesOf(tuning, readSpotterModel(tuning.spotter.model).phrases);
  const model = findModel(tuning.verifier.model, modelsDir());
  if (models) throwIfAny(await verifyModel(model));
  return adviceOn(phrases);
}
