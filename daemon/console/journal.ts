/** What has happened while the console was attached. It holds what people said, so it lives in memory only. */
import type { CarState, SimulatorStep } from '../app/api.js';
import type { Said } from './wire.js';

/** `atMs` is when it began, on the console's clock. */
export type Happening = { readonly atMs: number } & (
  | Said
  | { readonly simulated: SimulatorStep; readonly before: CarState }
);

export const MOST_HAPPENINGS = 300;

export class Journal {
  #all: Happening[] = [];
  #lastId = 0;

  /** In the order of their beginnings: a turn is told of at its end, which may be after a later one's. */
  get happenings(): readonly Happening[] {
    return this.#all;
  }

  get said(): Said[] {
    return this.#all.filter((one) => 'id' in one);
  }

  nextId(): number {
    return ++this.#lastId;
  }

  add(happening: Happening): void {
    this.#all.splice(this.#all.findLastIndex(({ atMs }) => atMs <= happening.atMs) + 1, 0, happening);
    if (this.#all.length > MOST_HAPPENINGS) this.#all.shift();
  }

  clear(): void {
    this.#all = [];
  }
}
