/** Reads the meter and the machine's load all through a run, and marks its states. */
import { every, realClock, sleep, wallMs } from '../../daemon/core/clock.js';
import type { Meter } from '../../drivers/power/types.js';
import type { DaemonProcess } from '../board/daemon.js';
import { machineBusySeconds } from '../board/processes.js';
import { rounded } from '../report/figures.js';
import type { Marker, RunRecord } from './record.js';
import type { Sample } from './trace.js';
import { UsageWatch } from './usage.js';

const LOOK_MS = 500;

export class Recorder {
  readonly samples: Sample[] = [];
  readonly load: RunRecord['load'] = [];
  /** Why the meter stopped, if it did. The run goes on, since the rest of it is still worth having. */
  meterFault: unknown;
  readonly #epochMs = wallMs() - realClock.nowMs();
  readonly #stopLooking = every(realClock, LOOK_MS, () => this.#look());
  readonly #metering: Promise<void>;
  #last = { seconds: this.#seconds(), busy: machineBusySeconds() };
  #watch: UsageWatch | undefined;
  #closed = false;

  constructor(meter: Meter | undefined, sampleMs: number) {
    this.#metering = (meter ? this.#meter(meter, sampleMs) : Promise.resolve()).catch((error) => {
      this.meterFault = error;
    });
  }

  /** The daemon is asked nothing between the marker's two times, so that it is not woken by being watched. */
  async mark(state: string, daemon: DaemonProcess | undefined, work: () => Promise<unknown>): Promise<Marker> {
    const before = await daemon?.status();
    // For the daemon to be done with that connection.
    await sleep(realClock, LOOK_MS / 5);
    const watch = daemon && new UsageWatch(daemon.pid);
    // Parked, the looking would cost far more than the daemon does.
    this.#watch = before?.power === 'parked' ? undefined : watch;
    const from_s = this.#seconds();
    await work();
    const span = { state, from_s, to_s: this.#seconds() };
    watch?.end();
    this.#watch = undefined;
    if (!(daemon && watch && before)) return span;
    const after = await daemon.status();
    const gain = (key: 'heard_seconds' | 'verifications'): number =>
      rounded(after.listening[key] - before.listening[key]);
    const proof = { heard_seconds: gain('heard_seconds'), verifications: gain('verifications'), said: 0, obeyed: 0 };
    return { ...span, usage: watch.usage([before, after]), proof };
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#stopLooking();
    await this.#metering;
  }

  /** Since 1970, but never set back, and counting a suspend. */
  #seconds(): number {
    return Math.round(this.#epochMs + realClock.nowMs()) / 1000;
  }

  #look(): void {
    const [last, now] = [this.#last, { seconds: this.#seconds(), busy: machineBusySeconds() }];
    this.load.push([last.seconds, Number(((now.busy - last.busy) / (now.seconds - last.seconds) || 0).toFixed(2))]);
    this.#last = now;
    this.#watch?.look();
  }

  async #meter(meter: Meter, sampleMs: number): Promise<void> {
    while (!this.#closed) {
      const seconds = this.#seconds();
      const reading = await meter.read();
      if (reading) this.samples.push({ seconds, reading });
      await sleep(realClock, Math.max(0, sampleMs - 1000 * (this.#seconds() - seconds)));
    }
  }
}
