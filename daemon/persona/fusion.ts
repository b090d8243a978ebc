/** Policy fusion: the context gives weights for safety, the driver's preferences and the persona, and they pick. */
import type { TalkTuning, Urgency, Weights } from './tuning.js';

type Table = TalkTuning['fusion'];

export interface Context {
  readonly urgency: Urgency;
  /** Null if the car does not say, which counts as any speed. */
  readonly speed_kmh: number | null;
  /** Null for a reply about the car. */
  readonly topic: string | null;
}

/** What the table makes of a context. */
export interface Stance extends Context {
  readonly context: string;
  readonly weights: Weights;
}

/** A candidate's merit from 0 to 1, by each of the three policies. */
export type Merits = Weights;

export function stanceOf({ contexts }: Table, context: Context): Stance {
  const { urgency, speed_kmh, topic } = context;
  const { name, weights } = contexts.find(
    ({ when = {} }) =>
      (when.urgency ?? urgency) === urgency &&
      (when.above_kmh === undefined || Math.abs(speed_kmh ?? Infinity) > when.above_kmh) &&
      (when.topics?.includes(topic ?? '') ?? true),
  ) as Table['contexts'][number];
  return { context: name, ...context, weights };
}

function scoreOf({ safety, preference, persona }: Merits, weights: Weights): number {
  return safety * weights.safety + preference * weights.preference + persona * weights.persona;
}

/** The first of equals wins. */
export function best<T>(candidates: readonly T[], meritsOf: (one: T) => Merits, weights: Weights): T | undefined {
  const scores = candidates.map((one) => scoreOf(meritsOf(one), weights));
  return candidates[scores.indexOf(Math.max(...scores))];
}

/** Whatever the weights say, nothing jokes in a warning. */
export function mayJoke({ no_joke_from_safety }: Table, { urgency, weights }: Stance): boolean {
  return urgency !== 'warning' && weights.safety < no_joke_from_safety;
}

/** Of the styles that the voice has. `own` is the persona's. */
export function styleFor({ styles }: Table, { weights }: Stance, own: string, known: readonly string[]): string {
  const candidates = [...new Set([own, ...Object.keys(styles)])].filter((name) => known.includes(name));
  const meritsOf = (name: string): Merits => ({
    safety: 0,
    preference: 0,
    ...styles[name],
    persona: Number(name === own),
  });
  return best(candidates, meritsOf, weights) ?? own;
}
