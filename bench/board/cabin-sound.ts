/** Adds a loop of background sound, and clips when asked, to what a microphone hears. */
import type { Clock } from '../../daemon/core/clock.js';
import type { Microphone, MicrophoneBlock } from '../../drivers/audio/types.js';
import { SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';

interface Playing {
  readonly samples: Float32Array;
  readonly onEnd: (startedAtMs: number) => void;
  at: number;
  startedAtMs: number;
}

export class CabinSound {
  #background: Float32Array = new Float32Array(1);
  #at = 0;
  #playing: Playing | undefined;
  /** While it is set, the microphone sends nothing, as when its driver stalls. */
  stalled = false;

  constructor(private readonly clock: Pick<Clock, 'nowMs'>) {}

  /** It begins anew. */
  set background(samples: Float32Array) {
    this.#background = samples;
    this.#at = 0;
  }

  /** Resolves once it has been heard, with the time at which its first sample was in the air. */
  play(samples: Float32Array): Promise<number> {
    return new Promise((onEnd) => {
      this.#playing = { samples, onEnd, at: 0, startedAtMs: Number.POSITIVE_INFINITY };
    });
  }

  /** Where there is a microphone a seat, the first one hears the clips. */
  around(microphone: Microphone): Microphone {
    return {
      get status() {
        return microphone.status;
      },
      onBlock: (listener) => microphone.onBlock((block) => this.stalled || listener(this.#mixed(block))),
      onStatus: (listener) => microphone.onStatus(listener),
      close: () => microphone.close(),
    };
  }

  #mixed(block: MicrophoneBlock): MicrophoneBlock {
    const [background, playing] = [this.#background, this.#playing];
    const [first = new Float32Array(0)] = block.seats.values();
    for (const heard of block.seats.values()) {
      for (let i = 0; i < heard.length; i++) {
        heard[i] = (heard[i] as number) + (background[(this.#at + i) % background.length] as number);
      }
    }
    this.#at = (this.#at + first.length) % background.length;
    if (playing === undefined) return block;
    const piece = playing.samples.subarray(playing.at, playing.at + first.length);
    for (let i = 0; i < piece.length; i++) first[i] = (first[i] as number) + (piece[i] as number);
    playing.at += first.length;
    // A block comes once its last sample has been in the air, or later. So the least late block tells the truth.
    playing.startedAtMs = Math.min(playing.startedAtMs, this.clock.nowMs() - (1000 * playing.at) / SAMPLE_RATE_HZ);
    if (playing.at >= playing.samples.length) {
      this.#playing = undefined;
      playing.onEnd(playing.startedAtMs);
    }
    return block;
  }
}
