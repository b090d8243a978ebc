import type { Cancel } from './clock.js';

/** The subscribers to one kind of event. */
export class Listeners<T> {
  readonly #all = new Set<(value: T) => void>();

  /** Returns a function that ends the subscription. */
  readonly add = (listener: (value: T) => void): Cancel => {
    this.#all.add(listener);
    return () => void this.#all.delete(listener);
  };

  tell(value: T): void {
    for (const listener of this.#all) listener(value);
  }
}
