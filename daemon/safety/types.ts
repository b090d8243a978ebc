/** What the sandbox takes and gives. Permits are not among these: they never leave this folder. */
import type { Command, Effect, Outcome, ServiceEffect, ServiceEnding, Speaker, Verdict } from '../core/types.js';

/** The verdict on one effect of a command, or on the whole command when it stands for no effect. */
export interface Ruling {
  readonly command: Command;
  readonly effect: Effect | undefined;
  readonly verdict: Verdict;
  /** Present exactly when approved. It always settles, and never rejects. */
  readonly outcome: Promise<Outcome> | undefined;
}

/** Carries out a service effect. Resolving with nothing means that it has happened, and rejecting that it has not. */
export type Service = (effect: ServiceEffect) => Promise<ServiceEnding | undefined> | Promise<void>;

export interface Guard {
  /**
   * Judges the commands of one utterance, effect by effect, and starts what is approved before returning.
   * The effects that need a yes share one `confirmationId`. The seat's earlier confirmation lapses.
   */
  submit(commands: readonly Command[]): Ruling[];
  /** The question has been put. Only now can it be answered. Returns the time at which it lapses. */
  asked(confirmationId: string): number | undefined;
  /** The voice has finished a question that is still open: its time starts again, once. */
  spoken(confirmationId: string): void;
  /**
   * A yes judges the waiting effects afresh and starts those that pass; a no drops them and gives no rulings.
   * Undefined if the confirmation has lapsed, was not yet asked, or belongs to another seat.
   */
  answer(confirmationId: string, seat: Speaker, yes: boolean, turn: number): Ruling[] | undefined;
  isPending(confirmationId: string): boolean;
  /** The seat said something other than an answer: its confirmation lapses. */
  withdraw(seat: Speaker): void;
  /** Stops what is moving, leaves every request idle and refuses all that comes after. */
  close(): Promise<void>;
}

/** Why the locked rules cannot be trusted. While it holds, nothing is actuated. */
export interface LockOut {
  readonly reason:
    | 'no_key'
    | 'not_signed'
    | 'bad_signature'
    | 'vehicle_changed'
    | 'policy_changed'
    | 'rolled_back'
    | 'no_state';
  /** For the engineer: the file, what is wrong and the remedy. */
  readonly message: string;
  /** Stops pass only if the signal map is the signed one: under any other map, a "stop" could be any frame. */
  readonly mapIsTrusted: boolean;
}
