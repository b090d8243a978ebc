/** Habits and refusals, as entries of the driver's profile. */
import { digestOf, type Fact } from '../memory/ledger.js';
import type { Memory } from '../memory/memory.js';
import { storedAs } from '../memory/values.js';
import { type Habit, nameOf, type Recollection } from '../proactive/habits.js';

/** Of one rule. The one least lately seen makes room, so that places visited once do not pile up. */
const MOST_HABITS = 12;

export function recollectionOf(memory: Memory): Recollection {
  const byRule = new WeakMap<object, Map<string, (Habit & { key: string })[]>>();
  /** The latest is last. */
  const habits = (rule: string): (Habit & { key: string })[] => {
    const entries = memory.entries();
    const known = byRule.get(entries) ?? new Map();
    byRule.set(entries, known);
    if (!known.has(rule)) {
      const own = [...entries.values()].filter(({ key }) => key.startsWith(`habit.${rule}.`));
      const read = ({ key, value }: Fact): object[] =>
        [storedAs('habit', value) ?? []].flat().map((one) => ({ ...one, key }));
      known.set(rule, own.sort((a, b) => a.updatedMs - b.updatedMs).flatMap(read));
    }
    return known.get(rule);
  };
  // A failure is logged where it happens, and nobody has been told that this would be kept.
  const keep = (key: string, value: object | undefined): void => {
    if (!memory.hasConsent() || (value === undefined && !memory.entries().has(key))) return;
    const { profile } = memory;
    (value ? memory.put(profile, [{ key, value }]) : memory.drop(profile, [key])).catch(() => {});
  };
  return {
    habits,
    keepHabit(rule, { call, lang, seen }) {
      const key = `habit.${rule}.${digestOf(nameOf(call))}`;
      const others = habits(rule).filter((habit) => habit.key !== key);
      for (const stale of others.slice(0, 1 - MOST_HABITS)) keep(stale.key, undefined);
      keep(key, seen.length > 0 ? { call, lang, seen } : undefined);
    },
    refusal: (rule) => storedAs('refusal', memory.entries().get(`refusal.${rule}`)?.value),
    keepRefusal: (rule, refusal) => keep(`refusal.${rule}`, refusal),
  };
}
