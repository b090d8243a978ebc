/** The way in: commands are resolved to effects, each effect is judged, and what is approved is started. */
import type { CanFrame, CanSender } from '../../drivers/can/bus.js';
import { type Clock, sleep } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import { type Command, type Effect, ORIGINS, type Outcome, type Speaker, type Verdict } from '../core/types.js';
import type { Resolver } from '../tools/resolution.js';
import type { VehicleView } from '../vehicle/view.js';
import { Auditor, type AuditSink } from './audit.js';
import { Confirmations } from './confirmations.js';
import { Executor } from './executor.js';
import { type Ending, Gate } from './gate.js';
import { type Intent, judge, refuse, type Traffic } from './judge.js';
import type { Policy } from './policy.js';
import { ServiceCalls } from './service-calls.js';
import type { Guard, LockOut, Ruling, Service } from './types.js';

export interface SandboxOptions {
  readonly policy: Policy;
  readonly resolver: Resolver;
  readonly vehicle: VehicleView;
  readonly sender: CanSender;
  readonly services: Readonly<Record<string, Service>>;
  readonly clock: Clock;
  readonly log: Logger;
  readonly lockOut?: LockOut | undefined;
  readonly shouldBusSleep?: (() => boolean) | undefined;
  readonly audit?: AuditSink | undefined;
  /** Called right after each frame that holds a request has left, with the turn of its newest request. */
  readonly onFrame?: ((frame: CanFrame, turn: number) => void) | undefined;
}

/** An effect on its way through the sandbox. */
interface Proposal extends Intent {
  readonly command: Command;
  /** Equal for the same call. Undefined after a yes, which repeats nothing. */
  readonly callKey: string | undefined;
}

const signalOf = (effect: Effect): string | undefined => (effect.kind === 'service' ? undefined : effect.signal);

export class Sandbox implements Guard {
  readonly #options: SandboxOptions;
  readonly #gate: Gate;
  readonly #executor: Executor;
  readonly #services: ServiceCalls;
  readonly #confirmations: Confirmations<Proposal>;
  readonly #auditor: Auditor | undefined;
  /** When each recent call was last carried out. */
  readonly #calls = new Map<string | undefined, number>();
  readonly #longestRepeatMs: number;
  #phase: 'open' | 'closing' | 'closed' = 'open';
  /** It is closed only until `resume`. */
  #paused = false;

  constructor(options: SandboxOptions) {
    const { policy, vehicle, clock, audit } = options;
    const { timing } = policy;
    this.#options = options;
    this.#auditor = audit && new Auditor(audit, policy, vehicle);
    this.#gate = new Gate({
      ...options,
      timing,
      // Rate and conflict rules judge a new call, not the frames of one that has been accepted.
      rejudge: (intent) =>
        this.#judge(intent, {
          sinceSameCallMs: Infinity,
          conflict: false,
          requested: (s) => this.#executor.targetOf(s),
        }),
      onSent: (frame, permits) => {
        const newest = permits.at(-1);
        if (newest !== undefined) options.onFrame?.(frame, newest.command.turn);
        this.#auditor?.frame(frame, permits);
      },
    });
    this.#executor = new Executor({ gate: this.#gate, vehicle, clock, timing, shouldBusSleep: options.shouldBusSleep });
    this.#services = new ServiceCalls(this.#gate, clock, timing.service_ms);
    this.#confirmations = new Confirmations(clock, timing.confirmation_ms);
    this.#longestRepeatMs = Math.max(...policy.rules.map((rule) => rule.repeat_within_ms ?? 0));
    if (options.lockOut?.mapIsTrusted === false) this.#phase = 'closed';
    this.#flush();
  }

  submit(commands: readonly Command[]): Ruling[] {
    for (const { seat } of commands) this.withdraw(seat);
    return this.#rule(commands.flatMap((command): (Proposal | Ruling)[] => this.#resolve(command)));
  }

  asked(confirmationId: string): number | undefined {
    return this.#confirmations.asked(confirmationId);
  }

  spoken(confirmationId: string): void {
    this.#confirmations.spoken(confirmationId);
  }

  answer(confirmationId: string, seat: Speaker, yes: boolean, turn: number): Ruling[] | undefined {
    const waiting = this.#confirmations.take(confirmationId, seat);
    if (waiting === undefined) return undefined;
    return yes ? this.#rule(waiting.map((each) => ({ ...each, command: { ...each.command, turn } }))) : [];
  }

  isPending(confirmationId: string): boolean {
    return this.#confirmations.isPending(confirmationId);
  }

  withdraw(seat: Speaker): void {
    this.#confirmations.withdraw(seat);
  }

  /** For a start after a crash: stops whatever the last run may have left moving, and idles every request. */
  recover(): void {
    if (this.#phase === 'closed') return;
    this.#executor.recover({ turn: 0, seat: 'unknown', origin: 'addressed' });
    this.#flush();
  }

  /** Before `close`, when there is time: stops what is moving, and waits while the stops stand for a whole pulse. */
  async windDown(): Promise<void> {
    const { vehicle, clock, policy } = this.#options;
    if (this.#phase === 'open') this.#phase = 'closing';
    this.#executor.abandonAll();
    this.#flush();
    const pulsesMs = vehicle.map.requestMessages.map(({ pulseMs, cycleMs }) => pulseMs ?? cycleMs ?? 0);
    await sleep(clock, Math.max(policy.timing.frame_gap_ms, ...pulsesMs));
  }

  /** Winds down, and is then as silent as if it were closed, with no timer running. */
  async pause(): Promise<void> {
    if (this.#phase !== 'open') return;
    await this.windDown();
    if ((this.#phase as string) === 'closed') return;
    this.#executor.fallSilent();
    this.#phase = 'closed';
    this.#paused = true;
  }

  resume(): void {
    if (!this.#paused) return;
    this.#paused = false;
    this.#phase = 'open';
    this.#flush();
  }

  /** Its frames have left by the time it returns its promise, so it also serves an uncaught exception. */
  async close(): Promise<void> {
    this.#executor.close();
    this.#paused = false;
    this.#phase = 'closed';
  }

  #flush(): void {
    if (this.#phase !== 'closed') this.#executor.flush();
  }

  #resolve(command: Command): Proposal[] | Ruling[] {
    const refused = (verdict: Verdict): Ruling[] => [{ command, effect: undefined, verdict, outcome: undefined }];
    if (!ORIGINS.includes(command.origin)) return refused(refuse('bad_arguments', 'parameters'));
    try {
      const resolution = this.#options.resolver.resolve(command);
      if ('refusal' in resolution) return refused({ ...resolution.refusal, decision: 'reject' });
      // Copies, so that nothing can alter an effect between its verdict, its question and its frame.
      const effects = structuredClone(resolution.effects);
      if (effects.length === 0) return refused(refuse('no_effect', 'whitelist'));
      const callKey = JSON.stringify([command.tool, Object.entries(command.args).sort(), effects.map(signalOf)]);
      return effects.map((effect) => ({ command: { ...command }, effect, confirmed: [], callKey }));
    } catch {
      this.#options.log.error({ turn: command.turn }, 'a call could not be resolved');
      return refused(refuse('bad_arguments', 'parameters'));
    }
  }

  #judge(intent: Intent, traffic: Traffic): Verdict {
    const { policy, vehicle, services, lockOut } = this.#options;
    const { effect } = intent;
    if (this.#phase === 'closed' || effect.kind !== 'stop') {
      if (lockOut !== undefined) return refuse('locked_out', 'whitelist', { reason: lockOut.reason });
      if (this.#phase !== 'open') return refuse('shutting_down', 'whitelist');
    }
    if (effect.kind === 'service' && !Object.hasOwn(services, effect.service)) return refuse('not_fitted', 'whitelist');
    return judge(policy, vehicle, intent, traffic);
  }

  /** Judges the effects of one sentence, each as if the others that are approved might land first. */
  #judgeTogether(proposals: readonly Proposal[]): Map<Proposal, Verdict> {
    const nowMs = this.#options.clock.nowMs();
    const verdicts = new Map<Proposal, Verdict>();
    const approved: Proposal[] = [];
    const requested: Traffic['requested'] = (signal) => {
      const effect = approved.findLast((each) => signalOf(each.effect) === signal)?.effect;
      return effect?.kind === 'signal' ? effect.to : this.#executor.targetOf(signal);
    };
    const passes = (proposal: Proposal): boolean => {
      const { effect, command, callKey } = proposal;
      const sinceSameCallMs = nowMs - (this.#calls.get(callKey) ?? -Infinity);
      const conflict = effect.kind === 'signal' && this.#executor.conflicts(effect, command.seat);
      const verdict = this.#judge(proposal, { sinceSameCallMs, conflict, requested });
      verdicts.set(proposal, verdict);
      return verdict.decision === 'approve';
    };
    for (const proposal of proposals) if (passes(proposal)) approved.push(proposal);
    // The earlier ones have not yet been judged against the later ones.
    for (const proposal of approved.slice(0, -1)) passes(proposal);

    // Of two targets for one signal the last wins, so there is no point in asking about the first.
    const decided = new Set<string | undefined>();
    for (const [proposal, { decision }] of [...verdicts].reverse()) {
      const signal = signalOf(proposal.effect);
      if (decision === 'confirm' && decided.has(signal)) verdicts.set(proposal, refuse('superseded', 'rate'));
      if (decision !== 'reject' && signal !== undefined) decided.add(signal);
    }
    return verdicts;
  }

  #rule(entries: readonly (Proposal | Ruling)[]): Ruling[] {
    const nowMs = this.#options.clock.nowMs();
    for (const [key, atMs] of this.#calls) if (nowMs - atMs > this.#longestRepeatMs) this.#calls.delete(key);
    const verdicts = this.#judgeTogether(entries.filter((entry) => 'confirmed' in entry));
    const rulings = entries.map((entry) => {
      const verdict = 'verdict' in entry ? entry.verdict : (verdicts.get(entry) as Verdict);
      this.#auditor?.verdict(entry.command, entry.effect, verdict);
      return 'verdict' in entry ? entry : this.#act(entry, verdict);
    });
    this.#flush();
    return rulings;
  }

  #act(proposal: Proposal, verdict: Verdict): Ruling {
    const { vehicle, clock } = this.#options;
    const { command, callKey } = proposal;
    const effect = structuredClone(proposal.effect);
    if (effect.kind === 'signal') Object.assign(effect, { from: vehicle.read(effect.signal) });
    const ruling = { command: { ...command }, effect, verdict, outcome: undefined };
    if (verdict.decision === 'reject') return ruling;
    if (verdict.decision === 'confirm') {
      const waiting = { ...proposal, confirmed: [...proposal.confirmed, verdict.rule], callKey: undefined };
      return { ...ruling, verdict: { ...verdict, confirmationId: this.#confirmations.add(command.seat, waiting) } };
    }
    if (callKey !== undefined) this.#calls.set(callKey, clock.nowMs());
    const permit = this.#gate.issue(proposal, verdict.rule);
    const outcome = new Promise<Outcome>((resolve) => {
      const report = (ending: Ending): void => {
        this.#auditor?.outcome(permit, ending);
        resolve({ ...ending, effect });
      };
      if (effect.kind === 'service') this.#services.start(permit).then(report);
      else this.#executor.start(permit, report);
    });
    return { ...ruling, outcome };
  }
}
