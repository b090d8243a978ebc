/** Tries each stage in turn, from the cheapest, and takes the first that is sure of the whole utterance. */
import type { Clock } from '../core/clock.js';
import type { Call, Utterance } from '../core/types.js';
import type { Match } from '../grammar/grammar.js';
import { type Token, tokenise } from '../grammar/words.js';
import type { Classified, Classifier } from './classifier.js';
import { needsApostrophe } from './contractions.js';
import { FOREIGN, featuresOf, intentOf } from './features.js';
import type { Interpretation, Interpreter } from './interpreter.js';
import { parseMeaning } from './meaning.js';
import type { Part } from './reader.js';
import type { Findings, Route, Understanding } from './understand.js';

/** Each stage's reading. A stage that is absent was not needed, or abstained. */
export interface Explanation {
  readonly templates?: Match;
  readonly lexicon?: Interpretation;
  readonly classifier?: Interpretation;
  readonly winner: 'templates' | 'lexicon' | 'classifier' | 'none';
  readonly why: string;
  readonly understanding: Understanding;
}

/** Templates pass over punctuation, which may be all that parts two commands. */
const PAUSE = /[,，、;；]\s*\S/;
/** In words. Rereading costs more the longer the sentence, and one this long spells everything out. */
const LONGEST_REREAD = 36;
const NOTHING: Findings = { confidence: 0, calls: [], unable: [], unread: [] };

function isWhole({ unable, unread, proposal }: Findings): boolean {
  return unable.length + unread.length === 0 && proposal === undefined;
}

function saysSomething({ calls, unable, proposal, inert }: Findings): boolean {
  return calls.length + unable.length > 0 || proposal !== undefined || inert !== undefined;
}

/** Two orders for one thing, or "off" and then a mode (关闭空调吹脚), may be one that the templates have cut in two. */
function seemsMiscut(calls: readonly Call[]): boolean {
  if (calls.some(({ args }, i) => args.action === 'off' && typeof calls[i + 1]?.args.value === 'string')) return true;
  return new Set(calls.map(({ tool, args }) => `${tool} ${args.zone}`)).size < calls.length;
}

function toolsOf(calls: readonly Call[]): Set<string> {
  return new Set(calls.map(({ tool }) => tool));
}

function leaningsOf(words: readonly Classified[]): Record<string, number> {
  const leanings: Record<string, number> = {};
  for (const [intent, probability] of words.flatMap(({ intents }) => Object.entries(intents)))
    leanings[intent] = (leanings[intent] ?? 0) + probability / words.length;
  return leanings;
}

export class Router {
  #classifiedTurn: number | undefined;

  constructor(
    private readonly interpreter: Interpreter,
    private readonly classifier: Classifier,
    private readonly clock: Pick<Clock, 'hold'>,
  ) {}

  async route(utterance: Utterance): Promise<Understanding> {
    return (await this.explain(utterance)).understanding;
  }

  async explain({ hypotheses, lang, turn }: Utterance): Promise<Explanation> {
    const { interpreter } = this;
    let templates: Match | undefined;
    // "The window's open" sounds like "the windows open", which a guided hypothesis may therefore hold.
    const tells = hypotheses.some(({ text }) => needsApostrophe(text, interpreter.lexicon));
    const matched = hypotheses.find(({ text }) => {
      const match = interpreter.match(text);
      templates = tells && match?.calls.some(({ args }) => args.action !== 'query') ? undefined : match;
      return templates !== undefined;
    });
    const heard = (matched ?? hypotheses.find(({ guided }) => !guided))?.text ?? '';
    const stages: { -readonly [K in 'lexicon' | 'classifier']?: Interpretation } = {};
    let words: Classified[] | undefined;
    const end = (winner: Explanation['winner'], findings: Findings, why: string): Explanation => {
      const route: Route = winner === 'templates' || winner === 'lexicon' ? 'grammar' : winner;
      const spoken = templates?.lang ?? lang ?? interpreter.grammar.languageOf(heard);
      const understanding = { ...findings, route, heard, lang: spoken, ...(words && { leanings: leaningsOf(words) }) };
      return { ...stages, templates, winner, why, understanding };
    };

    const { template: confidence } = interpreter.tuning.confidence;
    const literal = templates && { ...NOTHING, basis: 'template' as const, confidence, calls: templates.calls };
    // A question mark makes a terse template ask, but 把空调关掉好吗？ is only polite.
    const asked = templates?.templates.some(({ terse }) => terse) && literal?.calls[0]?.args.action === 'query';
    if (literal && !asked && !this.#mayShare(literal.calls, heard))
      return end('templates', literal, 'they take every word');
    const lexicon = interpreter.read(heard);
    stages.lexicon = lexicon;
    const read = lexicon?.findings ?? NOTHING;
    if (literal) {
      const covers = isWhole(read) && toolsOf(read.calls).size >= toolsOf(literal.calls).size;
      return covers || seemsMiscut(literal.calls)
        ? end('lexicon', read, 'the templates see each command alone, and the lexicon sees what they share')
        : end('templates', literal, 'they take every word, and the lexicon does not');
    }
    if (lexicon && !isWhole(read) && turn !== this.#classifiedTurn) {
      words = await this.#classify(heard, lexicon, turn);
      stages.classifier = words && this.#reread(heard, lexicon, words);
      const guessed = stages.classifier?.findings ?? NOTHING;
      const asks =
        guessed.proposal !== undefined && read.proposal === undefined && guessed.calls.length === read.calls.length;
      if (guessed.calls.length > read.calls.length)
        return end('classifier', guessed, 'it is sure of the words that the lexicon lacks');
      if (asks && read.unable.length === 0) return end('classifier', guessed, 'it has a likely reading, and asks');
    }
    if (!saysSomething(read)) return end('none', NOTHING, 'no stage found a request to the car');
    return end(
      'lexicon',
      read,
      isWhole(read) ? 'it explains every word' : 'it explains some clauses, and names the rest',
    );
  }

  /** Whether one command may lend its place to the next, or the templates may have cut in the wrong place. */
  #mayShare(calls: readonly Call[], text: string): boolean {
    const lends = calls.some(({ args }, i) => args.zone !== undefined && calls[i + 1] && !calls[i + 1]?.args.zone);
    const broad = calls.some(({ tool }) => this.interpreter.tuning.reread.includes(tool));
    // "The back window on the right" is one place, which a template takes for two.
    const placed = calls.some(({ args }) => Array.isArray(args.zone));
    const doubtful = lends || broad || placed || seemsMiscut(calls) || (calls.length === 1 && PAUSE.test(text));
    const { functions } = this.interpreter.catalogue;
    return doubtful && calls.every(({ tool }) => functions.has(tool)) && tokenise(text).length <= LONGEST_REREAD;
  }

  async #classify(text: string, { reading }: Interpretation, turn: number): Promise<Classified[] | undefined> {
    const tokens = tokenise(text);
    const features = featuresOf(tokens, reading.lexemes);
    const aboutCar = reading.lexemes.some(
      ({ meaning: { nouns, implied, quality, way } }) => nouns[0] ?? implied[0] ?? quality ?? way,
    );
    if (!aboutCar || !features.keys.includes(FOREIGN) || tokens.length > this.interpreter.tuning.classifier.most_words)
      return undefined;
    this.#classifiedTurn = turn;
    return this.clock.hold(this.classifier.classify(features));
  }

  /** The tagger supplies meanings for unknown words, the lexicon reads the result, and the classifier must agree. */
  #reread(text: string, { reading, findings }: Interpretation, words: Classified[]): Interpretation | undefined {
    const tokens = tokenise(text);
    const features = featuresOf(tokens, reading.lexemes);
    const guessed = tokens.flatMap(({ start }, i) => {
      const { tag = FOREIGN, probability = 0 } = words[i] ?? {};
      const meaning = features.keys[i] === FOREIGN && tag !== FOREIGN ? parseMeaning(tag) : undefined;
      return typeof meaning === 'object' ? [{ start, key: tag, meaning, probability }] : [];
    });
    if (guessed.length === 0) return undefined;
    const tagging = Math.min(...guessed.map(({ probability }) => probability));
    const known = new Set(findings.calls.map((call) => JSON.stringify(call)));
    const weigh = (part: Part): number =>
      known.has(JSON.stringify(part.calls[0])) ? 1 : this.#trust(part, tagging, tokens, words);
    return this.interpreter.read(text, { guesses: new Map(guessed.map((guess) => [guess.start, guess])), weigh });
  }

  #trust(
    { clause: { terms }, calls: [call] }: Part,
    tagging: number,
    tokens: readonly Token[],
    words: readonly Classified[],
  ): number {
    const { classifier, thresholds } = this.interpreter.tuning;
    const own = words.filter((_, i) =>
      terms.some(({ start, end }) => start <= (tokens[i]?.start ?? 0) && (tokens[i]?.start ?? 0) < end),
    );
    const agreement = own.reduce((sum, { intents }) => sum + (intents[intentOf(call)] ?? 0), 0) / own.length;
    const trust = Math.min(tagging, agreement);
    return classifier.may_change.includes(call?.tool ?? '') ? trust : Math.min(trust, thresholds.ask);
  }
}
