/** Gives each seat's channel with the head unit's sound, and then our own voice, taken out. */
import { INPUT_BLOCK_MS, type MicrophoneBlock } from '../../drivers/audio/types.js';
import type { Clock } from '../core/clock.js';
import type { Speaker } from '../core/types.js';
import type { ConversationTuning } from './conversation-tuning.js';
import { EchoCanceller } from './echo.js';
import { samplesIn } from './wake/tuning.js';

const BLOCK = samplesIn(INPUT_BLOCK_MS);
/** Room for a device that takes sound ahead of time, and for a microphone that is late. */
const TIMELINE = samplesIn(2000);

export class EchoFree {
  readonly #cancellers = new Map<Speaker, { readonly reference: EchoCanceller; readonly voice: EchoCanceller }>();
  /** What we play, from the start of the microphone's next block on. */
  readonly #timeline = new Float32Array(TIMELINE);
  /** Where the next played sample belongs. It is negative once the microphone has overtaken it. */
  #next = Number.NEGATIVE_INFINITY;
  #blockAtMs = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly tuning: ConversationTuning['echo'],
    private readonly clock: Clock,
  ) {}

  /** Takes our own voice as the loudspeaker does. Only the clock ties the two devices, so each reply is learnt anew. */
  played(samples: Float32Array): void {
    if (this.#next < -BLOCK) {
      // If the microphone is late, too early a guess only lengthens the echo. Too late a one would lose it.
      const sinceBlockMs = this.clock.nowMs() - this.#blockAtMs;
      this.#next = sinceBlockMs <= INPUT_BLOCK_MS ? samplesIn(sinceBlockMs) : 0;
      for (const { voice } of this.#cancellers.values()) voice.forget();
    }
    const due = samples.subarray(Math.max(0, -this.#next));
    // With no microphone nothing drains the timeline.
    if (this.#next + samples.length > TIMELINE) return;
    this.#timeline.set(due, Math.max(0, this.#next));
    this.#next += samples.length;
  }

  clean({ seats, reference }: MicrophoneBlock): Map<Speaker, Float32Array> {
    this.#blockAtMs = this.clock.nowMs();
    const played = this.#timeline.subarray(0, BLOCK);
    const cleaned = new Map<Speaker, Float32Array>();
    for (const [seat, heard] of seats) {
      const cancellers = this.#cancellersOf(seat);
      const rest = reference ? cancellers.reference.cancel(heard, reference) : heard;
      cleaned.set(seat, cancellers.voice.cancel(rest, played));
    }
    if (this.#next > 0) this.#timeline.copyWithin(0, BLOCK).fill(0, -BLOCK);
    this.#next -= BLOCK;
    return cleaned;
  }

  #cancellersOf(seat: Speaker): { readonly reference: EchoCanceller; readonly voice: EchoCanceller } {
    const cancellers = this.#cancellers.get(seat) ?? {
      reference: new EchoCanceller(this.tuning.reference_ms),
      voice: new EchoCanceller(this.tuning.voice_ms),
    };
    this.#cancellers.set(seat, cancellers);
    return cancellers;
  }
}
