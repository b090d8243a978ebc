/** Small talk: chooses the kind of reply, lets the model write where it may, and falls back to a script. */

import type { Writer } from '../../drivers/llm/types.js';
import type { Clock } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import { messageOf } from '../core/problem.js';
import type { Reply, Speaker } from '../core/types.js';
import type { Grammar } from '../grammar/grammar.js';
import { wordsOf } from '../grammar/words.js';
import type { Cast } from '../persona/cast.js';
import type { Choices } from '../persona/choice.js';
import { commissionOf, type Flaw, flawOf, type Remit } from '../persona/commission.js';
import type { Found } from '../persona/topics.js';
import { type Kind, TOPICS } from '../persona/tuning.js';
import type { Zones } from '../tools/zones.js';
import type { Interpreter } from '../understand/interpreter.js';
import { TalkReading } from './talk-reading.js';
import type { Turn } from './types.js';
import { TALK, type Voicing } from './voicing.js';

export interface TalkParts {
  readonly cast: Cast;
  readonly grammar: Grammar;
  readonly interpreter: Interpreter;
  readonly voicing: Voicing;
  readonly choices: Choices;
  /** Without one, every reply is a script. */
  readonly writer: Writer | undefined;
  readonly zones: Zones;
  readonly clock: Clock;
  readonly log: Logger;
}

/** What the trace holds of it. */
export interface TalkNote extends Pick<Found, 'topic' | 'by'> {
  /** The kind that was chosen. */
  readonly kind: Kind;
  /** Why a script was said in place of what the model was asked for. */
  readonly fallback?: Flaw | 'repeat' | 'late' | 'model_failed';
}

type Attempt = { readonly written: string } | Pick<TalkNote, 'fallback'>;

const LATE = Symbol('late');

export class Talk {
  readonly reading: TalkReading;
  readonly #parts: TalkParts;
  /** By topic, the times at which it came up lately. */
  readonly #raisedAtMs = new Map<string, number[]>();
  #last: { readonly turn: number; readonly topic: string; readonly atMs: number } | undefined;
  #lastWritten: string | undefined;
  #writing: AbortController | undefined;
  #commissions = 0;

  constructor(parts: TalkParts) {
    this.#parts = parts;
    this.reading = new TalkReading(parts.cast, parts.interpreter);
  }

  /** What the turn before this one was about, if it was small talk. */
  topicBefore(turn: number): string | undefined {
    return this.#last?.turn === turn - 1 && this.#isRecent(this.#last.atMs) ? this.#last.topic : undefined;
  }

  /** Someone speaks, so what the model is writing is no longer wanted. */
  interrupt(): void {
    this.#writing?.abort();
  }

  forget(): void {
    this.interrupt();
    this.#raisedAtMs.clear();
    this.#last = undefined;
    this.#lastWritten = undefined;
  }

  /** Empty if it was interrupted. `alone`: the turn has nothing else to say, so it can wait for the model. */
  async answer(found: Found, turn: Turn, alone: boolean): Promise<Reply[]> {
    const { cast, clock } = this.#parts;
    const { trace } = turn;
    const end = trace.begin('talk');
    const topic = this.#obey(found, turn.seat);
    const before = (this.#raisedAtMs.get(topic) ?? []).filter((atMs) => this.#isRecent(atMs));
    const most = Math.max(1, ...Object.values(cast.tuning.model.times));
    this.#raisedAtMs.set(topic, [...before, clock.nowMs()].slice(-most));
    this.#last = alone ? { turn: trace.turn, topic, atMs: clock.nowMs() } : undefined;
    const priority = cast.tuning.topics[topic]?.urgency === 'warning' ? 'warning' : 'normal';
    const reply: Reply = { turn: trace.turn, key: TALK + topic, facts: { again: before.length > 0 }, priority };
    const remit = alone ? this.#remitFor(topic, reply, turn, before.length) : undefined;
    end();

    const attempt = remit ? await this.#write(remit, turn) : {};
    if (attempt === undefined) return [];
    const kind = (remit && cast.tuning.topics[topic]?.kind) ?? 'script';
    trace.note('talk', { topic, by: found.by, kind, ...('fallback' in attempt && attempt) } satisfies TalkNote);
    return ['written' in attempt ? { ...reply, facts: { ...reply.facts, ...attempt } } : reply];
  }

  /** Makes the change of manner that a topic asks for, and gives the topic to answer. */
  #obey({ topic, persona }: Found, speaker: Speaker): string {
    const { cast, choices, zones } = this.#parts;
    const jokes = cast.tuning.topics[topic]?.sets_jokes;
    if (persona === undefined && jokes === undefined) return topic;
    if (!zones.mayBeDriver(speaker)) return TOPICS.notDriver;
    choices.change(persona === undefined ? { jokes } : { persona });
    if (persona !== undefined) this.#raisedAtMs.clear();
    return topic;
  }

  /** Undefined if the reply is to be a script. */
  #remitFor(topic: string, reply: Reply, { heard, lang }: Turn, timesBefore: number): Remit | undefined {
    const { cast, voicing, writer } = this.#parts;
    const { topics, model, fusion } = cast.tuning;
    const kind = topics[topic]?.kind ?? 'script';
    const character = cast.characterOf(voicing.persona);
    const [phrasing, idiom] = [character.phrasings.get(lang), cast.idioms.get(lang)];
    if (!writer || kind === 'script' || !phrasing || !idiom || !character.modelLanguages.includes(lang))
      return undefined;
    const stance = voicing.stanceFor([reply]);
    const allowed = stance.weights.persona >= fusion.model_from_persona && voicing.jokesIn(stance);
    const plain = wordsOf(heard).length <= model.most_words_heard && !cast.topics.holdsInjection(heard);
    return allowed && plain && timesBefore < model.times[kind] ? { heard, topic, phrasing, idiom } : undefined;
  }

  /** Undefined if it was interrupted. */
  async #write(remit: Remit, { trace, lang }: Turn): Promise<Attempt | undefined> {
    const { cast, grammar, voicing, writer, clock, log } = this.#parts;
    this.interrupt();
    const writing = new AbortController();
    this.#writing = writing;
    const { signal } = writing;
    const { adapterFile } = cast.characterOf(voicing.persona);
    const commission = { ...commissionOf(remit, cast.tuning), adapterFile, seed: ++this.#commissions };
    const cancel = clock.after(cast.tuning.model.wait_ms, () => writing.abort(LATE));
    const end = trace.begin('write');
    try {
      const ended = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
      const written = await Promise.race([ended, writer?.write(commission, signal)]);
      if (written === undefined) return signal.reason === LATE ? { fallback: 'late' } : undefined;
      const text = written.text.trim();
      const taught = cast.taughtOf(voicing.persona, lang, remit.topic);
      const fallback = text === this.#lastWritten ? 'repeat' : flawOf(written, { ...remit, taught }, lang, grammar);
      if (fallback) return { fallback };
      this.#lastWritten = text;
      return { written: text };
    } catch (error) {
      log.warn({ error: messageOf(error) }, 'the model writes no small talk');
      return { fallback: 'model_failed' };
    } finally {
      cancel();
      end();
    }
  }

  #isRecent(atMs: number): boolean {
    return this.#parts.clock.nowMs() - atMs < this.#parts.cast.tuning.recent_ms;
  }
}
