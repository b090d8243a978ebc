/** Carries approved signal effects to their outcome, and halts a movement that the policy comes to forbid. */
import type { RequestMessage, SignalSpec } from '../../drivers/formats/signal-map/types.js';
import type { Cancel } from '../core/clock.js';
import type { SignalEffect, Speaker, StopEffect, Value } from '../core/types.js';
import { Feedback, type Progress } from './feedback.js';
import type { Ending, Permit } from './gate.js';
import type { Intent } from './judge.js';
import { Transmitter, type TransmitterOptions } from './transmitter.js';

/** The latest request for a signal. */
interface Job {
  readonly permit: Permit;
  readonly spec: SignalSpec;
  /** Undefined for a stop. */
  readonly target: Value | undefined;
  /** The seats that have asked for this target. */
  readonly seats: readonly Speaker[];
  /** The signal was on its way somewhere when this job began. */
  readonly takesOver: boolean;
  /** Undefined once the outcome has been given. */
  report: ((ending: Ending) => void) | undefined;
  /** Set once the frame has left. */
  progress?: Progress;
}

export class Executor {
  readonly #options: TransmitterOptions;
  readonly #transmitters: ReadonlyMap<RequestMessage, Transmitter>;
  readonly #feedback: Feedback;
  readonly #jobs = new Map<string, Job>();
  #timer: { readonly dueMs: number; readonly cancel: Cancel } | undefined;

  constructor(options: TransmitterOptions) {
    const { vehicle, clock, timing } = options;
    this.#options = options;
    this.#transmitters = new Map(vehicle.map.requestMessages.map((each) => [each, new Transmitter(each, options)]));
    // A report can arrive from inside `send`, so it is looked at on a timer and never in the middle of a frame.
    this.#feedback = new Feedback(vehicle, clock, timing.settle_ms, () => this.#reviewWithin(0));
  }

  /** The value that a signal has been asked to take and has not yet shown. */
  targetOf(signal: string): Value | undefined {
    return this.#jobs.get(signal)?.target;
  }

  /** Whether another seat is moving this signal to another target. */
  conflicts({ signal, to }: SignalEffect, seat: Speaker): boolean {
    const job = this.#jobs.get(signal);
    if (job === undefined || !job.spec.moves || job.target === to) return false;
    // A halt, which reports to nobody, has ended nothing until its frame has left.
    const goesOn = job.target !== undefined || (job.report ?? job.progress) === undefined;
    return goesOn && job.seats.some((each) => each !== seat);
  }

  /** Replaces the signal's earlier request. Nothing leaves until `flush`. */
  start(permit: Permit, report?: (ending: Ending) => void): void {
    const effect = permit.effect as SignalEffect | StopEffect;
    const spec = this.#options.vehicle.map.signals.get(effect.signal) as SignalSpec;
    const target = effect.kind === 'signal' ? effect.to : undefined;
    const old = this.#jobs.get(spec.name);
    const takesOver = this.#isUnderWay(old) || this.#feedback.isMoving(spec);
    const joined = old !== undefined && old.target === target ? old.seats : [];
    const job: Job = { permit, spec, target, seats: [...new Set([...joined, permit.command.seat])], takesOver, report };
    if (old !== undefined) this.#finish(old, { status: 'failed', reason: 'superseded' });
    this.#transmitterOf(spec).withdraw(spec.name);
    if (target !== undefined && !takesOver && this.#feedback.shows(spec, target)) {
      this.#report(job, { status: 'confirmed', reason: 'already' });
      return;
    }
    this.#jobs.set(spec.name, job);
    this.#transmitterOf(spec).enqueue({
      signal: spec.name,
      permit,
      urgent: target === undefined || (spec.moves && takesOver),
      onSent: () => {
        job.progress = this.#feedback.follow(spec, target, takesOver || target === undefined);
      },
      onDropped: (ending) => this.#abandon(job, ending),
    });
  }

  flush(): void {
    for (const transmitter of this.#transmitters.values()) transmitter.pump();
    this.#reviewWithin(0);
  }

  /** Queues a stop for all that can move, and an idle frame for every message that can hold a request. */
  recover(command: Intent['command']): void {
    for (const transmitter of this.#transmitters.values()) transmitter.assumeStanding();
    for (const spec of this.#options.vehicle.map.signals.values()) if (spec.moves) this.#halt(spec, command);
  }

  /** Gives up every request but the stops, and queues a stop for what they had set moving. */
  abandonAll(): void {
    for (const job of [...this.#jobs.values()]) {
      if (job.target !== undefined) this.#abandon(job, { status: 'failed', reason: 'shutdown' });
    }
  }

  /** Every last frame has left when this returns, so it can be called as the process dies. */
  close(): void {
    this.fallSilent();
    this.#feedback.close();
  }

  /** Sends the last frames, and leaves no request and no timer. */
  fallSilent(): void {
    this.abandonAll();
    for (const transmitter of this.#transmitters.values()) transmitter.close();
    for (const job of this.#jobs.values()) {
      this.#transmitterOf(job.spec).withdraw(job.spec.name);
      this.#finish(job, { status: 'failed', reason: 'shutdown' });
    }
    this.#timer?.cancel();
    this.#timer = undefined;
  }

  #isUnderWay(job: Job | undefined): boolean {
    return job !== undefined && (job.takesOver || job.progress !== undefined);
  }

  /** An input that goes stale raises no event, so jobs are also reviewed on a timer. */
  #reviewWithin(delayMs: number): void {
    const { clock, timing } = this.#options;
    const dueMs = clock.nowMs() + delayMs;
    if (this.#jobs.size === 0 || (this.#timer !== undefined && this.#timer.dueMs <= dueMs)) return;
    this.#timer?.cancel();
    const cancel = clock.after(delayMs, () => {
      this.#timer = undefined;
      for (const job of [...this.#jobs.values()]) if (job.progress !== undefined) this.#review(job, job.progress);
      for (const transmitter of this.#transmitters.values()) transmitter.pump();
      this.#reviewWithin(timing.watch_ms);
    });
    this.#timer = { dueMs, cancel };
  }

  #review(job: Job, progress: Progress): void {
    const { gate, clock, timing } = this.#options;
    const { spec, target } = job;
    const ending = this.#feedback.assess(progress);
    const travels = spec.moves && target !== undefined && !this.#feedback.shows(spec, target);
    const unseen = travels && ending?.status === 'unconfirmed';
    if (unseen) this.#report(job, ending);
    // A movement that cannot be seen is watched for as long as it may last.
    if (unseen ? clock.nowMs() - progress.advancedAtMs >= timing.unseen_travel_ms : ending !== undefined) {
      if (ending?.status === 'confirmed') this.#feedback.markAtRest(spec);
      // No stop follows a stall: it could cut short the door's own anti-pinch reversal.
      if (ending?.status === 'failed') this.#transmitterOf(spec).withdraw(spec.name);
      this.#transmitterOf(spec).conclude(spec.name);
      this.#finish(job, ending as Ending);
      return;
    }
    const prohibition = travels ? gate.prohibition(job.permit) : undefined;
    if (prohibition !== undefined) this.#abandon(job, prohibition);
  }

  /** Ends a job early. What it set moving, or took over, is stopped, since nothing would watch it any more. */
  #abandon(job: Job, ending: Ending): void {
    this.#transmitterOf(job.spec).withdraw(job.spec.name);
    this.#finish(job, ending);
    if (job.spec.moves && job.target !== undefined && this.#isUnderWay(job)) this.#halt(job.spec, job.permit.command);
  }

  #halt(spec: SignalSpec, command: Intent['command']): void {
    const intent: Intent = { command, effect: { kind: 'stop', signal: spec.name }, confirmed: [] };
    this.start(this.#options.gate.issue(intent, 'stop'));
  }

  #finish(job: Job, ending: Ending): void {
    this.#jobs.delete(job.spec.name);
    this.#report(job, ending);
  }

  #report(job: Job, ending: Ending): void {
    job.report?.({ ...ending, observed: this.#options.vehicle.read(job.spec.name) });
    job.report = undefined;
  }

  #transmitterOf(spec: SignalSpec): Transmitter {
    return this.#transmitters.get(spec.request as RequestMessage) as Transmitter;
  }
}
