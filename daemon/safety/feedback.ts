/** Reads the car's reports for one request, and says when they amount to an outcome. */
import type { SignalSpec } from '../../drivers/formats/signal-map/types.js';
import type { Cancel, Clock } from '../core/clock.js';
import type { Value } from '../core/types.js';
import type { VehicleView } from '../vehicle/view.js';
import type { Ending } from './gate.js';

function distance(value: Value | undefined, target: Value | undefined): number {
  if (typeof value === 'number' && typeof target === 'number') return Math.abs(value - target);
  return value === target ? 0 : Infinity;
}

/** A request that has been sent. */
export interface Progress {
  readonly spec: SignalSpec;
  /** Undefined for a stop, which is met wherever the thing comes to rest. */
  readonly target: Value | undefined;
  /** The signal was already changing, so it may only be passing through the target. */
  readonly mustSettle: boolean;
  readonly sentAtMs: number;
  nearest: number;
  advancedAtMs: number;
}

/** A signal's last change that was larger than its tolerance. */
interface Change {
  readonly value: Value | undefined;
  readonly atMs: number;
  /** Unset for a first report, which is no movement. */
  readonly moved?: boolean;
}

export class Feedback {
  readonly #vehicle: VehicleView;
  readonly #clock: Clock;
  readonly #settleMs: number;
  readonly #changes = new Map<string, Change>();
  readonly close: Cancel;

  constructor(vehicle: VehicleView, clock: Clock, settleMs: number, onChange: () => void) {
    this.#vehicle = vehicle;
    this.#clock = clock;
    this.#settleMs = settleMs;
    for (const spec of vehicle.map.signals.values()) this.markAtRest(spec);
    this.close = vehicle.onChange((signal) => {
      const last = this.#changes.get(signal)?.value;
      const value = vehicle.read(signal);
      // A gap in the reports keeps the last position, so that a move across the gap is seen as one.
      if (value !== undefined && distance(value, last) > (vehicle.map.signals.get(signal) as SignalSpec).tolerance) {
        this.#changes.set(signal, { value, atMs: clock.nowMs(), moved: last !== undefined });
      }
      onChange();
    });
  }

  shows(spec: SignalSpec, target: Value): boolean {
    return distance(this.#vehicle.read(spec.name), target) <= spec.tolerance;
  }

  /** Whoever started it: a switch in the door counts too. */
  isMoving(spec: SignalSpec): boolean {
    const { moved, atMs } = this.#changeOf(spec);
    return spec.moves && moved === true && this.#clock.nowMs() - atMs < this.#settleMs;
  }

  markAtRest({ name }: SignalSpec): void {
    this.#changes.set(name, { value: this.#vehicle.read(name), atMs: -Infinity });
  }

  follow(spec: SignalSpec, target: Value | undefined, mustSettle: boolean): Progress {
    const sentAtMs = this.#clock.nowMs();
    const nearest = distance(this.#vehicle.read(spec.name), target);
    return { spec, target, mustSettle, sentAtMs, nearest, advancedAtMs: sentAtMs };
  }

  /** Undefined while it is too early to say. */
  assess(progress: Progress): Ending | undefined {
    const { spec, target, mustSettle } = progress;
    if (!spec.readable) return { status: 'unconfirmed', reason: 'no_feedback' };
    const nowMs = this.#clock.nowMs();
    const value = this.#vehicle.read(spec.name);
    const arrived = target === undefined ? value !== undefined : this.shows(spec, target);
    if (arrived && (!mustSettle || this.#hasSettled(progress))) return { status: 'confirmed' };
    if (target !== undefined && distance(value, target) < progress.nearest) {
      progress.nearest = distance(value, target);
      progress.advancedAtMs = nowMs;
    }
    const patienceMs = this.#vehicle.map.feedbackTimeoutMs + (mustSettle ? this.#settleMs : 0);
    if (nowMs - progress.advancedAtMs <= patienceMs) return undefined;
    if (value === undefined) return { status: 'unconfirmed', reason: 'feedback_lost' };
    return { status: 'failed', reason: 'no_response' };
  }

  /** Silence proves nothing: a report must have come after the value had stood still for long enough. */
  #hasSettled({ spec, sentAtMs }: Progress): boolean {
    const reportedAtMs = this.#clock.nowMs() - (this.#vehicle.ageMs(spec.name) as number);
    return reportedAtMs - Math.max(sentAtMs, this.#changeOf(spec).atMs) >= this.#settleMs;
  }

  #changeOf({ name }: SignalSpec): Change {
    return this.#changes.get(name) as Change;
  }
}
