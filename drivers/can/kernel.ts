/** What the driver needs of the socketcan addon and of sysfs. Tests give it a stand-in. */
import { readFileSync } from 'node:fs';
import { InputError, messageOf } from '../../daemon/core/problem.js';

export interface RawFrame {
  readonly id: number;
  readonly data: Uint8Array;
  readonly ext?: boolean;
  readonly rtr?: boolean;
  readonly err?: boolean;
  readonly fd_brs?: boolean;
  /** When the kernel received it, by the wall clock. */
  readonly ts_sec?: number;
  readonly ts_usec?: number;
}

export interface RawChannel {
  addListener(event: 'onMessage', listener: (frame: RawFrame) => void): void;
  addListener(event: 'onStopped', listener: () => void): void;
  setRxFilters(filters: readonly { readonly id: number; readonly mask: number }[]): void;
  start(): void;
  /** Calls the `onStopped` listeners, and throws if the channel has already stopped. */
  stop(): void;
  /** The bytes written, or -1. Neither checks the payload's length. */
  send(frame: RawFrame): number;
  sendFD(frame: RawFrame): number;
}

export interface InterfaceFacts {
  readonly up: boolean;
  readonly fd: boolean;
}

export interface Kernel {
  /** Throws if there is no such CAN interface. */
  open(name: string): RawChannel;
  /** Undefined if sysfs does not show the interface. */
  describe(name: string): InterfaceFacts | undefined;
}

const IFF_UP = 1;
const CAN_FD_MTU = 72;

function describe(name: string): InterfaceFacts | undefined {
  const read = (file: string): number => Number(readFileSync(`/sys/class/net/${name}/${file}`, 'utf8'));
  try {
    return { up: (read('flags') & IFF_UP) !== 0, fd: read('mtu') >= CAN_FD_MTU };
  } catch {
    return undefined;
  }
}

/** The addon is loaded only when a real bus is asked for, and works only on the main thread. */
export async function loadKernel(): Promise<Kernel> {
  try {
    const { createRawChannelWithOptions } = await import('socketcan');
    const options = { timestamps: true, non_block_send: true };
    return { open: (name) => createRawChannelWithOptions(name, options) as unknown as RawChannel, describe };
  } catch (error) {
    const message = `the socketcan addon did not load: ${messageOf(error).split('\n')[0]}`;
    throw new InputError({ message, remedy: 'Install python3, make and g++, then run npm rebuild socketcan' });
  }
}
