/** Places under the driver's own names. `place.NAME` holds coordinates or an address. */
import type { Item } from '../core/types.js';
import { joinWords, wordsOf } from '../grammar/words.js';
import type { Memory } from './memory.js';
import { storedAs } from './values.js';

const spaced = (text: string): string => `${wordsOf(text).join(' ')} `;

export class Places {
  readonly #leads: readonly string[];
  readonly #aliases: ReadonlyMap<string, string>;

  constructor(private readonly memory: Memory) {
    const { places, before_a_name } = memory.tuning;
    this.#leads = before_a_name.map(spaced);
    this.#aliases = new Map(Object.entries(places).flatMap(([name, all]) => all.map((one) => [spaced(one), name])));
  }

  /** "My office" and 公司 are both `work`. */
  nameOf(said: string): string {
    const words = spaced(said);
    const bare = words.slice(this.#leads.find((lead) => words.startsWith(lead) && words !== lead)?.length ?? 0);
    return this.#aliases.get(bare) ?? joinWords(bare.trim().split(' '));
  }

  keyOf(said: string): string {
    return `place.${this.nameOf(said)}`;
  }

  /** As a search would have returned it. */
  find(said: string): Item | undefined {
    if (this.memory.entries().size === 0) return undefined;
    const place = storedAs('place', this.memory.recall(this.keyOf(said)));
    if (place === undefined) return undefined;
    if ('address' in place) return { name: place.address, ...(place.id && { id: place.id }) };
    return { name: said, pin_latitude: place.latitude, pin_longitude: place.longitude };
  }
}
