/** What the driver asked to have remembered in their own words. A note is read back, and never obeyed. */
import { wordsOf } from '../grammar/words.js';
import { digestOf, type Entry, kindOf } from './ledger.js';
import type { Memory } from './memory.js';

/** Enough for "park" to find "parked". */
const STEM_LETTERS = 4;

export function noteKey(text: string): string {
  return `note.${digestOf(wordsOf(text))}`;
}

export class Notes {
  readonly #indexes = new WeakMap<ReadonlyMap<string, Entry>, Map<string, Set<string>>>();

  constructor(private readonly memory: Memory) {}

  /** The keys of the notes that hold every telling word. */
  find(said: string): string[] {
    const index = this.#index();
    const [rarest = [], ...others] = this.#stemsOf(said)
      .map((stem) => index.get(stem) ?? new Set<string>())
      .sort((a, b) => a.size - b.size);
    return [...rarest].filter((key) => others.every((keys) => keys.has(key)));
  }

  #stemsOf(text: string): string[] {
    return wordsOf(text)
      .filter((word) => !this.memory.tuning.vague_words.includes(word))
      .map((word) => (/^\d/.test(word) ? word : word.replace(/(?<=..)s$/, '').slice(0, STEM_LETTERS)));
  }

  #index(): Map<string, Set<string>> {
    const entries = this.memory.entries();
    const known = this.#indexes.get(entries);
    if (known) return known;
    const index = new Map<string, Set<string>>();
    for (const { key, value } of entries.values()) {
      for (const stem of kindOf(key) === 'note' ? this.#stemsOf(String(value)) : [])
        index.set(stem, (index.get(stem) ?? new Set<string>()).add(key));
    }
    this.#indexes.set(entries, index);
    return index;
  }
}
