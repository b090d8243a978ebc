/** What a process and all its descendants have used, from /proc. */
import { readdirSync, readFileSync } from 'node:fs';

export interface ThreadUse {
  readonly pid: number;
  readonly tid: number;
  readonly cpuSeconds: number;
  /** The times that it has gone to sleep, and so been woken. Being pre-empted is not one. */
  readonly wakeups: number;
}

export interface Memory {
  /** Summed PSS, as the kernel has it: a page that unrelated processes also map counts only in part. */
  readonly pss_mb: number;
  /** As if no other process shared a page with them, such as another that runs Node. */
  readonly pss_alone_mb: number;
}

/** What /proc counts in, on every architecture that Node runs on. */
const TICKS_A_SECOND = 100;

/** Empty if the process has just ended. */
function orNothing<T>(read: () => T, nothing: T): T {
  try {
    return read();
  } catch {
    return nothing;
  }
}

const proc = (path: string): string => orNothing(() => readFileSync(`/proc/${path}`, 'utf8'), '');
const field = (text: string, name: string): number =>
  Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(text)?.[1] ?? 0);
/** From the state on: the name before it may hold anything. */
const statOf = (path: string): string[] =>
  proc(`${path}/stat`)
    .replace(/^.*\) /s, '')
    .split(' ');
export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function familyOf(pid: number): number[] {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((name): [number, number] => [Number(name), Number(statOf(name)[1])]);
  const from = (root: number): number[] => [
    root,
    ...parents.flatMap(([one, parent]) => (parent === root ? from(one) : [])),
  ];
  return from(pid);
}

/** By the scheduler's own count where the kernel keeps it, which is exact where ticks would miss short wake-ups. */
export function threadsOf(pids: readonly number[]): ThreadUse[] {
  return pids.flatMap((pid) =>
    orNothing(() => readdirSync(`/proc/${pid}/task`), []).flatMap((tid) => {
      const task = `${pid}/task/${tid}`;
      const cpuSeconds =
        Number.parseInt(proc(`${task}/schedstat`), 10) / 1e9 ||
        sum(statOf(task).slice(11, 13).map(Number)) / TICKS_A_SECOND;
      const status = proc(`${task}/status`);
      return status ? { pid, tid: Number(tid), cpuSeconds, wakeups: field(status, 'voluntary_ctxt_switches') } : [];
    }),
  );
}

export function cpuSeconds(pid: number): number {
  return sum(threadsOf(familyOf(pid)).map((thread) => thread.cpuSeconds));
}

/** Of all cores and all processes, since boot. */
export function machineBusySeconds(): number {
  const [user = 0, nice = 0, system = 0, , , irq = 0, softIrq = 0] = proc('stat').split(/\s+/, 9).slice(1).map(Number);
  return (user + nice + system + irq + softIrq) / TICKS_A_SECOND;
}

export function residentMegabytes(pid: number): number {
  return sum(familyOf(pid).map((one) => field(proc(`${one}/status`), 'VmRSS'))) / 1024;
}

export function memoryOf(pids: readonly number[]): Memory {
  let [pss, anonymous] = [0, 0];
  /** For each part of a file, the most that one of the processes has in memory. */
  const mapped = new Map<string, number>();
  for (const pid of pids) {
    for (const mapping of proc(`${pid}/smaps`).split(/^(?=[\da-f]+-[\da-f]+ )/m)) {
      const [, , offset, device, inode] = mapping.split(' ', 5);
      const own = field(mapping, 'Anonymous');
      const part = inode === '0' ? `${pid} ${mapping.slice(0, 16)}` : `${device} ${inode} ${offset}`;
      pss += field(mapping, 'Pss');
      anonymous += own;
      mapped.set(part, Math.max(mapped.get(part) ?? 0, field(mapping, 'Rss') - own));
    }
  }
  const megabytes = (kilobytes: number): number => Math.round(kilobytes / 102.4) / 10;
  return { pss_mb: megabytes(pss), pss_alone_mb: megabytes(anonymous + sum([...mapped.values()])) };
}
