/** A session's listening. It is made at the first step that needs it, so a replay of text pays nothing for it. */
import type { Assistant, AssistantOptions } from '../../app/assistant.js';
import { listenerFor } from '../../app/listener.js';
import { hearingFor } from '../../app/listening.js';
import type { Listener } from '../../listen/wake/types.js';
import type { Hearing, HearingOptions } from '../../turn/hearing.js';
import { SoundTrack } from './sound-track.js';

export type CabinHooks = Pick<HearingOptions, 'onTurn' | 'onFault' | 'voice' | 'seats'>;

export interface Ears {
  readonly hearing: Hearing;
  readonly track: SoundTrack;
}

export class Cabin {
  readonly listener: Listener;
  #ears: Ears | undefined;

  constructor(
    private readonly options: Pick<AssistantOptions, 'configuration' | 'clock' | 'log'>,
    listener: Listener | undefined,
  ) {
    this.listener = listener ?? listenerFor(options.configuration, options.clock, options.log);
  }

  /** A recording is still playing, or has not been decided on. */
  get busy(): boolean {
    return this.#ears?.track.running ?? false;
  }

  earsFor(assistant: Assistant, hooks: CabinHooks): Ears {
    const { configuration, clock } = this.options;
    if (this.#ears === undefined) {
      const hearing = hearingFor(assistant, configuration, { ...hooks, listener: this.listener, clock });
      this.#ears = { hearing, track: new SoundTrack(hearing, clock) };
    }
    return this.#ears;
  }

  /** The assistant is stopping. The models stay loaded for the next. */
  part(): void {
    this.#ears?.track.close();
    this.#ears?.hearing.close();
    this.#ears = undefined;
  }
}
