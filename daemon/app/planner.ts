/** The planner's model, in a process that starts at the first need and ends when it has been idle. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findModel, type Model } from '../../drivers/formats/manifest.js';
import { namedModelFile } from '../../drivers/hub/named-model.js';
import type { Chosen, Commission, Question, Writer, Written } from '../../drivers/llm/types.js';
import { type Clock, realClock } from '../core/clock.js';
import { PACKAGE_ROOT } from '../core/files.js';
import type { Logger } from '../core/log.js';
import { InputError, messageOf, type Problem } from '../core/problem.js';
import { Remote, RemoteError } from '../core/remote.js';
import { modelsDir, type Settings } from '../core/settings.js';
import type { ChildSetup } from '../plan/child.js';
import type { LanguageModel } from '../plan/pen.js';
import { plannerTuningOf } from '../plan/tuning.js';

/** The model that the shipped adapters were trained on. */
const TUNED_MODEL = 'smollm2-135m';
const ADAPTERS = ['plan', 'track'];

export interface ModelSource {
  readonly modelFile: string;
  /** Its entry in the manifest, unless it is a GGUF that the user has named. */
  readonly listed: Model | undefined;
}

export function modelSourceOf({ planner }: Settings): ModelSource {
  const named = namedModelFile(planner.model, modelsDir());
  if (named !== undefined) return { modelFile: named, listed: undefined };
  const listed = findModel(planner.model, modelsDir());
  return { modelFile: join(listed.dir, listed.weights?.file ?? ''), listed };
}

export function missingModel({ planner }: Settings, file: string): Problem {
  const remedy = `Run \`cabind models fetch ${planner.model}\`, or correct planner.model`;
  return { file, message: "the planner's model is missing", remedy };
}

export function adapterFiles({ planner: { model, adapters } }: Settings): Record<string, string> {
  const folder = adapters ?? (model === TUNED_MODEL ? join(PACKAGE_ROOT, 'models', 'planner') : false);
  const files = folder ? ADAPTERS.map((name) => [name, join(folder, `${name}.gguf`)] as const) : [];
  return Object.fromEntries(files.filter(([, file]) => existsSync(file)));
}

/** Starts nothing and reads no model until it is asked. Virtual time stands still while it thinks. */
export function createLanguageModel(
  settings: Settings,
  clock: Pick<Clock, 'hold'>,
  log: Logger,
): LanguageModel & Writer {
  const adapters = adapterFiles(settings);
  let remote: Remote<ChildSetup, true, Question | Commission, Chosen | Written> | undefined;
  const open = (): NonNullable<typeof remote> => {
    const { load_ms, answer_ms, idle_ms, context_tokens } = plannerTuningOf(settings).limits;
    const source = modelSourceOf(settings);
    if (!existsSync(source.modelFile)) throw new InputError(missingModel(settings, source.modelFile));
    return new Remote({
      name: 'the planner',
      entry: new URL('../plan/child', import.meta.url),
      where: 'process',
      setup: { ...source, adapters, threads: settings.planner.threads, contextTokens: context_tokens },
      limits: { loadMs: load_ms, answerMs: answer_ms },
      idleMs: idle_ms,
      log,
    });
  };
  return {
    adapters: Object.keys(adapters),
    async choose(question) {
      remote ??= open();
      return clock.hold(remote.ask(question) as Promise<Chosen>);
    },
    async write(commission, signal) {
      remote ??= open();
      return clock.hold(remote.ask(commission, signal) as Promise<Written>);
    },
    close: async () => remote?.close(),
  };
}

/** For a command that cannot do without the model: loads it now, whether the planner is on or not. */
export async function openLanguageModel(settings: Settings, log: Logger): Promise<LanguageModel & Writer> {
  const model = createLanguageModel(settings, realClock, log);
  try {
    await model.choose({ adapter: model.adapters[0], prompt: '1', pieces: [], options: [' a', ' b'] });
    return model;
  } catch (error) {
    await model.close();
    if (!(error instanceof RemoteError)) throw error;
    throw new InputError({
      message: messageOf(error),
      remedy: 'Check that the model and its adapters fit each other, and fit in memory',
    });
  }
}
