import type { Command } from 'commander';
import { NO_DEVICE } from '../../drivers/audio/types.js';
import type { Configuration } from '../app/configuration.js';
import { InputError, type Problem } from '../core/problem.js';
import type { Settings } from '../core/settings.js';
import { contextOf, EXIT_BAD_INPUT, EXIT_FAILED, printLine, printProblems, printWarnings } from './context.js';

interface Inspection {
  /** Undefined if it does not load. */
  readonly configuration: Configuration | undefined;
  /** What keeps it from running. */
  readonly faults: Problem[];
  /** What runs, and is wrong. */
  readonly findings: Problem[];
  readonly warnings: Problem[];
  readonly summary: string;
}

export async function inspect(settings: Settings, models: boolean): Promise<Inspection> {
  const { loadConfiguration } = await import('../app/configuration.js');
  const { checkModels, tuningOf } = await import('../listen/recogniser.js');
  const { checkListener } = await import('../listen/wake/listener.js');
  const { checkClassifier } = await import('../understand/classifier.js');
  const { checkPlanner } = await import('../app/planner-check.js');
  const { checkPersonas } = await import('../app/persona-check.js');
  const { lintPolicy } = await import('./policy/lint.js');
  const { loadVoiceSetup } = await import('../speak/tuning.js');
  const { verifyModel } = await import('../../drivers/formats/manifest.js');
  const { loadBenchTuning } = await import('../../bench/board/tuning.js');
  const { loadConsoleTuning, loadWordings } = await import('../console/layout.js');
  const { native } = await import('../../drivers/linux/native.js');
  const faults: Problem[] = [];
  const findings: Problem[] = [];
  const warnings: Problem[] = [];
  const note = (error: unknown): [] => {
    if (!(error instanceof InputError)) throw error;
    faults.push(...error.problems);
    return [];
  };
  let summary = '';
  let intact = 'models intact';
  let configuration: Configuration | undefined;
  try {
    configuration = loadConfiguration(settings);
    const { map, policy, catalogue, grammar, interpreter, phrasebooks } = configuration;
    const tools = [...catalogue.functions.keys(), ...catalogue.services.keys()];
    for (const finding of lintPolicy(policy, map).findings)
      (finding.severity === 'error' ? findings : warnings).push(finding);
    findings.push(...grammar.checkExamples(), ...grammar.checkCollisions());
    for (const collision of interpreter.lexicon.collisions) (collision.overrides ? warnings : findings).push(collision);
    faults.push(...checkClassifier(interpreter.tuning));
    warnings.push(...map.warnings, ...[...phrasebooks.values()].flatMap((book) => book.unnamed(tools)));
    warnings.push(...checkPersonas(configuration));
    const planner = await checkPlanner(configuration, models);
    faults.push(...planner.faults);
    warnings.push(...planner.warnings);
    summary = `${map.signals.size} signals, ${policy.rules.length} rules, ${tools.length} tools, ${grammar.templates.length} sentences`;
    if (planner.lacksModel) intact = "models intact but for the planner's, which is missing";
  } catch (error) {
    note(error);
  }
  if (models) faults.push(...(await checkModels(settings).catch(note)));
  try {
    const { model } = loadVoiceSetup(settings);
    if (models && settings.audio.output.device !== NO_DEVICE) faults.push(...(await verifyModel(model)));
  } catch (error) {
    note(error);
  }
  for (const load of [tuningOf, loadBenchTuning, loadConsoleTuning, loadWordings]) {
    try {
      load(settings);
    } catch (error) {
      note(error);
    }
  }
  try {
    native();
  } catch (error) {
    // Only the daemon needs it.
    warnings.push(...(error as InputError).problems);
  }
  warnings.push(...(await checkListener(settings, models).catch(note)));
  return { configuration, faults, findings, warnings, summary: models ? `${summary}, ${intact}` : summary };
}

async function check({ models }: { models: boolean }, command: Command): Promise<void> {
  const { faults, findings, warnings, summary } = await inspect(contextOf(command).settings, models);
  printWarnings(warnings);
  printProblems([...faults, ...findings]);
  if (faults.length > 0) process.exitCode = EXIT_BAD_INPUT;
  else if (findings.length > 0) process.exitCode = EXIT_FAILED;
  else printLine(`ok: ${summary}`);
}

export function registerCheck(program: Command): void {
  program
    .command('check')
    .description('validate the configuration, DBC, rules and models, and list every problem')
    .option('--no-models', 'leave the models out')
    .action(check);
}
