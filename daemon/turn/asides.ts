/**
 * What is said beside the dialogue: requests to memory, its questions, and offers that nobody asked for. Such a question
 * takes only its own answer. Any other words close it and go on untouched, so the seats' conversations never know of it.
 */
import type { Cancel, Clock } from '../core/clock.js';
import type { Args, Call, Expect, Hypothesis, Lang, Origin, Reply, Speaker } from '../core/types.js';
import { ACTS, type Heard, IDLE } from '../dialogue/acts.js';
import { isDictating } from '../dialogue/reading.js';
import { type Awaiting, NOTE_KEYS } from '../dialogue/step.js';
import type { Grammar } from '../grammar/grammar.js';
import type { Moment, Requests } from '../memory/requests.js';
import { type Ask, type Handling, type Line, later, line, type Saying, says } from '../memory/saying.js';
import type { Response } from '../proactive/budget.js';
import type { ToolRegistry } from '../tools/registry.js';
import type { Interpreter } from '../understand/interpreter.js';
import { MemoryReading, type ReadAsUsual } from './memory-reading.js';
import type { Seats } from './seats.js';
import { settled } from './unclear.js';

export interface AsidesOptions {
  readonly grammar: Grammar;
  readonly interpreter: Interpreter;
  readonly requests: Requests;
  readonly seats: Seats;
  readonly tools: ToolRegistry;
  readonly clock: Clock;
  readonly answerMs: number;
}

export interface Offer {
  readonly calls: readonly Call[];
  /** "Close it" or "turn them on" is a yes, if it is what was offered. */
  readonly gestures: readonly string[];
  /** Undefined if it was taken back. */
  onEnd(response: Response | undefined): void;
}

interface Open extends Pick<Ask, 'awaiting' | 'declined' | 'answer'> {
  readonly seat: Speaker;
  readonly offer?: Offer;
  /** As it was worded, for "say that again". */
  text: string;
  untilMs: number;
}

export interface Said {
  readonly heard: Heard;
  readonly speaker: Speaker;
  readonly owner: Speaker;
  readonly lang: Lang;
  /** No wake word or button came before it. */
  readonly overheard: boolean;
}

/** What the dialogue is to hear, and what is said after its orders have ended. */
export interface Taken {
  readonly heard: Heard;
  readonly origin?: Origin;
  /** Takes the dialogue's replies, and gives all that is to be said. */
  finish?(replies: readonly Reply[], word: (line: Line) => Reply): Promise<Reply[]>;
}

const NAVIGATE_FLOW = 'navigate';
const LATITUDE = 'latitude';
const LONGITUDE = 'longitude';

export class Asides {
  readonly #options: AsidesOptions;
  #open: Open | undefined;
  #stopWaiting: Cancel = () => {};
  #sentences = 0;
  #drivers = 0;

  constructor(options: AsidesOptions) {
    this.#options = options;
  }

  get awaiting(): Awaiting | undefined {
    return this.#live()?.awaiting;
  }

  get isOffering(): boolean {
    return this.#live()?.offer !== undefined;
  }

  get expected(): Expect[] {
    const open = this.#live();
    const grammarRoot = open?.awaiting === 'slot' ? 'amount' : 'answer';
    return open ? [{ seat: open.seat, grammarRoot, untilMs: open.untilMs }] : [];
  }

  expectedOf(speaker: Speaker): Expect | undefined {
    return this.#openTo(speaker) && this.expected[0];
  }

  /** Undefined if the words are for the dialogue and the router alone. It changes nothing. */
  async read(
    speaker: Speaker,
    owner: Speaker,
    hypotheses: readonly Hypothesis[],
    asUsual: ReadAsUsual,
  ): Promise<Heard | undefined> {
    const { seats } = this.#options;
    const open = this.#openTo(speaker);
    for (const { text } of open ? hypotheses : []) {
      const answer = open && (await this.#answerIn(text, open, asUsual));
      if (answer) return answer;
    }
    const text = (hypotheses.find(({ guided }) => !guided) ?? hypotheses[0])?.text;
    if (text === undefined || isDictating(seats.of(owner), seats.worldFor(owner))) return undefined;
    const midDialogue = open !== undefined || seats.awaitingOf(owner) !== undefined;
    return new MemoryReading({ ...this.#options, asUsual, midDialogue }).read(text);
  }

  /** Undefined if it was only talk in the cabin, while an offer was open. */
  take(said: Said): Taken | undefined {
    const { heard, speaker, overheard } = said;
    const { requests, grammar, tools } = this.#options;
    const [first, ...rest] = heard.calls;
    const open = this.#openTo(speaker);
    if (open && first?.tool === ACTS.repeat) {
      return this.#taken(said, [], [later(() => says('repeat', { text: open.text }))]);
    }
    const agrees = first?.tool === ACTS.yes && !first.args.resume && open?.awaiting === 'confirmation';
    const asked = open?.offer !== undefined && heard.calls.some((call) => isOffered(call, open.offer));
    const declines = first?.tool === ACTS.no || (first === undefined && (heard.inert ?? 'quoted') !== 'quoted');
    if (open?.offer && overheard && !(agrees || asked || declines)) return undefined;
    // It will be asked for again, and may then turn out to be the answer.
    if (open && !(first ?? heard.proposal ?? heard.inert ?? heard.unable[0])) return { heard };

    const { reversal } = requests.keeper;
    requests.keeper.reversal = undefined;
    this.#sentences++;
    if (open && (agrees || first?.args.op === 'amount')) {
      this.close('welcome');
      const taken = this.#taken(said, [...rest, ...(heard.following ?? [])], [open.answer(first?.args ?? {})]);
      return { ...taken, ...(open.offer && { origin: 'offer' }) };
    }
    if (open && declines) {
      this.close('refused');
      return this.#taken(said, rest, [later(() => says(open.declined))]);
    }
    // Another seat's bare yes or no is nothing to confirm, and leaves the question to the one who was asked.
    if (open || ![ACTS.yes, ACTS.no].some((tool) => first?.tool === tool && rest.length === 0))
      this.close(asked ? 'welcome' : 'ignored');
    if (reversal && this.#options.tools.zones.mayBeDriver(speaker) && this.#takesBack(heard))
      return this.#taken(said, [], [later(reversal)]);

    const byDriver = this.#options.tools.zones.mayBeDriver(speaker);
    const own = heard.calls.filter(({ tool }) => tool === ACTS.memory);
    const context = { speaker, byDriver, text: heard.heard, grammar, tools, preferences: requests.preferences };
    const calls = heard.calls.filter((call) => !own.includes(call)).map((call) => settled(call, context));
    const trouble = calls.some(({ args }) => args.flow === NAVIGATE_FLOW) ? requests.trouble : undefined;
    if (own.length === 0) return trouble ? this.#taken(said, calls, [trouble]) : { heard: { ...heard, calls } };
    const moment = { ...this.#moment(said), byDriver, reversal };
    return this.#taken(
      said,
      calls,
      own.map(({ args }) => requests.handle(args, moment)),
    );
  }

  /** Puts an offer to the driver. */
  offer(offer: Offer): void {
    const answer = (): Handling => ({ calls: offer.calls, finish: async () => ({ lines: [] }) });
    const seat = this.#options.tools.zones.driverSeat;
    this.#ask({ seat, offer, awaiting: 'confirmation', declined: 'cancelled', answer });
  }

  withdrawOffer(): void {
    if (this.#open?.offer) this.close();
  }

  /** A reply has been worded. The returned function starts the time for an answer again, once it has been spoken. */
  worded(text: string): () => void {
    const open = this.#open;
    if (open?.text === '') open.text = text;
    return () => open !== undefined && open === this.#live() && this.#wait(open);
  }

  close(response?: Response): void {
    const offer = this.#open?.offer;
    this.#stopWaiting();
    this.#open = undefined;
    offer?.onEnd(response);
  }

  /** Another driver, or the end: nothing that was asked or kept for an undo stands. */
  reset(): void {
    this.close();
    this.#options.requests.keeper.reversal = undefined;
    this.#sentences++;
    this.#drivers++;
  }

  #live(): Open | undefined {
    return this.#open && this.#options.clock.nowMs() < this.#open.untilMs ? this.#open : undefined;
  }

  /** As in the dialogue, an unknown speaker cannot confirm for a known seat. An offer was put to whoever drives. */
  #openTo(speaker: Speaker): Open | undefined {
    const open = this.#live();
    const lenient = open?.offer !== undefined || open?.awaiting === 'slot';
    return open?.seat === speaker || (lenient && speaker === 'unknown') ? open : undefined;
  }

  #takesBack({ calls, heard }: Heard): boolean {
    const [first, second] = calls;
    if (first?.tool === ACTS.undo) return second === undefined;
    return first?.tool === ACTS.no && this.#options.grammar.match(heard, 'unremember') !== undefined;
  }

  async #answerIn(text: string, open: Open, asUsual: ReadAsUsual): Promise<Heard | undefined> {
    const match = this.#options.grammar.match(text, open.awaiting === 'slot' ? 'amount' : 'aside');
    const { gesture, about, words }: Args = match?.calls[0]?.args ?? {};
    if (match === undefined) return undefined;
    if (gesture !== undefined && !open.offer?.gestures.includes(String(gesture))) return undefined;
    if (about !== undefined && about !== open.declined) return undefined;
    const rest = typeof words === 'string' ? await asUsual(words) : undefined;
    if (rest && (rest.calls.length === 0 || rest.unread.length > 0)) return undefined;
    // Digits alone are in no language.
    const lang = /\p{L}/u.test(text) ? match.lang : undefined;
    return {
      heard: text,
      lang,
      calls: [...match.calls, ...(rest?.calls ?? [])],
      unable: rest?.unable ?? [],
      unread: [],
    };
  }

  #moment({ owner, lang }: Said): Omit<Moment, 'byDriver' | 'reversal'> {
    const { seats, tools } = this.#options;
    const { acted, place } = seats.liveOf(owner);
    const [latitude, longitude] = [LATITUDE, LONGITUDE].map((tool) => {
      const readings = tools.read({ tool, args: {}, turn: 0, seat: owner, origin: 'addressed' });
      return 'rule' in readings ? undefined : readings[0]?.value;
    });
    return { lang, acted, place, latitude, longitude };
  }

  #taken({ heard, speaker, owner }: Said, others: readonly Call[], handlings: readonly Handling[]): Taken {
    const calls = [...handlings.flatMap((one) => this.#options.interpreter.finish(one.calls, heard.heard)), ...others];
    const [sentence, driver] = [this.#sentences, this.#drivers];
    const finish: Taken['finish'] = async (replies, word) => {
      // What one driver asked for must not land in the next one's profile.
      if (driver !== this.#drivers) return [...replies];
      const sayings: Saying[] = [];
      for (const one of handlings) sayings.push(await one.finish());
      const lines = sayings.flatMap((saying) => saying.lines).map(word);
      const [ask, ...more] = sayings.flatMap((saying) => saying.ask ?? []);
      // The dialogue's own question stays last.
      const asking = this.#options.seats.awaitingOf(owner) !== undefined;
      const both = asking ? [...lines, ...replies] : [...replies, ...lines];
      if (ask === undefined) return both;
      // Two questions at once, or one after newer words, would leave a yes with two meanings.
      const postponed = word(line('memory_say_later'));
      if (sentence !== this.#sentences || (asking && calls.length > 0)) return [postponed, ...both];
      const alike = more.filter((other) => other.line.key === ask.line.key && other.awaiting === 'confirmation');
      this.#ask({ ...ask, seat: speaker, answer: (args) => together([ask, ...alike].map((one) => one.answer(args))) });
      // An open flow asks again once this has been answered.
      const told = asking ? [...replies.filter(({ key }) => NOTE_KEYS.includes(key)), ...lines] : both;
      return [...told, ...(alike.length < more.length ? [postponed] : []), word(ask.line)];
    };
    const { following, inert, ...kept } = heard;
    return { heard: { ...kept, calls: calls.length > 0 ? calls : [IDLE] }, finish };
  }

  #ask(ask: Omit<Open, 'text' | 'untilMs'>): void {
    this.close();
    this.#open = { ...ask, text: '', untilMs: 0 };
    this.#wait(this.#open);
  }

  #wait(open: Open): void {
    const { clock, answerMs } = this.#options;
    this.#stopWaiting();
    open.untilMs = clock.nowMs() + answerMs;
    this.#stopWaiting = clock.after(answerMs, () => this.close('ignored'));
  }
}

/** The driver asks in their own words for the thing that was offered. */
function isOffered(call: Call, offer: Offer | undefined): boolean {
  const gistOf = ({ tool, args: { flow = tool, action = 'set' } }: Call): string =>
    `${flow} ${action === 'set' ? 'on' : action}`;
  return offer?.calls.some((one) => gistOf(one) === gistOf(call)) ?? false;
}

function together(handlings: readonly Handling[]): Handling {
  const finish = async (): Promise<Saying> => {
    const lines: Line[] = [];
    for (const one of handlings) lines.push(...(await one.finish()).lines);
    return { lines };
  };
  return { calls: handlings.flatMap(({ calls }) => calls), finish };
}
