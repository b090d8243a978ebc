/** The loudspeaker, and beside it whoever has subscribed to `sound`. With no subscriber it only passes calls on. */
import { type AudioOutput, type DeviceStatus, OUTPUT_RATE_HZ } from '../../drivers/audio/types.js';
import { encodePcm } from '../../drivers/formats/wav-write.js';
import type { Cancel, Clock } from '../core/clock.js';
import type { Audience } from './control-server.js';

const PIECE_SAMPLES = OUTPUT_RATE_HZ / 4;
/** Enough to play without a gap. A long reply from the cache, sent at once, would pass the limit of unread events. */
const LEAD_MS = 1000;

export class VoiceRelay implements AudioOutput {
  readonly #queue: Float32Array[] = [];
  /** When a subscriber will have played all that it has been sent. */
  #playedByMs = 0;
  #cancelTimer: Cancel = () => {};
  readonly #waiting: ((ok: boolean) => void)[] = [];

  constructor(
    private readonly loudspeaker: AudioOutput,
    private readonly audience: Audience,
    private readonly clock: Clock,
  ) {}

  get status(): DeviceStatus {
    const { status } = this.loudspeaker;
    const standsIn = status.state !== 'open' && this.audience.wants('sound');
    return standsIn ? { state: 'open', device: status.device, rate_hz: OUTPUT_RATE_HZ } : status;
  }

  async open(): Promise<boolean> {
    return (await this.loudspeaker.open()) || this.audience.wants('sound');
  }

  write(samples: Float32Array): void {
    this.loudspeaker.write(samples);
    if (!this.audience.wants('sound')) return;
    for (let at = 0; at < samples.length; at += PIECE_SAMPLES) this.#queue.push(samples.slice(at, at + PIECE_SAMPLES));
    this.#send();
  }

  flush(): void {
    this.loudspeaker.flush();
    this.#drop();
  }

  drained(): Promise<boolean> {
    if (this.loudspeaker.status.state === 'open' || !this.audience.wants('sound')) return this.loudspeaker.drained();
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#send();
    });
  }

  onPlayed(listener: (samples: Float32Array) => void): Cancel {
    return this.loudspeaker.onPlayed(listener);
  }

  close(): Promise<void> {
    this.#drop();
    return this.loudspeaker.close();
  }

  #drop(): void {
    if (this.#playedByMs > this.clock.nowMs()) this.audience.publish('sound', { flush: true });
    this.#queue.length = 0;
    this.#playedByMs = 0;
    this.#send();
  }

  #send(): void {
    this.#cancelTimer();
    const nowMs = this.clock.nowMs();
    const heard = this.audience.wants('sound');
    if (!heard) this.#queue.length = 0;
    while (this.#queue.length > 0 && this.#playedByMs - nowMs <= LEAD_MS) {
      const piece = this.#queue.shift() as Float32Array;
      this.audience.publish('sound', { pcm: encodePcm(piece).toString('base64'), rate_hz: OUTPUT_RATE_HZ });
      this.#playedByMs = Math.max(this.#playedByMs, nowMs) + (1000 * piece.length) / OUTPUT_RATE_HZ;
    }
    const dueMs = this.#playedByMs - nowMs - (this.#queue.length > 0 ? LEAD_MS : 0);
    if (heard && dueMs > 0) this.#cancelTimer = this.clock.after(Math.ceil(dueMs), () => this.#send());
    else for (const resolve of this.#waiting.splice(0)) resolve(heard);
  }
}
