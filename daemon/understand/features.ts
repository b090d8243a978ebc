/** What the classifier sees and says. Its recipe builds the training lines with these same functions. */
import type { Call } from '../core/types.js';
import type { Token } from '../grammar/words.js';
import type { Lexeme } from './lexer.js';

/** The tag of a word that changes what is meant, or is no part of a request, and the intent of such talk. */
export const FOREIGN = 'unknown';
export const NO_INTENT = 'none';

export interface Features {
  readonly words: readonly string[];
  /** The lexicon's key for each word. */
  readonly keys: readonly string[];
}

export function featuresOf(tokens: readonly Token[], lexemes: readonly Lexeme[]): Features {
  const keyOf = ({ start }: Token): string => {
    const lexeme = lexemes.find((one) => one.start <= start && start < one.end);
    // The model knows none of these marks, and takes a tale for a quotation.
    const key = lexeme?.key.replace(/ (leads|hauls|falters).*/, '').replace(/^(tale|behalf)$/, 'quote');
    return lexeme?.meaning.number === undefined ? (key ?? FOREIGN) : 'number';
  };
  return { words: tokens.map(({ word }) => word), keys: tokens.map(keyOf) };
}

export function intentOf(call: Call | undefined): string {
  const action = call?.args.action ?? 'set';
  return call === undefined || action === 'query' ? NO_INTENT : `${call.tool} ${action}`;
}
