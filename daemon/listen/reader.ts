/** Reads Whisper's text, as it comes, as words of the grammar that sound like it. */
import type { Position } from '../grammar/walker.js';
import { isDigits, isHan, wordsOf } from '../grammar/words.js';
import { Choices } from './choices.js';
import { Syllables } from './syllables.js';
import type { LanguageTuning, Tuning } from './tuning.js';

/** One way to take the text so far as the start of a sentence. */
export interface Reading {
  readonly position: Position;
  readonly words: readonly string[];
  /** Letters or digits whose word has not ended yet. */
  readonly pending: string;
  /** In nats: how far the words are from the text. */
  readonly cost: number;
  /** Some word was taken as free text. */
  readonly dictated: boolean;
}

export interface Allowance {
  readonly mostCost: number;
  /** Free text matches anything, so it would crowd every other reading out of a search. */
  readonly freeText: boolean;
}

type Sign = {
  readonly kind: 'han' | 'letter' | 'digit' | 'symbol' | 'point' | 'dash' | 'gap' | 'silent';
  readonly text: string;
};

const LONGEST_NUMBER = 6;
const FIRST_HAN_LEAD_BYTE = 0xe4;
const LAST_HAN_LEAD_BYTE = 0xe9;

function signOf(character: string): Sign {
  const text = wordsOf(character).join('');
  if (isHan(text)) return { kind: 'han', text };
  if (/^\p{L}/u.test(text)) return { kind: 'letter', text };
  if (text !== '') return { kind: isDigits(text) ? 'digit' : 'symbol', text };
  if (character === '.' || character === '-') return { kind: character === '.' ? 'point' : 'dash', text: character };
  return { kind: wordsOf(`a${character}a`).length === 1 ? 'silent' : 'gap', text };
}

function remembered<K, V>(
  cache: Pick<Map<K, V>, 'get'> & { set(key: K, value: V): unknown },
  key: K,
  make: (key: K) => V,
): V {
  const known = cache.get(key);
  if (known !== undefined) return known;
  const value = make(key);
  cache.set(key, value);
  return value;
}

export class Reader {
  readonly #costs: Tuning['costs'];
  readonly #syllables: Syllables;
  readonly #fillers: ReadonlySet<string>;
  readonly #heardAs: ReadonlyMap<string, readonly string[]>;
  /** Beginnings of the fillers and of the words that stand for others, which may come anywhere. */
  readonly #beginnings: ReadonlySet<string>;
  readonly #choices = new WeakMap<Position, Choices>();
  readonly #signs = new Map<string, Sign>();
  readonly #soundsByBytes = new Map<string, readonly string[]>();

  constructor(costs: Tuning['costs'], language: LanguageTuning) {
    this.#costs = costs;
    this.#syllables = new Syllables(costs, language);
    this.#fillers = new Set(language.fillers);
    this.#heardAs = new Map(Object.entries(language.heard_as));
    const words = [...this.#fillers, ...this.#heardAs.keys()];
    this.#beginnings = new Set(words.flatMap((word) => Array.from(word, (_, end) => word.slice(0, end + 1))));
  }

  start(position: Position): Reading {
    return { position, words: [], pending: '', cost: 0, dictated: false };
  }

  /** Every reading of the text so far with more text added. */
  read(reading: Reading, text: string, allowance: Allowance): Reading[] {
    let readings = [reading];
    for (const character of text) {
      const sign = remembered(this.#signs, character, signOf);
      readings = readings.flatMap((one) => this.#readSign(one, sign, allowance));
      if (readings.length === 0) break;
    }
    return readings;
  }

  /** The whole sentences that a reading gives if the text ends here. */
  finish(reading: Reading, allowance: Allowance): Reading[] {
    return this.#endWord(reading, allowance).filter(({ position }) => position.accepting);
  }

  /** The least that a character can add to a reading's cost, given the first bytes of its UTF-8. */
  leastCostOf(bytes: string, { position, pending }: Reading): number {
    const lead = bytes.charCodeAt(0);
    if (bytes.length !== 2 || pending !== '' || lead < FIRST_HAN_LEAD_BYTE || lead > LAST_HAN_LEAD_BYTE) return 0;
    const sounds = remembered(this.#soundsByBytes, bytes, () => {
      const first = ((lead & 0x0f) << 12) | ((bytes.charCodeAt(1) & 0x3f) << 6);
      const characters = Array.from({ length: 64 }, (_, last) => String.fromCharCode(first + last));
      return [...new Set(characters.flatMap((character) => this.#syllables.of(character).map(({ sound }) => sound)))];
    });
    const choices = this.#choicesAt(position);
    return Math.min(...sounds.map((sound) => choices.soundingLike(sound)[0]?.cost ?? Number.POSITIVE_INFINITY));
  }

  #choicesAt(position: Position): Choices {
    return remembered(this.#choices, position, () => new Choices(position, this.#syllables));
  }

  #readSign(reading: Reading, { kind, text }: Sign, allowance: Allowance): Reading[] {
    const { pending } = reading;
    const inNumber = isDigits(pending);
    const ended = (): Reading[] => this.#endWord(reading, allowance);
    switch (kind) {
      case 'silent':
        return [reading];
      case 'han':
      case 'symbol':
        return ended().flatMap((one) => this.#takeHeard(one, text, allowance));
      case 'digit':
        if (inNumber) return pending.length < LONGEST_NUMBER ? [{ ...reading, pending: pending + text }] : [];
        // A minus sign must be a word of the grammar, or the number would lose it.
        return (pending === '-' ? this.#take(reading, '-', 0, allowance) : ended()).map((one) => ({
          ...one,
          pending: text,
        }));
      case 'letter': {
        if (inNumber || pending === '-') return ended().flatMap((one) => this.#spell(one, text, allowance));
        const apart = reading.position.words.has(pending)
          ? this.#take(reading, pending, this.#costs.spacing, allowance)
          : [];
        return [reading, ...apart].flatMap((one) => this.#spell(one, text, allowance));
      }
      default: {
        if (kind === 'point' && inNumber && !pending.includes('.')) return [{ ...reading, pending: pending + text }];
        if (kind === 'dash' && pending === '') return [{ ...reading, pending: text }];
        const cost = reading.cost + this.#costs.spacing;
        const joins =
          cost <= allowance.mostCost && this.#choicesAt(reading.position).hasWordBeginning(pending) && !inNumber;
        return joins && pending !== '-' ? [...ended(), { ...reading, cost }] : ended();
      }
    }
  }

  #spell(reading: Reading, letter: string, { freeText }: Allowance): Reading[] {
    const { position } = reading;
    const pending = reading.pending + letter;
    const possible = this.#choicesAt(position).hasWordBeginning(pending) || this.#beginnings.has(pending);
    return possible || (freeText && position.takesFreeText) ? [{ ...reading, pending }] : [];
  }

  #endWord(reading: Reading, allowance: Allowance): Reading[] {
    const word = reading.pending.replace(/[.-]$/, '');
    return word === '' ? [{ ...reading, pending: '' }] : this.#takeHeard(reading, word, allowance);
  }

  /** Every word of the grammar that a heard word may be, or none of them if it is a filler. */
  #takeHeard(reading: Reading, heard: string, allowance: Allowance): Reading[] {
    const { position } = reading;
    const readings = this.#takeBySound(reading, heard, 0, allowance);
    for (const word of this.#heardAs.get(heard) ?? []) {
      readings.push(...this.#takeBySound(reading, word, this.#costs.heard_as, allowance));
    }
    const cost = reading.cost + this.#costs.filler;
    if (this.#fillers.has(heard) && cost <= allowance.mostCost) readings.push({ ...reading, pending: '', cost });
    if (allowance.freeText && position.takesFreeText && !position.words.has(heard)) {
      readings.push(...this.#take({ ...reading, dictated: true }, heard, 0, allowance));
    }
    return readings;
  }

  #takeBySound(reading: Reading, heard: string, extraCost: number, allowance: Allowance): Reading[] {
    const { position } = reading;
    if (!isHan(heard)) {
      const known = position.words.has(heard) || (position.takesDigits && isDigits(heard));
      return known ? this.#take(reading, heard, extraCost, allowance) : [];
    }
    return this.#choicesAt(position)
      .forCharacter(heard, this.#costs.homophone, allowance.mostCost - reading.cost - extraCost)
      .flatMap(({ word, cost }) => this.#take(reading, word, cost + extraCost, allowance));
  }

  #take(reading: Reading, word: string, extraCost: number, { mostCost }: Allowance): Reading[] {
    const cost = reading.cost + extraCost;
    const position = cost <= mostCost ? reading.position.after(word) : undefined;
    return position
      ? [{ position, words: [...reading.words, word], pending: '', cost, dictated: reading.dictated }]
      : [];
  }
}
