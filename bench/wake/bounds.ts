/** Exact confidence bounds for counts. */

/** The point between two others at which a falling function passes a value. */
function solve(falling: (x: number) => number, value: number, low: number, high: number): number {
  const middle = (low + high) / 2;
  if (high - low < 1e-9) return middle;
  return falling(middle) > value ? solve(falling, value, middle, high) : solve(falling, value, low, middle);
}

/** Sums terms 0 to `most` of a series, given the first one's logarithm and the ratio of each to the one before. */
function series(most: number, logFirst: number, ratio: (k: number) => number): number {
  let sum = 0;
  for (let k = 0, log = logFirst; k <= most; log += Math.log(ratio(++k))) sum += Math.exp(log);
  return sum;
}

/** The Clopper-Pearson 95% interval of a share. */
export function shareBounds(count: number, trials: number): [number, number] {
  const atMost = (most: number) => (p: number) =>
    series(most, trials * Math.log1p(-p), (k) => ((trials - k + 1) / k) * (p / (1 - p)));
  return [
    count === 0 ? 0 : solve(atMost(count - 1), 0.975, 0, 1),
    count === trials ? 1 : solve(atMost(count), 0.025, 0, 1),
  ];
}

/** The mean that a Poisson count is below, with 95% confidence. */
export function countBound(count: number): number {
  return solve((mean) => series(count, -mean, (k) => mean / k), 0.05, 0, 2 * count + 10);
}
