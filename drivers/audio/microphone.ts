import { Backoff } from '../../daemon/core/backoff.js';
import { type Cancel, type Clock, every } from '../../daemon/core/clock.js';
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
import { type DeviceStatus, type InputSettings, type Microphone, type MicrophoneBlock, NO_DEVICE } from './types.js';

/** A sound card's input. It opens at once, and again whenever the device vanishes or stalls. */
export class CardMicrophone implements Microphone {
  readonly #blocks = new Listeners<MicrophoneBlock>();
  readonly #statuses = new Listeners<DeviceStatus>();
  readonly onBlock = this.#blocks.add;
  readonly onStatus = this.#statuses.add;
  status: DeviceStatus;
  #process: DeviceProcess | undefined;
  #cancelTimer: Cancel = () => {};
  readonly #backoff: Backoff;
  #heard = false;

  constructor(
    private readonly settings: InputSettings,
    private readonly clock: Clock,
    private readonly log: Logger,
    private readonly start: StartDevice = startDevice,
  ) {
    const { device } = settings;
    this.#backoff = new Backoff('microphone', clock);
    this.status = { state: device === NO_DEVICE ? 'closed' : 'opening', device };
    if (device !== NO_DEVICE) this.#open();
  }

  async close(): Promise<void> {
    this.#cancelTimer();
    this.#become({ state: 'closed', device: this.status.device });
    await this.#process?.end();
  }

  #open(): void {
    this.#process = this.start((report) => this.#receive(report));
    this.#process.send({ kind: 'capture', settings: this.settings });
    this.#cancelTimer = this.clock.after(OPEN_LIMIT_MS, () => this.#lose('the device did not open in time'));
  }

  #receive(report: Report): void {
    if (report.kind === 'block') {
      this.#heard = true;
      this.#backoff.forgive();
      this.#blocks.tell(report.block);
    } else if (report.kind === 'lost') {
      this.#lose(report.reason);
    } else if (report.kind === 'open') {
      this.#cancelTimer();
      this.#heard = false;
      this.#cancelTimer = every(this.clock, STALL_LIMIT_MS, () => {
        if (!this.#heard) this.#lose('the device stopped sending sound');
        this.#heard = false;
      });
      this.log.info({ device: report.device, rate_hz: report.rateHz }, 'the microphone is open');
      this.#become({ state: 'open', device: report.device, rate_hz: report.rateHz });
    }
  }

  #lose(reason: string): void {
    this.#cancelTimer();
    void this.#process?.end();
    this.#cancelTimer = this.clock.after(this.#backoff.lose(), () => this.#open());
    if (reason === this.status.reason) return;
    this.log.warn({ device: this.settings.device, reason }, 'there is no microphone; it opens when it appears');
    this.#become({ state: 'lost', device: this.settings.device, reason });
  }

  #become(status: DeviceStatus): void {
    this.status = status;
    this.#statuses.tell(status);
  }
}
