/** Runs scenario steps through the real pipeline, with the timing that docs/scenarios.md states. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readWav } from '../../../drivers/formats/wav.js';
import { Assistant, type AssistantOptions, FIRST_STATUS_WAIT_MS } from '../../app/assistant.js';
import type { Configuration } from '../../app/configuration.js';
import { forgetDialogue } from '../../app/dialogue-store.js';
import { Providers, type ProvidersOptions } from '../../app/providers.js';
import { type StepResult, turnResult, watchFeedback } from '../../app/step-result.js';
import { stopwatchMs, wallMs } from '../../core/clock.js';
import { createLogger, type Logger } from '../../core/log.js';
import { modelsDir } from '../../core/settings.js';
import type { Value } from '../../core/types.js';
import { createRecogniser } from '../../listen/recogniser.js';
import type { Recogniser } from '../../listen/types.js';
import type { Input, Turn } from '../../turn/turns.js';
import { type Classifier, createClassifier } from '../../understand/classifier.js';
import { type Rig, simulatedRig } from './rig.js';
import type { Step } from './scenario.js';

const PAUSE_BEFORE_SPEECH_MS = 2000;
const CAR_STEP_MS = 100;
/** Every turn ends well within this, since every outcome has a time-out. */
const LONGEST_SETTLING_MS = 600_000;

export interface SessionOptions {
  readonly configuration: Configuration;
  /** Default: the simulated car. The session closes it. */
  readonly rig?: Rig;
  /** Default: a temporary folder, so that one run leaves nothing for the next. */
  readonly stateDir?: string;
  readonly trust?: AssistantOptions['trust'];
  readonly log?: Logger;
  readonly recogniser?: Recogniser;
  readonly classifier?: Classifier;
  readonly openDemonstration?: ProvidersOptions['openDemonstration'];
  /** The calendar time at the start. Default: now. */
  readonly startsAtMs?: number;
}

export class Session {
  readonly recogniser: Recogniser;
  readonly #rig: Rig;
  readonly #options: AssistantOptions;
  readonly #scratchDir: string | undefined;
  #assistant: Assistant | undefined;
  #stepStartMs = 0;
  /** These gather until a step ends, so that nothing sent or said between two steps goes unreported. */
  #frames: string[] = [];
  #replies: string[] = [];
  readonly #underWay = new Set<Turn>();
  #fault: { error: unknown } | undefined;

  constructor({
    configuration,
    rig,
    stateDir,
    trust,
    log,
    recogniser,
    classifier,
    openDemonstration,
    startsAtMs = wallMs(),
  }: SessionOptions) {
    const { settings, map, grammar } = configuration;
    const logger = log ?? createLogger(settings.log_level);
    this.#rig = rig ?? simulatedRig(map);
    this.#scratchDir = stateDir === undefined ? mkdtempSync(join(tmpdir(), 'cabind-')) : undefined;
    this.recogniser =
      recogniser ?? createRecogniser({ settings, automaton: grammar.automaton, modelsDir: modelsDir(), log: logger });
    const { clock, car } = this.#rig;
    const folder = stateDir ?? this.#scratchDir ?? '';
    const simulated = car !== undefined;
    this.#options = {
      providers: new Providers({ configuration, simulated, stateDir: folder, clock, log: logger, openDemonstration }),
      epochMs: startsAtMs - clock.nowMs(),
      configuration,
      port: this.#rig.port,
      recogniser: this.recogniser,
      classifier: classifier ?? createClassifier(configuration.interpreter.tuning, logger),
      clock,
      log: logger,
      stateDir: folder,
      trust: trust ?? { simulated: true, unsigned: false, trustedKeyFile: undefined },
    };
  }

  /** Undefined before the first step. A restart or a reset makes a new one. */
  get assistant(): Assistant | undefined {
    return this.#assistant;
  }

  /** Runs one step. `nextAfterMs` is the `after_ms` of the step that follows, which cuts this one short. */
  async step(step: Step, nextAfterMs = LONGEST_SETTLING_MS + (step.wait_ms ?? 0)): Promise<StepResult> {
    const rig = this.#rig;
    const { clock, car } = rig;
    let assistant = this.#assistant ?? (await this.#start());
    const spoken = step.say !== undefined || step.audio !== undefined || step.call !== undefined;
    if (step.after_ms !== undefined) await rig.pass(Math.max(0, this.#stepStartMs + step.after_ms - clock.nowMs()));
    else if (spoken) await rig.pass(PAUSE_BEFORE_SPEECH_MS);

    const startMs = stopwatchMs();
    this.#stepStartMs = clock.nowMs();
    const endMs = this.#stepStartMs + nextAfterMs;
    const pass = (ms: number, done?: () => boolean): Promise<void> =>
      rig.pass(Math.max(0, Math.min(ms, endMs - clock.nowMs())), done);
    const changedBy = car ? undefined : watchFeedback(assistant);
    const turn = spoken ? this.#begin(assistant, step, startMs) : undefined;
    const turns = [...this.#underWay];
    if (step.reset || step.restart) assistant = await this.#restart(step.reset === true);
    if (step.fault !== undefined) car?.fault(step.fault);
    for (const [signal, value] of Object.entries(step.car ?? {})) car?.set(signal, value as Value | null);
    if (step.car || step.wait_ms) await pass(step.wait_ms ?? CAR_STEP_MS);
    await pass(LONGEST_SETTLING_MS, () => this.#underWay.size === 0 && (car?.settled ?? true));
    if (this.#fault) throw this.#fault.error;

    const result = turnResult(assistant, turn);
    return {
      changed: car?.takeChanges() ?? changedBy?.(turns) ?? {},
      frames: this.#frames.splice(0),
      ...result,
      reply: this.#replies.splice(0).join(' '),
      ms: { total: Math.round((stopwatchMs() - startMs) * 1000) / 1000, ...result.ms },
    };
  }

  async close(): Promise<void> {
    await this.#stop();
    await Promise.all([this.recogniser.close(), this.#options.classifier.close(), this.#options.providers.close()]);
    this.#rig.close();
    if (this.#scratchDir) rmSync(this.#scratchDir, { recursive: true, force: true });
  }

  async #start(): Promise<Assistant> {
    const assistant = new Assistant(this.#options);
    this.#assistant = assistant;
    assistant.onFrame((frame) => this.#frames.push(frame));
    await this.#rig.pass(FIRST_STATUS_WAIT_MS, () => assistant.hasHeardCar);
    this.#stepStartMs = this.#rig.clock.nowMs();
    return assistant;
  }

  async #stop(): Promise<void> {
    const assistant = this.#assistant;
    if (assistant === undefined) return;
    this.#assistant = undefined;
    let quiet = false;
    void assistant.windDown().then(() => {
      quiet = true;
    });
    await this.#rig.pass(LONGEST_SETTLING_MS, () => quiet);
    await assistant.close();
  }

  async #restart(newTrip: boolean): Promise<Assistant> {
    await this.#stop();
    if (newTrip) {
      this.#rig.car?.reset();
      forgetDialogue(this.#options.stateDir);
      this.#frames = [];
      this.#replies = [];
    }
    return this.#start();
  }

  #begin(assistant: Assistant, step: Step, startMs: number): Turn {
    const { turn, ended } = assistant.turns.begin(this.#inputOf(assistant, step), startMs);
    this.#underWay.add(turn);
    ended
      .then(
        () => turn.reply && this.#replies.push(turn.reply),
        (error: unknown) => {
          this.#fault = { error };
        },
      )
      .finally(() => this.#underWay.delete(turn));
    return turn;
  }

  #inputOf({ driverSeat }: Assistant, { say = '', audio, call, seat, awake = false }: Step): Input {
    if (call) return { call, seat: seat ?? driverSeat };
    if (audio === undefined) return { text: say, seat: seat ?? driverSeat };
    const samples = readWav(audio, this.#options.configuration.settings.limits.audio_seconds);
    // One microphone cannot tell who spoke, but only the driver can reach the talk button.
    return { samples, awake, seat: seat ?? (awake ? driverSeat : 'unknown') };
  }
}
