/** Puts a transcriber together from the configuration and the model's files. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findModel, verifyModel } from '../../drivers/formats/manifest.js';
import { Whisper } from '../../drivers/onnx/whisper.js';
import { loadLanguages } from '../core/language.js';
import { InputError, quote, throwIfAny } from '../core/problem.js';
import { readGrammarSource } from '../grammar/source.js';
import type { Setup } from './protocol.js';
import { CONTROL_HEAD, Transcriber } from './transcriber.js';
import { tuningFor } from './tuning.js';

export async function loadTranscriber({ settings, automaton, tuning, modelsDir }: Setup): Promise<Transcriber> {
  const model = findModel(settings.recogniser.model, modelsDir);
  throwIfAny(await verifyModel(model));
  const langs = Object.keys(settings.languages);
  const heads = [CONTROL_HEAD, ...langs.map((lang) => tuningFor(tuning, lang).vocabulary)];
  const whisper = await Whisper.load(model, settings.recogniser.threads, heads);
  const unknown = langs.find((lang) => whisper.vocabulary.special(lang) === undefined);
  if (unknown !== undefined) {
    const remedy = 'Name it under `languages` by the code that Whisper uses, such as de or ja';
    throw new InputError({ message: `${model.name} does not know the language ${quote(unknown)}`, remedy });
  }
  const numerals = new Map(
    Array.from(loadLanguages(settings), ([lang, document]) => [lang, readGrammarSource(document).numerals]),
  );
  const { groups: silence } = JSON.parse(readFileSync(join(model.graphsDir, 'silence.json'), 'utf8'));
  return new Transcriber({ whisper, silence, automaton, numerals, tuning });
}
