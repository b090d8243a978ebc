/** Usual settings. `setting.TOOL` or `setting.TOOL.ZONE` holds a value as the function speaks of it. */
import { isInDomain } from '../../drivers/formats/signal-map/domain.js';
import type { Args, Call, Command, Facts, Value } from '../core/types.js';
import { type Catalogue, OWN_ZONE } from '../tools/catalogue.js';
import type { Control, Reading, ToolRegistry } from '../tools/registry.js';
import type { Refusal } from '../tools/resolution.js';
import { BAD_ARGUMENTS } from '../tools/scale.js';
import type { Fact } from './ledger.js';
import type { Memory } from './memory.js';
import { storedAs } from './values.js';

/** What a step up or down comes to depends on the moment, so it is no preference. */
const ABSOLUTE: readonly unknown[] = [undefined, 'set', 'on', 'off', 'max', 'min'];
const EVERYWHERE = 'all';

export class Preferences {
  constructor(
    private readonly memory: Memory,
    private readonly tools: ToolRegistry,
    private readonly catalogue: Catalogue,
  ) {}

  isAbsolute({ args }: Call): boolean {
    return ABSOLUTE.includes(args.action) && args.except === undefined;
  }

  canKeep(call: Call): boolean {
    return this.memory.tuning.settings.includes(call.tool) && this.isAbsolute(call);
  }

  /** What to store for a call, or why the car could not do it. */
  factsOf(call: Call): (Fact & { readonly value: Value })[] | Refusal {
    const resolution = this.tools.resolve(this.#command(call));
    if ('refusal' in resolution) return resolution.refusal;
    const [effect] = resolution.effects;
    const control = effect?.kind === 'signal' ? this.tools.controlOf(effect.signal, call.tool, effect.to) : undefined;
    if (effect?.kind !== 'signal' || !control || !isInDomain(control.spec.domain, effect.to)) return BAD_ARGUMENTS;
    return this.keysOf(call).map((key) => ({ key, value: control.scale.show(effect.to) }));
  }

  /** The driver's present value, if the car reports one. */
  present(tool: string): Fact[] {
    const readings = this.tools.read(this.#command({ tool, args: {} }));
    const own = 'rule' in readings ? undefined : readings.find(({ control }) => this.#isDrivers(control));
    if (own?.value === undefined || !this.canKeep({ tool, args: {} })) return [];
    return [{ key: `setting.${tool}`, value: own.control.scale.show(own.value) }];
  }

  /** One for each place that a call names. The place that the function means anyway is left out. */
  keysOf({ tool, args }: Call): string[] {
    const personal = this.catalogue.functions.get(tool)?.default_zone === OWN_ZONE;
    const unsaid = [OWN_ZONE, ...(personal ? ['driver', this.tools.zones.driverSeat] : [EVERYWHERE])];
    const zones = [args.zone ?? (args.all ? EVERYWHERE : OWN_ZONE)].flat().map(String);
    return zones.map((zone) => (unsaid.includes(zone) ? `setting.${tool}` : `setting.${tool}.${zone}`));
  }

  /** The functions that a spoken name covers. */
  family(thing: string): readonly string[] {
    const { stands_for } = this.memory.tuning;
    return (Object.hasOwn(stands_for, thing) && stands_for[thing]) || [thing];
  }

  /** The stored keys of some functions: the whole cabin's before a seat's, so that the seat's has the last word. */
  storedFor(tools: readonly string[]): string[] {
    const entries = this.memory.entries();
    const endings = ['', ...[...this.catalogue.zones.keys()].map((zone) => `.${zone}`)];
    return tools.flatMap((tool) => endings.map((end) => `setting.${tool}${end}`)).filter((key) => entries.has(key));
  }

  /** The ordinary call that a stored preference stands for. */
  recall(key: string): Call | undefined {
    const value = storedAs('setting', this.memory.recall(key));
    const call = value === undefined ? undefined : this.callOf(key, value);
    return call && this.canKeep(call) ? call : undefined;
  }

  callOf(key: string, value: Value): Call {
    const [, tool = '', zone] = key.split('.');
    const share = typeof value === 'number' && this.catalogue.functions.get(tool)?.unit === 'percent';
    const args: Args =
      typeof value === 'boolean' ? { action: value ? 'on' : 'off' } : { value, ...(share && { unit: 'percent' }) };
    return { tool, args: { ...args, ...(zone && { zone }) } };
  }

  /** What a reply needs to speak of it. */
  wording(key: string, value: Value): Facts {
    const { tool, args } = this.callOf(key, value);
    const readings = this.tools.read(this.#command({ tool, args: { zone: args.zone } }));
    const controls = 'rule' in readings ? [] : readings.map(({ control }) => control);
    const zones = args.zone === undefined ? [] : this.tools.zonesOf(controls);
    return { tool, value, level: controls[0]?.scale.levelOf(value), zones };
  }

  /** "On" with no amount takes the driver's usual amount in place of the function's default. */
  amountFor(call: Call): Call | undefined {
    const { action, value, remark } = call.args;
    if (action !== 'on' || value !== undefined || remark || !this.canKeep(call)) return undefined;
    const [key, other] = this.keysOf(call);
    const usual = key === undefined || other !== undefined ? undefined : this.recall(key);
    if (!usual?.args.value) return undefined;
    const { zone, ...amount } = usual.args;
    // "Open" must not close a window that is further open than usual.
    const readings = this.tools.read(this.#command(call));
    const isPast = ({ control, value: now }: Reading): boolean =>
      typeof now === 'number' && Number(control.scale.show(now)) > Number(amount.value);
    if ('rule' in readings || readings.some(isPast)) return undefined;
    return { tool: call.tool, args: { ...call.args, ...amount } };
  }

  #isDrivers({ seats }: Control): boolean {
    return seats.includes(this.tools.zones.driverSeat);
  }

  #command(call: Call): Command {
    return { ...call, turn: 0, seat: this.tools.zones.driverSeat, origin: 'addressed' };
  }
}
