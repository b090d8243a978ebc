/** The one sender of a request message: it owns the counter, the pulse, the cycle and the queue. */
import type { RequestMessage } from '../../drivers/formats/signal-map/types.js';
import type { Cancel, Clock } from '../core/clock.js';
import type { VehicleView } from '../vehicle/view.js';
import { type Ending, type Gate, NOT_SENT, type Permit, requestOf } from './gate.js';
import type { Timing } from './policy-format.js';

/** A request's place in the queue. Unless it is withdrawn, exactly one of the callbacks is called, once. */
export interface Ticket {
  readonly signal: string;
  readonly permit: Permit;
  /** It stops or redirects a movement, which nothing watches while this waits. */
  readonly urgent: boolean;
  onSent(): void;
  onDropped(ending: Ending): void;
}

export interface TransmitterOptions {
  readonly gate: Gate;
  readonly vehicle: VehicleView;
  readonly clock: Clock;
  readonly timing: Timing;
  /** While this holds, no idle frame is repeated, whatever the other nodes do. */
  readonly shouldBusSleep?: (() => boolean) | undefined;
}

const isStop = (ticket: Ticket): boolean => ticket.permit.effect.kind === 'stop';

export class Transmitter {
  readonly #message: RequestMessage;
  readonly #options: TransmitterOptions;
  /** A request holds until an idle frame ends it. Otherwise each frame is an event. */
  readonly #needsIdle: boolean;
  #waiting: Ticket[] = [];
  /** The requests that the bus last saw, each with the end of its pulse. */
  readonly #standing = new Map<Ticket, number>();
  /** The last frame holds a request that no longer stands, so another must follow. */
  #owesRelease = false;
  #sequence = 0;
  #cycleDueMs = 0;
  /** Until then only what is urgent may start. */
  #restUntilMs = 0;
  #cancelTimer: Cancel | undefined;

  constructor(message: RequestMessage, options: TransmitterOptions) {
    this.#message = message;
    this.#options = options;
    this.#needsIdle = (message.pulseMs ?? message.cycleMs) !== undefined;
  }

  /** Nothing leaves until `pump`, so that the requests of one sentence can share a frame. */
  enqueue(ticket: Ticket): void {
    this.#waiting.push(ticket);
  }

  withdraw(signal: string): void {
    this.#waiting = this.#waiting.filter((ticket) => ticket.signal !== signal);
    for (const ticket of this.#standing.keys()) if (ticket.signal === signal) this.#release(ticket);
  }

  /** The outcome has come. A pulse runs to its end, but later events need not carry the request. */
  conclude(signal: string): void {
    if (!this.#needsIdle) this.withdraw(signal);
  }

  /** For a start after a crash, when the last frame on the bus may hold any request. */
  assumeStanding(): void {
    this.#owesRelease = this.#needsIdle;
  }

  /** Sends the frame that is due, if any, and sets the timer for the next. */
  pump(): void {
    const { gate, clock, timing } = this.#options;
    const { cycleMs } = this.#message;
    const lapsed = [...this.#standing.keys()].filter(({ permit }) => gate.objection(permit));
    for (const ticket of lapsed) this.#release(ticket);
    // An ECU that acts on edges must see one pulse end before the next begins.
    if (lapsed.length > 0) this.#restUntilMs = clock.nowMs() + timing.frame_gap_ms;
    const boarding = this.#board(clock.nowMs() < this.#restUntilMs);
    const cycleDue = cycleMs !== undefined && clock.nowMs() >= this.#cycleDueMs;
    const repeats = cycleDue && this.#cycles();
    if (boarding.length > 0 || this.#owesRelease || repeats) this.#send(boarding);
    this.#schedule();
  }

  /** Sends the waiting stops at once, then the idle frame, and falls silent. */
  close(): void {
    for (let frames = this.#waiting.length; frames > 0; frames--) {
      this.#releaseAll();
      const boarding = this.#board(true);
      if (boarding.length > 0) this.#send(boarding);
    }
    this.#releaseAll();
    if (this.#owesRelease) this.#send([]);
    this.#cancelTimer?.();
  }

  #cycles(): boolean {
    const { vehicle, shouldBusSleep } = this.#options;
    return this.#standing.size > 0 || (vehicle.isBusAwake(this.#message.bus) && !shouldBusSleep?.());
  }

  #release(ticket: Ticket): void {
    this.#standing.delete(ticket);
    this.#owesRelease = this.#needsIdle;
  }

  #releaseAll(): void {
    for (const ticket of this.#standing.keys()) this.#release(ticket);
  }

  /** Checks every waiting request again, and picks those that fit the next frame, stops first. */
  #board(urgentOnly: boolean): Ticket[] {
    for (const ticket of this.#waiting) {
      const objection = this.#options.gate.objection(ticket.permit);
      if (objection !== undefined) this.#drop(ticket, objection);
    }
    const boarding: Ticket[] = [];
    const fits = (tickets: Ticket[]): boolean => this.#message.fits(tickets.map(({ permit }) => requestOf(permit)));
    const stopsFirst = [...this.#waiting.filter(isStop), ...this.#waiting.filter((each) => !isStop(each))];
    for (const ticket of stopsFirst) if (ticket.urgent && fits([...boarding, ticket])) boarding.push(ticket);
    // What is urgent cuts short the pulses that are in its way.
    if (!fits([...this.#standing.keys(), ...boarding])) this.#releaseAll();
    for (const ticket of urgentOnly ? [] : this.#waiting.filter(({ urgent }) => !urgent)) {
      if (fits([...this.#standing.keys(), ...boarding, ticket])) boarding.push(ticket);
    }
    return boarding;
  }

  #send(boarding: readonly Ticket[]): void {
    const { gate, clock, timing } = this.#options;
    const { cycleMs } = this.#message;
    const permits = [...this.#standing.keys(), ...boarding].map(({ permit }) => permit);
    const sent = gate.transmit(this.#message, permits, this.#sequence);
    const nowMs = clock.nowMs();
    if (cycleMs !== undefined) {
      // A late tick does not delay the next, and a frame between ticks starts the cycle anew.
      const lateMs = boarding.length > 0 ? 0 : Math.max(0, nowMs - this.#cycleDueMs) % cycleMs;
      this.#cycleDueMs = nowMs + cycleMs - lateMs;
    }
    if (!sent) {
      // A stop is tried again for as long as its permit lasts. Anything else gets one try.
      for (const ticket of boarding) if (!isStop(ticket)) this.#drop(ticket, NOT_SENT);
      return;
    }
    this.#sequence++;
    this.#owesRelease = false;
    this.#waiting = this.#waiting.filter((ticket) => !boarding.includes(ticket));
    if (boarding.length > 0 && this.#waiting.length > 0) this.#restUntilMs = nowMs + timing.frame_gap_ms;
    const standsMs = gate.standsMs(this.#message);
    for (const ticket of boarding) {
      if (standsMs > 0) this.#standing.set(ticket, nowMs + standsMs);
      ticket.onSent();
    }
  }

  #drop(ticket: Ticket, ending: Ending): void {
    this.#waiting = this.#waiting.filter((each) => each !== ticket);
    ticket.onDropped(ending);
  }

  #schedule(): void {
    const { clock, timing } = this.#options;
    const nowMs = clock.nowMs();
    const delaysMs = [...this.#standing.values()].map((untilMs) => untilMs - nowMs);
    // A pulse that the policy comes to forbid is released early.
    if (this.#standing.size > 0) delaysMs.push(timing.watch_ms);
    if (this.#waiting.length > 0 || this.#owesRelease) delaysMs.push(timing.frame_gap_ms);
    if (this.#message.cycleMs !== undefined) {
      delaysMs.push(this.#cycles() ? this.#cycleDueMs - nowMs : timing.sleeping_bus_poll_ms);
    }
    this.#cancelTimer?.();
    if (delaysMs.length > 0) this.#cancelTimer = clock.after(Math.min(...delaysMs), () => this.pump());
  }
}
