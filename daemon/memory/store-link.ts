/** The ways to the database. Neither loads SQLite before the first request. */
import type { Logger } from '../core/log.js';
import { Remote } from '../core/remote.js';
import type { Entry, Fault, Operation, Rules } from './ledger.js';

export const MEMORY_FILE = 'memory.sqlite';

export interface StoreSetup {
  readonly stateDir: string;
  readonly keyFile: string | undefined;
  readonly keyRequired: boolean;
  readonly rules: Rules;
}

export interface StoreRequest {
  readonly operation: Operation;
  readonly calendarMs: number;
  /** Since this process's last request, by a clock that cannot be set. */
  readonly ranMs: number;
  readonly withOutbox?: boolean;
}

export interface StoreAnswer {
  readonly entries: readonly Entry[];
  readonly ageMs: number;
  readonly encrypted: boolean;
  /** What the demonstration provider has kept of messages, calls and bookings. */
  readonly outbox?: readonly object[];
}

type Answer = StoreAnswer | { readonly fault: Fault };

/** It is asked one thing at a time. */
export interface Store {
  ask(request: StoreRequest): Promise<Answer>;
  close(): Promise<void>;
}

export type OpenStore = (setup: StoreSetup, log: Logger) => Store;

/** For a process that has no car to answer. */
export const storeInProcess: OpenStore = (setup) => ({
  ask: async (request) => (await import('./store.js')).perform(setup, request),
  close: async () => {},
});

/** Long enough for a run of requests from the command line to share one start. */
const LINGER_MS = 1000;
const LIMITS = { loadMs: 20_000, answerMs: 20_000 };

/** A slow disk then delays no frame, and SQLite's memory goes when the child does. */
export const storeInChild: OpenStore = (setup, log) => {
  const entry = new URL('store-child', import.meta.url);
  const child = new Remote<StoreSetup, true, StoreRequest, Answer>({
    name: 'the memory',
    entry,
    where: 'process',
    setup,
    limits: LIMITS,
    idleMs: LINGER_MS,
    log,
  });
  return {
    ask: (request) => child.ask(request).catch((): Answer => ({ fault: 'unavailable' })),
    close: () => child.close(),
  };
};
