/** The planner's accuracy beside the router's, on tasks that it was not trained on and on public lines. */

import { join } from 'node:path';
import { loadConfiguration } from '../../daemon/app/configuration.js';
import { openLanguageModel } from '../../daemon/app/planner.js';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { createLogger } from '../../daemon/core/log.js';
import type { Settings } from '../../daemon/core/settings.js';
import { seededRandom } from '../../daemon/grammar/sample.js';
import type { LanguageModel } from '../../daemon/plan/pen.js';
import { plannerTuningOf } from '../../daemon/plan/tuning.js';
import { measureCommands, measureIdle, type PublicOptions } from './public.js';
import { remembering } from './remembering.js';
import { type Measured, type Scores, shareOf } from './share.js';
import { type Kind, loadPatterns, roundOf, type Task } from './tasks.js';
import { failuresOf, type Played, playAll } from './trial.js';

export interface PlanOptions extends Partial<PublicOptions> {
  readonly cache?: string;
  readonly ablations?: boolean;
}

export interface PlanReport extends Measured {
  /** The systems' scores on the later tasks. */
  readonly fresh: Measured['systems'];
  /** Their scores on the single calls that nothing is tuned on. */
  readonly unseen: Measured['systems'];
}

/** The planner was tuned with the first in view, and the second's failures have been studied. The third's are never listed. */
export const TASKS_FILES: Readonly<Record<'tasks' | 'fresh' | 'unseen', string>> = {
  tasks: join(PACKAGE_ROOT, 'bench', 'plan', 'tasks.yaml'),
  fresh: join(PACKAGE_ROOT, 'bench', 'plan', 'fresh.yaml'),
  unseen: join(PACKAGE_ROOT, 'bench', 'plan', 'unseen.yaml'),
};
const ADDED_TOOLS_FILE = join(PACKAGE_ROOT, 'bench', 'plan', 'added-tools.yaml');
const SEED = 20_240;
const DECLINED: readonly Kind[] = ['ambiguous', 'impossible', 'talk'];

export function benchTasks(file: string): Task[] {
  return roundOf(loadPatterns(file), seededRandom(SEED));
}

function scoresOf(played: readonly Played[], sure: number): Scores {
  const of = (...kinds: Kind[]): Played[] => played.filter(({ task }) => kinds.includes(task.kind));
  const spoken = (some: readonly Played[], lang: string): Played[] => some.filter(({ task }) => task.lang === lang);
  const multi = played.filter(({ task }) => task.kind !== 'single' && task.kind !== 'added');
  const checks = played.flatMap(({ result }) => result.plan?.nodes ?? []).filter(({ step }) => step.startsWith('if '));
  const right = ({ right }: Played): boolean => right;
  const afterYes = ({ rightAfterYes }: Played): boolean => rightAfterYes;
  /** Plans that would change something, by the product of their steps' probabilities. */
  const confident = (least: number, most: number): Played[] =>
    played.filter(({ result }) => {
      const nodes = result.plan?.nodes ?? [];
      const confidence = nodes.reduce((product, { probability }) => product * probability, 1);
      const acts = result.route === 'planner' && nodes.some(({ step }) => /^(do|match) /.test(step));
      return acts && confidence >= least && confidence < most;
    });
  const due = (one: Played): boolean => afterYes(one) && !DECLINED.includes(one.task.kind);
  return {
    multi_step: shareOf(multi, right),
    multi_step_after_yes: shareOf(multi, afterYes),
    multi_step_en: shareOf(spoken(multi, 'en'), right),
    multi_step_zh: shareOf(spoken(multi, 'zh'), right),
    to_be_done: shareOf(of('condition', 'likeness', 'situation', 'errand'), right),
    conditions: shareOf(of('condition'), right),
    likenesses: shareOf(of('likeness'), right),
    situations: shareOf(of('situation'), right),
    errands: shareOf(of('errand'), right),
    left_alone: shareOf(of('refused', ...DECLINED), right),
    single: shareOf(of('single'), right),
    single_after_yes: shareOf(of('single'), afterYes),
    single_en: shareOf(spoken(of('single'), 'en'), right),
    single_zh: shareOf(spoken(of('single'), 'zh'), right),
    added_tools: shareOf(of('added'), right),
    added_tools_after_yes: shareOf(of('added'), afterYes),
    wrong_actions: shareOf(played, ({ wrong }) => wrong),
    sure_plans: shareOf(confident(sure, Number.POSITIVE_INFINITY), due),
    unsure_plans: shareOf(confident(0, sure), due),
    drift: shareOf(checks, ({ drifted }) => drifted === true),
  };
}

/** A model that is asked for one step only. */
function onePass(model: LanguageModel): LanguageModel {
  return {
    ...model,
    choose: async (question) =>
      question.pieces.filter((piece) => piece === '>').length > 1
        ? { index: question.options.length - 1, probability: 1, tokens: 0 }
        : model.choose(question),
  };
}

async function measureTasks(
  settings: Settings,
  model: LanguageModel,
  file: string,
  ablations = false,
): Promise<Measured> {
  const configuration = loadConfiguration(settings);
  const extended = loadConfiguration({ ...settings, tools: [...settings.tools, ADDED_TOOLS_FILE] });
  const tasks = benchTasks(file);
  const added = tasks.filter(({ kind }) => kind === 'added');
  const usual = tasks.filter((task) => !added.includes(task));
  const planners = { router: false as const, with_planner: model, ...(ablations && { one_pass: onePass(model) }) };
  const systems: Record<string, Scores> = {};
  const failures: string[] = [];
  for (const [name, planner] of Object.entries(planners)) {
    const played = [...(await playAll(configuration, planner, usual)), ...(await playAll(extended, planner, added))];
    systems[name] = scoresOf(played, plannerTuningOf(settings).thresholds.act);
    if (planner === model) failures.push(...failuresOf(played));
  }
  return { systems, failures };
}

export async function measurePlans(
  settings: Settings,
  parts: readonly string[],
  { data, tuning, cache, ablations }: PlanOptions,
): Promise<PlanReport> {
  const model = remembering(await openLanguageModel(settings, createLogger('warn')), settings, cache);
  try {
    const tasks = (part: keyof typeof TASKS_FILES): Promise<Measured> | undefined =>
      parts.includes(part) ? measureTasks(settings, model, TASKS_FILES[part], ablations) : undefined;
    const lines = (part: string, measure: typeof measureIdle): Promise<Measured> | undefined =>
      parts.includes(part) && data ? measure(loadConfiguration(settings), model, { data, tuning }) : undefined;
    const fresh = await tasks('fresh');
    const unseen = await tasks('unseen');
    const rest = [await tasks('tasks'), await lines('commands', measureCommands), await lines('idle', measureIdle)];
    const systems: Record<string, Scores> = {};
    for (const [name, scores] of rest.flatMap((one) => Object.entries(one?.systems ?? {})))
      systems[name] = { ...systems[name], ...scores };
    const failures = [fresh, ...rest].flatMap((one) => one?.failures ?? []);
    return { systems, fresh: fresh?.systems ?? {}, unseen: unseen?.systems ?? {}, failures };
  } finally {
    await model.close();
  }
}
