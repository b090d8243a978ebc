import { precomputed } from '../core/precomputed.js';
import { formatProblem, type Place, type Problem, quote, suggest, throwIfAny } from '../core/problem.js';
import type { Path } from '../core/schema.js';
import type { Lang, Value } from '../core/types.js';
import { type Automaton, type Edge, END, type Mark } from './automaton.js';
import { soundsOf } from './pronounce.js';
import type { GrammarSource } from './source.js';
import { type Node, parseTemplate, scalarOf, TemplateError } from './template.js';

export interface Template extends Place {
  readonly lang: Lang;
  readonly group: string;
  /** Its own first state. */
  readonly start: number;
  readonly example: string;
  readonly terse: boolean;
}

/** A place where the configuration gives a slot a fixed value. */
export interface SlotValue extends Place {
  readonly slot: string;
  readonly value: Value;
}

export interface Compiled {
  readonly automaton: Automaton;
  readonly templates: readonly Template[];
  readonly slotValues: readonly SlotValue[];
}

/** With its path in its language's files, in place of a file and line. */
type Unplaced<T> = Omit<T, keyof Place> & { readonly lang: Lang; readonly at: Path };

interface Output {
  readonly states: Edge[][];
  readonly templates: Unplaced<Template>[];
  readonly slotValues: Unplaced<SlotValue>[];
  readonly problems: Map<string, Problem>;
}

/** Builds states back to front: each step is given the state that follows it, and returns its own first state. */
class LanguageCompiler {
  /** The first state of each rule and list built so far. */
  readonly #built = new Map<string, number>();
  readonly #open = new Set<string>();

  constructor(
    private readonly lang: Lang,
    private readonly source: GrammarSource,
    private readonly out: Output,
  ) {}

  roots(): Record<string, number> {
    const roots = Object.entries(this.source.roots);
    return Object.fromEntries(roots.map(([name, text]) => [name, this.#templates(text, ['roots', name], END)]));
  }

  #state(...edges: Edge[]): number {
    return this.out.states.push(edges) - 1;
  }

  #mark(mark: Mark, next: number): number {
    return this.#state({ kind: 'empty', mark, to: next });
  }

  #either(starts: readonly number[]): number {
    const [only] = starts;
    if (only !== undefined && starts.length === 1) return only;
    return this.#state(...starts.map((to): Edge => ({ kind: 'empty', to })));
  }

  /** Notes a problem, and gives a dead end so that the rest is still checked. */
  #fail(at: Path, message: string, remedy: string): number {
    const problem = this.source.document.problem(at, message, remedy);
    this.out.problems.set(formatProblem(problem), problem);
    return this.#state();
  }

  #templates(texts: string | readonly string[], at: Path, next: number): number {
    if (typeof texts !== 'string') return this.#either(texts.map((text, i) => this.#templates(text, [...at, i], next)));
    try {
      return this.#node(parseTemplate(texts), at, next);
    } catch (error) {
      if (!(error instanceof TemplateError)) throw error;
      return this.#fail(at, `in template ${quote(texts)}, ${error.message}`, 'See docs/grammar.md for the syntax');
    }
  }

  #node(node: Node, at: Path, next: number): number {
    switch (node.type) {
      case 'words': {
        const sounds = soundsOf(node.words, this.source.sounds);
        return node.words.reduceRight(
          (to: number, word, i) => this.#state({ kind: 'word', word, sound: sounds[i] ?? word, to }),
          next,
        );
      }
      case 'sequence':
        return node.parts.reduceRight((to: number, part) => this.#node(part, at, to), next);
      case 'choice':
        return this.#either(node.parts.map((part) => this.#node(part, at, next)));
      case 'optional':
        return this.#either([this.#node(node.part, at, next), next]);
      case 'repeat':
        return this.#repeat((again) => this.#node(node.part, at, again), next);
      case 'rule':
        return this.#rule(node.name, at, next);
      case 'each':
        return this.#mark({ op: 'item' }, this.#rule(node.name, at, this.#mark({ op: 'endItem' }, next)));
      case 'list':
        return this.#list(node.name, node.slot, at, next);
      case 'set':
        return this.#set(node.slot, node.value, at, next);
      case 'number':
        return this.#capture('number', node.slot, (to) => this.#rule(node.name, at, to), next);
      case 'runtime':
        return this.#capture('text', node.slot, (to) => this.#state({ kind: 'list', list: node.name, to }), next);
      case 'word':
        return this.#capture('text', node.slot, (to) => this.#state({ kind: 'any', to }), next);
      case 'text': {
        const words = (end: number): number => this.#repeat((to) => this.#state({ kind: 'any', to }), end);
        return this.#capture('text', node.slot, words, next);
      }
    }
  }

  #repeat(body: (next: number) => number, next: number): number {
    const again = this.#state({ kind: 'empty', to: next });
    const start = body(again);
    this.out.states[again]?.push({ kind: 'empty', to: start });
    return start;
  }

  #capture(op: 'number' | 'text', slot: string, body: (next: number) => number, next: number): number {
    return this.#mark({ op: 'open' }, body(this.#mark({ op, slot }, next)));
  }

  #set(slot: string, value: Value, at: Path, next: number): number {
    this.out.slotValues.push({ lang: this.lang, at, slot, value });
    return this.#mark({ op: 'set', slot, value }, next);
  }

  #call(name: string, at: Path, next: number, build: () => number): number {
    if (this.#open.has(name)) return this.#fail(at, `${name} contains itself`, 'Repeat with (...)+ instead');
    this.#open.add(name);
    const start = this.#built.get(name) ?? build();
    this.#open.delete(name);
    this.#built.set(name, start);
    return this.#state({ kind: 'call', start, to: next });
  }

  #rule(name: string, at: Path, next: number): number {
    const { rules, sentences } = this.source;
    if (name === 'digits') return this.#state({ kind: 'digits', to: next });
    if (Object.hasOwn(rules, name)) {
      return this.#call(`<${name}>`, at, next, () => this.#templates(rules[name] ?? [], ['rules', name], END));
    }
    if (Object.hasOwn(sentences, name)) return this.#call(`<${name}>`, at, next, () => this.#sentences(name));
    return this.#fail(at, `unknown rule <${name}>`, suggest(name, Object.keys({ ...rules, ...sentences })));
  }

  #list(name: string, slot: string, at: Path, next: number): number {
    const { lists } = this.source;
    if (!Object.hasOwn(lists, name)) return this.#fail(at, `unknown list {${name}}`, suggest(name, Object.keys(lists)));
    return this.#call(`{${name}:${slot}}`, at, next, () =>
      this.#either(
        Object.entries(lists[name] ?? {}).map(([value, texts]) => {
          const path = ['lists', name, value];
          return this.#templates(texts, path, this.#set(slot, scalarOf(value), path, END));
        }),
      ),
    );
  }

  #sentences(group: string): number {
    return this.#either(
      (this.source.sentences[group] ?? []).map(({ say, example, terse = false }, i) => {
        const at = ['sentences', group, i];
        const start = this.#state();
        const template = this.out.templates.push({ lang: this.lang, at, group, start, example, terse }) - 1;
        const to = this.#templates(say, [...at, 'say'], this.#mark({ op: 'emit', template }, END));
        this.out.states[start]?.push({ kind: 'empty', to });
        return start;
      }),
    );
  }
}

function compileAll(sources: ReadonlyMap<Lang, GrammarSource>): Output & Pick<Automaton, 'roots'> {
  const out: Output = { states: [[]], templates: [], slotValues: [], problems: new Map() };
  const roots = [...sources].map(([lang, source]) => [lang, new LanguageCompiler(lang, source, out).roots()]);
  throwIfAny([...out.problems.values()]);
  return { ...out, roots: Object.fromEntries(roots) };
}

export function compile(sources: ReadonlyMap<Lang, GrammarSource>): Compiled {
  const input = JSON.stringify([...sources].map(([lang, { document, ...written }]) => [lang, written]));
  // As JSON, whose parser shares equal strings and shapes: that halves the automaton's memory.
  const json = precomputed.get(`grammar ${input}`, () => JSON.stringify(compileAll(sources)));
  const { states, roots, templates, slotValues }: ReturnType<typeof compileAll> = JSON.parse(json);
  const place = (lang: Lang, at: Path): Place => sources.get(lang)?.document.locate(at) ?? {};
  return {
    automaton: { states, roots },
    templates: templates.map(({ at, ...template }) => ({ ...place(template.lang, at), ...template })),
    slotValues: slotValues.map(({ lang, at, slot, value }) => ({ ...place(lang, at), slot, value })),
  };
}
