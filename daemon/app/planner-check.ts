/** What `cabind check` finds in the planner's configuration and model. */
import { existsSync } from 'node:fs';
import { verifyModel } from '../../drivers/formats/manifest.js';
import { type Problem, quote, suggest } from '../core/problem.js';
import { vagueDescriptions } from '../plan/retrieval.js';
import { plannerTuningOf } from '../plan/tuning.js';
import { PLAN_KEYS } from '../turn/planning.js';
import type { Configuration } from './configuration.js';
import { missingModel, modelSourceOf } from './planner.js';

/** Only a damaged file is a fault: without any of the rest, all but the planner works. */
export async function checkPlanner(
  { settings, catalogue, flows, phrasebooks }: Configuration,
  models: boolean,
): Promise<{ faults: Problem[]; warnings: Problem[]; lacksModel?: boolean }> {
  const tuning = plannerTuningOf(settings);
  const warnings = vagueDescriptions(catalogue, tuning.empty_words);
  if (!settings.planner.enabled) return { faults: [], warnings };
  const unknown = (key: string, names: readonly string[], known: readonly string[]): Problem[] =>
    [...new Set(names)]
      .filter((name) => !known.includes(name))
      .map((name) => tuning.document.problem([key], `unknown name ${quote(name)}`, suggest(name, known)));
  const { senses, groups, side, compared, sensors } = tuning;
  const situations = Object.values(tuning.situations).flatMap(Object.keys);
  for (const [key, names] of Object.entries({
    senses,
    groups,
    situations,
    side,
    compared,
    sensors: Object.keys(sensors),
  }))
    warnings.push(...unknown(key, Object.values(names).flat(), [...catalogue.functions.keys()]));
  warnings.push(...unknown('errands', Object.keys(tuning.errands), Object.keys(flows.flows)));
  warnings.push(...[...phrasebooks.values()].flatMap((book) => book.missing(PLAN_KEYS)));
  const { modelFile, listed } = modelSourceOf(settings);
  if (models && !existsSync(modelFile))
    return { faults: [], warnings: [...warnings, missingModel(settings, modelFile)], lacksModel: true };
  return { faults: models && listed ? await verifyModel(listed) : [], warnings };
}
