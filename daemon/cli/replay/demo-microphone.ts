/** Lets the demonstration listen, if there is a microphone. The session's time then passes with the sound. */
import { CardMicrophone } from '../../../drivers/audio/microphone.js';
import type { Configuration } from '../../app/configuration.js';
import { withoutEcho } from '../../app/live-input.js';
import type { StepResult } from '../../app/step-result.js';
import { realClock } from '../../core/clock.js';
import { createLogger } from '../../core/log.js';
import { messageOf } from '../../core/problem.js';
import { loadWakeTuning } from '../../listen/wake/tuning.js';
import type { Voice } from '../../speak/voice.js';
import type { Session } from './session.js';

export interface DemoMicrophoneOptions {
  readonly configuration: Configuration;
  readonly session: Session;
  readonly voice: Voice;
  /** Runs work on the session when no other is running. */
  inTurn<T>(work: () => Promise<T>): Promise<T>;
  show(news: StepResult | string): void;
}

/** Ten seconds. Sound that has waited longer for a slow machine is dropped. */
const MOST_WAITING_BLOCKS = 125;

/** Returns a function that stops it. */
export function listenInDemo({
  configuration,
  session,
  voice,
  inTurn,
  show,
}: DemoMicrophoneOptions): () => Promise<void> {
  const { settings } = configuration;
  const microphone = new CardMicrophone(settings.audio.input, realClock, createLogger('silent'));
  const { words } = loadWakeTuning(settings);
  let listening = false;
  let waiting = 0;
  const fail = (error: unknown): void => {
    if (microphone.status.state === 'open') show(`Not listening: ${messageOf(error)}`);
    listening = false;
  };
  microphone.onStatus(({ state, device }) => {
    listening = false;
    if (state !== 'open') return;
    session.warmListener().then(() => {
      listening = microphone.status.state === 'open';
      if (listening)
        show(`Listening to ${device}. Say ${words.map((word) => `"${word}"`).join(' or ')}, then a command.`);
    }, fail);
  });
  withoutEcho(microphone, { configuration, voice, clock: realClock }, (seats) => {
    if (!listening || waiting >= MOST_WAITING_BLOCKS) return;
    waiting++;
    inTurn(async () => listening && session.hear(seats))
      .then((result) => result && show(result), fail)
      .finally(() => waiting--);
  });
  return () => microphone.close();
}
