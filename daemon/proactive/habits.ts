/** Notices what a driver asks for trip after trip. It only ever yields something to offer. */
import type { Call, Lang } from '../core/types.js';
import type { Refusal } from './budget.js';
import type { HabitRule } from './rules.js';

export interface Habit {
  readonly call: Call;
  readonly lang: Lang;
  /** The time of day on each of the latest trips, in minutes. */
  readonly seen: readonly number[];
}

export type Offered = Habit & { readonly rule: string };

/** What prompts keep in the driver's profile. Without consent it keeps nothing, and gives nothing back. */
export interface Recollection {
  habits(rule: string): Habit[];
  /** It replaces the habit with the same call. One that has been seen on no trip is dropped. */
  keepHabit(rule: string, habit: Habit): void;
  refusal(rule: string): Refusal | undefined;
  keepRefusal(rule: string, refusal: Refusal | undefined): void;
}

const DAY_MINUTES = 1440;
const TRIPS_KEPT = 16;

/** The same however its arguments are ordered. */
export function nameOf({ tool, args }: Call): string {
  return JSON.stringify([tool, Object.entries(args).sort()]);
}

export function seenAgain(known: readonly Habit[], call: Call, lang: Lang, minute: number): Habit {
  const seen = known.find((habit) => nameOf(habit.call) === nameOf(call))?.seen ?? [];
  return { call, lang, seen: [...seen, minute].slice(-TRIPS_KEPT) };
}

/** For each tool, the habit that has been seen most often at this time of day, if that is often enough. */
export function established(known: readonly Habit[], rule: HabitRule, minute: number): Habit[] {
  const { tools, trips, same_time_within_min: within = DAY_MINUTES } = rule;
  const isNear = (then: number): boolean =>
    Math.min(Math.abs(then - minute), DAY_MINUTES - Math.abs(then - minute)) <= within;
  const timesOf = ({ seen }: Habit): number => seen.filter(isNear).length;
  const ranked = known.filter((habit) => timesOf(habit) >= trips).sort((a, b) => timesOf(b) - timesOf(a));
  return tools.flatMap((tool) => ranked.find(({ call }) => call.tool === tool) ?? []);
}
