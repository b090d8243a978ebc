/** A reply's text to its sound, phrase by phrase: from the cache, or from a model in a process of its own. */
import type { Delivery } from '../../drivers/onnx/kokoro.js';
import type { Logger } from '../core/log.js';
import { DEFAULT_PERSONA } from '../core/personas.js';
import { InputError, quote, suggest } from '../core/problem.js';
import { Remote } from '../core/remote.js';
import type { Lang } from '../core/types.js';
import { PhraseCache } from './cache.js';
import { languageOf, phrasesOf, SCRIPTS } from './phrases.js';
import { amplified, durationMsOf, fromOnset, joined, silence } from './sound.js';
import { DEFAULT_STYLE, type VoiceSetup } from './tuning.js';
import type { Piece } from './windows.js';

/** A phrase starts afresh and is answered with its first piece; `more` asks for the next. */
export type Request = { readonly text: string; readonly delivery: Delivery } | 'more';

export type Synthesiser = Pick<Remote<VoiceSetup, true, Request, Piece>, 'ready' | 'warm' | 'ask' | 'close'>;

export interface Manner {
  /** Decides how numbers are read. It is detected if not given. */
  readonly lang?: Lang;
  readonly persona?: string;
  /** Says all of it, in place of the persona's speakers. */
  readonly speaker?: string;
  readonly style?: string;
}

export function createSynthesiser(setup: VoiceSetup, log: Logger): Synthesiser {
  const { load_ms: loadMs, window_ms: answerMs } = setup.tuning.limits;
  const entry = new URL('child', import.meta.url);
  return new Remote({ name: 'the voice', entry, where: 'process', setup, limits: { loadMs, answerMs }, log });
}

function unknown(what: string, name: string, known: readonly string[]): InputError {
  return new InputError({ message: `unknown ${what} ${quote(name)}`, remedy: suggest(name, known) });
}

function named<T>(what: string, name: string, choices: Readonly<Record<string, T>>): T {
  if (Object.hasOwn(choices, name)) return choices[name] as T;
  throw unknown(what, name, Object.keys(choices));
}

export class Renderer {
  readonly cache: PhraseCache;

  constructor(
    readonly setup: VoiceSetup,
    readonly synthesiser: Synthesiser,
  ) {
    this.cache = new PhraseCache(setup.tuning.cache_bytes);
  }

  /** Pieces at the loudspeaker's rate. Only one reply may be under way: abort it before starting another. */
  async *render(text: string, manner: Manner, signal?: AbortSignal): AsyncGenerator<Float32Array> {
    const { tuning, languages } = this.setup;
    if (text.length > tuning.limits.text_chars) {
      const message = `the text has ${text.length} characters, and the limit is ${tuning.limits.text_chars}`;
      throw new InputError({ message, remedy: 'Split it' });
    }
    const { gain_db: gainDb, ...style } = named('style', manner.style ?? DEFAULT_STYLE, tuning.styles);
    const persona = named('persona', manner.persona ?? tuning.persona, tuning.personas);
    const lang = manner.lang ?? languageOf(text, languages) ?? '';
    const pronunciation = named('language', lang, Object.fromEntries(languages));
    if (manner.speaker !== undefined && !this.setup.speakers.includes(manner.speaker)) {
      throw unknown('speaker', manner.speaker, this.setup.speakers);
    }
    const speakers = { ...tuning.personas[DEFAULT_PERSONA], ...persona };
    // A Mandarin speaker manages English words far better than an English speaker manages tones.
    const [hanLang = lang] = [...languages].find(([, { script }]) => script === 'Han') ?? [];

    let pauseMs = 0;
    let opens = true;
    for (const phrase of phrasesOf(text, pronunciation)) {
      const speaker = manner.speaker ?? named('language', SCRIPTS.Han.test(phrase.text) ? hanLang : lang, speakers);
      for await (const samples of this.#phrase({ text: phrase.text, delivery: { speaker, ...style } }, opens, signal)) {
        if (pauseMs > 0) yield silence(pauseMs);
        pauseMs = 0;
        yield amplified(samples, gainDb);
        opens = false;
      }
      pauseMs = phrase.pause === 'none' ? 0 : tuning.pauses_ms[phrase.pause];
    }
  }

  /** `opens`: nothing of the reply has been played, so every moment before the sound is waited for. */
  async *#phrase(first: Request, opens: boolean, signal: AbortSignal | undefined): AsyncGenerator<Float32Array> {
    const key = JSON.stringify(first);
    const cached = this.cache.get(key);
    if (cached) {
      yield opens ? fromOnset(cached) : cached;
      return;
    }
    const made: Float32Array[] = [];
    let given = 0;
    for (let request = first, last = false; !last; request = 'more') {
      signal?.throwIfAborted();
      const piece = await this.synthesiser.ask(request);
      last = piece.last;
      if (piece.samples.length > 0) made.push(piece.samples);
      if (last) this.cache.set(key, joined(made));
      // On a slow processor a late start is better than a gap in the middle of a word.
      const shortMs = given === 0 ? piece.leadMs - durationMsOf(made) : 0;
      // Waiting for a whole further window would be longer than a small shortfall calls for.
      if (shortMs > (opens ? durationMsOf(made.slice(0, 1)) / 2 : 0)) continue;
      if (shortMs > 0) yield silence(shortMs);
      yield* made.slice(given);
      given = made.length;
    }
  }
}
