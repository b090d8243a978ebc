/** Decides between parked, standby and active, and takes the daemon from one to the next, one step at a time. */
import { type Cancel, type Clock, every } from '../core/clock.js';
import { Listeners } from '../core/listeners.js';
import type { PowerState } from '../core/types.js';
import type { Ignition, Rest } from './ignition.js';

export interface PowerEvent {
  readonly state: PowerState;
  readonly from: PowerState;
  readonly held: boolean;
  readonly reason: Rest | 'held' | 'car' | 'request' | 'idle';
}

/** What draws the power. */
export interface Load {
  /** Somebody has woken the assistant, or a turn is under way. */
  readonly active: boolean;
  /** A reply is being said, or an answer is awaited. */
  readonly conversing: boolean;
  /** Halts what moves, and ends capture and every child. */
  park(): Promise<void>;
  /** It resolves once it listens, but may be parked again before that. */
  unpark(): Promise<void>;
  warm(): Promise<void>;
  rest(): Promise<void>;
}

export interface PowerOptions {
  readonly load: Load;
  readonly ignition: Pick<Ignition, 'rest' | 'onChange' | 'follow' | 'doze'>;
  readonly clock: Clock;
  /** A step that fails leaves the daemon in no known state. */
  onFault(error: unknown): void;
}

/** The end of a conversation raises no event. */
const REVIEW_MS = 250;
/** Sooner than a heavy model leaves. */
const KEEP_WARM_MS = 5000;
/** Within this, a parked daemon has noticed a car that is in use. */
const NOTICE_MS = 1000;

/** It begins parked, with the port still open, until `start`. */
export class Power {
  readonly #events = new Listeners<PowerEvent>();
  readonly onEvent = this.#events.add;
  /** `parked` only once all has been given up, and anything else as soon as waking has begun. */
  state: PowerState = 'parked';
  held: PowerState | undefined;
  readonly #options: PowerOptions;
  #queue: Promise<unknown> = Promise.resolve();
  #listening: Promise<void> = Promise.resolve();
  #requests = 0;
  /** The state that subscribers know of. */
  #told: PowerState = 'standby';
  /** Undefined unless the load is parked. */
  #deaf: boolean | undefined;
  #closed = false;
  #cancelReview: Cancel = () => {};
  #stopWarming: Cancel = () => {};

  constructor(options: PowerOptions) {
    this.#options = options;
    options.ignition.onChange(() => void this.review());
  }

  /** Resolves once it listens, or is parked. A reload passes on how the last configuration stood. */
  async start(last?: Pick<Power, 'state' | 'held'>): Promise<void> {
    this.#told = last?.state ?? 'standby';
    this.#setHeld(last?.held);
    if (last?.state === 'parked') await this.inTurn(() => this.#park(last.held === 'parked'));
    await this.review();
    await this.#listening;
  }

  /** Resolves once the state has been reached. */
  async hold(state: PowerState | 'auto'): Promise<void> {
    const { load, clock } = this.#options;
    this.#setHeld(state === 'auto' ? undefined : state);
    await this.review();
    await this.#listening;
    if (this.#closed) return;
    if (this.held === 'active') await load.warm();
    if (this.held === 'standby' && !load.active && !load.conversing) await load.rest();
    if (state !== 'auto' || this.state !== 'parked') return;
    await new Promise<void>((resolve) => {
      const done = (): void => {
        for (const cancel of cancels) cancel();
        resolve();
      };
      const cancels = [this.onEvent(done), clock.after(NOTICE_MS, done)];
    });
    await this.#listening;
  }

  /** Keeps it from parking by itself during some work, and wakes it first if it has. */
  async awakeFor<T>(work: () => Promise<T>): Promise<T> {
    this.#requests++;
    try {
      await this.review();
      return await work();
    } finally {
      this.#requests--;
      void this.review();
    }
  }

  /** Call it when `load.active` may have changed. */
  review(): Promise<void> {
    return this.inTurn(() => this.#step()).catch(this.#options.onFault);
  }

  /** Runs some work between two steps. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Lets the step under way end, and takes no other. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#queue;
    this.#cancelReview();
    this.#stopWarming();
  }

  #setHeld(state: PowerState | undefined): void {
    const { load, clock } = this.#options;
    this.held = state;
    this.#stopWarming();
    if (state === 'active' && !this.#closed) this.#stopWarming = every(clock, KEEP_WARM_MS, () => void load.warm());
  }

  #wanted(): Pick<PowerEvent, 'state' | 'reason'> {
    const { load, ignition } = this.#options;
    const awake = this.state !== 'parked';
    if (this.held) return { state: this.held, reason: 'held' };
    if (this.#requests > 0 || (awake && load.active)) return { state: 'active', reason: 'request' };
    if (ignition.rest && !(awake && load.conversing)) return { state: 'parked', reason: ignition.rest };
    return { state: 'standby', reason: awake ? 'idle' : 'car' };
  }

  async #step(): Promise<void> {
    if (this.#closed) return;
    const { load, ignition, clock, onFault } = this.#options;
    const [{ state, reason }, from, held] = [this.#wanted(), this.#told, this.held !== undefined];
    this.#cancelReview();
    if (state === 'parked') await this.#park(held);
    else if (this.state === 'parked') {
      this.#deaf = undefined;
      ignition.follow();
      this.#listening = load.unpark().catch(onFault);
    }
    if (!held && (state === 'active' || (state === 'standby' && ignition.rest))) {
      this.#cancelReview = clock.after(REVIEW_MS, () => void this.review());
    }
    this.state = state;
    this.#told = state;
    if (state !== from) this.#events.tell({ state, from, held, reason });
  }

  /** The bus stays open until the stop frames have left. */
  async #park(deaf: boolean): Promise<void> {
    const { load, ignition } = this.#options;
    if (this.#deaf === undefined) await load.park();
    // A car that has come into use meanwhile is noticed again by its next frame.
    if (this.#deaf !== deaf) ignition.doze(deaf);
    this.#deaf = deaf;
  }
}
