/** What a predicate asks of one kind of function. */
import type { FunctionArguments } from '../tools/arguments.js';
import { isParticle, NEUTRAL_VERB, type Predicate } from './frame.js';
import type { Kind, Sense, Tuning } from './tuning.js';

export type Action = Pick<FunctionArguments, 'action' | 'value' | 'unit' | 'steps'>;

/** What a call can say of a unit. Degrees are the function's own. */
const UNITS = ['percent', 'level', 'fahrenheit'] as const;

/** "It is cold" and 太大了 say what is wrong. "Make it cold" and 大一点 say what is wanted. */
export function isComplaint({ verb, way, quality, mode, wanted, marks }: Predicate): boolean {
  if (quality === undefined && (way === undefined || marks.has('remark'))) return false;
  if (marks.has('short')) return true;
  if (marks.has('too')) return true;
  if (verb !== undefined) return false;
  if (marks.has('perhaps') && quality !== undefined) return true;
  if (marks.has('is')) return quality !== undefined || !isParticle(way);
  const asks = (['want', 'can', 'again', 'slightly', 'to', 'object'] as const).some((mark) => marks.has(mark));
  return !asks && way === undefined && !wanted && mode === undefined;
}

function wayOf(predicate: Predicate, { opposites }: Tuning): string | undefined {
  const way = predicate.quality !== undefined && (predicate.way === undefined || isParticle(predicate.way));
  const said = way ? predicate.quality : predicate.way;
  if (!isComplaint(predicate) || predicate.marks.has('short')) return said;
  return opposites.find((pair) => said !== undefined && pair.includes(said))?.find((other) => other !== said);
}

function withNumber(predicate: Predicate, step: Action['action'] | undefined, kind: Kind): Action | undefined {
  const { number = 0, absolute, marks } = predicate;
  const halved = number === 0.5 && predicate.unit === undefined;
  const [value, spoken] = halved ? [50, 'percent'] : [number, predicate.unit];
  if (!kind.units.includes(spoken ?? 'none')) return undefined;
  const unit = UNITS.find((known) => known === spoken);
  const amount = { value, ...(unit && { unit }) };
  if (absolute || step === undefined) return marks.has('by') ? undefined : { action: 'set', ...amount };
  if (!(halved || marks.has('fraction')) || marks.has('by') || marks.has('again')) return { action: step, ...amount };
  // "Down by half" of a volume would be a share of the present value, which no call can say.
  return kind.travels ? { action: 'set', ...amount } : undefined;
}

/** Undefined if the predicate makes no sense for this function. */
export function actionOf(predicate: Predicate, sense: Sense, kind: Kind, tuning: Tuning): Action | undefined {
  const { verb, end, number, quality, marks } = predicate;
  const mode = predicate.mode ?? (marks.has('to') && quality && kind.modes[quality] ? quality : undefined);
  // In 开得太大了 the verb tells how it came to be.
  const named = verb === NEUTRAL_VERB || isComplaint(predicate) ? undefined : verb;
  const switched = named === undefined ? undefined : kind.verbs[named];
  if (named !== undefined && switched === undefined) return undefined;
  // 空调关小 turns it down. 空调关了 sets nothing.
  if (switched === 'set' && verb === 'close' && (predicate.way ?? quality ?? end) === undefined && !predicate.absolute)
    return undefined;
  const stops = switched === 'off' || switched === 'stop';
  const slight = marks.has('bit') || marks.has('slightly') || marks.has('lot');

  const modal = mode !== undefined && !isComplaint(predicate) && !(predicate.quality && (slight || predicate.wanted));
  const value = modal ? kind.modes[mode] : undefined;
  if (value !== undefined && number === undefined) {
    if (stops || end !== undefined) return undefined;
    return {
      action: 'set',
      value,
      ...(typeof value === 'number' && kind.units.includes('percent') && { unit: 'percent' }),
    };
  }
  if (mode !== undefined && quality === undefined) return undefined;
  // "Open the climate settings" asks for a page.
  if (marks.has('panel') && sense.bare === undefined && (verb === 'open' || verb === 'close')) return undefined;

  let way = wayOf(predicate, tuning);
  // In "open it up" and "start it up" the verb decides.
  if (switched && isParticle(way) && (kind.travels || kind.ways[way ?? ''] === undefined)) way = undefined;
  if (isComplaint(predicate) && way === undefined) return undefined;
  let step = way === undefined ? undefined : kind.ways[way];
  if (way !== undefined && step === undefined) return undefined;
  const travel = kind.travels && switched !== 'stop' && switched && (switched === 'on' ? 'up' : 'down');

  if (number !== undefined) {
    const [least, most] = sense.numbers ?? [number, number];
    if (end !== undefined || number < least || number > most) return undefined;
    if (travel && (marks.has('by') || marks.has('again') || switched === 'off')) step ??= travel;
    if (stops && step === undefined) return undefined;
    return step === undefined || step === 'up' || step === 'down' ? withNumber(predicate, step, kind) : undefined;
  }
  if (end !== undefined) {
    const action = kind.ends[end];
    if (stops && travel) return { action: 'off' };
    return action === undefined || (stops && action !== 'min') ? undefined : { action };
  }
  if (travel && slight) step ??= travel;
  if (step === 'up' || step === 'down') {
    if (kind.travels && !slight && (isParticle(way) || marks.has('full') || marks.has('hauls')))
      return { action: step === 'up' ? 'on' : 'off' };
    if (marks.has('full')) return { action: step === 'up' ? 'max' : 'min' };
    return { action: step, ...(marks.has('lot') && !isComplaint(predicate) && { steps: tuning.steps_in_a_lot }) };
  }
  if (marks.has('full') && !stops && !kind.travels && kind.ends.max) return { action: kind.ends.max };
  const action = step ?? switched ?? (marks.has('panel') ? undefined : sense.bare);
  if (sense.value !== undefined) return action === 'on' ? { action: 'set', value: sense.value } : undefined;
  return action === undefined || action === 'set' ? undefined : { action };
}
