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
}

export interface Question {
  readonly samples: Float32Array;
  /** Indices into the set-up's phrases. */
  readonly phrases: readonly number[];
}

export interface Fit {
  /** That the sound begins with a wake word, or is a command and nothing more. */
  readonly logProb: number;
  /** In the phrase's shortest spelling. */
  readonly tokens: number;
}

const traditional = Converter({ from: 'cn', to: 'tw' });

/** Whisper picks case and script at whim. */
function written(spelling: string, kind: Phrase['kind']): string[] {
  if (isHan(spelling)) return [spelling, traditional(spelling)];
  const capitalised = (starts: RegExp): string => spelling.replace(starts, (letter) => letter.toUpperCase());
  const titled = kind === 'wake' ? [capitalised(/(?<=^| )./gu)] : [];
  return [capitalised(/^./u), spelling, ...titled].map((text) => ` ${text}`);
}

function textsOf({ kind, text, lang, spellings, file, line }: Phrase, vocabulary: Vocabulary): Text[] {
  const language = vocabulary.special(lang);
  if (language === undefined) {
    const remedy = 'Use the code that Whisper does, such as de or ja';
    throw new InputError({ file, line, message: `the verifier does not know the language ${quote(lang)}`, remedy });
  }
  const opening = [vocabulary.start, language, vocabulary.transcribe, vocabulary.noTimestamps];
  const stop = vocabulary.encode(isHan(text) ? '。' : '.');
  const endings = kind === 'wake' ? [[]] : [[vocabulary.end], [...stop, vocabulary.end]];
  const texts = [...new Set(spellings.flatMap((spelling) => written(spelling, kind)))].flatMap((one) =>
    endings.map((ending) => ({ opening, tokens: [...vocabulary.encode(one), ...ending] })),
  );
  if (texts.every(fitsOneRun)) return texts;
  throw new InputError({ file, line, message: `${quote(text)} is too long to listen for`, remedy: 'Shorten it' });
}

export async function loadVerifier(setup: VerifierSetup): Promise<Service<ProviderStatus, Question, Fit[]>> {
  const model = findModel(setup.choice.model, setup.modelsDir);
  throwIfAny(await verifyModel(model));
  const vocabulary = new Vocabulary(join(model.dir, 'tokenizer.json'));
  const texts = setup.phrases.map((phrase) => textsOf(phrase, vocabulary));
  const graph = await VerifierGraph.load(model, setup.choice);
  return {
    ready: graph.status,
    answer: async ({ samples, phrases }) => {
      const groups = phrases.map((index) => texts[index] ?? []);
      const scores = await graph.score(samples, groups.flat());
      return groups.map((group) => {
        const chances = scores.splice(0, group.length).map((each) => Math.exp(each.reduce((sum, one) => sum + one)));
        const logProb = Math.log(chances.reduce((sum, chance) => sum + chance, Number.MIN_VALUE));
        return { logProb, tokens: Math.min(...group.map(({ tokens }) => tokens.length)) };
      });
    },
  };
}
