/** Runs scenario steps through the real pipeline, with the timing that docs/scenarios.md states. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { INPUT_BLOCK_MS, type MicrophoneBlock } from '../../../drivers/audio/types.js';
import { readWav } from '../../../drivers/formats/wav.js';
import { Assistant, type AssistantOptions, FIRST_STATUS_WAIT_MS } from '../../app/assistant.js';
import { cameraEventOf } from '../../app/camera-report.js';
import type { Configuration } from '../../app/configuration.js';
import { forgetDialogue } from '../../app/dialogue-store.js';
import { createLanguageModel } from '../../app/planner.js';
import type { Traced } from '../../app/prompts.js';
import { Providers, type ProvidersOptions } from '../../app/providers.js';
import { rehearse } from '../../app/rehearsal.js';
import { type StepResult, turnResult, watchFeedback } from '../../app/step-result.js';
import { stopwatchMs, wallMs } from '../../core/clock.js';
import { createLogger, type Logger } from '../../core/log.js';
import { modelsDir } from '../../core/settings.js';
import { createRecogniser } from '../../listen/recogniser.js';
import type { Recogniser } from '../../listen/types.js';
import type { Listener } from '../../listen/wake/types.js';
import type { Begun, Input, Turn } from '../../turn/turns.js';
import { type Classifier, createClassifier } from '../../understand/classifier.js';
import type { Cabin, CabinHooks, Ears } from './cabin.js';
import { type Rig, simulatedRig } from './rig.js';
import type { Step } from './scenario.js';

const PAUSE_BEFORE_SPEECH_MS = 2000;
const CAR_STEP_MS = 100;
/** Every turn ends well within this, since every outcome has a time-out. */
const LONGEST_SETTLING_MS = 600_000;

export interface SessionOptions extends Pick<AssistantOptions, 'openStore' | 'credentialsDir'> {
  readonly configuration: Configuration;
  /** Default: the simulated car. The session closes it. */
  readonly rig?: Rig;
  /** Default: a temporary folder, so that one run leaves nothing for the next. */
  readonly stateDir?: string;
  readonly trust?: AssistantOptions['trust'];
  readonly log?: Logger;
  readonly recogniser?: Recogniser;
  readonly classifier?: Classifier;
  /** Default: the configured model, if the planner is on. False leaves it off. */
  readonly planner?: AssistantOptions['planner'] | false;
  readonly listener?: Listener;
  /** A voice that speaks the replies, and the microphones whose sound `hear` will be given. */
  readonly live?: Pick<CabinHooks, 'voice' | 'seats'>;
  /** Called when a driver has something erased. */
  readonly onErase?: () => void;
  readonly openDemonstration?: ProvidersOptions['openDemonstration'];
  /** The calendar time at the start. Default: now. */
  readonly startsAtMs?: number;
}

export class Session {
  readonly recogniser: Recogniser;
  readonly #rig: Rig;
  readonly #options: AssistantOptions;
  readonly #scratchDir: string | undefined;
  readonly #listening: Pick<SessionOptions, 'listener' | 'live' | 'onErase'>;
  #assistant: Assistant | undefined;
  #cabin: Cabin | undefined;
  /** The turns that speech has begun since the last result. */
  #heard: Turn[] = [];
  #stepStartMs = 0;
  /** These gather until a step ends, so that nothing sent or said between two steps goes unreported. */
  #frames: string[] = [];
  #replies: string[] = [];
  #prompts: Traced[] = [];
  /** The head unit says it again after each start. */
  #profile: string | undefined;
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
    planner,
    openDemonstration,
    openStore,
    credentialsDir,
    startsAtMs = wallMs(),
    ...listening
  }: SessionOptions) {
    this.#listening = listening;
    const { settings, map, grammar } = configuration;
    const logger = log ?? createLogger(settings.log_level);
    this.#rig = rig ?? simulatedRig(map);
    this.#scratchDir = stateDir === undefined ? mkdtempSync(join(tmpdir(), 'cabind-')) : undefined;
    this.recogniser = recogniser ?? createRecogniser({ settings, grammar, modelsDir: modelsDir(), log: logger });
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
      planner: (planner ?? (settings.planner.enabled && createLanguageModel(settings, clock, logger))) || undefined,
      clock,
      log: logger,
      stateDir: folder,
      openStore,
      credentialsDir,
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
    let assistant = this.#assistant ?? (await this.#start(true));
    const spoken = step.say !== undefined || step.audio !== undefined || step.call !== undefined;
    if (step.after_ms !== undefined) await rig.pass(Math.max(0, this.#stepStartMs + step.after_ms - clock.nowMs()));
    else if (spoken) await rig.pass(PAUSE_BEFORE_SPEECH_MS);

    const overheard = step.awake ? undefined : step.audio;
    const { talk = '' } = this.#options.configuration.conversation.signals;
    const listens = overheard || step.camera || step.car?.[talk] || this.#listening.live;
    const ears = listens ? await this.#ears(assistant) : undefined;

    const startMs = stopwatchMs();
    this.#stepStartMs = clock.nowMs();
    const endMs = this.#stepStartMs + nextAfterMs;
    const pass = (ms: number, done?: () => boolean): Promise<void> =>
      rig.pass(Math.max(0, Math.min(ms, endMs - clock.nowMs())), done);
    const changedBy = car ? undefined : watchFeedback(assistant);
    const begun = spoken && !overheard ? assistant.turns.begin(this.#inputOf(assistant, step), startMs) : undefined;
    if (begun) this.#follow(begun);
    // One microphone cannot tell who spoke.
    if (overheard) ears?.track.play(step.seat ?? 'unknown', this.#samplesOf(overheard));
    if (step.camera) ears?.hearing.camera(cameraEventOf(step.camera), step.seat);
    const turns = [...this.#underWay];
    if (step.reset || step.restart) assistant = await this.#restart(step.reset === true);
    if (step.profile !== undefined) assistant.personal.selectProfile(step.profile);
    this.#profile = step.profile ?? this.#profile;
    if (step.fault !== undefined) car?.fault(step.fault);
    car?.setAll(step.car ?? {});
    if (step.car || step.wait_ms) await pass(step.wait_ms ?? CAR_STEP_MS);
    await pass(LONGEST_SETTLING_MS, () => this.#isSettled());
    return this.#result(assistant, begun?.turn, startMs, changedBy?.([...turns, ...this.#heard]));
  }

  /** Takes a block from a live microphone and lets its time pass. Gives a result once a spoken turn has ended. */
  async hear(seats: MicrophoneBlock['seats']): Promise<StepResult | undefined> {
    const assistant = this.#assistant ?? (await this.#start(true));
    void (await this.#ears(assistant)).hearing.hear(seats);
    await this.#rig.pass(INPUT_BLOCK_MS);
    const ended = (this.#heard.length > 0 && this.#isSettled()) || this.#fault;
    return ended ? this.#result(assistant, undefined, stopwatchMs(), undefined) : undefined;
  }

  /** Loads the listener's models now. Rejects with an `InputError` if one is missing. */
  async warmListener(): Promise<void> {
    await (await this.#openCabin()).listener.warm();
  }

  async close(): Promise<void> {
    this.#assistant?.personal.startAfresh();
    await this.#stop();
    await Promise.all([this.recogniser.close(), this.#options.classifier.close(), this.#options.providers.close()]);
    await Promise.all([this.#cabin?.listener.close(), this.#options.planner?.close()]);
    this.#rig.close();
    if (this.#scratchDir) rmSync(this.#scratchDir, { recursive: true, force: true });
  }

  #isSettled(): boolean {
    return this.#underWay.size === 0 && !this.#cabin?.busy && (this.#rig.car?.settled ?? true);
  }

  /** A recording may hold several requests: the result has the words of the last, and the actions of all. */
  #result(assistant: Assistant, own: Turn | undefined, startMs: number, fed?: StepResult['changed']): StepResult {
    const fault = this.#fault;
    this.#fault = undefined;
    if (fault) throw fault.error;
    const turns = [...this.#heard.splice(0), ...(own ? [own] : [])];
    const last = turns.at(-1);
    const all = (key: 'settled' | 'lookups'): Turn[typeof key] => turns.flatMap((turn) => turn[key]);
    const result = turnResult(assistant, last && { ...last, settled: all('settled'), lookups: all('lookups') });
    const prompts = this.#prompts.splice(0);
    const fusion = result.fusion ?? prompts.findLast((one) => one.fusion)?.fusion;
    const total = Math.round((stopwatchMs() - startMs) * 1000) / 1000;
    return {
      changed: this.#rig.car?.takeChanges() ?? fed ?? {},
      frames: this.#frames.splice(0),
      ...result,
      reply: this.#replies.splice(0).join(' '),
      lang: (last ? undefined : prompts.findLast(({ lang }) => lang)?.lang) ?? result.lang,
      ...(prompts.length > 0 && { prompts: prompts.map(({ text, lang, fusion, ...decision }) => decision) }),
      ...(fusion && { fusion }),
      ms: own ? { total, ...result.ms } : { ...result.ms, total },
    };
  }

  async #openCabin(): Promise<Cabin> {
    const { Cabin } = await import('./cabin.js');
    this.#cabin ??= new Cabin(this.#options, this.#listening.listener);
    return this.#cabin;
  }

  async #ears(assistant: Assistant): Promise<Ears> {
    return (this.#cabin ?? (await this.#openCabin())).earsFor(assistant, {
      seats: ['unknown'],
      ...this.#listening.live,
      onTurn: (begun) => {
        this.#heard.push(begun.turn);
        this.#follow(begun);
      },
      onFault: (error) => {
        this.#fault = { error };
      },
    });
  }

  /** A scenario's driver and trip are its own: it neither finds those of another run, nor leaves any. */
  async #start(first = false): Promise<Assistant> {
    const assistant = new Assistant(this.#options);
    this.#assistant = assistant;
    assistant.onFrame((frame) => this.#frames.push(frame));
    assistant.personal.prompts.onDecision((decision) => {
      this.#prompts.push(decision);
      if (decision.text) this.#replies.push(decision.text);
    });
    assistant.personal.onErase(() => this.#listening.onErase?.());
    if (first) assistant.personal.startAfresh();
    if (this.#profile !== undefined) assistant.personal.selectProfile(this.#profile);
    await this.#rig.pass(FIRST_STATUS_WAIT_MS, () => assistant.hasHeardCar);
    await rehearse(this.#options.configuration, assistant.vehicle, this.recogniser);
    this.#stepStartMs = this.#rig.clock.nowMs();
    return assistant;
  }

  async #stop(): Promise<void> {
    const assistant = this.#assistant;
    if (assistant === undefined) return;
    this.#assistant = undefined;
    this.#cabin?.part();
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
      this.#prompts = [];
      this.#heard = [];
    }
    return this.#start();
  }

  #follow({ turn, ended }: Begun): void {
    this.#underWay.add(turn);
    ended
      .then(
        () => turn.reply && this.#replies.push(turn.reply),
        (error: unknown) => {
          this.#fault = { error };
        },
      )
      .finally(() => this.#underWay.delete(turn));
  }

  /** Only the driver can reach the talk button. */
  #inputOf({ driverSeat }: Assistant, { say = '', audio, call, seat = driverSeat }: Step): Input {
    if (call) return { call, seat };
    return audio === undefined ? { text: say, seat } : { samples: this.#samplesOf(audio), seat };
  }

  #samplesOf(file: string): Float32Array {
    return readWav(file, this.#options.configuration.settings.limits.audio_seconds);
  }
}
