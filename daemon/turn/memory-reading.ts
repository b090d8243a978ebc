/** Finds the requests to memory in an utterance. What stands beside them is read as usual. */
import type { Call } from '../core/types.js';
import { ACTS, type Heard } from '../dialogue/acts.js';
import { cutsOf } from '../dialogue/joined.js';
import type { Grammar } from '../grammar/grammar.js';
import type { Requests } from '../memory/requests.js';
import type { Interpreter } from '../understand/interpreter.js';

/** Reads the whole utterance, or a part of it, as the dialogue and the router do. */
export type ReadAsUsual = (part?: string) => Promise<Heard>;

export interface MemoryReadingOptions {
  readonly grammar: Grammar;
  readonly interpreter: Interpreter;
  readonly requests: Requests;
  readonly asUsual: ReadAsUsual;
  /** A question or a flow is open, so "forget everything" only cancels that. */
  readonly midDialogue: boolean;
}

const ASKS = /[?？]\s*$/;

const heardOf = (heard: string, lang: Heard['lang'], calls: readonly Call[]): Heard => ({
  heard,
  lang,
  calls,
  unable: [],
  unread: [],
});

const isWhole = ({ calls, unread, proposal, inert }: Heard): boolean =>
  calls.length > 0 && unread.length === 0 && proposal === undefined && inert === undefined;

export class MemoryReading {
  constructor(private readonly options: MemoryReadingOptions) {}

  async read(text: string): Promise<Heard | undefined> {
    const { grammar } = this.options;
    // A sentence that is a command as it stands stays one.
    if (grammar.match(text, 'command')) return undefined;
    if (grammar.match(text, 'about_memory') === undefined) return this.#alone(text);
    const whole = await this.#alone(text);
    // Free text would swallow a command that follows it.
    const open = whole?.calls.some(({ args }) => args.words !== undefined || args.label !== undefined) ?? true;
    return (open ? await this.#beside(text, whole !== undefined) : undefined) ?? whole;
  }

  /** "My usual temperature, and take me home". */
  async #beside(text: string, onlyOrders: boolean): Promise<Heard | undefined> {
    const { grammar, asUsual } = this.options;
    for (const { head, tail } of cutsOf(text, grammar)) {
      const [first, second] = [await this.read(head), await this.read(tail)];
      if (first === undefined && second === undefined) continue;
      if (onlyOrders && (first === undefined || (second === undefined && !grammar.match(tail, 'imperative')))) continue;
      const parts = [first ?? (await asUsual(head)), second ?? (await asUsual(tail))];
      const calls = parts.flatMap((part) => part.calls);
      const plain = calls.every(
        ({ tool }) => tool === ACTS.memory || tool === ACTS.start || !tool.startsWith('dialogue.'),
      );
      if (parts.every(isWhole) && plain)
        return { ...heardOf(text, (first ?? second)?.lang, calls), unable: parts.flatMap(({ unable }) => unable) };
    }
    return undefined;
  }

  async #alone(text: string): Promise<Heard | undefined> {
    const { grammar, requests, midDialogue } = this.options;
    const match = grammar.match(text, 'memory');
    if (match === undefined || match.calls.some(({ tool }) => tool === ACTS.idle)) return undefined;
    if (match.calls.at(-1)?.tool === ACTS.no) return { ...heardOf(text, match.lang, []), inert: 'cancelled' };
    const calls = await Promise.all(match.calls.map((call) => this.#withSettings(call, text)));
    const fits = ({ args }: Call): boolean => {
      if (args.cancels && midDialogue) return false;
      if (args.stated && ASKS.test(text)) return false;
      return !args.weak || args.settings !== undefined || requests.keysFor(args).length > 0;
    };
    return calls.every(fits) ? heardOf(text, match.lang, calls) : undefined;
  }

  /** Free words that name settings, as in "remember that I like the fan on 3", are read as the commands for them. */
  async #withSettings(call: Call, text: string): Promise<Call> {
    const { grammar, interpreter, requests, asUsual } = this.options;
    const { op, words, liking, lead = '', thing, value, unit, zone } = call.args;
    if (value !== undefined) {
      const said = { tool: String(thing), args: { value, unit, zone } };
      return { tool: call.tool, args: { ...call.args, settings: interpreter.finish([said], text) } };
    }
    const wanted = liking ?? (op === 'remember' || op === 'forget' ? words : undefined);
    if (typeof wanted !== 'string') return call;
    const args = { ...call.args, words: words ?? `${lead}${wanted}` };
    const keepable = (calls: readonly Call[] | undefined): boolean =>
      calls !== undefined && calls.length > 0 && calls.every((one) => requests.preferences.canKeep(one));
    let settings: readonly Call[] | undefined = interpreter.finish(
      grammar.match(wanted, 'preference')?.calls ?? [],
      text,
    );
    if (!keepable(settings) && liking !== undefined) {
      const read = await asUsual(wanted);
      settings = isWhole(read) && read.unable.length === 0 ? read.calls : undefined;
    }
    return { tool: call.tool, args: keepable(settings) ? { ...args, settings } : args };
  }
}
