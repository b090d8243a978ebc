/** What in a conversation could be a slot's value, and the words that say so. */
import { labelOf, type Slot } from './schema.js';
import { listedIn, type TrackerTuning } from './tuning.js';
import { isWithin, overlap, type Span, type Utterance } from './utterance.js';

export const DONT_CARE = 'dontcare';

export type State = Readonly<Record<string, string>>;

/** A slot's value, as it was said and in its normal form. */
export interface Resolved {
  readonly slot: Slot;
  /** Undefined if no words say it. */
  readonly raw: string | undefined;
  readonly value: string;
  /** Where it was said, unless it comes from the state. */
  readonly place?: Place;
}

export interface Place extends Span {
  readonly utterance: Utterance;
}

/** Words that bear on one of a slot's listed values. */
export interface Sign extends Span {
  readonly value: string;
  readonly by: 'value' | 'synonym' | 'part' | 'name' | 'description';
}

/** The marks that a value may hold: "Vancouver, BC". */
const INNER = /^[,.&:'+#-]$/;
const PART_LETTERS = 3;

/** Every run of a few words within a sentence, with no small word at an end. A capital makes a word no small one. */
export function spansOf({ tokens }: Utterance, { edge_words, articles, limits }: TrackerTuning): Span[] {
  const isEdge = tokens.map(({ text, plain, sentence }, i) => {
    const named = /^\p{Lu}/u.test(text) && tokens[i - 1]?.sentence === sentence;
    const meridiem = plain === 'am' && tokens[i - 1]?.plain !== 'i';
    return plain === '' || (edge_words.has(text.toLowerCase()) && !named && !meridiem);
  });
  const spans: Span[] = [];
  for (const [from, first] of tokens.entries()) {
    for (let to = from + 1; !isEdge[from] && to <= Math.min(tokens.length, from + limits.value_words); to++) {
      const { text = '', plain = '' } = tokens[to - 1] ?? {};
      const inName = INNER.test(text) && /^[\p{Lu}\d]/u.test(first.text) && /^[\p{Lu}\d]/u.test(tokens[to]?.text ?? '');
      if (plain === '' && !inName && text !== '&') break;
      if (!isEdge[to - 1] && !articles.includes(text)) spans.push({ from, to });
    }
  }
  return spans;
}

/** The words that could stand for each listed value, the plainest first. */
function wordingsOf(slot: Slot, tuning: TrackerTuning): [words: string, value: string, by: Sign['by']][] {
  const { values, truth, named, described } = slot;
  return values.flatMap((value) => {
    const as = (by: Sign['by'], all: readonly string[]): [string, string, Sign['by']][] =>
      all.map((words) => [words, value, by]);
    if (truth) return [...as('name', named), ...as('description', described)];
    const isOwn = (word: string): boolean =>
      word.length >= PART_LETTERS &&
      !tuning.edge_words.has(word) &&
      values.every((other) => other === value || !other.toLowerCase().includes(word));
    const words = value.toLowerCase().split(' ');
    return [
      ...as('value', [value]),
      ...as('synonym', listedIn(tuning.synonyms, value.toLowerCase())),
      ...as('part', words.length > 1 ? words.filter(isOwn) : []),
    ];
  });
}

const wordings = new WeakMap<Slot, ReturnType<typeof wordingsOf>>();

/** "Economy" within "Premium Economy" is no sign. */
function findSigns(slot: Slot, utterance: Utterance, tuning: TrackerTuning): Sign[] {
  if (!wordings.has(slot)) wordings.set(slot, wordingsOf(slot, tuning));
  const signs: Sign[] = [];
  for (const [words, value, by] of wordings.get(slot) ?? []) {
    for (const span of utterance.find(words)) {
      const repeats = (one: Sign): boolean => one.value === value && (slot.truth || overlap(one, span));
      if (!signs.some(repeats)) signs.push({ ...span, value, by });
    }
  }
  // Only their marks tell "C#" from "C++".
  const isExact = ({ from, value }: Sign): boolean =>
    utterance.text.toLowerCase().startsWith(value.toLowerCase(), utterance.tokens[from]?.offset);
  const yields = (one: Sign, other: Sign): boolean =>
    isWithin(one, other) ||
    (one.from === other.from &&
      one.to === other.to &&
      isExact(other) &&
      (!isExact(one) || other.value.length > one.value.length));
  return signs.filter((one) => slot.truth || !signs.some((other) => yields(one, other)));
}

const found = new WeakMap<Utterance, Map<Slot, Sign[]>>();

export function signsOf(slot: Slot, utterance: Utterance, tuning: TrackerTuning): readonly Sign[] {
  const known = found.get(utterance) ?? new Map<Slot, Sign[]>();
  if (!known.has(slot)) found.set(utterance, known.set(slot, findSigns(slot, utterance, tuning)));
  return known.get(slot) ?? [];
}

/** "The same day", or "from the hotel": what other services' slots hold that this one could, by their keys. */
export function borrowedFor(slot: Slot, state: State): [string, Resolved][] {
  return Object.entries(state).flatMap(([key, raw]): [string, Resolved][] => {
    if (raw === DONT_CARE || slot.truth || key.startsWith(`${slot.service}.`) || key.startsWith(`${slot.service}-`))
      return [];
    const value = slot.values.length > 0 ? slot.values.find((one) => one === raw) : slot.normalise(raw);
    return value === undefined ? [] : [[key, { slot, raw, value }]];
  });
}

/** The words that the model has been shown. */
export class Evidence {
  #spans: Place[] | undefined;

  constructor(
    private readonly utterances: readonly Utterance[],
    readonly state: State,
    private readonly tuning: TrackerTuning,
  ) {}

  /** Whether these words were said, now or as the value of a slot. */
  holds(raw: string): boolean {
    return this.utterances.some(({ text }) => text.includes(raw)) || Object.values(this.state).includes(raw);
  }

  /** "Anything but Chinese". */
  excludes({ slot, place, value }: Resolved): boolean {
    if (place === undefined || slot.truth || value === DONT_CARE) return false;
    return this.tuning.exclusion?.test(place.utterance.around(place)[0]) === true;
  }

  /** What the grammar offers for a slot, by its text. Empty if nothing that was said bears on the slot. */
  optionsFor(slot: Slot): Map<string, Resolved> {
    const { utterances, tuning } = this;
    const options = new Map<string, Resolved>();
    const said = (place: Place, value: string): Resolved => ({
      slot,
      value,
      place,
      raw: place.utterance.textOf(place),
    });
    for (const utterance of utterances)
      for (const sign of signsOf(slot, utterance, tuning))
        options.set(sign.value, said({ ...sign, utterance }, sign.value));
    for (const value of options.size > 0 ? slot.values : [])
      if (!options.has(value)) options.set(value, { slot, value, raw: undefined });
    for (const place of slot.values.length > 0 ? [] : this.#allSpans()) {
      const raw = place.utterance.textOf(place);
      const value = slot.normalise(raw);
      if (value !== undefined) options.set(raw, said(place, value));
    }
    for (const [key, borrowed] of borrowedFor(slot, this.state))
      options.set(`as ${labelOf(key.replace(/_\d+\./, ' '))}`, borrowed);
    for (const utterance of utterances)
      for (const span of tuning.indifference.flatMap((words) => utterance.find(words)))
        options.set(DONT_CARE, { slot, value: DONT_CARE, raw: utterance.textOf(span) });
    return options;
  }

  #allSpans(): Place[] {
    this.#spans ??= this.utterances.flatMap((utterance) =>
      spansOf(utterance, this.tuning).map((span) => ({ ...span, utterance })),
    );
    return this.#spans;
  }
}
