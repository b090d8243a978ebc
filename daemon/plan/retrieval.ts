/** Finds the tools that a text is about, by the words of their names and descriptions. */
import type { Problem } from '../core/problem.js';
import { isDigits, isHan, tokenise } from '../grammar/words.js';
import type { Catalogue } from '../tools/catalogue.js';

export interface Found {
  readonly tool: string;
  readonly score: number;
  /** Where the text has the tool's words. */
  readonly spans: readonly { start: number; end: number }[];
}

interface Term {
  readonly term: string;
  readonly start: number;
  readonly end: number;
}

/** A word of the name counts for this many of the description. */
const NAME_WEIGHT = 2;

/** Stems of spaced words, and pairs of Han characters. */
function termsOf(text: string, empty: ReadonlySet<string>): Term[] {
  const tokens = tokenise(text);
  return tokens.flatMap(({ word, start, end }, i) => {
    const next = tokens[i + 1];
    if (isHan(word)) return next && isHan(next.word) ? { term: word + next.word, start, end: next.end } : [];
    if (empty.has(word) || isDigits(word)) return [];
    return { term: word.replace(/(?<=...)(ing|ed|ers?|es|e|s)$/, ''), start, end };
  });
}

export class ToolIndex {
  readonly #empty: ReadonlySet<string>;
  /** By term, its weight for each tool that has it. */
  readonly #weights = new Map<string, Map<string, number>>();

  constructor(
    tools: readonly { name: string; names: readonly string[]; description: string }[],
    empty: readonly string[],
  ) {
    this.#empty = new Set(empty);
    for (const { name, names, description } of tools) {
      for (const [text, weight] of [
        [description, 1],
        [[name, ...names].join(' 0 '), NAME_WEIGHT],
      ] as const) {
        for (const { term } of termsOf(text, this.#empty))
          this.#weights.set(term, (this.#weights.get(term) ?? new Map()).set(name, weight));
      }
    }
  }

  /** The best first. A term that several tools share counts for less. */
  search(text: string): Found[] {
    const found = new Map<string, Found>();
    for (const { term, ...span } of termsOf(text, this.#empty)) {
      const weights = this.#weights.get(term) ?? new Map<string, number>();
      for (const [tool, weight] of weights) {
        const { score = 0, spans = [] } = found.get(tool) ?? {};
        found.set(tool, { tool, score: score + weight / weights.size, spans: [...spans, span] });
      }
    }
    return [...found.values()].sort((a, b) => b.score - a.score);
  }
}

/** Descriptions by which no request could find the tool, or tell it from another. */
export function vagueDescriptions({ document, functions, services }: Catalogue, empty: readonly string[]): Problem[] {
  const seen = new Map<string, string>();
  return Object.entries({ functions, services }).flatMap(([section, tools]) =>
    [...tools].flatMap(([tool, { description }]) => {
      const plain = description.trim().toLowerCase();
      const twin = seen.get(plain);
      seen.set(plain, tool);
      if (twin === undefined && termsOf(description, new Set(empty)).length > 0) return [];
      const message = `the description of ${tool} is vague: ${twin ? `${twin} has the same` : 'it names nothing'}`;
      const remedy = 'Say what it acts on, in the words that a driver would use';
      return document.problem([section, tool, 'description'], message, remedy);
    }),
  );
}
