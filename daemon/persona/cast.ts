/** All the personas, with what they share. */
import { DEFAULT_PERSONA } from '../core/personas.js';
import { InputError, throwIfAny } from '../core/problem.js';
import type { Settings } from '../core/settings.js';
import type { Lang } from '../core/types.js';
import { type Character, type Line, loadCharacters, type Phrasing } from './character.js';
import type { Remit } from './commission.js';
import { type Idiom, loadIdiom } from './idiom.js';
import { LanguageSense } from './language.js';
import { loadPairs, type Pair } from './pairs.js';
import { Topics } from './topics.js';
import { loadTalkTuning, type TalkTuning } from './tuning.js';

/** What `voice.yaml` says of personas and styles. */
export interface Voices {
  readonly persona: string;
  readonly reply_personas: Readonly<Record<string, string>>;
  readonly reply_styles: Readonly<Record<string, string>>;
  readonly styles: Readonly<Record<string, unknown>>;
}

export class Cast {
  readonly tuning: TalkTuning;
  readonly characters: ReadonlyMap<string, Character>;
  /** A language that has none goes without small talk. */
  readonly idioms: ReadonlyMap<Lang, Idiom>;
  readonly topics: Topics;
  readonly sense: LanguageSense;
  /** By persona. They are read when the model first writes for it. */
  readonly #pairs = new Map<string, readonly Pair[]>();

  constructor(
    private readonly settings: Settings,
    readonly voices: Voices,
  ) {
    const styles = Object.keys(voices.styles);
    this.tuning = loadTalkTuning(settings, styles);
    this.characters = loadCharacters(settings, this.tuning, styles);
    const idioms = Object.entries(settings.languages).flatMap(([lang, folders]) => {
      const phrasings = [...this.characters.values()].flatMap((one) => one.phrasings.get(lang) ?? []);
      const idiom = loadIdiom(folders, this.tuning, phrasings);
      return idiom ? [[lang, idiom] as const] : [];
    });
    this.idioms = new Map(idioms);
    for (const lang of this.idioms.keys()) this.#checkScripts(lang);
    this.topics = new Topics(this.tuning, this.idioms, this.characters);
    this.sense = new LanguageSense(this.idioms);
  }

  characterOf(id: string): Character {
    return (this.characters.get(id) ?? this.characters.get(DEFAULT_PERSONA)) as Character;
  }

  phrasingOf(id: string, lang: Lang): Phrasing | undefined {
    return this.characterOf(id).phrasings.get(lang) ?? this.characterOf(DEFAULT_PERSONA).phrasings.get(lang);
  }

  scriptOf(id: string, lang: Lang, topic: string): readonly Line[] {
    return this.phrasingOf(id, lang)?.talk.get(topic) ?? this.phrasingOf(DEFAULT_PERSONA, lang)?.talk.get(topic) ?? [];
  }

  /** Undefined if the persona has no adapter, or no pairs in the language. */
  taughtOf(id: string, lang: Lang, topic: string): Remit['taught'] {
    if (this.characterOf(id).adapterFile === undefined) return undefined;
    const all = this.#pairs.get(id) ?? loadPairs(this.settings, id);
    this.#pairs.set(id, all);
    const pairs = all.filter((pair) => pair.lang === lang);
    if (pairs.length === 0) return undefined;
    const name = this.phrasingOf(id, lang)?.name ?? '';
    const scripts = this.scriptOf(id, lang, topic).map(({ say }) => say.replaceAll('{name}', () => name));
    const replies = [...pairs.filter((pair) => pair.topic === topic).map(({ good }) => good), ...scripts];
    return { replies, mostStrange: this.tuning.model.most_strange };
  }

  /** Whatever else fails, the default persona has a script. */
  #checkScripts(lang: Lang): void {
    const phrasing = this.phrasingOf(DEFAULT_PERSONA, lang);
    if (phrasing === undefined) {
      const message = `the language ${lang} has small talk, and the default persona has no ${lang}.yaml`;
      throw new InputError({ message, remedy: 'Add it to a folder `default` in one of the `personas` folders' });
    }
    throwIfAny(
      Object.keys(this.tuning.topics)
        .filter((topic) => !phrasing.talk.has(topic))
        .map((topic) => phrasing.document.problem(['talk'], `the topic ${topic} has no script`, 'Add a line for it')),
    );
  }
}
