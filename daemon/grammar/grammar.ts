import type { Document } from '../core/document.js';
import { type Problem, quote } from '../core/problem.js';
import type { Call, Lang } from '../core/types.js';
import type { Automaton, Lists } from './automaton.js';
import { clausesOf } from './clauses.js';
import { findCollisions } from './collisions.js';
import { compile, type SlotValue, type Template } from './compile.js';
import { cheapestPath } from './search.js';
import { type GrammarSource, readGrammarSource } from './source.js';
import { StepTable } from './steps.js';
import { type Token, tokenise } from './words.js';

export interface Match {
  readonly lang: Lang;
  readonly calls: readonly Call[];
  readonly templates: readonly Template[];
}

interface Prepared {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly words: readonly string[];
  readonly sources: readonly (readonly [Lang, GrammarSource])[];
}

const QUERY = 'query';
/** The group of sentences that act on the car. */
const COMMANDS = 'command';

/** A terse clause as a question keeps what it is about and drops what it would have done. */
function asQuestion({ tool, args: { value, unit, ...rest } }: Call): Call {
  return { tool, args: { ...rest, action: QUERY } };
}

/** Every language's templates as one automaton, and the matching of text against it. */
export class Grammar {
  readonly automaton: Automaton;
  readonly templates: readonly Template[];
  readonly slotValues: readonly SlotValue[];
  readonly #sources: ReadonlyMap<Lang, GrammarSource>;
  readonly #scripts: ReadonlyMap<Lang, RegExp>;
  #table: StepTable;
  /** More than one stage asks about the same text. */
  #latest: { text?: string; matches: Map<string, Match | undefined> } = { matches: new Map() };
  #prepared: Prepared | undefined;

  constructor(languages: ReadonlyMap<Lang, Document>) {
    this.#sources = new Map([...languages].map(([lang, document]) => [lang, readGrammarSource(document)]));
    this.#scripts = new Map(
      [...this.#sources].map(([lang, { script }]) => [lang, new RegExp(`\\p{Script=${script}}`, 'u')]),
    );
    ({ automaton: this.automaton, templates: this.templates, slotValues: this.slotValues } = compile(this.#sources));
    this.#table = new StepTable(this.automaton);
  }

  /** The words for 0 to 9, in every language. */
  get digits(): Map<string, number> {
    const words = [...this.#sources.values()].flatMap(({ numerals }) => Object.entries(numerals.values));
    return new Map(words.filter(([, value]) => Number.isInteger(value) && value < 10));
  }

  /** An example of each template that acts on the car. */
  get commandExamples(): string[] {
    return this.templates.filter(({ group }) => group === COMMANDS).map(({ example }) => example);
  }

  /** Replaces the entries of the run-time lists. */
  setLists(lists: Lists): void {
    this.#table = new StepTable(this.automaton, lists);
    this.#latest = { matches: new Map() };
  }

  /** The calls that a text stands for. All of it must match, so a negated or quoted command gives none. */
  match(text: string, root = 'answer'): Match | undefined {
    if (this.#latest.text !== text) this.#latest = { text, matches: new Map() };
    const { matches } = this.#latest;
    if (!matches.has(root)) matches.set(root, this.#match(text, root));
    return matches.get(root);
  }

  #match(text: string, root: string): Match | undefined {
    const { tokens, words, sources } = this.#prepare(text);
    for (const [lang, { numerals }] of sources) {
      const start = this.automaton.roots[lang]?.[root];
      const marks = start === undefined ? undefined : cheapestPath(this.#table, start, words);
      if (marks === undefined) continue;
      const clauses = clausesOf(marks, text, tokens, numerals);
      const asks =
        /[?？]\s*$/.test(text) || clauses.some(({ calls }) => calls.some(({ args }) => args.action === QUERY));
      return {
        lang,
        calls: clauses.flatMap(({ template, calls }) =>
          asks && this.templates[template]?.terse ? calls.map(asQuestion) : calls,
        ),
        templates: clauses.flatMap(({ template }) => this.templates[template] ?? []),
      };
    }
    return undefined;
  }

  /** One utterance is matched against several roots in a row, and is split into words once. */
  #prepare(text: string): Prepared {
    if (this.#prepared?.text === text) return this.#prepared;
    const tokens = tokenise(text);
    // Free text matches in any language, so the text's own goes first.
    const own = this.languageOf(text);
    // Digits alone are in every language, but words are in none whose script they lack.
    const sources = [...this.#sources]
      .filter(([lang]) => own === undefined || this.#scripts.get(lang)?.test(text))
      .sort(([a], [b]) => Number(b === own) - Number(a === own));
    this.#prepared = { text, tokens, words: tokens.map(({ word }) => word), sources };
    return this.#prepared;
  }

  /** The language of a text that matches nothing. Latin letters turn up in every language, so they count last. */
  languageOf(text: string): Lang | undefined {
    const present = [...this.#sources].filter(([lang]) => this.#scripts.get(lang)?.test(text));
    return (present.find(([, { script }]) => script !== 'Latin') ?? present[0])?.[0];
  }

  /** Pays now for what is worked out on first use, so that the first command is as quick as the rest. */
  warm(): void {
    for (const { example } of this.templates) this.match(example);
  }

  /** Pairs of command templates that read one sentence differently. */
  checkCollisions(): Problem[] {
    const commands = this.templates.filter(({ group }) => group === COMMANDS);
    return findCollisions(this.automaton, commands, ({ start, lang }, text, tokens) => {
      const marks = cheapestPath(
        this.#table,
        start,
        tokens.map(({ word }) => word),
      );
      const numerals = this.#sources.get(lang)?.numerals;
      return marks && numerals && clausesOf(marks, text, tokens, numerals).flatMap(({ calls }) => calls);
    });
  }

  /** Templates whose example another template takes, or none does. */
  checkExamples(): Problem[] {
    return this.templates.flatMap((template) => {
      const { file, line, example } = template;
      const roots = Object.keys(this.automaton.roots[template.lang] ?? {});
      if (roots.some((root) => this.match(example, root)?.templates.includes(template))) return [];
      const rival = this.match(example)?.templates[0];
      const message = `the example ${quote(example)} ${rival ? `is taken by ${rival.file}:${rival.line}` : 'matches nothing'}`;
      return [{ file, line, message, remedy: 'Correct the template or its example' }];
    });
  }
}
