/** Words replies, and hands them to whoever speaks them. */
import type { Cancel } from '../core/clock.js';
import { Listeners } from '../core/listeners.js';
import type { Call, Lang, Reply, Speaker } from '../core/types.js';
import { ACTS } from '../dialogue/acts.js';
import { isQuestion } from '../reply/report.js';
import type { Spoken, Stages, Turn } from './types.js';
import type { Voiced } from './voicing.js';

export class Answers {
  readonly #stages: Stages;
  readonly #replies = new Listeners<Spoken>();

  constructor(stages: Stages) {
    this.#stages = stages;
  }

  onReply(listener: (spoken: Spoken) => void): Cancel {
    return this.#replies.add(listener);
  }

  /** Says something unasked, and gives its words. */
  announce(replies: readonly Reply[], lang: Lang): Voiced {
    const voiced = this.#stages.voicing.word(replies, lang);
    this.#tell(voiced, lang, replies, () => {});
    return voiced;
  }

  /** A word in the middle of a turn, which is no part of its reply. */
  interject(reply: Reply, lang: Lang): void {
    const { text, voice: persona, fusion } = this.#stages.voicing.word([reply], lang);
    const { style } = fusion;
    this.#replies.tell({ text, lang, persona, style, key: reply.key, priority: 'normal', onSpoken: () => {} });
  }

  /** Ends a turn with its reply, any question last. */
  give(turn: Turn, owner: Speaker, replies: readonly Reply[], calls: readonly Call[]): void {
    this.#reply(turn, owner, [...replies.filter((reply) => !isQuestion(reply)), ...replies.filter(isQuestion)]);
    if (turn.reply !== '' && calls[0]?.tool !== ACTS.repeat)
      this.#stages.seats.step(owner, { kind: 'said', reply: turn.reply, tools: calls.map(({ tool }) => tool) });
  }

  #reply(turn: Turn, owner: Speaker, replies: readonly Reply[]): void {
    const { lang, trace } = turn;
    const voiced = trace.time('reply', () => this.#stages.voicing.word(replies, lang));
    turn.reply = voiced.text;
    if (replies.length > 0) trace.note('fusion', voiced.fusion);
    this.#tell(voiced, lang, replies, this.#postponer(owner));
  }

  #tell(
    { text, voice: persona, fusion: { style } }: Voiced,
    lang: Lang,
    replies: readonly Reply[],
    postpone: () => void,
  ): void {
    const key = replies.at(-1)?.key;
    if (key === undefined) return;
    const priority = replies.some((reply) => reply.priority === 'warning') ? 'warning' : 'normal';
    const postponeAside = this.#stages.asides?.worded(text);
    const onSpoken = (): void => {
      postpone();
      postponeAside?.();
    };
    this.#replies.tell({ text, lang, persona, style, key, priority, onSpoken });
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
