/** Every language's phrases in one tree, so that a sentence may mix languages word by word. */
import { z } from 'zod';
import type { Document } from '../core/document.js';
import { type Place, type Problem, quote, suggest, throwIfAny } from '../core/problem.js';
import type { Lang } from '../core/types.js';
import { expand } from '../grammar/expand.js';
import { soundsOf } from '../grammar/pronounce.js';
import { type Numerals, readGrammarSource } from '../grammar/source.js';
import { TemplateError } from '../grammar/template.js';
import { isHan, joinWords } from '../grammar/words.js';
import { FIELDS, isContent, isForeign, MARKS, type Meaning, parseMeaning } from './meaning.js';

const template = z.union([z.string(), z.number()]).transform(String);
const templates = z.union([template, z.array(template).min(1)]);

const schema = z.object({
  lexicon: z
    .strictObject({
      rules: z.record(z.string(), templates).default({}),
      phrases: z.record(z.string(), templates).default({}),
      /** A word that the recogniser may write for another. */
      misheard: z.record(z.string(), z.string()).default({}),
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

export interface Branch {
  entry?: Entry;
  next?: Map<string, Branch>;
}

function grow(root: Branch, path: readonly string[]): Branch {
  let branch = root;
  for (const step of path) {
    branch.next ??= new Map();
    const next = branch.next.get(step) ?? {};
    branch.next.set(step, next);
    branch = next;
  }
  return branch;
}

export class Lexicon {
  readonly byWord: Branch = {};
  /** Han phrases of two characters or more, by their sounds. */
  readonly bySound: Branch = {};
  readonly misheard = new Map<string, string>();
  readonly numerals: Numerals[] = [];
  readonly fahrenheit = new Map<Lang, readonly [number, number]>();
  readonly entries: Entry[] = [];
  /** Phrases that were given two meanings. The later one holds. */
  readonly collisions: Problem[] = [];
  readonly #accents: [RegExp, string][] = [];
  readonly #fixedSounds: Record<string, string> = {};
  readonly #sounds = new Map<string, string>();

  constructor(languages: ReadonlyMap<Lang, Document>) {
    const problems: Problem[] = [];
    for (const [lang, document] of languages) {
      const { rules, phrases, misheard, accents, fahrenheit } = document.parse(schema).lexicon;
      const { numerals, sounds } = readGrammarSource(document);
      this.numerals.push(numerals);
      Object.assign(this.#fixedSounds, sounds);
      if (fahrenheit) this.fahrenheit.set(lang, fahrenheit);
      for (const [word, meant] of Object.entries(misheard)) this.misheard.set(word, meant);
      for (const [pattern, merged] of accents) this.#accents.push([new RegExp(pattern), merged]);
      for (const [key, texts] of Object.entries(phrases)) {
        const place = document.locate(['lexicon', 'phrases', key]);
        const meaning = parseMeaning(key);
        if (typeof meaning === 'string') {
          const remedy = suggest(meaning, [...MARKS, ...FIELDS.map((field) => `${field}=`)]);
          problems.push({ ...place, message: `unknown meaning ${quote(meaning)}`, remedy });
          continue;
        }
        try {
          const wordings = [texts].flat().flatMap((text) => expand(text, rules));
          this.#add({ ...place, key, meaning }, wordings);
        } catch (error) {
          if (!(error instanceof TemplateError)) throw error;
          const remedy = 'See docs/understanding.md for the syntax';
          problems.push({ ...place, message: `in the phrases for ${quote(key)}, ${error.message}`, remedy });
        }
      }
    }
    throwIfAny(problems);
  }

  /** How a Han character sounds, in any accent. */
  soundOf(word: string): string {
    let sound = this.#sounds.get(word);
    if (sound === undefined) {
      const [plain = word] = soundsOf([word], this.#fixedSounds);
      sound = this.#accents.reduce((text, [pattern, merged]) => text.replace(pattern, merged), plain);
      this.#sounds.set(word, sound);
    }
    return sound;
  }

  #add(entry: Entry, wordings: readonly string[][]): void {
    this.entries.push(entry);
    const { meaning } = entry;
    const audible = isContent(meaning) && !isForeign(meaning) && !meaning.marks.has('remark');
    for (const words of wordings) {
      const branch = grow(this.byWord, words);
      const rival = branch.entry;
      if (rival && rival.key !== entry.key) {
        const message = `the phrase ${quote(joinWords(words))} also means ${quote(rival.key)} (${rival.file}:${rival.line})`;
        this.collisions.push({ file: entry.file, line: entry.line, message, remedy: 'Remove one of the two' });
      }
      branch.entry = entry;
      if (!audible || words.length < 2 || !words.every(isHan)) continue;
      const sounds = words.map((word) => this.soundOf(word));
      grow(this.bySound, sounds).entry ??= entry;
    }
  }
}
