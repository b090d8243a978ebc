/** How well a sound fits each of some phrases, however Whisper would spell them. It runs in the verifier's process. */
import { join } from 'node:path';
import { Converter } from 'opencc-js/cn2t';
import { findModel, verifyModel } from '../../../drivers/formats/manifest.js';
import type { ProviderStatus } from '../../../drivers/onnx/provider-types.js';
import { VerifierGraph } from '../../../drivers/onnx/verifier.js';
import { fitsOneRun, type Text } from '../../../drivers/onnx/verifier-tree.js';
import { Vocabulary } from '../../../drivers/onnx/whisper-vocabulary.js';
import { InputError, quote, throwIfAny } from '../../core/problem.js';
import type { Service } from '../../core/remote.js';
import { isHan } from '../../grammar/words.js';
import type { Phrase } from './phrases.js';
import type { WakeTuning } from './tuning.js';

export interface VerifierSetup {
  readonly choice: WakeTuning['verifier'];
  readonly modelsDir: string;
  readonly phrases: readonly Phrase[];
  /** The file of a head that was trained on this model's encoder. */
  readonly head?: string | undefined;
}

export interface Question {
  readonly samples: Float32Array;
  /** Indices into the set-up's phrases, the likeliest first. */
  readonly phrases: readonly number[];
}

export interface Fit {
  /** That the sound begins with a wake word, or is a command and nothing more. */
  readonly logProb: number;
  /** In the phrase's shortest spelling. */
  readonly tokens: number;
  /** The head's, if there is one and it knows the phrase. */
  readonly logOdds?: number | undefined;
}

/** So many phrases are always scored. Of the rest, each of which may cost a run, only those this near the head's best. */
const SHORTLIST = { count: 2, logOdds: 5 };

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

type Convert = (simplified: string) => string;

/** Whisper picks case and script at whim. */
function written(spelling: string, kind: Phrase['kind'], traditional: Convert): string[] {
  if (isHan(spelling)) return [spelling, traditional(spelling)];
  const capitalised = (starts: RegExp): string => spelling.replace(starts, (letter) => letter.toUpperCase());
  const titled = kind === 'wake' ? [capitalised(/(?<=^| )./gu)] : [];
  return [capitalised(/^./u), spelling, ...titled].map((text) => ` ${text}`);
}

function textsOf(
  { kind, text, lang, spellings, file, line }: Phrase,
  vocabulary: Vocabulary,
  traditional: Convert,
): Text[] {
  const language = vocabulary.special(lang);
  if (language === undefined) {
    const remedy = 'Use the code that Whisper does, such as de or ja';
    throw new InputError({ file, line, message: `the verifier does not know the language ${quote(lang)}`, remedy });
  }
  const opening = [vocabulary.start, language, vocabulary.transcribe, vocabulary.noTimestamps];
  const stop = vocabulary.encode(isHan(text) ? '。' : '.');
  const endings = kind === 'wake' ? [[]] : [[vocabulary.end], [...stop, vocabulary.end]];
  const texts = [...new Set(spellings.flatMap((spelling) => written(spelling, kind, traditional)))].flatMap((one) =>
    endings.map((ending) => ({ opening, tokens: [...vocabulary.encode(one), ...ending] })),
  );
  if (texts.every(fitsOneRun)) return texts;
  throw new InputError({ file, line, message: `${quote(text)} is too long to listen for`, remedy: 'Shorten it' });
}

/** The vocabulary and the converter are large, and are not needed again. */
function spell(phrases: readonly Phrase[], modelDir: string): Text[][] {
  const vocabulary = new Vocabulary(join(modelDir, 'tokenizer.json'));
  const traditional = Converter({ from: 'cn', to: 'tw' });
  return phrases.map((phrase) => textsOf(phrase, vocabulary, traditional));
}

export async function loadVerifier(setup: VerifierSetup): Promise<Service<ProviderStatus, Question, Fit[]>> {
  const model = findModel(setup.choice.model, setup.modelsDir);
  throwIfAny(await verifyModel(model));
  const texts = spell(setup.phrases, model.dir);
  const graph = await VerifierGraph.load(model, setup.choice, setup.head);
  const answer = async ({ samples, phrases }: Question): Promise<Fit[]> => {
    const chances = new Map<number, number>();
    const score = async (some: readonly number[]): Promise<Float32Array | undefined> => {
      const groups = some.map((index) => texts[index] ?? []);
      const { logProbs, logOdds } = await graph.score(samples, groups.flat());
      for (const [i, { length }] of groups.entries()) {
        chances.set(some[i] as number, sum(logProbs.splice(0, length).map((each) => Math.exp(sum(each)))));
      }
      return logOdds;
    };
    const columnOf = (index: number): number | undefined => setup.phrases[index]?.trained;
    const first = phrases.filter((index, i) => i < SHORTLIST.count || columnOf(index) === undefined);
    const head = await score(first);
    const oddsOf = (index: number): number | undefined => head?.[columnOf(index) ?? -1];
    const least = Math.max(0, ...phrases.map((index) => oddsOf(index) ?? 0)) - SHORTLIST.logOdds;
    const rest = phrases.filter((index) => !first.includes(index) && (oddsOf(index) ?? least) >= least);
    if (rest.length > 0) await score(rest);
    return phrases.map((index) => ({
      logProb: Math.log((chances.get(index) ?? 0) + Number.MIN_VALUE),
      tokens: Math.min(...(texts[index] ?? []).map(({ tokens }) => tokens.length)),
      logOdds: oddsOf(index),
    }));
  };
  return { ready: graph.status, answer };
}
