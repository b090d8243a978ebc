/** The browser only records and plays. Recognition and synthesis are the daemon's own. */
import type { Events } from '../../app/api.js';

const RECOGNISER_RATE_HZ = 16_000;
const SLICE_MS = 500;
const FULL_SCALE = 32_768;

export interface Recording {
  stop(): void;
  /** Mono samples at the recogniser's rate; none if it was too short to hold any. */
  readonly samples: Promise<Float32Array<ArrayBuffer>>;
}

/** Rejects if there is no microphone. It stops by itself at the limit. */
export async function record(longestSeconds: number): Promise<Recording> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } });
  const recorder = new MediaRecorder(stream, { audioBitsPerSecond: 128_000 });
  const slices: Blob[] = [];
  const stop = (): void => recorder.stop();
  recorder.addEventListener('dataavailable', ({ data }) => {
    if (slices.push(data) * SLICE_MS >= 1000 * longestSeconds) stop();
  });
  const samples = new Promise((resolve) => recorder.addEventListener('stop', resolve))
    .then(async () => {
      for (const track of stream.getTracks()) track.stop();
      const decoder = new OfflineAudioContext(1, 1, RECOGNISER_RATE_HZ);
      const sound = await decoder.decodeAudioData(await new Blob(slices).arrayBuffer());
      return sound.getChannelData(0).slice(0, Math.floor(longestSeconds * RECOGNISER_RATE_HZ));
    })
    .catch(() => new Float32Array());
  recorder.start(SLICE_MS);
  return { stop, samples };
}

export class Player {
  #context: AudioContext | undefined;
  readonly #playing = new Set<AudioBufferSourceNode>();
  #endSeconds = 0;

  get allowed(): boolean {
    return this.#context !== undefined;
  }

  /** A browser lets a page make sound only after a key or a click. True when that has just come about. */
  allow(): boolean {
    if (this.allowed || !navigator.userActivation.hasBeenActive) return false;
    this.#context = new AudioContext();
    return true;
  }

  take(sound: Events['sound']): void {
    const context = this.#context;
    if ('flush' in sound) this.hush();
    if ('flush' in sound || context === undefined) return;
    const bytes = Uint8Array.from(atob(sound.pcm), (byte) => byte.charCodeAt(0));
    const buffer = new AudioBuffer({ length: bytes.length / 2, sampleRate: sound.rate_hz });
    buffer.getChannelData(0).set(Float32Array.from(new Int16Array(bytes.buffer), (sample) => sample / FULL_SCALE));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.addEventListener('ended', () => this.#playing.delete(source));
    const startSeconds = Math.max(this.#endSeconds, context.currentTime);
    source.start(startSeconds);
    this.#endSeconds = startSeconds + buffer.duration;
    this.#playing.add(source);
  }

  hush(): void {
    for (const source of this.#playing) source.stop();
    this.#endSeconds = 0;
  }
}
