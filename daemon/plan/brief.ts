/** All that code can work out about a sentence before the model is asked, and whether to ask it at all. */
import type { Value } from '../core/types.js';
import { isHan, wordsOf } from '../grammar/words.js';
import type { Catalogue } from '../tools/catalogue.js';
import type { ServiceTool } from '../tools/services.js';
import {
  type Clause,
  fieldOf,
  glossOf,
  has,
  type Language,
  lengthInWords,
  spelt,
  UNKNOWN,
  type Word,
  wordsIn,
} from './gloss.js';
import { type Found, ToolIndex } from './retrieval.js';
import type { PlannerTuning } from './tuning.js';

export interface Offered {
  readonly name: string;
  readonly kind: 'function' | 'sensor' | 'service' | 'errand';
  readonly description: string;
  /** The sentence names it, as opposed to describing a situation in which it might help. */
  readonly named: boolean;
  readonly parameters: ServiceTool['parameters'];
  /** The modes that were said, and what each stands for. */
  readonly modes: Readonly<Record<string, Value>>;
}

export interface Amount {
  readonly value: number;
  readonly unit?: string;
}

/** `always`: the condition does not govern it. */
export type Branch = 'always' | 'then' | 'else';

export interface Brief {
  readonly text: string;
  readonly gloss: string;
  readonly clauses: readonly (Clause & { readonly branch: Branch })[];
  readonly tools: readonly Offered[];
  readonly zones: readonly string[];
  readonly amounts: readonly Amount[];
  /** What a free-text argument may be, by how the gloss shows it. */
  readonly phrases: ReadonlyMap<string, string>;
  readonly conditional: boolean;
  readonly hasElse: boolean;
  readonly likens: boolean;
  /** It is a kind of request that the router has no reading for, as opposed to a command in unknown words. */
  readonly cued: boolean;
  /** Words, outside the clauses, that may turn a request into something else. */
  readonly doubts: readonly string[];
  readonly unknownWords: number;
}

/** The unit of a bare number that is Fahrenheit if it is a temperature. */
export const MAYBE_FAHRENHEIT = 'maybe_fahrenheit';
/** Stand for unknown words in a script that the tuned model cannot read. */
const BLANKS = 'XYZWV';
const LONGEST_ARGUMENT = 3;
/** By description alone a tool is found from this score: one word that is its own, or two that are shared. */
const LEAST_SCORE = 1;

export interface BrieferParts {
  readonly language: Language;
  readonly catalogue: Catalogue;
  readonly tuning: PlannerTuning;
  /** Descriptions by flow. */
  readonly flows: ReadonlyMap<string, string>;
  /** Tools that this car has, and that neither a flow nor a service's own templates stand in front of. */
  readonly usable: readonly string[];
  readonly readOnly: readonly string[];
}

export class Briefer {
  readonly #parts: BrieferParts;
  readonly #index: ToolIndex;
  /** The router has no words for these, so only their descriptions can find them. */
  readonly #wordless: ReadonlySet<string>;

  constructor(parts: BrieferParts) {
    const { language, catalogue, tuning, usable } = parts;
    this.#parts = parts;
    const described = usable.map((name) => ({
      name,
      names: language.namesOf(name),
      description: this.#descriptionOf(name),
    }));
    this.#index = new ToolIndex(described, tuning.empty_words);
    const sensed = new Set([
      ...language.senses.map(({ tool }) => tool),
      ...Object.keys(tuning.sensors),
      ...parts.readOnly,
    ]);
    this.#wordless = new Set(usable.filter((tool) => !sensed.has(tool) && !catalogue.functions.get(tool)?.members));
  }

  /** Undefined if the sentence is none for the planner. */
  brief(text: string): Brief | undefined {
    const { language, tuning } = this.#parts;
    if (lengthInWords(text) > tuning.limits.words) return undefined;
    const read = wordsIn(text, language, tuning);
    const found = this.#described(text, read);
    const words = this.#renamed(text, read, found);
    const { shown, phrases, unknownWords } = this.#show(text, words);
    const said = words.flatMap((word) => (word.key === UNKNOWN ? [] : glossOf(word, tuning)));
    const conditions = words.filter((word) => has(word, 'when')).length;
    if (conditions > 1 || said.some((word) => tuning.never.includes(word))) return undefined;

    const zones = [...fieldOf(words, 'zone'), ...(words.some((word) => has(word, 'mine')) ? ['own'] : [])];
    const likens = zones.length > 0 && (said.includes('same') || (said.includes('like') && new Set(zones).size > 1));
    const conditional = conditions > 0;
    const tools = this.#toolsFor(words, said, found, conditional);
    const clauses = words.flatMap(({ clause }, i) => (clause ? { ...clause, branch: branchOf(words, i) } : []));
    const special = ({ name, named, kind }: Offered): boolean =>
      !named ||
      kind === 'errand' ||
      this.#wordless.has(name) ||
      said.some((word) => tuning.groups[word]?.includes(name));
    const cued = conditional || likens || tools.some(special);
    const doubts = said.filter((word) => tuning.doubts.includes(word));
    const worthwhile = cued
      ? tools.length + clauses.length > 0 || likens
      : tools.length > 0 && clauses.length + doubts.length === 0;
    if (!worthwhile) return undefined;
    const hasElse = said.includes('else');
    const amounts = this.#amountsOf(text, words);
    return {
      text,
      gloss: shown.join(' ').replaceAll(' ,', ','),
      clauses,
      tools,
      zones: [...new Set(zones)],
      amounts,
      phrases,
      conditional,
      hasElse,
      likens,
      cued,
      doubts,
      unknownWords,
    };
  }

  #descriptionOf(name: string): string {
    const { catalogue, flows } = this.#parts;
    return (catalogue.functions.get(name) ?? catalogue.services.get(name))?.description ?? flows.get(name) ?? '';
  }

  /** Tools whose descriptions hold a word that the lexicon has no function for. */
  #described(text: string, words: readonly Word[]): Found[] {
    const foreign = words.filter((word) => has(word, UNKNOWN, 'lack', 'feature', 'page'));
    const found = this.#index
      .search(text)
      .filter(
        ({ score, spans }) =>
          score >= LEAST_SCORE && spans.some((span) => foreign.some((word) => overlaps(word, span))),
      );
    return found.filter(({ score }) => score * 2 > (found[0]?.score ?? 0));
  }

  /** Words that found a tool are shown as that tool. */
  #renamed(text: string, words: readonly Word[], found: readonly Found[]): Word[] {
    const finders = found.filter(({ tool }) => this.#wordless.has(tool));
    const renamed = words.flatMap((word): Word[] => {
      const finder = finders.find(({ spans }) => spans.some((span) => overlaps(word, span)));
      if (!finder || !has(word, UNKNOWN, 'lack', 'feature', 'page', 'noun=')) return [word];
      const key = `tool=${finder.tool}`;
      if (word.key !== UNKNOWN) return [{ ...word, key }];
      const spans = finder.spans.filter((span) => overlaps(word, span));
      const [start, end] = [Math.max(word.start, spans[0]?.start ?? 0), Math.min(word.end, spans.at(-1)?.end ?? 0)];
      const parts = [
        { ...word, end: start },
        { key, start, end },
        { ...word, start: end },
      ];
      return parts.filter((part) => wordsOf(text.slice(part.start, part.end)).length > 0);
    });
    // "Pet mode" is the tool, and not a mode of it.
    return renamed.filter((word, i) => !(has(word, 'feature') && has(renamed[i - 1], 'tool=')));
  }

  #show(text: string, words: readonly Word[]): Pick<Brief, 'phrases' | 'unknownWords'> & { shown: string[] } {
    const shown: string[] = [];
    const phrases = new Map<string, string>();
    let [unknownWords, blanks] = [0, 0];
    for (const word of words) {
      const raw = text.slice(word.start, word.end);
      const plain = word.key === UNKNOWN || has(word, 'tool=') ? wordsOf(raw) : [];
      if (word.key !== UNKNOWN) shown.push(...glossOf(word, this.#parts.tuning).filter((one) => one !== shown.at(-1)));
      else {
        const blank = plain.some(isHan) ? (BLANKS[blanks++] ?? '') : undefined;
        shown.push(...(blank === undefined ? plain : [blank]));
        unknownWords += lengthInWords(raw);
        if (blank) phrases.set(blank, raw);
      }
      for (let from = 0; from < plain.length && !plain.some(isHan); from++) {
        for (let to = from + 1; to <= Math.min(plain.length, from + LONGEST_ARGUMENT); to++)
          phrases.set(plain.slice(from, to).join(' '), plain.slice(from, to).join(' '));
      }
    }
    return { shown: shown.filter(Boolean), phrases, unknownWords };
  }

  #toolsFor(words: readonly Word[], said: readonly string[], found: readonly Found[], conditional: boolean): Offered[] {
    const { language, catalogue, tuning, flows, usable } = this.#parts;
    const nouns = [...fieldOf(words, 'noun'), ...fieldOf(words, 'implies')];
    const fitting = language.senses.flatMap(({ tool, nouns: sets }) =>
      sets.filter((set) => set.every((noun) => nouns.includes(noun))).map((set) => ({ tool, set })),
    );
    // "Seat heating" is not about the seat's position, nor about the heater.
    const fullest = fitting.filter(
      ({ set }) =>
        !fitting.some((other) => other.set.length > set.length && set.every((noun) => other.set.includes(noun))),
    );
    const by = (table: Readonly<Record<string, readonly string[]>>): string[] =>
      said.flatMap((word) => (Object.hasOwn(table, word) ? (table[word] ?? []) : []));
    // One such word is everyday talk, or else the router's: "find my keys".
    const cues = new Set(
      Object.values(tuning.errands).flatMap((errand) => errand.words.filter((cue) => said.includes(cue))),
    );
    const errands = Object.entries(tuning.errands).filter(
      ([, errand]) => cues.size > 1 && errand.words.some((cue) => cues.has(cue)),
    );
    const referred = said.includes('it')
      ? words.flatMap(({ clause }) => clause?.calls.map(({ tool }) => tool) ?? [])
      : [];
    const compares = by(tuning.senses).length === 0 && (said.includes('above') || said.includes('below'));
    const sensors = compares ? tuning.compared : by(tuning.senses);
    // A noun's first sense goes before its others, which the limit may cut off.
    const named = [
      ...(conditional ? sensors : []),
      ...fieldOf(words, 'tool'),
      ...fullest.filter((one) => fullest.find(({ set }) => `${set}` === `${one.set}`) === one).map(({ tool }) => tool),
      ...by(tuning.groups),
      ...referred,
      ...fullest.map(({ tool }) => tool),
      ...errands.map(([flow]) => flow),
    ];
    const helpful = by(tuning.situations);
    const sure = [...named, ...helpful];
    const all = [...new Set([...sure, ...(sure.length > 0 ? found.map(({ tool }) => tool).slice(0, 2) : [])])];
    const modes = fieldOf(words, 'mode');
    return all
      .filter((name) => usable.includes(name) || flows.has(name))
      .slice(0, tuning.limits.tools)
      .map((name) => {
        const known = language.senses
          .filter(({ tool }) => tool === name)
          .flatMap((sense) => Object.entries(sense.modes));
        const service = catalogue.services.get(name);
        const errand = errands.find(([flow]) => flow === name)?.[1];
        return {
          name,
          kind: errand ? 'errand' : service ? 'service' : name in tuning.sensors ? 'sensor' : 'function',
          description: this.#descriptionOf(name),
          named: named.includes(name) || !helpful.includes(name),
          parameters: (errand ?? service)?.parameters ?? {},
          modes: Object.fromEntries(
            known.filter(([mode]) => modes.includes(mode)).map(([mode, value]) => [spelt(mode, tuning), value]),
          ),
        };
      });
  }

  #amountsOf(text: string, words: readonly Word[]): Amount[] {
    return words.flatMap((word, i) =>
      fieldOf([word], 'number').map((written) => {
        const beside = [
          word,
          ...words.slice(i + 1, i + 3),
          ...words.slice(i - 1, i).filter((one) => has(one, 'prefix')),
        ];
        const units = fieldOf(
          beside.filter((one) => one === word || !has(one, 'number=')),
          'unit',
        );
        const value = Number(written);
        const unit =
          units.find((one) => one !== 'degree') ??
          (this.#parts.language.isFahrenheit(text, value) ? MAYBE_FAHRENHEIT : undefined);
        return { value, unit };
      }),
    );
  }
}

function overlaps(a: Pick<Word, 'start' | 'end'>, b: Pick<Word, 'start' | 'end'>): boolean {
  return a.start < b.end && b.start < a.end;
}

/** "Close it if it rains" is governed by the condition. "Lock up, and if it rains close it" begins with what is not. */
function branchOf(words: readonly Word[], at: number): Branch {
  const [condition, otherwise] = ['when', 'else'].map((key) => words.findIndex((word) => has(word, key))) as [
    number,
    number,
  ];
  if (condition < 0) return 'always';
  if (otherwise >= 0 && at > otherwise) return 'else';
  const joints = words.slice(at + 1, condition);
  const followed = words.slice(condition, otherwise < 0 ? undefined : otherwise).some(({ clause }) => clause);
  return at < condition && (followed || has(joints.at(-1), 'and', 'then')) ? 'always' : 'then';
}
