import { samplesIn, type WakeTuning } from './tuning.js';
import type { CameraEvent } from './types.js';

interface Span {
  readonly from: number;
  readonly to: number;
}

/** A camera runs a few frames behind the microphone, and lips move before a sound. */
const SLACK = samplesIn(300);

/** What a camera has seen lately, and what that does to a wake-free command's threshold. */
export class Evidence {
  readonly #tuning: WakeTuning['camera'];
  /** The latest of each. Earlier ones add nothing, since a command is judged as soon as it ends. */
  readonly #seen = new Map<'moving' | 'still' | 'gesture', Span>();

  constructor(tuning: WakeTuning['camera']) {
    this.#tuning = tuning;
  }

  note(event: CameraEvent, at: number): void {
    const seen = this.#seen;
    if (event.kind === 'gesture') {
      seen.set('gesture', { from: at, to: at + samplesIn(this.#tuning.gesture_lasts_ms) });
      return;
    }
    const [now, before] = event.moving ? (['moving', 'still'] as const) : (['still', 'moving'] as const);
    const [same, ended] = [seen.get(now), seen.get(before)];
    if (ended && ended.to > at) seen.set(before, { ...ended, to: at });
    const from = same && same.to > at ? same.from : at;
    seen.set(now, { from, to: at + samplesIn(this.#tuning.lips_last_ms) });
  }

  /** Time has passed in which no sound came. */
  age(samples: number): void {
    for (const [kind, { from, to }] of this.#seen) this.#seen.set(kind, { from: from - samples, to: to - samples });
  }

  /** What to add to the threshold of a command said between two positions: infinity if required evidence is missing. */
  shift(start: number, end: number): number {
    const { required, support, doubt } = this.#tuning;
    const saw = (kind: 'moving' | 'still' | 'gesture'): boolean => {
      const span = this.#seen.get(kind);
      return span !== undefined && span.from <= end + SLACK && span.to > start;
    };
    const [lips, gesture] = [saw('moving'), saw('gesture')];
    if (!{ none: true, lips, gesture, either: lips || gesture }[required]) return Number.POSITIVE_INFINITY;
    if (lips || gesture) return -support;
    return saw('still') ? doubt : 0;
  }
}
