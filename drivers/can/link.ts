import type { Cancel, Clock } from '../../daemon/core/clock.js';
import type { Logger } from '../../daemon/core/log.js';
import type { CanFrame } from './bus.js';
import { type FrameId, isFrameLength, MAX_EXTENDED_ID, MAX_STANDARD_ID } from './frame.js';
import { EXTENDED_FLAG, type Filter, type Kernel, type RawChannel, type RawFrame, REMOTE_FLAG } from './kernel.js';

/** From linux/can.h and linux/can/error.h. */
const MAX_FILTERS = 512;
const ERROR = { txTimeout: 0x1, controller: 0x4, noAck: 0x20, busOff: 0x40, restarted: 0x100 };
const CONTROLLER = { txPassive: 0x20, active: 0x40 };

const REOPEN_MS = 250;

export interface LinkOptions {
  readonly kernel: Kernel;
  readonly clock: Clock;
  /** The clock by which the kernel stamps frames. */
  readonly wallMs: () => number;
  /** A frame that waited longer in the socket is dropped. */
  readonly oldestFrameMs: number;
  readonly log: Logger;
}

/** Remote frames never pass. With no ids the one filter passes only a remote frame, which is then dropped. */
export function filtersFor(ids: readonly FrameId[]): Filter[] {
  const filter = (id: number, bits: number) => ({ id: id >>> 0, mask: (bits | EXTENDED_FLAG | REMOTE_FLAG) >>> 0 });
  if (ids.length === 0) return [filter(REMOTE_FLAG, MAX_STANDARD_ID)];
  if (ids.length > MAX_FILTERS) return [{ id: 0, mask: REMOTE_FLAG }];
  return ids.map(({ id, extended }) =>
    extended ? filter(id | EXTENDED_FLAG, MAX_EXTENDED_ID) : filter(id, MAX_STANDARD_ID),
  );
}

/** One SocketCAN interface. It reopens itself after a fault, and keeps no frame to send later. */
export class Link {
  readonly #name: string;
  readonly #ids: readonly FrameId[];
  readonly #deliver: (frame: RawFrame) => void;
  readonly #options: LinkOptions;
  #channel: RawChannel | undefined;
  #cancelReopen: Cancel | undefined;
  /** The controller cannot get frames out. The kernel would queue them and send them when the bus returns. */
  #blocked = false;
  #closed = false;

  /** Throws if the interface cannot be opened. */
  constructor(name: string, ids: readonly FrameId[], deliver: (frame: RawFrame) => void, options: LinkOptions) {
    this.#name = name;
    this.#ids = ids;
    this.#deliver = deliver;
    this.#options = options;
    this.#open();
  }

  send({ id, extended, fd, brs = false, data }: CanFrame): boolean {
    const channel = this.#channel;
    if (!channel || this.#blocked || !isFrameLength(data.length, fd)) return false;
    const raw = { id, ext: extended, fd_brs: brs, data: Buffer.from(data) };
    return (fd ? channel.sendFD(raw) : channel.send(raw)) > 0;
  }

  close(): void {
    this.#closed = true;
    this.#cancelReopen?.();
    // Its socket stays open until it is collected, and must not be handed frames meanwhile.
    this.#channel?.setRxFilters(filtersFor([]));
    this.#channel?.stop();
  }

  /** After `close`. If the interface is down or gone, it is opened when it returns. */
  reopen(): void {
    if (!this.#closed) return;
    this.#closed = false;
    this.#tryOpen();
  }

  #open(): void {
    const channel = this.#options.kernel.open(this.#name);
    channel.setRxFilters(filtersFor(this.#ids));
    channel.addListener('onMessage', (frame) => this.#receive(frame));
    channel.addListener('onStopped', () => this.#lose(channel));
    channel.start();
    this.#channel = channel;
    this.#blocked = false;
  }

  #lose(channel: RawChannel): void {
    this.#channel = undefined;
    // libuv still points into a stopped channel for one more turn, so it must not be collected at once.
    setImmediate(() => setImmediate(() => channel));
    if (this.#closed) return;
    this.#options.log.warn({ interface: this.#name }, 'CAN interface lost; nothing is sent until it returns');
    this.#reopenLater();
  }

  #reopenLater(): void {
    const { clock, log } = this.#options;
    this.#cancelReopen = clock.after(REOPEN_MS, () => {
      if (this.#tryOpen()) log.info({ interface: this.#name }, 'CAN interface is back');
    });
  }

  #tryOpen(): boolean {
    try {
      // A socket on an interface that is down opens, fails at once, and is closed only when it is collected.
      if (this.#options.kernel.describe(this.#name)?.up !== false) this.#open();
    } catch {
      // It is tried again below.
    }
    if (this.#channel === undefined) this.#reopenLater();
    return this.#channel !== undefined;
  }

  #receive(frame: RawFrame): void {
    if (frame.err) {
      this.#noteError(frame);
      return;
    }
    const receivedMs = (frame.ts_sec ?? Number.NaN) * 1000 + (frame.ts_usec ?? 0) / 1000;
    const { wallMs, oldestFrameMs } = this.#options;
    if (this.#closed || frame.rtr || wallMs() - receivedMs > oldestFrameMs) return;
    // A controller that hears another node is on the bus, and has someone to acknowledge its frames.
    this.#setBlocked(false);
    this.#deliver(frame);
  }

  #noteError({ id, data }: RawFrame): void {
    const controller = id & ERROR.controller ? (data[1] ?? 0) : 0;
    if (id & (ERROR.busOff | ERROR.noAck | ERROR.txTimeout) || controller & CONTROLLER.txPassive)
      this.#setBlocked(true);
    else if (id & ERROR.restarted || controller & CONTROLLER.active) this.#setBlocked(false);
  }

  #setBlocked(blocked: boolean): void {
    if (blocked === this.#blocked) return;
    this.#blocked = blocked;
    const { log } = this.#options;
    if (blocked) log.warn({ interface: this.#name }, 'CAN bus is off or unanswered; nothing is sent until it recovers');
    else log.info({ interface: this.#name }, 'CAN bus has recovered');
  }
}
