/** The assistant at work under one configuration: what starts and stops, in which order, as it wakes and parks. */
import { sleep } from '../core/clock.js';
import { InputError, messageOf } from '../core/problem.js';
import { RemoteClosed } from '../core/remote.js';
import type { Hearing } from '../turn/hearing.js';
import type { Begun, Input } from '../turn/turns.js';
import type { MemoryStatus } from './api.js';
import { Assistant, type AssistantOptions, FIRST_STATUS_WAIT_MS } from './assistant.js';
import type { Configuration } from './configuration.js';
import type { Audience } from './control-server.js';
import type { Equipment } from './equipment.js';
import { Ignition } from './ignition.js';
import { carOf, traceOf } from './inspection.js';
import { warmListener } from './listener.js';
import { hearingFor } from './listening.js';
import { LiveInput } from './live-input.js';
import type { Simulator } from './methods.js';
import { closeAll, type Parts, restAll, warmAll } from './parts.js';
import { type Load, Power } from './power.js';
import { rehearse } from './rehearsal.js';
import type { SavedAudio } from './saved-audio.js';
import { type StepResult, turnResult, watchFeedback } from './step-result.js';

/** What is the same under every configuration. */
export interface Surroundings
  extends Audience,
    Pick<AssistantOptions, 'clock' | 'epochMs' | 'log' | 'stateDir' | 'trust'> {
  readonly simulator?: Simulator | undefined;
  readonly savedAudio?: SavedAudio | undefined;
  releaseMemory(): Promise<void>;
  resumeCollecting(): void;
  /** The daemon cannot go on. */
  onFault(error: unknown): void;
}

const POLL_MS = 20;
/** About twenty seconds of replies. A fuller cache is dropped on parking. */
const PARKED_CACHE_BYTES = 2 << 20;
/** A window's whole travel, twice. */
const LONGEST_PATIENCE_MS = 8000;

export class Runtime implements Load {
  readonly configuration: Configuration;
  readonly parts: Parts;
  readonly assistant: Assistant;
  readonly input: LiveInput;
  readonly power: Power;
  readonly #equipment: Equipment;
  readonly #surroundings: Surroundings;
  readonly #hearing: Hearing;
  readonly #ignition: Ignition;
  readonly #turns = new Set<Promise<unknown>>();
  #erasures = 0;
  /** Replaced at each waking, so that one which parking has overtaken goes no further. */
  #waking: { readonly heardCar: Promise<void> } | undefined;

  constructor(equipment: Equipment, surroundings: Surroundings, last?: Runtime) {
    const { configuration, port, parts, listener, seats } = equipment;
    const { clock, log, publish, savedAudio } = surroundings;
    const { voice } = parts;
    this.#equipment = equipment;
    this.#surroundings = surroundings;
    this.configuration = configuration;
    this.parts = parts;
    // Only a hold keeps it awake for long in a car that is out of use.
    const shouldBusSleep = (): boolean => this.#isHeldAgainstCar;
    this.assistant = new Assistant({ ...surroundings, ...parts, configuration, port, shouldBusSleep });
    this.assistant.headUnit.connect((request) => publish('set', request));
    if (last) this.assistant.headUnit.inherit(last.assistant.headUnit);
    voice.onEvent((event) => publish('voice', event));
    const { personal } = this.assistant;
    personal.requests.handOver = (exported) => publish('export', exported);
    personal.onErase(() => {
      this.#erasures++;
      voice.forget();
      publish('erased', {});
      return savedAudio?.erase();
    });
    personal.prompts.onDecision((decision) => {
      publish('prompt', decision);
      void this.power.review();
    });

    const onFault = (error: unknown): void => log.error({ reason: messageOf(error) }, 'a spoken request was lost');
    const onTurn = (begun: Begun, samples: Float32Array): void => {
      const [guest, before] = [personal.memory.isGuest(), this.#erasures];
      this.#follow(begun)
        .then((result) => publish('turn', result))
        .catch(onFault)
        .finally(() => !guest && this.#erasures === before && savedAudio?.save(begun.turn.trace.turn, samples));
    };
    this.#hearing = hearingFor(this.assistant, configuration, { listener, voice, seats, clock, onTurn, onFault });
    const suspensions = last?.input.suspensions ?? new Set();
    this.input = new LiveInput(this.#hearing, listener, { configuration, voice, clock }, suspensions);
    this.input.onEvent((event) => {
      log.info(event, 'listening');
      publish('listening', event);
      void this.power.review();
    });

    this.#ignition = new Ignition(configuration.map, port, configuration.settings.power, clock);
    if (last) this.#ignition.inherit(last.#ignition);
    this.power = new Power({ load: this, ignition: this.#ignition, clock, onFault: surroundings.onFault });
  }

  get active(): boolean {
    return this.#turns.size > 0 || this.#hearing.addressed;
  }

  get conversing(): boolean {
    return this.parts.voice.speaking || this.assistant.turns.expected.length > 0;
  }

  /** Settles when the car has reported since the last waking, or has had its time to. */
  get heardCar(): Promise<void> {
    return this.#waking?.heardCar ?? Promise.resolve();
  }

  /** A turn for the control socket. It wakes a daemon that has parked by itself. */
  say(input: Input, startMs: number): Promise<StepResult> {
    return this.power.awakeFor(async () => {
      await this.heardCar;
      if (!this.#waking || this.power.held === 'parked') throw this.#unavailable();
      return this.#follow(this.assistant.turns.begin(input, startMs)).catch((error) => {
        throw error instanceof RemoteClosed ? this.#unavailable() : error;
      });
    });
  }

  selectProfile(name: string): MemoryStatus {
    const { personal } = this.assistant;
    const before = personal.memory.profile;
    personal.selectProfile(name);
    const { profile } = personal.memory;
    if (profile !== before) this.#surroundings.publish('profile', { profile });
    return personal.status;
  }

  async unpark(): Promise<void> {
    const { listener, seats, openMicrophone } = this.#equipment;
    const { settings } = this.configuration;
    this.#surroundings.resumeCollecting();
    this.assistant.resume();
    this.assistant.personal.prompts.park(false);
    const waking = { heardCar: this.#hearCar() };
    this.#waking = waking;
    const listen = async (): Promise<void> => {
      await waking.heardCar;
      if (waking === this.#waking) this.input.open(openMicrophone());
      await rehearse(this.configuration, this.assistant.vehicle, this.parts.recogniser);
    };
    await Promise.all([
      listen(),
      this.assistant.personal.loaded,
      seats.length > 0 && warmListener(listener, settings, this.#surroundings.log),
    ]);
  }

  async park(): Promise<void> {
    this.#waking = undefined;
    this.assistant.personal.prompts.park(true);
    await Promise.all([this.assistant.pause(), this.input.stop()]);
    // A turn that loses its recogniser ends at once, but may start another part as it does.
    await Promise.all([this.rest(), Promise.allSettled(this.#turns)]);
    this.#hearing.hush();
    await this.rest();
    await this.assistant.personal.memory.close();
    if (this.parts.voice.status.cache_bytes > PARKED_CACHE_BYTES) this.parts.voice.forget();
    await this.#surroundings.releaseMemory();
  }

  /** A step of the power states that never ends is a hang too. */
  isAlive(): Promise<boolean> {
    return this.power.inTurn(async () => {}).then(() => this.input.isAlive());
  }

  warm(): Promise<void> {
    return warmAll(this.parts);
  }

  rest(): Promise<void> {
    return restAll(this.parts);
  }

  /** Gives the requests under way some time to end. */
  settle(): Promise<void> {
    return this.#until(() => !this.active, LONGEST_PATIENCE_MS);
  }

  /** For work that blocks this thread, during which nothing would watch a movement: it is halted first. */
  withCarStill<T>(work: () => Promise<T>): Promise<T> {
    return this.power.inTurn(async () => {
      if (this.#waking === undefined) return work();
      await this.assistant.pause();
      try {
        return await work();
      } finally {
        this.assistant.resume();
        await this.#hearCar();
      }
    });
  }

  /** Stops what is moving, and leaves no request standing. */
  async close(): Promise<void> {
    const halt = async (): Promise<void> => {
      await this.assistant.windDown();
      await this.assistant.close();
    };
    const powered = this.power.close();
    this.#waking = undefined;
    this.#hearing.close();
    await Promise.all([halt(), this.input.stop(), powered]);
    this.#ignition.close();
    this.#equipment.port.close();
    await closeAll(this.parts);
  }

  get #isHeldAgainstCar(): boolean {
    // The sandbox first asks while this is still being built.
    return this.power?.held !== undefined && this.#ignition.rest !== undefined && !this.active;
  }

  #unavailable(): InputError {
    return new InputError(
      this.power.held === 'parked'
        ? { message: 'the daemon is held parked', remedy: 'Let it go with `cabind power auto`' }
        : { message: 'the daemon is reloading or stopping', remedy: 'Try again' },
    );
  }

  #hearCar(): Promise<void> {
    return this.#until(() => this.assistant.hasHeardCar, FIRST_STATUS_WAIT_MS);
  }

  async #until(isDone: () => boolean, limitMs: number): Promise<void> {
    const { clock } = this.#surroundings;
    for (let waitedMs = 0; !isDone() && waitedMs < limitMs; waitedMs += POLL_MS) await sleep(clock, POLL_MS);
  }

  /** A turn sends no frame before its first wait, so none is missed. */
  async #follow({ turn, ended }: Begun): Promise<StepResult> {
    const { assistant } = this;
    const frames: string[] = [];
    const unsubscribe = assistant.onFrame((frame) => frames.push(frame));
    const changedBy = watchFeedback(assistant);
    const { wants, publish, simulator } = this.#surroundings;
    const before = wants('trace') && carOf(assistant, simulator?.(this.configuration.map).fault);
    // A turn must not bring back what was erased during it, nor reach the next driver.
    const era = (): string => `${this.#erasures} ${assistant.personal.memory.profile}`;
    const begunIn = era();
    this.#turns.add(ended);
    void this.power.review();
    try {
      await ended;
      const result = { changed: changedBy([turn]), frames, ...turnResult(assistant, turn) };
      const actions = result.actions.map(({ tool, decision, rule, outcome }) => ({ tool, decision, rule, outcome }));
      this.#surroundings.log.info({ turn: turn.trace.turn, route: result.route, actions, ms: result.ms }, 'turn');
      if (before && era() === begunIn) publish('trace', traceOf(turn, result, before));
      return result;
    } finally {
      this.#turns.delete(ended);
      unsubscribe();
      void this.power.review();
    }
  }
}
