import type { Problem } from '../../../daemon/core/problem.js';

/** Where a signal's bits lie, and how they are read as a number. */
export interface Layout {
  /** As the DBC gives it: the least significant bit if little-endian, the most significant if big-endian. */
  readonly start: number;
  readonly length: number;
  readonly bigEndian: boolean;
  readonly kind: 'unsigned' | 'signed' | 'float';
}

export type RawRange = readonly [lowest: number, highest: number];

export interface DbcSignal extends Layout {
  readonly name: string;
  readonly line: number;
  readonly factor: number;
  readonly offset: number;
  readonly min: number;
  readonly max: number;
  readonly unit: string;
  readonly comment: string | undefined;
  /** The value table: a name for each raw value. */
  readonly choices: ReadonlyMap<number, string>;
  /** Set if the signal is in a frame only while the multiplexor is, with one of these raw values. */
  readonly when: { readonly multiplexor: DbcSignal; readonly ranges: readonly RawRange[] } | undefined;
}

export interface DbcMessage {
  readonly name: string;
  readonly line: number;
  readonly id: number;
  readonly extended: boolean;
  readonly fd: boolean;
  /** CAN FD's bit rate switch. */
  readonly brs: boolean;
  /** In bytes. */
  readonly length: number;
  readonly cycleMs: number | undefined;
  readonly signals: readonly DbcSignal[];
}

export interface Dbc {
  readonly file: string;
  readonly messages: readonly DbcMessage[];
  /** Faults that reading recovered from. */
  readonly warnings: readonly Problem[];
}
