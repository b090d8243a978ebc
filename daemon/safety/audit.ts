/** What the audit records. Entries are built from the map's and the policy's names alone, so they hold no words. */
import type { CanFrame } from '../../drivers/can/bus.js';
import { formatFrame, formatId } from '../../drivers/can/frame.js';
import type { Command, Effect, Value, Verdict } from '../core/types.js';
import type { VehicleView } from '../vehicle/view.js';
import type { Ending, Permit } from './gate.js';
import type { Policy } from './policy.js';

interface Subject {
  readonly turn: number;
  readonly seat: string;
  readonly origin: string;
  readonly signal?: string;
  readonly to?: Value;
  readonly stop?: true;
  readonly service?: string;
}

/** Each signal that a rule reads or the entry writes; null when unknown. */
type State = Readonly<Record<string, Value | null>>;

export type AuditEntry =
  | ({ readonly event: 'verdict'; readonly decision: string; readonly rule: string; readonly state: State } & Subject)
  | ({ readonly event: 'outcome'; readonly status: string; readonly reason?: string; readonly rule?: string } & Subject)
  | {
      readonly event: 'frame';
      readonly bus: string;
      /** As candump writes it. */
      readonly frame: string;
      /** The frame that ends a pulse has no requests, and the turn of the pulse. */
      readonly turn: number;
      readonly requests: readonly ({ readonly rule: string } & Subject)[];
      readonly state: State;
    };

/** It is called on the way to a frame, so it must not wait for a disk. */
export interface AuditSink {
  record(entry: AuditEntry): void;
}

type Asker = Pick<Command, 'turn' | 'seat' | 'origin'>;

function subjectOf({ turn, seat, origin }: Asker, effect: Effect | undefined): Subject {
  if (effect === undefined) return { turn, seat, origin };
  if (effect.kind === 'service') return { turn, seat, origin, service: effect.service };
  return {
    turn,
    seat,
    origin,
    signal: effect.signal,
    ...(effect.kind === 'stop' ? { stop: true } : { to: effect.to }),
  };
}

export class Auditor {
  readonly #sink: AuditSink;
  readonly #policy: Policy;
  readonly #vehicle: VehicleView;
  /** For each message whose last frame held a request, that request's turn. */
  readonly #unreleased = new Map<string, number>();

  constructor(sink: AuditSink, policy: Policy, vehicle: VehicleView) {
    this.#sink = sink;
    this.#policy = policy;
    this.#vehicle = vehicle;
  }

  verdict(command: Asker, effect: Effect | undefined, { decision, rule, layer }: Verdict): void {
    // What failed the first two layers may be any text, such as a planner's paraphrase of the user.
    const vetted = decision !== 'reject' || layer === 'context' || layer === 'rate';
    const subject = subjectOf(command, vetted ? effect : undefined);
    this.#sink.record({ event: 'verdict', ...subject, decision, rule, state: this.#state([subject]) });
  }

  /** Idle frames are left out, except the one that ends a request. */
  frame(sent: CanFrame, permits: readonly Permit[]): void {
    const key = `${sent.bus} ${formatId(sent)}`;
    const turn = permits.at(-1)?.command.turn ?? this.#unreleased.get(key);
    if (turn === undefined) return;
    if (permits.length > 0) this.#unreleased.set(key, turn);
    else this.#unreleased.delete(key);
    const requests = permits.map(({ command, effect, rule }) => ({ ...subjectOf(command, effect), rule }));
    this.#sink.record({
      event: 'frame',
      bus: sent.bus,
      frame: formatFrame(sent),
      turn,
      requests,
      state: this.#state(requests),
    });
  }

  outcome({ command, effect }: Permit, { status, reason, rule }: Ending): void {
    this.#sink.record({ event: 'outcome', ...subjectOf(command, effect), status, reason, rule });
  }

  #state(subjects: readonly Subject[]): State {
    const signals = [...this.#policy.inputs, ...subjects.flatMap(({ signal }) => signal ?? [])];
    return Object.fromEntries(signals.map((signal) => [signal, this.#vehicle.read(signal) ?? null]));
  }
}
