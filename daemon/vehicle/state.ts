import type { CanFrame, CanReceiver } from '../../drivers/can/bus.js';
import { FrameIndex, formatId } from '../../drivers/can/frame.js';
import { type Integrity, SequenceCheck } from '../../drivers/formats/checksum.js';
import type { Field } from '../../drivers/formats/dbc/field.js';
import type { Reading, Source, StatusMessage, VehicleMap } from '../../drivers/formats/signal-map/types.js';
import type { Clock } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import type { Value } from '../core/types.js';
import type { VehicleView } from './view.js';

export type Validity =
  | 'valid'
  /** The map has no such signal, or no `read` for it. */
  | 'unmapped'
  | 'never_seen'
  | 'stale'
  /** The last frame was too short, or failed its checksum or counter. */
  | 'corrupt'
  /** The car sent a code for "not available", or a value outside the signal's range. */
  | 'invalid';

export interface Inspection {
  /** The last value reported, even if it is no longer valid. */
  readonly value: Value | undefined;
  readonly ageMs: number | undefined;
  readonly validity: Validity;
}

/** The last that was heard of one DBC signal. */
interface Tap {
  readonly field: Field;
  readonly timeoutMs: number;
  readonly readers: Tracked[];
  raw: number;
  payload: Uint8Array | undefined;
  seenMs: number;
  corrupt: boolean;
}

interface Tracked {
  readonly name: string;
  readonly reading: Reading;
  readonly taps: readonly Tap[];
  value: Value | undefined;
}

interface Channel {
  readonly message: StatusMessage;
  readonly sequence: SequenceCheck;
  readonly taps: readonly Tap[];
}

/** A fault that persists is logged again after this long, not for every frame. */
const REPORT_INTERVAL_MS = 60_000;

/** Follows the frames on the bus. It sets no timers: a signal's age is worked out when it is read. */
export class VehicleState implements VehicleView {
  readonly map: VehicleMap;
  readonly #clock: Clock;
  readonly #log: Logger;
  readonly #channels = new FrameIndex<Channel>();
  readonly #ownIds = new FrameIndex<string>();
  readonly #signals = new Map<string, Tracked>();
  readonly #tapsByKey = new Map<string, Tap>();
  readonly #buses = new Map<string, { heardMs: number; readonly timeoutMs: number }>();
  readonly #reportedMs = new Map<string, number>();
  readonly #secondSenders = new Set<string>();
  readonly #listeners = new Set<(signal: string) => void>();
  readonly #unsubscribe: () => void;

  constructor(map: VehicleMap, receiver: CanReceiver, clock: Clock, log: Logger) {
    this.map = map;
    this.#clock = clock;
    this.#log = log;
    const taps = new Map<Source, Tap>();
    for (const message of map.statusMessages) {
      const own = message.sources.map((source) => {
        const { field, key } = source;
        const unseen = { raw: Number.NaN, payload: undefined, seenMs: -Infinity, corrupt: false };
        const tap: Tap = { field, timeoutMs: message.timeoutMs, readers: [], ...unseen };
        taps.set(source, tap);
        this.#tapsByKey.set(key, tap);
        return tap;
      });
      this.#channels.set(message, { message, sequence: new SequenceCheck(message.protection), taps: own });
    }
    for (const { name, reading } of map.signals.values()) {
      if (!reading) continue;
      const value = reading.sources.length === 0 ? reading.decode([]) : undefined;
      const tracked = { name, reading, taps: reading.sources.map((source) => taps.get(source) as Tap), value };
      for (const tap of tracked.taps) tap.readers.push(tracked);
      this.#signals.set(name, tracked);
    }
    for (const message of map.requestMessages) this.#ownIds.set(message, message.name);
    for (const bus of map.buses) {
      const timeouts = map.statusMessages.filter((message) => message.bus === bus).map(({ timeoutMs }) => timeoutMs);
      // A bus on which the map reads nothing is filtered to silence, so other buses speak for it.
      if (timeouts.length > 0) this.#buses.set(bus, { heardMs: -Infinity, timeoutMs: Math.min(...timeouts) });
    }
    this.#unsubscribe = receiver.onFrame((frame) => this.#receive(frame));
  }

  /** The messages of ours that another node has also sent. */
  get secondSenders(): readonly string[] {
    return [...this.#secondSenders];
  }

  read(signal: string): Value | undefined {
    const tracked = this.#signals.get(signal);
    return tracked && this.#current(tracked, this.#clock.nowMs());
  }

  ageMs(signal: string): number | undefined {
    return this.inspect(signal).ageMs;
  }

  inspect(signal: string): Inspection {
    const tracked = this.#signals.get(signal);
    if (!tracked) return { value: undefined, ageMs: undefined, validity: 'unmapped' };
    const { taps, value } = tracked;
    const nowMs = this.#clock.nowMs();
    const ageMs = Math.max(0, ...taps.map(({ seenMs }) => nowMs - seenMs));
    const seen = Number.isFinite(ageMs);
    let validity: Validity = value === undefined ? 'invalid' : 'valid';
    if (taps.some(({ corrupt }) => corrupt)) validity = 'corrupt';
    else if (!taps.every((tap) => isFresh(tap, nowMs))) validity = seen ? 'stale' : 'never_seen';
    return { value, ageMs: seen ? ageMs : undefined, validity };
  }

  payload(message: string): Uint8Array | undefined {
    const tap = this.#tapsByKey.get(message);
    return tap && isFresh(tap, this.#clock.nowMs()) ? tap.payload : undefined;
  }

  isBusAwake(bus: string): boolean {
    const own = this.#buses.get(bus);
    const witnesses = own ? [own] : [...this.#buses.values()];
    const nowMs = this.#clock.nowMs();
    const heard = witnesses.some(({ heardMs, timeoutMs }) => nowMs - heardMs <= timeoutMs);
    return this.map.buses.includes(bus) && (heard || witnesses.length === 0);
  }

  onChange(listener: (signal: string) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** After a time in which frames were missed: nothing counts as reported, and a counter may have any value. */
  forget(): void {
    for (const message of this.map.statusMessages) {
      const { sequence, taps } = this.#channels.get(message) as Channel;
      sequence.forget();
      for (const tap of taps) tap.seenMs = -Infinity;
    }
  }

  close(): void {
    this.#unsubscribe();
    this.#listeners.clear();
  }

  #current({ taps, value }: Tracked, nowMs: number): Value | undefined {
    for (const tap of taps) if (!isFresh(tap, nowMs)) return undefined;
    return value;
  }

  #receive(frame: CanFrame): void {
    const nowMs = this.#clock.nowMs();
    const bus = this.#buses.get(frame.bus);
    if (bus) bus.heardMs = nowMs;
    const ownName = this.#ownIds.get(frame);
    if (ownName !== undefined) {
      this.#secondSenders.add(ownName);
      this.#report(frame, ownName, 'second sender: another node sends an id that cabind sends', nowMs);
    }
    const channel = this.#channels.get(frame);
    if (!channel) return;
    const { message, sequence, taps } = channel;
    const { data } = frame;
    const integrity: Integrity = data.length < message.length ? 'corrupt' : sequence.check(data);
    if (integrity !== 'ok') this.#report(frame, message.name, `frame dropped: ${FAULTS[integrity]}`, nowMs);
    // A sender that is stuck repeats its counter. Its signals are left to go stale.
    if (integrity === 'repeated') return;

    const corrupt = integrity !== 'ok';
    let before: Map<Tracked, Value | undefined> | undefined;
    for (const tap of taps) {
      if (!corrupt && !tap.field.isIn(data)) continue;
      const raw = corrupt ? tap.raw : tap.field.read(data);
      if (corrupt ? !tap.corrupt : raw !== tap.raw || !isFresh(tap, nowMs)) {
        before ??= new Map();
        for (const reader of tap.readers) if (!before.has(reader)) before.set(reader, this.#current(reader, nowMs));
      }
      tap.corrupt = corrupt;
      if (corrupt) continue;
      tap.raw = raw;
      tap.payload = data;
      tap.seenMs = nowMs;
    }
    if (before) this.#announce(before, nowMs);
  }

  /** Every value of the frame is in place before the first listener hears of one. */
  #announce(before: ReadonlyMap<Tracked, Value | undefined>, nowMs: number): void {
    for (const tracked of before.keys()) tracked.value = tracked.reading.decode(tracked.taps.map(({ raw }) => raw));
    for (const [tracked, value] of before) {
      if (this.#current(tracked, nowMs) !== value) for (const listener of this.#listeners) listener(tracked.name);
    }
  }

  #report(frame: CanFrame, message: string, fault: string, nowMs: number): void {
    const key = `${message} ${fault}`;
    if (nowMs - (this.#reportedMs.get(key) ?? -Infinity) < REPORT_INTERVAL_MS) return;
    this.#reportedMs.set(key, nowMs);
    this.#log.warn({ bus: frame.bus, id: formatId(frame), message }, fault);
  }
}

const FAULTS = {
  corrupt: 'too short, or its checksum is wrong',
  repeated: 'its counter did not advance',
  out_of_sequence: 'its counter jumped',
};

function isFresh({ corrupt, seenMs, timeoutMs }: Tap, nowMs: number): boolean {
  return !corrupt && nowMs - seenMs <= timeoutMs;
}
