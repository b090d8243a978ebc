/** The recordings that the benchmark plays, less what the spotter was trained on, and how noise is mixed into them. */
import { basename, join } from 'node:path';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { InputError } from '../../daemon/core/problem.js';
import type { SpotterModel } from '../../drivers/formats/spotter.js';
import { readWav, SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';
import { type Clip, publicSet } from '../latency/clips.js';

export const SNR_DB = 10;
export const NOISES = {
  car: ['highway', 'road', 'rain-while-driving', 'wind', 'windshield-wipers', 'rain-on-car-roof'],
  cafe: ['cafe'],
  road: ['road'],
} as const;

const MOST_SECONDS = 3600;
const FRAME = SAMPLE_RATE_HZ / 50;
/** Frames within 20 dB of the loudest are speech. */
const ACTIVE_SHARE = 0.01;
/** So that each clip meets another stretch of noise. */
const STRIDE = 37_813;

export function samplesOf({ file }: Clip): Float32Array {
  return readWav(file, MOST_SECONDS);
}

export function powerOf(samples: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < samples.length; i++) sum += (samples[i] as number) ** 2;
  return sum / samples.length;
}

/** Of the speech alone, so that silence around a word does not make the noise quieter. */
function activePower(samples: Float32Array): number {
  const frames = Array.from({ length: Math.ceil(samples.length / FRAME) }, (_, i) =>
    powerOf(samples.subarray(i * FRAME, (i + 1) * FRAME)),
  );
  const least = ACTIVE_SHARE * frames.reduce((a, b) => Math.max(a, b));
  const active = frames.filter((power) => power >= least);
  return active.reduce((a, b) => a + b) / active.length;
}

/** Speech is brought to -26 dBFS, and the noise, unweighted, lies `snrDb` below it and `margin` samples beyond it. */
export function mix(
  speech: Float32Array,
  noise: Float32Array,
  from: number,
  margin: number,
  snrDb = SNR_DB,
): Float32Array {
  const level = 0.05;
  const mixed = new Float32Array(speech.length + 2 * margin);
  for (let i = 0; i < mixed.length; i++) mixed[i] = noise[(from + i) % noise.length] as number;
  const noiseGain = level / 10 ** (snrDb / 20) / Math.sqrt(powerOf(mixed));
  const gain = level / Math.sqrt(activePower(speech) || 1);
  for (let i = 0; i < mixed.length; i++) mixed[i] = noiseGain * (mixed[i] as number);
  for (let i = 0; i < speech.length; i++)
    mixed[margin + i] = (mixed[margin + i] as number) + gain * (speech[i] as number);
  return mixed;
}

/** Synthetic, in voices that the spotter never heard. */
export function syntheticClips(): Clip[] {
  return publicSet(join(PACKAGE_ROOT, 'bench', 'wake'), 'clips', '');
}

/** The thresholds were chosen on readers and recordings with odd numbers (some are hexadecimal), so the even ones are a fair test. */
export function isTunedOn({ file }: Clip): boolean {
  return /^\d*[13579]-|^(?!\d+-).*[13579bdf]\.\w+$/.test(basename(file));
}

export class Material {
  readonly #sets = new Map<string, Clip[]>();
  readonly #noises = new Map<string, Float32Array>();

  constructor(
    private readonly dataDir: string | undefined,
    private readonly scratchDir: string,
    private readonly trainedOn: SpotterModel['trained_on'],
    private readonly progress: (doing: string) => void,
  ) {}

  set(name: string): Clip[] {
    if (this.dataDir === undefined) {
      throw new InputError({ message: `this part needs the public recordings ${name}`, remedy: 'Give --data DIR' });
    }
    if (!this.#sets.has(name)) this.progress(`  decoding audio/${name}, which can take minutes`);
    const clips = this.#sets.get(name) ?? publicSet(this.dataDir, name, this.scratchDir);
    this.#sets.set(name, clips);
    return clips;
  }

  isTrained({ file }: Clip): boolean {
    return this.trainedOn.prefixes.some((prefix) => basename(file).startsWith(prefix));
  }

  untrained(name: string): Clip[] {
    return this.set(name).filter((clip) => !this.isTrained(clip));
  }

  /** The part of a noise that was not trained on. */
  noise(label: string): Float32Array {
    let samples = this.#noises.get(label);
    if (samples === undefined) {
      const clip = this.set('noise').find((one) => one.label === label);
      if (!clip) throw new InputError({ message: `audio/noise has no ${label}`, remedy: 'Use the whole set' });
      const whole = samplesOf(clip);
      samples = whole.subarray(Math.ceil(whole.length * this.trainedOn.noise_share));
      this.#noises.set(label, samples);
    }
    return samples;
  }

  /** The clip in the `turn`th of the noises, which go round. */
  inNoise(clip: Clip, labels: readonly string[], turn: number, marginSeconds: number): Float32Array {
    const noise = this.noise(labels[turn % labels.length] as string);
    return mix(samplesOf(clip), noise, turn * STRIDE, marginSeconds * SAMPLE_RATE_HZ);
  }
}
