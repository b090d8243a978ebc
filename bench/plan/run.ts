/** The planner's accuracy beside the router's, on tasks that it was not trained on and on lines that ask for nothing. */
import { join } from 'node:path';
import { type Configuration, loadConfiguration } from '../../daemon/app/configuration.js';
import { openLanguageModel } from '../../daemon/app/planner.js';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { createLogger } from '../../daemon/core/log.js';
import { InputError } from '../../daemon/core/problem.js';
import type { Settings } from '../../daemon/core/settings.js';
import { seededRandom } from '../../daemon/grammar/sample.js';
import type { LanguageModel } from '../../daemon/plan/pen.js';
import { drawPlan } from '../../daemon/plan/tree.js';
import { plannerTuningOf } from '../../daemon/plan/tuning.js';
import { ToolRegistry } from '../../daemon/tools/registry.js';
import { brieferOf, languageOf } from '../../daemon/turn/plan-briefing.js';
import { loadLabels } from '../understand/labels.js';
import { loadLines } from '../understand/lines.js';
import { remembering } from './remembering.js';
import { type Share, shareOf } from './share.js';
import { type Kind, loadPatterns, roundOf, type Task } from './tasks.js';
import { Expectation, play, sessionWith, type Trial } from './trial.js';

export interface PlanOptions {
  readonly data?: string;
  readonly cache?: string;
  readonly ablations?: boolean;
}

export type Scores = Record<string, Share>;

export interface PlanReport {
  readonly systems: Record<string, Scores>;
  readonly failures: readonly string[];
}

type Played = Trial & { readonly task: Task };

export const TASKS_FILE: string = join(PACKAGE_ROOT, 'bench', 'plan', 'tasks.yaml');
const ADDED_TOOLS_FILE = join(PACKAGE_ROOT, 'bench', 'plan', 'added-tools.yaml');
const SEED = 20_240;
const DECLINED: readonly Kind[] = ['ambiguous', 'impossible', 'talk'];
/** So that a line which closes or switches off something shows, and so that conditions hold. */
const BUSY_CAR = {
  'Vehicle.Body.Raindetection.Intensity': 10,
  'Vehicle.Cabin.Sunroof.Position': 40,
  'Vehicle.Cabin.Door.Row1.DriverSide.Window.Position': 40,
  'Vehicle.Cabin.HVAC.Station.Row1.Passenger.Temperature': 25,
  'Vehicle.Cabin.HVAC.IsAirConditioningActive': true,
};

export function benchTasks(): Task[] {
  return roundOf(loadPatterns(TASKS_FILE), seededRandom(SEED));
}

async function playAll(
  configuration: Configuration,
  planner: LanguageModel | false,
  tasks: readonly Task[],
): Promise<Played[]> {
  const session = sessionWith(configuration, planner);
  const played: Played[] = [];
  try {
    for (const task of tasks) {
      const trial = await play(session, task, new Expectation(configuration, task));
      if (trial.result.plan?.ending === 'model_failed')
        throw new InputError({ message: "the planner's model failed", remedy: 'Run `cabind check`' });
      played.push({ ...trial, task });
    }
  } finally {
    await session.close();
  }
  return played;
}

function scoresOf(played: readonly Played[]): Scores {
  const of = (...kinds: Kind[]): Played[] => played.filter(({ task }) => kinds.includes(task.kind));
  const multi = played.filter(({ task }) => task.kind !== 'single' && task.kind !== 'added');
  const checks = played.flatMap(({ result }) => result.plan?.nodes ?? []).filter(({ step }) => step.startsWith('if '));
  const right = ({ right }: Played): boolean => right;
  const afterYes = ({ rightAfterYes }: Played): boolean => rightAfterYes;
  return {
    multi_step: shareOf(multi, right),
    multi_step_after_yes: shareOf(multi, afterYes),
    multi_step_en: shareOf(
      multi.filter(({ task }) => task.lang === 'en'),
      right,
    ),
    multi_step_zh: shareOf(
      multi.filter(({ task }) => task.lang === 'zh'),
      right,
    ),
    conditions: shareOf(of('condition'), right),
    likenesses: shareOf(of('likeness'), right),
    situations: shareOf(of('situation'), right),
    errands: shareOf(of('errand'), right),
    left_alone: shareOf(of('refused', ...DECLINED), right),
    single: shareOf(of('single'), right),
    single_after_yes: shareOf(of('single'), afterYes),
    added_tools: shareOf(of('added'), right),
    added_tools_after_yes: shareOf(of('added'), afterYes),
    wrong_actions: shareOf(played, ({ wrong }) => wrong),
    drift: shareOf(checks, ({ drifted }) => drifted === true),
  };
}

/** The held-out public lines that ask for nothing. Only those that could reach the planner need playing. */
function idleLines(configuration: Configuration, data: string): { total: number; tasks: Task[] } {
  const { settings, catalogue, map } = configuration;
  const lines = loadLines(data, loadLabels(), settings).filter(({ heldOut, kind }) => heldOut && kind === 'nothing');
  const tools = new ToolRegistry(catalogue, { map, read: () => undefined } as never);
  const briefer = brieferOf(configuration, languageOf(configuration), tools, plannerTuningOf(settings));
  // Without a cue the planner only ever asks.
  const reaching = lines.filter(({ text }) => briefer.brief(text)?.cued);
  const taskOf = (text: string): Task => ({
    kind: 'talk',
    lang: 'en',
    text,
    seat: 'front_left',
    car: BUSY_CAR,
    steps: [],
    spared: [],
  });
  return { total: lines.length, tasks: reaching.map(({ text }) => taskOf(text)) };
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

export async function measurePlans(
  settings: Settings,
  parts: readonly string[],
  options: PlanOptions,
): Promise<PlanReport> {
  const configuration = loadConfiguration(settings);
  const extended = loadConfiguration({ ...settings, tools: [...settings.tools, ADDED_TOOLS_FILE] });
  const model = remembering(await openLanguageModel(settings, createLogger('warn')), settings, options.cache);
  const tasks = parts.includes('tasks') ? benchTasks() : [];
  const idle = parts.includes('idle') && options.data ? idleLines(configuration, options.data) : undefined;
  const systems: Record<string, Scores> = {};
  const failures: string[] = [];
  try {
    const planners = {
      router: false as const,
      with_planner: model,
      ...(options.ablations && { one_pass: onePass(model) }),
    };
    for (const [name, planner] of Object.entries(planners)) {
      const played = [
        ...(await playAll(
          configuration,
          planner,
          tasks.filter(({ kind }) => kind !== 'added'),
        )),
        ...(await playAll(
          extended,
          planner,
          tasks.filter(({ kind }) => kind === 'added'),
        )),
      ];
      const lines = planner === model && idle ? await playAll(configuration, planner, idle.tasks) : [];
      const planned = lines.filter(({ result }) => result.route === 'planner');
      const amongAll = (counts: (one: Played) => boolean): Share =>
        shareOf(
          Array.from({ length: idle?.total ?? 0 }, (_, i) => planned[i]),
          (one) => one !== undefined && counts(one),
        );
      systems[name] = {
        ...(tasks.length > 0 && scoresOf(played)),
        ...(planner === model &&
          idle && {
            idle_changes: amongAll(({ wrong }) => wrong),
            idle_questions: amongAll(({ result }) => result.awaiting !== null),
          }),
      };
      for (const { task, result, right, wrong } of planner === model ? [...played, ...planned] : []) {
        const plan = result.plan ? drawPlan(result.plan, 'text').replace(/\n */g, ' > ') : 'not planned';
        if (wrong || !right) failures.push(`${wrong ? 'WRONG' : 'missed'}: ${task.text} | ${plan} | ${result.reply}`);
      }
    }
  } finally {
    await model.close();
  }
  return { systems, failures };
}
