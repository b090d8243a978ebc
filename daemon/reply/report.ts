/** Decides what to say about a turn. Only verdicts, outcomes and readings come in, so nothing unproven goes out. */
import type { Command, Facts, Outcome, Reply, Value, Verdict } from '../core/types.js';
import type { Ruling } from '../safety/types.js';
import type { Control, Reading, ToolRegistry } from '../tools/registry.js';
import type { Refusal } from '../tools/resolution.js';

export interface Settled {
  readonly ruling: Ruling;
  readonly outcome: Outcome | undefined;
}

export interface Answered {
  readonly command: Command;
  readonly readings: readonly Reading[] | Refusal;
}

const QUESTIONS = ['confirm', 'confirm_service', 'unsure', 'offer'] as const;

/** In the order spoken: a question comes last, so that it is what the listener answers. */
const KEYS = [
  'undone',
  'done',
  'already',
  'status',
  'status_unknown',
  'no_feedback',
  'feedback_lost',
  'no_response',
  'not_sent',
  'service_error',
  'service_not_found',
  'service_unconfirmed',
  'shutdown',
  'forbidden',
  'refused',
  'demonstration',
  ...QUESTIONS,
] as const;

type Key = (typeof KEYS)[number];

/** Every key that a language must be able to word. */
export const REPLY_KEYS: readonly string[] = KEYS;

export function isQuestion({ key }: Reply): boolean {
  return QUESTIONS.some((question) => question === key);
}

/** One thing to say about one signal or call. */
interface Point {
  readonly key: Key;
  readonly control: Control | undefined;
  readonly facts: Facts;
}

function keyOf({ ruling: { command, verdict, effect }, outcome }: Settled): Key | undefined {
  // The command that replaced it speaks for it.
  if (verdict.rule === 'superseded' || outcome?.reason === 'superseded') return undefined;
  if (verdict.decision === 'confirm' && (verdict.rule === 'unsure' || verdict.rule === 'offer')) return verdict.rule;
  if (verdict.decision === 'confirm') return effect?.kind === 'service' ? 'confirm_service' : 'confirm';
  if (outcome === undefined) return 'refused';
  if (outcome.status === 'confirmed' && outcome.reason === 'already') return 'already';
  if (outcome.status === 'confirmed') return command.origin === 'undo' ? 'undone' : 'done';
  if (effect?.kind === 'service' && outcome.status === 'unconfirmed') return 'service_unconfirmed';
  if (outcome.data?.fields.error === 'not_found') return 'service_not_found';
  return outcome.reason === undefined || outcome.reason === 'already' ? 'no_response' : outcome.reason;
}

function reasonOf({ rule, facts }: Partial<Pick<Verdict, 'rule' | 'facts'>>): Facts {
  return { ...facts, rule };
}

function valueFacts(control: Control | undefined, signalValue: Value): Facts {
  const value = control ? control.scale.show(signalValue) : signalValue;
  return { value, level: control?.scale.levelOf(value) };
}

function pointOf(settled: Settled, tools: ToolRegistry): Point[] {
  const key = keyOf(settled);
  if (key === undefined) return [];
  const { command, effect, verdict } = settled.ruling;
  const reason = verdict.decision === 'approve' ? reasonOf(settled.outcome ?? {}) : reasonOf(verdict);
  const about = (facts: Facts, control?: Control): Point[] => [{ key, control, facts: { ...reason, ...facts } }];
  if (effect === undefined) return about({ tool: command.tool, aspect: 'any' });
  if (effect.kind === 'service') {
    // A service chooses the names of its fields, so they are kept apart from every other fact.
    const fields = settled.outcome?.data?.fields ?? {};
    const returned = Object.fromEntries(Object.entries(fields).map(([name, value]) => [`result_${name}`, value]));
    const mark: Point[] =
      fields.demonstration === true ? [{ key: 'demonstration', control: undefined, facts: {} }] : [];
    return [...about({ ...(effect.args as Facts), ...returned, tool: command.tool }), ...mark];
  }
  const control = tools.controlOf(effect.signal, command.tool, effect.kind === 'signal' ? effect.to : undefined);
  const tool = control?.tool ?? effect.signal;
  // A group in which nothing had to change is spoken of by its own name.
  if (key === 'already' && effect.kind === 'signal' && tools.isGroup(command.tool)) {
    return about({ tool: command.tool, value: effect.to });
  }
  if (effect.kind === 'stop') {
    return command.tool === 'stop' ? about({ aspect: 'stop_all' }) : about({ tool, aspect: 'stop' }, control);
  }
  // A value that the sandbox would not accept is not one to repeat.
  if (verdict.decision === 'reject' && (verdict.layer === 'whitelist' || verdict.layer === 'parameters')) {
    return about({ tool: control?.tool, aspect: 'any' }, control);
  }
  return about({ tool, ...valueFacts(control, effect.to) }, control);
}

function pointsOfAnswer({ command, readings }: Answered): Point[] {
  if ('rule' in readings) {
    const facts = { ...reasonOf(readings), tool: command.tool, aspect: 'read' };
    return [{ key: 'refused', control: undefined, facts }];
  }
  return readings.map(({ control, value }) => ({
    key: value === undefined ? 'status_unknown' : 'status',
    control,
    facts: { tool: control.tool, ...(value === undefined ? {} : valueFacts(control, value)) },
  }));
}

/** What the dialogue says by itself. A `signal` among its facts is spoken of as the function that set it `to` a value. */
export function replyOf(turn: number, key: string, facts: Facts, tools: ToolRegistry): Reply {
  const control = typeof facts.signal === 'string' ? tools.controlOf(facts.signal, '', facts.to as Value) : undefined;
  const thing = control && { tool: control.tool, zones: tools.zonesOf([control]) };
  return { turn, key, facts: { ...facts, ...thing }, priority: 'normal' };
}

/** The replies for a turn, with the places at which the same thing happened named together. */
export function report(
  turn: number,
  settled: readonly Settled[],
  answered: readonly Answered[],
  tools: ToolRegistry,
): Reply[] {
  // After "all lights off" or "close all the windows", nobody wants a list of what was off or shut anyway.
  const callOf = ({ ruling: { command } }: Settled): string => JSON.stringify([command.tool, command.args]);
  const eventful = new Set(settled.filter((one) => keyOf(one) !== 'already').map(callOf));
  const news = settled.filter((one) => keyOf(one) !== 'already' || !eventful.has(callOf(one)));
  const points = [...news.flatMap((one) => pointOf(one, tools)), ...answered.flatMap(pointsOfAnswer)];
  const groups = new Map<string, { key: Key; facts: Facts; controls: Control[] }>();
  for (const { key, control, facts } of points) {
    const id = JSON.stringify([key, facts]);
    const group = groups.get(id) ?? { key, facts, controls: [] };
    if (control) group.controls.push(control);
    groups.set(id, group);
  }
  return [...groups.values()]
    .sort((a, b) => KEYS.indexOf(a.key) - KEYS.indexOf(b.key))
    .map(({ key, facts, controls }) => ({
      turn,
      key,
      facts: { ...facts, zones: tools.zonesOf(controls), places: controls.length },
      priority: key === 'forbidden' ? 'warning' : 'normal',
    }));
}
