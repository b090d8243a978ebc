/** What is remembered, by profile. Look-ups read a copy in RAM, and a change resolves once it is on disk. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASE_FILE } from '../../drivers/demonstration/file.js';
import type { Clock } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import { InputError, type Place, quote } from '../core/problem.js';
import type { Lang } from '../core/types.js';
import {
  byProfile,
  CONSENT,
  type Entry,
  type Fact,
  type Fault,
  kindOf,
  MemoryFault,
  type Operation,
  type Profiles,
  type Stamped,
} from './ledger.js';
import { MEMORY_FILE, type OpenStore, type Store, type StoreAnswer } from './store-link.js';
import type { MemoryTuning } from './tuning.js';

export const DEFAULT_PROFILE = 'default';
const LONGEST_PROFILE = 64;
const NOBODY: ReadonlyMap<string, Entry> = new Map();
const NOTHING: StoreAnswer = { entries: [], ageMs: 0, encrypted: false };

export type Scrub = 'everything' | readonly string[];

export interface MemoryOptions {
  readonly tuning: MemoryTuning;
  readonly stateDir: string;
  readonly clock: Clock;
  /** The calendar time at which the clock read zero. */
  readonly epochMs: number;
  readonly log: Logger;
  readonly openStore: OpenStore;
  /** Default: systemd's `$CREDENTIALS_DIRECTORY`. */
  readonly credentialsDir?: string;
  /** Removes what was said from every other place: all of it, or what holds the texts of deleted entries. */
  scrub(what: Scrub): Promise<void>;
}

/** "Ann" and "ann" are one driver. */
export function profileNamed(given: string, place: Place = {}): string {
  const name = given.normalize('NFKC').trim().toLowerCase();
  if (name !== '' && name.length <= LONGEST_PROFILE && !/\p{C}/u.test(name)) return name;
  const remedy = `Give 1 to ${LONGEST_PROFILE} printable characters`;
  throw new InputError({ ...place, message: `a profile cannot be called ${quote(given)}`, remedy });
}

/** The names, addresses and coordinates in a value, as JSON writes them. */
function textsIn(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(textsIn);
  return value === undefined ? [] : [JSON.stringify(value).replace(/^"|"$/g, '')];
}

export class Memory {
  /** Who is driving. */
  profile = DEFAULT_PROFILE;
  /** Why the database could not be used at the last try. */
  fault: Fault | undefined;
  encrypted = false;
  readonly tuning: MemoryTuning;
  readonly file: string;
  readonly #options: MemoryOptions;
  readonly #store: Store;
  #profiles: Profiles = new Map();
  #queue: Promise<unknown> = Promise.resolve();
  #askedAtMs: number;
  /** The entries that have been looked up since the last reload, and whether the disk knows. */
  readonly #used = new Map<string, { readonly profile: string; readonly key: string; noted: boolean }>();

  constructor(options: MemoryOptions) {
    const { tuning, stateDir, clock, log, openStore, credentialsDir = process.env.CREDENTIALS_DIRECTORY } = options;
    const { encryption, retention_days, believed_gap_days, limits } = tuning;
    const keyFile = credentialsDir ? join(credentialsDir, encryption.credential) : undefined;
    const rules = { retention_days, believed_gap_days, limits };
    this.#options = options;
    this.tuning = tuning;
    this.file = join(stateDir, MEMORY_FILE);
    this.#store = openStore({ stateDir, keyFile, keyRequired: encryption.required, rules }, log);
    this.#askedAtMs = clock.nowMs();
  }

  isGuest(profile = this.profile): boolean {
    return this.tuning.guests.some((guest) => guest.toLowerCase() === profile);
  }

  hasConsent(profile = this.profile): boolean {
    return this.entries(profile).has(CONSENT);
  }

  /** The language in which the driver agreed. */
  get lang(): Lang | undefined {
    const { lang } = (this.entries().get(CONSENT)?.value ?? {}) as { lang?: unknown };
    return typeof lang === 'string' ? lang : undefined;
  }

  /** A new map after each change. */
  entries(profile = this.profile): ReadonlyMap<string, Entry> {
    return (this.isGuest(profile) ? undefined : this.#profiles.get(profile)) ?? NOBODY;
  }

  /** A look-up that counts as a use, which restarts the entry's retention time at the next `noteUses`. */
  recall(key: string): unknown {
    const { profile } = this;
    const entry = this.entries().get(key);
    const id = `${profile}\n${key}`;
    if (entry && !this.#used.has(id)) this.#used.set(id, { profile, key, noted: false });
    return entry?.value;
  }

  noteUses(): void {
    const fresh = [...this.#used.values()].filter(({ noted, profile }) => !noted && profile === this.profile);
    for (const use of fresh) use.noted = true;
    if (fresh.length === 0) return;
    this.#ask({ op: 'use', profile: this.profile, keys: fresh.map(({ key }) => key) }).catch(() => {});
  }

  /** Reads the disk again, which also drops what has expired. A fault is logged, and kept in `fault`. */
  async reload(): Promise<void> {
    this.#used.clear();
    await this.read().catch(() => {});
  }

  read(withOutbox = false): Promise<StoreAnswer> {
    return this.#ask({ op: 'read' }, withOutbox);
  }

  /** Waits for what is under way, and tries again a database that could not be used. */
  async ready(): Promise<void> {
    await this.#queue;
    if (this.fault) await this.read();
  }

  /** With `consent`, the driver has just agreed, and that is stored in the same transaction. */
  async put(profile: string, facts: readonly Fact[], consent?: { readonly lang?: Lang }): Promise<void> {
    if (this.isGuest(profile)) throw new MemoryFault('no_consent');
    await this.#ask({ op: 'put', profile, facts: consent ? [{ key: CONSENT, value: consent }, ...facts] : facts });
  }

  /** Housekeeping, which leaves the conversation alone. */
  async drop(profile: string, keys: readonly string[]): Promise<void> {
    await this.#ask({ op: 'delete', profile, keys });
  }

  /** Somebody wants them forgotten, so what was said goes too. */
  async delete(profile: string, keys: readonly string[]): Promise<void> {
    const values = keys.filter((key) => kindOf(key) !== 'setting').map((key) => this.entries(profile).get(key)?.value);
    await this.drop(profile, keys);
    await this.#scrub(values.flatMap(textsIn));
  }

  /** It withdraws the consent too. The other places are cleared even if the database cannot be. */
  async erase(profile: string | undefined): Promise<void> {
    this.#used.clear();
    try {
      await this.#ask({ op: 'erase', profile });
    } catch (error) {
      await this.reload();
      throw error;
    } finally {
      await this.#scrub('everything');
    }
  }

  async merge(entries: readonly Stamped[]): Promise<void> {
    await this.#ask({ op: 'merge', entries });
  }

  /** Ends the store's process once its work is done. The next request starts it again. */
  async close(): Promise<void> {
    await this.#queue;
    await this.#store.close();
  }

  #scrub(what: Scrub): Promise<void> {
    return this.#options.clock.hold(this.#options.scrub(what)).catch((error) => {
      this.#options.log.error({ err: error }, 'what was said cannot be erased');
      throw new MemoryFault('read_only');
    });
  }

  #ask(operation: Operation, withOutbox = false): Promise<StoreAnswer> {
    const result = this.#queue.then(() => this.#perform(operation, withOutbox));
    this.#queue = result.catch(() => {});
    return this.#options.clock.hold(result);
  }

  async #perform(operation: Operation, withOutbox: boolean): Promise<StoreAnswer> {
    const { clock, epochMs, stateDir, log } = this.#options;
    const nowMs = clock.nowMs();
    const needed =
      operation.op !== 'read' || existsSync(this.file) || (withOutbox && existsSync(join(stateDir, DATABASE_FILE)));
    const request = { operation, calendarMs: epochMs + nowMs, ranMs: nowMs - this.#askedAtMs, withOutbox };
    const answer = needed ? await this.#store.ask(request) : NOTHING;
    if ('fault' in answer) {
      const { fault } = answer;
      if (fault === 'no_consent' || fault === 'too_many') throw new MemoryFault(fault);
      if (fault !== this.fault) log.error({ file: this.file, fault }, 'the memory cannot be used; its file is kept');
      this.fault = fault;
      throw new MemoryFault(fault);
    }
    this.fault = undefined;
    this.#askedAtMs = nowMs;
    this.encrypted = answer.encrypted;
    this.#profiles = byProfile(answer.entries);
    return answer;
  }
}
