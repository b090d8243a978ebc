/** Viewing, editing, exporting and erasing, alike for the control socket and for the command line with no daemon. */
import { z } from 'zod';
import { InputError, quote, suggest } from '../core/problem.js';
import { validate } from '../core/schema.js';
import type { Catalogue } from '../tools/catalogue.js';
import { CONSENT, type Fact, type Fault, KINDS, kindOf, MemoryFault } from './ledger.js';
import { type Memory, profileNamed } from './memory.js';
import { noteKey } from './notes.js';
import { Places } from './places.js';
import type { Preferences } from './preferences.js';
import { entriesOf, exportOf, openExport, sealExport } from './transfer.js';
import { LONGEST_KEY, LONGEST_TEXT, storedAs } from './values.js';

const FAULT_WORDS: Readonly<Record<Fault, readonly [message: string, remedy: string]>> = {
  damaged: ['the database is damaged, and has been left as it is', 'Restore it, or run `cabind memory erase --yes`'],
  newer: ['a newer cabind wrote the database, and it has been left as it is', 'Use that release'],
  locked: ['the key is missing, wrong or shorter than 16 bytes', 'Supply the credential that memory.yaml names'],
  full: ['the disk is full', 'Free some space'],
  read_only: ['the state folder cannot be written', 'Check its owner, mode and mount'],
  unavailable: ['the database does not answer', 'Try again'],
  no_consent: ['the driver has not agreed to anything being stored', 'Ask them, and pass --consent'],
  too_many: ['there are too many profiles or entries', 'Delete some, or raise the limits in memory.yaml'],
};

const profile = z.string().optional();
const key = z.string().trim().min(1).max(LONGEST_KEY);
const passphrase = z.string().max(1024).optional();
const PARAMS = {
  export: z.strictObject({ profile, passphrase }),
  list: z.strictObject({ profile }),
  set: z.strictObject({ profile, key, value: z.unknown(), consent: z.boolean().optional() }),
  delete: z.strictObject({ profile, key }),
  consent: z.strictObject({ profile, given: z.boolean() }),
  erase: z.strictObject({ profile, yes: z.literal(true) }),
  import: z.strictObject({ data: z.unknown(), passphrase }),
};

export type MemoryMethod = keyof typeof PARAMS;
export const MEMORY_METHODS = Object.keys(PARAMS) as MemoryMethod[];
type Params<M extends MemoryMethod> = z.infer<(typeof PARAMS)[M]>;

const COORDINATES = /^\s*(-?\d+(?:\.\d+)?)\s*[,，\s]\s*(-?\d+(?:\.\d+)?)\s*$/;
const SWITCHES: Readonly<Record<string, string>> = { on: 'on', true: 'on', off: 'off', false: 'off' };

function refuse(message: string, remedy: string): never {
  throw new InputError({ message, remedy });
}

export class MemoryMethods {
  constructor(
    private readonly memory: Memory,
    private readonly preferences: Preferences,
    private readonly catalogue: Catalogue,
  ) {}

  async call(method: MemoryMethod, given: unknown): Promise<object> {
    const params = validate<object>(PARAMS[method], given ?? {});
    try {
      return await this[method](params as never);
    } catch (error) {
      if (!(error instanceof MemoryFault)) throw error;
      const [message, remedy] = FAULT_WORDS[error.fault];
      throw new InputError({ file: this.memory.file, message, remedy });
    }
  }

  private async export(params: Params<'export'>): Promise<object> {
    const only = params.profile === undefined ? undefined : profileNamed(params.profile);
    const all = exportOf(await this.memory.read(only === undefined), this.memory.tuning, only);
    return params.passphrase === undefined ? all : sealExport(all, params.passphrase);
  }

  private async list(params: Params<'list'>): Promise<object> {
    const only = params.profile === undefined ? undefined : profileNamed(params.profile);
    const { profiles } = exportOf(await this.memory.read(), this.memory.tuning, only);
    const all = profiles.flatMap(({ profile, entries }) => entries.map((entry) => ({ profile, ...entry })));
    return { entries: all.filter((entry) => kindOf(entry.key) !== 'forgotten') };
  }

  private async set(params: Params<'set'>): Promise<object> {
    const profile = this.#keeper(params);
    const fact = this.#factOf(this.#keyOf(params.key), params.value);
    await this.memory.read();
    const agrees = !this.memory.hasConsent(profile);
    if (agrees && !params.consent) throw new MemoryFault('no_consent');
    await this.memory.put(profile, [fact], agrees ? {} : undefined);
    return { profile, ...fact };
  }

  private async delete(params: Params<'delete'>): Promise<object> {
    const profile = this.#profileOf(params);
    await this.memory.read();
    const entries = this.memory.entries(profile);
    const key = entries.has(params.key) ? params.key : this.#keyOf(params.key);
    if (key === CONSENT) refuse('nothing can be kept without the consent', 'Erase the profile to withdraw it');
    if (!entries.has(key)) refuse(`the profile ${quote(profile)} has no ${quote(key)}`, 'See `cabind memory list`');
    await this.memory.delete(profile, [key]);
    return { profile, deleted: key };
  }

  private async consent(params: Params<'consent'>): Promise<object> {
    const profile = params.given ? this.#keeper(params) : this.#profileOf(params);
    await (params.given ? this.memory.put(profile, [], {}) : this.memory.erase(profile));
    return { profile, consent: params.given };
  }

  private async erase(params: Params<'erase'>): Promise<object> {
    const profile = params.profile === undefined ? undefined : profileNamed(params.profile);
    await this.memory.erase(profile);
    return { erased: true, profile: profile ?? null };
  }

  private async import(params: Params<'import'>): Promise<object> {
    const { entries, skipped } = entriesOf(await openExport(params.data, params.passphrase));
    const kept = entries.filter((entry) => !this.memory.isGuest(entry.profile) && this.#suitsTheCar(entry));
    if (kept.length > 0) await this.memory.merge(kept);
    return { merged: kept.length, skipped: skipped + entries.length - kept.length };
  }

  #suitsTheCar({ key, value }: Fact): boolean {
    const setting = kindOf(key) === 'setting' ? storedAs('setting', value) : undefined;
    const call = setting === undefined ? undefined : this.preferences.callOf(key, setting);
    return call === undefined || (this.preferences.canKeep(call) && !('rule' in this.preferences.factsOf(call)));
  }

  #profileOf({ profile }: { profile?: string }): string {
    return profile === undefined ? this.memory.profile : profileNamed(profile);
  }

  #keeper(params: { profile?: string }): string {
    const profile = this.#profileOf(params);
    return this.memory.isGuest(profile) ? refuse('a guest profile keeps nothing', 'Name another profile') : profile;
  }

  /** `temperature` is short for `setting.temperature`, and `home` for `place.home`. */
  #keyOf(given: string): string {
    const { settings, places: named } = this.memory.tuning;
    const places = new Places(this.memory);
    const kind = kindOf(given);
    const rest = given.slice(kind.length + 1);
    if (kind === 'place' && places.nameOf(rest) !== '') return places.keyOf(rest);
    if (kind !== 'place' && KINDS.some((one) => one === kind)) return given;
    if (settings.includes(kind.toLowerCase())) return `setting.${given.toLowerCase()}`;
    if (Object.hasOwn(named, places.nameOf(given))) return places.keyOf(given);
    const known = ['place.NAME', 'note', ...Object.keys(named), ...settings];
    return refuse(`unknown key ${quote(given)}`, suggest(given, known));
  }

  #factOf(key: string, given: unknown): Fact {
    const kind = kindOf(key);
    if (kind === 'setting') return this.#setting(key, given);
    const tooLong = `Give up to ${LONGEST_TEXT} characters`;
    if (kind === 'note') {
      const value = storedAs(kind, given) ?? refuse('that is no note', tooLong);
      return { key: key === kind ? noteKey(value) : key, value };
    }
    if (kind !== 'place') refuse(`${quote(key)} cannot be set`, 'Set a setting, a place or a note');
    const [, latitude, longitude] = typeof given === 'string' ? (COORDINATES.exec(given) ?? []) : [];
    const typed = latitude ? { latitude: Number(latitude), longitude: Number(longitude) } : { address: given };
    const value = storedAs(kind, typeof given === 'string' ? typed : given);
    return { key, value: value ?? refuse('that is no place', `${tooLong} of an address, or LATITUDE,LONGITUDE`) };
  }

  #setting(key: string, given: unknown): Fact {
    const [, tool = '', zone, more] = key.split('.');
    const { settings } = this.memory.tuning;
    if (!settings.includes(tool)) refuse(`unknown setting ${quote(tool)}`, suggest(tool, settings));
    if (zone !== undefined && (more !== undefined || !this.catalogue.zones.has(zone)))
      refuse(`unknown zone ${quote(zone)}`, suggest(zone, this.catalogue.zones.keys()));
    const text = typeof given === 'object' ? '' : String(given).normalize('NFKC').trim();
    const action = Object.hasOwn(SWITCHES, text.toLowerCase()) ? SWITCHES[text.toLowerCase()] : undefined;
    const value = /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text.toUpperCase();
    const facts = this.preferences.factsOf({ tool, args: { ...(action ? { action } : { value }), zone } });
    if (!('rule' in facts)) return facts[0] as Fact;
    const { min, max } = facts.facts ?? {};
    if (facts.rule === 'not_fitted')
      refuse(`this car has no ${key.slice('setting.'.length)}`, 'Name a function that it has');
    return refuse(
      `${tool} cannot be ${quote(text)}`,
      min === undefined ? 'Give a value that the function takes' : `Give ${min} to ${max}`,
    );
  }
}
