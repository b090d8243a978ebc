/** Which stage each of this process's children and threads is. Like the kernel's own table, it is one a process. */
import { readlinkSync } from 'node:fs';
import { basename } from 'node:path';
import type { Cancel } from './clock.js';

export interface Stages {
  readonly children: Readonly<Record<string, number>>;
  readonly threads: Readonly<Record<string, number>>;
  /** How often each has died, hung or failed to start. */
  readonly restarts: Readonly<Record<string, number>>;
}

type Kind = 'children' | 'threads';

const running = new Set<{ readonly kind: Kind; readonly stage: string; readonly id: number }>();
const losses = new Map<string, number>();

/** Returns a function that strikes it off. A child that could not be started has no id. */
export function enlist(kind: Kind, stage: string, id: number | undefined): Cancel {
  if (id === undefined) return () => {};
  const entry = { kind, stage, id };
  running.add(entry);
  return () => void running.delete(entry);
}

export function countLoss(stage: string): void {
  losses.set(stage, (losses.get(stage) ?? 0) + 1);
}

export function stages(): Stages {
  const of = (kind: Kind): Record<string, number> =>
    Object.fromEntries([...running].filter((entry) => entry.kind === kind).map(({ stage, id }) => [stage, id]));
  return {
    children: of('children'),
    threads: { main: process.pid, ...of('threads') },
    restarts: Object.fromEntries(losses),
  };
}

/** The kernel's id of the calling thread, as under /proc/PID/task. */
export function threadId(): number {
  return Number(basename(readlinkSync('/proc/thread-self')));
}
