/** What in a conversation could be a slot's value, and the words that say so. */
import { labelOf, type Slot } from './schema.js';
import type { TrackerTuning } from './tuning.js';

export const DONT_CARE = 'dontcare';

export type State = Readonly<Record<string, string>>;

/** A slot's value, as it was said and in its normal form. */
export interface Resolved {
  readonly slot: Slot;
  /** Undefined if no words say it. */
  readonly raw: string | undefined;
  readonly value: string;
}

const WORD = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\d$])+(?:(?: ?'|[:.&/-])(?:(?!\p{Script=Han})[\p{L}\d])+)*/gu;
const BREAK = /[.,;:!?，。；！？"]/;
/** A value this long may be a word's beginning: "moderate" in "moderately". */
const STEM_LETTERS = 4;

export function firstWords(text: string, count: number): string {
  const last = [...text.matchAll(WORD)][count];
  return text
    .slice(0, last?.index)
    .replace(/\s+/g, ' ')
    .replace(/ (?=[.,?!'])/g, '')
    .trim();
}

/** The words that the model has been shown. */
export class Evidence {
  readonly #plain: string;
  #spans: string[] | undefined;

  constructor(
    private readonly texts: readonly string[],
    private readonly state: State,
    private readonly tuning: TrackerTuning,
  ) {
    this.#plain = ` ${texts
      .join(' | ')
      .toLowerCase()
      .replace(/'/g, '')
      .replace(/[^\p{L}\d:|]+/gu, ' ')} `;
  }

  /** Whether these words were said, now or as the value of a slot. */
  holds(raw: string): boolean {
    return this.#says(raw) || this.texts.some((text) => text.includes(raw)) || Object.values(this.state).includes(raw);
  }

  /** What the grammar offers for a slot, by its text. Empty if nothing that was said bears on the slot. */
  optionsFor(slot: Slot): Map<string, Resolved> {
    const options = new Map<string, Resolved>();
    for (const value of slot.values) options.set(value, { slot, value, raw: this.#wordsFor(slot, value) });
    if (![...options.values()].some(({ raw }) => raw !== undefined)) options.clear();
    for (const raw of slot.values.length > 0 ? [] : this.#allSpans()) {
      const value = slot.normalise(raw);
      if (value !== undefined) options.set(raw, { slot, raw, value });
    }
    // "The same day", or "from the hotel": what another service's slot holds.
    const serviceOf = (key: string): string => key.replace(/[-.].*/, '');
    for (const [key, raw] of Object.entries(this.state)) {
      const value = slot.values.length > 0 ? slot.values.find((one) => one === raw) : slot.normalise(raw);
      if (value !== undefined && raw !== DONT_CARE && serviceOf(key) !== serviceOf(slot.key))
        options.set(`as ${labelOf(key.replace(/_\d+\./, ' '))}`, { slot, raw, value });
    }
    const indifferent = this.tuning.indifference.find((words) => this.#says(words));
    if (indifferent) options.set(DONT_CARE, { slot, raw: indifferent, value: DONT_CARE });
    return options;
  }

  #says(words: string): boolean {
    const plain = words
      .toLowerCase()
      .replace(/'/g, '')
      .replace(/[^\p{L}\d:]+/gu, ' ')
      .trim();
    return plain !== '' && this.#plain.includes(` ${plain}${plain.length < STEM_LETTERS ? ' ' : ''}`);
  }

  #wordsFor({ label, values }: Slot, value: string): string | undefined {
    const { truths, cues, synonyms, edge_words } = this.tuning;
    const listed = (table: TrackerTuning['cues'], key: string): string[] =>
      Object.hasOwn(table, key) ? (table[key] ?? []) : [];
    if (values.every((one) => truths.includes(one.toLowerCase()))) {
      const own = label.split(' ').filter((word) => !edge_words.includes(word));
      return own
        .flatMap((word) => [word.replace(/(?<=....)s$/, ''), ...listed(cues, word)])
        .find((words) => this.#says(words));
    }
    const split = [...value].flatMap((_, i) =>
      i > 2 && i < value.length - 2 ? `${value.slice(0, i)} ${value.slice(i)}` : [],
    );
    return [value, ...listed(synonyms, value.toLowerCase()), ...split].find((words) => this.#says(words));
  }

  /** Every run of a few words that has no punctuation inside, and no small word at an end. */
  #allSpans(): string[] {
    const { edge_words, limits } = this.tuning;
    this.#spans ??= this.texts.flatMap((text) => {
      const words = [...text.matchAll(WORD)];
      const isEdge = (word: string): boolean => edge_words.includes(word.toLowerCase());
      return words.flatMap((first, i) => {
        const spans: string[] = [];
        let end = first.index;
        for (const word of isEdge(first[0]) ? [] : words.slice(i, i + limits.value_words)) {
          if (BREAK.test(text.slice(end, word.index))) break;
          end = word.index + word[0].length;
          if (!isEdge(word[0]) || /\d am$/i.test(text.slice(0, end))) spans.push(text.slice(first.index, end));
        }
        return spans;
      });
    });
    return this.#spans;
  }
}
