import type { VehicleMap } from '../../../drivers/formats/signal-map/types.js';
import { InputError, type Place } from '../../core/problem.js';
import type { Effect, Origin, Speaker, Value, Verdict } from '../../core/types.js';
import { judge, roleOf } from '../../safety/judge.js';
import type { Policy } from '../../safety/policy.js';
import { applies, fires, type Situation, YES } from '../../safety/table.js';
import { knownSignals } from '../../safety/vocabulary.js';
import type { VehicleView } from '../../vehicle/view.js';
import { fullName, parseValue, readingOf } from '../readings.js';
import { describeEffect, describeVerdicts, describeWhen, short } from './describe.js';

export interface Question {
  readonly seat?: Speaker;
  readonly origin: Origin;
  /** Each is `signal=value`. */
  readonly car?: readonly string[];
  readonly repeatMs?: number;
  readonly conflict?: boolean;
}

export interface Explanation extends Verdict {
  /** The verdicts that would follow each yes. */
  readonly after_yes: readonly Verdict[];
  /** What the rules read; null when unknown. */
  readonly state: Readonly<Record<string, Value | null>>;
  readonly rules: readonly (Place & { id: string; level: string; decision: string; text: string; result: string })[];
}

function describedCar(map: VehicleMap, settings: readonly string[]): VehicleView {
  const readable = [...map.signals.values()].filter((spec) => spec.readable);
  const values = new Map<string, Value | undefined>(readable.map(({ name, start }) => [name, start]));
  for (const setting of settings) {
    const [signal, value] = readingOf(map, setting);
    values.set(signal, value ?? undefined);
  }
  const nothing = (): undefined => undefined;
  return {
    map,
    read: (signal) => values.get(signal),
    ageMs: nothing,
    payload: nothing,
    isBusAwake: () => true,
    onChange: () => nothing,
  };
}

function effectOf(policy: Policy, map: VehicleMap, name: string, value: string | undefined): Effect {
  if (policy.services.has(name)) return { kind: 'service', service: name, args: {}, irreversible: false, onceKey: '' };
  const signal = fullName(name, [...knownSignals(map).keys(), ...policy.services.keys()]);
  if (value === undefined)
    throw new InputError({ message: `no value is given for ${signal}`, remedy: 'Add the value, or `stop`' });
  return value === 'stop'
    ? { kind: 'stop', signal }
    : { kind: 'signal', signal, from: undefined, to: parseValue(value) };
}

export function explainVerdict(
  policy: Policy,
  map: VehicleMap,
  name: string,
  value: string | undefined,
  question: Question,
): Explanation {
  const { seat = `front_${map.driverSide}`, origin, conflict = false, repeatMs = Infinity } = question;
  const vehicle = describedCar(map, question.car ?? []);
  const effect = effectOf(policy, map, name, value);
  const traffic = { sinceSameCallMs: repeatMs, conflict, requested: (): undefined => undefined };
  const command = { turn: 0, seat, origin };
  const verdict = judge(policy, vehicle, { command, effect, confirmed: [] }, traffic);
  const verdicts = [verdict];
  while (verdicts.at(-1)?.decision === 'confirm') {
    const confirmed = verdicts.map(({ rule }) => rule);
    verdicts.push(judge(policy, vehicle, { command, effect, confirmed }, { ...traffic, sinceSameCallMs: Infinity }));
  }

  const reachedTable = verdict.layer === 'context' || verdict.layer === 'rate';
  const spec = effect.kind === 'service' ? undefined : map.signals.get(effect.signal);
  const service = policy.services.get(name);
  const rules = (reachedTable && (spec ? policy.actuators.get(spec.name) : service?.rules)) || [];
  const situation: Situation = {
    ...traffic,
    write: spec && effect.kind === 'signal' ? { spec, from: vehicle.read(spec.name), to: effect.to } : undefined,
    irreversible: service?.irreversible ?? false,
    role: roleOf(seat, map.driverSide),
    origin,
    confirmed: [],
    read: vehicle.read,
  };
  const read = [...(spec ? [spec.name] : []), ...rules.flatMap(({ inputs }) => inputs)];
  return {
    ...verdict,
    after_yes: verdicts.slice(1),
    state: Object.fromEntries(read.map((signal) => [signal, vehicle.read(signal) ?? null])),
    rules: rules.map((rule) => {
      const { id, level, decision, place } = rule;
      const truth = applies(rule, situation);
      const standing = id === verdict.rule ? 'decides' : 'applies, but is overruled';
      const result = fires(rule, truth) ? standing + (truth === YES ? '' : ' (an input is unknown)') : 'does not apply';
      return { id, level, decision, ...place, text: `${describeEffect(rule)} when ${describeWhen(rule)}`, result };
    }),
  };
}

export function describeExplanation(explanation: Explanation): string[] {
  const { layer, facts = {}, state, rules } = explanation;
  const pairs = (record: object): string =>
    Object.entries(record)
      .map(([key, value]) => `${short(key)} = ${value ?? 'unknown'}`)
      .join(', ');
  return [
    describeVerdicts([explanation, ...explanation.after_yes]),
    `layer: ${layer}`,
    ...[facts, state].flatMap((record, index) => (pairs(record) ? `${['facts', 'car'][index]}: ${pairs(record)}` : [])),
    ...rules.flatMap(({ id, level, decision, result, text, file, line }) => [
      '',
      `${level} ${decision} ${id}: ${result}`,
      `  ${text}`,
      `  ${file}:${line}`,
    ]),
  ];
}
