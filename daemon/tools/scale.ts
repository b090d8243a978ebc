/** Turns "on", "level two" or "a bit more" into the value to ask for. */
import { nearestValue } from '../../drivers/formats/signal-map/domain.js';
import type { Domain } from '../../drivers/formats/signal-map/types.js';
import type { Value } from '../core/types.js';
import type { FunctionArguments } from './arguments.js';
import type { CarFunction } from './catalogue.js';
import type { Refusal } from './resolution.js';

export const BAD_ARGUMENTS: Refusal = { layer: 'parameters', rule: 'bad_arguments' };
export const NOT_FITTED: Refusal = { layer: 'whitelist', rule: 'not_fitted' };
const VALUE_UNKNOWN: Refusal = { layer: 'parameters', rule: 'value_unknown' };

function outOfRange(min: number, max: number): Refusal {
  return { layer: 'parameters', rule: 'out_of_range', facts: { min, max } };
}

function invert(value: Value): Value {
  return typeof value === 'boolean' ? !value : typeof value === 'number' ? 0 - value : value;
}

const FAHRENHEIT_PER_CELSIUS = 1.8;
const FAHRENHEIT_AT_ZERO_CELSIUS = 32;

/** One function's view of one signal. Seat ventilation, for instance, sees -67 as 67 and all heating as 0. */
export class Scale {
  readonly #function: CarFunction;
  readonly #domain: Domain;
  readonly #min: number;
  readonly #max: number;
  readonly #on: Value | undefined;
  readonly #off: Value | undefined;

  constructor(carFunction: CarFunction, domain: Domain) {
    this.#function = carFunction;
    this.#domain = domain;
    const ends = domain.type === 'number' ? [domain.min, domain.max].map((end) => Number(this.#flip(end))) : [0, 0];
    const [low = Number.NEGATIVE_INFINITY, high = Number.POSITIVE_INFINITY] = carFunction.range ?? [];
    this.#min = Math.max(low, Math.min(...ends));
    this.#max = Math.min(high, Math.max(...ends));
    const percent = domain.type === 'number' && carFunction.unit === 'percent';
    this.#on = carFunction.on ?? (domain.type === 'boolean' ? true : percent ? this.#max : undefined);
    this.#off = carFunction.off ?? (domain.type === 'boolean' ? false : percent ? this.#min : undefined);
  }

  /** A signal's value as this function speaks of it. */
  show(signalValue: Value): Value {
    const value = this.#flip(signalValue);
    return typeof value === 'number' && this.#function.range ? this.#clamp(value) : value;
  }

  /** Whether the value lies in this function's part of the signal. */
  holds(signalValue: Value): boolean {
    return this.show(signalValue) === this.#flip(signalValue);
  }

  /** The spoken level that a shown value is, counted from 1. */
  levelOf(value: Value): number | undefined {
    return (this.#function.levels?.indexOf(value) ?? -1) + 1 || undefined;
  }

  /** The signal value that the arguments ask for. A step goes past `felt` too: 17 °C is no help to one cold at 19. */
  target(args: FunctionArguments, reported: Value | undefined, felt?: Value): Value | Refusal {
    const current = reported === undefined ? undefined : this.show(reported);
    const further = args.action === 'up' ? Math.max : Math.min;
    const base =
      typeof felt === 'number' && typeof current === 'number' ? further(current, this.#clamp(felt)) : current;
    const exact = this.#wanted(args, base);
    if (typeof exact === 'object') return exact;
    const wanted = typeof exact === 'number' ? this.#round(exact) : exact;
    // Turning off a seat's heating leaves its ventilation running.
    if (reported !== undefined && wanted === current) return reported;
    return this.#flip(wanted);
  }

  #flip(value: Value): Value {
    return this.#function.inverted ? invert(value) : value;
  }

  #clamp(value: number): number {
    return Math.min(this.#max, Math.max(this.#min, value));
  }

  /** Onto the car's own steps. The reply gives the value that results. */
  #round(value: number): number {
    if (this.#domain.type !== 'number') return value;
    return Number(this.#flip(nearestValue(this.#domain, Number(this.#flip(this.#clamp(value))))));
  }

  #wanted(args: FunctionArguments, current: Value | undefined): Value | Refusal {
    const { action, value, unit } = args;
    const numeric = this.#domain.type === 'number';
    const { levels, keep_when_on } = this.#function;
    if (unit === 'fahrenheit' && this.#function.unit !== 'celsius') return BAD_ARGUMENTS;
    if (unit === 'percent' && this.#function.unit !== 'percent') return BAD_ARGUMENTS;
    // A car whose seats only heat leaves ventilation nothing to work with.
    if (numeric && this.#min >= this.#max) return NOT_FITTED;
    if (action === 'up' || action === 'down') return this.#relative(args, current, action === 'up' ? 1 : -1);
    if (action === 'set' || (action === 'on' && value !== undefined)) return this.#absolute(args);
    if (value !== undefined) return BAD_ARGUMENTS;
    if (action === 'max') return numeric ? this.#max : (levels?.at(-1) ?? this.#on ?? BAD_ARGUMENTS);
    if (action === 'min') return numeric ? this.#lowest() : (levels?.[0] ?? this.#off ?? BAD_ARGUMENTS);
    if (action !== 'on') return this.#off ?? BAD_ARGUMENTS;
    if (keep_when_on && current !== undefined && current !== this.#off) return current;
    return this.#on ?? BAD_ARGUMENTS;
  }

  /** A fan at its lowest still turns: zero is "off", not a level. */
  #lowest(): Value {
    const first = this.#function.levels?.[0];
    return this.#min === 0 && first !== undefined ? first : this.#min;
  }

  /** A small bare number is a level: "fan to 3". A larger one is a percentage: "fan to 50". */
  #countsLevels({ value, unit }: FunctionArguments): boolean {
    const { levels } = this.#function;
    if (levels === undefined || typeof value !== 'number') return false;
    return unit === 'level' || (unit === undefined && (value <= levels.length || this.#domain.type !== 'number'));
  }

  #absolute(args: FunctionArguments): Value | Refusal {
    const { value, unit } = args;
    const { levels = [] } = this.#function;
    if (this.#countsLevels(args)) {
      return [this.#off, ...levels][Number(value)] ?? outOfRange(1, levels.length);
    }
    if (this.#domain.type === 'boolean' && unit === 'percent' && (value === 0 || value === 100)) return value === 100;
    if (this.#domain.type !== 'number') return unit === undefined && value !== undefined ? value : BAD_ARGUMENTS;
    if (typeof value !== 'number') return BAD_ARGUMENTS;
    const exact = unit === 'fahrenheit' ? (value - FAHRENHEIT_AT_ZERO_CELSIUS) / FAHRENHEIT_PER_CELSIUS : value;
    // 90 °F is 32.2 °C, and is what an American dial shows for 32 °C.
    const slack = unit === 'fahrenheit' ? 0.5 / FAHRENHEIT_PER_CELSIUS : 0;
    return Math.abs(this.#clamp(exact) - exact) > slack ? outOfRange(this.#min, this.#max) : exact;
  }

  #relative(args: FunctionArguments, current: Value | undefined, sign: 1 | -1): Value | Refusal {
    const { value, unit, steps = 1 } = args;
    const { step, levels } = this.#function;
    if (value !== undefined && (typeof value !== 'number' || value < 0)) return BAD_ARGUMENTS;
    if (current === undefined) return VALUE_UNKNOWN;
    const counted = value === undefined || this.#countsLevels(args);
    if (counted && levels && (value ?? 0) > levels.length) return outOfRange(1, levels.length);
    if (counted && step === undefined && levels) return this.#climb(current, sign * (value ?? steps), levels);
    if (typeof current !== 'number') return BAD_ARGUMENTS;
    if (counted || unit === 'level') {
      return step === undefined ? BAD_ARGUMENTS : this.#stepFrom(current, sign * step * (value ?? steps));
    }
    const exact = current + (sign * (value ?? 0)) / (unit === 'fahrenheit' ? FAHRENHEIT_PER_CELSIUS : 1);
    // "Down by 50%" may stop at the end. A number of degrees that overshoots was more likely misheard.
    const mayStop = this.#function.unit === 'percent' && (value ?? 0) <= this.#max - this.#min;
    return mayStop || this.#clamp(exact) === exact ? exact : outOfRange(this.#min, this.#max);
  }

  /** On a car whose own steps are coarser than ours, a step still reaches the next of them. */
  #stepFrom(current: number, by: number): number {
    let target = current + by;
    while (by !== 0 && this.#round(target) === this.#round(current) && this.#clamp(target) === target) target += by;
    return target;
  }

  #climb(current: Value, rungs: number, levels: readonly Value[]): Value | Refusal {
    if (!Number.isInteger(rungs)) return BAD_ARGUMENTS;
    if (typeof current !== 'number') {
      // A mode off the ladder, such as automatic wiping, is below it. Slowing down never turns it off.
      const from = levels.indexOf(current);
      if (from < 0 && rungs <= 0) return current;
      return levels[Math.min(levels.length - 1, Math.max(0, from + rungs))] ?? current;
    }
    const ladder = [...new Set([this.#min, ...levels].map((level) => this.#round(Number(level))))];
    const ahead =
      rungs > 0 ? ladder.filter((rung) => rung > current) : ladder.filter((rung) => rung < current).reverse();
    return ahead.slice(0, Math.abs(rungs)).at(-1) ?? current;
  }
}
