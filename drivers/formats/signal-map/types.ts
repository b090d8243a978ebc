/** What the rest of cabind knows of a car once its DBC files and signal map are loaded. */
import type { Problem } from '../../../daemon/core/problem.js';
import type { Value } from '../../../daemon/core/types.js';
import type { CanFrame } from '../../can/bus.js';

/** The values that a signal can take on this car. */
export type Domain =
  | { readonly type: 'boolean' }
  | { readonly type: 'number'; readonly min: number; readonly max: number; readonly step: number | undefined }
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
export interface RequestMessage {
  readonly name: string;
  readonly bus: string;
  readonly id: number;
  readonly extended: boolean;
  /** Set if the message is sent on a cycle, idle while nothing is asked. Otherwise it is sent on events. */
  readonly cycleMs: number | undefined;
  /** How long a request stands before the message returns to idle. Undefined: one event frame is all. */
  readonly pulseMs: number | undefined;
  /** Whether one frame can carry all of these. Requests that share a field with different values cannot. */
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
}

export interface VehicleMap {
  readonly name: string;
  readonly driverSide: 'left' | 'right';
  /** The map file, then its DBC files, with the SHA-256 of the bytes that were loaded. */
  readonly sources: readonly { readonly file: string; readonly sha256: string }[];
  readonly signals: ReadonlyMap<string, SignalSpec>;
  /** The only messages that may ever be sent. */
  readonly requestMessages: readonly RequestMessage[];
  /** How long feedback may show no progress before a request has failed. */
  readonly feedbackTimeoutMs: number;
  /** Faults in the files that loading recovered from. */
  readonly warnings: readonly Problem[];
}
