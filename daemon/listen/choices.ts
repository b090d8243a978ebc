/** The words that the grammar allows at one position, looked up by what was heard. */
import type { Position } from '../grammar/walker.js';
import { isHan } from '../grammar/words.js';
import type { Syllables } from './syllables.js';

export interface WordChoice {
  readonly word: string;
  readonly cost: number;
}

export class Choices {
  readonly #position: Position;
  readonly #syllables: Syllables;
  readonly #hanWords: (readonly [word: string, sound: string])[] = [];
  readonly #beginnings = new Set<string>();
  readonly #bySound = new Map<string, readonly WordChoice[]>();

  constructor(position: Position, syllables: Syllables) {
    this.#position = position;
    this.#syllables = syllables;
    for (const [word, sounds] of position.words) {
      if (isHan(word)) for (const sound of sounds) this.#hanWords.push([word, sound]);
      else for (let length = 1; length <= word.length; length++) this.#beginnings.add(word.slice(0, length));
    }
  }

  hasWordBeginning(letters: string): boolean {
    return this.#beginnings.has(letters);
  }

  /** The characters that sound like a syllable, the closest first. */
  soundingLike(heard: string): readonly WordChoice[] {
    let choices = this.#bySound.get(heard);
    if (choices === undefined) {
      const found: WordChoice[] = [];
      for (const [word, sound] of this.#hanWords) {
        const cost = this.#syllables.distance(heard, sound);
        if (Number.isFinite(cost)) found.push({ word, cost });
      }
      choices = found.sort((a, b) => a.cost - b.cost);
      this.#bySound.set(heard, choices);
    }
    return choices;
  }

  /** What a Han character may stand for, at no more than the given cost. */
  forCharacter(character: string, homophoneCost: number, mostCost: number): WordChoice[] {
    const costs = new Map<string, number>(this.#position.words.has(character) ? [[character, 0]] : []);
    for (const reading of this.#syllables.of(character)) {
      for (const { word, cost: distance } of this.soundingLike(reading.sound)) {
        const cost = homophoneCost + reading.cost + distance;
        if (cost > mostCost) break;
        costs.set(word, Math.min(cost, costs.get(word) ?? cost));
      }
    }
    return Array.from(costs, ([word, cost]) => ({ word, cost }));
  }
}
