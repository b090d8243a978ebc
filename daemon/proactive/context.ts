/** Whether the moment suits a prompt: no call, no dialogue and no demanding manoeuvre. */
import { type Condition, compile, type Read } from './conditions.js';
import type { ProactiveTuning } from './rules.js';

/** Why a prompt waits. With no time, an event will end the wait. */
export interface Wait {
  readonly why: string;
  readonly untilMs?: number;
}

export class Context {
  readonly signals: readonly string[];
  readonly #tuning: ProactiveTuning['context'];
  readonly #read: Read;
  readonly #busy: readonly (readonly [string, Condition])[];
  readonly #hushes = new Set<string>();
  /** The latest speeds, each with the time at which the next replaced it. */
  #speeds: { readonly value: number; untilMs: number }[] = [];
  #calmFromMs = 0;
  #callUntilMs = 0;
  #standing: string | undefined;

  constructor(tuning: ProactiveTuning['context'], names: readonly string[], read: Read) {
    this.#tuning = tuning;
    this.#read = read;
    this.#busy = Object.entries(tuning.busy).map(([why, test]) => [why, compile(test, names)]);
    this.signals = [tuning.braking.signal, ...this.#busy.flatMap(([, { signals }]) => signals)];
  }

  /** Takes a change of one of its signals, and says whether a wait may have ended. */
  observe(signal: string, nowMs: number): boolean {
    const { braking } = this.#tuning;
    const value = signal === braking.signal ? this.#read(signal) : undefined;
    if (typeof value === 'number') {
      for (const speed of this.#speeds.slice(-1)) speed.untilMs = nowMs;
      this.#speeds = this.#speeds.filter(({ untilMs }) => nowMs - untilMs < braking.within_ms);
      if (this.#speeds.some((before) => before.value - value >= braking.drop))
        this.#calmFromMs = nowMs + braking.calm_ms;
      this.#speeds.push({ value, untilMs: Infinity });
    }
    const before = this.#standing;
    this.#standing = this.#busyWith();
    if (before === 'call' && this.#standing !== 'call') this.#callUntilMs = 0;
    return before !== this.#standing;
  }

  /** Takes a call that was carried out. */
  done(tool: string, nowMs: number): void {
    const { begins, ends, assumed_ms } = this.#tuning.call;
    if (tool === begins || tool === ends) this.#callUntilMs = tool === begins ? nowMs + assumed_ms : 0;
  }

  hush(why: string, stands: boolean): void {
    if (stands) this.#hushes.add(why);
    else this.#hushes.delete(why);
  }

  isHushed(why: string): boolean {
    return this.#hushes.has(why);
  }

  wait(nowMs: number, warning: boolean): Wait | undefined {
    const [why = this.#busyWith(warning ? this.#tuning.warnings_despite : [])] = this.#hushes;
    if (why !== undefined) return { why };
    if (nowMs < this.#callUntilMs) return { why: 'call', untilMs: this.#callUntilMs };
    return nowMs < this.#calmFromMs ? { why: 'manoeuvre', untilMs: this.#calmFromMs } : undefined;
  }

  #busyWith(despite: readonly string[] = []): string | undefined {
    return this.#busy.find(([why, condition]) => !despite.includes(why) && condition.test(this.#read))?.[0];
  }
}
