/** Makes and loads the listener. It needs little of the configuration, so it can start before the rest is read. */
import type { InputSettings } from '../../drivers/audio/types.js';
import type { Clock } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import { messageOf } from '../core/problem.js';
import { RemoteClosed } from '../core/remote.js';
import type { Settings } from '../core/settings.js';
import type { Speaker } from '../core/types.js';
import { createListener } from '../listen/wake/listener.js';
import { loadWakeTuning } from '../listen/wake/tuning.js';
import type { Listener } from '../listen/wake/types.js';
import type { Configuration } from './configuration.js';

export function seatsOf({ channels }: InputSettings): Speaker[] {
  return channels.flatMap((role) =>
    role === 'reference' || role === 'unused' ? [] : role === 'cabin' ? 'unknown' : role,
  );
}

/** With the spotter off it has no phrases, and so never loads the verifier. It starts nothing yet. */
export function listenerFor(
  { settings, conversation }: Pick<Configuration, 'settings' | 'conversation'>,
  clock: Clock,
  log: Logger,
): Listener {
  const tuning = loadWakeTuning(settings);
  return createListener({ tuning: conversation.spotter ? tuning : { ...tuning, words: [], commands: {} }, clock, log });
}

/** A verifier that cannot load leaves the talk button and the control socket working, unless the tuning forbids it. */
export async function warmListener(listener: Listener, settings: Settings, log: Logger): Promise<void> {
  try {
    await listener.warm();
  } catch (error) {
    if (error instanceof RemoteClosed) return;
    if (loadWakeTuning(settings).verifier.fallback === 'error') throw error;
    log.error({ reason: messageOf(error) }, 'wake words will not be heard');
  }
}
