import type { CanFrame } from '../../can/bus.js';
import { formatId } from '../../can/frame.js';
import { isIntact, type Protection, protectedBits, seal } from '../checksum.js';
import type { Field } from '../dbc/field.js';
import type { Assignment } from './lookup.js';
import type { BusMessage, Observed, Request, RequestMessage, Source } from './types.js';
import type { Writing } from './writing.js';

/** What a DBC signal holds while no request sets it. */
export type Rest =
  { readonly kind: 'idle' | 'constant'; readonly raw: number } | { readonly kind: 'copy'; readonly source: Source };

export interface RequestPlan {
  readonly message: BusMessage;
  readonly cycleMs: number | undefined;
  readonly pulseMs: number | undefined;
  /** The byte whose bits fill the places that belong to no signal. */
  readonly padding: number;
  readonly rests: ReadonlyMap<Field, Rest>;
  /** By VSS name. */
  readonly writings: ReadonlyMap<string, Writing>;
}

/** The code of one signal that means what another's means: by its name if both have one, else by its value. */
function translate(raw: number, from: Field, to: Field): number | undefined {
  if (from === to) return raw;
  const label = from.signal.choices.get(raw);
  if (label !== undefined && to.signal.choices.get(raw) === label) return raw;
  for (const [code, name] of to.signal.choices) if (name === label) return code;
  return to.toRaw(from.toPhysical(raw));
}

function restingRaw(field: Field, rest: Rest, observed: Observed): number | undefined {
  if (rest.kind !== 'copy') return rest.raw;
  const { source } = rest;
  const payload = observed.payload(source.key);
  if (!payload || !source.field.isIn(payload)) return undefined;
  const raw = source.field.read(payload);
  return source.invalid.has(raw) ? undefined : translate(raw, source.field, field);
}

function depthOf(field: Field): number {
  return field.multiplexor ? depthOf(field.multiplexor) + 1 : 0;
}

function holds(data: Uint8Array, assignment: Assignment): boolean {
  for (const [field, raw] of assignment) if (!field.isIn(data) || field.read(data) !== raw) return false;
  return true;
}

export class MappedRequestMessage implements RequestMessage {
  readonly name: string;
  readonly bus: string;
  readonly id: number;
  readonly extended: boolean;
  readonly fd: boolean;
  readonly brs: boolean;
  readonly length: number;
  readonly protection: Protection;
  readonly cycleMs: number | undefined;
  readonly pulseMs: number | undefined;
  readonly #plan: RequestPlan;
  /** Multiplexors come before the signals that they select. */
  readonly #rests: readonly (readonly [Field, Rest])[];
  /** Signals that every request sets, and that so need no resting value. */
  readonly #restless: readonly Field[];
  readonly #protectedMask: Uint8Array;

  constructor(plan: RequestPlan) {
    const { message } = plan;
    this.name = message.name;
    this.bus = message.bus;
    this.id = message.id;
    this.extended = message.extended;
    this.fd = message.fd;
    this.brs = message.brs;
    this.length = message.length;
    this.protection = message.protection;
    this.cycleMs = plan.cycleMs;
    this.pulseMs = plan.pulseMs;
    this.#plan = plan;
    this.#rests = [...plan.rests].sort(([a], [b]) => depthOf(a) - depthOf(b));
    const written = new Set([...plan.writings.values()].flatMap(({ fields }) => fields));
    this.#restless = [...written].filter((field) => !plan.rests.has(field));
    this.#protectedMask = new Uint8Array(this.length);
    for (const bits of protectedBits(this.protection)) bits.mark(this.#protectedMask);
  }

  fits(requests: readonly Request[]): boolean {
    return this.#merge(requests) !== undefined;
  }

  compose(requests: readonly Request[], sequence: number, observed: Observed): CanFrame | undefined {
    const asked = this.#merge(requests);
    if (!asked) return undefined;
    const data = new Uint8Array(this.length).fill(this.#plan.padding);
    for (const [field, raw] of asked) field.write(data, raw);
    for (const [field, rest] of this.#rests) {
      if (asked.has(field) || !field.isIn(data)) continue;
      const raw = restingRaw(field, rest, observed);
      if (raw === undefined) return undefined;
      field.write(data, raw);
    }
    seal(this.protection, data, sequence);
    return { bus: this.bus, id: this.id, extended: this.extended, fd: this.fd, brs: this.brs, data };
  }

  findViolation(frame: CanFrame, permitted: readonly Request[], observed: Observed): string | undefined {
    const { data } = frame;
    if (!this.#isOurs(frame)) return `${formatId(frame)} on ${frame.bus} is not a frame of ${this.name}`;
    if (!isIntact(this.protection, data)) return `${this.name} has a wrong checksum or counter`;

    // A request covers its signals only if the frame holds all of it: one's selector with another's value is neither.
    const covered = new Set<Field>();
    for (const request of permitted) {
      const assignment = this.#assign(request);
      if (assignment && holds(data, assignment)) for (const field of assignment.keys()) covered.add(field);
    }
    const explained = this.#protectedMask.slice();
    for (const field of covered) field.mark(explained);
    for (const [field, rest] of this.#rests) {
      if (covered.has(field) || !field.isIn(data)) continue;
      if (field.read(data) !== restingRaw(field, rest, observed)) {
        const declared = rest.kind === 'copy' ? 'freshly observed' : rest.kind;
        return `${this.name}.${field.signal.name} is neither permitted nor ${declared}`;
      }
      field.mark(explained);
    }
    const stray = data.findIndex((byte, i) => ((byte ^ this.#plan.padding) & ~(explained[i] ?? 0)) !== 0);
    if (stray >= 0) return `byte ${stray} of ${this.name} has bits that nothing permits or declares`;
    // A signal with no resting value asks for something in every frame, even where its bits equal the padding.
    const unasked = this.#restless.find((field) => field.isIn(data) && !covered.has(field));
    return unasked && `${this.name}.${unasked.signal.name} is not permitted`;
  }

  isIdle(frame: CanFrame, observed?: Observed): boolean {
    const { data } = frame;
    const atRest = ([field, rest]: readonly [Field, Rest]): boolean => {
      if (!field.isIn(data)) return true;
      const raw = rest.kind === 'copy' ? observed && restingRaw(field, rest, observed) : rest.raw;
      return raw === undefined || field.read(data) === raw;
    };
    return this.#isOurs(frame) && this.#rests.every(atRest) && !this.#restless.some((field) => field.isIn(data));
  }

  isRepeat(a: CanFrame, b: CanFrame): boolean {
    if (!this.#isOurs(a) || !this.#isOurs(b)) return false;
    return a.data.every((byte, i) => ((byte ^ (b.data[i] ?? 0)) & ~(this.#protectedMask[i] ?? 0)) === 0);
  }

  interpret({ data }: CanFrame): Request[] {
    const rawOf = (field: Field): number | undefined => (field.isIn(data) ? field.read(data) : undefined);
    return [...this.#plan.writings.values()].flatMap((writing) => writing.interpret(rawOf) ?? []);
  }

  echoes(request: Request): [Source, number][] {
    return [...(this.#assign(request) ?? [])].flatMap(([field, raw]): [Source, number][] => {
      const rest = this.#plan.rests.get(field);
      const echo = rest?.kind === 'copy' ? translate(raw, field, rest.source.field) : undefined;
      return rest?.kind === 'copy' && echo !== undefined ? [[rest.source, echo]] : [];
    });
  }

  #isOurs({ bus, id, extended, fd, data }: CanFrame): boolean {
    return (
      bus === this.bus && id === this.id && extended === this.extended && fd === this.fd && data.length === this.length
    );
  }

  #assign(request: Request): Assignment | undefined {
    return this.#plan.writings.get(request.signal)?.assign(request);
  }

  #merge(requests: readonly Request[]): Assignment | undefined {
    const merged = new Map<Field, number>();
    for (const request of requests) {
      const assignment = this.#assign(request);
      if (!assignment) return undefined;
      for (const [field, raw] of assignment) {
        if ((merged.get(field) ?? raw) !== raw) return undefined;
        merged.set(field, raw);
      }
    }
    return requests.length > 1 && this.#asksMore(merged, requests) ? undefined : merged;
  }

  /** Codes that are harmless apart may together be the code of a third function. */
  #asksMore(merged: Assignment, requests: readonly Request[]): boolean {
    const rawOf = (field: Field): number | undefined => {
      const rest = this.#plan.rests.get(field);
      return merged.get(field) ?? (rest && 'raw' in rest ? rest.raw : undefined);
    };
    for (const writing of this.#plan.writings.values()) {
      if (requests.some(({ signal }) => signal === writing.signal)) continue;
      if ('to' in (writing.interpret(rawOf) ?? {})) return true;
    }
    return false;
  }
}
