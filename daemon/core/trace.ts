import { stopwatchMs } from './clock.js';
import type { Span } from './types.js';

/** What happened in one turn and how long each stage took, in real time. */
export class TurnTrace {
  readonly turn: number;
  readonly spans: Span[] = [];
  readonly #notes = new Map<string, unknown>();
  readonly #startMs: number;
  readonly #ms: Record<string, number> = {};

  constructor(turn: number, startMs: number = stopwatchMs()) {
    this.turn = turn;
    this.#startMs = startMs;
  }

  note(stage: string, detail: unknown): void {
    this.#notes.set(stage, detail);
  }

  /** The stage's latest note. */
  noted<T>(stage: string): T | undefined {
    return this.#notes.get(stage) as T | undefined;
  }

  /** Records the time from the turn's start to the first occurrence of a milestone. */
  mark(milestone: string): void {
    this.#ms[milestone] ??= stopwatchMs() - this.#startMs;
  }

  /** Starts timing a stage; the returned function ends it. */
  begin(stage: string): () => void {
    const beganMs = stopwatchMs();
    return () => this.add(stage, stopwatchMs() - beganMs);
  }

  /** The stage has just ended. */
  add(stage: string, ms: number): void {
    this.spans.push({ stage, start_ms: stopwatchMs() - this.#startMs - ms, ms });
    this.#ms[stage] = (this.#ms[stage] ?? 0) + ms;
  }

  time<T>(stage: string, work: () => T): T {
    const end = this.begin(stage);
    try {
      return work();
    } finally {
      end();
    }
  }

  get ms(): Record<string, number> {
    return Object.fromEntries(Object.entries(this.#ms).map(([stage, ms]) => [stage, Math.round(ms * 1000) / 1000]));
  }
}

const TURNS_KEPT = 64;

/** The latest turns' traces, keyed by turn. It lives in memory only, since it holds what people said. */
export class Trace {
  readonly #turns = new Map<number, TurnTrace>();
  #lastTurn = 0;

  open(startMs?: number): TurnTrace {
    const trace = new TurnTrace(++this.#lastTurn, startMs);
    this.#turns.set(trace.turn, trace);
    this.#turns.delete(trace.turn - TURNS_KEPT);
    return trace;
  }

  clear(): void {
    this.#turns.clear();
  }

  of(turn: number): TurnTrace | undefined {
    return this.#turns.get(turn);
  }
}
