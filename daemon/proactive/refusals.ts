/** The kinds of prompt that the driver has refused. Without consent, a refusal lasts as long as the process. */
import { type Refusal, type Response, refusalAfter, restsUntilMs } from './budget.js';
import type { Offered, Recollection } from './habits.js';
import type { ProactiveTuning } from './rules.js';

export class Refusals {
  readonly #latest = new Map<string, Refusal | undefined>();

  constructor(
    private readonly recollection: Recollection,
    private readonly limits: ProactiveTuning['refusal'],
  ) {}

  restsUntilMs(rule: string, nowMs: number): number {
    const refusal = this.#of(rule);
    return refusal ? restsUntilMs(refusal, nowMs, this.limits) : 0;
  }

  /** A habit that is refused must be seen afresh. */
  note(first: string, habits: readonly Offered[], response: Response, nowMs: number): void {
    for (const rule of new Set([first, ...habits.map((habit) => habit.rule)])) {
      const refusal = refusalAfter(this.#of(rule), response, nowMs, this.limits);
      this.#latest.set(rule, refusal);
      this.recollection.keepRefusal(rule, refusal);
      const refused = refusal?.unanswered === 0 ? habits.filter((habit) => habit.rule === rule) : [];
      for (const habit of refused) this.recollection.keepHabit(rule, { ...habit, seen: [] });
    }
  }

  clear(): void {
    this.#latest.clear();
  }

  #of(rule: string): Refusal | undefined {
    return this.#latest.has(rule) ? this.#latest.get(rule) : this.recollection.refusal(rule);
  }
}
