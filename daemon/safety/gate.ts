/** The only way out: the one caller of `CanSender.send` and of the services. Nothing passes without a permit. */
import type { CanFrame, CanSender } from '../../drivers/can/bus.js';
import type { Request, RequestMessage } from '../../drivers/formats/signal-map/types.js';
import type { Clock } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import type { Outcome, ServiceEffect, SignalEffect, StopEffect, Verdict } from '../core/types.js';
import type { VehicleView } from '../vehicle/view.js';
import type { Intent } from './judge.js';
import type { Timing } from './policy-format.js';
import type { Service } from './types.js';

/** It counts only while the gate that issued it remembers it, so a copy or a look-alike is worth nothing. */
export interface Permit extends Intent {
  /** The rule that approved it. */
  readonly rule: string;
}

/** How a request ended, without saying which request. */
export type Ending = Omit<Outcome, 'effect'>;

export const NOT_SENT: Ending = { status: 'failed', reason: 'not_sent' };

export interface GateOptions {
  readonly vehicle: VehicleView;
  readonly sender: CanSender;
  readonly services: Readonly<Record<string, Service>>;
  readonly clock: Clock;
  readonly log: Logger;
  readonly timing: Pick<Timing, 'permit_ms' | 'unseen_travel_ms'>;
  /** The verdict on an intent, with the car as it is at this moment. */
  rejudge(intent: Intent): Verdict;
  onSent(frame: CanFrame, permits: readonly Permit[]): void;
}

export function requestOf({ effect }: Permit): Request {
  const asked = effect as SignalEffect | StopEffect;
  return asked.kind === 'stop' ? { signal: asked.signal, stop: true } : { signal: asked.signal, to: asked.to };
}

export class Gate {
  readonly #options: GateOptions;
  readonly #expiryMs = new WeakMap<Permit, number>();
  readonly #used = new WeakSet<Permit>();

  constructor(options: GateOptions) {
    this.#options = options;
  }

  issue(intent: Intent, rule: string): Permit {
    const permit = Object.freeze({ ...intent, effect: Object.freeze({ ...intent.effect }), rule });
    this.#expiryMs.set(permit, this.#options.clock.nowMs() + this.#options.timing.permit_ms);
    return permit;
  }

  /**
   * How long a request stays in its message's frames. An event message that copies signals from the car's status
   * keeps it until the car reports it, or the next frame would copy the old value and undo it.
   */
  standsMs(message: RequestMessage): number {
    const copies = (): boolean => message.compose([], 0, { payload: () => undefined }) === undefined;
    return message.pulseMs ?? message.cycleMs ?? (copies() ? this.#options.timing.unseen_travel_ms : 0);
  }

  /** Why the policy no longer approves, or undefined if it does. */
  prohibition(intent: Intent): Ending | undefined {
    const { decision, rule, facts } = this.#options.rejudge(intent);
    return decision === 'approve' ? undefined : { status: 'failed', reason: 'forbidden', rule, facts };
  }

  /** Why a permit would not pass at this moment, or undefined if it would. */
  objection(permit: Permit): Ending | undefined {
    const valid = this.#options.clock.nowMs() < (this.#expiryMs.get(permit) ?? -Infinity);
    return valid ? this.prohibition(permit) : NOT_SENT;
  }

  /** Sends one frame with these requests, or the idle frame for none. False means that nothing left. */
  transmit(message: RequestMessage, permits: readonly Permit[], sequence: number): boolean {
    const { vehicle, sender, clock, log, onSent } = this.#options;
    if (permits.some((permit) => this.objection(permit))) return false;
    const requests = permits.map(requestOf);
    let frame: CanFrame | undefined;
    try {
      frame = message.compose(requests, sequence, vehicle);
      if (frame === undefined) return false;
      const violation = this.#inspect(message, frame, requests);
      if (violation !== undefined) throw new Error(violation);
      if (!sender.send(frame)) return false;
    } catch (error) {
      log.error({ err: error, message: message.name }, 'the gate held back a frame');
      return false;
    }
    // A permit buys one request. After its first frame, only repeats may follow, and only while it stands.
    for (const permit of permits.filter((each) => !this.#used.has(each))) {
      this.#used.add(permit);
      this.#expiryMs.set(permit, clock.nowMs() + this.standsMs(message));
    }
    onSent(frame, permits);
    return true;
  }

  /** Rejects if the permit does not pass or the service fails. */
  async call(permit: Permit): Promise<Ending> {
    if (this.objection(permit)) throw new Error('the permit does not pass');
    this.#expiryMs.delete(permit);
    const effect = permit.effect as ServiceEffect;
    return (await (this.#options.services[effect.service] as Service)(effect)) ?? { status: 'confirmed' };
  }

  #inspect(message: RequestMessage, frame: CanFrame, requests: readonly Request[]): string | undefined {
    const { vehicle } = this.#options;
    const listed =
      vehicle.map.requestMessages.includes(message) &&
      requests.every(({ signal }) => vehicle.map.signals.get(signal)?.request === message) &&
      frame.bus === message.bus &&
      frame.id === message.id &&
      frame.extended === message.extended;
    return listed ? message.findViolation(frame, requests, vehicle) : 'not the message that the map lists';
  }
}
