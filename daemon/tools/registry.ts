import { randomUUID } from 'node:crypto';
import type { SignalSpec } from '../../drivers/formats/signal-map/types.js';
import { type Command, type Effect, SEATS, type Seat, type Value } from '../core/types.js';
import type { VehicleView } from '../vehicle/view.js';
import { type FunctionArguments, functionArguments, setArguments } from './arguments.js';
import { type CarFunction, type Catalogue, SET_TOOL, STOP_TOOL } from './catalogue.js';
import type { Refusal, Resolution, Resolver } from './resolution.js';
import { BAD_ARGUMENTS, NOT_FITTED, Scale } from './scale.js';
import { serviceEffect } from './services.js';
import { Zones } from './zones.js';

/** One function at one place in this car. */
export interface Control {
  readonly tool: string;
  readonly spec: SignalSpec;
  /** The seats that share the signal: all four for a sunroof, two for a mirror. */
  readonly seats: readonly Seat[];
  readonly scale: Scale;
}

export interface Reading {
  readonly control: Control;
  readonly value: Value | undefined;
}

const UNKNOWN_TOOL: Refusal = { layer: 'whitelist', rule: 'unknown_tool' };

/** Every tool, for signals and services alike. It says what a call would do, and does none of it. */
export class ToolRegistry implements Resolver {
  readonly zones: Zones;
  readonly #catalogue: Catalogue;
  readonly #vehicle: VehicleView;
  readonly #offBus: ReadonlySet<string>;
  readonly #irreversible = new Set<string>();
  readonly #controls = new Map<string, Control[]>();
  /** Turn numbers start again with each run, and once-keys must not. */
  readonly #runId = randomUUID();

  /** `offBus`: signals that can be set although the map has no request for them. */
  constructor(catalogue: Catalogue, vehicle: VehicleView, offBus: ReadonlySet<string> = new Set()) {
    this.#offBus = offBus;
    this.#catalogue = catalogue;
    this.#vehicle = vehicle;
    this.zones = new Zones(catalogue, vehicle.map.driverSide);
    for (const [tool, carFunction] of catalogue.functions) this.#controls.set(tool, this.#fit(tool, carFunction));
    // The mark is on the signals, so that `set` or another function cannot go around it.
    for (const [tool, { is_revocable, members = [tool] }] of catalogue.functions) {
      const controls = is_revocable ? [] : members.flatMap((member) => this.#controls.get(member) ?? []);
      for (const { spec } of controls) this.#irreversible.add(spec.name);
    }
  }

  resolve(command: Command): Resolution {
    const service = this.#catalogue.services.get(command.tool);
    const effect = service && serviceEffect(command, service, this.#runId);
    const result = service ? (effect ? [effect] : BAD_ARGUMENTS) : this.#signalEffects(command);
    return Array.isArray(result) ? { effects: result } : { refusal: result };
  }

  /** What the car reports for the things that a question is about. */
  read(command: Command): Reading[] | Refusal {
    const found = this.#find(command);
    if ('rule' in found) return found;
    return found.controls.map((control) => ({ control, value: this.#vehicle.read(control.spec.name) }));
  }

  isGroup(tool: string): boolean {
    return this.#catalogue.functions.get(tool)?.members !== undefined;
  }

  /** The function under which to speak of a signal's value: the one that was called, if it fits. */
  controlOf(signal: string, tool: string, value: Value | undefined): Control | undefined {
    const drives = ({ spec }: Control): boolean => spec.name === signal;
    const called = this.#controls.get(tool)?.find(drives);
    if (called) return called;
    const all = [...this.#controls.values()].flat().filter(drives);
    return all.find(({ scale }) => value === undefined || scale.holds(value)) ?? all[0];
  }

  /** The zone names for some controls of one function; none if the car has only one. */
  zonesOf(controls: readonly Control[]): string[] {
    const firstSeats = (some: readonly Control[]): Seat[] => some.flatMap(({ seats }) => seats.slice(0, 1));
    return this.zones.name(firstSeats(controls), firstSeats(this.#controls.get(controls[0]?.tool ?? '') ?? []));
  }

  #fit(tool: string, carFunction: CarFunction): Control[] {
    const { signal } = carFunction;
    if (signal === undefined) return [];
    const names = new Set(SEATS.map((seat) => this.zones.fill(signal, seat)));
    return [...names].flatMap((name) => {
      const spec = this.#vehicle.map.signals.get(name);
      const seats = SEATS.filter((seat) => this.zones.fill(signal, seat) === name);
      return spec ? [{ tool, spec, seats, scale: new Scale(carFunction, spec.domain) }] : [];
    });
  }

  #find({ tool, args: given, seat }: Command): { args: FunctionArguments; controls: Control[] } | Refusal {
    const called = this.#catalogue.functions.get(tool);
    if (called === undefined) return UNKNOWN_TOOL;
    const args = functionArguments.safeParse(given).data;
    if (args === undefined) return BAD_ARGUMENTS;
    // Whoever says "stop the window" means the one that is moving.
    const wide = args.action === 'stop' && this.#controls.get(tool)?.some(({ spec }) => spec.moves);
    const seats = this.zones.select(args, wide ? undefined : called.default_zone, seat);
    if (seats === undefined || seats.length === 0) return BAD_ARGUMENTS;
    const members = [...(called.members ?? [tool]), ...(args.action === 'off' ? (called.also_off ?? []) : [])];
    const controls = members
      .flatMap((member) => this.#controls.get(member) ?? [])
      .filter((control) => {
        // A thing that the whole car shares has no rear one, and no passenger's.
        const shared = control.seats.length === SEATS.length;
        const near = ['own', 'driver'].includes(args.zone?.join() ?? '');
        if (shared) return called.any_zone || seats.length === SEATS.length || near;
        return control.seats.some((at) => seats.includes(at));
      });
    return controls.length > 0 ? { args, controls } : NOT_FITTED;
  }

  #signalEffects(command: Command): Effect[] | Refusal {
    if (command.tool === SET_TOOL) return this.#setEffects(command);
    if (command.tool === STOP_TOOL) {
      const moving = [...this.#vehicle.map.signals.values()].filter(({ moves }) => moves);
      return moving.length > 0 ? moving.map(({ name }) => ({ kind: 'stop', signal: name })) : NOT_FITTED;
    }
    const found = this.#find(command);
    if ('rule' in found) return found;
    if (found.args.action === 'query') return BAD_ARGUMENTS;
    const feltAs = found.args.remark ? this.#catalogue.functions.get(command.tool)?.felt_as : undefined;
    const felt = feltAs === undefined ? undefined : this.#vehicle.read(feltAs);
    const effects: Effect[] = [];
    for (const { spec, scale } of found.controls.filter(({ spec }) => spec.request || this.#offBus.has(spec.name))) {
      const signal = spec.name;
      if (found.args.action === 'stop' && spec.moves) {
        effects.push({ kind: 'stop', signal });
        continue;
      }
      const from = this.#vehicle.read(signal);
      const to = scale.target(found.args, from, felt);
      if (typeof to === 'object') return to;
      effects.push(this.#write(signal, to));
    }
    return effects.length > 0 ? effects : NOT_FITTED;
  }

  /** The sandbox checks the signal and the value against the map. */
  #setEffects({ args }: Command): Effect[] | Refusal {
    const parsed = setArguments.safeParse(args).data;
    return parsed ? [this.#write(parsed.signal, parsed.value)] : BAD_ARGUMENTS;
  }

  #write(signal: string, value: Value): Effect {
    const isColor = this.#vehicle.map.signals.get(signal)?.domain.type === 'color';
    const to = isColor && typeof value === 'string' ? value.toUpperCase() : value;
    return {
      kind: 'signal',
      signal,
      from: this.#vehicle.read(signal),
      to,
      ...(this.#irreversible.has(signal) && { irreversible: true }),
    };
  }
}
