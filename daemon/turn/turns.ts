/** The only loop: it takes an input through every stage, and is the only caller of any of them. */
import type { Clock } from '../core/clock.js';
import type { Settings } from '../core/settings.js';
import type { Trace, TurnTrace } from '../core/trace.js';
import type { Call, Command, Expect, Lang, Origin, Reply, Speaker, Utterance } from '../core/types.js';
import { ask, expectation, hear, type Order, propose, type SeatState } from '../dialogue/dialogue.js';
import type { Grammar } from '../grammar/grammar.js';
import type { Recogniser } from '../listen/types.js';
import type { Phrasebook } from '../reply/phrasebook.js';
import { type Answered, report, type Settled } from '../reply/report.js';
import type { Guard, Ruling } from '../safety/types.js';
import type { ToolRegistry } from '../tools/registry.js';
import { type Route, understand } from '../understand/understand.js';

export type Input = { readonly seat: Speaker } & (
  | { readonly text: string }
  /** `awake`: the talk button was pressed. Without it, only an answer that is expected is listened to. */
  | { readonly samples: Float32Array; readonly awake: boolean }
  | { readonly call: Call }
);

/** A turn as far as it has got. */
export interface Turn {
  readonly trace: TurnTrace;
  heard: string;
  lang: Lang;
  route: Route;
  settled: Settled[];
  reply: string;
}

export interface Stages {
  readonly grammar: Grammar;
  readonly recogniser: Recogniser;
  readonly tools: ToolRegistry;
  readonly guard: Guard;
  /** The first language answers when no other is known. */
  readonly phrasebooks: ReadonlyMap<Lang, Phrasebook>;
  readonly clock: Clock;
  readonly trace: Trace;
  readonly limits: Settings['limits'];
}

interface Heard {
  readonly calls: readonly Call[];
  readonly lang: Lang | undefined;
  readonly origin: Origin;
}

export class Turns {
  readonly #stages: Stages;
  readonly #seats = new Map<Speaker, SeatState>();
  #lang: Lang;

  constructor(stages: Stages) {
    this.#stages = stages;
    this.#lang = [...stages.phrasebooks.keys()][0] ?? '';
  }

  /** The language last spoken in the car. */
  get lang(): Lang {
    return this.#lang;
  }

  /** The answers being waited for. */
  get expected(): Expect[] {
    const nowMs = this.#stages.clock.nowMs();
    return [...this.#seats].flatMap(([seat, state]) => expectation(state, seat, nowMs) ?? []);
  }

  /** Starts a turn. Turns overlap, so that "stop" is heard while a window is still moving. */
  begin(input: Input, startMs?: number): { turn: Turn; ended: Promise<void> } {
    const trace = this.#stages.trace.open(startMs);
    const lang = this.#state(input.seat).lang ?? this.#lang;
    const turn: Turn = { trace, heard: '', lang, route: 'none', settled: [], reply: '' };
    return { turn, ended: this.#run(turn, input).finally(() => trace.mark('total')) };
  }

  #state(seat: Speaker): SeatState {
    return this.#seats.get(seat) ?? {};
  }

  async #run(turn: Turn, input: Input): Promise<void> {
    const { seat } = input;
    const { trace } = turn;
    let heard: Heard;
    if ('call' in input) {
      heard = { calls: [input.call], lang: undefined, origin: 'planner' };
    } else if ('text' in input) {
      heard = this.#understand(turn, seat, {
        lang: undefined,
        hypotheses: [{ text: input.text, score: 0, guided: false }],
      });
    } else {
      const expected = this.expected.find((expect) => expect.seat === seat);
      if (!input.awake && expected === undefined) return;
      const { recogniser, clock } = this.#stages;
      const end = trace.begin('recognise');
      const recognition = await clock.hold(recogniser.recognise(input.samples, expected?.grammarRoot ?? 'command'));
      end();
      trace.note('recognise', recognition);
      if (recognition.hypotheses.length === 0) return;
      heard = this.#understand(turn, seat, recognition);
    }

    const { limits } = this.#stages;
    const { state, order } = trace.time('dialogue', () =>
      heard.origin === 'planner'
        ? propose(this.#state(seat), heard.calls)
        : hear(this.#state(seat), heard.calls, heard.lang, limits.commands_per_utterance),
    );
    this.#seats.set(seat, state);
    turn.lang = state.lang ?? turn.lang;
    this.#lang = turn.lang;
    trace.note('dialogue', order);
    const replies = await this.#carryOut(turn, order, seat, heard.origin);
    turn.reply = trace.time('reply', () => this.#stages.phrasebooks.get(turn.lang)?.say(replies) ?? '');
  }

  #understand(turn: Turn, seat: Speaker, sound: Pick<Utterance, 'lang' | 'hypotheses'>): Heard {
    const utterance = { ...sound, turn: turn.trace.turn, seat, origin: 'addressed' } as const;
    const { heard, route, calls, lang } = turn.trace.time('understand', () =>
      understand(utterance, this.#stages.grammar),
    );
    Object.assign(turn, { heard, route });
    return { calls, lang, origin: utterance.origin };
  }

  async #carryOut(turn: Turn, order: Order, seat: Speaker, origin: Origin): Promise<Reply[]> {
    const { guard, tools } = this.#stages;
    const { trace } = turn;
    const script = (key: string): Reply[] => [{ turn: trace.turn, key, facts: {}, priority: 'normal' }];
    if (order.kind === 'answer') {
      const rulings = trace.time('sandbox', () => guard.answer(order.confirmationId, seat, order.yes, trace.turn));
      if (!order.yes) return script('cancelled');
      return rulings ? this.#settle(turn, seat, rulings, []) : script('lapsed');
    }
    guard.withdraw(seat);
    if (order.kind === 'say') return script(order.key);
    const commandOf = (call: Call): Command => ({ ...call, turn: trace.turn, seat, origin });
    const answered = order.questions.map(commandOf).map((command) => ({ command, readings: tools.read(command) }));
    const commands = order.commands.map(commandOf);
    const rulings = commands.length > 0 ? trace.time('sandbox', () => guard.submit(commands)) : [];
    return this.#settle(turn, seat, rulings, answered);
  }

  /** Waits for the car, and only then decides what to say. */
  async #settle(
    turn: Turn,
    seat: Speaker,
    rulings: readonly Ruling[],
    answered: readonly Answered[],
  ): Promise<Reply[]> {
    const { guard, tools } = this.#stages;
    const end = turn.trace.begin('feedback');
    turn.settled = rulings.map((ruling) => ({ ruling, outcome: undefined }));
    await Promise.all(
      rulings.map(async (ruling, i) => {
        turn.settled[i] = { ruling, outcome: await ruling.outcome };
      }),
    );
    end();
    turn.trace.note('sandbox', turn.settled);

    const confirmationId = rulings.find(({ verdict }) => verdict.confirmationId)?.verdict.confirmationId;
    const untilMs = confirmationId === undefined ? undefined : guard.asked(confirmationId);
    if (confirmationId !== undefined && untilMs !== undefined) {
      this.#seats.set(seat, ask(this.#state(seat), confirmationId, untilMs));
    }
    // While the car was moving, the seat may have said something else: then the question is not put.
    const current = turn.settled.filter(({ ruling }) => ruling.verdict.decision !== 'confirm' || untilMs !== undefined);
    return report(turn.trace.turn, current, answered, tools);
  }
}
