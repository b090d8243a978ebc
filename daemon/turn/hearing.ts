/** Joins the microphones, the listening cascade and the voice to the turns. */
import type { MicrophoneBlock } from '../../drivers/audio/types.js';
import type { Cancel, Clock } from '../core/clock.js';
import { Listeners } from '../core/listeners.js';
import type { Speaker } from '../core/types.js';
import type { Automaton } from '../grammar/automaton.js';
import type { ConversationTuning } from '../listen/conversation-tuning.js';
import { Endpoint } from '../listen/endpoint.js';
import { sourceOf } from '../listen/seat-levels.js';
import { samplesIn } from '../listen/wake/tuning.js';
import type { CameraEvent, Listener } from '../listen/wake/types.js';
import { Drafts } from './drafts.js';
import { Ear, type EarEvent, type EarParts } from './ear.js';
import { OwnVoice, type Speech } from './own-voice.js';
import type { Begun, Turns } from './turns.js';

export interface HearingOptions {
  readonly turns: Turns;
  readonly listener: Pick<Listener, 'open'>;
  /** Without one, replies are only text. */
  readonly voice?: Speech | undefined;
  /** The microphones that there are at first. */
  readonly seats: readonly Speaker[];
  readonly automaton: Automaton;
  readonly tuning: ConversationTuning;
  readonly clock: Clock;
  /** A turn that speech has begun, and the sound of it. */
  onTurn(begun: Begun, samples: Float32Array): void;
  /** A request was lost, since the recogniser failed. */
  onFault(error: unknown): void;
}

export type HearingEvent =
  { readonly event: EarEvent; readonly seat: Speaker } | { readonly event: 'suspend' | 'resume' };

export class Hearing {
  readonly #events = new Listeners<HearingEvent>();
  readonly onEvent = this.#events.add;
  readonly #ears = new Map<Speaker, Ear>();
  readonly #parts: EarParts;
  readonly #suspensions = new Set<string>();
  readonly #unsubscribe: Cancel;
  #heardSound = false;

  constructor({ turns, listener, voice, seats, automaton, tuning, clock, onTurn, onFault }: HearingOptions) {
    const ownVoice = new OwnVoice(voice, () => this.addressed);
    this.#parts = {
      listener,
      tuning,
      clock,
      onFault,
      voice: ownVoice,
      drafts: new Drafts(turns, new Endpoint(automaton, tuning.end_of_speech)),
      isSuspended: () => this.#suspensions.size > 0,
      isAnswerDue: (seat) => turns.expectedOf(seat) !== undefined,
      speakerOf: (ear, from, to) => this.#speakerOf(ear, from, to),
      begin: (input, samples) => {
        const begun = turns.begin(input);
        onTurn(begun, samples);
        return begun.turn;
      },
      onEvent: (event, seat) => {
        if (event === 'wake') {
          turns.interrupt(seat);
          turns.warm();
        }
        this.#events.tell({ event, seat });
      },
    };
    for (const seat of seats) this.#earOf(seat);
    this.#unsubscribe = turns.onReply((reply) => {
      if (turns.expected.length > 0 && this.#heardSound) turns.warm();
      ownVoice.say(reply);
    });
  }

  get addressed(): boolean {
    return [...this.#ears.values()].some((ear) => ear.addressed);
  }

  /** More sound is needed to decide on what has been heard. */
  get undecided(): boolean {
    return [...this.#ears.values()].some((ear) => ear.undecided);
  }

  /** Why nothing is listened to, if that is so. */
  get suspensions(): string[] {
    return [...this.#suspensions];
  }

  /** Takes the same stretch of sound, free of echo, from each microphone. One that is left out heard silence. */
  async hear(seats: MicrophoneBlock['seats']): Promise<void> {
    this.#heardSound = true;
    const [{ length } = []] = seats.values();
    for (const seat of seats.keys()) this.#earOf(seat);
    await Promise.all([...this.#ears].map(([seat, ear]) => ear.hear(seats.get(seat) ?? new Float32Array(length))));
  }

  /** Wakes it as a button or a DSP does. False if it is suspended, or no microphone hears that seat. */
  wake(speaker: Speaker, agoMs: number): boolean {
    const ear = this.#ears.get(speaker) ?? this.#ears.get('unknown');
    if (ear === undefined || this.#suspensions.size > 0) return false;
    ear.wake(speaker, samplesIn(agoMs));
    return true;
  }

  /** Evidence about one seat counts at its microphone, or else at the cabin's. With no seat it counts at all. */
  camera(event: CameraEvent, seat?: Speaker): void {
    const own = seat && (this.#ears.get(seat) ?? this.#ears.get('unknown'));
    for (const ear of this.#ears.values()) if (seat === undefined || ear === own) ear.channel.camera(event);
  }

  /** While any reason stands, nothing is heard and nothing is kept. */
  suspend(reason: string, stands: boolean): void {
    const before = this.#suspensions.size > 0;
    if (stands) this.#suspensions.add(reason);
    else this.#suspensions.delete(reason);
    if (before === this.#suspensions.size > 0) return;
    this.breakOff();
    this.#events.tell({ event: before ? 'resume' : 'suspend' });
  }

  /** What comes next does not join up with what has been heard. */
  breakOff(): void {
    for (const ear of this.#ears.values()) ear.drop();
  }

  /** Ends the reply that is being said, and drops those that wait. */
  hush(): void {
    this.#parts.voice.hush();
  }

  close(): void {
    this.#unsubscribe();
    this.hush();
    this.#suspensions.add('closed');
    this.breakOff();
  }

  #earOf(seat: Speaker): void {
    if (!this.#ears.has(seat)) this.#ears.set(seat, new Ear(this.#parts, seat));
  }

  #speakerOf(ear: Ear, from: number, to: number): Speaker | undefined {
    const sounds = new Map(
      [...this.#ears].map(([seat, { channel }]) => {
        const shift = channel.position - ear.channel.position;
        return [seat, channel.audio(from + shift, to + shift)];
      }),
    );
    const { seat, clear } = sourceOf(ear.seat, sounds);
    if (seat !== ear.seat) return undefined;
    return clear ? seat : 'unknown';
  }
}
