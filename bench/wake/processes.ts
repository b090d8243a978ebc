/** What a process and all its descendants have used, from /proc. */
import { readdirSync, readFileSync } from 'node:fs';

function threadsOf(pid: number): string[] {
  return readdirSync(`/proc/${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}`);
}

export function familyOf(pid: number): number[] {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((name): [number, number][] => {
      try {
        return [[Number(name), Number(/\) \S (\d+)/.exec(readFileSync(`/proc/${name}/stat`, 'utf8'))?.[1])]];
      } catch {
        // It has just ended.
        return [];
      }
    });
  const from = (root: number): number[] => [
    root,
    ...parents.flatMap(([one, parent]) => (parent === root ? from(one) : [])),
  ];
  return from(pid);
}

/** By the scheduler's own count, which is exact where sampling at each tick would miss short wake-ups. */
export function cpuSeconds(pid: number): number {
  const threads = familyOf(pid).flatMap(threadsOf);
  return (
    threads.reduce((sum, thread) => sum + Number.parseInt(readFileSync(`${thread}/schedstat`, 'utf8'), 10), 0) / 1e9
  );
}

export function residentMegabytes(pid: number): number {
  const kilobytes = (one: number): number =>
    Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${one}/status`, 'utf8'))?.[1] ?? 0);
  return familyOf(pid).reduce((sum, one) => sum + kilobytes(one), 0) / 1024;
}
