/** Kokoro in the two halves that recipes/kokoro_graphs.py cuts it into: a whole phrase's plan, then any window of its sound. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Tensor as OrtTensor } from 'onnxruntime-node';
import { z } from 'zod';
import type { Model } from '../formats/manifest.js';
import { openSession, type Session, Tensor } from './session.js';

/** At 24 kHz. */
const FRAME_SAMPLES = 300;

const FEATURES = 512;
const STYLE_SIZE = 256;
/** The position table has 512 rows, and two go to the padding. */
const MOST_SYMBOLS = 510;
const PAD = 0;

const layoutSchema = z.object({
  version: z.literal(1),
  style_rows: z.int(),
  vocabulary: z.record(z.string(), z.int()),
});

export interface Delivery {
  /** A file in the model's `voices/` folder. */
  readonly speaker: string;
  readonly speed: number;
  /** Semitones. */
  readonly pitch: number;
  /** 1 leaves the melody as it is, and 0 flattens it to the speaker's usual pitch. */
  readonly range: number;
}

export interface Plan {
  readonly frameSamples: number;
  /** Log energy of each frame: about -9 in silence and 9 in a vowel. */
  readonly energy: Float32Array;
  /** The frames from `from` up to `to`. Those near either end lack context, and are slightly off. */
  sound(from: number, to: number): Promise<Float32Array>;
}

interface Speaker {
  readonly pitchHz: number;
  readonly styles: Float32Array;
  readonly norms: OrtTensor;
}

function scalar(value: number): OrtTensor {
  return new Tensor(Float32Array.of(value), [1]);
}

export class Kokoro {
  readonly #speakers = new Map<string, Speaker>();

  private constructor(
    private readonly model: Model,
    private readonly layout: z.infer<typeof layoutSchema>,
    private readonly prosody: Session,
    private readonly vocoder: Session,
  ) {}

  static async load(model: Model, threads: number): Promise<Kokoro> {
    const layout = layoutSchema.parse(JSON.parse(readFileSync(join(model.graphsDir, 'layout.json'), 'utf8')));
    const prosody = await openSession(model, 'prosody', threads);
    return new Kokoro(model, layout, prosody, await openSession(model, 'vocoder', threads));
  }

  async plan(symbols: string, { speaker, speed, pitch, range }: Delivery): Promise<Plan> {
    const ids = [...symbols].flatMap((symbol) => this.layout.vocabulary[symbol] ?? []);
    if (ids.length > MOST_SYMBOLS) throw new Error(`a phrase of ${ids.length} sounds is too long for the model`);
    const { pitchHz, styles, norms } = this.#speaker(speaker);
    const row = Math.min(ids.length, this.layout.style_rows - 1);
    const planned = await this.prosody.run({
      input_ids: new Tensor(BigInt64Array.from([PAD, ...ids, PAD], BigInt), [1, ids.length + 2]),
      style: new Tensor(styles.slice(row * STYLE_SIZE, (row + 1) * STYLE_SIZE), [1, STYLE_SIZE]),
      speed: scalar(speed),
      pitch_gain: scalar(2 ** (pitch / 12) * pitchHz ** (1 - range)),
      pitch_power: scalar(range),
    });
    const [features, source, energy] = ['features', 'source', 'energy'].map((name) => planned[name]?.data) as [
      Float32Array,
      Float32Array,
      Float32Array,
    ];
    const sound = async (from: number, to: number): Promise<Float32Array> => {
      const frames = to - from;
      const window = new Float32Array(FEATURES * frames);
      for (let feature = 0; feature < FEATURES; feature++) {
        window.set(features.subarray(feature * energy.length + from, feature * energy.length + to), feature * frames);
      }
      const { waveform } = await this.vocoder.run({
        features: new Tensor(window, [1, FEATURES, frames]),
        source: new Tensor(source.slice(from * FRAME_SAMPLES, to * FRAME_SAMPLES), [1, frames * FRAME_SAMPLES]),
        norms,
      });
      return waveform?.data as Float32Array;
    };
    return { frameSamples: FRAME_SAMPLES, energy, sound };
  }

  #speaker(name: string): Speaker {
    const known = this.#speakers.get(name);
    if (known) return known;
    const values = new Float32Array(
      new Uint8Array(readFileSync(join(this.model.graphsDir, 'voices', `${name}.bin`))).buffer,
    );
    const norms = values.slice(1 + this.layout.style_rows * STYLE_SIZE);
    const speaker = {
      pitchHz: values[0] as number,
      styles: values.subarray(1),
      norms: new Tensor(norms, [1, norms.length, 1, 1]),
    };
    this.#speakers.set(name, speaker);
    return speaker;
  }
}
