/** Finds the few tools that some words can be about: by the lexicon's nouns, by `planner.yaml`, and by their descriptions. */
import type { Value } from '../core/types.js';
import { wordsOf } from '../grammar/words.js';
import type { Catalogue } from '../tools/catalogue.js';
import type { ServiceTool } from '../tools/services.js';
import { fieldOf, has, type Language, type Sense, saidIn, spelt, UNKNOWN, type Word } from './gloss.js';
import { ToolIndex } from './retrieval.js';
import type { PlannerTuning } from './tuning.js';

export interface Offered {
  readonly name: string;
  readonly kind: 'function' | 'service';
  readonly parameters: ServiceTool['parameters'];
  /** The actions that the words can stand for. Empty if they say none. */
  readonly actions: readonly string[];
  /** The modes that were said, and what each stands for. */
  readonly modes: Readonly<Record<string, Value>>;
  /** `group`: a word such as "everything" names it, so a step may not leave it out. */
  readonly foundBy: 'noun' | 'group' | 'description';
}

export interface ToolboxParts {
  readonly language: Language;
  readonly catalogue: Catalogue;
  readonly tuning: PlannerTuning;
  /** Descriptions by flow. */
  readonly flows: ReadonlyMap<string, string>;
  /** Tools that this car has, and that neither a flow nor a service's own templates stand in front of. */
  readonly usable: readonly string[];
  readonly readOnly: readonly string[];
}

type Span = Pick<Word, 'start' | 'end'>;

/** By description a tool is found from this score: one word that is its own, or two that are shared. */
const LEAST_SCORE = 1;
const FOREIGN = [UNKNOWN, 'lack', 'feature', 'page'];

const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** What a table of `planner.yaml` lists for some words. */
export function listedFor<T>(table: Readonly<Record<string, T>>, said: readonly string[]): T[] {
  return [...new Set(said)].flatMap((word) => (Object.hasOwn(table, word) ? [table[word] as T] : []));
}

export class Toolbox {
  readonly #parts: ToolboxParts;
  readonly #index: ToolIndex;
  /** The router has no words for these, so only their descriptions can find them. */
  readonly #wordless: ReadonlySet<string>;

  constructor(parts: ToolboxParts) {
    const { language, catalogue, tuning, usable, readOnly } = parts;
    this.#parts = parts;
    const described = usable.map((name) => ({
      name,
      names: language.namesOf(name),
      description: this.descriptionOf(name),
    }));
    this.#index = new ToolIndex(described, tuning.empty_words);
    const sensed = new Set([...language.senses.map(({ tool }) => tool), ...readOnly]);
    this.#wordless = new Set(usable.filter((tool) => !sensed.has(tool) && !catalogue.functions.get(tool)?.members));
  }

  descriptionOf(name: string): string {
    const { catalogue, flows } = this.#parts;
    return (catalogue.functions.get(name) ?? catalogue.services.get(name))?.description ?? flows.get(name) ?? '';
  }

  /** Words that the lexicon has no function for, and that a description holds, become that tool. */
  withDescribed(text: string, words: readonly Word[]): Word[] {
    const foreign = words.filter((word) => has(word, ...FOREIGN));
    const found = this.#index
      .search(text)
      .filter(
        ({ score, spans }) =>
          score >= LEAST_SCORE && spans.some((span) => foreign.some((word) => overlaps(word, span))),
      );
    const finders = found.filter(({ tool, score }) => this.#wordless.has(tool) && score * 2 > (found[0]?.score ?? 0));
    const renamed = words.flatMap((word): Word[] => {
      const finder = finders.find(({ spans }) => spans.some((span) => overlaps(word, span)));
      if (!finder || !has(word, ...FOREIGN, 'noun=', 'question')) return [word];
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

  /** The tools that the words name. A noun's first sense goes before its others. */
  namedIn(words: readonly Word[]): string[] {
    const { usable } = this.#parts;
    const described = fieldOf(words, 'tool');
    const nouns = [...fieldOf(words, 'noun'), ...fieldOf(words, 'implies')];
    const fitting = this.#sensesIn(words).flatMap(({ tool, nouns: sets }) =>
      sets.filter((set) => set.every((noun) => nouns.includes(noun))).map((set) => ({ tool, set })),
    );
    // "Seat heating" is not about the seat's position, nor about the heater.
    const fullest = fitting.filter(
      ({ set }) =>
        !fitting.some((other) => other.set.length > set.length && set.every((noun) => other.set.includes(noun))),
    );
    const first = fullest.filter((one) => fullest.find(({ set }) => `${set}` === `${one.set}`) === one);
    return [...new Set([...described, ...[...first, ...fullest].map(({ tool }) => tool)])].filter((tool) =>
      usable.includes(tool),
    );
  }

  /** What the words may ask to be done with. `referred` is what they mean if they name nothing. */
  offerFor(words: readonly Word[], referred: readonly string[]): Offered[] {
    const { tuning, usable, readOnly } = this.#parts;
    const said = saidIn(words, tuning);
    const grouped = listedFor(tuning.groups, said)
      .flat()
      .filter((tool) => usable.includes(tool));
    const named = [...grouped, ...this.namedIn(words)];
    const acts =
      words.some((word) => has(word, 'verb=', 'way=', 'quality=', 'end=', 'number=')) &&
      !words.some((word) => has(word, ...FOREIGN));
    const offered = [...new Set(named.length === 0 && acts ? referred : named)]
      .filter((tool) => !readOnly.includes(tool))
      .map((tool) =>
        this.#offered(
          tool,
          words,
          grouped.includes(tool) ? 'group' : this.#wordless.has(tool) ? 'description' : 'noun',
        ),
      );
    // Of a noun's senses, those that its verb fits.
    const fitting = offered.filter(
      ({ foundBy, actions, modes }) => foundBy !== 'noun' || actions.length + Object.keys(modes).length > 0,
    );
    const numbered = words.some((word) => has(word, 'number='));
    // Nothing is guessed for a whole group.
    return (fitting.length > 0 && !numbered ? fitting : offered)
      .filter(({ foundBy, actions }) => foundBy !== 'group' || actions.length > 0)
      .slice(0, tuning.limits.tools);
  }

  #sensesIn(words: readonly Word[]): Sense[] {
    const [zones, numbered] = [fieldOf(words, 'zone'), words.some((word) => has(word, 'number='))];
    return this.#parts.language.senses.filter((sense) => sense.holdsWith(zones, numbered));
  }

  #offered(name: string, words: readonly Word[], foundBy: Offered['foundBy']): Offered {
    const { catalogue, tuning } = this.#parts;
    const nouns = [...fieldOf(words, 'noun'), ...fieldOf(words, 'implies')];
    const all = this.#sensesIn(words).filter(({ tool }) => tool === name);
    // "Radio on" is not "sound on", though both nouns name the volume.
    const meant = all.filter((sense) => sense.nouns.some((set) => set.every((noun) => nouns.includes(noun))));
    const senses = meant.length > 0 ? meant : all;
    const gestures = ['verb', 'way', 'quality', 'end'].flatMap((field) =>
      fieldOf(words, field).map((value) => `${field === 'quality' ? 'way' : field}=${value}`),
    );
    const slight = words.some((word) => has(word, 'bit', 'slightly'));
    const tables = foundBy === 'description' ? [tuning.actions] : senses.map((sense) => sense.actionsOf(slight));
    const modes = senses
      .flatMap((sense) => Object.entries(sense.modes))
      .filter(([mode]) => fieldOf(words, 'mode').includes(mode));
    const service = catalogue.services.get(name);
    return {
      name,
      kind: service ? 'service' : 'function',
      parameters: service?.parameters ?? {},
      actions: [...new Set(tables.flatMap((table) => listedFor(table, gestures)))].filter(
        (action) => action !== 'set' && action !== 'stop',
      ),
      modes: Object.fromEntries(modes.map(([mode, value]) => [spelt(mode, tuning), value])),
      foundBy,
    };
  }
}
