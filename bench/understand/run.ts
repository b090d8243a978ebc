/** `cabind bench understand`. docs/understanding.md says what each figure is. */
import { loadConfiguration } from '../../daemon/app/configuration.js';
import type { Step } from '../../daemon/cli/replay/scenario.js';
import { loadLanguages } from '../../daemon/core/language.js';
import { createLogger } from '../../daemon/core/log.js';
import type { Settings } from '../../daemon/core/settings.js';
import type { Call } from '../../daemon/core/types.js';
import { readGrammarSource } from '../../daemon/grammar/source.js';
import { tokenise } from '../../daemon/grammar/words.js';
import { createClassifier, NO_CLASSIFIER } from '../../daemon/understand/classifier.js';
import { featuresOf } from '../../daemon/understand/features.js';
import { Router } from '../../daemon/understand/router.js';
import { runHassil } from './hassil.js';
import { loadLabels } from './labels.js';
import { type Line, loadLines } from './lines.js';
import { inRange } from './score.js';
import { multiplied, type Spread, spreadOf, time } from './timing.js';
import { statesOf, type Trial, Trials, withSession } from './trial.js';

export interface UnderstandOptions {
  readonly data: string;
  readonly python: string;
  readonly peer: boolean;
  /** Score the tuning lines, and list those that fail, in place of the held-out ones. */
  readonly tuning?: boolean;
}

export type Share = readonly [count: number, of: number];
export type Scores = Record<
  'mandarin' | 'english' | 'remarks' | 'false_changes' | 'wrong_changes' | 'without_planner',
  Share
>;

export interface Accuracy {
  readonly doable: Record<string, Share>;
  readonly unclear: Record<string, Share>;
  readonly systems: Record<string, Scores>;
  readonly peer_ms?: Spread;
  readonly failures?: readonly { text: string; mark: string }[];
}

const MANDARIN = 'mac-slu-zh';
const ENGLISH = 'vehicle-settings-en';

function scoresOf(lines: readonly Line[], trials: readonly Trial[]): Scores {
  const share = (among: (line: Line) => boolean, counts: (trial: Trial) => boolean): Share => {
    const some = trials.filter((_, i) => among(lines[i] as Line));
    return [some.filter(counts).length, some.length];
  };
  const right = ({ mark }: Trial): boolean => mark === 'right';
  const wrong = ({ mark }: Trial): boolean => mark === 'wrong';
  return {
    mandarin: share(({ set, kind }) => set === MANDARIN && kind === 'doable', right),
    english: share(({ set, kind }) => set === ENGLISH && kind === 'doable', right),
    remarks: share(({ kind }) => kind === 'remark', right),
    false_changes: share(({ kind }) => kind === 'nothing', wrong),
    wrong_changes: share(({ kind }) => kind !== 'nothing', wrong),
    without_planner: share(
      ({ kind }) => kind === 'doable',
      ({ route }) => route !== 'none' && route !== 'script',
    ),
  };
}

function sourcesOf(settings: Settings) {
  return new Map([...loadLanguages(settings)].map(([lang, document]) => [lang, readGrammarSource(document)]));
}

export async function measureAccuracy(settings: Settings, options: UnderstandOptions): Promise<Accuracy> {
  const configuration = loadConfiguration(settings);
  const { interpreter, grammar } = configuration;
  const labels = loadLabels();
  const states = statesOf(configuration, labels.busy);
  const part = inRange(loadLines(options.data, labels, settings), states[0]).filter(
    ({ heldOut }) => heldOut !== (options.tuning === true),
  );
  const lines = part.filter(({ kind }) => kind !== 'unclear');
  const spoken = lines.map(({ text }) => ({ text, lang: grammar.languageOf(text) ?? 'en' }));
  const peer = options.peer ? runHassil(options.python, sourcesOf(settings), spoken) : undefined;

  const play = (classifies: boolean, stepsOf: (line: Line, i: number) => Step[] | Trial): Promise<Trial[]> =>
    withSession(configuration, classifies, async (session) => {
      const bench = new Trials(session, states);
      const trials: Trial[] = [];
      for (const [i, line] of lines.entries()) {
        const steps = stepsOf(line, i);
        trials.push(Array.isArray(steps) ? await bench.run(line, steps) : steps);
      }
      return trials;
    });
  const asSteps = (calls: readonly Call[] = []): Step[] =>
    calls.filter(({ tool }) => interpreter.catalogue.functions.has(tool)).map((call) => ({ call }));
  const whole = await play(true, ({ text }) => [{ say: text }]);
  const systems: Record<string, Trial[]> = {
    cabind: whole,
    // Only a line that the classifier won can turn out differently without it.
    'no classifier': await play(false, ({ text }, i) =>
      whole[i]?.route === 'classifier' ? [{ say: text }] : (whole[i] as Trial),
    ),

    ...(peer && { [`hassil ${peer.version}`]: await play(false, (_, i) => asSteps(peer.results[i]?.calls)) }),
  };
  const sharesOf = (wanted: Line['kind']): Record<string, Share> =>
    Object.fromEntries(
      [MANDARIN, ENGLISH].map((name) => {
        const all = part.filter(({ set }) => set === name);
        return [name, [all.filter(({ kind }) => kind === wanted).length, all.length]];
      }),
    );
  const failures = lines
    .map(({ text }, i) => ({ text, mark: whole[i]?.mark ?? '' }))
    .filter(({ mark }) => mark !== 'right');
  return {
    doable: sharesOf('doable'),
    unclear: sharesOf('unclear'),
    systems: Object.fromEntries(Object.entries(systems).map(([name, trials]) => [name, scoresOf(lines, trials)])),
    ...(peer && { peer_ms: spreadOf(peer.results.map(({ ms }) => ms)) }),
    ...(options.tuning && { failures }),
  };
}

export async function measureSpeed(settings: Settings, { data }: UnderstandOptions): Promise<Record<string, Spread>> {
  const { interpreter, grammar } = loadConfiguration(settings);
  const texts = loadLines(data, loadLabels(), settings)
    .filter(({ heldOut }) => heldOut)
    .map(({ text }) => text);
  const router = new Router(interpreter, NO_CLASSIFIER, { hold: (job) => job });
  const route = (text: string): unknown =>
    router.route({
      turn: 0,
      seat: 'unknown',
      lang: undefined,
      origin: 'addressed',
      hypotheses: [{ text, score: 0, guided: false }],
    });
  const large = multiplied(sourcesOf(settings), 10);
  large.warm();
  const features = new Map(
    texts.map((text) => [text, featuresOf(tokenise(text), interpreter.read(text)?.reading.lexemes ?? [])]),
  );
  const classifier = createClassifier(interpreter.tuning, createLogger('error'));
  try {
    return {
      'templates and lexicon': await time(texts, route),
      templates: await time(texts, (text) => grammar.match(text, 'command')),
      'ten times the templates': await time(texts, (text) => large.match(text, 'command')),
      classifier: await time(texts, (text) => classifier.classify(features.get(text) ?? { words: [], keys: [] })),
    };
  } finally {
    await classifier.close();
  }
}
