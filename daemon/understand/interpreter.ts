/** The stages that are all configuration: whole-sentence templates, and then the lexicon. */
import type { Document } from '../core/document.js';
import { type Problem, quote, suggest, throwIfAny } from '../core/problem.js';
import type { Call, Lang } from '../core/types.js';
import type { Grammar, Match } from '../grammar/grammar.js';
import { tokenise } from '../grammar/words.js';
import { type Catalogue, OWN_ZONE, SCENE_TOOL, STOP_TOOL } from '../tools/catalogue.js';
import { conclude } from './conclude.js';
import { needsApostrophe } from './contractions.js';
import type { Guesses } from './lexer.js';
import { Lexicon } from './lexicon.js';
import { type Part, Reader, type Reading } from './reader.js';
import { Senses } from './senses.js';
import type { Tuning } from './tuning.js';
import type { Findings } from './understand.js';

const WARMED_EVERY = 4;

export interface Interpretation {
  readonly reading: Reading;
  readonly findings: Findings;
}

/** The classifier's part in a reading. */
export interface Help {
  readonly guesses: Guesses;
  /** The most confidence that a clause may have. */
  weigh(part: Part): number;
}

export class Interpreter {
  readonly lexicon: Lexicon;
  readonly #reader: Reader;

  constructor(
    readonly grammar: Grammar,
    languages: ReadonlyMap<Lang, Document>,
    readonly tuning: Tuning,
    readonly catalogue: Catalogue,
  ) {
    this.lexicon = new Lexicon(languages);
    const senses = new Senses(tuning);
    this.#reader = new Reader(this.lexicon, senses, catalogue);
    throwIfAny([...this.#toolProblems(), ...this.#phraseProblems(senses)]);
  }

  /** Pays now for what is worked out on first use, so that the first sentence is as quick as the rest. */
  warm(): void {
    this.grammar.warm();
    for (const { example } of this.grammar.templates.filter((_, i) => i % WARMED_EVERY === 0)) this.read(example);
  }

  /** What one or more templates make of the whole text. */
  match(text: string): Match | undefined {
    const match = this.grammar.match(text, 'command');
    return match && { ...match, calls: this.finish(match.calls, text) };
  }

  /** What the lexicon makes of it, with the templates for the clauses that it cannot read. */
  read(text: string, help?: Help): Interpretation | undefined {
    const plain = this.#reader.read(text, tokenise(text), help?.guesses);
    if (plain === undefined) return undefined;
    const weighed = (part: Part): Part => ({ ...part, confidence: Math.min(part.confidence, help?.weigh(part) ?? 1) });
    const reading = { ...plain, parts: plain.parts.map(weighed) };
    const findings = conclude(reading, this.tuning, this.catalogue, (part) => this.#fallback(part));
    return { reading, findings: { ...findings, calls: this.finish(findings.calls, text) } };
  }

  /** A clause that the lexicon framed and then refused stays refused. A question stays a question. */
  #fallback({ clause, text, mood }: Part): readonly Call[] | undefined {
    const match = clause.frame || needsApostrophe(text, this.lexicon) ? undefined : this.grammar.match(text, 'command');
    const calls = match?.templates.length === 1 ? match.calls : undefined;
    const fits = ({ tool, args }: Call): boolean =>
      tool !== STOP_TOOL &&
      (tool === SCENE_TOOL || this.catalogue.functions.has(tool) || this.catalogue.services.has(tool)) &&
      (mood === 'order' || args.action === 'query');
    return calls?.every(fits) ? calls : undefined;
  }

  finish(calls: readonly Call[], text: string): Call[] {
    return calls.flatMap((call) => {
      if (call.tool === SCENE_TOOL) return this.catalogue.scenes.get(String(call.args.scene)) ?? [];
      return this.#isFahrenheit(call, text) ? { ...call, args: { ...call.args, unit: 'fahrenheit' } } : call;
    });
  }

  /** "Seventy-two degrees" can only be Fahrenheit, in a language whose speakers use it, unless they say otherwise. */
  #isFahrenheit({ tool, args: { action = 'set', value, unit } }: Call, text: string): boolean {
    if (action !== 'set' || (unit ?? 'level') !== 'level' || this.catalogue.functions.get(tool)?.unit !== 'celsius')
      return false;
    const range = this.lexicon.fahrenheit.get(this.grammar.languageOf(text) ?? '');
    if (!range || typeof value !== 'number' || value < range[0] || value > range[1]) return false;
    return !this.#reader.read(text, tokenise(text))?.lexemes.some(({ meaning }) => meaning.unit === 'celsius');
  }

  #toolProblems(): Problem[] {
    const { document, senses, remarks_may_change, classifier } = this.tuning;
    const { functions } = this.catalogue;
    const named = [
      ...senses.flatMap(({ tool, at }, i) =>
        [tool, ...Object.values(at)].map((name) => ({ name, path: ['senses', i] })),
      ),
      ...remarks_may_change.map((name) => ({ name, path: ['remarks_may_change'] })),
      ...classifier.may_change.map((name) => ({ name, path: ['classifier', 'may_change'] })),
    ];
    return named
      .filter(({ name }) => !functions.has(name))
      .map(({ name, path }) =>
        document.problem(path, `unknown function ${quote(name)}`, suggest(name, functions.keys())),
      );
  }

  #phraseProblems({ nouns }: Senses): Problem[] {
    const zones = [OWN_ZONE, ...this.catalogue.zones.keys()];
    return this.lexicon.entries.flatMap(({ file, line, meaning }) => {
      const { zone } = meaning;
      if (zone !== undefined && !zones.includes(zone)) {
        return { file, line, message: `unknown zone ${quote(zone)}`, remedy: suggest(zone, zones) };
      }
      const noun = [...meaning.nouns, ...meaning.implied].find((name) => !nouns.has(name));
      return noun ? { file, line, message: `no sense has the noun ${quote(noun)}`, remedy: suggest(noun, nouns) } : [];
    });
  }
}
