/** Picovoice's spoken coffee orders, and noise mixed into them as its benchmark does. */
import { basename, join } from 'node:path';
import { z } from 'zod';
import { readWav } from '../../drivers/formats/wav.js';
import { asWav, publicFolder, readLabelLines } from '../latency/clips.js';

export type Half = 'tuning' | 'report';

export interface Order {
  readonly name: string;
  readonly slots: Readonly<Record<string, string>>;
  samples(): Float32Array;
}

const MOST_SECONDS = 30;
const PEAK_FRAME = 2048;

const line = z.object({
  file: z.string(),
  // Some of the labels' values begin with a space.
  label: z.object({ slots: z.record(z.string(), z.string().trim()) }),
});

/** The set names no speakers, so it is halved by the first digit of each file's random name. */
export function ordersOf(dataDir: string, half: Half, scratchDir: string): Order[] {
  const dir = publicFolder(dataDir, 'coffee-orders');
  return readLabelLines(dir, line)
    .filter(({ file }) => (Number.parseInt(file.slice(0, 1), 16) % 2 === 0) === (half === 'tuning'))
    .map(({ file, label: { slots } }) => ({
      name: basename(file),
      slots,
      samples: () => readWav(asWav(join(dir, file), scratchDir), MOST_SECONDS),
    }));
}

function peakEnergy(samples: Float32Array): number {
  let peak = 0;
  for (let at = 0; at + PEAK_FRAME <= samples.length; at += PEAK_FRAME) {
    peak = Math.max(
      peak,
      samples.subarray(at, at + PEAK_FRAME).reduce((sum, sample) => sum + sample * sample, 0),
    );
  }
  return peak;
}

/** The ratio is of the loudest 128 ms of each, and the mixture peaks at half of full scale. */
export function atPeakRatio(speech: Float32Array, noise: Float32Array, from: number, snrDb: number): Float32Array {
  const stretch = speech.map((_, i) => noise[(from + i) % noise.length] as number);
  const gain = Math.sqrt(peakEnergy(speech) / peakEnergy(stretch) / 10 ** (snrDb / 10));
  const mixed = speech.map((sample, i) => sample + gain * (stretch[i] as number));
  const peak = mixed.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return mixed.map((sample) => sample / (2 * peak));
}
