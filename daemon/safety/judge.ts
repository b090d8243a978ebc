/** The four layers for one effect: whitelist and parameters here, context and rate through the decision table. */
import { nearestValue } from '../../drivers/formats/signal-map/domain.js';
import type { Domain, RequestMessage, SignalSpec } from '../../drivers/formats/signal-map/types.js';
import type { Command, Effect, Facts, Layer, Speaker, Value, Verdict } from '../core/types.js';
import type { VehicleView } from '../vehicle/view.js';
import type { Policy } from './policy.js';
import type { Role } from './policy-format.js';
import { type BUILT_IN_RULES, decide, type Situation } from './table.js';
import { COLOR } from './vocabulary.js';

/** One effect, with who asked for it. */
export interface Intent {
  readonly command: Pick<Command, 'turn' | 'seat' | 'origin'>;
  readonly effect: Effect;
  /** The rules whose question has been answered with a yes. */
  readonly confirmed: readonly string[];
}

/** What else has been asked of the car. */
export type Traffic = Pick<Situation, 'sinceSameCallMs' | 'conflict' | 'requested'>;

/** Allows for binary fractions, as in a step of 0.1. */
const STEP_SLACK = 1e-6;

export function refuse(rule: (typeof BUILT_IN_RULES)[number], layer: Layer, facts?: Facts): Verdict {
  return { decision: 'reject', rule, layer, facts };
}

export function roleOf(seat: Speaker, driverSide: 'left' | 'right'): Role {
  if (seat === `front_${driverSide}`) return 'driver';
  if (seat === 'front_left' || seat === 'front_right') return 'front_passenger';
  return seat === 'rear_left' || seat === 'rear_right' ? 'rear' : 'unknown';
}

function isOfType(domain: Domain, value: Value): boolean {
  if (domain.type === 'boolean') return typeof value === 'boolean';
  if (domain.type === 'enum') return domain.values.includes(value);
  if (domain.type === 'color') return typeof value === 'string' && COLOR.test(value);
  return Number.isFinite(value);
}

function checkValue({ name, domain }: SignalSpec, request: RequestMessage, value: Value): Verdict | undefined {
  if (!isOfType(domain, value)) return refuse('bad_value', 'parameters');
  if (domain.type === 'number') {
    const { min, max } = domain;
    if (Number(value) < min || Number(value) > max) return refuse('out_of_range', 'parameters', { min, max });
    // The car would round it, and then the value that was judged would not be the value that was sent.
    if (Math.abs(nearestValue(domain, Number(value)) - Number(value)) > STEP_SLACK)
      return refuse('bad_value', 'parameters');
  }
  return request.fits([{ signal: name, to: value }]) ? undefined : refuse('bad_value', 'parameters');
}

/** Takes nothing on trust: the position comes from the car, the range from the map, and the rest from the policy. */
export function judge(policy: Policy, vehicle: VehicleView, intent: Intent, traffic: Traffic): Verdict {
  const { command, effect, confirmed } = intent;
  const situation = (write: Situation['write'], irreversible: boolean): Situation => ({
    write,
    irreversible,
    role: roleOf(command.seat, vehicle.map.driverSide),
    origin: command.origin,
    sinceSameCallMs: traffic.sinceSameCallMs,
    conflict: traffic.conflict,
    confirmed,
    read: (signal) => vehicle.read(signal),
    requested: (signal) => (signal === write?.spec.name ? undefined : traffic.requested(signal)),
  });

  if (effect.kind === 'service') {
    const service = policy.services.get(effect.service);
    if (service === undefined) return refuse('default_deny', 'whitelist');
    return decide(service.rules, situation(undefined, service.irreversible || effect.irreversible));
  }
  const spec = vehicle.map.signals.get(effect.signal);
  if (spec === undefined) return refuse('not_fitted', 'whitelist');
  if (spec.request === undefined) return refuse('read_only', 'whitelist');
  if (effect.kind === 'stop') {
    return spec.moves ? { decision: 'approve', rule: 'stop', layer: 'whitelist' } : refuse('no_effect', 'whitelist');
  }
  const rules = policy.actuators.get(spec.name);
  if (rules === undefined) return refuse('default_deny', 'whitelist');
  const write = { spec, from: vehicle.read(spec.name), to: effect.to };
  return checkValue(spec, spec.request, effect.to) ?? decide(rules, situation(write, effect.irreversible === true));
}
