/** CPU time, wake-ups and memory over a span, by thread and by stage. */
import { stopwatchMs } from '../../daemon/core/clock.js';
import type { Status } from '../board/daemon.js';
import { familyOf, memoryOf, sum, type ThreadUse, threadsOf } from '../board/processes.js';
import { rounded } from '../report/figures.js';
import type { Usage } from './record.js';

/** The main process's threads that no stage owns: V8's compiler and collector, and libuv's pool. */
const RUNTIME = 'runtime';
const OTHER = 'other';
/** A shorter stretch, such as the last, says nothing of a peak. */
const SHORTEST_PEAK_MS = 250;

export class UsageWatch {
  readonly #startMs = stopwatchMs();
  readonly #first: ReadonlyMap<number, ThreadUse>;
  /** A thread that has ended stays here as it was last seen. */
  readonly #latest: Map<number, ThreadUse>;
  #last = { atMs: this.#startMs, cpuSeconds: 0 };
  #peakCores = 0;
  #family: number[];

  constructor(private readonly pid: number) {
    this.#family = familyOf(pid);
    this.#first = new Map(threadsOf(this.#family).map((thread) => [thread.tid, thread]));
    this.#latest = new Map(this.#first);
  }

  /** It leaves new processes to the end, since a meter would see the search for them. */
  look(): void {
    for (const thread of threadsOf(this.#family)) this.#latest.set(thread.tid, thread);
    const now = { atMs: stopwatchMs(), cpuSeconds: sum(this.#gains().map(({ cpuSeconds }) => cpuSeconds)) };
    const ms = now.atMs - this.#last.atMs;
    if (ms >= SHORTEST_PEAK_MS)
      this.#peakCores = Math.max(this.#peakCores, (1000 * (now.cpuSeconds - this.#last.cpuSeconds)) / ms);
    this.#last = now;
  }

  end(): void {
    this.#family = familyOf(this.pid);
    this.look();
  }

  /** Up to the end. The statuses name the stages. */
  usage(statuses: readonly Pick<Status, 'children' | 'threads'>[]): Usage {
    const seconds = (this.#last.atMs - this.#startMs) / 1000;
    const names = (key: 'children' | 'threads'): Map<number, string> =>
      new Map(statuses.flatMap((status) => Object.entries(status[key]).map(([stage, id]) => [id, stage] as const)));
    const [children, threads] = [names('children'), names('threads')];
    const stageOf = ({ pid, tid }: Pick<ThreadUse, 'pid' | 'tid'>): string =>
      pid === this.pid ? (threads.get(tid) ?? RUNTIME) : (children.get(pid) ?? OTHER);
    const useOf = (some: readonly ThreadUse[]): Pick<Usage, 'cpu_s' | 'core_percent' | 'wakeups_per_s'> => {
      const cpu = sum(some.map(({ cpuSeconds }) => cpuSeconds));
      const wakeups = sum(some.map((thread) => thread.wakeups));
      return {
        cpu_s: rounded(cpu),
        core_percent: rounded((100 * cpu) / seconds),
        wakeups_per_s: rounded(wakeups / seconds),
      };
    };
    const gains = this.#gains().sort((a, b) => b.cpuSeconds - a.cpuSeconds);
    const family = this.#family;
    const whole = useOf(gains);
    return {
      ...whole,
      peak_core_percent: Math.max(whole.core_percent, rounded(100 * this.#peakCores)),
      ...memoryOf(family),
      stages: [...new Set(gains.map(stageOf))].map((stage) => {
        // A process's memory goes to the stage of its first thread.
        const pids = family.filter((pid) => stageOf({ pid, tid: pid }) === stage);
        const own = gains.filter((thread) => stageOf(thread) === stage);
        return { stage, ...useOf(own), pss_mb: pids.length > 0 ? memoryOf(pids).pss_mb : undefined };
      }),
      threads: gains
        .filter(({ cpuSeconds, wakeups }) => cpuSeconds + wakeups > 0)
        .map((thread) => ({ stage: stageOf(thread), pid: thread.pid, tid: thread.tid, ...useOf([thread]) })),
    };
  }

  #gains(): ThreadUse[] {
    return [...this.#latest.values()].map((thread) => {
      const { cpuSeconds = 0, wakeups = 0 } = this.#first.get(thread.tid) ?? {};
      return { ...thread, cpuSeconds: thread.cpuSeconds - cpuSeconds, wakeups: thread.wakeups - wakeups };
    });
  }
}
