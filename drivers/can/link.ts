import type { Cancel, Clock } from '../../daemon/core/clock.js';
import type { Logger } from '../../daemon/core/log.js';
import type { CanFrame } from './bus.js';
import { type FrameId, isFrameLength, MAX_EXTENDED_ID, MAX_STANDARD_ID } from './frame.js';
import type { Kernel, RawChannel, RawFrame } from './kernel.js';

/** From linux/can.h and linux/can/error.h. */
const EXTENDED_FLAG = 0x80000000;
const REMOTE_FLAG = 0x40000000;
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
function filtersFor(ids: readonly FrameId[]): { id: number; mask: number }[] {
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
  /** libuv still points into a stopped channel for one more turn, so it must not be collected at once. */
  readonly #retired: RawChannel[] = [];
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
    this.#channel?.stop();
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
    this.#retired[0] = channel;
    if (this.#closed) return;
    this.#options.log.warn({ interface: this.#name }, 'CAN interface lost; nothing is sent until it returns');
    this.#reopenLater();
  }

  #reopenLater(): void {
    const { clock, kernel, log } = this.#options;
    this.#cancelReopen = clock.after(REOPEN_MS, () => {
      // A socket on an interface that is down opens, fails at once, and is closed only when it is collected.
      if (kernel.describe(this.#name)?.up === false) return this.#reopenLater();
      try {
        this.#open();
        log.info({ interface: this.#name }, 'CAN interface is back');
      } catch {
        this.#reopenLater();
      }
    });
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
