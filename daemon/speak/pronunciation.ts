/** A language's `voice/pronunciation.yaml`. It is plain data, so that it can be sent to the synthesis process. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Document } from '../core/document.js';
import { messageOf, type Problem, quote, throwIfAny } from '../core/problem.js';
import type { Settings } from '../core/settings.js';
import type { Lang } from '../core/types.js';

const pattern = z.string().superRefine((source, context) => {
  try {
    new RegExp(source, 'u');
  } catch (error) {
    context.addIssue({ code: 'custom', message: messageOf(error) });
  }
});

const replacement = z.strictObject({ match: pattern, say: z.string() });
const replacements = z.array(replacement).default([]);
const table = z.record(z.string(), z.string());
const byNumber = z.record(z.string().regex(/^\d+$/), z.string());

const numbers = z.strictObject({
  space: z.string(),
  point: z.string(),
  gap: z.string().optional(),
  words: byNumber.refine((words) => [...'0123456789'].every((digit) => digit in words), 'name every digit'),
  phone: byNumber.default({}),
  scales: byNumber.refine((scales) => Object.keys(scales).every((scale) => Number(scale) >= 10), 'start at 10'),
  amounts: replacements,
  ordinals: replacements,
});

const arpabet = z.strictObject({
  phones: table,
  suffixes: table,
  prefixes: table,
  spelling: table,
  joins: replacements,
});

const pinyin = z.strictObject({
  spelling: replacements,
  initials: table,
  finals: table,
  tones: byNumber,
  figures: pattern,
});

export const schema = z.strictObject({
  script: z.enum(['Latin', 'Han']),
  longest_phrase: z.int().min(8).max(200),
  break_before: z.array(z.string()),
  rewrites: z.array(replacement.extend({ read: z.enum(['digits', 'phone', 'ordinal', 'letters']).optional() })),
  numbers,
  words: table,
  arpabet: arpabet.optional(),
  pinyin: pinyin.optional(),
});

export type Pronunciation = z.infer<typeof schema>;
export type Replacement = z.infer<typeof replacement>;
export type NumberWords = z.infer<typeof numbers>;
export type Arpabet = z.infer<typeof arpabet>;
export type Pinyin = z.infer<typeof pinyin>;

export function replaceInTurn(text: string, rules: readonly Replacement[]): string {
  return rules.reduce((soFar, { match, say }) => soFar.replace(new RegExp(match, 'gu'), say), text);
}

/** The model's symbols for one syllable such as `tiao2`, or undefined if there is no such syllable. */
export function syllableSymbols(syllable: string, { spelling, initials, finals, tones }: Pinyin): string | undefined {
  const [, letters = '', tone = ''] = /^([a-z]+)([0-5])$/.exec(syllable) ?? [];
  const full = replaceInTurn(letters, spelling);
  const cut = [2, 1, 0].find(
    (at) => (at === 0 || full.slice(0, at) in initials) && Object.hasOwn(finals, full.slice(at)),
  );
  if (cut === undefined) return undefined;
  return (initials[full.slice(0, cut)] ?? '') + finals[full.slice(cut)]?.replace('_', tones[tone] ?? '');
}

function wordProblems({ words, arpabet, pinyin }: Pronunciation, document: Document): Problem[] {
  return Object.entries(words).flatMap(([word, reading]) => {
    const sounds = reading.split(' ');
    const wrong = sounds.find((sound) =>
      pinyin ? !syllableSymbols(sound, pinyin) : !Object.hasOwn(arpabet?.phones ?? {}, sound.replace(/[012]$/, '')),
    );
    const remedy = pinyin ? 'Write one numbered pinyin syllable a character' : 'Write ARPAbet, such as K AE1 B';
    if (wrong !== undefined) return document.problem(['words', word], `unknown sound ${quote(wrong)}`, remedy);
    const fits = !pinyin || sounds.length === [...word].length;
    return fits ? [] : document.problem(['words', word], `${quote(word)} has ${sounds.length} syllables`, remedy);
  });
}

/** Later folders add to earlier ones. A language with no such file is left out, and is not spoken. */
export function loadPronunciations({ languages }: Settings): Map<Lang, Pronunciation> {
  const loaded = new Map<Lang, Pronunciation>();
  for (const [lang, folders] of Object.entries(languages)) {
    const files = folders.map((folder) => join(folder, 'voice', 'pronunciation.yaml')).filter(existsSync);
    if (files.length === 0) continue;
    const document = Document.load(files, 'append');
    const pronunciation = document.parse(schema);
    throwIfAny(wordProblems(pronunciation, document));
    loaded.set(lang, pronunciation);
  }
  return loaded;
}
