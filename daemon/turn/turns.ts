/** The only loop: it takes an input through every stage, and is the only caller of any of them. */
import type { Cancel, Clock } from '../core/clock.js';
import { Listeners } from '../core/listeners.js';
import type { Trace, TurnTrace } from '../core/trace.js';
import type { Call, Expect, Lang, Origin, Reply, Speaker, Utterance } from '../core/types.js';
import { ACTS, type Heard } from '../dialogue/acts.js';
import type { Move } from '../dialogue/move.js';
import { read } from '../dialogue/reading.js';
import type { Awaiting, Event } from '../dialogue/step.js';
import type { Grammar } from '../grammar/grammar.js';
import type { Recogniser, Recognition } from '../listen/types.js';
import type { Brief } from '../plan/brief.js';
import type { Phrasebook } from '../reply/phrasebook.js';
import { isQuestion, replyOf, type Settled } from '../reply/report.js';
import { STOP_TOOL } from '../tools/catalogue.js';
import type { Router } from '../understand/router.js';
import type { Route, Understanding } from '../understand/understand.js';
import type { Asides, Taken } from './asides.js';
import { carryOut, type Hands } from './orders.js';
import type { Planning, Stage } from './planning.js';
import type { Seats } from './seats.js';
import { sequelOf } from './sequel.js';

type Sound = Pick<Utterance, 'lang' | 'hypotheses'>;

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
  route: Route | 'planner';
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
  /** The first language answers when no other is known. */
  readonly phrasebooks: ReadonlyMap<Lang, Phrasebook>;
  readonly clock: Clock;
  readonly trace: Trace;
  /** Called when a turn has ended, long after its frames have left. */
  readonly onEnd: (turn: Turn) => void;
}

const typed = (text: string): Sound => ({ lang: undefined, hypotheses: [{ text, score: 0, guided: false }] });

export class Turns {
  readonly #stages: Stages;
  readonly #replies = new Listeners<Spoken>();
  /** By seat, its latest turn that said "stop" or "no". */
  readonly #haltedAt = new Map<Speaker, number>();
  #lang: Lang | undefined;
  #underWay = 0;
  #previews = 0;

  constructor(stages: Stages) {
    this.#stages = stages;
  }

  /** The language last spoken in the car. */
  get lang(): Lang {
    return this.#lang ?? [...this.#stages.phrasebooks.keys()][0] ?? '';
  }

  /** The same, but undefined if nobody has spoken. */
  get spokenLang(): Lang | undefined {
    return this.#lang ?? [...this.#stages.seats.states.values()].findLast(({ lang }) => lang)?.lang;
  }

  get underWay(): number {
    return this.#underWay;
  }

  /** The answers that are listened for without a wake word. */
  get expected(): Expect[] {
    const { asides, seats } = this.#stages;
    return [...(asides?.expected ?? []), ...seats.expected];
  }

  expectedOf(speaker: Speaker): Expect | undefined {
    const { asides, seats } = this.#stages;
    const owner = seats.ownerFor(speaker);
    return asides?.expectedOf(speaker) ?? seats.expected.find(({ seat }) => seat === owner);
  }

  awaiting(seat?: Speaker): Awaiting | undefined {
    return this.#stages.asides?.awaiting ?? this.#stages.seats.awaiting(seat);
  }

  onReply(listener: (spoken: Spoken) => void): Cancel {
    return this.#replies.add(listener);
  }

  /** Starts a turn. Turns overlap, so that "stop" is heard while a window is still moving. */
  begin(input: Input, startMs?: number): Begun {
    const { seats, onEnd } = this.#stages;
    const trace = this.#stages.trace.open(startMs);
    seats.sweep();
    this.interrupt(input.seat);
    const owner = 'call' in input ? input.seat : seats.ownerFor(input.seat);
    const lang = seats.of(owner).lang ?? this.lang;
    const turn: Turn = { trace, seat: input.seat, heard: '', lang, route: 'none', settled: [], lookups: [], reply: '' };
    this.#underWay++;
    const ended = this.#run(turn, owner, input).finally(() => {
      trace.mark('total');
      this.#underWay--;
      onEnd(turn);
    });
    return { turn, ended };
  }

  /** Someone speaks, so a plan that they may overrule takes no further step. */
  interrupt(speaker: Speaker): void {
    this.#stages.planning?.interrupt(speaker);
  }

  /** Says something unasked, and gives its words. */
  announce(replies: readonly Reply[], lang: Lang): string {
    const text = this.#stages.phrasebooks.get(lang)?.say(replies) ?? '';
    this.#tell(text, lang, replies, () => {});
    return text;
  }

  /** Loads the recogniser, since speech is about to come. A failure shows when it does. */
  warm(): void {
    const { recogniser, clock } = this.#stages;
    void clock.hold(recogniser.warm()).catch(() => {});
  }

  /** Guided along what this speaker is expected to say. It begins no turn. */
  recognise(speaker: Speaker, samples: Float32Array, signal?: AbortSignal): Promise<Recognition> {
    const { recogniser, clock, grammar } = this.#stages;
    const wanted = this.expectedOf(speaker)?.grammarRoot ?? 'command';
    const root = Object.values(grammar.automaton.roots).every((roots) => wanted in roots) ? wanted : 'answer';
    return clock.hold(recogniser.recognise(samples, root, signal));
  }

  /** What a turn would make of the words. It changes nothing. */
  preview(speaker: Speaker, sound: Sound): Promise<Heard> {
    return this.#read(speaker, this.#stages.seats.ownerFor(speaker), sound, --this.#previews);
  }

  async #run(turn: Turn, owner: Speaker, input: Input): Promise<void> {
    const { asides } = this.#stages;
    if ('call' in input) asides?.close();
    if ('call' in input) return this.#converse(turn, owner, { kind: 'planned', calls: [input.call] });
    const { trace, seat: speaker } = turn;
    const sound = 'text' in input ? typed(input.text) : await this.#soundOf(turn, input);
    if (sound === undefined) return;
    const end = trace.begin('understand');
    const whole = await this.#read(speaker, owner, sound, trace.turn);
    end();
    Object.assign(turn, { heard: whole.heard, route: 'route' in whole ? whole.route : 'grammar' });
    // A stop or a cancel is read at once, and may overtake a sentence that is still with the recogniser or classifier.
    if (whole.calls.some(({ tool }) => tool === STOP_TOOL || tool === ACTS.no)) this.#haltedAt.set(owner, trace.turn);
    else if (trace.turn < (this.#haltedAt.get(owner) ?? 0)) return;
    const { origin, woken = true, continues }: Partial<Recognised> = 'sound' in input ? input : {};
    const overheard = !woken && origin !== 'wakeFree';
    const said = { heard: whole, speaker, owner, lang: whole.lang ?? turn.lang, overheard };
    const taken: Taken | undefined = asides ? asides.take(said) : said;
    const heard = taken && (continues ? sequelOf(taken.heard, continues.settled) : taken.heard);
    if (taken === undefined || heard === undefined) return;
    if (heard.calls.some(({ tool }) => tool === STOP_TOOL)) this.#stages.planning?.interrupt();
    const brief =
      'route' in whole && !taken.finish && origin !== 'wakeFree'
        ? this.#stages.planning?.briefFor({ ...whole, ...heard })
        : undefined;
    // A plan may ask a question of its own.
    if (brief) asides?.close('ignored');
    if (brief && (await this.#plan(turn, owner, brief, heard))) return;
    const { planning, seats } = this.#stages;
    const tracking = taken.finish ? undefined : planning?.trackingFor(heard, seats.of(owner), seats.worldFor(owner));
    const tracked = tracking ? await planning?.track(tracking, heard, { trace, speaker }) : heard;
    if (tracked === undefined) return;
    if (tracked !== heard) turn.route = 'planner';
    const event = { kind: 'heard', heard: tracked, speaker, wakeFree: !woken } as const;
    return this.#converse(turn, owner, event, origin === 'wakeFree' ? origin : taken.origin, taken.finish);
  }

  async #soundOf({ trace, seat }: Turn, input: Recognised | { samples: Float32Array }): Promise<Sound | undefined> {
    if ('sound' in input) {
      if (input.recogniseMs !== undefined) trace.add('recognise', input.recogniseMs);
      trace.note('recognise', input.sound);
      // A voice was heard, so a transcript that is missing is one that was not understood.
      return input.sound.hypotheses.length > 0 ? input.sound : typed('');
    }
    const end = trace.begin('recognise');
    const recognition = await this.recognise(seat, input.samples);
    end();
    trace.note('recognise', recognition);
    return recognition.hypotheses.length > 0 ? recognition : undefined;
  }

  async #read(seat: Speaker, owner: Speaker, sound: Sound, turn: number): Promise<Heard | Understanding> {
    const asUsual = (part?: string): Promise<Heard> =>
      this.#readAsUsual(seat, owner, part === undefined ? sound : typed(part), turn);
    return (await this.#stages.asides?.read(seat, owner, sound.hypotheses, asUsual)) ?? asUsual();
  }

  #readAsUsual(seat: Speaker, owner: Speaker, sound: Sound, turn: number): Promise<Heard | Understanding> {
    const { seats, grammar, router } = this.#stages;
    return read({
      hypotheses: sound.hypotheses,
      state: seats.of(owner),
      world: seats.worldFor(owner),
      grammar,
      route: (part) => router.route({ ...(part === undefined ? sound : typed(part)), turn, seat, origin: 'addressed' }),
    });
  }

  /** False if the planner had nothing to add. */
  async #plan(turn: Turn, owner: Speaker, brief: Brief, heard: Heard): Promise<boolean> {
    const { planning, phrasebooks, tools } = this.#stages;
    const replies: Reply[] = [];
    const noted = (key: string): Reply => replyOf(turn.trace.turn, key, {}, tools);
    const lang = heard.lang ?? turn.lang;
    const stage: Stage = {
      trace: turn.trace,
      speaker: turn.seat,
      settled: turn.settled,
      exchange: async (event) => void replies.push(...(await this.#exchange(turn, owner, event))),
      note: (key) => replies.push(noted(key)),
      interject: (key) => {
        const text = phrasebooks.get(lang)?.say([noted(key)]) ?? '';
        this.#replies.tell({ text, lang, key, priority: 'normal', onSpoken: () => {} });
      },
    };
    if (!(await planning?.run(brief, heard, stage))) return false;
    turn.route = 'planner';
    this.#answer(turn, owner, replies, []);
    return true;
  }

  async #converse(turn: Turn, owner: Speaker, event: Event, origin?: Origin, finish?: Taken['finish']): Promise<void> {
    const replies = await this.#exchange(turn, owner, event, origin);
    const all = await finish?.(replies, ({ key, facts }) => replyOf(turn.trace.turn, key, facts, this.#stages.tools));
    this.#answer(turn, owner, all ?? replies, event.kind === 'heard' ? event.heard.calls : []);
  }

  /** Gives the dialogue an event, and carries out its orders until it has none. */
  async #exchange(turn: Turn, owner: Speaker, event: Event, origin?: Origin): Promise<Reply[]> {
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
      } = await carryOut({ order, speaker, origin, trace, onStart }, this.#stages);
      // "No, turn on the AC" is answered in that order.
      const declined = noted.filter(({ key }) => key === 'cancelled');
      replies.push(...declined, ...reported, ...noted.filter((note) => !declined.includes(note)));
      move = step({ kind: 'settled', order, results, speaker, confirmationId });
    }
    return replies;
  }

  #answer(turn: Turn, owner: Speaker, replies: readonly Reply[], calls: readonly Call[]): void {
    this.#reply(turn, owner, [...replies.filter((reply) => !isQuestion(reply)), ...replies.filter(isQuestion)]);
    if (turn.reply !== '' && calls[0]?.tool !== ACTS.repeat)
      this.#stages.seats.step(owner, { kind: 'said', reply: turn.reply, tools: calls.map(({ tool }) => tool) });
  }

  #reply(turn: Turn, owner: Speaker, replies: readonly Reply[]): void {
    const { lang } = turn;
    turn.reply = turn.trace.time('reply', () => this.#stages.phrasebooks.get(lang)?.say(replies) ?? '');
    this.#tell(turn.reply, lang, replies, this.#postponer(owner));
  }

  #tell(text: string, lang: Lang, replies: readonly Reply[], postpone: () => void): void {
    const key = replies.at(-1)?.key;
    if (key === undefined) return;
    const priority = replies.some((reply) => reply.priority === 'warning') ? 'warning' : 'normal';
    const postponeAside = this.#stages.asides?.worded(text);
    const onSpoken = (): void => {
      postpone();
      postponeAside?.();
    };
    this.#replies.tell({ text, lang, key, priority, onSpoken });
  }

  /** The returned function starts the seat's time for an answer again, unless it has been asked something else since. */
  #postponer(owner: Speaker): () => void {
    const { seats, guard, clock } = this.#stages;
    const [{ question, listenUntilMs }, givenAtMs] = [seats.of(owner), clock.nowMs()];
    return () => {
      const state = seats.of(owner);
      if (state.question !== question || state.listenUntilMs !== listenUntilMs) return;
      if (question && 'confirmationId' in question) guard.spoken(question.confirmationId);
      seats.step(owner, { kind: 'spoken', afterMs: clock.nowMs() - givenAtMs });
    };
  }
}
