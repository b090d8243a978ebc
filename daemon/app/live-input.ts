/** The daemon's listening: the microphone, the models behind it, and the control methods that bear on it. */
import { z } from 'zod';
import type { Microphone } from '../../drivers/audio/types.js';
import type { Clock } from '../core/clock.js';
import { InputError } from '../core/problem.js';
import { validate } from '../core/schema.js';
import { SEATS, type Speaker } from '../core/types.js';
import { EchoFree } from '../listen/echo-free.js';
import type { Listener } from '../listen/wake/types.js';
import type { Voice } from '../speak/voice.js';
import type { Hearing } from '../turn/hearing.js';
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

/** Sends on each block without the echo of the head unit and of our voice. */
export function withoutEcho(
  microphone: Microphone,
  { configuration, voice, clock }: LiveInputOptions,
  hear: (seats: ReadonlyMap<Speaker, Float32Array>) => void,
): void {
  const echoFree = new EchoFree(configuration.conversation.echo, clock);
  let chiming = false;
  voice.onEvent((event) => {
    if (event.event === 'speech_start') chiming = event.kind === 'chime';
  });
  // The chime is over before a filter could learn it, and would only mute the command's first word.
  voice.onPlayed((samples) => chiming || echoFree.played(samples));
  microphone.onBlock((block) => hear(echoFree.clean(block)));
}

export class LiveInput {
  constructor(
    private readonly hearing: Hearing,
    private readonly listener: Listener,
    private readonly microphone: Microphone,
    options: LiveInputOptions,
  ) {
    withoutEcho(microphone, options, (seats) => void hearing.hear(seats));
    microphone.onStatus(({ state }) => state === 'open' || hearing.breakOff());
  }

  get status(): object {
    const { suspensions, addressed } = this.hearing;
    const { verifier, ...counts } = this.listener.status;
    const { status: microphone } = this.microphone;
    const waiting = microphone.state === 'open' ? 'listening' : 'no_microphone';
    const state = suspensions.length > 0 ? 'suspended' : addressed ? 'awake' : waiting;
    return { listening: { state, suspended_by: suspensions, microphone, ...counts }, verifier };
  }

  wake(params: unknown): boolean {
    const { seat = 'unknown', ago_ms } = validate(wakeParams, params ?? {}, () => ({}));
    if (this.hearing.suspensions.length > 0 || this.microphone.status.state !== 'open') return false;
    if (this.hearing.wake(seat, ago_ms)) return true;
    throw new InputError({
      message: `no microphone hears the seat ${seat}`,
      remedy: 'Give one of audio.input.channels',
    });
  }

  suspend(params: unknown): true {
    const { reason, active } = validate(suspendParams, params, () => ({}));
    this.hearing.suspend(reason, active);
    return true;
  }

  camera(params: unknown): true {
    const { seat: at, ...seen } = validate(z.looseObject({ seat }), params, () => ({}));
    this.hearing.camera(cameraEventOf(validate(cameraReport, seen, () => ({}))), at);
    return true;
  }
}
