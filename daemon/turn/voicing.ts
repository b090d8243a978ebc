/** Words replies as the driver's persona would, in the manner that the moment allows. */
import type { Clock } from '../core/clock.js';
import { DEFAULT_PERSONA } from '../core/personas.js';
import type { Lang, Reply } from '../core/types.js';
import type { Cast } from '../persona/cast.js';
import type { Choices } from '../persona/choice.js';
import { mayJoke, type Stance, stanceOf, styleFor } from '../persona/fusion.js';
import type { Urgency } from '../persona/tuning.js';
import { Wording } from '../persona/wording.js';
import type { Phrasebook, Sentence } from '../reply/phrasebook.js';
import type { VehicleView } from '../vehicle/view.js';

export interface VoicingParts {
  readonly cast: Cast;
  readonly phrasebooks: ReadonlyMap<Lang, Phrasebook>;
  readonly choices: Choices;
  readonly vehicle: Pick<VehicleView, 'read'>;
  readonly clock: Pick<Clock, 'nowMs'>;
}

/** Who says a reply, how, and the weights that decided it. */
export interface Fusion extends Stance {
  readonly persona: string;
  readonly style: string;
}

export interface Voiced {
  readonly text: string;
  /** The persona whose voice says it. */
  readonly voice: string;
  readonly fusion: Fusion;
}

/** Before a topic, it is the key of a reply that is small talk. */
export const TALK = 'talk_';
const REPEAT = 'repeat';
const MOST_KEPT = 32;

const topicOf = ({ key }: Pick<Reply, 'key'>): string | undefined =>
  key.startsWith(TALK) ? key.slice(TALK.length) : undefined;

function keep<T>(map: Map<string, T>, key: string, value: T): void {
  map.delete(key);
  map.set(key, value);
  if (map.size > MOST_KEPT) map.delete(map.keys().next().value as string);
}

export class Voicing {
  readonly #parts: VoicingParts;
  readonly #wording = new Wording();
  /** When each of the phrasebook's sentences was last called for. */
  readonly #saidAtMs = new Map<string, number>();
  /** What the latest texts were made from, so that they can be repeated in another language. */
  readonly #sources = new Map<string, { readonly lang: Lang; readonly replies: readonly Reply[] }>();

  constructor(parts: VoicingParts) {
    this.#parts = parts;
  }

  /** A choice whose folder has since been removed no longer counts. */
  get persona(): string {
    const { cast, choices } = this.#parts;
    const { persona = '' } = choices.current;
    return cast.characters.has(persona) ? persona : cast.tuning.persona;
  }

  /** Drops what it holds of past replies. */
  forget(): void {
    this.#saidAtMs.clear();
    this.#sources.clear();
  }

  stanceFor(replies: readonly Pick<Reply, 'key' | 'priority'>[]): Stance {
    const { cast, vehicle } = this.#parts;
    const { fusion, topics } = cast.tuning;
    const urgencies = replies.map((reply): Urgency | undefined => {
      if (reply.priority === 'warning') return 'warning';
      return fusion.caution.includes(reply.key) ? 'caution' : topics[topicOf(reply) ?? '']?.urgency;
    });
    const speed = vehicle.read(fusion.speed_signal);
    return stanceOf(fusion, {
      urgency: urgencies.find((one) => one === 'warning') ?? urgencies.find((one) => one === 'caution') ?? 'routine',
      speed_kmh: typeof speed === 'number' ? speed : null,
      topic: replies.map(topicOf).find(Boolean) ?? null,
    });
  }

  jokesIn(stance: Stance): boolean {
    return this.#parts.choices.current.jokes !== false && mayJoke(this.#parts.cast.tuning.fusion, stance);
  }

  word(given: readonly Reply[], lang: Lang): Voiced {
    const { cast, phrasebooks } = this.#parts;
    const replies = given.flatMap((reply) => {
      const source = reply.key === REPEAT ? this.#sources.get(String(reply.facts.text)) : undefined;
      if (source === undefined || source.lang === lang) return reply;
      return source.replies.map((one) => ({ ...one, facts: { ...one.facts, written: undefined } }));
    });
    const stance = this.stanceFor(replies);
    const text = phrasebooks.get(lang)?.say(replies, (sentence) => this.#sentence(sentence, lang, stance)) ?? '';
    if (!given.some(({ key }) => key === REPEAT)) keep(this.#sources, text, { lang, replies });

    const { reply_personas, reply_styles, styles } = cast.voices;
    const key = replies.at(-1)?.key ?? '';
    const fused = styleFor(cast.tuning.fusion, stance, cast.characterOf(this.persona).style, Object.keys(styles));
    const style = stance.urgency === 'warning' ? fused : (reply_styles[key] ?? fused);
    // `persona` in voice.yaml names only a voice.
    const chosen = this.persona !== DEFAULT_PERSONA || this.#parts.choices.current.persona === DEFAULT_PERSONA;
    const voice = reply_personas[key] ?? (chosen ? this.persona : cast.voices.persona);
    return { text, voice, fusion: { persona: this.persona, ...stance, style } };
  }

  #sentence({ key, facts, frame, fill }: Sentence, lang: Lang, stance: Stance): string {
    const { cast, clock } = this.#parts;
    const { persona } = this;
    const topic = topicOf({ key });
    const occasion = { key: `${persona} ${lang} ${key}`, weights: stance.weights, jokes: this.jokesIn(stance) };
    if (topic !== undefined) {
      if (typeof facts.written === 'string') return facts.written;
      const lines = cast.scriptOf(persona, lang, topic);
      const chosen = this.#wording.choose(lines, { ...occasion, plain: '', again: facts.again === true });
      const titleOf = (id: string): string[] => cast.characterOf(id).phrasings.get(lang)?.called.slice(0, 1) ?? [];
      return fill(chosen, {
        name: cast.phrasingOf(persona, lang)?.name,
        persona: titleOf(persona)[0] ?? persona,
        personas: this.#parts.phrasebooks.get(lang)?.list([...cast.characters.keys()].flatMap(titleOf)),
      });
    }
    const plain = fill(frame);
    const lines = cast.characterOf(persona).phrasings.get(lang)?.replies.get(key);
    // A warning has fixed words.
    if (lines === undefined || stance.urgency === 'warning') return plain;
    const again = clock.nowMs() - (this.#saidAtMs.get(plain) ?? -Infinity) < cast.tuning.recent_ms;
    keep(this.#saidAtMs, plain, clock.nowMs());
    return fill(this.#wording.choose(lines, { ...occasion, plain: frame, again }));
  }
}
