/** The questions that wait for a yes or a no: at most one for each seat. */
import type { Clock } from '../core/clock.js';
import type { Speaker } from '../core/types.js';

interface Pending<Item> {
  readonly id: string;
  readonly seat: Speaker;
  readonly items: Item[];
  /** Undefined until the question has been put. */
  lapsesAtMs?: number;
  spoken?: true;
}

export class Confirmations<Item> {
  readonly #clock: Clock;
  readonly #lifeMs: number;
  readonly #bySeat = new Map<Speaker, Pending<Item>>();
  #count = 0;

  constructor(clock: Clock, lifeMs: number) {
    this.#clock = clock;
    this.#lifeMs = lifeMs;
  }

  /** Adds to the seat's question, or opens one, and returns its id. */
  add(seat: Speaker, item: Item): string {
    const pending = this.#bySeat.get(seat) ?? { id: `c${++this.#count}`, seat, items: [] };
    this.#bySeat.set(seat, pending);
    pending.items.push(item);
    return pending.id;
  }

  /** Asking again does not buy more time. */
  asked(id: string): number | undefined {
    const pending = this.#find(id);
    if (pending === undefined) return undefined;
    pending.lapsesAtMs ??= this.#clock.nowMs() + this.#lifeMs;
    return pending.lapsesAtMs;
  }

  /** The question has been spoken to its end, and its time runs from now. That happens once. */
  spoken(id: string): void {
    const pending = this.#find(id);
    if (pending?.lapsesAtMs === undefined || pending.spoken) return;
    pending.spoken = true;
    pending.lapsesAtMs = this.#clock.nowMs() + this.#lifeMs;
  }

  /** Hands over the waiting items, once, and only to the seat that has heard the question. */
  take(id: string, seat: Speaker): Item[] | undefined {
    const pending = this.#find(id);
    if (pending?.lapsesAtMs === undefined || pending.seat !== seat) return undefined;
    this.withdraw(seat);
    return pending.items;
  }

  isPending(id: string): boolean {
    return this.#find(id) !== undefined;
  }

  withdraw(seat: Speaker): void {
    this.#bySeat.delete(seat);
  }

  #find(id: string): Pending<Item> | undefined {
    const nowMs = this.#clock.nowMs();
    return [...this.#bySeat.values()].find((each) => each.id === id && nowMs < (each.lapsesAtMs ?? Infinity));
  }
}
