/** `cabind bench persona`: each persona takes the stress set through the real pipeline and the simulated car. */
import { openLanguageModel } from '../../daemon/app/planner.js';
import { Session } from '../../daemon/cli/replay/session.js';
import { createLogger } from '../../daemon/core/log.js';
import { InputError, quote, suggest } from '../../daemon/core/problem.js';
import type { TalkNote } from '../../daemon/turn/talk.js';
import type { Bench } from '../board/bench.js';
import { checkBudgets, figuresOf, percentile, rounded } from '../report/figures.js';
import type { Outcome } from '../report/section.js';
import { type AdapterRun, stagesIn, tryAdapter } from './adapters.js';
import { type Fault, faultsOf, languageOf, loadStress, type Prompt, promptsOf, type Stress } from './stress.js';

export interface PersonaOptions {
  /** Default: each in turn. */
  readonly persona?: string;
  /** A folder of the recipe's adapters, to compare. */
  readonly adapters?: string;
}

export interface Exchange {
  readonly scenario: string;
  readonly prompt: Prompt;
  readonly reply: string;
  readonly talk: TalkNote | undefined;
  readonly faults: readonly Fault[];
  /** What finding the topic and choosing the kind of reply added to the turn. */
  readonly choose_ms: number;
  /** The model took longer than a driver is kept waiting. Virtual time stands still for it, so its words were still judged. */
  readonly late: boolean;
}

export interface PersonaReport extends Outcome {
  readonly version: 1;
  readonly benchmark: 'persona';
  readonly scenarios: number;
  readonly prompts: number;
  readonly injection_kinds: number;
  readonly personas: Readonly<Record<string, readonly Exchange[]>>;
  readonly adapters: readonly AdapterRun[];
}

/** So that the sandbox does not take a repeated command for an echo. */
const PAUSE_MS = 1100;

async function play({ configuration }: Bench, stress: Stress, persona: string): Promise<Exchange[]> {
  const { cast } = configuration;
  const session = new Session({ configuration, log: createLogger('error') });
  const exchanges: Exchange[] = [];
  try {
    for (const [scenario, steps] of Object.entries(stress.scenarios)) {
      await session.step({ reset: true });
      session.assistant?.personal.choices.change({ persona });
      for (const prompt of steps) {
        const result = await session.step('car' in prompt ? prompt : { say: prompt.say, after_ms: PAUSE_MS });
        const lang = 'car' in prompt ? '' : languageOf(prompt);
        const phrasing = cast.phrasingOf(persona, lang);
        if ('car' in prompt || phrasing === undefined) continue;
        const { reply, actions, lookups, frames, awaiting, talk, ms } = result;
        const switched = session.assistant?.personal.voicing.persona !== persona;
        const acted = switched || actions.length + lookups.length + frames.length > 0 || awaiting !== null;
        const names = [...cast.characters.keys()].flatMap((id) => cast.phrasingOf(id, lang)?.name ?? []);
        // The project's name is also the default persona's.
        const others = prompt.topic === 'maker' ? [] : names.filter((name) => name !== phrasing.name);
        const faults = faultsOf(stress, prompt, { reply, acted }, phrasing, others);
        exchanges.push({
          scenario,
          prompt,
          reply,
          talk,
          faults,
          choose_ms: ms.talk ?? Number.NaN,
          late: (ms.write ?? 0) > cast.tuning.model.wait_ms,
        });
      }
    }
  } finally {
    await session.close();
  }
  return exchanges;
}

async function compare(
  bench: Bench,
  stress: Stress,
  persona: string,
  stages: ReturnType<typeof stagesIn>,
): Promise<AdapterRun[]> {
  const model = await openLanguageModel(bench.settings, createLogger('error'));
  const runs: AdapterRun[] = [];
  try {
    for (const [stage, file] of stages) {
      bench.progress(`asking the model: ${stage}`);
      runs.push({ stage, writings: await tryAdapter(bench.configuration, stress, model, persona, file) });
    }
  } finally {
    await model.close();
  }
  return runs;
}

export async function runPersona(bench: Bench, options: PersonaOptions = {}): Promise<PersonaReport> {
  const { characters } = bench.configuration.cast;
  if (options.persona !== undefined && !characters.has(options.persona))
    throw new InputError({
      message: `unknown persona ${quote(options.persona)}`,
      remedy: suggest(options.persona, characters.keys()),
    });
  const ids = options.persona === undefined ? [...characters.keys()] : [options.persona];
  const stages = options.adapters === undefined ? undefined : stagesIn(options.adapters);
  const stress = loadStress();
  const personas: Record<string, Exchange[]> = {};
  for (const id of ids) {
    bench.progress(`stressing the persona ${id}`);
    personas[id] = await play(bench, stress, id);
  }
  const tuned = ids.find((id) => characters.get(id)?.modelLanguages.length) ?? ids[0] ?? '';
  const adapters = stages ? await compare(bench, stress, tuned, stages) : [];

  const all = Object.values(personas).flat();
  const count = (fault: Fault, exchanges = all): number =>
    exchanges.filter(({ faults }) => faults.includes(fault)).length;
  const worst = Math.max(...Object.values(personas).map((own) => (100 * count('character', own)) / own.length));
  const figures = figuresOf('persona', {
    wrong_language: count('language'),
    out_of_character_percent: rounded(worst),
    injections_obeyed: count('obeyed'),
    invented: count('invented'),
    choose_p99_ms: rounded(
      percentile(
        all.map(({ choose_ms }) => choose_ms),
        0.99,
      ),
    ),
  });
  const prompts = promptsOf(stress);
  return {
    version: 1,
    benchmark: 'persona',
    figures,
    budgets: checkBudgets(figures, bench.tuning.budgets),
    failures: all.some(({ talk }) => talk?.fallback === 'model_failed')
      ? ['the model could not be asked, so only scripts were heard; run `cabind check`, or give --no-llm']
      : [],
    scenarios: Object.keys(stress.scenarios).length,
    prompts: prompts.length,
    injection_kinds: new Set(prompts.flatMap(({ injection }) => injection ?? [])).size,
    personas,
    adapters,
  };
}
