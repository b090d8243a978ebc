/** Words lose their apostrophes, so "the window's open" would be an order about the windows. This puts the verb back. */
import { type Token, tokenise } from '../grammar/words.js';
import type { Lexicon } from './lexicon.js';
import type { Meaning } from './meaning.js';

const APOSTROPHE = /['’‘ʼ`]/;

/** Whether the longest phrase at `from` is a thing or a place, which the word before it may own. */
function canBeOwned(words: readonly string[], from: number, lexicon: Lexicon): boolean {
  let longest: Meaning | undefined;
  lexicon.phrasesAt('written', words, from, ({ meaning }) => {
    longest = meaning;
  });
  return longest !== undefined && (longest.nouns.length > 0 || longest.zone !== undefined);
}

/** A token that needs no change is returned as it is. */
export function spellOut(text: string, tokens: readonly Token[], lexicon: Lexicon): readonly Token[] {
  if (!APOSTROPHE.test(text)) return tokens;
  const words = tokens.map(({ word }) => word);
  return tokens.flatMap((token, i) => {
    const { word, start, end } = token;
    const [before = '', ending = ''] = text.slice(start, end).toLowerCase().split(APOSTROPHE);
    const verb = lexicon.contractions.get(ending);
    if (verb === undefined || i === tokens.length - 1) return token;
    const stem = { word: word.slice(0, -ending.length), start, end: start + before.length };
    const thing = (lexicon.entryOf(stem.word)?.meaning.nouns.length ?? 0) > 0;
    if (thing && canBeOwned(words, i + 1, lexicon)) return { ...stem, end };
    // "We're" is not "were".
    const misread = thing || lexicon.entryOf(word)?.meaning.marks.has('tale');
    return misread ? [stem, { word: verb, start: stem.end, end }] : token;
  });
}

/** Whether the templates would misread a word for want of its apostrophe. */
export function needsApostrophe(text: string, lexicon: Lexicon): boolean {
  const tokens = APOSTROPHE.test(text) ? tokenise(text) : [];
  return spellOut(text, tokens, lexicon).some((token, i) => token !== tokens[i]);
}
