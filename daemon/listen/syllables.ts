/** How far apart two Mandarin syllables sound, in nats, by the confusions that the tuning lists. */
import { pinyin } from 'pinyin-pro';
import type { LanguageTuning, Tuning } from './tuning.js';

export interface Syllable {
  readonly sound: string;
  /** What it costs to assume that a character was meant to be read this way. */
  readonly cost: number;
}

type Costs = Tuning['costs'];
type Table = ReadonlyMap<string, ReadonlyMap<string, number>>;

const INITIAL = /^(?:[zcs]h|[^aeiouv])?/;

function tableOf(confusions: LanguageTuning['initials']): Table {
  const table = new Map<string, Map<string, number>>();
  for (const { cost, alike } of confusions) {
    for (const group of alike) {
      for (const one of group) {
        const row = table.get(one) ?? new Map<string, number>();
        for (const other of group) row.set(other, Math.min(cost, row.get(other) ?? cost));
        table.set(one, row);
      }
    }
  }
  return table;
}

export class Syllables {
  readonly #costs: Costs;
  readonly #initials: Table;
  readonly #finals: Table;
  readonly #parts = new Map<string, readonly [initial: string, final: string]>();
  readonly #readings = new Map<string, readonly Syllable[]>();

  constructor(costs: Costs, { initials, finals }: Pick<LanguageTuning, 'initials' | 'finals'>) {
    this.#costs = costs;
    this.#initials = tableOf(initials);
    this.#finals = tableOf(finals);
  }

  /** The toneless readings of a Han character, the usual one first. */
  of(character: string): readonly Syllable[] {
    let readings = this.#readings.get(character);
    if (readings === undefined) {
      const sounds = new Set(pinyin(character, { toneType: 'none', type: 'array', multiple: true, v: true }));
      readings = [...sounds].map((sound, index) => ({ sound, cost: index === 0 ? 0 : this.#costs.other_reading }));
      this.#readings.set(character, readings);
    }
    return readings;
  }

  /** Infinite for syllables that are never taken for each other. */
  distance(heard: string, wanted: string): number {
    if (heard === wanted) return 0;
    const [a, b] = [this.#split(heard), this.#split(wanted)];
    const initial = a[0] === b[0] ? 0 : (this.#initials.get(a[0])?.get(b[0]) ?? this.#costs.other_initial);
    const final = a[1] === b[1] ? 0 : (this.#finals.get(a[1])?.get(b[1]) ?? this.#costs.other_final);
    return initial + final <= this.#costs.most_per_syllable ? initial + final : Number.POSITIVE_INFINITY;
  }

  #split(sound: string): readonly [string, string] {
    let parts = this.#parts.get(sound);
    if (parts === undefined) {
      const initial = INITIAL.exec(sound)?.[0] ?? '';
      parts = [initial, sound.slice(initial.length)];
      this.#parts.set(sound, parts);
    }
    return parts;
  }
}
