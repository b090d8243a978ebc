/** What one step of the dialogue reads, and what it gives back. */
import type { Call, Command, Decision, Effect, Facts, Item, Origin, Outcome, Value } from '../core/types.js';
import type { Catalogue } from '../tools/catalogue.js';
import type { Flows } from './flows.js';
import { type SeatState, type Snapshot, snapshotOf, type Task } from './state.js';

export interface World {
  /** Milliseconds since 1970. It never jumps while the daemon runs. */
  readonly nowMs: number;
  readonly flows: Flows;
  readonly catalogue: Catalogue;
  /** The words for 0 to 9, in every language. */
  readonly digits: ReadonlyMap<string, number>;
  readonly mostCalls: number;
  /** How long a question can be answered with a yes. */
  readonly confirmationMs: number;
  /** The other seats' conversations, the latest first: "mine too" refers to one of them. */
  readonly neighbours: readonly SeatState[];
  read(signal: string): Value | undefined;
  /** A reported number this close to a target counts as that target. */
  toleranceOf(signal: string): number;
  /** The place that the driver has stored under this name. */
  placeNamed?(name: string): Item | undefined;
}

/** Something to say, in no language yet. */
export interface Note {
  readonly key: string;
  readonly facts: Facts;
}

/** Names from the flow tables only: it holds nothing that was said. */
export interface Transition {
  readonly run: string;
  readonly flow: string;
  readonly from: string;
  readonly event: string;
  /** Undefined when the run ends. */
  readonly to?: string;
}

/** Whose work an order is. It comes back with the results, since other turns may have begun meanwhile. */
interface Errand {
  readonly sentence: number;
  readonly snapshot: Snapshot;
  readonly task?: Pick<Task, 'id' | 'sentence'>;
  /** The sentence that it takes back. */
  readonly undoes?: number;
}

export type Deed =
  | {
      readonly kind: 'act';
      readonly commands: readonly (Call & { readonly origin: Origin })[];
      readonly questions: readonly Call[];
      /** A search is not reported unless it fails. A quiet one is no action of the turn, either. */
      readonly search?: 'open' | 'quiet';
    }
  | { readonly kind: 'yes'; readonly confirmationId: string }
  | { readonly kind: 'propose'; readonly why: 'unsure' | 'offer'; readonly calls: readonly Call[] };

/** What the turn must do next. */
export type Order = Deed & Errand;

/** What the sandbox and the car made of one effect. */
export interface Result {
  readonly command: Command;
  readonly effect: Effect | undefined;
  readonly decision: Decision;
  /** Undefined if it was not approved, or is still under way. */
  readonly outcome?: Outcome;
  readonly rose?: boolean;
}

/** Gathers one step's results. The state that it starts from is replaced, never altered. */
export class Move {
  readonly notes: Note[] = [];
  readonly transitions: Transition[] = [];
  order: Order | undefined;
  /** The seat has just spoken of the results on offer, so they are not read out again. */
  listIsFresh = false;

  constructor(
    public state: SeatState,
    readonly world: World,
  ) {}

  set(change: Partial<SeatState>): void {
    this.state = { ...this.state, ...change };
  }

  say(key: string, facts: Facts = {}): void {
    this.notes.push({ key, facts });
  }

  give(deed: Deed, errand: Pick<Errand, 'task' | 'undoes'> = {}): void {
    const { sentence, opening = snapshotOf(this.state) } = this.state;
    this.order = { ...deed, ...errand, sentence, snapshot: opening };
  }
}
