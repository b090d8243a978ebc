/** The car as one plan sees it. It can read and resolve, and has no way to act. */
import type { Args, Call, Effect, Speaker, Value } from '../core/types.js';
import { type Catalogue, OWN_ZONE, SET_TOOL } from '../tools/catalogue.js';
import type { Reading, ToolRegistry } from '../tools/registry.js';
import { type Amount, MAYBE_FAHRENHEIT } from './sentence.js';
import type { Band, PlannerTuning } from './tuning.js';

/** The zone of "hers": the seat beside the speaker's. */
export const BESIDE = 'beside';

export interface Condition {
  readonly tool: string;
  readonly zone: string | undefined;
  /** `on`, `off`, a sensor's band, or a comparison. */
  readonly test: string | { readonly above: boolean; readonly amount: Amount };
  readonly negated: boolean;
}

const within = (value: Value, { above = -Infinity, below = Infinity }: Band): boolean =>
  typeof value === 'number' && value > above && value < below;

export class CarView {
  constructor(
    private readonly tools: ToolRegistry,
    private readonly catalogue: Catalogue,
    private readonly tuning: PlannerTuning,
    private readonly seat: Speaker,
  ) {}

  /** The arguments that put a call at a zone. */
  at(zone: string | undefined): Args {
    if (zone === undefined || zone === 'all') return zone ? { all: true } : {};
    if (zone !== BESIDE) return { zone };
    const [row, side] = (this.seat === 'unknown' ? this.tools.zones.driverSeat : this.seat).split('_');
    return { zone: `${row}_${side === 'left' ? 'right' : 'left'}` };
  }

  /** Undefined if the call stands for nothing on this car. */
  effectsOf(call: Call): readonly Effect[] | undefined {
    const resolution = this.tools.resolve({ ...call, turn: 0, seat: this.seat, origin: 'planner' });
    return 'effects' in resolution ? resolution.effects : undefined;
  }

  /** A value out of range passes: the sandbox's refusal tells the driver the range. */
  takes(call: Call): boolean {
    const resolution = this.tools.resolve({ ...call, turn: 0, seat: this.seat, origin: 'planner' });
    return 'effects' in resolution || ['out_of_range', 'value_unknown'].includes(resolution.refusal.rule);
  }

  read(tool: string, zone?: string): Reading[] {
    const readings = this.tools.read({ tool, args: this.at(zone), turn: 0, seat: this.seat, origin: 'planner' });
    return 'rule' in readings ? [] : readings;
  }

  /** With no place named it means the speaker's own, and not the whole car's. */
  isPersonal(tool: string): boolean {
    return this.catalogue.functions.get(tool)?.default_zone === OWN_ZONE;
  }

  /** An amount as the arguments of a call. */
  argsOf(tool: string, { value, unit }: Amount): Args {
    const thermal =
      this.read(tool)[0]?.control.spec.unit === 'celsius' || this.catalogue.functions.get(tool)?.unit === 'celsius';
    if (value === 0.5 && !thermal) return { value: 50, unit: 'percent' };
    if (unit === 'fahrenheit' || (unit === MAYBE_FAHRENHEIT && thermal)) return { value, unit: 'fahrenheit' };
    return unit === 'percent' || unit === 'level' ? { value, unit } : { value };
  }

  /** A word for the prompt. With `exact`, a sensor gives its number. */
  stateOf(tool: string, exact: boolean): string {
    const values = this.read(tool, 'all').map(({ value }) => value);
    if (values.length === 0 || values.includes(undefined)) return 'unknown';
    const holds = (test: string): boolean => this.holds({ tool, zone: 'all', test, negated: false }) === true;
    const named = exact && tool in this.tuning.sensors ? undefined : this.testsOf(tool).find(holds);
    return named ?? String(typeof values[0] === 'number' ? Math.round(values[0]) : values[0]).toLowerCase();
  }

  /** The states that a condition can ask for by name. */
  testsOf(tool: string): string[] {
    const bands = this.tuning.sensors[tool];
    return bands ? Object.keys(bands) : this.takes({ tool, args: { action: 'off' } }) ? ['on', 'off'] : [];
  }

  /** Undefined if the car does not say. Of several places, one that is on is enough. */
  holds({ tool, zone, test, negated }: Condition): boolean | undefined {
    const readings = this.read(tool, zone);
    if (readings.length === 0 || readings.some(({ value }) => value === undefined)) return undefined;
    const some = readings.some(({ control: { scale }, value = 0 }) => {
      if (typeof test === 'string') {
        const band = this.tuning.sensors[tool]?.[test];
        return band ? within(value, band) : scale.target({ action: 'off' }, value) !== value;
      }
      const { value: said, unit } = this.argsOf(tool, test.amount) as { value: number; unit?: string };
      const level = unit === 'percent' ? undefined : this.catalogue.functions.get(tool)?.levels?.[said - 1];
      const limit = unit === 'fahrenheit' ? (said - 32) / 1.8 : typeof level === 'number' ? level : said;
      if (test.amount.inclusive && scale.show(value) === limit) return true;
      return within(scale.show(value), test.above ? { above: limit } : { below: limit });
    });
    return (some !== (test === 'off')) !== negated;
  }

  /** The calls that set one place as another is, or undefined if the other cannot be read. */
  copy(tools: readonly string[], to: string, from: string): Call[] | undefined {
    const calls: Call[] = [];
    for (const tool of tools) {
      const sources = this.read(tool, from);
      for (const { control } of this.read(tool, to)) {
        const side = control.seats[0]?.replace(/.*_/, '') ?? '';
        const source = sources.find((one) => one.control.seats[0]?.endsWith(side)) ?? sources[0];
        if (source?.value === undefined) return undefined;
        if (source.control !== control)
          calls.push({ tool: SET_TOOL, args: { signal: control.spec.name, value: source.value } });
      }
    }
    return calls;
  }
}
