/** Finds the requests to memory in an utterance. What stands beside them is read as usual. */
import type { Args, Call } from '../core/types.js';
import { ACTS, type Heard, isAct } from '../dialogue/acts.js';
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
const PROPER_NAME = /^\p{Lu}\p{Ll}/u;

const heardOf = (heard: string, lang: Heard['lang'], calls: readonly Call[]): Heard => ({
  heard,
  lang,
  calls,
  unable: [],
  unread: [],
});

const isWhole = ({ calls, unread, proposal, inert }: Omit<Heard, 'heard' | 'lang'>): boolean =>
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
    const open = whole?.calls.some(({ args }) => !args.apply && (args.words ?? args.label) !== undefined) ?? true;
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
      const plain = calls.every((call) => call.tool === ACTS.memory || call.tool === ACTS.start || !isAct(call));
      if (parts.every(isWhole) && plain)
        return { ...heardOf(text, (first ?? second)?.lang, calls), unable: parts.flatMap(({ unable }) => unable) };
    }
    return undefined;
  }

  async #alone(text: string): Promise<Heard | undefined> {
    const match = this.options.grammar.match(text, 'memory');
    if (match === undefined || match.calls.some(({ tool }) => tool === ACTS.idle)) return undefined;
    if (match.calls.at(-1)?.tool === ACTS.no) return { ...heardOf(text, match.lang, []), inert: 'cancelled' };
    const calls: Call[] = [];
    for (const { tool, args: said } of match.calls) {
      const args = await this.#meant(said, text);
      if (args === undefined || !this.#holds(args, text)) return undefined;
      calls.push({ tool, args });
    }
    return heardOf(text, match.lang, calls);
  }

  /** Whether a template that could be something else is about memory here. */
  #holds(args: Args, text: string): boolean {
    const { grammar, interpreter, requests, midDialogue } = this.options;
    if ((args.cancels && midDialogue) || (args.stated && ASKS.test(text))) return false;
    if (args.op === 'usual' && requests.keysFor(args).length === 0) {
      // With nothing stored, "normal volume" has the meaning that it always had.
      const read = interpreter.read(text)?.findings;
      return !(read && isWhole(read)) || read.calls.some((call) => call.args.action === 'query');
    }
    if (!args.weak || args.settings !== undefined) return true;
    // "Forget the booking" calls a booking off, whatever a note may say of one.
    return requests.keysFor(args).length > 0 && !(args.words !== undefined && grammar.match(text, 'context'));
  }

  /** Settles what free words are: settings, an address, or else a note. */
  async #meant(args: Args, text: string): Promise<Args | undefined> {
    const { grammar, interpreter } = this.options;
    const { op, words, liking, thing, value, unit, zone } = args;
    if (value !== undefined)
      return { ...args, settings: interpreter.finish([{ tool: String(thing), args: { value, unit, zone } }], text) };
    if (args.loose) {
      const isAddress = grammar.match(String(words), 'address') || (args.named && PROPER_NAME.test(String(words)));
      return isAddress ? args : args.stated ? undefined : this.#note(text);
    }
    const wanted = liking ?? (op === 'remember' || op === 'forget' ? words : undefined);
    if (typeof wanted !== 'string') return args;
    const settings = await this.#settingsIn(wanted, text, liking !== undefined);
    if (settings || op === 'forget') return { ...args, words: wanted, settings };
    return args.weak ? undefined : this.#note(text);
  }

  /** In the driver's own words, without the request to remember them. */
  #note(text: string): Args {
    return { op: 'remember', words: this.options.grammar.match(text, 'note')?.calls[0]?.args.words ?? text };
  }

  /** "The fan on 3" is read as the command for it. Only what the driver is said to like goes to the router. */
  async #settingsIn(words: string, text: string, liked: boolean): Promise<readonly Call[] | undefined> {
    const { grammar, interpreter, requests, asUsual } = this.options;
    const keepable = (calls: readonly Call[]): boolean =>
      calls.length > 0 && calls.every((one) => requests.preferences.canKeep(one));
    const plain = interpreter.finish(grammar.match(words, 'preference')?.calls ?? [], text);
    if (keepable(plain)) return plain;
    const read = liked ? await asUsual(words) : undefined;
    return read && isWhole(read) && read.unable.length === 0 && keepable(read.calls) ? read.calls : undefined;
  }
}
