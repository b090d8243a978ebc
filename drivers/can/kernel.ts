/** What the driver needs of the socketcan addon and of sysfs. Tests give it a stand-in. */
import { closeSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Cancel } from '../../daemon/core/clock.js';
import { InputError, messageOf } from '../../daemon/core/problem.js';
import { native, whenReadable } from '../linux/native.js';
import { MAX_EXTENDED_ID } from './frame.js';

/** From linux/can.h. */
export const EXTENDED_FLAG = 0x80000000;
export const REMOTE_FLAG = 0x40000000;
const FD_FRAME = { bytes: 72, lengthAt: 4, dataAt: 8 };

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

export interface Filter {
  readonly id: number;
  readonly mask: number;
}

/** A socket that only hears. Unlike a channel, it has no thread that wakes ten times a second. */
export interface Tap {
  /** The frames that have queued. Throws if the interface has gone down or away. */
  drain(): RawFrame[];
  whenReadable(action: () => void): Cancel;
  close(): void;
}

export interface RawChannel {
  addListener(event: 'onMessage', listener: (frame: RawFrame) => void): void;
  addListener(event: 'onStopped', listener: () => void): void;
  setRxFilters(filters: readonly Filter[]): void;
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
  /** Throws if there is no such CAN interface. */
  tap(name: string, filters: readonly Filter[]): Tap;
  /** Undefined if sysfs does not show the interface. */
  describe(name: string): InterfaceFacts | undefined;
}

const IFF_UP = 1;
const CAN_FD_MTU = 72;

/** From linux/if_arp.h. */
const ARPHRD_CAN = 280;
const INTERFACES = '/sys/class/net';

function attribute(name: string, file: string): number | undefined {
  try {
    return Number(readFileSync(`${INTERFACES}/${name}/${file}`, 'utf8'));
  } catch {
    return undefined;
  }
}

function describe(name: string): InterfaceFacts | undefined {
  const [flags, mtu] = [attribute(name, 'flags'), attribute(name, 'mtu')];
  return flags === undefined || mtu === undefined ? undefined : { up: (flags & IFF_UP) !== 0, fd: mtu >= CAN_FD_MTU };
}

export function canInterfaces(): string[] {
  return existsSync(INTERFACES) ? readdirSync(INTERFACES).filter((name) => attribute(name, 'type') === ARPHRD_CAN) : [];
}

/** More than a socket's buffer holds, so that only a flood is cut short. */
const MOST_DRAINED = 1024;

function tap(name: string, filters: readonly Filter[]): Tap {
  const { openCan, receive } = native();
  const fd = openCan(name, Buffer.from(Uint32Array.from(filters.flatMap(({ id, mask }) => [id, mask])).buffer));
  const word = new Uint32Array(FD_FRAME.bytes / 4);
  const bytes = Buffer.from(word.buffer);
  return {
    drain() {
      const frames: RawFrame[] = [];
      while (frames.length < MOST_DRAINED && receive(fd, bytes) > 0) {
        const [id = 0] = word;
        const data = Uint8Array.prototype.slice.call(
          bytes,
          FD_FRAME.dataAt,
          FD_FRAME.dataAt + (bytes[FD_FRAME.lengthAt] ?? 0),
        );
        frames.push({ id: id & MAX_EXTENDED_ID, ext: (id & EXTENDED_FLAG) !== 0, data });
      }
      return frames;
    },
    whenReadable: (action) => whenReadable(fd, action),
    close: () => closeSync(fd),
  };
}

/** The addon is loaded only when a real bus is asked for, and works only on the main thread. */
export async function loadKernel(): Promise<Kernel> {
  // Without it a parked daemon would never wake, so its absence must show now.
  native();
  try {
    const { createRawChannelWithOptions } = await import('socketcan');
    const options = { timestamps: true, non_block_send: true };
    return { open: (name) => createRawChannelWithOptions(name, options) as unknown as RawChannel, tap, describe };
  } catch (error) {
    const message = `the socketcan addon did not load: ${messageOf(error).split('\n')[0]}`;
    throw new InputError({ message, remedy: 'Install python3, make and g++, then run npm rebuild socketcan' });
  }
}
