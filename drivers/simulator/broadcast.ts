import type { CanFrame, CanSender } from '../can/bus.js';
import { seal } from '../formats/checksum.js';
import type { Field } from '../formats/dbc/field.js';
import type { StatusMessage } from '../formats/signal-map/types.js';

/** One frame's worth of a message. A multiplexed message has several. */
interface Page {
  readonly data: Uint8Array;
  /** Frames of the present data, by counter. A steady car sends the same few for hours. */
  sealed: CanFrame[];
}

/** One status message of the simulated car. */
export class Broadcast {
  readonly message: StatusMessage;
  /** A scenario has stopped this message. */
  muted = false;
  readonly #pages: readonly Page[];
  #sequence = 0;

  constructor(message: StatusMessage) {
    this.message = message;
    const pages: Page[] = [];
    // The deepest first, so that a signal that is in every frame needs no page of its own.
    const fields = message.sources
      .map(({ field }) => field)
      .sort((a, b) => b.selection().length - a.selection().length);
    for (const field of fields) {
      if (pages.some(({ data }) => field.isIn(data))) continue;
      const data = new Uint8Array(message.length);
      for (const [multiplexor, raw] of field.selection()) multiplexor.write(data, raw);
      pages.push({ data, sealed: [] });
    }
    this.#pages = pages;
  }

  /** Returns whether the message now says something else. */
  write(field: Field, raw: number): boolean {
    let changed = false;
    for (const page of this.#pages) {
      if (!field.isIn(page.data) || field.read(page.data) === raw) continue;
      field.write(page.data, raw);
      page.sealed = [];
      changed = true;
    }
    return changed;
  }

  send(sender: CanSender, badChecksum: boolean): void {
    if (this.muted) return;
    const { checksum, counter } = this.message.protection;
    for (const page of this.#pages) {
      const frame = page.sealed[this.#sequence] ?? this.#seal(page);
      if (badChecksum && checksum) {
        const data = frame.data.slice();
        checksum.bits.write(data, checksum.bits.read(data) ^ 1);
        sender.send({ ...frame, data });
      } else if (sender.send(frame)) this.#sequence = (this.#sequence + 1) % (counter?.modulus ?? 1);
    }
  }

  #seal(page: Page): CanFrame {
    const { bus, id, extended, fd, brs, protection } = this.message;
    const frame = { bus, id, extended, fd, brs, data: page.data.slice() };
    seal(protection, frame.data, this.#sequence);
    page.sealed[this.#sequence] = frame;
    return frame;
  }
}
