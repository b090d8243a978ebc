/** How much of a reply a transcript gets wrong: by word, or by toneless pinyin for Han characters. */
import { distance } from 'fastest-levenshtein';
import type { Lang } from '../../daemon/core/types.js';
import { MandarinReader } from '../../daemon/speak/mandarin.js';
import { inWords } from '../../daemon/speak/phrases.js';
import type { Pronunciation } from '../../daemon/speak/pronunciation.js';
import { shareBounds } from '../wake/bounds.js';

export interface Transcribed {
  readonly lang: Lang;
  readonly text: string;
  readonly heard: string;
}

export interface ErrorRate {
  readonly units: number;
  readonly wrong: number;
  readonly percent: number;
  /** The 95% interval. Errors cluster within a reply, so the true one is somewhat wider. */
  readonly interval: readonly [number, number];
  readonly misheard: readonly { readonly text: string; readonly heard: string }[];
}

/** Both sides have their numbers and units written out, since Whisper may write "22%" or "twenty-two percent". */
function unitsOf(text: string, pronunciation: Pronunciation): string[] {
  const { words, pinyin } = pronunciation;
  const runs = inWords(text, pronunciation).replaceAll("'", '').toLowerCase();
  return Array.from(runs.matchAll(/(\p{sc=Han}+)|[^\P{L}\p{sc=Han}]+/gu)).flatMap(([run, han]) =>
    han && pinyin ? new MandarinReader(words, pinyin).sounds(run).map((sound) => sound.replace(/\d$/, '')) : run,
  );
}

function editsBetween(said: readonly string[], heard: readonly string[]): number {
  const alphabet = [...new Set([...said, ...heard])];
  const letters = (units: readonly string[]): string =>
    String.fromCharCode(...units.map((unit) => alphabet.indexOf(unit)));
  return distance(letters(said), letters(heard));
}

export function errorRate(transcripts: readonly Transcribed[], pronunciation: Pronunciation): ErrorRate {
  const counted = transcripts.map(({ text, heard }) => {
    const said = unitsOf(text, pronunciation);
    return { text, heard, units: said.length, wrong: editsBetween(said, unitsOf(heard, pronunciation)) };
  });
  const units = counted.reduce((sum, reply) => sum + reply.units, 0);
  const wrong = counted.reduce((sum, reply) => sum + reply.wrong, 0);
  const percent = (value: number): number => Number((100 * value).toFixed(1));
  const [low, high] = shareBounds(Math.min(wrong, units), units);
  const misheard = counted.filter((reply) => reply.wrong > 0).map(({ text, heard }) => ({ text, heard }));
  return { units, wrong, percent: percent(wrong / units), interval: [percent(low), percent(high)], misheard };
}
