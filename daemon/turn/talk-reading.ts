/** Finds small talk in an utterance, and settles its language. What stands beside it is read as usual. */
import type { Call, Lang } from '../core/types.js';
import { ACTS, asksSomething, type Heard, IDLE, isAct } from '../dialogue/acts.js';
import { type Cut, cutsOf } from '../dialogue/joined.js';
import { wordsOf } from '../grammar/words.js';
import type { Cast } from '../persona/cast.js';
import { normalForm, phraseIn } from '../persona/idiom.js';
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

/** Fewer words than this are more likely the answer to an open question. */
const SHORTEST_ASIDE = 3;
const LONGEST_REMARK = 10;
const MOST_ASIDES = 3;
const LAST_PAUSE = /^(.+)(?:[,.;!?]\s|[，。；！？])\s*(\S.*)$/su;
const ANSWERS: readonly string[] = [ACTS.yes, ACTS.no];

const has = ({ calls }: Heard, ...tools: string[]): boolean => calls.some(({ tool }) => tools.includes(tool));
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
    const { topics, idioms } = this.cast;
    const { grammar } = this.interpreter;
    const text = read.heard;
    if (setting.dictating || (grammar.match(text, 'command') && !read.calls.some(isAct))) return { heard: read };
    const whole = topics.whole(text);
    const heard = { ...read, lang: this.#languageOf(read, whole) };
    if (!idioms.has(heard.lang ?? setting.lang)) return { heard };
    if (has(heard, STOP_TOOL)) return this.#withWarning({ heard }, read, setting);
    const found = this.#overruling(read, whole, setting);
    if (found) return { heard: only(heard, [IDLE]), found };
    if (has(heard, ACTS.memory, ...ANSWERS)) return this.#withWarning({ heard }, read, setting);
    const mayAnswer = setting.busy && heard.unable.length === 0 && !asksSomething(heard);
    const chat =
      (setting.busy ? undefined : await this.#beside(heard, reread)) ??
      (mayAnswer ? { heard } : this.#withoutEcho(heard));
    return this.#withWarning(chat, read, setting);
  }

  /** For words in which nothing else found a request. `found` is what `first` found. */
  last(heard: Heard, setting: Setting, found: Found | undefined): Chat {
    if (found) return { heard: asksSomething(heard) ? heard : only(heard, [IDLE]), found };
    const unasked = !asksSomething(heard) && heard.unable.length === 0 && heard.inert === undefined;
    if (!unasked || setting.busy || !setting.woken || !this.cast.idioms.has(heard.lang ?? setting.lang))
      return { heard };
    const within = this.cast.topics.within(heard.heard, () => this.#namesPart(heard.heard));
    return within ? { heard: only(heard, [IDLE]), found: within } : { heard };
  }

  /** An emergency is answered whatever else was said or is open, unless it is the text of a message or a title. */
  #withWarning<H extends Heard>(chat: Chat<H>, read: Heard, { busy }: Setting): Chat<H> {
    const { topics } = this.cast;
    const { heard } = chat;
    const found = topics.warning(heard.heard);
    const isSlotless = (call: Call): boolean => call.tool === ACTS.words && read.lang === undefined;
    const calls = heard.calls.filter((call) => !isSlotless(call));
    const quoted = calls.some(({ args }) =>
      Object.values(args).some((one) => typeof one === 'string' && topics.warning(one)),
    );
    if (found === undefined || quoted) return chat;
    return {
      heard: busy && calls.length === 0 ? only(heard, [IDLE]) : { ...heard, calls, unable: [], unread: [] },
      found,
    };
  }

  /** Takes clauses of small talk off both ends. Undefined unless what is left is a whole request, or small talk too. */
  async #beside<H extends Heard>(heard: H, reread: (part: string) => Promise<Heard>): Promise<Chat<H> | undefined> {
    const { topics, tuning } = this.cast;
    const asides: Found[] = [];
    let text = heard.heard;
    while (asides.length < MOST_ASIDES) {
      // What follows a request may be its message.
      const peeled = this.#peel(text, !heard.calls.some(isAct));
      if (peeled === undefined) break;
      asides.push(peeled.aside);
      text = peeled.rest;
    }
    if (asides.length === 0) return undefined;
    const own = topics.whole(text);
    const spoken = [...(own ? [own] : []), ...asides].filter(
      ({ topic }) => !tuning.topics[topic]?.silent_beside_commands,
    );
    const found = spoken.find(({ persona }) => persona) ?? spoken[0];
    if (own) return { heard: only(heard, [IDLE]), found: found ?? (own.topic === TOPICS.more ? asides[0] : own) };
    if (found === undefined && isWhole(heard)) return undefined;
    const rest = await reread(text);
    if (!isWhole(rest) || has(rest, ...ANSWERS)) return undefined;
    // "I'm cold, switch to warm" is all about the climate.
    const remark = found?.persona !== undefined && rest.calls.some(({ args }) => args.remark);
    return { heard: only(heard, rest.calls), found: remark ? undefined : found };
  }

  #peel(text: string, fromEnd: boolean): { aside: Found; rest: string } | undefined {
    const { topics } = this.cast;
    const [, before, after] = LAST_PAUSE.exec(text) ?? [];
    const cuts: Pick<Cut, 'head' | 'tail'>[] = [...cutsOf(text, this.interpreter.grammar)];
    for (const { head, tail } of before && after ? [...cuts, { head: before, tail: after }] : cuts) {
      const opening = topics.whole(head) ?? this.#remark(head);
      if (opening && opening.topic !== TOPICS.more) return { aside: opening, rest: tail };
      const closing = fromEnd ? topics.whole(tail) : undefined;
      if (closing && closing.topic !== TOPICS.more) return { aside: closing, rest: head };
    }
    return undefined;
  }

  /** "I got promoted": a short clause of chat that asks for nothing. At a sentence's end it might take the request back. */
  #remark(clause: string): Found | undefined {
    const found = wordsOf(clause).length <= LONGEST_REMARK ? this.cast.topics.chat(clause) : undefined;
    const read = found && this.interpreter.read(clause);
    const meaningful = read?.reading.lexemes.some(
      ({ meaning }) =>
        meaning.nouns.length > 0 ||
        (['if', 'quote', 'tale', 'behalf'] as const).some((mark) => meaning.marks.has(mark)),
    );
    return read && !meaningful && !asksSomething({ ...read.findings, heard: clause, lang: undefined })
      ? found
      : undefined;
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
    const named = lastTopic === TOPICS.personas ? this.cast.topics.personaCalled(heard.heard) : undefined;
    if (named) return { topic: TOPICS.switch, by: 'history', persona: named };
    const bare = heard.calls.length === 1 && has(heard, ACTS.yes);
    if (lastTopic !== undefined && (bare || (!asksSomething(heard) && sense.isNeutral(heard.heard))))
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
    const unfit = (clause: string): boolean =>
      [...idioms.values()].some(
        ({ banned, unquotable }) => phraseIn(clause, banned) || unquotable.some((one) => one.test(normalForm(clause))),
      );
    if (!clauses.some(unfit) || (!asksSomething(heard) && heard.unable.length === 0)) return { heard };
    const calls = asksSomething(heard) ? heard.calls : [IDLE];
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
    if (heard.lang !== undefined && asksSomething(heard)) return heard.lang;
    if (whole === undefined && sense.looksLikeName(text) && !this.#namesPart(text)) return undefined;
    const scripts = new Set(wordsOf(text).flatMap((word) => this.interpreter.grammar.languageOf(word) ?? []));
    return heard.lang === undefined || scripts.size > 1 ? (sense.byMarkers(text) ?? heard.lang) : heard.lang;
  }
}
