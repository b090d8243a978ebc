/** Phrases as they were last spoken. It is in memory only, because replies hold names and messages. */
export class PhraseCache {
  /** The least recently used is first. */
  readonly #sounds = new Map<string, Float32Array>();
  #bytes = 0;

  constructor(private readonly maxBytes: number) {}

  get bytes(): number {
    return this.#bytes;
  }

  get(key: string): Float32Array | undefined {
    const sound = this.#sounds.get(key);
    if (sound) this.set(key, sound);
    return sound;
  }

  set(key: string, sound: Float32Array): void {
    this.#delete(key);
    if (sound.length === 0 || sound.byteLength > this.maxBytes) return;
    this.#sounds.set(key, sound);
    this.#bytes += sound.byteLength;
    for (const oldest of this.#sounds.keys()) {
      if (this.#bytes <= this.maxBytes) return;
      this.#delete(oldest);
    }
  }

  clear(): void {
    this.#sounds.clear();
    this.#bytes = 0;
  }

  #delete(key: string): void {
    this.#bytes -= this.#sounds.get(key)?.byteLength ?? 0;
    this.#sounds.delete(key);
  }
}
