/** Whether the car is in use, by its ignition and the activity on its bus. */
import { dirname } from 'node:path';
import type { CanFrame, ParkingPort } from '../../drivers/can/bus.js';
import { FrameIndex } from '../../drivers/can/frame.js';
import type { StatusMessage, VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { type Cancel, type Clock, every } from '../core/clock.js';
import { Listeners } from '../core/listeners.js';
import { createLogger } from '../core/log.js';
import { type Problem, quote, suggest } from '../core/problem.js';
import { type Settings, SHIPPED_CONFIG_DIR } from '../core/settings.js';
import { comparable, knownSignals } from '../safety/vocabulary.js';
import { VehicleState } from '../vehicle/state.js';

export type Rest = 'ignition_off' | 'bus_silent';

/** Waits are counted in ticks, not read off the clock, so that a suspend or a stall is not taken for silence. */
const TICK_MS = 500;

/** A car may lack the signal, or the shipped values. A slip in a user's own would keep the daemon awake for good. */
export function ignitionProblems({ power }: Settings, map: VehicleMap): Problem[] {
  const { signal, off, place } = power.ignition;
  if (signal === null || dirname(place.file ?? '') === SHIPPED_CONFIG_DIR) return [];
  const known = knownSignals(map);
  const kind = known.get(signal);
  if (kind === undefined) {
    return [{ ...place, message: `unknown signal ${quote(signal)}`, remedy: suggest(signal, known.keys()) }];
  }
  return off
    .filter((value) => !comparable(kind, value))
    .map((value) => ({
      ...place,
      message: `${signal} cannot be ${quote(String(value))}`,
      remedy: typeof kind === 'string' ? `Give each \`off\` as a ${kind}` : suggest(String(value), kind.map(String)),
    }));
}

export class Ignition {
  readonly #changes = new Listeners<void>();
  readonly onChange = this.#changes.add;
  /** Why the car is taken to be out of use, if it is. */
  rest: Rest | undefined;
  readonly #tuning: Settings['power'];
  readonly #frames = new Listeners<CanFrame>();
  /** Its own, since the frames that come while parked are too late to judge a command by. */
  readonly #state: VehicleState;
  readonly #carriers: readonly StatusMessage[];
  readonly #known = new FrameIndex<true>();
  readonly #unsubscribe: Cancel;
  #stopTicking: Cancel = () => {};
  #off = false;
  #offMs = 0;
  #silentMs = 0;

  constructor(
    private readonly map: VehicleMap,
    private readonly port: ParkingPort,
    tuning: Settings['power'],
    private readonly clock: Clock,
  ) {
    this.#tuning = tuning;
    const spec = map.signals.get(tuning.ignition.signal ?? '');
    this.#carriers = [...new Set(spec?.reading?.sources.map(({ message }) => message))];
    const signals = new Map(spec && [[spec.name, spec]]);
    const narrowed = { ...map, signals, statusMessages: this.#carriers, requestMessages: [] };
    this.#state = new VehicleState(narrowed, { onFrame: this.#frames.add }, clock, createLogger('silent'));
    for (const message of map.statusMessages) this.#known.set(message, true);
    this.#unsubscribe = port.onFrame((frame) => this.#hear(frame));
  }

  /** So that a reload does not wake a car that is switched off. */
  inherit(last: Ignition): void {
    this.#off = last.#off && this.#carriers.length > 0;
  }

  /** Follows the open bus. The car is given its whole time to show that it is in use. */
  follow(): void {
    this.#stopTicking();
    this.port.unpark();
    this.#state.forget();
    [this.rest, this.#offMs, this.#silentMs] = [undefined, 0, 0];
    this.#stopTicking = every(this.clock, TICK_MS, () => this.#tick());
  }

  /** Parks the port. Unless it is `deaf`, it still notices the car coming into use. */
  doze(deaf: boolean): void {
    this.#stopTicking();
    this.#state.forget();
    if (this.#givesSigns) this.rest = this.#off ? 'ignition_off' : 'bus_silent';
    // A car that is switched off may talk for hours, and only its ignition matters then.
    const watched = deaf ? [] : this.#off ? this.#carriers : this.map.statusMessages;
    this.port.park(watched, (frame) => this.#hear(frame));
  }

  close(): void {
    this.#stopTicking();
    this.#unsubscribe();
  }

  /** A car of which nothing is read could never wake the daemon, and so never parks it. */
  get #givesSigns(): boolean {
    return this.map.statusMessages.length > 0;
  }

  #hear(frame: CanFrame): void {
    if (!this.#known.get(frame)) return;
    this.#silentMs = 0;
    if (this.#carriers.some(({ id, bus }) => id === frame.id && bus === frame.bus)) this.#read(frame);
    if (!this.#off) this.#become(undefined);
  }

  /** A frame that fails its check leaves the last report standing. */
  #read(frame: CanFrame): void {
    const { signal, off } = this.#tuning.ignition;
    // An ECU that has slept starts its counter anywhere, and its first frame must count.
    if (this.#state.inspect(signal ?? '').validity === 'stale' && this.#carriers.length === 1) this.#state.forget();
    this.#frames.tell(frame);
    const { value, validity } = this.#state.inspect(signal ?? '');
    if (validity === 'valid' || validity === 'invalid') this.#off = value !== undefined && off.includes(value);
  }

  #tick(): void {
    const { ignition_off_ms, bus_silent_ms } = this.#tuning;
    this.#silentMs += TICK_MS;
    this.#offMs = this.#off ? this.#offMs + TICK_MS : 0;
    if (!this.#givesSigns) return;
    if (this.#offMs > ignition_off_ms) this.#become('ignition_off');
    else if (this.#silentMs > bus_silent_ms) this.#become('bus_silent');
  }

  #become(rest: Rest | undefined): void {
    if (rest === this.rest) return;
    this.rest = rest;
    this.#changes.tell();
  }
}
