import { shareBounds } from '../wake/bounds.js';

export interface Share {
  readonly count: number;
  readonly of: number;
  /** The 95% interval, in percent. */
  readonly interval: readonly [number, number];
}

export type Scores = Record<string, Share>;

export interface Measured {
  readonly systems: Readonly<Record<string, Scores>>;
  readonly failures: readonly string[];
}

export function shareOf<T>(all: readonly T[], counts: (one: T, index: number) => boolean): Share {
  const count = all.filter(counts).length;
  const [low, high] = shareBounds(count, all.length);
  return { count, of: all.length, interval: [Math.round(low * 1e4) / 100, Math.round(high * 1e4) / 100] };
}

export function shareText({ count, of, interval }: Share): string {
  const digits = count / of < 0.01 && of > 500 ? 2 : 0;
  return of === 0
    ? '-'
    : `${((100 * count) / of).toFixed(digits)}% ${count}/${of} (${interval.map((end) => end.toFixed(digits)).join('-')})`;
}
