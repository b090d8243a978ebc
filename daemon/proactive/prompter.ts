/**
 * Decides when to speak unasked. It wakes only for a signal that a rule reads, and holds at most one timer, for a
 * prompt that is waiting. It can do nothing to the car: all that it gives out is words and an offer.
 */
import { type Cancel, type Clock, localTime } from '../core/clock.js';
import type { Call, Lang } from '../core/types.js';
import type { VehicleView } from '../vehicle/view.js';
import { allowedFromMs, answered, type Response, spent } from './budget.js';
import { type Condition, compile, type Read } from './conditions.js';
import { Context, type Wait } from './context.js';
import { established, type Offered, type Recollection, seenAgain } from './habits.js';
import { Refusals } from './refusals.js';
import type { ProactiveTuning, Rule } from './rules.js';
import { follow, newTrip, resumed, type Trip } from './trip.js';

export interface Prompt extends Pick<Rule, 'warning' | 'offer' | 'gestures' | 'needs' | 'question'> {
  readonly rule: string;
  /** A habit's is that in which it was asked for. */
  readonly lang?: Lang;
}

/** `why` is `warning` or `budget_allows` if it spoke. A later entry says how it was answered. */
export type Decision = { readonly rule: string } & (
  | { readonly spoke: boolean; readonly why: string }
  | { readonly response: Response }
);

/** The cabin's conversation, as far as a prompt needs it. */
export interface Floor {
  /** Undefined if nobody is talking with the assistant. A warning does not wait for a flow that was left open. */
  wait(warning: boolean): Wait | undefined;
  /** False if the car cannot do what it offers, or already has. */
  say(prompt: Prompt, onEnd: (response: Response | undefined) => void): boolean;
}

export interface PrompterOptions {
  readonly tuning: ProactiveTuning;
  readonly vehicle: Pick<VehicleView, 'read' | 'onChange'> & { readonly names: readonly string[] };
  readonly clock: Clock;
  /** The calendar time at which the clock read zero. */
  readonly epochMs: number;
  readonly floor: Floor;
  readonly recollection: Recollection;
  readonly restored: Trip | undefined;
  onDecision(decision: Decision): void;
  /** A trip has begun or ended. */
  onTrip(begun: boolean): void;
}

/** What a turn has carried out. */
export interface Deed {
  readonly call: Call;
  readonly signals: readonly string[];
  /** It is the driver's own wish, and switched something on or began it. */
  readonly counts: boolean;
}

/** One event may come as several frames. */
const GATHER_MS = 40;
export const PARKED = 'parked';

export class Prompter {
  /** Undefined while the ignition is off. */
  trip: Trip | undefined;
  readonly #options: PrompterOptions;
  readonly #context: Context;
  readonly #ends: Condition;
  readonly #conditions = new Map<string, Condition>();
  readonly #read: Read;
  readonly #holding = new Map<string, boolean | undefined>();
  readonly #reasons = new Map<string, string>();
  readonly #refusals: Refusals;
  readonly #unsubscribe: Cancel;
  #last: Trip | undefined;
  #stopTimer: Cancel = () => {};
  #dueMs = Infinity;
  #afterDialogueMs = 0;

  constructor(options: PrompterOptions) {
    const { tuning, vehicle, restored } = options;
    this.#options = options;
    this.#refusals = new Refusals(options.recollection, tuning.refusal);
    this.#read = (signal) => vehicle.read(signal);
    this.#context = new Context(tuning.context, vehicle.names, this.#read);
    this.#ends = compile(tuning.trip.ends, vehicle.names);
    for (const [id, { when }] of Object.entries({ ...tuning.rules, ...tuning.habits }))
      if (when) this.#conditions.set(id, compile(when, vehicle.names));
    this.trip = resumed(restored, this.#nowMs, tuning.trip.pause_ms);
    const watched = new Set(
      [this.#ends, this.#context, ...this.#conditions.values()].flatMap(({ signals }) => signals),
    );
    const known = new Set<string>();
    this.#unsubscribe = vehicle.onChange((signal) => {
      if (!tuning.enabled || !watched.has(signal)) return;
      this.#observe(signal, known.has(signal));
      known.add(signal);
    });
  }

  get saved(): Trip | undefined {
    return this.trip && { ...this.trip, savedMs: this.#nowMs };
  }

  get #nowMs(): number {
    return this.#options.epochMs + this.#options.clock.nowMs();
  }

  /** While any reason stands, it keeps quiet. Being parked also ends the trip. */
  hush(why: string, stands: boolean): void {
    if (stands === this.#context.isHushed(why)) return;
    this.#context.hush(why, stands);
    if (why === PARKED) this.#followIgnition(true);
    if (!stands) this.#lookAt(this.#nowMs + GATHER_MS);
  }

  /** `confirmUntilMs`: until when a confirmation of any seat can be answered. */
  turnEnded(deeds: readonly Deed[], lang: Lang, confirmUntilMs: number | undefined): void {
    const { after_dialogue_ms, after_lapse_ms } = this.#options.tuning.context;
    const { trip } = this;
    const nowMs = this.#nowMs;
    for (const { call } of deeds) this.#context.done(call.tool, nowMs);
    if (trip === undefined) return;
    trip.lateYesUntilMs = confirmUntilMs === undefined ? 0 : confirmUntilMs + after_lapse_ms;
    this.#afterDialogueMs = nowMs + after_dialogue_ms;
    const written = deeds.flatMap(({ signals }) => signals);
    for (const id of this.#dueRules(trip)) {
      // Whoever has just opened a window in the rain needs no telling.
      if (!this.#conditions.get(id)?.signals.some((signal) => written.includes(signal))) continue;
      trip.spent[id] = null;
      this.#decide(id, false, 'driver_chose_it');
    }
    for (const { call, counts } of deeds) this.#learn(trip, call, lang, counts);
    if (this.#dueRules(trip).length > 0 || this.#reasons.size > 0) this.#lookAt(this.#afterDialogueMs);
  }

  /** Another driver has another budget, and has refused nothing. */
  newDriver(): void {
    this.#refusals.clear();
    this.#last = undefined;
    if (this.trip) this.#begin();
  }

  close(): void {
    this.#unsubscribe();
    this.#context.hush(PARKED, true);
    this.#sleep();
  }

  #followIgnition(isNews: boolean): void {
    const ended = this.#context.isHushed(PARKED) || this.#ends.test(this.#read);
    if (ended === true && this.trip) {
      this.#last = this.saved;
      this.trip = undefined;
      this.#sleep();
      this.#options.onTrip(false);
    } else if (ended === false && this.trip === undefined && this.#options.tuning.enabled) {
      this.#begin(resumed(this.#last, this.#nowMs, this.#options.tuning.trip.pause_ms));
      if (isNews) this.#options.onTrip(true);
    }
  }

  #observe(signal: string, isNews: boolean): void {
    const { tuning } = this.#options;
    const nowMs = this.#nowMs;
    let stirred = this.#context.observe(signal, nowMs);
    this.#followIgnition(isNews);
    const { trip } = this;
    if (trip === undefined) return;
    for (const [id, condition] of this.#conditions) {
      const holds = condition.signals.includes(signal) ? condition.test(this.#read) : this.#holding.get(id);
      if (holds === this.#holding.get(id)) continue;
      this.#holding.set(id, holds);
      const rule = tuning.rules[id];
      if (rule) follow(trip, id, holds, nowMs, rule.again_after_ms);
      if (holds && rule && id in trip.spent) this.#decide(id, false, 'said_already');
      stirred ||= holds === true;
    }
    // A habit is offered as the car sets off, if that is before the trip has settled.
    stirred ||= nowMs < trip.startMs + tuning.trip.settle_ms && !this.#ends.signals.includes(signal);
    if (stirred) this.#lookAt(nowMs + (isNews ? GATHER_MS : tuning.trip.settle_ms));
  }

  #begin(trip = newTrip(this.#nowMs)): void {
    this.trip = trip;
    this.#reasons.clear();
    this.#holding.clear();
    this.#lookAt(this.#nowMs + this.#options.tuning.trip.settle_ms);
  }

  #sleep(): void {
    this.#stopTimer();
    this.#dueMs = Infinity;
  }

  #lookAt(atMs: number): void {
    if (atMs >= this.#dueMs || this.trip === undefined || this.#context.isHushed(PARKED)) return;
    this.#stopTimer();
    this.#dueMs = atMs;
    this.#stopTimer = this.#options.clock.after(Math.max(1, atMs - this.#nowMs), () => this.#look());
  }

  #dueRules(trip: Trip): string[] {
    const holds = (id: string): boolean => this.#conditions.get(id)?.test(this.#read) === true;
    return Object.keys(this.#options.tuning.rules).filter((id) => !(id in trip.spent) && holds(id));
  }

  /** The habits' rules whose time and condition this is. */
  #habitRules({ startMs }: Trip): [string, ProactiveTuning['habits'][string]][] {
    const { habits, trip } = this.#options.tuning;
    const all = this.#nowMs < startMs + trip.opening_ms ? Object.entries(habits) : [];
    return all.filter(([id]) => !this.#conditions.has(id) || this.#conditions.get(id)?.test(this.#read));
  }

  #learn(trip: Trip, call: Call, lang: Lang, counts: boolean): void {
    const { recollection } = this.#options;
    for (const [id, { tools }] of this.#habitRules(trip)) {
      if (!tools.includes(call.tool)) continue;
      // The driver has seen to it, one way or the other.
      trip.spent[id] = null;
      if (!counts || trip.counted.includes(call.tool)) continue;
      trip.counted.push(call.tool);
      recollection.keepHabit(id, seenAgain(recollection.habits(id), call, lang, localTime(this.#nowMs).minute));
    }
  }

  #look(): void {
    const { tuning, recollection } = this.#options;
    const { trip } = this;
    this.#dueMs = Infinity;
    if (trip === undefined) return;
    for (const id of this.#dueRules(trip)) this.#consider(trip, { ...(tuning.rules[id] as Rule), rule: id }, []);
    // Habits that fall due together share one prompt, since a trip's opening has no second.
    const due = this.#habitRules(trip).flatMap(([rule, habitRule]) =>
      rule in trip.spent
        ? []
        : established(recollection.habits(rule), habitRule, localTime(this.#nowMs).minute).map((habit) => ({
            ...habit,
            rule,
          })),
    );
    const rested = due.filter(({ rule }) => this.#refusals.restsUntilMs(rule, this.#nowMs) <= this.#nowMs);
    const [first] = rested.length > 0 ? rested : due;
    if (first === undefined) return;
    const gestures = rested.length === 1 ? (tuning.habits[first.rule]?.gestures ?? []) : [];
    const offer = rested.map(({ call }) => call);
    this.#consider(trip, { rule: first.rule, warning: false, offer, gestures, lang: first.lang }, rested);
  }

  #consider(trip: Trip, prompt: Prompt, habits: readonly Offered[]): void {
    const { tuning, floor } = this.#options;
    const { rule, warning } = prompt;
    if (rule in trip.spent) return;
    const wait = this.#wait(trip, prompt);
    if (wait) {
      this.#decide(rule, false, wait.why);
      this.#lookAt(wait.untilMs ?? Infinity);
      return;
    }
    // A warning cannot wait for a late yes, so it goes without its question.
    const safe = this.#nowMs < trip.lateYesUntilMs ? { ...prompt, offer: [] } : prompt;
    const spoke = floor.say(safe, (response) => this.#answered(trip, prompt, habits, response));
    for (const id of [rule, ...(tuning.rules[rule]?.covers ?? []), ...habits.map((habit) => habit.rule)])
      trip.spent[id] = null;
    if (spoke && !warning)
      trip.budget = spent(trip.budget, this.#nowMs, trip.startMs + tuning.trip.opening_ms, tuning.budget);
    this.#decide(rule, spoke, spoke ? (warning ? 'warning' : 'budget_allows') : 'nothing_to_offer');
  }

  #wait(trip: Trip, { rule, warning }: Prompt): Wait | undefined {
    const { tuning, floor } = this.#options;
    const nowMs = this.#nowMs;
    const before = (why: string, untilMs: number): Wait | undefined => (nowMs < untilMs ? { why, untilMs } : undefined);
    const rationed = warning
      ? undefined
      : (before('just_refused', this.#refusals.restsUntilMs(rule, this.#nowMs)) ??
        before('budget', allowedFromMs(trip.budget, tuning.budget)));
    return (
      rationed ??
      this.#context.wait(nowMs, warning) ??
      floor.wait(warning) ??
      before('dialogue', warning ? 0 : trip.lateYesUntilMs) ??
      before('dialogue', this.#reasons.get(rule) === 'dialogue' ? this.#afterDialogueMs : 0)
    );
  }

  #answered(trip: Trip, { rule, warning }: Prompt, habits: readonly Offered[], response: Response | undefined): void {
    const { tuning, onDecision } = this.#options;
    const nowMs = this.#nowMs;
    if (this.#reasons.size > 0) this.#lookAt(nowMs + tuning.context.after_dialogue_ms);
    if (response === undefined) return;
    if (!warning) {
      trip.budget = answered(trip.budget, response, nowMs, tuning.budget);
      this.#refusals.note(rule, habits, response, nowMs);
    }
    onDecision({ rule, response });
  }

  /** A reason for silence is told once, and not at every look. */
  #decide(rule: string, spoke: boolean, why: string): void {
    if (!spoke && this.#reasons.get(rule) === why) return;
    if (spoke) this.#reasons.delete(rule);
    else this.#reasons.set(rule, why);
    this.#options.onDecision({ rule, spoke, why });
  }
}
