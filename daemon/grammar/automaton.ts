/**
 * The one word automaton that all templates compile to. It is plain data, so it can cross to a child process.
 * Each rule is stored once and entered by a `call` edge: written out in full it would be thirty times the size.
 * No rule may call itself, so it is still finite.
 */
import type { Lang, Value } from '../core/types.js';

/** What a path records as it passes. Only text matching reads these. */
export type Mark =
  | { readonly op: 'set'; readonly slot: string; readonly value: Value }
  /** The words between `open` and the next `number` or `text` mark fill that mark's slot. */
  | { readonly op: 'open' }
  | { readonly op: 'number' | 'text'; readonly slot: string }
  /** Slots set between these two belong to one of several things that share the rest of the command. */
  | { readonly op: 'item' | 'endItem' }
  /** Ends one command of the sentence. `template` indexes `Grammar.templates`. */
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
  /** Goes to a rule's first state, and on to `to` once the rule reaches `END`. */
  | { readonly kind: 'call'; readonly start: number }
  | { readonly kind: 'empty'; readonly mark?: Mark }
);

/** The state in which every rule and every root ends. */
export const END = 0;

export interface Automaton {
  /** Outgoing edges by state. */
  readonly states: readonly (readonly Edge[])[];
  /** Start states by language and root name: `command`, or `answer`, which also takes yes and no. */
  readonly roots: Readonly<Record<Lang, Readonly<Record<string, number>>>>;
}

/** Entries of the run-time lists, such as contacts, by list name. */
export type Lists = Readonly<Record<string, readonly string[]>>;
