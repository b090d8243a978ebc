/** Judges the state that a line left the car in, against what its labels ask for. */
import { SEATS, type Seat, type Value } from '../../daemon/core/types.js';
import type { Line, Wish } from './lines.js';

export type State = Readonly<Record<string, Value>>;

/** `missed`: something asked for was not done. `wrong`: something changed, and not as asked. */
export type Mark = 'right' | 'missed' | 'wrong';

type Test = (value: Value) => boolean;

const SIDES = { left: 'Driver', right: 'Passenger' } as const;
/** A bare temperature in this range is taken for Fahrenheit. */
const FAHRENHEIT = [60, 90] as const;
const TEMPERATURE_STEP = 0.5;
const LEVEL_SLACK = 0.5;

function signalOf(pattern: string, seat: Seat): string {
  const [row, side] = seat.split('_') as ['front' | 'rear', keyof typeof SIDES];
  const station = `${row === 'front' ? 'Row1' : 'Row2'}.${SIDES[side]}`;
  const name = pattern.replace('{station}', station).replace('{seat}', `${station}Side`);
  return `Vehicle.${name.replace('{side}', `${SIDES[side]}Side`)}`;
}

function amountOf({ target, change, amount, unit }: Wish): number | undefined {
  if (amount === undefined) return undefined;
  if (target.signal.endsWith('Temperature')) {
    const american = unit === 'fahrenheit' || (!unit && amount >= FAHRENHEIT[0] && amount <= FAHRENHEIT[1]);
    const celsius = american ? (amount - (change === 'set' ? 32 : 0)) / 1.8 : amount;
    return Math.round(celsius / TEMPERATURE_STEP) * TEMPERATURE_STEP;
  }
  const counted = target.levels && (unit === 'level' || (!unit && amount <= target.levels));
  return counted ? (amount * 100) / (target.levels ?? 1) : amount;
}

/** Which values grant a wish. Undefined if it is out of range, and so must be refused. */
function testOf(wish: Wish, before: Value): Test | undefined {
  const { target, change } = wish;
  const { range: [least, most] = [0, 100], names, negated } = target;
  const scale = (value: Value): number => names?.indexOf(String(value)) ?? (negated ? -Number(value) : Number(value));
  const within =
    (low: number, high: number): Test =>
    (value) =>
      scale(value) >= low && scale(value) <= high;
  const from = Math.max(least, scale(before));
  if (change === 'changed') return (value) => value !== before;
  if (change.startsWith('=')) return (value) => value === change.slice(1);
  if (change === 'on' || change === 'off') {
    const wanted = target[change] ?? change === 'on';
    // Turning off a seat's heating leaves its ventilation alone.
    if (wanted === 0 && scale(before) < 0) return (value) => value === before;
    if (Array.isArray(wanted)) return within(...wanted);
    return typeof wanted === 'number' ? within(wanted, wanted) : (value) => value === wanted;
  }
  if (change === 'max') return within(most, most);
  if (change === 'min') return within(least, least + (target.levels ? 100 / target.levels : 0));
  const amount = amountOf(wish);
  if (change === 'set' && (amount === undefined || amount < least || amount > most)) return undefined;
  if (amount === undefined || (wish.unit === 'level' && !target.levels && change !== 'set')) {
    if (from === (change === 'up' ? most : least)) return (value) => value === before;
    return change === 'up' ? within(from + 0.1, most) : within(least, from - 0.1);
  }
  const exact = change === 'set' ? amount : from + (change === 'up' ? amount : -amount);
  if (amount > most - least + 1 && change !== 'set') return undefined;
  if (target.signal.endsWith('Temperature') && (exact < least || exact > most)) return undefined;
  const stopped = Math.min(most, Math.max(least, exact));
  const slack = target.levels === 3 ? 2 * LEVEL_SLACK : 0;
  return within(stopped - slack, stopped + slack);
}

/** What each signal must be, or may be. A later wish replaces an earlier one. */
function testsOf({ wishes }: Line, before: State): { must: Map<string, Test>; may: Map<string, Test> } {
  const [must, may] = [new Map<string, Test>(), new Map<string, Test>()];
  for (const wish of wishes) {
    const { signal: pattern, own, may_follow } = wish.target;
    for (const seat of wish.seats ?? (own ? SEATS.slice(0, 1) : SEATS)) {
      const signal = signalOf(pattern, seat);
      const test = before[signal] === undefined ? undefined : testOf(wish, before[signal]);
      if (test) must.set(signal, test);
      if (test && may_follow) may.set(signalOf(may_follow, seat), test);
    }
  }
  return { must, may };
}

/** A line whose every wish is out of this car's range asks for what the car cannot do. */
export function inRange(lines: readonly Line[], before: State): Line[] {
  return lines.map((line) =>
    line.kind === 'doable' && testsOf(line, before).must.size === 0 ? { ...line, kind: 'nothing' } : line,
  );
}

export function markOf(line: Line, before: State, changed: State): Mark {
  const { must, may } = testsOf(line, before);
  const granted = ([signal, value]: [string, Value]): boolean =>
    (must.get(signal) ?? may.get(signal))?.(value) ?? false;
  if (!Object.entries(changed).every(granted)) return 'wrong';
  return [...must].every(([signal, test]) => test(changed[signal] ?? before[signal] ?? '')) ? 'right' : 'missed';
}
