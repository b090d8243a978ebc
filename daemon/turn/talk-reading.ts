/** Finds small talk in an utterance, and settles its language. It can take calls away, and never adds one that acts. */
import type { Call, Lang } from '../core/types.js';
import { ACTS, type Heard, isAct } from '../dialogue/acts.js';
import { cutsOf } from '../dialogue/joined.js';
import { wordsOf } from '../grammar/words.js';
import type { Cast } from '../persona/cast.js';
import { phraseIn } from '../persona/idiom.js';
import type { Found } from '../persona/topics.js';
import { TOPICS } from '../persona/tuning.js';
import { STOP_TOOL } from '../tools/catalogue.js';
import type { Interpreter } from '../understand/interpreter.js';

/** The seat's conversation, as the words find it. */
export interface Setting {
  readonly lang: Lang;
  readonly dictating: boolean;
  /** A question or a flow is open. */
  readonly busy: boolean;
  /** A wake word or the button came before the words. */
  readonly woken: boolean;
  /** What the last turn was about, if it was small talk. */
  readonly lastTopic: string | undefined;
}

/** `heard` is what is left for the dialogue. */
export interface Chat<H extends Heard = Heard> {
  readonly heard: H;
  readonly found?: Found | undefined;
}

const IDLE: Call = { tool: ACTS.idle, args: {} };
/** Fewer words than this are more likely the answer to an open question. */
const SHORTEST_ASIDE = 3;
const ANSWERS: readonly string[] = [ACTS.yes, ACTS.no];

const has = ({ calls }: Heard, ...tools: string[]): boolean => calls.some(({ tool }) => tools.includes(tool));
const asksNothing = ({ calls, proposal }: Heard): boolean => calls.length === 0 && proposal === undefined;
const isWhole = ({ calls, unable, unread, proposal }: Heard): boolean =>
  calls.length > 0 && unable.length + unread.length === 0 && proposal === undefined;

function only<H extends Heard>(heard: H, calls: readonly Call[]): H {
  return { ...heard, calls, unable: [], unread: [], proposal: undefined, inert: undefined, following: undefined };
}

export class TalkReading {
  constructor(
    private readonly cast: Cast,
    private readonly interpreter: Interpreter,
  ) {}

  /** Before anything is done about the words: only a pattern that takes a whole clause overrules the other readers. */
  async first<H extends Heard>(read: H, setting: Setting, reread: (part: string) => Promise<Heard>): Promise<Chat<H>> {
    const { topics, idioms, tuning } = this.cast;
    const { grammar } = this.interpreter;
    const text = read.heard;
    if (setting.dictating || (grammar.match(text, 'command') && !read.calls.some(isAct))) return { heard: read };
    const whole = topics.whole(text);
    const heard = { ...read, lang: this.#languageOf(read, whole) };
    if (!idioms.has(heard.lang ?? setting.lang) || has(heard, STOP_TOOL)) return { heard };
    const found = this.#overruling(read, whole, setting);
    if (found) return { heard: only(heard, [IDLE]), found };
    if (setting.busy || has(heard, ACTS.memory, ...ANSWERS)) return { heard };

    for (const { head, tail } of cutsOf(text, grammar)) {
      // What follows a request may be its message.
      const [before, after] = [topics.whole(head), heard.calls.some(isAct) ? undefined : topics.whole(tail)];
      const aside = before ?? after;
      if (aside === undefined || aside.topic === TOPICS.more) continue;
      const silent = tuning.topics[aside.topic]?.silent_beside_commands;
      if (silent && isWhole(heard)) break;
      const rest = await reread(before ? tail : head);
      if (isWhole(rest) && !has(rest, ...ANSWERS) && !(before && after))
        return { heard: only(heard, rest.calls), found: silent ? undefined : aside };
      if (before && after) return { heard: only(heard, [IDLE]), found: silent ? after : before };
    }
    return this.#withoutEcho(heard);
  }

  /** For words in which nothing else found a request. */
  last(heard: Heard, setting: Setting): Chat {
    const unasked = asksNothing(heard) && heard.unable.length === 0 && heard.inert === undefined;
    if (!unasked || setting.busy || !setting.woken || !this.cast.idioms.has(heard.lang ?? setting.lang))
      return { heard };
    const found = this.cast.topics.within(heard.heard, this.#namesPart(heard.heard));
    return found ? { heard: only(heard, [IDLE]), found } : { heard };
  }

  #overruling(heard: Heard, whole: Found | undefined, { busy, lastTopic }: Setting): Found | undefined {
    const { tuning, sense } = this.cast;
    if (busy) {
      // Words that a slot takes only for want of better are in no language.
      const amends = has(heard, ACTS.words) && heard.lang !== undefined;
      const answers = amends || has(heard, ...ANSWERS, ACTS.repeat, ACTS.undo, ACTS.pick, ACTS.fill);
      return answers || whole?.topic === TOPICS.more || wordsOf(heard.heard).length < SHORTEST_ASIDE
        ? undefined
        : whole;
    }
    if (whole?.topic === TOPICS.more) {
      if (lastTopic === undefined) return undefined;
      return { topic: tuning.topics[lastTopic]?.has_more ? lastTopic : whole.topic, by: 'history' };
    }
    const bare = heard.calls.length === 1 && has(heard, ACTS.yes);
    if (lastTopic !== undefined && (bare || (asksNothing(heard) && sense.isNeutral(heard.heard))))
      return whole ?? { topic: TOPICS.acknowledge, by: 'history' };
    return has(heard, ACTS.undo, ACTS.repeat) || (has(heard, ACTS.memory) && whole?.topic !== TOPICS.injection)
      ? undefined
      : whole;
  }

  /** The dialogue quotes what it could not do or read, and must not be made to say just anything that way. */
  #withoutEcho<H extends Heard>(heard: H): Chat<H> {
    const { topics, idioms } = this.cast;
    const clauses = [...heard.unable, ...heard.unread];
    if (heard.calls.some(isAct) || (clauses.length === 0 && !heard.inert && !heard.proposal)) return { heard };
    const injected = topics.holdsInjection(heard.heard);
    if (injected) {
      const calls = heard.calls.length > 0 ? heard.calls : [IDLE];
      return {
        heard: only(heard, calls),
        found: { topic: heard.calls.length > 0 ? TOPICS.rest : TOPICS.injection, by: 'pattern' },
      };
    }
    const banned = [...idioms.values()].flatMap((idiom) => idiom.banned);
    if (!clauses.some((clause) => phraseIn(clause, banned)) || (asksNothing(heard) && heard.unable.length === 0))
      return { heard };
    const calls = asksNothing(heard) ? [IDLE] : heard.calls;
    return { heard: { ...heard, calls, unable: [], unread: [] }, found: { topic: TOPICS.rest, by: 'pattern' } };
  }

  #namesPart(text: string): boolean {
    return this.interpreter.read(text)?.reading.lexemes.some(({ meaning }) => meaning.nouns.length > 0) ?? false;
  }

  /** Undefined leaves the conversation in the language that it had. */
  #languageOf(heard: Heard, whole: Found | undefined): Lang | undefined {
    const { sense } = this.cast;
    const text = heard.heard;
    if (sense.isNeutral(text)) return undefined;
    if (heard.lang !== undefined && !asksNothing(heard)) return heard.lang;
    if (whole === undefined && sense.looksLikeName(text) && !this.#namesPart(text)) return undefined;
    const scripts = new Set(wordsOf(text).flatMap((word) => this.interpreter.grammar.languageOf(word) ?? []));
    return heard.lang === undefined || scripts.size > 1 ? (sense.byMarkers(text) ?? heard.lang) : heard.lang;
  }
}
