/** When a worker, a child or a device that has been lost may be started again. */
import type { Clock } from './clock.js';
import { countLoss } from './stages.js';

/** One loss is mended at once. Further losses in a row wait, twice as long each time. */
const FIRST_WAIT_MS = 500;
/** Each try starts a process, so what is broken for good must not be tried often. */
const LONGEST_WAIT_MS = 30_000;

export class Backoff {
  #losses = 0;
  #notBeforeMs = -Infinity;

  constructor(
    private readonly stage: string,
    private readonly clock: Clock,
  ) {}

  /** What is left of the wait. */
  get waitMs(): number {
    return Math.max(0, this.#notBeforeMs - this.clock.nowMs());
  }

  /** It has been lost, and has done no work since. */
  get failing(): boolean {
    return this.#losses > 0;
  }

  /** Gives the wait before the next start. */
  lose(): number {
    const waitMs = this.#losses === 0 ? 0 : Math.min(FIRST_WAIT_MS * 2 ** (this.#losses - 1), LONGEST_WAIT_MS);
    this.#losses++;
    this.#notBeforeMs = this.clock.nowMs() + waitMs;
    countLoss(this.stage);
    return waitMs;
  }

  /** It has done its work, so the next loss is a first one. */
  forgive(): void {
    this.#losses = 0;
    this.#notBeforeMs = -Infinity;
  }
}
