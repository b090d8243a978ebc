/** What the rest of cabind knows of a car once its DBC files and signal map are loaded. */
import type { Problem } from '../../../daemon/core/problem.js';
import type { Value } from '../../../daemon/core/types.js';
import type { CanFrame } from '../../can/bus.js';
import type { Protection } from '../checksum.js';
import type { Field } from '../dbc/field.js';

/** The values that a signal can take on this car. */
export type Domain =
  | { readonly type: 'boolean' }
  | {
      readonly type: 'number';
      readonly min: number;
      readonly max: number;
      readonly step: number | undefined;
      /** Set if the car takes only these values, in rising order. A request for another goes to the nearest. */
      readonly levels?: readonly number[];
    }
  | { readonly type: 'enum'; readonly values: readonly Value[] }
  | { readonly type: 'color' };

export interface SignalSpec {
  /** The VSS name, with its `Vehicle.` prefix. */
  readonly name: string;
  readonly domain: Domain;
  readonly unit: string | undefined;
  /** A reported number this close to a target counts as that target. */
  readonly tolerance: number;
  /** The car reports this signal. */
  readonly readable: boolean;
  /** The message that asks for a value; undefined for a sensor. */
  readonly request: RequestMessage | undefined;
  /** It takes time to reach its target, and a stop can be requested. */
  readonly moves: boolean;
  /** Set exactly when `readable`. */
  readonly reading: Reading | undefined;
  /** For the simulator: the value at the start of a trip, and units a second if it does not change at once. */
  readonly start: Value;
  readonly ratePerS: number | undefined;
}

/** A DBC message on one of the car's buses. */
export interface BusMessage {
  readonly name: string;
  readonly bus: string;
  readonly id: number;
  readonly extended: boolean;
  readonly fd: boolean;
  readonly brs: boolean;
  /** In bytes. */
  readonly length: number;
  readonly protection: Protection;
}

/** A message that the car sends and cabind listens to. */
export interface StatusMessage extends BusMessage {
  readonly timeoutMs: number;
  /** How often the simulator sends it. */
  readonly periodMs: number;
  readonly sources: readonly Source[];
}

/** A DBC signal that cabind reads or copies. */
export interface Source {
  readonly message: StatusMessage;
  readonly field: Field;
  /** What `Observed.payload` takes: the message's name, or `Message.Signal` if only some frames hold the signal. */
  readonly key: string;
  /** Raw values that mean "not available". */
  readonly invalid: ReadonlySet<number>;
}

/** How the car reports a signal. Raw values come in the order of `sources`. */
export interface Reading {
  readonly sources: readonly Source[];
  /** Undefined for an invalid code or a value outside the signal's domain. */
  decode(raws: readonly number[]): Value | undefined;
  /** Undefined if the car has no way to report the value. */
  encode(value: Value): readonly number[] | undefined;
}

/** Asks for a value, or halts a movement. */
export type Request =
  { readonly signal: string; readonly to: Value } | { readonly signal: string; readonly stop: true };

/** Fresh frames from the car, for signals of a request that must be copied. */
export interface Observed {
  /** The payload of a DBC message, or undefined if none has come, or it is stale or invalid. */
  payload(message: string): Uint8Array | undefined;
}

/** A message that cabind may send. It keeps no state: its one transmitter owns the counter and the timing. */
export interface RequestMessage extends BusMessage {
  /** Set if the message is sent on a cycle, idle while nothing is asked. Otherwise it is sent on events. */
  readonly cycleMs: number | undefined;
  /** How long a request stands before the message returns to idle. Undefined: one event frame is all. */
  readonly pulseMs: number | undefined;
  /**
   * Whether one frame can carry all of these. Requests that share a field with different values cannot,
   * nor can a value that the car has no request for, such as closing a trunk that only opens.
   */
  fits(requests: readonly Request[]): boolean;
  /**
   * The frame for these requests (the idle frame for none), as the message's `sequence`-th frame from 0.
   * Undefined if a signal that must be copied is not fresh.
   */
  compose(requests: readonly Request[], sequence: number, observed: Observed): CanFrame | undefined;
  /**
   * Decodes a frame, and names the first thing in it that the permitted requests do not cover and that is not
   * constant, idle or freshly observed as the map declares. Undefined means that the frame is clean.
   */
  findViolation(frame: CanFrame, permitted: readonly Request[], observed: Observed): string | undefined;
  /** Whether the frame asks for nothing. Without `observed`, a copied signal counts as idle whatever it holds. */
  isIdle(frame: CanFrame, observed?: Observed): boolean;
  /** Whether two frames of this message are equal but for counter and checksum. */
  isRepeat(a: CanFrame, b: CanFrame): boolean;
  /** What an ECU takes the frame to ask. A copied signal always asks for the value that it holds. */
  interpret(frame: CanFrame): Request[];
  /** The raw values in the sources of copied signals once the car has carried out a request. */
  echoes(request: Request): [Source, number][];
}

export interface VehicleMap {
  readonly name: string;
  readonly driverSide: 'left' | 'right';
  /** The map file, then its DBC files, with the SHA-256 of the bytes that were loaded. */
  readonly sources: readonly { readonly file: string; readonly sha256: string }[];
  readonly signals: ReadonlyMap<string, SignalSpec>;
  /** The only messages that may ever be sent. */
  readonly requestMessages: readonly RequestMessage[];
  readonly statusMessages: readonly StatusMessage[];
  /** The names of the car's buses. */
  readonly buses: readonly string[];
  /** How long feedback may show no progress before a request has failed. */
  readonly feedbackTimeoutMs: number;
  /** Faults in the files that loading recovered from. */
  readonly warnings: readonly Problem[];
}
