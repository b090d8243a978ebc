import type { Clock } from '../../daemon/core/clock.js';
import type { CanFrame, CanPort } from './bus.js';
import { isFrameLength } from './frame.js';

export interface VirtualPort extends CanPort {
  /** Takes the whole bus down, or brings it back. Frames on their way are lost. */
  setBusOff(off: boolean): void;
  /** Whether any node's frame has yet to be delivered. */
  readonly busy: boolean;
}

interface Node {
  listeners: readonly ((frame: CanFrame) => void)[];
}

/** All of a car's buses, in memory. Frames arrive in order on the clock's next turn, never inside `send`. */
export class VirtualBus {
  readonly #clock: Clock;
  readonly #nodes = new Set<Node>();
  #queue: { readonly frame: CanFrame; readonly sender: Node }[] = [];
  #off = false;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  port(): VirtualPort {
    const node: Node = { listeners: [] };
    const isBusy = (): boolean => this.#queue.length > 0;
    this.#nodes.add(node);
    return {
      send: (frame) => this.#send(frame, node),
      onFrame: (listener) => {
        node.listeners = [...node.listeners, listener];
        return () => {
          node.listeners = node.listeners.filter((other) => other !== listener);
        };
      },
      close: () => void this.#nodes.delete(node),
      setBusOff: (off) => {
        this.#off = off;
        if (off) this.#queue = [];
      },
      get busy() {
        return isBusy();
      },
    };
  }

  #send(frame: CanFrame, sender: Node): boolean {
    if (this.#off || !this.#nodes.has(sender) || !isFrameLength(frame.data.length, frame.fd)) return false;
    if (this.#queue.push({ frame, sender }) === 1) this.#clock.after(0, this.#deliver);
    return true;
  }

  readonly #deliver = (): void => {
    const batch = this.#queue;
    this.#queue = [];
    for (const node of this.#nodes) {
      for (const { frame, sender } of batch) {
        if (sender !== node) for (const listener of node.listeners) listener(frame);
      }
    }
  };
}
