/** Values that the head unit owns, such as volume and location. It reports them, and is asked to change them. */
import { describeDomain, isInDomain } from '../../drivers/formats/signal-map/domain.js';
import type { VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { type Clock, realClock } from '../core/clock.js';
import { Listeners } from '../core/listeners.js';
import { type Problem, quote, suggest, throwIfAny } from '../core/problem.js';
import type { Settings } from '../core/settings.js';
import type { Command, Effect, ServiceEnding, SignalEffect, Value } from '../core/types.js';
import type { Policy } from '../safety/policy.js';
import type { Guard, Ruling, Service } from '../safety/types.js';
import type { Resolution, Resolver } from '../tools/resolution.js';
import type { VehicleView } from '../vehicle/view.js';

/** The policy's name for a request to the head unit. */
export const HEAD_UNIT_SERVICE = 'head_unit';

type Owned = Settings['head_unit'];

/** The head unit is not trusted with what a safety rule reads or restricts. */
export function ownershipProblems({ head_unit }: Settings, map: VehicleMap, policy: Policy): Problem[] {
  return Object.entries(head_unit.values).flatMap(([signal, { place }]) => {
    if (!map.signals.has(signal)) {
      return {
        ...place,
        message: `the head unit owns the unknown signal ${quote(signal)}`,
        remedy: suggest(signal, map.signals.keys()),
      };
    }
    const rule = policy.rules.find(({ signals, inputs }) => signals.has(signal) || inputs.includes(signal));
    const message = `the head unit cannot own ${signal}, which the rule ${rule?.id} concerns`;
    return rule ? { ...place, message, remedy: 'Leave it on the bus' } : [];
  });
}

export class HeadUnit {
  /** The car, with the head unit's values in place of the bus's. The sandbox never reads this. */
  readonly view: VehicleView;
  readonly settable: ReadonlySet<string>;
  readonly #owned: Owned;
  readonly #clock: Clock;
  readonly #values = new Map<string, { readonly value: Value; readonly atMs: number }>();
  readonly #reports = new Listeners<string>();
  /** Sends a request, and says whether anyone is there to receive it. */
  #send: (request: { signal: string; value: Value }) => boolean = () => false;

  constructor(owned: Owned, vehicle: VehicleView, clock: Clock) {
    this.#owned = owned;
    this.#clock = clock;
    this.settable = new Set(Object.keys(owned.values).filter((signal) => owned.values[signal]?.settable));
    this.view = {
      map: vehicle.map,
      read: (signal) => (this.#owns(signal) ? this.#read(signal) : vehicle.read(signal)),
      ageMs: (signal) => (this.#owns(signal) ? this.#ageMs(signal) : vehicle.ageMs(signal)),
      payload: (message) => vehicle.payload(message),
      isBusAwake: (bus) => vehicle.isBusAwake(bus),
      onChange: (listener) => vehicle.onChange(listener),
    };
  }

  connect(send: (request: { signal: string; value: Value }) => boolean): void {
    this.#send = send;
  }

  /** Keeps what was reported before a reload, with its age, where it is still owned and in range. */
  inherit(last: HeadUnit): void {
    for (const [signal, report] of last.#values) {
      const domain = this.#owns(signal) ? this.view.map.signals.get(signal)?.domain : undefined;
      if (domain && isInDomain(domain, report.value)) this.#values.set(signal, report);
    }
  }

  /** Takes all of the values, or none. */
  report(values: Readonly<Record<string, unknown>>): void {
    throwIfAny(
      Object.entries(values).flatMap(([signal, value]) => {
        const domain = this.#owns(signal) ? this.view.map.signals.get(signal)?.domain : undefined;
        if (domain === undefined)
          return { message: `the head unit does not own ${quote(signal)}`, remedy: 'List it in head_unit.values' };
        return isInDomain(domain, value)
          ? []
          : { message: `${signal} cannot be ${quote(String(value))}`, remedy: `Give ${describeDomain(domain)}` };
      }),
    );
    for (const [signal, value] of Object.entries(values)) {
      this.#values.set(signal, { value: value as Value, atMs: this.#clock.nowMs() });
      this.#reports.tell(signal);
    }
  }

  /** As on the bus, a request counts as done only once the value is reported. */
  readonly service: Service = ({ args }) => {
    const { signal, to } = args as unknown as SignalEffect;
    if (this.#read(signal) === to) return Promise.resolve<ServiceEnding>({ status: 'confirmed', reason: 'already' });
    return new Promise<ServiceEnding>((resolve) => {
      const finish = (ending: ServiceEnding): void => {
        stopListening();
        stopWaiting();
        resolve(ending);
      };
      const stopListening = this.#reports.add(() => this.#read(signal) === to && finish({ status: 'confirmed' }));
      const stopWaiting = realClock.after(this.#owned.timeout_ms, () =>
        finish({ status: 'failed', reason: 'no_response' }),
      );
      if (!this.#send({ signal, value: to })) finish({ status: 'failed', reason: 'not_sent' });
    });
  };

  /** To the sandbox, a write of an owned value is a call of a service, so no frame can come of it. */
  resolver(tools: Resolver): Resolver {
    const redirect = (command: Command): Resolution => {
      const resolution = tools.resolve(command);
      if ('refusal' in resolution) return resolution;
      const effects: Effect[] = [];
      for (const effect of resolution.effects) {
        if (effect.kind !== 'signal' || !this.#owns(effect.signal)) {
          effects.push(effect);
          continue;
        }
        const domain = this.view.map.signals.get(effect.signal)?.domain;
        if (!this.settable.has(effect.signal)) return { refusal: { layer: 'whitelist', rule: 'read_only' } };
        if (!(domain && isInDomain(domain, effect.to))) return { refusal: { layer: 'parameters', rule: 'bad_value' } };
        const onceKey = JSON.stringify([command.turn, effect.signal, effect.to]);
        effects.push({
          kind: 'service',
          service: HEAD_UNIT_SERVICE,
          args: { ...effect },
          irreversible: effect.irreversible === true,
          onceKey,
        });
      }
      return { effects };
    };
    return { resolve: redirect };
  }

  /** To replies and to undo, that call is a write again. */
  guard(sandbox: Guard): Guard {
    const restore = (ruling: Ruling): Ruling => {
      if (ruling.effect?.kind !== 'service' || ruling.effect.service !== HEAD_UNIT_SERVICE) return ruling;
      const effect = ruling.effect.args as unknown as SignalEffect;
      return { ...ruling, effect, outcome: ruling.outcome?.then((outcome) => ({ ...outcome, effect })) };
    };
    return {
      submit: (commands) => sandbox.submit(commands).map(restore),
      answer: (...answer) => sandbox.answer(...answer)?.map(restore),
      asked: (id) => sandbox.asked(id),
      spoken: (id) => sandbox.spoken(id),
      isPending: (id) => sandbox.isPending(id),
      withdraw: (seat) => sandbox.withdraw(seat),
      close: () => sandbox.close(),
    };
  }

  #owns(signal: string): boolean {
    return Object.hasOwn(this.#owned.values, signal);
  }

  #ageMs(signal: string): number | undefined {
    const atMs = this.#values.get(signal)?.atMs;
    return atMs === undefined ? undefined : this.#clock.nowMs() - atMs;
  }

  #read(signal: string): Value | undefined {
    const fresh = (this.#ageMs(signal) ?? 0) <= (this.#owned.values[signal]?.max_age_ms ?? Infinity);
    return fresh ? this.#values.get(signal)?.value : undefined;
  }
}
