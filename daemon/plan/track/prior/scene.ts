/** A dialogue up to its latest exchange, as the prior reads it. */
import type { State } from '../evidence.js';
import type { Intent } from '../schema.js';
import type { TrackerTuning } from '../tuning.js';
import type { Mention, Reading } from './mentions.js';

export interface Said {
  readonly reading: Reading;
  readonly mentions: readonly Mention[];
  /** How many exchanges ago. */
  readonly age: number;
  /** The service that the talk was of. The latest words of the user have none yet. */
  readonly service: string | undefined;
}

export interface Scene {
  readonly user: Said;
  readonly system: Said;
  /** The latest first. */
  readonly earlier: readonly Said[];
  readonly state: State;
  readonly intents: readonly Intent[];
  readonly tuning: TrackerTuning;
  /** For fitting: the features that name these are left out, so that the rest learn to serve a new schema. */
  readonly unnamed?: 'slots' | 'services' | undefined;
}

/** Which of some ascending steps a number has reached. */
export function stepOf(value: number, steps: readonly number[]): number {
  return steps.filter((step) => value >= step).length;
}
