/** The only loop: it takes an input through every stage, and is the only caller of any of them. */
import type { Cancel, Clock } from '../core/clock.js';
import { Listeners } from '../core/listeners.js';
import type { Trace, TurnTrace } from '../core/trace.js';
import type { Call, Expect, Lang, Reply, Speaker, Utterance } from '../core/types.js';
import { ACTS } from '../dialogue/acts.js';
import type { Move } from '../dialogue/move.js';
import { read } from '../dialogue/reading.js';
import type { Awaiting, Event } from '../dialogue/step.js';
import type { Grammar } from '../grammar/grammar.js';
import type { Recogniser } from '../listen/types.js';
import type { Phrasebook } from '../reply/phrasebook.js';
import { isQuestion, replyOf, type Settled } from '../reply/report.js';
import type { Router } from '../understand/router.js';
import type { Route, Understanding } from '../understand/understand.js';
import { carryOut, type Hands } from './orders.js';
import type { Seats } from './seats.js';

export type Input = { readonly seat: Speaker } & (
  | { readonly text: string }
  /** `awake`: the talk button was pressed. Without it, only an answer that is expected is listened to. */
  | { readonly samples: Float32Array; readonly awake: boolean }
  | { readonly call: Call }
);

/** A turn as far as it has got. */
export interface Turn {
  readonly trace: TurnTrace;
  readonly seat: Speaker;
  heard: string;
  lang: Lang;
  route: Route;
  readonly settled: Settled[];
  /** The quiet searches of a flow, which only prepare another call. */
  readonly lookups: Settled[];
  reply: string;
}

/** A reply in words. `key` is that of its last part, which is its question if it has one. */
export interface Spoken extends Pick<Reply, 'key' | 'priority'> {
  readonly text: string;
  readonly lang: Lang;
}

export interface Stages extends Hands {
  readonly grammar: Grammar;
  readonly router: Router;
  readonly recogniser: Recogniser;
  readonly seats: Seats;
  /** The first language answers when no other is known. */
  readonly phrasebooks: ReadonlyMap<Lang, Phrasebook>;
  readonly clock: Clock;
  readonly trace: Trace;
  /** Called when a turn has ended, long after its frames have left. */
  readonly onEnd: () => void;
}

type Sound = Pick<Utterance, 'lang' | 'hypotheses'>;

export class Turns {
  readonly #stages: Stages;
  readonly #replies = new Listeners<Spoken>();
  #lang: Lang;

  constructor(stages: Stages) {
    this.#stages = stages;
    this.#lang = [...stages.phrasebooks.keys()][0] ?? '';
  }

  /** The language last spoken in the car. */
  get lang(): Lang {
    return this.#lang;
  }

  /** The answers that are listened for without a wake word. */
  get expected(): Expect[] {
    return this.#stages.seats.expected;
  }

  awaiting(seat?: Speaker): Awaiting | undefined {
    return this.#stages.seats.awaiting(seat);
  }

  onReply(listener: (spoken: Spoken) => void): Cancel {
    return this.#replies.add(listener);
  }

  /** Starts a turn. Turns overlap, so that "stop" is heard while a window is still moving. */
  begin(input: Input, startMs?: number): { turn: Turn; ended: Promise<void> } {
    const { seats, onEnd } = this.#stages;
    const trace = this.#stages.trace.open(startMs);
    seats.sweep();
    const owner = 'call' in input ? input.seat : seats.ownerFor(input.seat);
    const lang = seats.of(owner).lang ?? this.#lang;
    const turn: Turn = { trace, seat: input.seat, heard: '', lang, route: 'none', settled: [], lookups: [], reply: '' };
    const ended = this.#run(turn, owner, input).finally(() => {
      trace.mark('total');
      onEnd();
    });
    return { turn, ended };
  }

  async #run(turn: Turn, owner: Speaker, input: Input): Promise<void> {
    if ('call' in input) return this.#converse(turn, owner, { kind: 'planned', call: input.call });
    const typed = (text: string): Sound => ({ lang: undefined, hypotheses: [{ text, score: 0, guided: false }] });
    const sound = 'text' in input ? typed(input.text) : await this.#recognise(turn, owner, input.samples, input.awake);
    if (sound === undefined) return;
    const { seats, grammar } = this.#stages;
    const end = turn.trace.begin('understand');
    const heard = await read({
      hypotheses: sound.hypotheses,
      state: seats.of(owner),
      world: seats.worldFor(owner),
      grammar,
      route: (part) => this.#route(turn, part === undefined ? sound : typed(part)),
    });
    end();
    Object.assign(turn, { heard: heard.heard, route: 'route' in heard ? heard.route : 'grammar' });
    return this.#converse(turn, owner, {
      kind: 'heard',
      heard,
      speaker: turn.seat,
      wakeFree: 'awake' in input && !input.awake,
    });
  }

  async #recognise({ trace }: Turn, owner: Speaker, samples: Float32Array, awake: boolean): Promise<Sound | undefined> {
    const { recogniser, clock, grammar } = this.#stages;
    const expected = this.expected.find(({ seat }) => seat === owner);
    if (!awake && expected === undefined) return undefined;
    const wanted = expected?.grammarRoot ?? 'command';
    const root = Object.values(grammar.automaton.roots).every((roots) => wanted in roots) ? wanted : 'answer';
    const end = trace.begin('recognise');
    const recognition = await clock.hold(recogniser.recognise(samples, root));
    end();
    trace.note('recognise', recognition);
    return recognition.hypotheses.length > 0 ? recognition : undefined;
  }

  async #route({ trace, seat }: Turn, sound: Sound): Promise<Understanding> {
    return this.#stages.router.route({ ...sound, turn: trace.turn, seat, origin: 'addressed' });
  }

  /** Gives the dialogue an event, and carries out its orders until it has none. */
  async #converse(turn: Turn, owner: Speaker, event: Event): Promise<void> {
    const { seats, guard, tools } = this.#stages;
    const { trace, seat: speaker } = turn;
    const step = (next: Event): Move => trace.time('dialogue', () => seats.step(owner, next));
    const asked = seats.of(owner).question;
    let move = step(event);
    if (move.order?.kind !== 'yes' && (asked === undefined || move.state.question !== asked)) guard.withdraw(speaker);
    turn.lang = move.state.lang ?? turn.lang;
    this.#lang = turn.lang;

    const replies: Reply[] = [];
    for (;;) {
      const { order, notes } = move;
      const noted = notes.map(({ key, facts }) => replyOf(trace.turn, key, facts, tools));
      if (order === undefined) {
        replies.push(...noted);
        break;
      }
      trace.note('dialogue', order);
      const onStart: Parameters<typeof carryOut>[0]['onStart'] = (results, settled) => {
        (order.kind === 'act' && order.search === 'quiet' ? turn.lookups : turn.settled).push(...settled);
        step({ kind: 'started', order, results });
      };
      const {
        results,
        confirmationId,
        replies: reported,
      } = await carryOut({ order, speaker, trace, onStart }, this.#stages);
      replies.push(...reported, ...noted);
      move = step({ kind: 'settled', order, results, speaker, confirmationId });
    }
    this.#reply(turn, [...replies.filter((reply) => !isQuestion(reply)), ...replies.filter(isQuestion)]);
    const calls = event.kind === 'heard' ? event.heard.calls : [];
    if (turn.reply !== '' && calls[0]?.tool !== ACTS.repeat)
      step({ kind: 'said', reply: turn.reply, tools: calls.map(({ tool }) => tool) });
  }

  #reply(turn: Turn, replies: readonly Reply[]): void {
    const { lang } = turn;
    turn.reply = turn.trace.time('reply', () => this.#stages.phrasebooks.get(lang)?.say(replies) ?? '');
    const key = replies.at(-1)?.key;
    const priority = replies.some((reply) => reply.priority === 'warning') ? 'warning' : 'normal';
    if (key !== undefined) this.#replies.tell({ text: turn.reply, lang, key, priority });
  }
}
