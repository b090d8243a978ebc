/** A scenario's microphone. It runs only while there is something to hear, so a long wait costs nothing. */
import { INPUT_BLOCK_MS } from '../../../drivers/audio/types.js';
import { type Cancel, type Clock, every } from '../../core/clock.js';
import type { Speaker } from '../../core/types.js';
import { samplesIn } from '../../listen/wake/tuning.js';
import type { Hearing } from '../../turn/hearing.js';

const BLOCK = samplesIn(INPUT_BLOCK_MS);
/** Silence after a recording, in which the listener decides on its last words. */
const TAIL = samplesIn(1040);

export class SoundTrack {
  #playing: { readonly seat: Speaker; readonly samples: Float32Array; at: number }[] = [];
  #stop: Cancel | undefined;

  constructor(
    private readonly hearing: Pick<Hearing, 'hear' | 'undecided'>,
    private readonly clock: Clock,
  ) {}

  get running(): boolean {
    return this.#stop !== undefined;
  }

  /** Recordings that overlap are mixed. */
  play(seat: Speaker, samples: Float32Array): void {
    this.#playing.push({ seat, samples, at: 0 });
    this.#stop ??= every(this.clock, INPUT_BLOCK_MS, () => this.#tick());
  }

  close(): void {
    this.#stop?.();
    this.#stop = undefined;
    this.#playing = [];
  }

  #tick(): void {
    this.#playing = this.#playing.filter(({ samples, at }) => at < samples.length + TAIL);
    if (this.#playing.length === 0 && !this.hearing.undecided) {
      this.close();
      return;
    }
    const seats = new Map<Speaker, Float32Array>([['unknown', new Float32Array(BLOCK)]]);
    for (const recording of this.#playing) {
      const { seat, samples, at } = recording;
      const block = seats.get(seat) ?? new Float32Array(BLOCK);
      seats.set(
        seat,
        block.map((sample, i) => sample + (samples[at + i] ?? 0)),
      );
      recording.at += BLOCK;
    }
    void this.hearing.hear(seats);
  }
}
