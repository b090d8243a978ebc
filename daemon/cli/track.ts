import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { InputError } from '../core/problem.js';
import type { LanguageModel } from '../plan/pen.js';
import { contextOf, printJson } from './context.js';

async function run(file: string, { schema }: { schema: string }, command: Command): Promise<void> {
  const { missingModel, modelSourceOf, openLanguageModel } = await import('../app/planner.js');
  const { createLogger } = await import('../core/log.js');
  const { RemoteError } = await import('../core/remote.js');
  const { readDialogues } = await import('../plan/track/dialogues.js');
  const { loadIntents } = await import('../plan/track/schema.js');
  const { NO_BELIEF, utterancesOf } = await import('../plan/track/belief.js');
  const { loadPrior } = await import('../plan/track/prior/prior.js');
  const { NO_MODEL, track } = await import('../plan/track/tracker.js');
  const { plannerTuningOf } = await import('../plan/tuning.js');
  const { settings } = contextOf(command);
  const tuning = plannerTuningOf(settings).tracker;
  const { llm } = command.optsWithGlobals<{ llm: boolean }>();
  const prior = loadPrior(tuning);
  if (llm === false && prior === undefined)
    throw new InputError({
      message: 'with its prior off, tracking needs the language model',
      remedy: 'Leave --no-llm out',
    });
  const log = createLogger(settings.log_level);
  const { modelFile } = modelSourceOf(settings);
  const alone = llm === false || (prior !== undefined && !existsSync(modelFile));
  if (alone && llm !== false) log.warn(missingModel(settings, modelFile), 'the prior decides alone');
  let warned = false;
  let model: LanguageModel | undefined;
  try {
    for await (const { dialogue_id, turns, intents } of readDialogues(file, loadIntents(schema, tuning))) {
      if (!alone) model ??= await openLanguageModel(settings, log);
      let belief = NO_BELIEF;
      for (const [turn, exchange] of turns.entries()) {
        if (!warned && utterancesOf(exchange, tuning).some(({ cut }) => cut)) {
          log.warn({ dialogue_id, turn }, `only the first ${tuning.limits.turn_words} words of a line are read`);
          warned = true;
        }
        const options = { model: NO_MODEL, prior, tuning, intents };
        try {
          ({ belief } = await track({ ...options, model: model ?? NO_MODEL }, belief, exchange));
        } catch (error) {
          if (!(error instanceof RemoteError)) throw error;
          log.warn({ dialogue_id, turn, error: error.message }, 'the turn goes without the model');
          if (prior) ({ belief } = await track(options, belief, exchange));
        }
        printJson({ dialogue_id, turn, state: belief.state });
      }
    }
  } finally {
    await model?.close();
  }
}

export function registerTrack(program: Command): void {
  program
    .command('track')
    .description("track each dialogue's state; one JSON line a turn")
    .argument('<dialogues>', 'JSON Lines, one dialogue a line; - is stdin')
    .requiredOption('--schema <file>', 'the services, their intents and their slots')
    .action(run);
}
