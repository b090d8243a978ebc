/** The assistant as a long-running process: its control methods, and its start and stop order. */
import { z } from 'zod';
import type { Microphone } from '../../drivers/audio/types.js';
import { readWav } from '../../drivers/formats/wav.js';
import { sleep, stopwatchMs } from '../core/clock.js';
import { InputError, messageOf } from '../core/problem.js';
import { validate } from '../core/schema.js';
import { SEATS, type Speaker } from '../core/types.js';
import type { Listener } from '../listen/wake/types.js';
import { markRunning } from '../safety/run-marker.js';
import type { Voice } from '../speak/voice.js';
import type { Hearing } from '../turn/hearing.js';
import type { Begun } from '../turn/turns.js';
import { checkUtterance } from '../turn/utterance.js';
import { Assistant, type AssistantOptions, FIRST_STATUS_WAIT_MS } from './assistant.js';
import { type ControlSocket, listen } from './control-socket.js';
import { hearingFor, warmListener } from './listening.js';
import { LiveInput } from './live-input.js';
import { rehearse } from './rehearsal.js';
import type { SavedAudio } from './saved-audio.js';
import { type StepResult, turnResult, watchFeedback } from './step-result.js';

export interface DaemonOptions extends AssistantOptions {
  /** How the bus was chosen, for `status`. */
  readonly bus: Readonly<Record<string, unknown>>;
  readonly voice: Voice;
  readonly listener: Listener;
  /** Called once the daemon can act on what it hears. */
  readonly openMicrophone: () => Microphone;
  /** The microphone's channels: none if it is switched off. */
  readonly seats: readonly Speaker[];
  readonly savedAudio?: SavedAudio | undefined;
}

const sayParams = z.strictObject({
  text: z.string().optional(),
  audio: z.string().optional(),
  seat: z.enum(SEATS).optional(),
});

const reportParams = z.strictObject({ values: z.record(z.string(), z.unknown()) });

const FIRST_STATUS_POLL_MS = 20;

class Controls {
  readonly input: LiveInput;
  readonly #hearing: Hearing;
  readonly #microphone: Microphone;
  #turnsUnderWay = 0;

  constructor(
    private readonly assistant: Assistant,
    private readonly options: DaemonOptions,
    socket: ControlSocket,
  ) {
    const { configuration, listener, log, savedAudio } = options;
    const onFault = (error: unknown): void => log.error({ reason: messageOf(error) }, 'a spoken request was lost');
    const onTurn = (begun: Begun, samples: Float32Array): void => {
      this.#follow(begun)
        .then((result) => socket.publish('turn', result))
        .catch(onFault)
        .finally(() => savedAudio?.save(begun.turn.trace.turn, samples));
    };
    this.#hearing = hearingFor(assistant, configuration, { ...options, onTurn, onFault });
    this.#hearing.onEvent((event) => {
      log.info(event, 'listening');
      socket.publish('listening', event);
    });
    this.#microphone = options.openMicrophone();
    this.input = new LiveInput(this.#hearing, listener, this.#microphone, options);
  }

  async close(): Promise<void> {
    this.#hearing.close();
    await this.#microphone.close();
  }

  status(): object {
    const { lock, vehicle } = this.assistant;
    return {
      ready: true,
      pid: process.pid,
      power: this.#turnsUnderWay > 0 || this.#hearing.addressed ? 'active' : 'standby',
      vehicle: vehicle.map.name,
      ...this.options.bus,
      bus_awake: vehicle.map.buses.some((bus) => vehicle.isBusAwake(bus)),
      services: this.options.providers.names,
      voice: this.options.voice.status,
      ...this.input.status,
      second_senders: vehicle.secondSenders,
      unsigned: lock.mode === 'unsigned',
      policy: {
        mode: lock.mode,
        ...(lock.mode === 'signed' && { serial: lock.serial }),
        ...(lock.lockOut && { reason: lock.lockOut.reason, message: lock.lockOut.message }),
      },
    };
  }

  report(params: unknown): true {
    this.assistant.headUnit.report(validate(reportParams, params, () => ({})).values);
    return true;
  }

  async say(params: unknown): Promise<StepResult> {
    const startMs = stopwatchMs();
    const { assistant } = this;
    const { limits } = this.options.configuration.settings;
    const { text, audio, seat = assistant.driverSeat } = validate(sayParams, params, () => ({}));
    if ((text === undefined) === (audio === undefined)) {
      throw new InputError({ message: 'say takes either text or audio', remedy: 'Give exactly one of the two' });
    }
    checkUtterance(text ?? '', limits);
    const input = audio === undefined ? { text: text ?? '' } : { samples: readWav(audio, limits.audio_seconds) };
    return this.#follow(assistant.turns.begin({ ...input, seat }, startMs));
  }

  /** A turn sends no frame before its first wait, so none is missed. */
  async #follow({ turn, ended }: Begun): Promise<StepResult> {
    const { assistant } = this;
    const frames: string[] = [];
    const unsubscribe = assistant.onFrame((frame) => frames.push(frame));
    const changedBy = watchFeedback(assistant);
    this.#turnsUnderWay++;
    try {
      await ended;
      const result = { changed: changedBy([turn]), frames, ...turnResult(assistant, turn) };
      const actions = result.actions.map(({ tool, decision, rule, outcome }) => ({ tool, decision, rule, outcome }));
      this.options.log.info({ turn: turn.trace.turn, route: result.route, actions, ms: result.ms }, 'turn');
      return result;
    } finally {
      this.#turnsUnderWay--;
      unsubscribe();
    }
  }
}

/** Runs until `stopped` resolves, then stops what is moving and leaves no request standing. */
export async function runDaemon(options: DaemonOptions, stopped: Promise<unknown>): Promise<void> {
  const { stateDir, log, recogniser, voice, clock } = options;
  let announce: (controls: Controls) => void = () => {};
  const ready = new Promise<Controls>((resolve) => {
    announce = resolve;
  });
  // The socket comes first: a second daemon must fail before it has touched the bus.
  const socket = await listen(
    stateDir,
    {
      status: async () => (await ready).status(),
      say: async (params) => (await ready).say(params),
      report: async (params) => (await ready).report(params),
      wake: async (params) => (await ready).input.wake(params),
      suspend: async (params) => (await ready).input.suspend(params),
      camera: async (params) => (await ready).input.camera(params),
    },
    log,
  );
  const marker = markRunning(stateDir);
  const assistant = new Assistant(options);
  assistant.headUnit.connect((request) => socket.publish('set', request));
  voice.onEvent((event) => socket.publish('voice', event));
  const shutDown = async (): Promise<void> => {
    await assistant.windDown();
    await assistant.close();
    const { classifier, providers, listener, savedAudio } = options;
    await Promise.all([recogniser, classifier, voice, providers, listener].map((part) => part.close()));
    await savedAudio?.flush();
    marker.clear();
    socket.close();
  };
  process.on('uncaughtExceptionMonitor', () => assistant.abort());
  const untilMs = clock.nowMs() + FIRST_STATUS_WAIT_MS;
  while (!assistant.hasHeardCar && clock.nowMs() < untilMs) await sleep(clock, FIRST_STATUS_POLL_MS);
  if (marker.crashed) {
    log.warn('the last run did not end in order: stopping anything that it left moving');
    assistant.recover();
  }
  await rehearse(options.configuration, assistant.vehicle, recogniser);
  if (options.seats.length > 0) {
    await warmListener(options.listener, options.configuration, log).catch(async (error) => {
      await shutDown();
      throw error;
    });
  }
  const controls = new Controls(assistant, options, socket);
  announce(controls);
  log.info({ vehicle: assistant.vehicle.map.name, policy: assistant.lock.mode, ...options.bus }, 'ready');

  await stopped;
  await Promise.all([controls.close(), shutDown()]);
  log.info('stopped');
}
