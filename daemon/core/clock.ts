/** The only module that reads time or sets timers. Everything else is handed a `Clock`. */
import { uptime } from 'node:os';
import { setImmediate as nextTask } from 'node:timers/promises';

export type Cancel = () => void;

export interface Clock {
  /** Milliseconds since an arbitrary start. Never runs backwards, and counts time spent suspended. */
  nowMs(): number;
  after(delayMs: number, action: () => void): Cancel;
  /** Marks work on another thread or process, or on disk: virtual time stands still until it ends. */
  hold<T>(job: Promise<T>): Promise<T>;
}

export function sleep(clock: Clock, delayMs: number): Promise<void> {
  return new Promise((resolve) => clock.after(delayMs, resolve));
}

/** Repeats on a fixed grid, so a late tick does not delay the next. Missed ticks are dropped. */
export function every(clock: Clock, periodMs: number, action: () => void): Cancel {
  let dueMs = clock.nowMs() + periodMs;
  const tick = (): void => {
    const nowMs = clock.nowMs();
    dueMs += periodMs * Math.max(1, Math.ceil((nowMs - dueMs) / periodMs));
    cancel = clock.after(dueMs - nowMs, tick);
    action();
  };
  let cancel = clock.after(periodMs, tick);
  return () => cancel();
}

/** Real milliseconds at full resolution, for measuring. Decisions use a `Clock`. */
export function stopwatchMs(): number {
  return performance.now();
}

/** Milliseconds since 1970, for comparing with stamps that the kernel puts on frames. It can jump. */
export function wallMs(): number {
  return Date.now();
}

/** The calendar time, for records only: a car's clock is often wrong. */
export function calendarTime(epochMs: number = wallMs()): string {
  return new Date(epochMs).toISOString();
}

export function epochMsOf(calendar: string): number {
  return Date.parse(calendar);
}

const DAY_MS = 86_400_000;

/** Days since 1970 to a date, or undefined if there is no such date. Months count from 1. */
export function dayNumber(year: number, month: number, day: number): number | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const real = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return real && year <= 9999 ? date.getTime() / DAY_MS : undefined;
}

export function isoDate(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** A moment in the system's time zone. `day` counts from 1970, and `minute` from midnight. */
export function localTime(epochMs: number): { year: number; month: number; day: number; minute: number } {
  const date = new Date(epochMs);
  const [year, month] = [date.getFullYear(), date.getMonth() + 1];
  return {
    year,
    month,
    day: dayNumber(year, month, date.getDate()) ?? 0,
    minute: date.getHours() * 60 + date.getMinutes(),
  };
}

export interface TimeSources {
  /** Stands still during a suspend. */
  monotonicMs(): number;
  /** Cheap to read and counts a suspend, but can be set. */
  wallMs(): number;
  /** Counts a suspend and cannot be set, but costs a file read. */
  bootMs(): number;
}

const SYSTEM_TIME: TimeSources = { monotonicMs: stopwatchMs, wallMs, bootMs: () => uptime() * 1000 };

/** Above the 10 ms resolution of the kernel's uptime, and well below any signal's time-out. */
const SHORTEST_SUSPEND_MS = 50;

/** Jumps forward by the length of a suspend, which leaves every signal, permit and question stale. */
export class RealClock implements Clock {
  readonly #time: TimeSources;
  readonly #bootOffsetMs: number;
  #wallOffsetMs: number;
  #suspendedMs = 0;

  constructor(time: TimeSources = SYSTEM_TIME) {
    this.#time = time;
    this.#bootOffsetMs = time.bootMs() - time.monotonicMs();
    this.#wallOffsetMs = time.wallMs() - time.monotonicMs();
  }

  nowMs(): number {
    const monotonicMs = this.#time.monotonicMs();
    const wallOffsetMs = this.#time.wallMs() - monotonicMs;
    if (Math.abs(wallOffsetMs - this.#wallOffsetMs) > SHORTEST_SUSPEND_MS) {
      this.#wallOffsetMs = wallOffsetMs;
      const suspendedMs = this.#time.bootMs() - monotonicMs - this.#bootOffsetMs;
      if (suspendedMs > this.#suspendedMs + SHORTEST_SUSPEND_MS) this.#suspendedMs = suspendedMs;
    }
    return monotonicMs + this.#suspendedMs;
  }

  after(delayMs: number, action: () => void): Cancel {
    const timer = setTimeout(action, Math.ceil(delayMs));
    return () => clearTimeout(timer);
  }

  hold<T>(job: Promise<T>): Promise<T> {
    return job;
  }
}

/** For hang detection and for what must follow the outside world even during a replay. */
export const realClock: Clock = new RealClock();

/** Real time, with timers that do not keep the process alive. */
export const backgroundClock: Clock = {
  nowMs: () => realClock.nowMs(),
  hold: (job) => job,
  after(delayMs, action) {
    const timer = setTimeout(action, Math.ceil(delayMs)).unref();
    return () => clearTimeout(timer);
  },
};

interface Timer {
  readonly dueMs: number;
  readonly action: () => void;
}

/** Time that passes only when told to. Timers fire in order of their due time, then of their creation. */
export class VirtualClock implements Clock {
  #nowMs = 0;
  /** The soonest is last. */
  readonly #timers: Timer[] = [];
  readonly #jobs = new Set<Promise<unknown>>();

  nowMs(): number {
    return this.#nowMs;
  }

  after(delayMs: number, action: () => void): Cancel {
    const timer = { dueMs: this.#nowMs + Math.max(0, delayMs), action };
    this.#timers.splice(this.#timers.findLastIndex(({ dueMs }) => dueMs > timer.dueMs) + 1, 0, timer);
    return () => {
      const index = this.#timers.indexOf(timer);
      if (index >= 0) this.#timers.splice(index, 1);
    };
  }

  hold<T>(job: Promise<T>): Promise<T> {
    const forget = (): boolean => this.#jobs.delete(ended);
    const ended: Promise<unknown> = job.then(forget, forget);
    this.#jobs.add(ended);
    return job;
  }

  /** Lets time pass, or less of it if `done` comes true. Promises and held jobs run out before each timer. */
  async advance(durationMs: number, done: () => boolean = () => false): Promise<void> {
    const endMs = this.#nowMs + durationMs;
    do {
      await nextTask();
      while (this.#jobs.size > 0) {
        await Promise.all(this.#jobs);
        await nextTask();
      }
      if (done()) return;
    } while (this.#fireNext(endMs));
    this.#nowMs = endMs;
  }

  /** Lets time pass without yielding to promises, for code that runs on callbacks alone. */
  tick(durationMs: number): void {
    const endMs = this.#nowMs + durationMs;
    while (this.#fireNext(endMs));
    this.#nowMs = endMs;
  }

  #fireNext(endMs: number): boolean {
    const timer = this.#timers.at(-1);
    if (timer === undefined || timer.dueMs > endMs) return false;
    this.#timers.pop();
    this.#nowMs = timer.dueMs;
    timer.action();
    return true;
  }
}
