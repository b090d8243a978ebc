/** Takes samples in pieces of any size, and gives them out in blocks. */
export class SampleQueue {
  #pieces: Float32Array[] = [];
  #length = 0;

  get length(): number {
    return this.#length;
  }

  push(samples: Float32Array): void {
    this.#pieces.push(samples);
    this.#length += samples.length;
  }

  /** Silence makes up for what is missing. */
  take(count: number): Float32Array {
    const block = new Float32Array(count);
    for (let filled = 0; filled < count && this.#length > 0; ) {
      const piece = this.#pieces.shift() as Float32Array;
      const used = Math.min(piece.length, count - filled);
      block.set(piece.subarray(0, used), filled);
      if (used < piece.length) this.#pieces.unshift(piece.subarray(used));
      filled += used;
      this.#length -= used;
    }
    return block;
  }

  /** Keeps at most `count` samples, faded to nothing: a sudden end would click. */
  fadeOut(count: number): void {
    const kept = this.take(Math.min(count, this.#length));
    this.#pieces = [];
    this.#length = 0;
    if (kept.length > 0) this.push(kept.map((sample, index) => sample * (1 - index / kept.length)));
  }
}
