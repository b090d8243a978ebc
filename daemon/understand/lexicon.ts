/** Every language's phrases in one table, so that a sentence may mix languages word by word. */
import { sep } from 'node:path';
import { z } from 'zod';
import type { Document } from '../core/document.js';
import { precomputed } from '../core/precomputed.js';
import { type Place, type Problem, quote, suggest, throwIfAny } from '../core/problem.js';
import { SHIPPED_CONFIG_DIR } from '../core/settings.js';
import type { Lang } from '../core/types.js';
import { expand, type Rules } from '../grammar/expand.js';
import { soundAlone } from '../grammar/pronounce.js';
import { type Numerals, readGrammarSource } from '../grammar/source.js';
import { TemplateError } from '../grammar/template.js';
import { isHan, joinWords } from '../grammar/words.js';
import { FIELDS, isContent, isForeign, MARKS, type Meaning, parseMeaning } from './meaning.js';

const template = z.union([z.string(), z.number()]).transform(String);
const templates = z.union([template, z.array(template).min(1)]);

export const schema = z.object({
  lexicon: z
    .strictObject({
      rules: z.record(z.string(), templates).default({}),
      phrases: z.record(z.string(), templates).default({}),
      /** A word that the recogniser may write for another. */
      misheard: z.record(z.string(), z.string()).default({}),
      /** An ending after an apostrophe, and the verb that it stands for. */
      contractions: z.record(z.string().min(1), z.string()).default({}),
      /** Pairs of a pattern and its replacement, which make sounds equal that accents merge. */
      accents: z.array(z.tuple([z.string().regex(/^\^?[a-z]+\$?$/), z.string()])).default([]),
      /** A temperature in this range with no unit is in Fahrenheit. */
      fahrenheit: z.tuple([z.number(), z.number()]).optional(),
    })
    .prefault({}),
});

export interface Entry extends Place {
  readonly key: string;
  readonly meaning: Meaning;
}

/** Phrases with spaces between their words, and the index of each one's entry. A mere beginning of a phrase has `BEGUN`. */
type Table = Map<string, number>;

const BEGUN = -1;

function put(table: Table, words: readonly string[], entry: number): void {
  for (let length = 1; length < words.length; length++) {
    const beginning = words.slice(0, length).join(' ');
    if (!table.has(beginning)) table.set(beginning, BEGUN);
  }
  table.set(words.join(' '), entry);
}

interface Tables {
  readonly written: Table;
  /** Han phrases of two characters or more, by their sounds. */
  readonly heard: Table;
  readonly rivals: {
    readonly phrase: string;
    readonly earlier: number;
    readonly later: number;
    readonly overrides: boolean;
  }[];
}

interface Written {
  readonly text: string;
  readonly rules: Rules;
  readonly entry: number;
  /** It is from a user's file. */
  readonly own: boolean;
}

export interface Collision extends Problem {
  /** A user's phrase replaces a shipped one, which any release may have added. */
  readonly overrides: boolean;
}

export class Lexicon {
  readonly misheard = new Map<string, string>();
  readonly contractions = new Map<string, string>();
  readonly numerals: Numerals[] = [];
  readonly fahrenheit = new Map<Lang, readonly [number, number]>();
  readonly entries: Entry[] = [];
  /** Phrases that were given two meanings. A user's holds over a shipped one, and otherwise the later one. */
  readonly collisions: Collision[];
  readonly #tables: Tables;
  readonly #accents: [RegExp, string][] = [];
  readonly #fixedSounds: Record<string, string> = {};
  readonly #sounds = new Map<string, string>();

  constructor(languages: ReadonlyMap<Lang, Document>) {
    const problems: Problem[] = [];
    const written: Written[] = [];
    const inputs: unknown[] = [];
    for (const [lang, document] of languages) {
      const { lexicon } = document.parse(schema);
      const { rules, phrases, misheard, contractions, accents, fahrenheit } = lexicon;
      const { numerals, sounds } = readGrammarSource(document);
      inputs.push(lexicon, sounds);
      this.numerals.push(numerals);
      Object.assign(this.#fixedSounds, sounds);
      if (fahrenheit) this.fahrenheit.set(lang, fahrenheit);
      for (const [word, meant] of Object.entries(misheard)) this.misheard.set(word, meant);
      for (const [ending, verb] of Object.entries(contractions)) this.contractions.set(ending, verb);
      for (const [pattern, merged] of accents) this.#accents.push([new RegExp(pattern), merged]);
      for (const [key, texts] of Object.entries(phrases)) {
        const place = document.locate(['lexicon', 'phrases', key]);
        const meaning = parseMeaning(key);
        if (typeof meaning === 'string') {
          const remedy = suggest(meaning, [...MARKS, ...FIELDS.map((field) => `${field}=`)]);
          problems.push({ ...place, message: `unknown meaning ${quote(meaning)}`, remedy });
          continue;
        }
        const entry = this.entries.push({ ...place, key, meaning }) - 1;
        for (const [i, text] of [texts].flat().entries()) {
          const { file } = document.locate(['lexicon', 'phrases', key, i]);
          written.push({ text, rules, entry, own: !file?.startsWith(SHIPPED_CONFIG_DIR + sep) });
        }
      }
    }
    written.sort((a, b) => Number(a.own) - Number(b.own));
    inputs.push(written.filter(({ own }) => own).length);
    this.#tables = precomputed.get(`lexicon ${JSON.stringify(inputs)}`, () => this.#tabulate(written, problems));
    this.collisions = this.#tables.rivals.map(({ phrase, earlier, later, overrides }) => {
      const [rival, { file, line }] = [this.entries[earlier] as Entry, this.entries[later] as Entry];
      const message = `the phrase ${quote(phrase)} also means ${quote(rival.key)} (${rival.file}:${rival.line})`;
      const remedy = overrides ? 'Your meaning holds. Remove it to have the shipped one' : 'Remove one of the two';
      return { file, line, message, remedy, overrides };
    });
  }

  /** Visits each phrase that begins at `steps[from]`, with the index after its end. The steps are words, or their sounds. */
  phrasesAt(
    how: 'written' | 'heard',
    steps: readonly string[],
    from: number,
    visit: (entry: Entry, to: number) => void,
  ): void {
    const table = this.#tables[how];
    let phrase = steps[from] ?? '';
    for (let to = from + 1; to <= steps.length; phrase += ` ${steps[to++]}`) {
      const index = table.get(phrase);
      if (index === undefined) return;
      if (index !== BEGUN) visit(this.entries[index] as Entry, to);
    }
  }

  entryOf(word: string): Entry | undefined {
    const index = this.#tables.written.get(word) ?? BEGUN;
    return index === BEGUN ? undefined : this.entries[index];
  }

  /** How a Han character sounds, in any accent. */
  soundOf(word: string): string {
    let sound = this.#sounds.get(word);
    if (sound === undefined) {
      const plain = this.#fixedSounds[word] ?? soundAlone(word);
      sound = this.#accents.reduce((text, [pattern, merged]) => text.replace(pattern, merged), plain);
      this.#sounds.set(word, sound);
    }
    return sound;
  }

  #tabulate(written: readonly Written[], problems: Problem[]): Tables {
    const tables: Tables = { written: new Map(), heard: new Map(), rivals: [] };
    const owned = new Set<string>();
    for (const { text, rules, entry, own } of written) {
      try {
        for (const words of expand(text, rules)) {
          this.#add(tables, words, entry, own && !owned.has(words.join(' ')));
          if (own) owned.add(words.join(' '));
        }
      } catch (error) {
        if (!(error instanceof TemplateError)) throw error;
        const { file, line, key } = this.entries[entry] as Entry;
        const remedy = 'See docs/understanding.md for the syntax';
        problems.push({ file, line, message: `in the phrases for ${quote(key)}, ${error.message}`, remedy });
      }
    }
    throwIfAny(problems);
    return tables;
  }

  #add({ written, heard, rivals }: Tables, words: readonly string[], index: number, overrides: boolean): void {
    const { key, meaning } = this.entries[index] as Entry;
    const earlier = written.get(words.join(' ')) ?? BEGUN;
    if (earlier !== BEGUN && this.entries[earlier]?.key !== key)
      rivals.push({ phrase: joinWords(words), earlier, later: index, overrides });
    put(written, words, index);
    const audible = isContent(meaning) && !isForeign(meaning) && !meaning.marks.has('remark');
    if (!audible || words.length < 2 || !words.every(isHan)) return;
    const sounds = words.map((word) => this.soundOf(word));
    if ((heard.get(sounds.join(' ')) ?? BEGUN) === BEGUN) put(heard, sounds, index);
  }
}
