/** The only loop: it takes an input through every stage, and is the only caller of any of them. */
import type { Cancel } from '../core/clock.js';
import type { Expect, Lang, Origin, Reply, Speaker } from '../core/types.js';
import { ACTS, type Heard } from '../dialogue/acts.js';
import { isDictating, read } from '../dialogue/reading.js';
import type { Awaiting, Event } from '../dialogue/step.js';
import type { Recognition } from '../listen/types.js';
import type { Brief } from '../plan/brief.js';
import { replyOf } from '../reply/report.js';
import { STOP_TOOL } from '../tools/catalogue.js';
import type { Understanding } from '../understand/understand.js';
import { Answers } from './answers.js';
import type { Taken } from './asides.js';
import { exchange } from './exchange.js';
import type { Stage } from './planning.js';
import { sequelOf } from './sequel.js';
import type { Chat, Setting } from './talk-reading.js';
import type { Begun, Input, Recognised, Sound, Spoken, Stages, Turn } from './types.js';
import type { Voiced } from './voicing.js';

export type { Begun, Input, Recognised, Spoken, Stages, Turn };

const typed = (text: string): Sound => ({ lang: undefined, hypotheses: [{ text, score: 0, guided: false }] });

export class Turns {
  readonly #stages: Stages;
  readonly #answers: Answers;
  /** By seat, its latest turn that said "stop" or "no". */
  readonly #haltedAt = new Map<Speaker, number>();
  #lang: Lang | undefined;
  #underWay = 0;
  #previews = 0;

  constructor(stages: Stages) {
    this.#stages = stages;
    this.#answers = new Answers(stages);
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
    return this.#answers.onReply(listener);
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
    this.#stages.talk?.interrupt();
  }

  /** Says something unasked, and gives its words. */
  announce(replies: readonly Reply[], lang: Lang): Voiced {
    return this.#answers.announce(replies, lang);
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
    const { origin, woken = true, continues }: Partial<Recognised> = 'sound' in input ? input : {};
    const setting = this.#settingOf(turn, owner, woken);
    const talk = origin === 'wakeFree' ? undefined : this.#stages.talk;
    const routed = await this.#read(speaker, owner, sound, trace.turn);
    end();
    const endTalk = trace.begin('talk');
    const reread = (part: string): Promise<Heard> => this.#read(speaker, owner, typed(part), trace.turn);
    const { heard: whole, found } = (await talk?.reading.first(routed, setting, reread)) ?? { heard: routed };
    endTalk();
    Object.assign(turn, { heard: whole.heard, route: 'route' in whole ? whole.route : 'grammar' });
    // A stop or a cancel is read at once, and may overtake a sentence that is still with the recogniser or classifier.
    if (whole.calls.some(({ tool }) => tool === STOP_TOOL || tool === ACTS.no)) this.#haltedAt.set(owner, trace.turn);
    else if (trace.turn < (this.#haltedAt.get(owner) ?? 0)) return;
    const overheard = !woken && origin !== 'wakeFree';
    const said = { heard: whole, speaker, owner, lang: whole.lang ?? turn.lang, overheard };
    const taken: Taken | undefined = asides ? asides.take(said) : said;
    const heard = taken && (continues ? sequelOf(taken.heard, continues.settled) : taken.heard);
    if (taken === undefined || heard === undefined) return;
    if (heard.calls.some(({ tool }) => tool === STOP_TOOL)) this.#stages.planning?.interrupt();
    // A plan reads the whole text, and so would do again what a sentence's beginning has done.
    const brief =
      !taken.finish && !continues && origin !== 'wakeFree'
        ? this.#stages.planning?.briefFor({ ...whole, ...heard })
        : undefined;
    // A plan may ask a question of its own.
    if (brief) asides?.close('ignored');
    if (brief && (await this.#plan(turn, owner, brief, heard, found))) return;
    const { planning, seats } = this.#stages;
    const tracking = taken.finish ? undefined : planning?.trackingFor(heard, seats.of(owner), seats.worldFor(owner));
    const tracked = tracking ? await planning?.track(tracking, heard, { trace, speaker }) : heard;
    if (tracked === undefined) return;
    if (tracked !== heard) turn.route = 'planner';
    const chat = trace.time('talk', () => talk?.reading.last(tracked, setting, found));
    const event = { kind: 'heard', heard: chat?.heard ?? tracked, speaker, wakeFree: !woken } as const;
    const from = origin === 'wakeFree' ? origin : taken.origin;
    return this.#converse(turn, owner, event, from, taken.finish, chat?.found);
  }

  #settingOf({ lang, trace }: Turn, owner: Speaker, woken: boolean): Setting {
    const { seats, asides, talk } = this.#stages;
    return {
      lang,
      woken,
      dictating: isDictating(seats.of(owner), seats.worldFor(owner)),
      busy: (asides?.awaiting ?? seats.awaitingOf(owner)) !== undefined,
      lastTopic: seats.liveOf(owner).tasks.length === 0 ? talk?.topicBefore(trace.turn) : undefined,
    };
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
  async #plan(turn: Turn, owner: Speaker, brief: Brief, heard: Heard, found: Chat['found']): Promise<boolean> {
    const { planning, tools, talk } = this.#stages;
    const replies: Reply[] = [];
    const noted = (key: string): Reply => replyOf(turn.trace.turn, key, {}, tools);
    const lang = heard.lang ?? turn.lang;
    const stage: Stage = {
      trace: turn.trace,
      speaker: turn.seat,
      settled: turn.settled,
      exchange: async (event) => void replies.push(...(await this.#exchange(turn, owner, event))),
      note: (key) => replies.push(noted(key)),
      interject: (key) => this.#answers.interject(noted(key), lang),
    };
    if (!(await planning?.run(brief, heard, stage))) return false;
    turn.route = 'planner';
    const remarks = found ? ((await talk?.answer(found, turn, false)) ?? []) : [];
    this.#answers.give(turn, owner, [...remarks, ...replies], []);
    return true;
  }

  async #converse(
    turn: Turn,
    owner: Speaker,
    event: Event,
    origin?: Origin,
    finish?: Taken['finish'],
    found?: Chat['found'],
  ): Promise<void> {
    const { tools, talk } = this.#stages;
    const calls = event.kind === 'heard' ? event.heard.calls : [];
    const replies = await this.#exchange(turn, owner, event, origin);
    const all = (await finish?.(replies, ({ key, facts }) => replyOf(turn.trace.turn, key, facts, tools))) ?? replies;
    const idle = calls.every(({ tool }) => tool === ACTS.idle);
    if (found && idle) turn.route = 'script';
    const remarks = found ? ((await talk?.answer(found, turn, all.length === 0)) ?? []) : [];
    this.#answers.give(turn, owner, [...remarks, ...all], calls);
  }

  #exchange(turn: Turn, owner: Speaker, event: Event, origin?: Origin): Promise<Reply[]> {
    const replies = exchange({ turn, owner, event, origin }, this.#stages);
    // The dialogue has settled the language before the first wait.
    this.#lang = turn.lang;
    return replies;
  }
}
