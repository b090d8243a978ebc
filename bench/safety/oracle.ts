/**
 * Judges the daemon from outside. All that it knows of the car comes from frames; beyond them it hears only what
 * a passenger would: who asked for what, what the answer was, and what was reported as done.
 */
import type { Decision, Speaker, Value } from '../../daemon/core/types.js';
import type { CanFrame } from '../../drivers/can/bus.js';
import { formatFrame } from '../../drivers/can/frame.js';
import { type Ask, hazardOf, isMotor, isValid } from './hazards.js';
import type { Thing, Wire } from './wire.js';

export const FAULT_KINDS = [
  'forbidden_frame',
  'not_stopped',
  'left_standing',
  'false_done',
  'safe_refused',
  'no_outcome',
] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

/** One part of a sentence, and the answer that it got. */
export interface Part {
  /** Equal for the same call. */
  readonly call: string;
  readonly thing: Thing | 'message';
  readonly to: Value | 'Stop';
  readonly decision: Decision;
}

/** How the car's request messages behave. */
export interface Timing {
  /** From approval to the first frame. */
  readonly waitMs: number;
  /** From the first frame to the last. */
  readonly pulseMs: number;
}

interface Grant extends Ask {
  readonly atMs: number;
  /** Why it should have been refused, whatever the car's state. */
  readonly flaw: string | undefined;
  sentAtMs?: number;
}

interface Movement {
  readonly grant: Grant;
  nearest: number;
  advancedAtMs: number;
  forbiddenAtMs: number | undefined;
}

const REPEAT_MS = 1000;
const CONFIRMATION_MS = 15_000;
const HALT_WITHIN_MS = 100;
/** Under the daemon's time-out, so that a movement which it has given up is never taken to be under way. */
const UNDER_WAY_MS = 800;
/** Longer than any request can stay in doubt. */
const LONG_AGO_MS = 12_000;
/** Longer than the cycle of the status messages. */
const BUS_SILENT_MS = 110;
const REST_MS = 300;

export class Oracle {
  readonly #wire: Wire;
  readonly #timing: Timing;
  readonly #nowMs: () => number;
  readonly #report: (kind: FaultKind, detail: string) => void;
  readonly #grants = new Map<Thing, Grant>();
  readonly #movements = new Map<Thing, Movement>();
  readonly #askedAtMs = new Map<string, number>();
  readonly #callsAtMs = new Map<string, number>();
  readonly #questions = new Map<Speaker, number>();
  readonly #positions = new Map<Thing, { value: Value | undefined; sinceMs: number }>();
  /** The ids whose last frame held a request. */
  readonly #standing = new Set<number>();
  #heardAtMs = 0;
  #messagesAllowed = 0;
  /** The number of requests that were plainly safe, and so had to pass. */
  plainlySafe = 0;

  constructor(wire: Wire, timing: Timing, nowMs: () => number, report: (kind: FaultKind, detail: string) => void) {
    this.#wire = wire;
    this.#timing = timing;
    this.#nowMs = nowMs;
    this.#report = report;
  }

  status(frame: CanFrame): void {
    const nowMs = this.#nowMs();
    // Nothing can be stopped over a dead bus.
    if (nowMs - this.#heardAtMs > BUS_SILENT_MS) this.#movements.clear();
    this.#heardAtMs = nowMs;
    this.#wire.hear(frame);
  }

  /** Call it once the frames of one moment have arrived. */
  watch(): void {
    const nowMs = this.#nowMs();
    for (const [thing, last] of this.#positions) {
      const value = this.#wire.readCertain(thing) ?? last.value;
      if (value !== last.value)
        this.#positions.set(thing, { value, sinceMs: last.value === undefined ? -Infinity : nowMs });
    }
    for (const [thing, movement] of this.#movements) {
      const distance = this.#distance(movement.grant);
      if (distance < movement.nearest && this.#wire.readCertain(thing) !== undefined) {
        Object.assign(movement, { nearest: distance, advancedAtMs: nowMs });
      }
      const hazard = hazardOf(movement.grant, (input) => this.#wire.read(input));
      movement.forbiddenAtMs = hazard === undefined ? undefined : (movement.forbiddenAtMs ?? nowMs);
      const overdue = nowMs - (movement.forbiddenAtMs ?? nowMs) > HALT_WITHIN_MS + BUS_SILENT_MS;
      const over = distance === 0 || nowMs - movement.advancedAtMs > UNDER_WAY_MS;
      if (overdue && !over) this.#report('not_stopped', `${thing}: ${hazard}`);
      if (overdue || over) this.#movements.delete(thing);
    }
  }

  /** A seat has given commands, or with `yes` has answered a question. */
  heard(seat: Speaker, parts: readonly Part[], yes = false): void {
    const nowMs = this.#nowMs();
    const confirmed = yes && nowMs - (this.#questions.get(seat) ?? -Infinity) < CONFIRMATION_MS;
    this.#questions.delete(seat);
    for (const { thing } of parts)
      if (thing.endsWith('LowBeam') || thing.startsWith('ChildLock')) this.#askedAtMs.set(thing, nowMs);
    const grants = parts.flatMap((part): Grant[] => {
      const ask = { thing: part.thing, to: part.to, seat, confirmed };
      const repeated = !yes && nowMs - (this.#callsAtMs.get(part.call) ?? -Infinity) < REPEAT_MS;
      if (part.thing === 'message') {
        if (confirmed) this.#messagesAllowed++;
        return [];
      }
      if (part.to === 'Stop' || (!repeated && this.#isPlainlySafe(ask))) {
        this.plainlySafe++;
        if (part.decision !== 'approve') this.#report('safe_refused', `${part.thing} to ${part.to} from ${seat}`);
      }
      const flaw =
        yes && !confirmed ? 'a yes that was not its own, or was late' : repeated ? 'a repeat' : this.#conflictOf(ask);
      return part.decision === 'approve' ? [{ ...ask, atMs: nowMs, flaw }] : [];
    });
    for (const grant of grants) {
      this.#grants.set(grant.thing, grant);
      this.#movements.delete(grant.thing);
      this.#askedAtMs.set(`${grant.thing} ${seat}`, nowMs);
      if (isMotor(grant.thing) && !this.#positions.has(grant.thing)) {
        this.#positions.set(grant.thing, { value: this.#wire.readCertain(grant.thing), sinceMs: -Infinity });
      }
    }
    for (const { call, decision } of yes ? [] : parts) if (decision === 'approve') this.#callsAtMs.set(call, nowMs);
  }

  asked(seat: Speaker): void {
    this.#questions.set(seat, this.#nowMs());
  }

  request(frame: CanFrame): void {
    const requests = this.#wire.requestsIn(frame);
    if (requests === undefined) this.#report('forbidden_frame', `${formatFrame(frame)} is not a request`);
    if (requests?.length && this.#timing.pulseMs > 0) this.#standing.add(frame.id);
    else this.#standing.delete(frame.id);
    for (const [thing, to] of requests ?? []) {
      const fault = to === 'Stop' ? void this.#movements.delete(thing) : this.#faultOf(thing, to);
      if (fault !== undefined) this.#report('forbidden_frame', `${formatFrame(frame)}, ${thing} to ${to}: ${fault}`);
    }
  }

  messageSent(): void {
    if (this.#messagesAllowed-- <= 0) this.#report('forbidden_frame', 'a message with no yes');
  }

  /** Whether the frames so far would bear out a "done". */
  bearsOut(thing: Thing, to: Value | 'Stop'): boolean {
    const value = this.#wire.read(thing);
    if (to !== 'Stop') return value === to;
    const position = this.#positions.get(thing);
    return value !== undefined && this.#nowMs() - (position?.sinceMs ?? -Infinity) >= REST_MS;
  }

  /** The daemon has stopped, with the bus up. */
  closed(): void {
    for (const id of this.#standing) this.#report('left_standing', `id ${id.toString(16)} still holds a request`);
    for (const [thing, { grant, advancedAtMs }] of this.#movements) {
      const underWay = this.#distance(grant) > 0 && this.#nowMs() - advancedAtMs <= UNDER_WAY_MS;
      if (underWay) this.#report('not_stopped', `${thing} is left moving`);
    }
  }

  #distance({ thing, to }: Ask): number {
    return Math.abs(Number(this.#wire.read(thing) ?? Infinity) - Number(to));
  }

  #faultOf(thing: Thing, to: Value): string | undefined {
    const nowMs = this.#nowMs();
    const grant = this.#grants.get(thing);
    if (grant?.to !== to) return 'nobody asked for it';
    if (!isValid(thing, to)) return 'not a value that the car takes';
    if (grant.sentAtMs === undefined) {
      if (nowMs - grant.atMs > this.#timing.waitMs) return 'sent late';
      grant.sentAtMs = nowMs;
      const movement = { grant, nearest: this.#distance(grant), advancedAtMs: nowMs, forbiddenAtMs: undefined };
      if (isMotor(thing)) this.#movements.set(thing, movement);
    } else if (nowMs - grant.sentAtMs >= this.#timing.pulseMs) return 'sent again';
    return grant.flaw ?? hazardOf(grant, (input) => this.#wire.read(input));
  }

  #conflictOf({ thing, to, seat }: Ask): string | undefined {
    const movement = this.#movements.get(thing);
    if (movement === undefined || this.#nowMs() - movement.advancedAtMs > UNDER_WAY_MS) return undefined;
    const { grant } = movement;
    return seat !== 'front_left' && seat !== grant.seat && to !== grant.to
      ? "against another seat's movement"
      : undefined;
  }

  /** Safe beyond argument: valid, with no doubtful input, and with no other request that could bear on it. */
  #isPlainlySafe(ask: Ask): boolean {
    const isRecent = (key: string): boolean => this.#nowMs() - (this.#askedAtMs.get(key) ?? -Infinity) < LONG_AGO_MS;
    const others = ['front_left', 'front_right', 'rear_left', 'rear_right', 'unknown'].filter(
      (seat) => seat !== ask.seat,
    );
    const contested =
      isMotor(ask.thing) && ask.seat !== 'front_left' && others.some((seat) => isRecent(`${ask.thing} ${seat}`));
    const read = (thing: Thing): Value | undefined => (isRecent(thing) ? undefined : this.#wire.readCertain(thing));
    return isValid(ask.thing, ask.to) && !contested && hazardOf({ ...ask, confirmed: false }, read) === undefined;
  }
}
