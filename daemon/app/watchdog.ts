/** Feeds systemd's watchdog on proof of life, and never merely because a timer runs. */
import type { Cancel, Clock } from '../core/clock.js';
import type { Logger } from '../core/log.js';

export interface WatchdogOptions {
  /** The service is killed when it has not been fed for this long. */
  readonly limitMs: number;
  /** Whether every part that should be running has just answered. It may never settle. */
  isAlive(): Promise<boolean>;
  feed(): void;
  readonly clock: Clock;
  readonly log: Logger;
}

/** A part that is being restarted is asked again soon, so that it can still save the service. */
const RETRY_MS = 1000;

export function startWatchdog({ limitMs, isAlive, feed, clock, log }: WatchdogOptions): Cancel {
  const periodMs = limitMs / 3;
  let [stopped, wasAlive] = [false, true];
  let cancel: Cancel = () => {};
  const check = async (): Promise<void> => {
    const alive = await isAlive();
    if (stopped) return;
    if (alive) feed();
    else if (wasAlive) log.warn('a part that should be running does not answer, so the watchdog is not fed');
    wasAlive = alive;
    cancel = clock.after(alive ? periodMs : Math.min(periodMs, RETRY_MS), () => void check());
  };
  void check();
  return () => {
    stopped = true;
    cancel();
  };
}
