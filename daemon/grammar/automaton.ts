/** The one word automaton that all templates compile to. It is plain data, so it can cross to a child process. */
import type { Lang, Value } from '../core/types.js';

/** What a path records as it passes. Only text matching reads these. */
export type Mark =
  | { readonly op: 'set'; readonly slot: string; readonly value: Value }
  /** The words between `open` and the next `number` or `text` mark fill that mark's slot. */
  | { readonly op: 'open' }
  | { readonly op: 'number' | 'text'; readonly slot: string }
  /** Ends one command of the sentence. `template` indexes `Automaton.templates`. */
  | { readonly op: 'emit'; readonly template: number };

export type Edge = { readonly to: number } & (
  | /** One lower-case Latin word, one Han character or one symbol. */ {
      readonly kind: 'word';
      readonly word: string;
      /** Toneless pinyin for a Han character, as read in its phrase; otherwise the word itself. */
      readonly sound: string;
    }
  /** One number written in digits, such as `29` or `22.5`. */
  | { readonly kind: 'digits' }
  /** Any one word: part of a free-text slot. */
  | { readonly kind: 'any' }
  /** One entry of a list that is filled at run time. */
  | { readonly kind: 'list'; readonly list: string }
  | { readonly kind: 'empty'; readonly mark?: Mark }
);

export interface Automaton {
  /** Outgoing edges by state. */
  readonly states: readonly (readonly Edge[])[];
  /** Start states by language and root name: `command`, or `answer`, which also takes yes and no. */
  readonly roots: Readonly<Record<Lang, Readonly<Record<string, number>>>>;
  /** The only accepting state. */
  readonly accept: number;
}
