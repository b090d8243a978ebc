/** The values that pass between stages. They are plain data: no stage holds another's objects. */

export const SEATS = ['front_left', 'front_right', 'rear_left', 'rear_right'] as const;
export type Seat = (typeof SEATS)[number];

/** With one microphone and no talk button, nobody knows who spoke. */
export type Speaker = Seat | 'unknown';

/** A key of `languages` in the configuration, such as `zh` or `en`. */
export type Lang = string;

export const ORIGINS = ['addressed', 'wakeFree', 'planner', 'undo', 'offer'] as const;
export type Origin = (typeof ORIGINS)[number];

/** A signal's value in VSS terms: a number in the signal's unit, a flag, an enum name or `#RRGGBB`. */
export type Value = number | boolean | string;

export type Args = Readonly<Record<string, unknown>>;
export type Facts = Readonly<Record<string, Value | readonly Value[] | undefined>>;

export interface Hypothesis {
  readonly text: string;
  /** Log-probability under the recogniser; 0 for typed text. */
  readonly score: number;
  /** Decoded against the grammar, as opposed to freely. */
  readonly guided: boolean;
}

export interface Utterance {
  readonly turn: number;
  readonly seat: Speaker;
  /** Undefined for typed text, whose language the grammar settles. */
  readonly lang: Lang | undefined;
  readonly origin: Origin;
  /** Most trusted first. */
  readonly hypotheses: readonly Hypothesis[];
}

export interface Call {
  readonly tool: string;
  readonly args: Args;
}

export interface Command extends Call {
  readonly turn: number;
  readonly seat: Speaker;
  readonly origin: Origin;
}

export interface SignalEffect {
  readonly kind: 'signal';
  readonly signal: string;
  /** Undefined when the car does not report the signal, or its report is stale. */
  readonly from: Value | undefined;
  readonly to: Value;
  /** The function cannot be taken back, so it needs a yes. */
  readonly irreversible?: true;
}

/** Halts a movement where it is. */
export interface StopEffect {
  readonly kind: 'stop';
  readonly signal: string;
}

export interface ServiceEffect {
  readonly kind: 'service';
  readonly service: string;
  /** The provider's name for the tool. */
  readonly tool?: string;
  readonly args: Args;
  readonly irreversible: boolean;
  /** A service acts at most once for each key. */
  readonly onceKey: string;
  /** The driver has not agreed to a record of it. */
  readonly private?: boolean;
}

export type Effect = SignalEffect | StopEffect | ServiceEffect;

export type Decision = 'approve' | 'confirm' | 'reject';
export type Layer = 'whitelist' | 'parameters' | 'context' | 'rate';

export interface Verdict {
  readonly decision: Decision;
  /** The id of the rule that decided. A refusal is explained to the driver under this key. */
  readonly rule: string;
  readonly layer: Layer;
  /** What the explanation needs, such as a range or the `unknown` inputs that a rule read. */
  readonly facts?: Facts;
  readonly confirmationId?: string;
}

export type OutcomeReason =
  /** Confirmed without a frame: the car already reports the value. */
  | 'already'
  /** Unconfirmed: sent, but this car has no feedback for the signal. */
  | 'no_feedback'
  /** Unconfirmed: sent, and the feedback went stale or invalid before it showed the value. */
  | 'feedback_lost'
  /** Failed: the car kept reporting, and made no progress in time. */
  | 'no_response'
  /** Failed: the frame could not be sent. */
  | 'not_sent'
  /** Failed: a later command stopped the movement or gave it a new target. */
  | 'superseded'
  /** Failed: a rule came to forbid it after approval; `rule` names it. */
  | 'forbidden'
  /** Failed: the service reported an error. */
  | 'service_error'
  /** Failed: the daemon was stopping. */
  | 'shutdown';

export interface Outcome {
  readonly effect: Effect;
  readonly status: 'confirmed' | 'unconfirmed' | 'failed';
  readonly reason?: OutcomeReason;
  readonly rule?: string;
  /** The facts of that rule's verdict. */
  readonly facts?: Facts;
  /** What the car last reported for the signal. */
  readonly observed?: Value;
  /** What a service returned. */
  readonly data?: ServiceData;
}

/** One thing that a service returned, such as a place or a contact. */
export type Item = Readonly<Record<string, Value>>;

/** A service's answer, cut down to flat values of bounded size. It is shown and passed on, and never obeyed. */
export interface ServiceData {
  readonly fields: Item;
  readonly items: readonly Item[];
}

/** How a service says that a call ended. */
export type ServiceEnding = Pick<Outcome, 'status' | 'reason' | 'data'>;

export interface Reply {
  readonly turn: number;
  readonly key: string;
  readonly facts: Facts;
  readonly priority: 'normal' | 'warning';
}

export interface Expect {
  readonly seat: Speaker;
  readonly grammarRoot: string;
  readonly untilMs: number;
}

/** One stretch of a stage's work in a turn, in real time. Work that came before the turn began starts below zero. */
export interface Span {
  readonly stage: string;
  readonly start_ms: number;
  readonly ms: number;
}

export const POWER_STATES = ['parked', 'standby', 'active'] as const;
export type PowerState = (typeof POWER_STATES)[number];
