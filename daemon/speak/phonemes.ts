import { EnglishReader } from './english.js';
import { MandarinReader } from './mandarin.js';
import type { Pronunciation } from './pronunciation.js';

/** Returns what turns a phrase into the model's symbols, each run of it by the language that has its script. */
export function phonemiser(languages: Iterable<Pronunciation>): (phrase: string) => string {
  let english: EnglishReader | undefined;
  let mandarin: MandarinReader | undefined;
  for (const { words, arpabet, pinyin } of languages) {
    english ??= arpabet && new EnglishReader(words, arpabet);
    mandarin ??= pinyin && new MandarinReader(words, pinyin);
  }
  return (phrase) => {
    const runs = phrase.matchAll(/(\p{sc=Han}+)|\p{sc=Latin}[\p{sc=Latin}\p{M}' ]*/gu);
    const spoken = Array.from(runs, ([run, han]) => (han ? mandarin : english)?.symbols(run) ?? '');
    const symbols = spoken.join(' ').trim();
    return symbols && symbols + (/[,.?!]$/.exec(phrase)?.[0] ?? '');
  };
}
