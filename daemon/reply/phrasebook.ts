/** Words replies in one language, from that language's files. */
import { z } from 'zod';
import type { Document } from '../core/document.js';
import { LANGUAGE_KEYS } from '../core/language.js';
import { type Problem, quote, suggest, throwIfAny } from '../core/problem.js';
import type { Facts, Lang, Reply } from '../core/types.js';
import { fill } from './fill.js';
import { REPLY_KEYS } from './report.js';

const phrases = z.record(z.string(), z.string());
const forms = z.strictObject({ do: z.string().optional(), done: z.string().optional(), state: z.string().optional() });

export const schema = z.strictObject({
  ...Object.fromEntries(
    [...LANGUAGE_KEYS.grammar, ...LANGUAGE_KEYS.understand].map((key) => [key, z.unknown().optional()]),
  ),
  wording: z.strictObject({
    and: z.string(),
    comma: z.string(),
    clause_and: z.string(),
    clause_comma: z.string(),
    space: z.string(),
    is: z.string(),
    are: z.string(),
    unnamed: z.string(),
  }),
  things: z.record(
    z.string(),
    z.strictObject({ name: z.string(), plural: z.string().optional(), style: z.string().optional() }),
  ),
  zones: phrases,
  styles: z.record(z.string(), z.record(z.string(), forms)),
  values: phrases,
  replies: phrases,
  reasons: phrases,
});

type Book = z.infer<typeof schema>;
type Forms = z.infer<typeof forms>;

function lookUp<T>(table: Readonly<Record<string, T>> | undefined, key: unknown): T | undefined {
  return table && Object.hasOwn(table, String(key)) ? table[String(key)] : undefined;
}

function list(items: readonly string[], comma: string, and: string): string {
  return items.length > 1 ? `${items.slice(0, -1).join(comma)}${and}${items.at(-1)}` : (items[0] ?? '');
}

/** Only these can join several things in one sentence. */
const JOINABLE = /\{(do|done)\}/;

/** One sentence of a reply, which may be put in other words. */
export interface Sentence extends Pick<Reply, 'key' | 'facts'> {
  /** The phrasebook's own template for it. */
  readonly frame: string;
  /** Fills a template with the sentence's facts. */
  fill(frame: string, more?: Facts): string;
}

export class Phrasebook {
  readonly #book: Book;
  readonly #document: Document;
  readonly #lang: Lang;

  constructor(document: Document, lang: Lang) {
    this.#lang = lang;
    this.#document = document;
    this.#book = document.parse(schema);
    const { things, styles } = this.#book;
    throwIfAny([
      ...this.missing(REPLY_KEYS),
      ...Object.entries(things).flatMap(([tool, { style = 'plain' }]) =>
        lookUp(styles, style)
          ? []
          : document.problem(
              ['things', tool, 'style'],
              `unknown style ${quote(style)}`,
              suggest(style, Object.keys(styles)),
            ),
      ),
    ]);
  }

  /** The templates of the replies, by key. */
  get frames(): Readonly<Record<string, string>> {
    return this.#book.replies;
  }

  list(items: readonly string[]): string {
    return list(items, this.#book.wording.comma, this.#book.wording.and);
  }

  missing(keys: readonly string[]): Problem[] {
    return [...new Set(keys)]
      .filter((key) => !lookUp(this.#book.replies, key))
      .map((key) => this.#document.problem(['replies'], `the reply ${key} is missing`, 'Add it'));
  }

  /** Tools that replies would have to call by their internal name. */
  unnamed(tools: Iterable<string>): Problem[] {
    return [...tools]
      .filter((tool) => !lookUp(this.#book.things, tool))
      .map((tool) =>
        this.#document.problem(['things'], `replies have no name for the tool ${tool}`, 'Add it to things'),
      );
  }

  say(replies: readonly Reply[], word = (sentence: Sentence): string => sentence.fill(sentence.frame)): string {
    const { wording } = this.#book;
    const sentences: { key: string; frame: string; facts: Facts; parts: Record<string, string>[] }[] = [];
    for (const { key, facts } of replies) {
      const frame = lookUp(this.#book.replies, key) ?? key;
      const parts = this.#parts(facts);
      const last = sentences.at(-1);
      if (last?.frame === frame && JOINABLE.test(frame) && last.parts[0]?.reason === parts.reason)
        last.parts.push(parts);
      else sentences.push({ key, frame, facts, parts: [parts] });
    }
    return sentences
      .map(({ key, frame, facts, parts }) => {
        const all = (form: string): string =>
          list(
            parts.map((part) => part[form] ?? ''),
            wording.clause_comma,
            wording.clause_and,
          );
        const known = { ...facts, ...parts[0], do: all('do'), done: all('done') };
        const filled = (template: string, more?: Facts): string =>
          fill(template, { ...known, ...more }, this.#lang).replace(/^./, (first) => first.toUpperCase());
        return word({ key, facts, frame, fill: filled });
      })
      .join(wording.space);
  }

  /** The pieces that a reply's frame can use. */
  #parts(facts: Facts): Record<string, string> {
    const { wording, reasons, values } = this.#book;
    const { thing, plural } = this.#thing(facts);
    const shown = typeof facts.value === 'number' ? Number(facts.value.toFixed(4)) : facts.value;
    const known = { ...facts, thing, value: lookUp(values, facts.value) ?? shown };
    const forms = this.#forms(facts);
    const reason = lookUp(reasons, facts.unknown === undefined ? facts.rule : 'state_unknown') ?? reasons.other ?? '';
    return {
      thing,
      noun: lookUp(this.#book.things, facts.thing)?.name ?? wording.unnamed,
      ...(facts.label !== undefined && { label: lookUp(values, facts.label) ?? String(facts.label) }),
      is: plural ? wording.are : wording.is,
      do: fill(forms.do ?? '', known, this.#lang),
      done: fill(forms.done ?? '', known, this.#lang),
      state: fill(forms.state ?? '', known, this.#lang),
      reason: fill(reason, facts, this.#lang),
    };
  }

  #thing({ tool, zones, places }: Facts): { thing: string; plural: boolean } {
    const { wording, things, zones: zonePhrases } = this.#book;
    if (tool === undefined) return { thing: wording.unnamed, plural: false };
    // A tool that an integrator has not named yet is still spoken of, by its key.
    const entry = lookUp(things, tool) ?? { name: String(tool).replaceAll('_', ' ') };
    const names = Array.isArray(zones) ? zones : [];
    const many = Number(places) > 1 && entry.plural !== undefined;
    const phrase = (zone: string): string =>
      fill(
        lookUp(zonePhrases, zone) ?? `${zone} {name}`,
        { name: entry.name, plural: entry.plural ?? entry.name },
        this.#lang,
      );
    const whole = names.length === 0 || (names[0] === 'all' && entry.plural === undefined);
    return {
      thing: whole ? phrase('none') : this.list(names.map(phrase)),
      plural: many || names.length > 1 || entry.plural === entry.name,
    };
  }

  /** The most specific wording for a value: the thing's own style first, and the plain one for what that lacks. */
  #forms({ tool, aspect, value, level }: Facts): Forms {
    const { things, styles } = this.#book;
    const known = lookUp(things, tool);
    const keys = aspect ? [aspect === 'any' && !known ? 'unknown' : aspect] : [value, level && 'level', 'other'];
    const candidates = [lookUp(styles, known?.style), styles.plain].flatMap((style) =>
      keys.map((key) => lookUp(style, key)),
    );
    return Object.assign({}, ...candidates.reverse());
  }
}
