/**
 * Adds training dialogues to WORK_DIR/plan.jsonl: `plans.ts WORK_DIR SEED ROUNDS [DATA_DIR]`. A scripted model plays each through
 * the real loop, and it is kept only if the car ends as its pattern says. DATA_DIR adds public lines that ask for nothing.
 */
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ScriptedModel } from '../../../bench/plan/scripted.js';
import { loadPatterns, roundOf, type Task } from '../../../bench/plan/tasks.js';
import { Expectation, play, sessionWith } from '../../../bench/plan/trial.js';
import { loadLabels } from '../../../bench/understand/labels.js';
import { loadLines } from '../../../bench/understand/lines.js';
import { loadConfiguration } from '../../../daemon/app/configuration.js';
import { modelSourceOf } from '../../../daemon/app/planner.js';
import { loadSettings } from '../../../daemon/core/settings.js';
import type { Call } from '../../../daemon/core/types.js';
import { seededRandom } from '../../../daemon/grammar/sample.js';
import type { Brief } from '../../../daemon/plan/brief.js';
import { CarView } from '../../../daemon/plan/car.js';
import type { Opening } from '../../../daemon/plan/pen.js';
import { Plan } from '../../../daemon/plan/plan.js';
import { PLAN_ADAPTER, promptFor } from '../../../daemon/plan/prompt.js';
import type { PlanTree } from '../../../daemon/plan/tree.js';
import { plannerTuningOf } from '../../../daemon/plan/tuning.js';
import { ToolRegistry } from '../../../daemon/tools/registry.js';
import { brieferOf, languageOf } from '../../../daemon/turn/plan-briefing.js';
import { openTokeniser } from '../../../drivers/llm/llama.js';
import { examplesOf } from './examples.js';

const PUBLIC_LINES_A_ROUND = 30;
const MOST_REPEATS = 4;

const [work = '', seed = '', rounds = '', data] = process.argv.slice(2);
const settings = loadSettings(join(import.meta.dirname, 'cabind.yaml'));
const configuration = loadConfiguration(settings);
const { catalogue, map } = configuration;
const tools = new ToolRegistry(catalogue, { map, read: () => undefined } as never);
const [language, tuning] = [languageOf(configuration), plannerTuningOf(settings)];
const briefer = brieferOf(configuration, language, tools, tuning);
const random = seededRandom(Number(seed));
const shuffled = <T>(list: readonly T[]): T[] =>
  list
    .map((one) => ({ one, by: random() }))
    .sort((a, b) => a.by - b.by)
    .map(({ one }) => one);

/** Calls that the router reads by itself become its clause's letter. */
function scriptOf(task: Task, { branches, phrases, errand }: Brief, expected: Expectation): string[] {
  const clauses = Object.values(branches).flatMap((branch) => branch.clauses);
  if (task.kind === 'situation' && branches.met.situations.length > 0)
    return [`do ${branches.met.situations.join(', ')}.`];
  if (task.kind === 'errand' && errand) {
    const query = String(expected.services[0]?.args.query).replaceAll('_', ' ');
    const [shown = 'none'] =
      [...phrases].find(([, text]) => text === query) ?? [...phrases].find(([, text]) => text.includes(query)) ?? [];
    return [`do ${[`errand ${shown}`, ...clauses.map(({ letter }) => letter)].join(', ')}.`];
  }
  const letterOf = (written: string): string | undefined => {
    const call = expected.callOf(written);
    const writes = Object.entries(expected.writesOf(call));
    return clauses.find(({ calls }) => {
      const read = Object.assign({}, ...calls.map((one) => expected.writesOf(one)));
      if (writes.length === 0) return calls.some(({ tool, args }) => (args.flow ?? tool) === call.tool);
      return writes.every(([signal, value]) => isDeepStrictEqual(read[signal], value));
    })?.letter;
  };
  const blanks = [...phrases];
  return task.steps.map((step, i) => {
    const end = i + 1 < task.steps.length ? ';' : '.';
    if (step.startsWith('match ')) return 'match';
    if (!step.startsWith('do ')) return step;
    const shown = (call: string): string =>
      call.replace(/\p{Script=Han}+/gu, (words) => blanks.find(([, text]) => text === words)?.[0] ?? words);
    return `do ${[
      ...new Set(
        step
          .slice(3)
          .split(', ')
          .map((call) => letterOf(call) ?? shown(call)),
      ),
    ].join(', ')}${end}`;
  });
}

function publicTasks(): Task[] {
  const lines = data === undefined ? [] : loadLines(data, loadLabels(), settings);
  return shuffled(lines.filter(({ heldOut, kind }) => !heldOut && kind === 'nothing'))
    .filter(({ text }) => briefer.brief(text))
    .map(({ text }) => ({
      kind: 'talk',
      lang: 'en',
      text,
      seat: 'front_left',
      car: {},
      steps: ['nothing'],
      spared: [],
    }));
}

/** Runs the loop on a car that obeys at once. Undefined unless it asks for just what the pattern says. */
async function dryRun(task: Task, brief: Brief, expected: Expectation): Promise<PlanTree | undefined> {
  const car = new CarView(expected.tools, catalogue, tuning, task.seat);
  const prompt = (): Opening => promptFor(brief, car, model, tuning);
  const steps = new Plan({
    ...language,
    brief,
    car,
    tuning,
    prompt,
    leaningTo: () => 0,
    choose: (question) => model.choose(question),
  }).run();
  const calls: Call[] = [];
  let next = await steps.next();
  for (; !next.done; next = await steps.next([])) calls.push(...next.value);
  const { tree, unsure, offers } = next.value;
  const effects = [...calls, ...unsure, ...offers].flatMap((call) => car.effectsOf(call) ?? []);
  const changes = effects.flatMap((one) =>
    one.kind === 'signal' && one.from !== one.to ? [[one.signal, one.to]] : [],
  );
  return isDeepStrictEqual(Object.fromEntries(changes), expected.changed) ? tree : undefined;
}

/** The first dialogue of each shape is played to the whole pipeline, and so is every one that meets a refusal. */
async function checked(task: Task, brief: Brief, expected: Expectation, script: readonly string[]): Promise<boolean> {
  const shape = `${task.kind} ${script.map((step) => step.split(' ', 2))}`;
  const played = task.kind === 'refused' || !shapes.has(shape);
  const trial = played ? await play(session, task, expected) : undefined;
  const tree = trial ? trial.rightAfterYes && trial.result.plan : await dryRun(task, brief, expected);
  const opening = (step = ''): string =>
    step
      .replace(/[:,.;]/g, '')
      .split(' ', step.startsWith('match') ? 1 : 2)
      .join();
  const followed =
    tree && tree.ending !== 'model_failed' && script.every((step, i) => opening(step) === opening(tree.nodes[i]?.step));
  if (followed && played) shapes.add(shape);
  counts.played += Number(played);
  return followed === true;
}

const tokenise = await openTokeniser(modelSourceOf(settings).modelFile);
const patterns = loadPatterns(join(import.meta.dirname, 'patterns.yaml'));
const model = new ScriptedModel([PLAN_ADAPTER]);
const session = sessionWith(configuration, model);
const idle = publicTasks();
const shapes = new Set<string>();
const repeats = new Map<string, number>();
const counts = { kept: 0, played: 0, failed: 0, tokens: 0 };
mkdirSync(work, { recursive: true });
for (let round = 0; round < Number(rounds); round++) {
  for (const task of shuffled([...roundOf(patterns, random), ...idle.splice(0, PUBLIC_LINES_A_ROUND)])) {
    const brief = briefer.brief(task.text);
    if (brief === undefined) continue;
    const expected = new Expectation(configuration, task);
    const script = scriptOf(task, brief, expected);
    const line = `${brief.gloss} | ${script.join(' / ')}`;
    repeats.set(line, (repeats.get(line) ?? 0) + 1);
    if ((repeats.get(line) ?? 0) > MOST_REPEATS) continue;
    model.follow(script);
    if (!(await checked(task, brief, expected, script))) {
      counts.failed++;
      console.error(`dropped: ${task.text} | ${line}`);
      continue;
    }
    counts.kept++;
    for (const example of await examplesOf(model.asked, tokenise)) {
      counts.tokens += example.tokens.length;
      appendFileSync(join(work, 'plan.jsonl'), `${JSON.stringify({ ...example, line })}\n`);
    }
  }
}
await session.close();
console.log(counts);
