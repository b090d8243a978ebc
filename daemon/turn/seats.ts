/** Holds each seat's dialogue state, and is the only place where one is replaced. */
import type { Clock } from '../core/clock.js';
import type { Expect, Speaker } from '../core/types.js';
import type { Move, Transition, World } from '../dialogue/move.js';
import { impersonal, NEW_SEAT, type SeatState } from '../dialogue/state.js';
import { type Awaiting, awaitingOf, type Event, expectation, isExpired, step } from '../dialogue/step.js';
import type { Scrub } from '../memory/memory.js';

export type SeatStates = ReadonlyMap<Speaker, SeatState>;

export interface SeatsOptions {
  readonly world: Omit<World, 'nowMs' | 'neighbours'>;
  readonly clock: Clock;
  /** The calendar time at which the clock read zero. */
  readonly epochMs: number;
  readonly restored: SeatStates;
  readonly onTransition: (transition: Transition) => void;
}

export class Seats {
  readonly #options: SeatsOptions;
  readonly #states: Map<Speaker, SeatState>;

  constructor(options: SeatsOptions) {
    this.#options = options;
    this.#states = new Map(options.restored);
    for (const seat of this.#states.keys()) this.step(seat, { kind: 'restarted' });
  }

  get states(): SeatStates {
    return this.#states;
  }

  /** The seats that are listened to without a wake word, with times on the daemon's clock. */
  get expected(): Expect[] {
    return [...this.#states].flatMap(([seat, state]) => {
      const expect = expectation(state, seat, this.#options.world.flows, this.#nowMs);
      return expect ? { ...expect, untilMs: expect.untilMs - this.#options.epochMs } : [];
    });
  }

  get #nowMs(): number {
    return this.#options.epochMs + this.#options.clock.nowMs();
  }

  of(seat: Speaker): SeatState {
    return this.#states.get(seat) ?? NEW_SEAT;
  }

  /** As `of`, but nothing of a conversation that has been idle too long. */
  liveOf(seat: Speaker): SeatState {
    return isExpired(this.of(seat), this.#options.world.flows, this.#nowMs) ? NEW_SEAT : this.of(seat);
  }

  awaitingOf(seat: Speaker): Awaiting | undefined {
    return awaitingOf(this.of(seat), this.#options.world.flows, this.#nowMs);
  }

  /** What this seat owes, or else what any other does. */
  awaiting(seat?: Speaker): Awaiting | undefined {
    return [...(seat ? [seat] : []), ...this.#states.keys()].map((one) => this.awaitingOf(one)).find(Boolean);
  }

  /**
   * Whose conversation an utterance belongs to. With one microphone an answer comes from nobody known, and it joins
   * the latest question that is open. It never answers a confirmation that was put to a known seat.
   */
  ownerFor(speaker: Speaker): Speaker {
    if (speaker !== 'unknown') return speaker;
    const open = this.expected.filter(({ seat }) => (this.of(seat).question?.speaker ?? speaker) === speaker);
    return open.sort((a, b) => this.of(b.seat).atMs - this.of(a.seat).atMs)[0]?.seat ?? speaker;
  }

  worldFor(seat: Speaker): World {
    const { world } = this.#options;
    const nowMs = this.#nowMs;
    const others = [...this.#states].filter(
      ([other, state]) => other !== seat && !isExpired(state, world.flows, nowMs),
    );
    return { ...world, nowMs, neighbours: others.map(([, state]) => state).sort((a, b) => b.atMs - a.atMs) };
  }

  step(seat: Speaker, event: Event): Move {
    const move = step(this.of(seat), event, this.worldFor(seat));
    this.#states.set(seat, move.state);
    for (const transition of move.transitions) this.#options.onTransition(transition);
    return move;
  }

  /** Drops the last replies, and the rest of a conversation that holds one of the texts. A call that has had its yes goes on. */
  forget(what: Scrub): void {
    for (const [seat, before] of this.#states) {
      const state = { ...before, recent: [] };
      const tasks = state.tasks.filter(({ phase }) => phase === 'committed');
      const text = JSON.stringify(state);
      if (what === 'everything') this.#states.set(seat, { ...impersonal(state), tasks, undo: [] });
      else this.#states.set(seat, what.some((one) => text.includes(one)) ? { ...impersonal(state), tasks } : state);
    }
  }

  /** Forgets what has been idle too long. No timer does this, so a silent car is never woken for it. */
  sweep(): void {
    for (const [seat, state] of this.#states) {
      if (isExpired(state, this.#options.world.flows, this.#nowMs)) this.step(seat, { kind: 'waited' });
    }
  }
}
