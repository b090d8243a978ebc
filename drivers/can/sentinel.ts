/**
 * Watches a parked daemon's interface. On a silent bus it sleeps in the kernel and never wakes. On a busy one it lets
 * the frames queue there, and reads them in batches.
 */
import type { Cancel, Clock } from '../../daemon/core/clock.js';
import type { Filter, Kernel, RawFrame, Tap } from './kernel.js';

/** Under two wake-ups a second, with the watchdog's and V8's, and with time to spare for noticing a change within one. */
const BATCH_MS = 750;
/** A bus that is only slow would otherwise cost two wake-ups for each frame. */
const EMPTY_BATCHES_BEFORE_SLEEP = 10;

export class Sentinel {
  #tap: Tap | undefined;
  #cancel: Cancel = () => {};
  #emptyBatches = EMPTY_BATCHES_BEFORE_SLEEP;

  constructor(
    private readonly name: string,
    private readonly filters: readonly Filter[],
    private readonly deliver: (frame: RawFrame) => void,
    private readonly options: { readonly kernel: Kernel; readonly clock: Clock },
  ) {
    this.#look();
  }

  close(): void {
    this.#cancel();
    this.#tap?.close();
    this.#tap = undefined;
  }

  #look(): void {
    const { kernel, clock } = this.options;
    let frames: RawFrame[] = [];
    try {
      this.#tap ??= kernel.tap(this.name, this.filters);
      frames = this.#tap.drain();
    } catch {
      // The interface is down or gone, as some are during a suspend.
      this.close();
    }
    this.#emptyBatches = frames.length > 0 ? 0 : this.#emptyBatches + 1;
    const look = (): void => this.#look();
    const asleep = this.#emptyBatches >= EMPTY_BATCHES_BEFORE_SLEEP;
    this.#cancel = this.#tap && asleep ? this.#tap.whenReadable(look) : clock.after(BATCH_MS, look);
    for (const frame of frames) this.deliver(frame);
  }
}
