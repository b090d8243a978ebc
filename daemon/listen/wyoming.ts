/** Another maker's recogniser in place of Whisper. It gives one free transcript, which no grammar guides. */
import { WyomingClient } from '../../drivers/wyoming/client.js';
import type { Settings } from '../core/settings.js';
import { TurnTrace } from '../core/trace.js';
import type { Lang } from '../core/types.js';
import type { Grammar } from '../grammar/grammar.js';
import { wordsOf } from '../grammar/words.js';
import type { Tuning } from './tuning.js';
import type { Recogniser } from './types.js';
import { audiblePart } from './window.js';

/** The protocol gives no score. This one is too low to be sure of, so a request that follows a wake word is read twice. */
const UNSCORED = -10;

export function wyomingRecogniser(
  uri: string,
  { languages, limits }: Settings,
  tuning: Tuning,
  grammar: Pick<Grammar, 'languageOf'>,
): Recogniser {
  const client = new WyomingClient(uri, tuning.time_limits.recognise_ms);
  const langs = Object.keys(languages) as [Lang, ...Lang[]];
  const annotation = new RegExp(tuning.speech.annotation, 'u');
  return {
    warm: async () => {},
    close: async () => {},
    async recognise(samples, _root, signal) {
      // A recogniser makes words up for silence.
      if (audiblePart(samples, tuning.window) === undefined) return { lang: langs[0], hypotheses: [], ms: {} };
      const trace = new TurnTrace(0);
      const end = trace.begin('wyoming');
      const answer = await client.transcribe(samples, langs.length === 1 ? langs[0] : undefined, signal);
      end();
      const text = answer.text.trim();
      // A text that is cut short could lose its "don't", so a long one counts as no speech.
      const speech = text.length <= limits.utterance_chars && wordsOf(text).length > 0 && !annotation.test(text);
      const named = langs.find((lang) => lang === answer.language?.toLowerCase().split(/[-_]/)[0]);
      // Servers often echo their default language, so the script of the text counts first.
      const lang = grammar.languageOf(text) ?? named ?? langs[0];
      return { lang, hypotheses: speech ? [{ text, score: UNSCORED, guided: false }] : [], ms: trace.ms };
    },
  };
}
