import type { Call, Value } from '../core/types.js';
import { readNumber } from './numerals.js';
import type { PlacedMark } from './search.js';
import type { Numerals } from './source.js';
import type { Token } from './words.js';

/** What one sentence template made of its part of the text. */
export interface Clause {
  readonly template: number;
  readonly calls: readonly Call[];
}

type Slots = Map<string, Value[]>;

/** A slot that was given several different values, such as two places, holds a list. */
function callOf(slots: Slots): Call {
  const { tool, ...args } = Object.fromEntries([...slots].map(([slot, all]) => [slot, all.length > 1 ? all : all[0]]));
  return { tool: String(tool), args };
}

/** Plays a path's marks, and gathers the slots that they fill into calls. */
export function clausesOf(
  marks: readonly PlacedMark[],
  text: string,
  tokens: readonly Token[],
  numerals: Numerals,
): Clause[] {
  const clauses: Clause[] = [];
  let shared: Slots = new Map();
  let items: Slots[] = [];
  let slots = shared;
  let opened = 0;
  const fill = (slot: string, value: Value): void => {
    slots.set(slot, [...new Set([...(slots.get(slot) ?? []), value])]);
  };
  for (const { mark, at } of marks) {
    switch (mark.op) {
      case 'set':
        fill(mark.slot, mark.value);
        break;
      case 'open':
        opened = at;
        break;
      case 'number': {
        const words = tokens.slice(opened, at).map(({ word }) => word);
        fill(mark.slot, readNumber(words, numerals));
        break;
      }
      case 'text':
        // Free text is kept as it was written, and the last slot keeps its closing punctuation.
        fill(mark.slot, text.slice(tokens[opened]?.start, at < tokens.length ? tokens[at - 1]?.end : undefined).trim());
        break;
      case 'item':
        slots = new Map();
        items.push(slots);
        break;
      case 'endItem':
        slots = shared;
        break;
      case 'emit': {
        const each = items.length > 0 ? items.map((item) => new Map([...shared, ...item])) : [shared];
        clauses.push({ template: mark.template, calls: each.map(callOf) });
        shared = new Map();
        slots = shared;
        items = [];
      }
    }
  }
  return clauses;
}
