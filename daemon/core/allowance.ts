/** How many seconds' worth may come at once. */
export const BURST_SECONDS = 2;

/** A token bucket. It is filled when it is looked at, and so needs no timer. */
export class Allowance {
  #spent = 0;
  #atMs = 0;

  take(perSecond: number, nowMs: number, count = 1): boolean {
    this.#spent = Math.max(0, this.#spent - ((nowMs - this.#atMs) * perSecond) / 1000);
    this.#atMs = nowMs;
    if (this.#spent + count > perSecond * BURST_SECONDS) return false;
    this.#spent += count;
    return true;
  }
}
