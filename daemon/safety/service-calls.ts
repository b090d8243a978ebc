/** Carries approved service effects to their outcome, at most once for each key. */
import type { Clock } from '../core/clock.js';
import type { ServiceEffect } from '../core/types.js';
import type { Ending, Gate, Permit } from './gate.js';

/** A key is reused by a retry within a turn, never this many calls later. */
const KEYS_KEPT = 1024;

export class ServiceCalls {
  readonly #gate: Gate;
  readonly #clock: Clock;
  readonly #timeoutMs: number;
  readonly #calls = new Map<string, Promise<Ending>>();

  constructor(gate: Gate, clock: Clock, timeoutMs: number) {
    this.#gate = gate;
    this.#clock = clock;
    this.#timeoutMs = timeoutMs;
  }

  /** A key that has been used gets the first call's ending, even a failure: the service may have acted. */
  start(permit: Permit): Promise<Ending> {
    const { service, onceKey } = permit.effect as ServiceEffect;
    const key = JSON.stringify([service, onceKey]);
    const call = this.#calls.get(key) ?? this.#call(permit);
    this.#calls.set(key, call);
    if (this.#calls.size > KEYS_KEPT) this.#calls.delete(this.#calls.keys().next().value as string);
    return call;
  }

  #call(permit: Permit): Promise<Ending> {
    return new Promise((resolve) => {
      const cancel = this.#clock.after(this.#timeoutMs, () =>
        resolve({ status: 'unconfirmed', reason: 'feedback_lost' }),
      );
      // The error is not logged, since it may quote the message.
      this.#clock
        .hold(this.#gate.call(permit))
        .then(resolve, () => resolve({ status: 'failed', reason: 'service_error' }))
        .finally(cancel);
    });
  }
}
