/** What each spoken request to memory does. docs/memory.md lists the `op`s of the templates, with their arguments. */
import type { Args, Call, Item, Lang, Value } from '../core/types.js';
import { Keeper, orFault } from './keeper.js';
import { type Fact, kindOf } from './ledger.js';
import type { Memory } from './memory.js';
import { Notes, noteKey } from './notes.js';
import { Places } from './places.js';
import type { Preferences } from './preferences.js';
import { type Handling, type Line, later, line, type Saying, says } from './saying.js';
import { type Exported, exportOf } from './transfer.js';

/** What a request may refer to. */
export interface Moment {
  readonly lang: Lang;
  /** The profile is the driver's. With one microphone, whoever speaks is taken to be. */
  readonly byDriver: boolean;
  /** The seat's last command, and the place last spoken of. */
  readonly acted: readonly Call[];
  readonly place: Item | undefined;
  readonly latitude: Value | undefined;
  readonly longitude: Value | undefined;
  /** Takes back the change that the sentence before made. */
  readonly reversal: (() => Promise<Saying>) | undefined;
}

/** The kinds that the driver would call memories. */
const TOLD = ['setting', 'place', 'note', 'habit'];
const EDGES = /^[\s\p{Pd},.;:!?，。；：！？、]+|[\s,.;:!?，。；：！？、]+$/gu;

const trimmed = (said: unknown): string => String(said).replace(EDGES, '');
const thingsOf = ({ thing }: Args): string[] => [thing ?? []].flat().map(String);

export class Requests {
  readonly keeper: Keeper;
  readonly places: Places;
  /** Gives an export to the head unit, and says whether one is there to take it. */
  handOver: (exported: Exported) => boolean = () => false;
  readonly #notes: Notes;

  constructor(
    private readonly memory: Memory,
    readonly preferences: Preferences,
  ) {
    this.keeper = new Keeper(memory, preferences);
    this.places = new Places(memory);
    this.#notes = new Notes(memory);
  }

  handle(args: Args, moment: Moment): Handling {
    const { memory, keeper } = this;
    const { op } = args;
    if (op === 'usual' && (args.vague || (moment.byDriver && !memory.isGuest()))) return this.#usual(args, moment);
    const stored = later(() =>
      orFault(async () => {
        if (!moment.byDriver) return says('memory_driver_only');
        if (op === 'erase') return keeper.askToErase();
        if (op === 'withdraw') return keeper.erase('consent_withdrawn');
        if (memory.isGuest()) return says('memory_guest');
        if (op === 'consent') return keeper.keep([], moment.lang);
        if (op === 'remember') return this.#remember(args, moment);
        if (op === 'place') return this.#place(args, moment);
        if (op === 'last') return moment.reversal?.() ?? says('memory_unclear');
        if (op === 'export') return this.#export();
        if (op !== 'forget' && op !== 'recall') return says('memory_unclear');
        await memory.ready();
        return op === 'forget' ? this.#forget(args) : this.#recall(args);
      }),
    );
    return args.apply ? { ...stored, calls: (args.settings ?? []) as Call[] } : stored;
  }

  /** Why a stored place may have been passed over. */
  get trouble(): Handling | undefined {
    const { fault } = this.memory;
    return fault && this.memory.entries().size === 0 ? later(() => says(`memory_${fault}`)) : undefined;
  }

  /** The stored entries that a request names. Notes come latest first. */
  keysFor(args: Args): string[] {
    const entries = this.memory.entries();
    const keys = this.#named(args);
    const isNote = (key: string): boolean => kindOf(key) === 'note';
    const timeOf = (key: string): number => entries.get(key)?.updatedMs ?? 0;
    return [...keys.filter((key) => !isNote(key)), ...keys.filter(isNote).sort((a, b) => timeOf(b) - timeOf(a))];
  }

  #named(args: Args): string[] {
    const { preferences } = this;
    const entries = this.memory.entries();
    const { words, kind, settings = [] } = args as Args & { settings?: Call[] };
    const things = [
      ...thingsOf(args).flatMap((thing) => preferences.family(thing)),
      ...settings.map(({ tool }) => tool),
    ];
    if (things.length > 0) return this.#stored(things, args);
    if (words === undefined) {
      return [kind ?? TOLD].flat().flatMap((one) => [...entries.keys()].filter((key) => kindOf(key) === one));
    }
    const place = this.places.keyOf(String(words));
    return entries.has(place) ? [place] : kind === 'place' ? [] : this.#notes.find(String(words));
  }

  #stored(tools: readonly string[], { zone }: Args): string[] {
    const stored = this.preferences.storedFor([...new Set(tools)]);
    if (zone === undefined) return stored;
    const named = tools.flatMap((tool) => this.preferences.keysOf({ tool, args: { zone } }));
    return stored.filter((key) => named.includes(key));
  }

  /** What was said, then the stored preference, then the default for "on", and only then a question. */
  #usual(args: Args, { byDriver }: Moment): Handling {
    const { memory, preferences } = this;
    const { settings, only_by_name } = memory.tuning;
    const [thing] = thingsOf(args);
    const tools = thing ? thingsOf(args).flatMap((one) => preferences.family(one)) : settings;
    const wanted = thing ? tools : tools.filter((tool) => !only_by_name.includes(tool));
    const { zone } = args;
    const own = this.#stored(wanted, args);
    // "The rear to my usual temperature" takes the driver's value there.
    const keys = own.length > 0 ? own : wanted.map((tool) => `setting.${tool}`);
    const calls = (byDriver ? keys : []).flatMap((key) => preferences.recall(key) ?? []);
    const placed = zone === undefined ? calls : calls.map(({ tool, args }) => ({ tool, args: { ...args, zone } }));
    if (placed.length > 0) return { calls: placed, finish: async () => ({ lines: [] }) };
    const why = args.vague ? [] : [line(memory.fault ? `memory_${memory.fault}` : 'no_usual')];
    const answer = ({ action, value, unit }: Args, lines: Line[] = []): Handling => {
      const given = Object.entries({ action, value, unit, zone }).filter(([, one]) => one !== undefined);
      return { calls: [{ tool: String(thing), args: Object.fromEntries(given) }], finish: async () => ({ lines }) };
    };
    if (args.action === 'on' && thing !== undefined) return answer(args, why);
    if (thing === undefined || tools.length > 1) return later(() => ({ lines: why }));
    const question = line('ask_amount', { tool: thing });
    return later(() => ({ lines: why, ask: { line: question, awaiting: 'slot', declined: 'cancelled', answer } }));
  }

  async #remember(args: Args, { acted, lang }: Moment): Promise<Saying> {
    const { preferences, keeper } = this;
    const { words, settings } = args as Args & { settings?: Call[] };
    const things = thingsOf(args);
    if (settings) {
      const facts: Fact[] = [];
      for (const call of settings) {
        const kept = preferences.canKeep(call) ? preferences.factsOf(call) : undefined;
        if (kept === undefined) return says('memory_unclear');
        if ('rule' in kept) return says('memory_refused', { ...kept.facts, rule: kept.rule });
        facts.push(...kept);
      }
      return keeper.keep(facts, lang);
    }
    if (words !== undefined) return keeper.keep([{ key: noteKey(String(words)), value: trimmed(words) }], lang);
    const named = args.kind === 'setting' ? this.memory.tuning.snapshot : [];
    const tools =
      things.length > 0
        ? things.flatMap((thing) => preferences.family(thing))
        : [...named, ...acted.map(({ tool }) => tool)];
    const facts = [...new Set(tools)].flatMap((tool) => preferences.present(tool));
    if (facts.length > 0) return keeper.keep(facts, lang);
    return says(tools.some((tool) => preferences.canKeep({ tool, args: {} })) ? 'reading_unknown' : 'memory_unclear');
  }

  async #place({ label, words, there }: Args, { place, latitude, longitude, lang }: Moment): Promise<Saying> {
    if (label === undefined) return says('name_the_place');
    const keep = (value: object): Promise<Saying> =>
      this.keeper.keep([{ key: this.places.keyOf(String(label)), value }], lang);
    if (words !== undefined) return keep({ address: trimmed(words) });
    if (!there) {
      return latitude === undefined || longitude === undefined
        ? says('location_unknown')
        : keep({ latitude, longitude });
    }
    if (place === undefined) return says('memory_unclear');
    const { name, id, pin_latitude, pin_longitude } = place;
    if (pin_latitude !== undefined) return keep({ latitude: pin_latitude, longitude: pin_longitude });
    return keep({ address: String(name), ...(id !== undefined && { id: String(id) }) });
  }

  async #forget(args: Args): Promise<Saying> {
    const keys = this.keysFor(args);
    const guessed = args.words !== undefined && args.settings === undefined;
    if (guessed && keys.length > 1) return says('several_notes', { count: keys.length });
    return this.keeper.forget(keys, args.kind !== undefined && keys.length > 1);
  }

  /** With no head unit to take it, it is read out. */
  async #export(): Promise<Saying> {
    const { memory } = this;
    const exported = exportOf(await memory.read(), memory.tuning, memory.profile);
    if (exported.profiles.length === 0) return says('nothing_known');
    return this.handOver(exported) ? says('exported') : { lines: [line('not_exported'), ...this.#recall({}).lines] };
  }

  #recall(args: Args): Saying {
    const keys = this.keysFor(args);
    const named = args.words !== undefined || args.thing !== undefined;
    for (const key of named ? keys : []) this.memory.recall(key);
    // Of several notes on one matter, the latest stands.
    const lines = this.keeper.tell(keys, args.words === undefined ? undefined : 1);
    return lines.length > 0 ? { lines } : says(named || args.kind ? 'not_remembered' : 'nothing_known');
  }
}
