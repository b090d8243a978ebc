/** Decides whether an utterance speaks to the conversation, asks for a service, or is the router's to read. */
import type { Call, Hypothesis } from '../core/types.js';
import type { Grammar } from '../grammar/grammar.js';
import { STOP_TOOL } from '../tools/catalogue.js';
import { ACTS, asksSomething, type Heard, isAct } from './acts.js';
import type { Slot } from './flows.js';
import { cutsOf, hasPause, join, restates } from './joined.js';
import type { World } from './move.js';
import { resolveIt } from './references.js';
import type { SeatState, Task } from './state.js';
import { isExpired } from './step.js';
import { currentTask, flowOf, stateOf } from './tasks.js';
import { valuesOf } from './values.js';

/** The grammar's roots that only the dialogue reads. A language that lacks one goes without it. */
type Root =
  'command' | 'context' | 'reply' | 'amendment' | 'request' | 'request_alone' | 'retraction' | 'denial' | 'words';

export interface ReadingOptions<Routed extends Heard> {
  readonly hypotheses: readonly Hypothesis[];
  readonly state: SeatState;
  readonly world: World;
  readonly grammar: Grammar;
  /** Asks the router about the whole utterance, or about a part of it. */
  route(part?: string): Promise<Routed>;
}

const has = (heard: Heard | undefined, tool: string): boolean =>
  heard?.calls.some((call) => call.tool === tool) ?? false;

function awaitedSlot(task: Task | undefined, { flows }: World): Slot | undefined {
  const state = task?.phase === 'asking' ? stateOf(flows, task) : undefined;
  return state && ('ask' in state ? flows.slots[state.ask] : 'choose' in state ? flows.slots[state.choose] : undefined);
}

/** Only just after the question: much later, "open the window" is a command again. */
export function isDictating(state: SeatState, world: World): boolean {
  const slot = isExpired(state, world.flows, world.nowMs) ? undefined : awaitedSlot(currentTask(state), world);
  return slot?.type === 'text' && slot.dictated === true && world.nowMs < (state.listenUntilMs ?? -Infinity);
}

class Reading<Routed extends Heard> {
  readonly #options: ReadingOptions<Routed>;
  readonly #task: Task | undefined;
  readonly #spoken: string;
  #routed: Promise<Routed> | undefined;

  constructor(options: ReadingOptions<Routed>) {
    const { hypotheses, state, world } = options;
    this.#options = options;
    this.#task = isExpired(state, world.flows, world.nowMs) ? undefined : currentTask(state);
    this.#spoken = (hypotheses.find(({ guided }) => !guided) ?? hypotheses[0])?.text ?? '';
  }

  async read(): Promise<Heard | Routed> {
    if (isDictating(this.#options.state, this.#options.world)) return this.#dictation();
    if (this.#isCommand()) return this.#whole();
    if (!hasPause(this.#spoken) && this.#match('denial', [this.#free()]))
      return { heard: this.#spoken, lang: undefined, calls: [], unable: [], unread: [] };
    const own = this.#retraction() ?? (await this.#answer()) ?? (await this.#request()) ?? (await this.#joined());
    if (own) return own;
    const routed = await this.#whole();
    const afterthought = asksSomething(routed) || routed.inert ? undefined : this.#afterthought();
    if (afterthought) return afterthought;
    const open = this.#task?.phase === 'asking' || this.#task?.phase === 'confirming';
    const words =
      open && routed.calls.length === 0 && routed.inert !== 'cancelled'
        ? this.#match('words', [this.#free()])
        : undefined;
    // A place's name may read as a remark or a missing function. A bare yes or no question takes no such words.
    return words && (this.#wantsWords() || !(routed.proposal || routed.unable.length > 0 || routed.inert))
      ? { ...words, lang: undefined }
      : routed;
  }

  async #answer(): Promise<Heard | Routed | undefined> {
    return this.#reply() ?? (await this.#context());
  }

  /** "Cancel" takes back the navigation that has just begun, and halts what is still moving. */
  #retraction(): Heard | undefined {
    const { state } = this.#options;
    if (this.#task || state.question) return undefined;
    const moving = state.undo.at(-1)?.changes.some(({ underWay }) => underWay);
    const match = moving || this.#justFinished() ? this.#match('retraction') : undefined;
    return match && moving ? { ...match, calls: [{ tool: STOP_TOOL, args: {} }] } : match;
  }

  #justFinished(): boolean {
    const { state, world } = this.#options;
    return state.finished?.sentence === state.sentence && !isExpired(state, world.flows, world.nowMs);
  }

  async #joined(): Promise<Heard | undefined> {
    const { state, world, grammar, route } = this.#options;
    if (isExpired(state, world.flows, world.nowMs)) return undefined;
    const part = (text: string): Reading<Routed> =>
      new Reading({ ...this.#options, hypotheses: [{ ...this.#free(), text }], route: (one = text) => route(one) });
    for (const cut of cutsOf(this.#spoken, grammar)) {
      const [first, second] = [part(cut.head), part(cut.tail)];
      const head = await first.#answer();
      if (!head?.calls.some(isAct) || first.#isCommand()) continue;
      const too = second.#match('context');
      if (too && has(too, ACTS.also) && has(head, ACTS.it)) {
        // "Close it, and the sunroof too" has one verb.
        const { gesture } = head.calls[0]?.args ?? {};
        const added = too.calls.map(({ tool, args }) => ({ tool, args: { gesture, ...args } }));
        if (gesture !== 'set') return { ...head, heard: this.#spoken, calls: [...head.calls, ...added] };
      }
      const tail = (second.#isCommand() ? undefined : await second.#request()) ?? (await second.#whole());
      const both = join(head, tail, cut, state, world);
      if (both) return { ...both, heard: this.#spoken };
    }
    return undefined;
  }

  #isCommand(): boolean {
    const command = this.#match('command', this.#options.hypotheses.slice(0, 1));
    return command !== undefined && !command.calls.some(isAct);
  }

  /** "No, the station", just after a flow has ended. Words with nothing to lead them in are not taken for one. */
  #afterthought(): Heard | undefined {
    const match = this.#justFinished() && this.#task === undefined ? this.#match('words', [this.#free()]) : undefined;
    const words = match?.calls[0]?.args.words;
    if (match === undefined || typeof words !== 'string' || this.#spoken.trim().startsWith(words)) return undefined;
    return { ...match, calls: [{ tool: ACTS.words, args: { words, correct: true } }] };
  }

  #free(): Hypothesis {
    return { text: this.#spoken, score: 0, guided: false };
  }

  #whole(): Promise<Routed> {
    this.#routed ??= this.#options.route();
    return this.#routed;
  }

  #match(root: Root, hypotheses = this.#options.hypotheses): Heard | undefined {
    for (const { text } of hypotheses) {
      const match = this.#options.grammar.match(text, root);
      if (match) return { heard: text, lang: match.lang, calls: match.calls, unable: [], unread: [] };
    }
    return undefined;
  }

  #awaitedSlot(): Slot | undefined {
    return awaitedSlot(this.#task, this.#options.world);
  }

  #wantsWords(): boolean {
    return ['text', 'name', 'item'].includes(this.#awaitedSlot()?.type ?? '');
  }

  /** All is the message, but for the few words that end, halt or amend it. */
  #dictation(): Heard {
    const free = [this.#free()];
    const [context, command] = [this.#match('context', free), this.#match('command', free)];
    if (context && (has(context, ACTS.no) || has(context, ACTS.undo) || context.calls[0]?.args.explicit))
      return context;
    if (command?.calls.every(({ tool }) => tool === STOP_TOOL)) return command;
    const calls = [{ tool: ACTS.words, args: { words: this.#spoken } }];
    // The language stays that of the request: a Mandarin speaker may dictate "OK".
    return this.#match('amendment', free) ?? { heard: this.#spoken, lang: undefined, calls, unable: [], unread: [] };
  }

  /** Values for the open flow's slots. */
  #reply(): Heard | undefined {
    const task = this.#task;
    const reply = task && this.#match('reply');
    if (task === undefined || reply === undefined) return undefined;
    const { world } = this.#options;
    const flow = flowOf(world.flows, task.flow);
    const counts =
      this.#awaitedSlot()?.type === 'item' || flow.slots.some((name) => world.flows.slots[name]?.type === 'count');
    const fits = ({ tool, args }: Call): boolean => {
      if (tool !== ACTS.fill) return true;
      if (typeof args.redo === 'string') return args.redo in task.slots || args.redo in task.items;
      if (args.number !== undefined) return counts && task.phase !== 'paused';
      return Object.keys(valuesOf(args, flow, task.slots, world)).length > 0;
    };
    // Digits alone are in no language.
    return reply.calls.every(fits)
      ? { ...reply, lang: /\p{L}/u.test(reply.heard) ? reply.lang : undefined }
      : undefined;
  }

  async #context(): Promise<Heard | Routed | undefined> {
    const context = this.#match('context');
    const [first] = context?.calls ?? [];
    if (context === undefined || first === undefined) return undefined;
    const { state, world } = this.#options;
    if (first.args.in_choice) {
      if (this.#awaitedSlot()?.type === 'item') return context;
      return this.#match('request') ? undefined : this.#more(context);
    }
    if (first.args.gesture === 'open' && restates(resolveIt(state, first.args, world), state, world))
      return { ...context, calls: [{ tool: ACTS.yes, args: {} }] };
    // "No, 3" just after a choice is the third result.
    if (
      first.args.gesture === 'set' &&
      typeof first.args.value === 'number' &&
      !first.args.unit &&
      this.#justFinished()
    )
      return { ...context, calls: [{ tool: ACTS.pick, args: { index: first.args.value } }] };
    const adrift =
      first.tool === ACTS.it &&
      (isExpired(state, world.flows, world.nowMs) || resolveIt(state, first.args, world).length === 0);
    if (!adrift) return context;
    const routed = await this.#whole();
    return asksSomething(routed) ? routed : context;
  }

  /** Outside a list, the words that turn its page may still say "a bit more". */
  #more(context: Heard): Heard {
    const gesture = context.calls[0]?.args.gesture;
    return gesture === undefined ? context : { ...context, calls: [{ tool: ACTS.it, args: { gesture } }] };
  }

  async #request(): Promise<Heard | Routed | undefined> {
    const mixed = this.#match('request');
    if (mixed === undefined || has(mixed, ACTS.idle)) return undefined;
    const request = has(mixed, ACTS.rest) ? ((await this.#withRest(mixed)) ?? this.#match('request_alone')) : mixed;
    if (request === undefined || has(request, ACTS.idle)) return undefined;
    if (request.calls.length > 1 && request.calls.at(-1)?.tool === ACTS.no)
      return { ...request, calls: [], inert: 'cancelled' };
    // A weak template would also fit some car commands, so the router has the first word.
    if (!request.calls.some(({ args }) => args.weak)) return request;
    const routed = await this.#whole();
    const commands = request.calls.filter((call) => !isAct(call)).length;
    const whole = routed.calls.length > 0 && routed.unread.length + routed.unable.length === 0;
    const other = routed.calls.some(({ tool }) => !has(request, tool));
    const outread =
      commands === 0 ? asksSomething(routed) || routed.inert : whole || other || routed.calls.length > commands;
    return outread ? routed : request;
  }

  /** The words around a request must all be about the car. Otherwise they negate it, quote it or are part of it. */
  async #withRest(mixed: Heard): Promise<Heard | undefined> {
    const rest = mixed.calls.filter(({ tool }) => tool === ACTS.rest);
    if (rest.length === mixed.calls.length) return undefined;
    const routed = await this.#options.route(rest.map(({ args }) => `${args.lead ?? ''}${args.words}`).join(', '));
    const { unable, unread, proposal, inert } = routed;
    const weak = mixed.calls.some(({ args }) => args.weak);
    if (
      inert ||
      unread.length > 0 ||
      routed.calls.some(isAct) ||
      !(asksSomething(routed) || (unable.length > 0 && !weak))
    )
      return undefined;
    const calls = mixed.calls.flatMap((call) => (call === rest[0] ? routed.calls : rest.includes(call) ? [] : call));
    return { ...mixed, calls, unable, proposal };
  }
}

export function read<Routed extends Heard>(options: ReadingOptions<Routed>): Promise<Heard | Routed> {
  return new Reading(options).read();
}
