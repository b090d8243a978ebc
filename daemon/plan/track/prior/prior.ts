/** What a small fitted model expects of a turn, before the language model is asked. models/planner/TRACKER.md has its card. */
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../../core/files.js';
import { type Belief, type Exchange, utterancesOf } from '../belief.js';
import type { Resolved } from '../evidence.js';
import type { Intent, Slot } from '../schema.js';
import type { TrackerTuning } from '../tuning.js';
import type { Utterance } from '../utterance.js';
import { mentionsIn, Reading } from './mentions.js';
import type { Said, Scene } from './scene.js';
import { Scorer } from './scorer.js';
import { serviceOptions } from './services.js';
import { ValueOptions } from './values.js';

export const PRIOR_FILE = join(PACKAGE_ROOT, 'models', 'planner', 'track.prior');

/** The likeliest first. */
export type Odds<T> = { readonly option: T; probability: number }[];

/** Undefined leaves the slot as it is. */
export type ValueOdds = Odds<Resolved | undefined>;

const likeliestFirst = <T>(odds: Odds<T>): Odds<T> => odds.sort((a, b) => b.probability - a.probability);

export class Prior {
  readonly #read = new WeakMap<Utterance, Pick<Said, 'reading' | 'mentions'>>();

  constructor(private readonly scorer: Scorer) {}

  sceneOf(
    { state, intent, history }: Belief,
    exchange: Exchange,
    intents: readonly Intent[],
    tuning: TrackerTuning,
  ): Scene {
    const all: Said[] = [];
    for (const [at, one] of [...history.map((past) => past.exchange), exchange].entries()) {
      const [system, user] = utterancesOf(one, tuning);
      const age = history.length - at;
      const before = age === 0 ? intent?.service : history[at - 1]?.service;
      for (const [utterance, speaker, service] of [
        [system, 'system', before],
        [user, 'user', history[at]?.service],
      ] as const) {
        let read = this.#read.get(utterance);
        if (read === undefined) {
          const reading = new Reading(utterance, speaker);
          read = { reading, mentions: mentionsIn(reading, all[0]?.reading, this.scorer, tuning) };
          this.#read.set(utterance, read);
        }
        all.unshift({ ...read, age, service });
      }
    }
    const [user, system, ...earlier] = all as [Said, Said, ...Said[]];
    return { user, system, earlier, state, intents, tuning };
  }

  services(scene: Scene): Odds<string> {
    const options = serviceOptions(scene);
    const probabilities = this.scorer.weigh([...options.values()]);
    return likeliestFirst(
      [...options.keys()].map((option, i) => ({ option, probability: probabilities[i] as number })),
    );
  }

  /** For the slots of a service, given the one that the user is `now` speaking of. A value rests on its likeliest words. */
  values(scene: Scene, service: string, now: string): Map<Slot, ValueOdds> {
    const bySlot = new Map<Slot, ValueOdds>();
    for (const [slot, options] of new ValueOptions(scene, service, now).bySlot()) {
      const probabilities = this.scorer.weigh(options);
      const each = options.map(({ candidate }, i) => ({
        option: candidate?.resolved,
        probability: probabilities[i] as number,
      }));
      const odds: ValueOdds = [];
      for (const one of likeliestFirst(each)) {
        const same = odds.find(({ option }) => option?.value.toLowerCase() === one.option?.value.toLowerCase());
        if (same) same.probability += one.probability;
        else odds.push(one);
      }
      bySlot.set(slot, likeliestFirst(odds));
    }
    return bySlot;
  }
}

let shipped: WeakRef<Prior> | undefined;

/** Undefined if the tuning turns it off. Its 10 MB are given up when nobody holds it. */
export function loadPrior({ prior }: TrackerTuning): Prior | undefined {
  if (!prior.enabled) return undefined;
  const loaded = shipped?.deref() ?? new Prior(Scorer.load(PRIOR_FILE));
  shipped = new WeakRef(loaded);
  return loaded;
}
