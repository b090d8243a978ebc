/** How small talk is recognised and checked in one language: the files in its folders' `talk/`. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Document } from '../core/document.js';
import { yamlFilesIn } from '../core/language.js';
import { InputError, messageOf, quote, suggest, throwIfAny } from '../core/problem.js';
import { joinWords, wordsOf } from '../grammar/words.js';
import type { Phrasing } from './character.js';
import { type TalkTuning, unknownName } from './tuning.js';

const texts = z.array(z.string().min(1).max(2000)).default([]);

const topic = z.strictObject({
  whole: texts,
  within: texts,
  written: texts,
  examples: texts,
  brief: z.string().optional(),
  facts: texts,
  never: texts,
});

export const idiomSchema = z.strictObject({
  parts: z.record(z.string(), z.string()).default({}),
  leads: texts,
  tails: texts,
  markers: texts,
  neutral: texts,
  prompt: z.strictObject({ instructions: z.string(), inject: z.string() }),
  banned: texts,
  claims: texts,
  unquotable: texts,
  harmless: texts,
  topics: z.record(z.string(), topic),
  no_topic: texts,
});

type Written = z.infer<typeof idiomSchema>;

export interface Wordings extends Omit<Written['topics'][string], 'whole' | 'within' | 'written'> {
  /** All of the normal form, but for leads and tails. */
  readonly whole: readonly Pattern[];
  /** Any part of it. */
  readonly within: readonly Pattern[];
  /** Any part of the text as it was given, punctuation and all. */
  readonly written: readonly RegExp[];
}

export interface Idiom extends Pick<Written, 'prompt' | 'banned' | 'harmless' | 'neutral' | 'no_topic'> {
  readonly topics: ReadonlyMap<string, Wordings>;
  readonly claims: readonly RegExp[];
  /** What must not be read back from the driver's words. */
  readonly unquotable: readonly RegExp[];
  /** Finds the small words that give a sentence's language away. */
  readonly markers: RegExp;
}

type Pattern = Pick<RegExp, 'test'>;

const BEYOND_LATIN_1 = /[\u0100-\uffff]/g;

/**
 * V8 compiles an expression once for Latin-1 text and again for any other, which costs megabytes while parked.
 * One that names no other character cannot tell them apart, so it is only ever given Latin-1.
 */
function compact(pattern: RegExp): Pattern {
  if (/[\u00ff-\uffff]|\\[ux]/.test(pattern.source)) return pattern;
  return {
    test: (text) => pattern.test(Buffer.from(text.replace(BEYOND_LATIN_1, '\u00ff'), 'latin1').toString('latin1')),
  };
}

const PART = /<([a-z_]+)>/g;
const DEEPEST_PART = 4;

/** What patterns see: lower case, simplified, without punctuation or apostrophes, and with no space beside Han. */
export function normalForm(text: string): string {
  return joinWords(wordsOf(text));
}

/** Where words are spaced, only whole words. */
const bounded = (source: string): string => `(?:(?<![a-z])|(?![a-z]))(?:${source})(?:(?![a-z])|(?<![a-z]))`;

const anyOf = (sources: readonly string[]): string => `(?:${sources.join('|') || '(?!)'})`;

/** The first of the phrases that the text holds as whole words. */
export function phraseIn(text: string, phrases: readonly string[]): string | undefined {
  const spaced = (one: string): string => ` ${wordsOf(one).join(' ')} `;
  const words = spaced(text);
  return phrases.find((phrase) => words.includes(spaced(phrase)));
}

/** Undefined if the language has no small talk. `phrasings` lend patterns the parts `<persona>`, `<manner>` and `<name>`. */
export function loadIdiom(
  folders: readonly string[],
  tuning: TalkTuning,
  phrasings: readonly Phrasing[],
): Idiom | undefined {
  const files = folders
    .map((folder) => join(folder, 'talk'))
    .filter(existsSync)
    .flatMap(yamlFilesIn);
  if (files.length === 0) return undefined;
  const document = Document.load(files, 'append');
  const written = document.parse(idiomSchema);
  const known = Object.keys(tuning.topics);
  throwIfAny(
    Object.keys(written.topics).flatMap((name) => unknownName(document, ['topics', name], 'topic', name, known)),
  );

  const called = phrasings.flatMap((one) => one.called).map(normalForm);
  const manners = [...called, ...phrasings.flatMap((one) => one.also_called).map(normalForm)];
  const parts = new Map([
    ...Object.entries(written.parts),
    ['persona', anyOf(called)],
    ['manner', anyOf(manners)],
    ['name', anyOf(phrasings.map(({ name }) => normalForm(name)))],
  ]);
  const expanded = (source: string, path: PropertyKey[], depth = 0): string =>
    source.replace(PART, (_whole, name: string) => {
      const part = parts.get(name);
      if (part !== undefined && depth < DEEPEST_PART) return `(?:${expanded(part, path, depth + 1)})`;
      const [fault, remedy] = part
        ? ['is nested too deeply', 'Write it out']
        : ['is unknown', suggest(name, parts.keys())];
      throw new InputError(document.problem(path, `the part ${quote(name)} ${fault}`, remedy));
    });
  const sources = (all: readonly string[], ...path: string[]): string[] =>
    all.map((one, i) => {
      const source = expanded(one, [...path, i]);
      try {
        return new RegExp(source).source;
      } catch (error) {
        const cause = messageOf(error).split(': ').at(-1);
        throw new InputError(
          document.problem([...path, i], `a bad pattern: ${cause}`, 'Correct the regular expression'),
        );
      }
    });
  /** One expression for a whole list, since each costs time to compile. */
  const one = (all: readonly string[], frame: (source: string) => string, flags = ''): RegExp[] =>
    all.length > 0 ? [new RegExp(frame(anyOf(all)), flags)] : [];

  const [leads, tails] = [anyOf(sources(written.leads, 'leads')), anyOf(sources(written.tails, 'tails'))];
  const whole = (source: string): string => `^(?:${leads} ?){0,4}${bounded(source)}(?: ?${tails}){0,4}$`;
  const topics = Object.entries(written.topics).map(([name, own]): [string, Wordings] => [
    name,
    {
      ...own,
      whole: one(sources(own.whole, 'topics', name, 'whole'), whole).map(compact),
      within: one(sources(own.within, 'topics', name, 'within'), bounded).map(compact),
      written: one(sources(own.written, 'topics', name, 'written'), String, 'i'),
    },
  ]);
  return {
    ...written,
    topics: new Map(topics),
    claims: one(sources(written.claims, 'claims'), bounded),
    unquotable: one(sources(written.unquotable, 'unquotable'), bounded),
    markers: new RegExp(bounded(anyOf(sources(written.markers, 'markers'))), 'g'),
  };
}
