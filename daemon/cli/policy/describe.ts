/** Rules and situations in words, for an engineer. */
import type { VehicleMap } from '../../../drivers/formats/signal-map/types.js';
import type { Value, Verdict } from '../../core/types.js';
import type { Policy } from '../../safety/policy.js';
import type { Comparison } from '../../safety/policy-format.js';
import type { Condition, Rule, Situation } from '../../safety/table.js';

const OPERATORS: Readonly<Record<string, string>> = { is: '=', is_not: '≠', above: '>', below: '<' };

export const short = (signal: string): string => signal.replace(/^Vehicle\./, '');

function shown(value: Value | undefined): string {
  return typeof value === 'number' ? String(Number(value.toFixed(3))) : String(value ?? 'unknown');
}

function describeComparison(comparison: Comparison): string {
  return Object.entries(comparison)
    .map(([key, constant]) => `${OPERATORS[key]} ${constant}`)
    .join(' and ');
}

/** Named conditions are written out, so that a row can be read alone. */
function describeCondition(condition: Condition, nested: boolean): string {
  if ('signal' in condition) return `${short(condition.signal)} ${describeComparison(condition.comparison)}`;
  if ('not' in condition) return `not ${describeCondition(condition.not, true)}`;
  const [parts, joint] = 'all' in condition ? [condition.all, ' and '] : [condition.any, ' or '];
  const text = parts.map((part) => describeCondition(part, true)).join(joint);
  return nested && parts.length > 1 ? `(${text})` : text;
}

export function describeEffect({ written }: Rule): string {
  const names = [...(written.signals ?? []).map(short), ...(written.services ?? [])].join(', ') || 'anything';
  const parts = [
    names,
    written.except && `but ${[...written.except.signals.map(short), ...written.except.services].join(', ')}`,
    written.irreversible && 'irreversible',
    written.change,
    written.to && describeComparison(written.to),
  ];
  return parts.filter(Boolean).join(' ');
}

export function describeWhen(rule: Rule): string {
  const parts = [
    rule.speaker && `speaker is ${rule.speaker.join(' or ')}`,
    rule.origin && `origin is ${rule.origin.join(' or ')}`,
    rule.repeat_within_ms && `the same call within ${rule.repeat_within_ms} ms`,
    rule.conflict && "another seat's conflicting movement is under way",
    describeCondition(rule.when, false),
  ];
  return parts.filter(Boolean).join('; ') || 'always';
}

/** Only what these rules look at. */
export function describeSituation(situation: Situation, rules: readonly Rule[]): string {
  const { write, sinceSameCallMs } = situation;
  const parts = [
    write && `from ${shown(write.from)} to ${shown(write.to)}`,
    ...[...new Set(rules.flatMap(({ inputs }) => inputs))].map(
      (name) => `${short(name)} ${shown(situation.read(name))}`,
    ),
    rules.some(({ speaker }) => speaker) && `speaker ${situation.role}`,
    rules.some(({ origin }) => origin) && `origin ${situation.origin}`,
    situation.irreversible && 'irreversible',
    situation.conflict && "against another seat's movement",
    Number.isFinite(sinceSameCallMs) && `${sinceSameCallMs} ms after the same call`,
  ];
  return parts.filter(Boolean).join(', ') || 'always';
}

export function describeVerdicts(verdicts: readonly Verdict[]): string {
  return verdicts.map(({ decision, rule }) => `${decision} (${rule})`).join(', and after a yes ');
}

export function describeTable(policy: Policy, map: VehicleMap): string[] {
  const idWidth = Math.max(0, ...policy.rules.map(({ id }) => id.length));
  const indent = ' '.repeat(idWidth + 15);
  const rows = policy.rules.flatMap((rule) => [
    `${rule.level}  ${rule.decision.padEnd(7)}  ${rule.id.padEnd(idWidth)}  ${describeEffect(rule)}`,
    `${indent}when ${describeWhen(rule)}`,
  ]);
  const actuators = [...map.signals.values()].filter(({ request }) => request !== undefined).map(({ name }) => name);
  const free = actuators.filter((name) => policy.actuators.get(name)?.every(({ general }) => general));
  const list = (title: string, names: readonly string[]): string[] =>
    names.length === 0 ? [] : ['', `${title}:`, ...names.map((name) => `  ${short(name)}`)];
  return [
    'The first rule that applies decides. A stop always passes. An unknown input takes its most restrictive value.',
    '',
    ...rows,
    ...list('Free', free),
    ...list(
      'Services',
      [...policy.services].map(([name, { irreversible }]) => name + (irreversible ? ' (irreversible)' : '')),
    ),
    ...list(
      'Refused by default',
      actuators.filter((name) => !policy.actuators.has(name)),
    ),
  ];
}
