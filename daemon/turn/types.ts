/** What goes into a turn, what it is made of, and what comes out. */
import type { Clock } from '../core/clock.js';
import type { Trace, TurnTrace } from '../core/trace.js';
import type { Call, Lang, Origin, Reply, Speaker, Utterance } from '../core/types.js';
import type { Grammar } from '../grammar/grammar.js';
import type { Recogniser } from '../listen/types.js';
import type { Phrasebook } from '../reply/phrasebook.js';
import type { Settled } from '../reply/report.js';
import type { Router } from '../understand/router.js';
import type { Route } from '../understand/understand.js';
import type { Asides } from './asides.js';
import type { Hands } from './orders.js';
import type { Planning } from './planning.js';
import type { Seats } from './seats.js';
import type { Talk } from './talk.js';
import type { Voicing } from './voicing.js';

export type Sound = Pick<Utterance, 'lang' | 'hypotheses'>;

/** Speech from a microphone, which was recognised while its end was awaited. */
export interface Recognised {
  readonly sound: Sound;
  readonly origin: Extract<Origin, 'addressed' | 'wakeFree'>;
  /** A wake word or the button came before it, so it was surely meant for the assistant. */
  readonly woken: boolean;
  /** The turn that has already carried out the beginning of this sentence. */
  readonly continues?: Turn | undefined;
  readonly recogniseMs?: number;
}

export type Input = { readonly seat: Speaker } & (
  | { readonly text: string }
  /** A whole recording, made while the talk button was held. */
  | { readonly samples: Float32Array }
  | Recognised
  | { readonly call: Call }
);

/** A turn as far as it has got. */
export interface Turn {
  readonly trace: TurnTrace;
  readonly seat: Speaker;
  heard: string;
  lang: Lang;
  route: Route | 'planner' | 'script';
  readonly settled: Settled[];
  /** The quiet searches of a flow, which only prepare another call. */
  readonly lookups: Settled[];
  reply: string;
}

export interface Begun {
  readonly turn: Turn;
  readonly ended: Promise<void>;
}

/** A reply in words. `key` is that of its last part, which is its question if it has one. */
export interface Spoken extends Pick<Reply, 'key' | 'priority'> {
  readonly text: string;
  readonly lang: Lang;
  readonly persona?: string;
  readonly style?: string;
  /** Call it when a voice has said all of it: the time for an answer then starts. */
  onSpoken(): void;
}

export interface Stages extends Hands {
  readonly grammar: Grammar;
  readonly router: Router;
  readonly recogniser: Recogniser;
  readonly seats: Seats;
  readonly asides?: Asides;
  readonly planning?: Planning | undefined;
  readonly talk?: Talk;
  readonly voicing: Voicing;
  /** The first language answers when no other is known. */
  readonly phrasebooks: ReadonlyMap<Lang, Phrasebook>;
  readonly clock: Clock;
  readonly trace: Trace;
  /** Called when a turn has ended, long after its frames have left. */
  readonly onEnd: (turn: Turn) => void;
}
