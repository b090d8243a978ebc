/** Wires the stages to one bus, and holds their start and stop order. */

import type { CanFrame, CanPort } from '../../drivers/can/bus.js';
import { FrameIndex, formatFrame } from '../../drivers/can/frame.js';
import type { RequestMessage } from '../../drivers/formats/signal-map/types.js';
import type { Writer } from '../../drivers/llm/types.js';
import type { Clock } from '../core/clock.js';
import { Listeners } from '../core/listeners.js';
import type { Logger } from '../core/log.js';
import { Trace } from '../core/trace.js';
import type { Seat } from '../core/types.js';
import type { Recogniser } from '../listen/types.js';
import type { LanguageModel } from '../plan/pen.js';
import { AuditLog } from '../safety/audit-log.js';
import { checkLock, type LockOptions, type LockStatus } from '../safety/lock.js';
import { Sandbox } from '../safety/sandbox.js';
import { ToolRegistry } from '../tools/registry.js';
import { Planning } from '../turn/planning.js';
import type { Seats } from '../turn/seats.js';
import { Turns } from '../turn/turns.js';
import type { Classifier } from '../understand/classifier.js';
import { Router } from '../understand/router.js';
import { VehicleState } from '../vehicle/state.js';
import { scrubAudit } from './audit-scrub.js';
import type { Configuration } from './configuration.js';
import { HEAD_UNIT_SERVICE, HeadUnit } from './head-unit.js';
import { Personal, type PersonalOptions } from './personal.js';
import type { Providers } from './providers.js';

export interface AssistantOptions extends Pick<PersonalOptions, 'openStore' | 'credentialsDir'> {
  readonly configuration: Configuration;
  readonly port: CanPort;
  readonly recogniser: Recogniser;
  readonly classifier: Classifier;
  /** The planner's model. Without one the router's reading always stands, and small talk is scripted. */
  readonly planner?: (LanguageModel & Partial<Writer>) | undefined;
  readonly providers: Providers;
  readonly clock: Clock;
  /** The calendar time at which the clock read zero. */
  readonly epochMs: number;
  readonly log: Logger;
  readonly stateDir: string;
  readonly trust: Pick<LockOptions, 'simulated' | 'unsigned' | 'trustedKeyFile'>;
  readonly shouldBusSleep?: () => boolean;
}

/** How long a start waits for `hasHeardCar`. A sleeping bus never reports: then what cannot be judged is refused. */
export const FIRST_STATUS_WAIT_MS = 1200;

export class Assistant {
  readonly turns: Turns;
  readonly vehicle: VehicleState;
  readonly seats: Seats;
  readonly headUnit: HeadUnit;
  /** The driver's memory, and the prompts. */
  readonly personal: Personal;
  readonly lock: LockStatus;
  readonly driverSeat: Seat;
  readonly #sandbox: Sandbox;
  readonly #audit: AuditLog;
  readonly #trace = new Trace();
  readonly #lastSent = new FrameIndex<{ message: RequestMessage; frame?: CanFrame; turn?: number }>();
  readonly #frames = new Listeners<string>();

  constructor({
    configuration,
    port,
    recogniser,
    classifier,
    planner: model,
    providers,
    clock,
    epochMs,
    log,
    stateDir,
    trust,
    shouldBusSleep,
    openStore,
    credentialsDir,
  }: AssistantOptions) {
    const { settings, map, policy, catalogue, grammar, phrasebooks } = configuration;
    for (const message of map.requestMessages) this.#lastSent.set(message, { message });
    this.lock = checkLock({ ...trust, policy, map, stateDir });
    if (this.lock.lockOut) log.error({ reason: this.lock.lockOut.reason }, this.lock.lockOut.message);
    this.vehicle = new VehicleState(map, port, clock, log);
    const headUnit = new HeadUnit(settings.head_unit, this.vehicle, clock);
    this.headUnit = headUnit;
    const tools = new ToolRegistry(catalogue, headUnit.view, headUnit.settable);
    const personal = new Personal({
      ...{ configuration, clock, epochMs, stateDir, log, openStore, credentialsDir, tools },
      services: Object.keys(providers.services),
      vehicle: headUnit.view,
      trace: this.#trace,
      writer: model?.write && { write: model.write },
      turns: () => this.turns,
    });
    this.personal = personal;
    // Its cache holds the last prompt.
    personal.onErase(() => model?.close());
    personal.onErase(
      (what) => what === 'everything' && this.#audit.pausedFor(() => scrubAudit(stateDir, configuration)),
    );
    const { conversation } = personal;
    this.seats = conversation.seats;
    const services = Object.entries({ ...providers.services, [HEAD_UNIT_SERVICE]: headUnit.service }).map(
      ([name, service]) => [
        name,
        conversation.atMostOnce(personal.discreetly(service), policy.services.get(name)?.irreversible === true),
      ],
    );
    this.driverSeat = tools.zones.driverSeat;
    this.#audit = new AuditLog(stateDir, settings.limits.audit_bytes, log);
    this.#sandbox = new Sandbox({
      policy,
      resolver: headUnit.resolver(tools),
      vehicle: this.vehicle,
      sender: port,
      services: Object.fromEntries(services),
      clock,
      log,
      lockOut: this.lock.lockOut,
      shouldBusSleep,
      audit: this.#audit,
      onFrame: (frame, turn) => this.#sent(frame, turn),
    });
    this.turns = new Turns({
      grammar,
      router: new Router(configuration.interpreter, classifier, clock),
      recogniser,
      tools,
      guard: headUnit.guard(this.#sandbox),
      seats: conversation.seats,
      asides: personal.asides,
      talk: personal.talk,
      voicing: personal.voicing,
      planning: model && new Planning({ ...configuration, model, tools, clock, log }),
      phrasebooks,
      clock,
      trace: this.#trace,
      onEnd: (turn) => personal.turnEnded(turn),
    });
  }

  /** The car has reported every signal once, so a command will not be refused for want of them. */
  get hasHeardCar(): boolean {
    const { vehicle } = this;
    return [...vehicle.map.signals.keys()].every((signal) => vehicle.inspect(signal).validity !== 'never_seen');
  }

  /** Request frames as they leave, without idle frames and repeats. Returns a function that ends the subscription. */
  onFrame(listener: (frame: string) => void): () => void {
    return this.#frames.add(listener);
  }

  /** For a start after a crash: stops whatever the last run may have left moving. */
  recover(): void {
    this.#sandbox.recover();
  }

  /** Stops movements, and gives their stop frames time to be seen. It needs a clock that is running. */
  windDown(): Promise<void> {
    return this.#sandbox.windDown();
  }

  /** Stops movements, and then sends nothing and sets no timer until `resume`. */
  pause(): Promise<void> {
    return this.#sandbox.pause();
  }

  /** Frames were missed meanwhile, so the car must report afresh. */
  resume(): void {
    this.vehicle.forget();
    this.#sandbox.resume();
  }

  async close(): Promise<void> {
    await this.#sandbox.close();
    this.vehicle.close();
    await Promise.all([this.#audit.flush(), this.personal.close()]);
  }

  /** All that can be done when the process is about to die. */
  abort(): void {
    void this.#sandbox.close();
    this.#audit.flushSync();
  }

  #sent(frame: CanFrame, turn: number): void {
    const trace = this.#trace.of(turn);
    trace?.mark('frame');
    const last = this.#lastSent.get(frame);
    if (last === undefined || (last.frame && last.turn === turn && last.message.isRepeat(last.frame, frame))) return;
    Object.assign(last, { frame, turn });
    this.#frames.tell(formatFrame(frame));
  }
}
