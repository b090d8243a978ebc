/** What the tracker carries from turn to turn. */
import type { State } from './evidence.js';
import type { Intent } from './schema.js';
import type { TrackerTuning } from './tuning.js';
import { Utterance } from './utterance.js';

export interface Exchange {
  readonly system: string;
  readonly user: string;
}

export interface Belief {
  readonly state: State;
  readonly intent: Intent | undefined;
  /** The oldest first, each with the service that it ended in. */
  readonly history: readonly { readonly exchange: Exchange; readonly service: string | undefined }[];
}

export const NO_BELIEF: Belief = { state: {}, intent: undefined, history: [] };

const read = new WeakMap<Exchange, readonly [Utterance, Utterance]>();

/** The system's words and the user's, as far as they are read. An exchange always gives the same two. */
export function utterancesOf(exchange: Exchange, { limits }: TrackerTuning): readonly [Utterance, Utterance] {
  const cut = (text: string): Utterance => new Utterance(text, limits.turn_words);
  const both = read.get(exchange) ?? [cut(exchange.system), cut(exchange.user)];
  read.set(exchange, both);
  return both;
}

export function beliefAfter(
  belief: Belief,
  exchange: Exchange,
  state: State,
  intent: Intent | undefined,
  { limits }: TrackerTuning,
): Belief {
  const kept = Math.max(limits.history_turns, limits.remembered_turns);
  return { state, intent, history: [...belief.history, { exchange, service: intent?.service }].slice(-kept) };
}
