/** A one-pole high-pass filter at about 13 Hz, which removes a microphone's offset. */
const OFFSET_SHARE = 0.005;
/** Arithmetic on denormal numbers is slow, and a filter that decays in digital silence would reach them. */
export const TINY = 1e-20;

/** One NaN from a broken driver would stay in every filter for good. */
function sane(sample: number | undefined): number {
  return Math.max(-1, Math.min(1, sample || 0));
}

/** The latest sound, by position. It is allocated once, and nothing of it ever reaches a disk. */
export class Ring {
  readonly #samples: Float32Array;
  #end = 0;
  /** Nothing before this is kept. */
  #wipedTo = 0;
  #offset: number | undefined;

  constructor(capacity: number) {
    this.#samples = new Float32Array(capacity);
  }

  get end(): number {
    return this.#end;
  }

  write(block: Float32Array): void {
    const samples = this.#samples;
    let at = this.#end % samples.length;
    let offset = this.#offset ?? sane(block[0]);
    for (let i = 0; i < block.length; i++) {
      const sample = sane(block[i]);
      offset += OFFSET_SHARE * (sample - offset) + TINY;
      samples[at] = sample - offset;
      if (++at === samples.length) at = 0;
    }
    this.#offset = offset;
    this.#end += block.length;
  }

  /** Forgets everything, and lets `count` samples pass unheard. */
  wipe(count: number): void {
    if (this.#wipedTo < this.#end) this.#samples.fill(0);
    this.#end += count;
    this.#wipedTo = this.#end;
    this.#offset = undefined;
  }

  read(from: number, to: number, into: Float32Array = new Float32Array(Math.max(0, to - from))): Float32Array {
    const { length } = this.#samples;
    const last = Math.min(to, this.#end);
    for (let at = Math.max(from, this.#wipedTo, this.#end - length); at < last; ) {
      const part = this.#samples.subarray(at % length, Math.min(length, (at % length) + last - at));
      into.set(part, at - from);
      at += part.length;
    }
    return into;
  }
}
