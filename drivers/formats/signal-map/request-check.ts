/** Builds a `send` entry, and proves that its frames hold nothing undeclared and ask for nothing unasked. */
import type { Problem } from '../../../daemon/core/problem.js';
import { protectedBits } from '../checksum.js';
import { Field } from '../dbc/field.js';
import type { DbcMessage } from '../dbc/types.js';
import type { Catalog } from './catalog.js';
import { type Assignment, assignmentOf, fieldOf } from './lookup.js';
import type { RequestPlan, Rest } from './request-message.js';
import type { WrittenSent } from './schema.js';
import type { Spot } from './spot.js';
import type { Request } from './types.js';
import type { RawOf, Writing } from './writing.js';

export function restsOf(entry: WrittenSent, dbc: DbcMessage, catalog: Catalog, spot: Spot): Map<Field, Rest> {
  const rests = new Map<Field, Rest>();
  const declare = (field: Field, rest: Rest): void => {
    const { name } = field.signal;
    const earlier = rests.get(field)?.kind;
    if (earlier) spot.at(rest.kind, name).fail(`${name} is under both ${earlier} and ${rest.kind}`, 'Remove one');
    rests.set(field, rest);
  };
  for (const kind of ['idle', 'constant'] as const) {
    for (const [field, raw] of assignmentOf(dbc, entry[kind], spot.at(kind))) declare(field, { kind, raw });
  }
  for (const [name, from] of Object.entries(entry.copy ?? {})) {
    const at = spot.at('copy', name);
    const field = fieldOf(dbc, name, at);
    if (dbc.signals.some(({ when }) => when?.multiplexor === field.signal)) {
      at.fail(`the multiplexor ${name} cannot be copied`, 'Declare it constant or idle');
    }
    if (field.signal.kind !== 'float' && field.highest > Number.MAX_SAFE_INTEGER) {
      at.fail(`${name} is too long to be copied exactly`, 'Split it in the DBC');
    }
    declare(field, { kind: 'copy', source: catalog.source(from, at) });
  }
  return rests;
}

function isPresent(field: Field, rawOf: RawOf): boolean {
  const { multiplexor } = field;
  return !multiplexor || (isPresent(multiplexor, rawOf) && field.isSelectedBy(rawOf(multiplexor) ?? Number.NaN));
}

/** The values of a frame that do not depend on the car: what is asked, and what is constant or idle. */
function fixedRaws({ rests }: RequestPlan, asked: Assignment): RawOf {
  const rawOf: RawOf = (field) => {
    const rest = rests.get(field);
    return isPresent(field, rawOf) ? (asked.get(field) ?? (rest && 'raw' in rest ? rest.raw : undefined)) : undefined;
  };
  return rawOf;
}

function describe(request: Request): string {
  return 'stop' in request ? `stopping ${request.signal}` : `setting ${request.signal} to ${request.to}`;
}

class Checker {
  /** By message, so that a fault that shows in many frames is told once. */
  readonly problems = new Map<string, Problem>();
  readonly #plan: RequestPlan;
  readonly #fields: readonly Field[];
  readonly #spot: Spot;
  readonly #undeclared = new Set<string>();

  constructor(plan: RequestPlan, dbc: DbcMessage, spot: Spot) {
    this.#plan = plan;
    this.#fields = dbc.signals.map(Field.of).filter(({ bytes }) => bytes <= dbc.length);
    this.#spot = spot;
    const { cycleMs, pulseMs, writings, message } = plan;
    if (cycleMs !== undefined && pulseMs !== undefined && pulseMs < cycleMs) {
      this.#note(spot.at('pulse_ms'), 'the pulse is shorter than the cycle', 'Make it last at least one cycle');
    }
    if (cycleMs !== undefined || pulseMs !== undefined) this.#checkCoverage(new Map());
    for (const writing of writings.values()) this.#checkWriting(writing);
    if (this.#undeclared.size > 0) {
      const problem = `${message.name} would be sent with nothing declared for ${[...this.#undeclared].join(', ')}`;
      this.#note(spot, problem, 'List each under constant, idle or copy');
    }
  }

  #note(spot: Spot, message: string, remedy: string): void {
    this.problems.set(message, spot.problem(message, remedy));
  }

  #checkCoverage(asked: Assignment): void {
    const { message, rests } = this.#plan;
    const rawOf = fixedRaws(this.#plan, asked);
    const present = this.#fields.filter((field) => isPresent(field, rawOf));
    const taken = new Uint8Array(message.length);
    for (const bits of protectedBits(message.protection)) bits.mark(taken);
    for (const field of present.filter((each) => asked.has(each) || rests.has(each))) {
      if (field.touches(taken)) {
        const problem = `${field.signal.name} shares bits with the protection or another signal of ${message.name}`;
        this.#note(this.#spot, problem, 'Declare or write each bit only once');
      }
      field.mark(taken);
    }
    // A signal whose bits all belong to declared ones is only another name for them.
    for (const field of present) if (!field.isWithin(taken)) this.#undeclared.add(field.signal.name);
  }

  #checkWriting(writing: Writing): void {
    const { rests, writings } = this.#plan;
    const { spot } = writing;
    for (const field of writing.fields) {
      if (rests.get(field)?.kind !== 'constant') continue;
      this.#note(
        spot,
        `${field.signal.name} is constant, but ${writing.signal} writes it`,
        'List it under idle or copy',
      );
    }
    const whenIdle = writing.interpret(fixedRaws(this.#plan, new Map()));
    if (whenIdle) {
      const remedy =
        'Give an idle code that is no request, add a flag under with, or copy the signal. For a button, write only `table: { true: 1 }`';
      this.#note(spot, `the idle frame already means ${describe(whenIdle)}`, remedy);
      return;
    }
    const shapes = new Set<string>();
    for (const [request, asked] of writing.samples) {
      const rawOf = fixedRaws(this.#plan, asked);
      const shape = this.#fields.map((field) => (asked.has(field) ? 2 : Number(isPresent(field, rawOf)))).join('');
      if (!shapes.has(shape)) this.#checkCoverage(asked);
      shapes.add(shape);

      const own = writing.interpret(rawOf);
      const exact = 'stop' in request || typeof request.to !== 'number' || writing.slack === 0;
      if (!own || 'stop' in own !== 'stop' in request || (exact && !isSame(own, request))) {
        const problem = `the frame for ${describe(request)} means ${own ? describe(own) : 'nothing'}`;
        this.#note(spot, problem, 'Give each request codes of its own');
        return;
      }
      // The rules judge one signal at a time, so a frame that moved a second one would go round them.
      for (const other of writings.values()) {
        const touched = other !== writing && other.fields.some((field) => asked.has(field));
        const also = touched ? other.interpret(rawOf) : undefined;
        // One code may halt several movements: stopping is always allowed.
        if (!also || ('stop' in also && 'stop' in request)) continue;
        const pair = [writing.signal, other.signal].sort().join(' and ');
        this.#note(spot, `one request sets both ${pair}`, 'Map only one of them, or tell them apart under with');
      }
    }
  }
}

function isSame(a: Request, b: Request): boolean {
  if ('stop' in a || 'stop' in b) return 'stop' in a && 'stop' in b;
  // A float signal keeps about seven digits.
  return typeof a.to === 'number' ? Math.abs(a.to - Number(b.to)) <= 1e-4 * (1 + Math.abs(a.to)) : a.to === b.to;
}

export function requestProblems(plan: RequestPlan, dbc: DbcMessage, spot: Spot): Problem[] {
  return [...new Checker(plan, dbc, spot).problems.values()];
}
