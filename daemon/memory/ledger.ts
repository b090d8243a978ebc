/** What each operation does to the stored entries. It is pure: the store runs it inside one transaction. */
import { createHash } from 'node:crypto';

/** A key is its kind, alone or before a dot. */
export const KINDS = ['consent', 'setting', 'place', 'note', 'habit', 'refusal', 'persona', 'forgotten'] as const;
export type Kind = (typeof KINDS)[number];

export const CONSENT = 'consent';
export const DAY_MS = 86_400_000;

export interface Fact {
  readonly key: string;
  readonly value: unknown;
}

export interface Stamped extends Fact {
  readonly profile: string;
  /** Milliseconds since 1970. Only a merge reads it. */
  readonly updatedMs: number;
}

export interface Entry extends Stamped {
  /** The database's age when it was last written or used. */
  readonly usedAtAgeMs: number;
}

/** The database's own time, which the calendar moves only by believable steps. */
export interface Age {
  readonly ageMs: number;
  readonly calendarMs: number;
}

export type Operation =
  | { readonly op: 'read' }
  | { readonly op: 'put'; readonly profile: string; readonly facts: readonly Fact[] }
  | { readonly op: 'use' | 'delete'; readonly profile: string; readonly keys: readonly string[] }
  /** With no profile, everybody. */
  | { readonly op: 'erase'; readonly profile?: string }
  | { readonly op: 'merge'; readonly entries: readonly Stamped[] };

export interface Rules {
  readonly retention_days: Readonly<Record<string, number>>;
  readonly believed_gap_days: number;
  readonly limits: { readonly profiles: number; readonly entries: number };
}

export const FAULTS = [
  'damaged',
  'newer',
  'locked',
  'full',
  'read_only',
  'unavailable',
  'no_consent',
  'too_many',
] as const;
export type Fault = (typeof FAULTS)[number];

export class MemoryFault extends Error {
  override readonly name = 'MemoryFault';

  constructor(readonly fault: Fault) {
    super(fault);
  }
}

export function kindOf(key: string): string {
  return key.split('.', 1)[0] ?? '';
}

/** A short name for something, which does not spell it out. */
export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
}

/** `ranMs` was measured by a clock that cannot be set, and always counts. */
export function aged(before: Age | undefined, calendarMs: number, ranMs: number, rules: Rules): Age {
  if (before === undefined) return { ageMs: 0, calendarMs };
  const gapMs = calendarMs - before.calendarMs;
  if (Math.abs(gapMs) > rules.believed_gap_days * DAY_MS) return { ageMs: before.ageMs + ranMs, calendarMs };
  // A calendar that has fallen behind must catch up before it counts again.
  const passedMs = Math.max(ranMs, gapMs);
  return { ageMs: before.ageMs + passedMs, calendarMs: before.calendarMs + passedMs };
}

/**
 * The calendar may be ahead by a believed gap, so that much is added: nothing goes before its time.
 * A kind that only a later release knows never expires.
 */
export function msLeft({ key, usedAtAgeMs }: Entry, ageMs: number, rules: Rules): number {
  const days = Object.hasOwn(rules.retention_days, kindOf(key)) ? rules.retention_days[kindOf(key)] : undefined;
  return ((days ?? Infinity) + rules.believed_gap_days) * DAY_MS - (ageMs - usedAtAgeMs);
}

export type Profiles = Map<string, Map<string, Entry>>;

export function byProfile(entries: readonly Entry[]): Profiles {
  const profiles: Profiles = new Map();
  for (const entry of entries) {
    profiles.set(entry.profile, (profiles.get(entry.profile) ?? new Map()).set(entry.key, entry));
  }
  return profiles;
}

const markOf = (profile: string, key: string): string => `forgotten.${digestOf([profile, key])}`;

class Ledger {
  readonly profiles: Profiles;

  constructor(
    entries: readonly Entry[],
    private readonly ageMs: number,
    private readonly calendarMs: number,
    private readonly rules: Rules,
  ) {
    this.profiles = byProfile(entries);
  }

  expire(): void {
    for (const [profile, own] of this.profiles) {
      const isOver = (entry: Entry): boolean => msLeft(entry, this.ageMs, this.rules) <= 0;
      for (const entry of own.values()) if (entry.key !== CONSENT && isOver(entry)) own.delete(entry.key);
      if ([...own.values()].every(isOver)) this.profiles.delete(profile);
    }
  }

  put(profile: string, { key, value }: Fact): void {
    this.#write({ profile, key, value, updatedMs: this.#after(profile, key) });
  }

  use(profile: string, key: string): void {
    const own = this.profiles.get(profile);
    const entry = own?.get(key);
    if (entry) own?.set(key, { ...entry, usedAtAgeMs: this.ageMs });
  }

  delete(profile: string, key: string): void {
    const own = this.profiles.get(profile);
    if (!own?.has(key)) return;
    const mark = { profile, key: markOf(profile, key), value: true, updatedMs: this.#after(profile, key) };
    this.#drop(own, key);
    own.set(mark.key, { ...mark, usedAtAgeMs: this.ageMs });
  }

  /** The later change wins, and a tie goes the same way in both cars. */
  merge(entries: readonly Stamped[]): void {
    const rank = ({ key }: Stamped): number => (key === CONSENT ? 0 : 1);
    for (const entry of entries.toSorted((a, b) => rank(a) - rank(b))) {
      const own = this.profiles.get(entry.profile);
      const known = own?.get(entry.key) ?? own?.get(markOf(entry.profile, entry.key));
      const tied = known?.updatedMs === entry.updatedMs && known.key === entry.key;
      const wins = tied
        ? JSON.stringify(entry.value) > JSON.stringify(known.value)
        : entry.updatedMs > (known?.updatedMs ?? -Infinity);
      if (wins) this.#write(entry);
    }
    for (const [profile, own] of this.profiles) {
      for (const { key, updatedMs } of [...own.values()]) {
        const mark = own.get(markOf(profile, key));
        if (mark) this.#drop(own, mark.updatedMs >= updatedMs && key !== CONSENT ? key : mark.key);
      }
    }
  }

  /** A habit of going to a place holds a copy of it, and goes with it. */
  #drop(own: Map<string, Entry>, key: string): void {
    const place = kindOf(key) === 'place' ? own.get(key)?.value : undefined;
    const { latitude, address } = (place ?? {}) as { latitude?: number; address?: string };
    const copy = JSON.stringify(latitude === undefined ? { name: address } : { latitude }).slice(1, -1);
    for (const habit of place ? [...own.values()] : []) {
      if (kindOf(habit.key) === 'habit' && JSON.stringify(habit.value).includes(copy))
        this.delete(habit.profile, habit.key);
    }
    own.delete(key);
  }

  /** A change is later than what it replaces, whatever the calendar says. */
  #after(profile: string, key: string): number {
    const own = this.profiles.get(profile);
    const known = own?.get(key) ?? own?.get(markOf(profile, key));
    return Math.max(Math.round(this.calendarMs), (known?.updatedMs ?? -1) + 1);
  }

  #write(entry: Stamped): void {
    const { profile, key } = entry;
    const own = this.profiles.get(profile) ?? new Map<string, Entry>();
    if (key !== CONSENT && !own.has(CONSENT)) throw new MemoryFault('no_consent');
    own.delete(markOf(profile, key));
    if (kindOf(key) === 'place' && JSON.stringify(own.get(key)?.value) !== JSON.stringify(entry.value))
      this.#drop(own, key);
    const { limits } = this.rules;
    if (own.size >= limits.entries && !own.has(key)) {
      const mark = [...own.keys()].find((one) => kindOf(one) === 'forgotten');
      if (mark === undefined) throw new MemoryFault('too_many');
      own.delete(mark);
    }
    if (own.size === 0 && this.profiles.size >= limits.profiles) throw new MemoryFault('too_many');
    this.profiles.set(profile, own.set(key, { ...entry, usedAtAgeMs: this.ageMs }));
    this.use(profile, CONSENT);
  }
}

/** The entries after an operation. Those that it leaves alone are the same objects. */
export function applied(
  entries: readonly Entry[],
  operation: Operation,
  now: { readonly ageMs: number; readonly calendarMs: number },
  rules: Rules,
): Entry[] {
  const ledger = new Ledger(entries, now.ageMs, now.calendarMs, rules);
  ledger.expire();
  switch (operation.op) {
    case 'put':
      for (const fact of operation.facts) ledger.put(operation.profile, fact);
      break;
    case 'use':
    case 'delete':
      for (const key of operation.keys) ledger[operation.op](operation.profile, key);
      break;
    case 'erase':
      if (operation.profile === undefined) return [];
      ledger.profiles.delete(operation.profile);
      break;
    case 'merge':
      ledger.merge(operation.entries);
      break;
    case 'read':
  }
  return [...ledger.profiles.values()].flatMap((own) => [...own.values()]);
}
