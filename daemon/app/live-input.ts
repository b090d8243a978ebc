/** The daemon's listening: the microphone, the models behind it, and the control methods that bear on it. */
import { z } from 'zod';
import type { DeviceStatus, Microphone } from '../../drivers/audio/types.js';
import type { Cancel, Clock } from '../core/clock.js';
import { Listeners } from '../core/listeners.js';
import { InputError } from '../core/problem.js';
import { validate } from '../core/schema.js';
import { SEATS, type Speaker } from '../core/types.js';
import { EchoFree } from '../listen/echo-free.js';
import type { Listener } from '../listen/wake/types.js';
import type { Voice } from '../speak/voice.js';
import type { Hearing, HearingEvent } from '../turn/hearing.js';
import { cameraEventOf, cameraReport } from './camera-report.js';
import type { Configuration } from './configuration.js';

export interface LiveInputOptions {
  readonly configuration: Configuration;
  readonly voice: Voice;
  readonly clock: Clock;
}

const seat = z.enum(SEATS).optional();
const wakeParams = z.strictObject({ seat, ago_ms: z.number().min(0).max(2000).default(0) });
const suspendParams = z.strictObject({ reason: z.enum(['mute', 'call']), active: z.boolean() });

const PARKED = 'parked';
/** Above the time after which a sound card that has stalled is itself given up as lost. */
const LONGEST_GAP_MS = 5000;

/** Sends on each block without the echo of the head unit and of our voice, until it is cancelled. */
export function withoutEcho(
  microphone: Microphone,
  { configuration, voice, clock }: LiveInputOptions,
  hear: (seats: ReadonlyMap<Speaker, Float32Array>) => void,
): Cancel {
  const echoFree = new EchoFree(configuration.conversation.echo, clock);
  let chiming = false;
  const cancels = [
    voice.onEvent((event) => {
      if (event.event === 'speech_start') chiming = event.kind === 'chime';
    }),
    // The chime is over before a filter could learn it, and would only mute the command's first word.
    voice.onPlayed((samples) => chiming || echoFree.played(samples)),
    microphone.onBlock((block) => hear(echoFree.clean(block))),
  ];
  return () => {
    for (const cancel of cancels) cancel();
  };
}

/** It hears nothing until `open`. */
export class LiveInput {
  readonly #events = new Listeners<HearingEvent>();
  readonly onEvent = this.#events.add;
  #capture: { readonly microphone: Microphone; readonly cancel: Cancel } | undefined;
  #heardMs = 0;

  constructor(
    private readonly hearing: Hearing,
    private readonly listener: Listener,
    private readonly options: LiveInputOptions,
    /** The head unit's reasons not to listen, which outlive a reload. */
    readonly suspensions: Set<string>,
  ) {
    for (const reason of [PARKED, ...suspensions]) hearing.suspend(reason, true);
    // Parking has its own event.
    hearing.onEvent((event) => this.#capture && this.#events.tell(event));
  }

  get status(): object {
    const suspensions = this.hearing.suspensions.filter((reason) => reason !== PARKED);
    const { verifier, ...counts } = this.listener.status;
    const microphone = this.#microphone;
    const waiting = microphone.state === 'open' ? 'listening' : 'no_microphone';
    const open = suspensions.length > 0 ? 'suspended' : this.hearing.addressed ? 'awake' : waiting;
    const state = this.#capture ? open : 'stopped';
    return { listening: { state, suspended_by: suspensions, microphone, ...counts }, verifier };
  }

  /** Sound arrives from a microphone that is open, and the models answer. Having no microphone is no fault. */
  async isAlive(): Promise<boolean> {
    const stalled = this.#microphone.state === 'open' && this.options.clock.nowMs() - this.#heardMs > LONGEST_GAP_MS;
    return !stalled && this.listener.isAlive();
  }

  open(microphone: Microphone): void {
    const { hearing, options } = this;
    this.#heardMs = options.clock.nowMs();
    const cancel = withoutEcho(microphone, options, (seats) => {
      this.#heardMs = options.clock.nowMs();
      void hearing.hear(seats);
    });
    microphone.onStatus(({ state }) => state === 'open' || hearing.breakOff());
    hearing.suspend(PARKED, false);
    this.#capture = { microphone, cancel };
  }

  /** Ends capture and the listener's models, and wipes what was heard. */
  async stop(): Promise<void> {
    const capture = this.#capture;
    this.#capture = undefined;
    capture?.cancel();
    this.hearing.suspend(PARKED, true);
    await Promise.all([capture?.microphone.close(), this.listener.close()]);
  }

  wake(params: unknown): boolean {
    const { seat = 'unknown', ago_ms } = validate(wakeParams, params ?? {});
    if (this.hearing.suspensions.length > 0 || this.#microphone.state !== 'open') return false;
    if (this.hearing.wake(seat, ago_ms)) return true;
    throw new InputError({
      message: `no microphone hears the seat ${seat}`,
      remedy: 'Give one of audio.input.channels',
    });
  }

  suspend(params: unknown): true {
    const { reason, active } = validate(suspendParams, params);
    if (active) this.suspensions.add(reason);
    else this.suspensions.delete(reason);
    this.hearing.suspend(reason, active);
    return true;
  }

  camera(params: unknown): true {
    const { seat: at, ...seen } = validate(z.looseObject({ seat }), params);
    this.hearing.camera(cameraEventOf(validate(cameraReport, seen)), at);
    return true;
  }

  get #microphone(): DeviceStatus {
    const { device } = this.options.configuration.settings.audio.input;
    return this.#capture?.microphone.status ?? { state: 'closed', device };
  }
}
