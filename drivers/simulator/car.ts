import { type Cancel, type Clock, every } from '../../daemon/core/clock.js';
import type { Value } from '../../daemon/core/types.js';
import type { CanFrame, CanPort } from '../can/bus.js';
import { FrameIndex } from '../can/frame.js';
import type { VirtualPort } from '../can/virtual.js';
import { type NumberDomain, nearestValue } from '../formats/signal-map/domain.js';
import { readBack } from '../formats/signal-map/signal.js';
import type { Request, SignalSpec, Source, StatusMessage, VehicleMap } from '../formats/signal-map/types.js';
import { Broadcast } from './broadcast.js';
import { Inbox } from './inbox.js';
import { checkSetting, type Fault } from './settings.js';

export { checkSetting, FAULTS, type Fault } from './settings.js';

/** One percent of a window's travel at the usual 25% a second. */
const MOTION_TICK_MS = 40;

interface Movement {
  readonly from: number;
  readonly to: number;
  readonly startMs: number;
}

/** The other end of the bus, for any DBC and map. The daemon reaches it only through frames. */
export class SimulatedCar {
  readonly #map: VehicleMap;
  readonly #port: CanPort & Partial<VirtualPort>;
  readonly #clock: Clock;
  readonly #broadcasts: ReadonlyMap<StatusMessage, Broadcast>;
  readonly #inboxes: Inbox[] = [];
  readonly #inboxOf = new FrameIndex<Inbox>();
  readonly #values = new Map<SignalSpec, Value>();
  readonly #movements = new Map<SignalSpec, Movement>();
  /** For each signal that frames have changed since `takeChanges`, what it was before. */
  readonly #before = new Map<SignalSpec, Value>();
  readonly #unsent = new Set<Broadcast>();
  readonly #stopListening: Cancel;
  readonly #cycles: Cancel[] = [];
  #cancelFlush: Cancel | undefined;
  #cancelMotion: Cancel | undefined;
  #fault: Fault | null = null;

  constructor(map: VehicleMap, port: CanPort & Partial<VirtualPort>, clock: Clock) {
    this.#map = map;
    this.#port = port;
    this.#clock = clock;
    this.#broadcasts = new Map(map.statusMessages.map((message) => [message, new Broadcast(message)]));
    for (const message of map.requestMessages) {
      const inbox = new Inbox(message);
      this.#inboxes.push(inbox);
      this.#inboxOf.set(message, inbox);
    }
    this.wake();
    this.#stopListening = port.onFrame((frame) => this.#receive(frame));
    this.reset();
  }

  /** Nothing moves, and every change has been reported. On a virtual bus, every frame has also arrived. */
  get settled(): boolean {
    return this.#movements.size === 0 && this.#unsent.size === 0 && !this.#port.busy;
  }

  get presentFault(): Fault | null {
    return this.#fault;
  }

  /** The truth, whether or not the car reports it. */
  get(signal: string): Value | undefined {
    const spec = this.#map.signals.get(signal);
    return spec && this.#values.get(spec);
  }

  /** The car comes to hold a value by itself. `null` stops the messages that carry the signal, until it is set again. */
  set(signal: string, value: Value | null): void {
    const held = checkSetting(this.#map, signal, value);
    const spec = this.#map.signals.get(signal) as SignalSpec;
    for (const { message } of spec.reading?.sources ?? []) {
      const broadcast = this.#broadcasts.get(message) as Broadcast;
      broadcast.muted = held === null;
      this.#sendSoon(broadcast);
    }
    if (held === null) return;
    this.#movements.delete(spec);
    this.#before.delete(spec);
    this.#hold(spec, held);
  }

  /** The values of one `car` step. A value resumes its message, so the nulls go last. */
  setAll(values: Readonly<Record<string, unknown>>): void {
    const nullsLast = Object.entries(values).sort(([, a], [, b]) => Number(a === null) - Number(b === null));
    for (const [signal, value] of nullsLast) this.set(signal, value as Value | null);
  }

  /** One fault at a time: a new one replaces the last, and `null` clears it. */
  fault(fault: Fault | null): void {
    this.#fault = fault;
    this.#port.setBusOff?.(fault === 'bus_off');
    this.reportAll();
  }

  /** Sends every status message once, out of its cycle. */
  reportAll(): void {
    for (const broadcast of this.#broadcasts.values()) this.#sendSoon(broadcast);
  }

  /** Stops the cyclic messages, and with them its timers. */
  sleep(): void {
    for (const stop of this.#cycles.splice(0)) stop();
  }

  wake(): void {
    if (this.#cycles.length > 0) return;
    // One timer for each period, not for each message: virtual time pays for every timer.
    for (const periodMs of new Set(this.#map.statusMessages.map((message) => message.periodMs))) {
      const due = [...this.#broadcasts.values()].filter(({ message }) => message.periodMs === periodMs);
      this.#cycles.push(every(this.#clock, periodMs, () => this.#send(due)));
    }
  }

  /** A new trip: starting values, no faults, every message running. */
  reset(): void {
    this.#movements.clear();
    this.#before.clear();
    for (const inbox of this.#inboxes) inbox.forget();
    for (const broadcast of this.#broadcasts.values()) broadcast.muted = false;
    for (const spec of this.#map.signals.values()) this.#hold(spec, spec.start);
    this.fault(null);
  }

  /** The values that differ from those at the last call because frames asked for it. */
  takeChanges(): Record<string, Value> {
    const changes: Record<string, Value> = {};
    for (const [spec, before] of this.#before) {
      const value = this.#values.get(spec) as Value;
      if (value !== before) changes[spec.name] = value;
    }
    this.#before.clear();
    return changes;
  }

  /** Stops sending and listening. The port stays open for its owner to close. */
  close(): void {
    for (const stop of [...this.#cycles, this.#stopListening, this.#cancelFlush, this.#cancelMotion]) stop?.();
  }

  #receive(frame: CanFrame): void {
    if (this.#fault === 'ecu_silent' || this.#fault === 'bus_off') return;
    for (const request of this.#inboxOf.get(frame)?.accept(frame, this.#clock.nowMs()) ?? []) this.#obey(request);
  }

  #obey(request: Request): void {
    const spec = this.#map.signals.get(request.signal) as SignalSpec;
    const movement = this.#movements.get(spec);
    if (movement && 'to' in request && movement.to === request.to) return;
    this.#movements.delete(spec);
    if ('stop' in request) return;
    const from = this.#values.get(spec);
    if (from === request.to) return;
    if (spec.ratePerS === undefined) {
      this.#change(spec, request.to);
      return;
    }
    this.#movements.set(spec, { from: Number(from), to: Number(request.to), startMs: this.#clock.nowMs() });
    this.#cancelMotion ??= every(this.#clock, MOTION_TICK_MS, () => this.#move());
  }

  #move(): void {
    for (const [spec, { from, to, startMs }] of this.#movements) {
      const travelled = ((this.#clock.nowMs() - startMs) / 1000) * (spec.ratePerS as number);
      const arrived = travelled >= Math.abs(to - from) - 1e-9;
      if (arrived) this.#movements.delete(spec);
      const position = from + Math.sign(to - from) * travelled;
      const next = arrived ? to : nearestValue(spec.domain as NumberDomain, position);
      // Rounding must not show the target before the movement has ended.
      if (arrived || next !== to) this.#change(spec, next);
    }
    if (this.#movements.size > 0) return;
    this.#cancelMotion?.();
    this.#cancelMotion = undefined;
  }

  #change(spec: SignalSpec, value: Value): void {
    if (!this.#before.has(spec)) this.#before.set(spec, this.#values.get(spec) as Value);
    this.#hold(spec, (spec.reading && readBack(spec.reading, value)) ?? value);
  }

  #hold(spec: SignalSpec, value: Value): void {
    this.#values.set(spec, value);
    for (const [source, raw] of spec.request?.echoes({ signal: spec.name, to: value }) ?? []) this.#report(source, raw);
    const raws = spec.reading?.encode(value);
    for (const [i, raw] of raws?.entries() ?? []) this.#report(spec.reading?.sources[i] as Source, raw);
  }

  #report({ message, field }: Source, raw: number): void {
    const broadcast = this.#broadcasts.get(message) as Broadcast;
    if (broadcast.write(field, raw)) this.#sendSoon(broadcast);
  }

  /** On the clock's next turn, so that values set together leave in one frame. */
  #sendSoon(broadcast: Broadcast): void {
    this.#unsent.add(broadcast);
    this.#cancelFlush ??= this.#clock.after(0, () => {
      this.#cancelFlush = undefined;
      this.#send(this.#unsent);
      this.#unsent.clear();
    });
  }

  #send(broadcasts: Iterable<Broadcast>): void {
    if (this.#fault === 'bus_off') return;
    for (const broadcast of broadcasts) broadcast.send(this.#port, this.#fault === 'bad_crc');
  }
}
