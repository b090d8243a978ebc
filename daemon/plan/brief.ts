/** All that code can work out about a sentence before the model is asked, and whether to ask it at all. */
import { isHan, wordsOf } from '../grammar/words.js';
import { type Errand, errandIn } from './errand.js';
import {
  type Clause,
  fieldOf,
  glossOf,
  has,
  lengthInWords,
  piecesIn,
  saidIn,
  UNKNOWN,
  type Word,
  withClauses,
} from './gloss.js';
import { type Likeness, likenessIn } from './likeness.js';
import { type Amount, amountsIn, type Branch, parted, zonesIn } from './sentence.js';
import { listedFor, type Offered, Toolbox, type ToolboxParts } from './toolbox.js';

/** What the words of one condition allow a check to be. */
export interface Askable {
  readonly tools: readonly string[];
  /** States, such as `on` and `raining`, and `above` or `below`. */
  readonly tests: readonly string[];
  readonly negated: boolean;
  readonly amounts: readonly Amount[];
  readonly zones: readonly string[];
}

/** What the words of one branch allow a step to do. */
export interface Doable {
  readonly clauses: readonly Clause[];
  /** Keys of `situations` in `planner.yaml`. */
  readonly situations: readonly string[];
  readonly tools: readonly Offered[];
  readonly amounts: readonly Amount[];
  /** `all` stands for a plural. */
  readonly zones: readonly string[];
  readonly likeness: Likeness | undefined;
}

export interface Brief {
  readonly text: string;
  readonly gloss: string;
  /** All must hold. */
  readonly conditions: readonly Askable[];
  readonly branches: Readonly<Record<Branch, Doable>>;
  readonly hasElse: boolean;
  readonly errand: Errand | undefined;
  /** The descriptions of the tools in the prompt, by name. */
  readonly tools: ReadonlyMap<string, string>;
  /** What a free-text argument may be, by how the gloss shows it. */
  readonly phrases: ReadonlyMap<string, string>;
  /** It is a kind of request that the router has no reading for, as opposed to a command in unknown words. */
  readonly cued: boolean;
  /** Some of its words may turn a request into something else, so the planner may only ask. */
  readonly doubtful: boolean;
  /** So many of its words are unknown that only an errand may go ahead unasked. */
  readonly obscure: boolean;
  /** None of its words is unknown, or about a service: a call's volume is not the music's. */
  readonly legible: boolean;
}

/** Stand for unknown words in a script that the tuned model cannot read. */
const BLANKS = 'XYZWV';
const LONGEST_ARGUMENT = 3;
const OPPOSITES = [
  ['on', 'off'],
  ['up', 'down'],
];

const zonesOrAll = (words: readonly Word[]): string[] =>
  zonesIn(words).length === 0 && words.some((word) => has(word, 'all', 'both', 'everything'))
    ? ['all']
    : zonesIn(words);

/** "The fan is on" tells of a state. In "turn off the automatic opening" one of the two verbs, and the mode, are a name. */
function isPlainOrder(words: readonly Word[], offered: readonly Offered[]): boolean {
  const holds = (...parts: string[]): boolean => words.some((word) => has(word, ...parts));
  const tells = holds('is', 'done') && !holds('want', 'can', 'object');
  const torn = offered.some(({ actions }) => OPPOSITES.some((pair) => pair.every((one) => actions.includes(one))));
  const stray =
    fieldOf(
      words.filter((word) => !has(word, 'quality=')),
      'mode',
    ).length > 0;
  return !tells && !torn && (!stray || offered.some(({ modes }) => Object.keys(modes).length > 0));
}

/** "The tunnel is closed" and "he sleeps like a log" hold a situation's word, and ask for nothing. */
function isPlainRemark(words: readonly Word[]): boolean {
  const holds = (...parts: string[]): boolean => words.some((word) => has(word, ...parts));
  const strays = holds('verb=on', 'verb=off', 'verb=open', 'verb=close', 'number=', 'like');
  return !strays && (holds('comfortable') || !holds(UNKNOWN));
}

export class Briefer {
  readonly #parts: ToolboxParts;
  readonly #toolbox: Toolbox;

  constructor(parts: ToolboxParts) {
    this.#parts = parts;
    this.#toolbox = new Toolbox(parts);
  }

  /** Undefined if the sentence is none for the planner. */
  brief(text: string): Brief | undefined {
    const { language, tuning, usable } = this.#parts;
    if (lengthInWords(text) > tuning.limits.words) return undefined;
    const pieces = piecesIn(text, language, tuning);
    const { errand, words = this.#toolbox.withDescribed(text, withClauses(text, pieces, language, tuning)) } =
      errandIn(text, pieces, this.#parts) ?? {};
    if (words.filter((word) => has(word, 'when')).length > 1) return undefined;
    if (saidIn(words, tuning).some((word) => tuning.never.includes(word))) return undefined;

    const parts = parted(words);
    const conditions = parts.conditions.map((part) => this.#askable(text, part, parts.branches.met));
    const commanded = words.flatMap(({ clause }) => clause?.calls.map(({ tool }) => tool) ?? []);
    const referred = [...commanded, ...conditions.flatMap(({ tools }) => tools)].filter((tool) =>
      usable.includes(tool),
    );
    const doable = (branch: Branch): Doable =>
      this.#doable(text, parts.branches[branch], referred, conditions[0]?.zones ?? [], errand);
    const branches = { always: doable('always'), met: doable('met'), unmet: doable('unmet') };
    const all = Object.values(branches);
    const offered = all.flatMap(({ tools }) => tools);
    const helpful = all.flatMap(({ situations }) =>
      situations.flatMap((name) => Object.keys(tuning.situations[name] ?? {})),
    );
    const names = [
      ...conditions.flatMap(({ tools }) => tools),
      ...offered.map(({ name }) => name),
      ...helpful.filter((tool) => usable.includes(tool)),
      ...(errand?.flows ?? []),
    ];

    const likens = all.some(({ likeness }) => likeness);
    const described = offered.some(({ foundBy }) => foundBy !== 'noun');
    const cued = conditions.length + helpful.length > 0 || likens || described || errand !== undefined;
    const inCondition = parts.conditions.flat();
    const excused = (word: Word): boolean =>
      (has(word, 'not') && inCondition.includes(word)) ||
      // "The same settings as hers" are no page on a screen.
      (has(word, 'feature') && likens) ||
      // "Is there sushi nearby? Take me there" asks for the answer to be acted on.
      (has(word, 'question', 'particle', 'asking', 'opener') && errand?.chained === true);
    const weighty = words.filter((word) => !excused(word));
    const doubts = saidIn(weighty, tuning).some((word) => tuning.doubts.includes(word));
    if ((names.length + commanded.length === 0 && !likens) || (doubts && !cued)) return undefined;
    // A comparison or a sensor's word in a branch is a condition that nothing would check.
    const unchecked =
      conditions.length > 0 &&
      Object.values(parts.branches)
        .flat()
        .some((word) => has(word, ...Object.keys(tuning.tests), 'is'));
    const asks = has(
      weighty.find(({ key }) => key !== 'filler'),
      'opener',
    );
    const { gloss, phrases } = this.#show(text, words);
    const kinds = errand ? [...phrases].filter(([, said]) => language.isKindOfPlace(said)) : [];
    // With no condition, little but the word itself says that "shut everything" is about the car.
    const sweeping = conditions.length === 0 && offered.some(({ foundBy }) => foundBy === 'group');
    const switches = offered.some(({ foundBy, kind }) => foundBy === 'description' && kind === 'function');
    const commands = !cued || ((switches || likens) && conditions.length === 0);
    const unknown = words.filter(({ key }) => key === UNKNOWN);
    return {
      text,
      gloss,
      phrases: kinds.length > 0 ? new Map(kinds) : phrases,
      conditions,
      branches,
      hasElse: parts.branches.unmet.length > 0,
      errand,
      tools: new Map(names.map((name) => [name, this.#toolbox.descriptionOf(name)])),
      cued,
      // "If it's raining in Seattle" is not about this car's sensor.
      doubtful:
        doubts ||
        parts.loose ||
        (helpful.length > 0 && !isPlainRemark(words)) ||
        asks ||
        (commands && !isPlainOrder(words, offered)) ||
        unchecked ||
        unknown.some((word) => inCondition.includes(word)),
      legible: !words.some((word) => has(word, UNKNOWN, 'errand')),
      obscure:
        unknown.reduce((sum, { start, end }) => sum + lengthInWords(text.slice(start, end)), 0) >
        (sweeping ? 0 : tuning.most_unknown),
    };
  }

  /** `around` holds the subject of "my window, if it's open". */
  #askable(text: string, words: readonly Word[], around: readonly Word[]): Askable {
    const { language, tuning, usable } = this.#parts;
    const said = saidIn(words, tuning);
    const amounts = amountsIn(text, words, language);
    const sensors = listedFor(tuning.senses, said).flat();
    const subject =
      sensors.length > 0 || words.some((word) => has(word, 'noun=', 'tool='))
        ? words
        : [...words, ...around.filter(({ end }) => end <= (words[0]?.start ?? 0))];
    const named = [...sensors, ...this.#toolbox.namedIn(subject).slice(0, 1)];
    const excluded = listedFor(tuning.excludes, said).flat();
    const tools = [...new Set(named.length === 0 && amounts.length > 0 ? tuning.compared : named)];
    return {
      tools: tools.filter((tool) => usable.includes(tool) && !excluded.includes(tool)),
      tests: listedFor(tuning.tests, said),
      negated: said.filter((word) => word === 'not').length % 2 === 1,
      amounts,
      zones: zonesOrAll(subject),
    };
  }

  #doable(
    text: string,
    words: readonly Word[],
    referred: readonly string[],
    referredZones: readonly string[],
    errand: Errand | undefined,
  ): Doable {
    const { language, tuning } = this.#parts;
    const said = saidIn(words, tuning);
    const clauses = words.flatMap(({ clause }) => clause ?? []);
    const zones = zonesOrAll(words);
    const likeness = errand ? undefined : likenessIn(words);
    const tools = this.#toolbox.offerFor(words, likeness || errand ? [] : referred);
    // Whoever says what to do has not left it to the car.
    const directed = !said.includes('comfortable') && tools.some(({ actions }) => actions.length > 0);
    const ordered = clauses.length > 0 || likeness || errand || directed;
    return {
      clauses,
      situations: ordered ? [] : [...new Set(said.filter((word) => Object.hasOwn(tuning.situations, word)))],
      tools,
      amounts: amountsIn(text, words, language),
      zones: zones.length === 0 && this.#toolbox.namedIn(words).length === 0 ? referredZones : zones,
      likeness,
    };
  }

  #show(text: string, words: readonly Word[]): Pick<Brief, 'gloss' | 'phrases'> {
    const shown: string[] = [];
    const phrases = new Map<string, string>();
    let blanks = 0;
    for (const word of words) {
      const raw = text.slice(word.start, word.end);
      const plain = word.key === UNKNOWN || has(word, 'tool=') ? wordsOf(raw) : [];
      if (word.key !== UNKNOWN) shown.push(...glossOf(word, this.#parts.tuning).filter((one) => one !== shown.at(-1)));
      else {
        const blank = plain.some(isHan) ? (BLANKS[blanks++] ?? '') : undefined;
        shown.push(...(blank === undefined ? plain : [blank]));
        if (blank) phrases.set(blank, raw);
      }
      for (let from = 0; from < plain.length && !plain.some(isHan); from++) {
        for (let to = from + 1; to <= Math.min(plain.length, from + LONGEST_ARGUMENT); to++)
          phrases.set(plain.slice(from, to).join(' '), plain.slice(from, to).join(' '));
      }
    }
    return { gloss: shown.filter(Boolean).join(' ').replaceAll(' ,', ','), phrases };
  }
}
