import { Backoff } from '../../daemon/core/backoff.js';
import type { Cancel, Clock } from '../../daemon/core/clock.js';
import { Listeners } from '../../daemon/core/listeners.js';
import type { Logger } from '../../daemon/core/log.js';
import {
  type DeviceProcess,
  OPEN_LIMIT_MS,
  type Report,
  STALL_LIMIT_MS,
  type StartDevice,
  startDevice,
} from './device-process.js';
import { type AudioOutput, type DeviceStatus, NO_DEVICE, type OutputSettings } from './types.js';

/** A sound card's output. It opens at its first use, and at the next use after the device has vanished. */
export class Loudspeaker implements AudioOutput {
  readonly #played = new Listeners<Float32Array>();
  readonly onPlayed = this.#played.add;
  status: DeviceStatus;
  #process: DeviceProcess | undefined;
  #cancelTimer: Cancel = () => {};
  readonly #backoff: Backoff;
  #written = 0;
  #upTo = 0;
  /** Those who wait for the device to open or to drain. Nothing is written before it opens, so never both. */
  #waiting: ((ok: boolean) => void)[] = [];
  #loggedReason: string | undefined;

  constructor(
    private readonly settings: OutputSettings,
    private readonly clock: Clock,
    private readonly log: Logger,
    private readonly start: StartDevice = startDevice,
  ) {
    this.status = { state: 'closed', device: settings.device };
    this.#backoff = new Backoff('loudspeaker', clock);
  }

  async open(): Promise<boolean> {
    const { settings } = this;
    if (this.status.state === 'open') return true;
    if (this.status.state !== 'opening') {
      if (settings.device === NO_DEVICE || this.#backoff.waitMs > 0) return false;
      this.status = { state: 'opening', device: settings.device };
      this.#process = this.start((report) => this.#receive(report));
      this.#process.send({ kind: 'play', settings });
      this.#expect(OPEN_LIMIT_MS, 'the device did not open in time');
    }
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  write(samples: Float32Array): void {
    if (this.status.state !== 'open' || samples.length === 0) return;
    if (this.#upTo === this.#written) this.#expectProgress();
    this.#written += samples.length;
    this.#process?.send({ kind: 'write', samples });
  }

  flush(): void {
    if (this.#upTo < this.#written) this.#process?.send({ kind: 'flush' });
  }

  async drained(): Promise<boolean> {
    if (this.#upTo === this.#written) return this.status.state === 'open';
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  close(): Promise<void> {
    return this.#end({ state: 'closed', device: this.settings.device });
  }

  #receive(report: Report): void {
    if (report.kind === 'played') {
      this.#backoff.forgive();
      this.#upTo = report.upTo;
      if (this.#upTo < this.#written) this.#expectProgress();
      else this.#settle(true);
      this.#played.tell(report.samples);
    } else if (report.kind === 'lost') {
      this.#lose(report.reason);
    } else if (report.kind === 'open') {
      this.status = { state: 'open', device: report.device, rate_hz: report.rateHz };
      this.#loggedReason = undefined;
      this.#settle(true);
    }
  }

  #expectProgress(): void {
    this.#expect(STALL_LIMIT_MS, 'the device stopped taking sound');
  }

  #expect(limitMs: number, otherwise: string): void {
    this.#cancelTimer();
    this.#cancelTimer = this.clock.after(limitMs, () => this.#lose(otherwise));
  }

  #settle(ok: boolean): void {
    this.#cancelTimer();
    for (const resolve of this.#waiting.splice(0)) resolve(ok);
  }

  #lose(reason: string): void {
    const { device } = this.settings;
    this.#backoff.lose();
    if (reason !== this.#loggedReason) this.log.warn({ device, reason }, 'there is no loudspeaker; replies are text');
    this.#loggedReason = reason;
    void this.#end({ state: 'lost', device, reason });
  }

  async #end(status: DeviceStatus): Promise<void> {
    this.status = status;
    this.#written = 0;
    this.#upTo = 0;
    this.#settle(false);
    await this.#process?.end();
  }
}
