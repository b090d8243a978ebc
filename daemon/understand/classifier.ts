/** The classifier and tagger, in a process that starts at the first need and ends when it has been idle. */
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { PACKAGE_ROOT } from '../core/files.js';
import type { Logger } from '../core/log.js';
import { messageOf, type Problem } from '../core/problem.js';
import { Remote } from '../core/remote.js';
import type { Features } from './features.js';
import type { Tuning } from './tuning.js';

/** What the model makes of one word. */
export interface Classified {
  /** A key of the lexicon. */
  readonly tag: string;
  readonly probability: number;
  /** How likely the word is to belong to each request, such as `fan up`. */
  readonly intents: Readonly<Record<string, number>>;
}

export interface Classifier {
  /** Undefined if there is no model, or it failed: the stage then abstains. */
  classify(features: Features): Promise<Classified[] | undefined>;
  close(): Promise<void>;
}

const MODEL_KEY = ['classifier', 'model'];
const FILES = ['model.onnx', 'vocabulary.json'];

export const NO_CLASSIFIER: Classifier = { classify: async () => undefined, close: async () => {} };

function folderOf({ document }: Tuning, model: string): string {
  const beside = resolve(dirname(document.locate(MODEL_KEY).file ?? '.'), model);
  return existsSync(beside) ? beside : join(PACKAGE_ROOT, 'models', model);
}

export function checkClassifier(tuning: Tuning): Problem[] {
  const { model } = tuning.classifier;
  const files = model === null ? [] : FILES.map((name) => join(folderOf(tuning, model), name));
  return files
    .filter((file) => !existsSync(file))
    .map((file) =>
      tuning.document.problem(MODEL_KEY, `${file} does not exist`, 'Name a folder that holds it, or null'),
    );
}

export function createClassifier(tuning: Tuning, log: Logger): Classifier {
  const { model, load_ms, answer_ms, idle_ms } = tuning.classifier;
  if (model === null) return NO_CLASSIFIER;
  const remote = new Remote<string, true, Features, Classified[]>({
    name: 'the classifier',
    entry: new URL('classifier-child', import.meta.url),
    where: 'process',
    setup: folderOf(tuning, model),
    limits: { loadMs: load_ms, answerMs: answer_ms },
    idleMs: idle_ms,
    log,
  });
  return {
    close: () => remote.close(),
    async classify(features) {
      try {
        return await remote.ask(features);
      } catch (error) {
        log.warn({ error: messageOf(error) }, 'the classifier abstains');
        return undefined;
      }
    },
  };
}
