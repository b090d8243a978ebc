/** Commands that cabind was not designed for, in noise: the coffee menu of `bench/coffee`. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { loadConfiguration } from '../../daemon/app/configuration.js';
import type { StepResult } from '../../daemon/app/step-result.js';
import { Session } from '../../daemon/cli/replay/session.js';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { createLogger } from '../../daemon/core/log.js';
import { InputError } from '../../daemon/core/problem.js';
import { loadSettings } from '../../daemon/core/settings.js';
import { readWav, SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';
import { encodeWav } from '../../drivers/formats/wav-write.js';
import { publicSet } from '../latency/clips.js';
import { align } from '../report/align.js';
import { shareBounds } from '../wake/bounds.js';
import { atPeakRatio, type Half, type Order, ordersOf } from './orders.js';

export interface CoffeeOptions {
  readonly data: string;
  readonly half: Half;
  /** At how many of the seven ratios each order is tried, in each kind of noise. */
  readonly rounds: number;
  /** Default: both. */
  readonly noise?: keyof typeof NOISES;
}

export interface Share {
  readonly trials: number;
  readonly right: number;
  readonly percent: number;
  readonly interval: readonly [number, number];
}

interface Trial {
  readonly order: string;
  readonly snr_db: number;
  readonly right: boolean;
  /** Something other than what was said was ordered or done. */
  readonly wrong_action: boolean;
  readonly heard: string;
}

export interface CoffeeReport {
  readonly half: Half;
  readonly orders: number;
  readonly noises: readonly (Share & {
    readonly noise: string;
    readonly wrong_actions: number;
    readonly by_snr: readonly (Share & { readonly snr_db: number })[];
    readonly missed: readonly Trial[];
  })[];
}

export const COFFEE_CONFIG: string = join(PACKAGE_ROOT, 'bench', 'coffee', 'cabind.yaml');
export const SNRS_DB = [6, 9, 12, 15, 18, 21, 24] as const;
/** The first pair is that of Picovoice's published figures. */
const NOISES = {
  cafe: { name: 'cafe and kitchen', labels: ['cafe', 'kitchen'] },
  car: { name: 'car', labels: ['highway', 'road', 'rain-while-driving'] },
};
const LONGEST_NOISE_SECONDS = 600;
const NOISE_STRIDE = 37_813;
/** Past the rule against repeats. */
const BETWEEN_ORDERS_MS = 1100;

const percent = (share: number): number => Math.round(1000 * share) / 10;

/** Trials of one recording are not independent, so the interval counts each recording once. */
function shareOf(trials: readonly Trial[]): Share {
  const right = trials.filter((trial) => trial.right).length;
  const recordings = new Set(trials.map(({ order }) => order)).size;
  const [low, high] = shareBounds(Math.round((right / trials.length) * recordings), recordings);
  return {
    trials: trials.length,
    right,
    percent: percent(right / trials.length),
    interval: [percent(low), percent(high)],
  };
}

export function isWhollyRight({ actions }: Pick<StepResult, 'actions'>, { slots }: Pick<Order, 'slots'>): boolean {
  return isDeepStrictEqual(
    actions.map(({ tool, args, outcome }) => [tool, { ...args }, outcome]),
    [['orderDrink', slots, 'confirmed']],
  );
}

export function noisesOf(data: string, labels: readonly string[], scratchDir: string): Float32Array[] {
  const clips = publicSet(data, 'noise', scratchDir);
  return labels.map((label) => {
    const clip = clips.find((one) => one.label === label);
    if (clip === undefined)
      throw new InputError({ message: `audio/noise has no ${label}`, remedy: 'Use the whole set' });
    return readWav(clip.file, LONGEST_NOISE_SECONDS);
  });
}

export async function runCoffee(
  { data, half, rounds, noise: only }: CoffeeOptions,
  threads: number,
  scratchDir: string,
  progress: (doing: string) => void,
): Promise<CoffeeReport> {
  const orders = ordersOf(data, half, scratchDir);
  const settings = loadSettings(COFFEE_CONFIG);
  const session = new Session({
    configuration: loadConfiguration({ ...settings, recogniser: { ...settings.recogniser, threads } }),
    log: createLogger('silent'),
  });
  const audio = join(scratchDir, 'order.wav');
  const noises: CoffeeReport['noises'][number][] = [];
  try {
    for (const { name: noise, labels } of only ? [NOISES[only]] : Object.values(NOISES)) {
      progress(`${orders.length} coffee orders in ${noise} noise`);
      const sounds = noisesOf(data, labels, scratchDir);
      const trials: Trial[] = [];
      for (const [i, order] of orders.entries()) {
        const speech = order.samples();
        for (let round = 0; round < Math.min(rounds, SNRS_DB.length); round++) {
          const snrDb = SNRS_DB[(i + 3 * round) % SNRS_DB.length] as number;
          const sound = sounds[(i + round) % sounds.length] as Float32Array;
          writeFileSync(
            audio,
            encodeWav(atPeakRatio(speech, sound, trials.length * NOISE_STRIDE, snrDb), SAMPLE_RATE_HZ),
          );
          const result = await session.step({ audio, awake: true, after_ms: BETWEEN_ORDERS_MS });
          const right = isWhollyRight(result, order);
          const wrong_action = !right && result.actions.some(({ decision }) => decision === 'approve');
          trials.push({ order: order.name, snr_db: snrDb, right, wrong_action, heard: result.heard });
          if (!right) await session.step({ reset: true });
        }
      }
      progress(`  ${JSON.stringify(shareOf(trials))}`);
      noises.push({
        noise,
        ...shareOf(trials),
        wrong_actions: trials.filter((trial) => trial.wrong_action).length,
        by_snr: SNRS_DB.filter((snr) => trials.some(({ snr_db }) => snr_db === snr)).map((snr) => ({
          snr_db: snr,
          ...shareOf(trials.filter(({ snr_db }) => snr_db === snr)),
        })),
        missed: trials.filter(({ right }) => !right),
      });
    }
  } finally {
    await session.close();
  }
  return { half, orders: orders.length, noises };
}

export function formatCoffee({ half, orders, noises }: CoffeeReport): string {
  const rows = noises.map(({ noise, percent: mean, interval, trials, wrong_actions, by_snr }) => [
    noise,
    `${mean}%`,
    interval.join(' to '),
    trials,
    wrong_actions,
    ...SNRS_DB.map((snr) => by_snr.find(({ snr_db }) => snr_db === snr)?.percent ?? '-'),
  ]);
  return [
    `Coffee orders wholly right, mean of 6 to 24 dB (target 98%): ${orders} real recordings, the ${half} half`,
    ...align([
      ['noise', 'right', '95% interval', 'trials', 'wrong orders', ...SNRS_DB.map((snr) => `${snr} dB`)],
      ...rows,
    ]),
  ].join('\n');
}
