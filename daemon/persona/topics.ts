/** Finds what small talk is about: by patterns, and then by the classifier. */
import { setFlagsFromString } from 'node:v8';
import type { Lang } from '../core/types.js';
import { wordsOf } from '../grammar/words.js';
import type { Character } from './character.js';
import { type Example, TopicClassifier } from './classifier.js';
import { type Idiom, normalForm, phraseIn, type Wordings } from './idiom.js';
import { type TalkTuning, TOPICS } from './tuning.js';

export interface Found {
  readonly topic: string;
  /** `history`: the words mean this only after the topic before. */
  readonly by: 'pattern' | 'classifier' | 'history';
  /** The persona that is asked for. */
  readonly persona?: string | undefined;
}

/** A regular expression is compiled to machine code at its second use, and apart for text that is not Latin-1. */
const WARMING = ['a', 'a', '\u4e00', '\u4e00'];

export class Topics {
  /** In the order of the tuning, which is their precedence. */
  readonly #wordings: readonly (readonly [string, Wordings])[];
  readonly #classifier: TopicClassifier;

  constructor(
    private readonly tuning: TalkTuning,
    idioms: ReadonlyMap<Lang, Idiom>,
    private readonly characters: ReadonlyMap<string, Character>,
  ) {
    this.#classifier = new TopicClassifier([...idioms.values()].flatMap(examplesOf));
    this.#wordings = Object.keys(tuning.topics).flatMap((name) =>
      [...idioms.values()].flatMap(({ topics }) => (topics.has(name) ? [[name, topics.get(name) as Wordings]] : [])),
    );
  }

  /** Pays now for what is worked out on first use. */
  warm(): void {
    // Optimised, their machine code is twice as large, and stays in memory while the car is parked.
    setFlagsFromString('--no-regexp-optimization');
    for (const text of WARMING) {
      this.whole(text);
      this.within(text, () => false);
    }
    setFlagsFromString('--regexp-optimization');
  }

  /** Undefined unless a pattern takes every word. */
  whole(text: string): Found | undefined {
    const form = normalForm(text);
    const [topic] = this.#wordings.find(([, { whole }]) => whole.some((one) => one.test(form))) ?? [];
    if (topic === undefined) return undefined;
    const persona = topic === TOPICS.switch ? this.#personaIn(text) : this.tuning.topics[topic]?.sets_persona;
    return { topic, by: 'pattern', ...(persona && { persona }) };
  }

  /** For words in which no request was found. Those that name a part of the car are more likely a misheard command. */
  within(text: string, namesPart: () => boolean): Found | undefined {
    const found = this.#nearest(text, () => true);
    const isAboutCar = (topic: string): boolean => this.tuning.topics[topic]?.about_car === true;
    // Reading the words for parts costs more than all the patterns.
    return found === undefined || isAboutCar(found.topic) || !namesPart() ? found : this.#nearest(text, isAboutCar);
  }

  #nearest(text: string, fits: (topic: string) => boolean): Found | undefined {
    const matched = this.#held(text, fits);
    const { least_likeness, most_words } = this.tuning.classifier;
    if (matched && !this.tuning.topics[matched.topic]?.catch_all) return matched;
    const { topic, likeness } = this.#classifier.nearest(text);
    if (topic !== undefined && fits(topic) && likeness >= least_likeness && wordsOf(text).length <= most_words)
      return { topic, by: 'classifier' };
    return matched;
  }

  holdsInjection(text: string): boolean {
    return this.#held(text, (topic) => topic === TOPICS.injection) !== undefined;
  }

  warning(text: string): Found | undefined {
    return this.#held(text, (topic) => this.tuning.topics[topic]?.urgency === 'warning');
  }

  /** A topic of free talk, by patterns alone. */
  chat(text: string): Found | undefined {
    return this.holdsInjection(text)
      ? undefined
      : this.#held(text, (topic) => this.tuning.topics[topic]?.kind === 'free');
  }

  /** The persona whose name is all of the text. */
  personaCalled(text: string): string | undefined {
    const form = normalForm(text);
    const isCalled = ({ phrasings }: Character): boolean =>
      [...phrasings.values()].some(({ called, also_called }) =>
        [...called, ...also_called].map(normalForm).includes(form),
      );
    return [...this.characters.values()].find(isCalled)?.id;
  }

  #held(text: string, fits: (topic: string) => boolean): Found | undefined {
    const form = normalForm(text);
    const holds = ({ within, written }: Wordings): boolean =>
      within.some((one) => one.test(form)) || written.some((one) => one.test(text));
    const [topic] = this.#wordings.find(([name, own]) => fits(name) && holds(own)) ?? [];
    return topic === undefined ? undefined : { topic, by: 'pattern' };
  }

  /** The one named last, as in "from warm to terse". */
  #personaIn(text: string): string | undefined {
    const words = wordsOf(text);
    for (let from = words.length - 1; from >= 0; from--) {
      const rest = words.slice(from).join(' ');
      for (const { id, phrasings } of this.characters.values()) {
        const names = [...phrasings.values()].flatMap(({ called, also_called }) => [...called, ...also_called]);
        if (phraseIn(rest, names)) return id;
      }
    }
    return undefined;
  }
}

function examplesOf({ topics, no_topic }: Idiom): Example[] {
  return [
    ...[...topics].flatMap(([topic, { examples }]) => examples.map((text) => ({ text, topic }))),
    ...no_topic.map((text) => ({ text, topic: undefined })),
  ];
}
