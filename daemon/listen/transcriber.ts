/** From samples to hypotheses. It runs in the recogniser's child process. */
import { SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';
import type { Whisper } from '../../drivers/onnx/whisper.js';
import { MOST_POSITIONS, type TokenTree } from '../../drivers/onnx/whisper-types.js';
import { TurnTrace } from '../core/trace.js';
import type { Hypothesis, Lang } from '../core/types.js';
import type { Automaton } from '../grammar/automaton.js';
import type { Numerals } from '../grammar/source.js';
import { type Position, Walker } from '../grammar/walker.js';
import { joinWords, wordsOf } from '../grammar/words.js';
import { Guard } from './guard.js';
import { Reader } from './reader.js';
import { type Decoded, decode, type FreeTranscript, type GuidedSentence } from './search.js';
import { type LanguageTuning, type Tuning, tuningFor } from './tuning.js';
import type { Recognition } from './types.js';
import { audiblePart, type SilenceGroups, windowOf } from './window.js';

export const CONTROL_HEAD = 'special';

export interface TranscriberParts {
  readonly whisper: Pick<Whisper, 'vocabulary' | 'hear'>;
  readonly silence: SilenceGroups;
  readonly automaton: Automaton;
  /** By language, in the order of the configuration. Whisper must have a token for each. */
  readonly numerals: ReadonlyMap<Lang, Numerals>;
  readonly tuning: Tuning;
}

interface Language {
  readonly lang: Lang;
  readonly token: number;
  readonly tuning: LanguageTuning;
  /** For each prompt, the tokens that come before the transcript. */
  readonly openings: readonly (readonly number[])[];
  readonly reader: Reader;
  readonly guard: Guard;
}

interface Attempt {
  readonly language: Language;
  readonly opening: readonly number[];
}

/** What every attempt at one sound shares. */
interface Job {
  readonly tree: TokenTree;
  readonly root: string;
  readonly mostTokens: number;
  readonly unwanted: AbortSignal | undefined;
}

type Heard = readonly [Language, Hypothesis[]];
type Transcript = readonly [Language, Hypothesis];

/** Even the shortest sound may hold a word that takes this many tokens, with its full stop. */
const SPARE_TOKENS = 6;
const ROUNDING = 1e-6;

export class Transcriber {
  readonly #parts: TranscriberParts;
  readonly #walker: Walker;
  readonly #languages: readonly Language[];
  readonly #annotation: RegExp;

  constructor(parts: TranscriberParts) {
    const { vocabulary } = parts.whisper;
    this.#parts = parts;
    this.#walker = new Walker(parts.automaton);
    this.#annotation = new RegExp(parts.tuning.speech.annotation, 'u');
    this.#languages = Array.from(parts.numerals, ([lang, numerals]) => {
      const tuning = tuningFor(parts.tuning, lang);
      const token = vocabulary.special(lang) as number;
      const openings = tuning.prompts.map((prompt) => [
        ...(prompt === '' ? [] : [vocabulary.previous, ...vocabulary.encode(prompt).slice(1 - MOST_POSITIONS / 2)]),
        ...[vocabulary.start, token, vocabulary.transcribe, vocabulary.noTimestamps],
      ]);
      return {
        lang,
        token,
        tuning,
        openings,
        reader: new Reader(parts.tuning.costs, tuning),
        guard: new Guard(tuning, numerals),
      };
    });
  }

  /** Once `unwanted` is aborted it ends within a step of the decoder, and its result means nothing. */
  async transcribe(recording: Float32Array, root: string, unwanted?: AbortSignal): Promise<Recognition> {
    const { whisper, silence, tuning } = this.#parts;
    const trace = new TurnTrace(0);
    const result = ({ lang }: Language, hypotheses: Hypothesis[] = []): Recognition => ({
      lang,
      hypotheses,
      ms: trace.ms,
    });

    const endEncoding = trace.begin('encode');
    const sound = audiblePart(recording, tuning.window);
    const tree = sound && (await whisper.hear(windowOf(sound, silence, tuning.window)));
    endEncoding();
    if (sound === undefined || tree === undefined) return result(this.#languages[0] as Language);

    const endDetection = trace.begin('detect');
    const { noSpeech, languages } = await this.#detect(tree);
    endDetection();
    const likeliest = languages[0] as Language;
    if (noSpeech > tuning.speech.most_no_speech) return result(likeliest);

    const endDecoding = trace.begin('decode');
    const mostTokens = SPARE_TOKENS + Math.ceil((tuning.speech.most_tokens_per_second * sound.length) / SAMPLE_RATE_HZ);
    const attempts = languages.flatMap((language) => language.openings.map((opening) => ({ language, opening })));
    if (noSpeech > tuning.speech.most_no_speech_to_retry) attempts.length = 1;
    const [language, hypotheses] = (await this.#decode({ tree, root, mostTokens, unwanted }, attempts)) ?? [likeliest];
    endDecoding();
    return result(language, hypotheses);
  }

  /** The languages worth trying, the likeliest first. */
  async #detect(tree: TokenTree): Promise<{ noSpeech: number; languages: Language[] }> {
    const { whisper, tuning } = this.#parts;
    await tree.grow([{ token: whisper.vocabulary.start, parent: undefined }]);
    const [predict] = await tree.predict([tree.size - 1], CONTROL_HEAD);
    const chances = new Map(
      predict?.(Number.NEGATIVE_INFINITY).map(({ token, logProb }) => [token, Math.exp(logProb)]),
    );
    const chanceOf = ({ token }: Language): number => chances.get(token) ?? 0;
    const total = this.#languages.reduce((sum, language) => sum + chanceOf(language), 0);
    const languages = this.#languages
      .toSorted((a, b) => chanceOf(b) - chanceOf(a))
      .filter((language, rank) => rank === 0 || chanceOf(language) >= tuning.speech.least_language_share * total);
    return { noSpeech: chances.get(whisper.vocabulary.noSpeech) ?? 0, languages };
  }

  /** Tries each language and prompt until one gives a sentence of the grammar, so only other speech pays for them all. */
  async #decode(job: Job, attempts: readonly Attempt[]): Promise<Heard | undefined> {
    const { root, unwanted } = job;
    let firstSpeech: Transcript | undefined;
    const transcripts: string[][] = [];
    for (const attempt of attempts) {
      if (unwanted?.aborted) return undefined;
      const { language } = attempt;
      const { free, guided } = await this.#search(job, attempt);
      const words = wordsOf(free.text);
      transcripts.push(words);
      if (!this.#isSpeech(free)) continue;
      const transcript = { text: free.text, score: free.score, guided: false };
      // A later attempt has no more right than guidance to overturn what an earlier one heard.
      const agrees = (sentence: readonly string[]): boolean =>
        transcripts.every((earlier) => !language.guard.contradicts(earlier, sentence)) &&
        (attempt === attempts[0] || language.guard.mayComeFromRetry(sentence)) &&
        (firstSpeech === undefined || this.#mayReplace(firstSpeech, language, sentence, free.score));
      if (this.#isSentence(words, root)) {
        if (agrees(words)) return [language, [transcript]];
        continue;
      }
      const [best] = guided;
      if (best && this.#isNear(best, free, language) && agrees(best.words)) {
        // A question mark turns a terse command into a question.
        const text = joinWords(best.words) + (/[?？]$/.test(free.text) ? '?' : '');
        return [language, [{ text, score: best.score, guided: true }, transcript]];
      }
      firstSpeech ??= [language, transcript];
    }
    return firstSpeech && [firstSpeech[0], [firstSpeech[1]]];
  }

  /** In one language a retry must sound like the first transcript. Across languages only scores can be compared. */
  #mayReplace([heardIn, first]: Transcript, language: Language, sentence: readonly string[], score: number): boolean {
    return heardIn === language
      ? this.#soundsLike(wordsOf(first.text), sentence, language)
      : first.score - score <= language.tuning.margin.most;
  }

  async #search({ tree, root, mostTokens, unwanted }: Job, { language, opening }: Attempt): Promise<Decoded> {
    const first = tree.size;
    await tree.grow(opening.map((token, i) => ({ token, parent: i === 0 ? undefined : first + i - 1 })));
    const search = {
      tree,
      from: tree.size - 1,
      head: language.tuning.vocabulary,
      spelling: this.#parts.whisper.vocabulary,
      reader: language.reader,
      start: this.#walker.start(language.lang, root),
      limits: this.#parts.tuning.search,
      mostTokens: Math.min(mostTokens, MOST_POSITIONS - opening.length - 1),
      margin: language.tuning.margin.most,
      unwanted,
    };
    return decode(search, ({ text }) => this.#isSentence(wordsOf(text), root));
  }

  /** On noise Whisper loops, guesses at random, or describes the sound in brackets. */
  #isSpeech({ text, score, tokens, ended }: FreeTranscript): boolean {
    const sure = -score / tokens <= this.#parts.tuning.speech.most_surprise_per_token;
    return ended && sure && wordsOf(text).length > 0 && !this.#annotation.test(text);
  }

  #isSentence(words: readonly string[], root: string): boolean {
    return this.#languages.some(({ lang }) => {
      const start = this.#walker.start(lang, root);
      return words.reduce<Position | undefined>((position, word) => position?.after(word), start)?.accepting;
    });
  }

  #isNear({ words, score, cost }: GuidedSentence, free: FreeTranscript, language: Language): boolean {
    const { base, per_surprise: perSurprise, per_word: perWord, most } = language.tuning.margin;
    const allowed = Math.min(most, base - perSurprise * free.score + perWord * words.length);
    // A transcript that Whisper is sure of may be spelt another way, but not exchanged for a less likely one.
    const margin = -free.score < language.tuning.sure_within ? Math.min(allowed, cost + ROUNDING) : allowed;
    return free.score - score <= margin && this.#soundsLike(wordsOf(free.text), words, language);
  }

  #soundsLike(heard: readonly string[], sentence: readonly string[], { tuning, guard }: Language): boolean {
    return !guard.omits(heard, sentence) && guard.respelling(heard, sentence) <= tuning.most_respelling;
  }
}
