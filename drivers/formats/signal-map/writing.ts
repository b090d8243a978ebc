/** A signal's `write` entry: the raw values that ask the car for a value, and the way back. */
import type { Value } from '../../../daemon/core/types.js';
import type { Field } from '../dbc/field.js';
import type { DbcMessage } from '../dbc/types.js';
import { splitName } from './catalog.js';
import { type Conversion, conversionOf, keyedValue, type Target } from './conversion.js';
import { isInDomain, nearestValue, sampleValues } from './domain.js';
import { type Assignment, assignmentOf, fieldOf } from './lookup.js';
import { isWithin, settle } from './reading.js';
import type { WrittenWrite } from './schema.js';
import type { Spot } from './spot.js';
import type { Request } from './types.js';

export type RawOf = (field: Field) => number | undefined;

/** The name under `send` of the one message that a write goes to. */
export function messageNameOf({ message, signal = [] }: WrittenWrite, spot: Spot): string {
  const named = [signal].flat().map((name) => (message && !name.includes('.') ? message : splitName(name, spot)[0]));
  const [only, other] = new Set([...(message ? [message] : []), ...named]);
  if (other) spot.fail(`this write goes to both ${only} and ${other}`, 'One function is asked for in one frame');
  return only ?? spot.fail('this write names no message', 'Give signal: Message.Signal, or message with cases');
}

export class Writing {
  readonly signal: string;
  readonly spot: Spot;
  /** Every DBC signal that some request of this function sets. */
  readonly fields: readonly Field[];
  /** Requests that between them show every shape of frame that this function gives, each with its raw values. */
  readonly samples: ReadonlyMap<Request, Assignment>;
  /** Half the widest gap between two values that a request can carry. */
  readonly slack: number;
  readonly #target: Target;
  /** The DBC signals that hold the value itself. */
  readonly #carriers: ReadonlyMap<Field, Conversion>;
  readonly #with: Assignment;
  readonly #cases: ReadonlyMap<Value, Assignment>;
  readonly #stop: Assignment | undefined;

  constructor(written: WrittenWrite, target: Target, message: DbcMessage, spot: Spot) {
    this.signal = target.name;
    this.spot = spot;
    this.#target = target;
    this.#carriers = new Map(
      [written.signal ?? []].flat().map((name) => {
        const field = fieldOf(message, name.slice(name.indexOf('.') + 1), spot.at('signal'));
        return [field, conversionOf(field, target, written, spot)];
      }),
    );
    this.#with = assignmentOf(message, written.with, spot.at('with'));
    this.#cases = new Map(
      Object.entries(written.cases ?? {}).map(([key, codes]) => {
        const at = spot.at('cases', key);
        return [keyedValue(target, key, at), assignmentOf(message, codes, at)];
      }),
    );
    this.#stop = written.stop && assignmentOf(message, written.stop, spot.at('stop'));
    if (this.#carriers.size + this.#cases.size === 0) spot.fail('this write asks for nothing', 'Give signal or cases');
    for (const field of this.#with.keys()) {
      if (this.#carriers.has(field))
        spot.at('with').fail(`${field.signal.name} holds the value`, 'Remove it from with');
    }
    if (!written.table && this.#carriers.size > 0) this.#checkRange();
    this.slack = Math.max(0, ...[...this.#carriers.values()].map(({ resolution }) => resolution / 2));
    this.samples = this.#sample();
    this.fields = [...new Set([...this.samples.values()].flatMap((assignment) => [...assignment.keys()]))];
  }

  get canStop(): boolean {
    return this.#stop !== undefined;
  }

  /** Undefined if the car has no such request. */
  assign(request: Request): Assignment | undefined {
    const own = 'stop' in request ? this.#stop : this.#assignValue(request.to);
    if (!own) return undefined;
    const fields = [...own.keys(), ...this.#with.keys()];
    if (this.#with.size === 0 && !fields.some(({ multiplexor }) => multiplexor)) return own;
    return new Map([...fields.flatMap((field) => field.selection()), ...this.#with, ...own]);
  }

  /** The request that these raw values make, if any. */
  interpret(rawOf: RawOf): Request | undefined {
    const { signal } = this;
    const holds = (request: Request, skipped?: ReadonlyMap<Field, unknown>): boolean => {
      const assignment = this.assign(request);
      return !!assignment && [...assignment].every(([field, raw]) => skipped?.has(field) || rawOf(field) === raw);
    };
    if (holds({ signal, stop: true })) return { signal, stop: true };
    for (const to of this.#cases.keys()) if (holds({ signal, to })) return { signal, to };

    const { domain } = this.#target;
    const values = [...this.#carriers].map(([field, conversion]) => {
      const raw = rawOf(field);
      return raw === undefined ? undefined : conversion.toValue(raw);
    });
    const [value] = values;
    if (value === undefined || !values.every((each) => isWithin(domain, each, this.slack))) return undefined;
    if (domain.type !== 'number' && values.some((each) => each !== value)) return undefined;
    const request = { signal, to: settle(domain, value, this.slack) };
    return holds(request, this.#carriers) ? request : undefined;
  }

  #assignValue(asked: Value): Assignment | undefined {
    const { domain } = this.#target;
    if (!isInDomain(domain, asked)) return undefined;
    const value = domain.type === 'number' && domain.levels ? nearestValue(domain, asked as number) : asked;
    const special = this.#cases.get(domain.type === 'color' ? String(value).toUpperCase() : value);
    const assignment = new Map<Field, number>();
    for (const [field, conversion] of this.#carriers) {
      const raw = conversion.toRaw(value);
      if (raw !== undefined) assignment.set(field, raw);
      else if (!special) return undefined;
    }
    for (const [field, raw] of special ?? []) assignment.set(field, raw);
    return assignment.size > 0 ? assignment : undefined;
  }

  #sample(): Map<Request, Assignment> {
    const { signal } = this;
    const values = new Set([...sampleValues(this.#target.domain), ...this.#cases.keys()]);
    const samples = new Map<Request, Assignment>();
    for (const request of [...[...values].map((to) => ({ signal, to })), { signal, stop: true } as const]) {
      const assignment = this.assign(request);
      if (assignment) samples.set(request, assignment);
    }
    return samples;
  }

  #checkRange(): void {
    const lost = sampleValues(this.#target.domain).find((value) => !this.#assignValue(value));
    if (lost === undefined) return;
    const names = [...this.#carriers.keys()].map(({ signal }) => signal.name).join(' and ');
    this.spot.fail(`${names} cannot hold ${lost}`, `Narrow the range of ${this.signal}, or correct its unit`);
  }
}
