import type { CanFrame } from '../can/bus.js';
import { SequenceCheck } from '../formats/checksum.js';
import type { Request, RequestMessage } from '../formats/signal-map/types.js';

/** After this long a silence, or three cycles, a sender may have restarted, and any counter is taken. */
const RESYNC_MS = 500;

/** The simulated ECU's end of one request message. */
export class Inbox {
  readonly #message: RequestMessage;
  readonly #sequence: SequenceCheck;
  #heardMs = -Infinity;
  #last: { readonly frame: CanFrame; readonly requests: readonly Request[] } | undefined;

  constructor(message: RequestMessage) {
    this.#message = message;
    this.#sequence = new SequenceCheck(message.protection);
  }

  /** What the frame newly asks. Nothing if its length, checksum or counter is wrong. */
  accept(frame: CanFrame, nowMs: number): readonly Request[] {
    const message = this.#message;
    if (nowMs - this.#heardMs > Math.max(RESYNC_MS, 3 * (message.cycleMs ?? 0))) this.forget();
    if (frame.data.length !== message.length || this.#sequence.check(frame.data) !== 'ok') return [];
    this.#heardMs = nowMs;
    const last = this.#last;
    const requests = last && message.isRepeat(last.frame, frame) ? last.requests : message.interpret(frame);
    this.#last = { frame, requests };
    if (message.cycleMs === undefined || !last) return requests;
    // A cyclic copy lags the car by a frame. Taken at its word, it would undo whatever a passenger just did by hand.
    const isOldCopy = (request: Request): boolean =>
      message.echoes(request).length > 0 && last.requests.some((earlier) => isSame(earlier, request));
    return requests.filter((request) => !isOldCopy(request));
  }

  forget(): void {
    this.#sequence.forget();
    this.#last = undefined;
  }
}

function isSame(a: Request, b: Request): boolean {
  return a.signal === b.signal && ('to' in a ? a.to : undefined) === ('to' in b ? b.to : undefined);
}
