/** What the model is shown. The car's state leads the part that changes, and is read anew for every step. */

import type { Brief } from './brief.js';
import type { CarView } from './car.js';
import { type LanguageModel, type Opening, quoted } from './pen.js';
import { spoken } from './step.js';
import type { PlannerTuning } from './tuning.js';

export const PLAN_ADAPTER = 'plan';

export function promptFor(brief: Brief, car: CarView, model: LanguageModel, tuning: PlannerTuning): Opening {
  const exact = brief.conditions.some(({ amounts }) => amounts.length > 0);
  const states = [...brief.tools.keys()].map((name) =>
    car.read(name).length > 0 ? `${spoken(name)} ${car.stateOf(name, exact)}` : spoken(name),
  );
  const state = `Car: ${states.join(', ')}`;
  if (model.adapters.includes(PLAN_ADAPTER))
    return { adapter: PLAN_ADAPTER, prompt: `${state}\n${quoted(brief.gloss)}\n` };
  const lines = [
    state,
    ...[...brief.tools].map(([name, description]) => `Tool ${spoken(name)}: ${description}`),
    ...Object.values(brief.branches)
      .flatMap(({ clauses }) => clauses)
      .map(({ letter, text }) => `Clause ${letter}: ${quoted(text)}`),
    ...[...brief.phrases]
      .filter(([shown, text]) => shown !== text)
      .map(([shown, text]) => `${shown} stands for ${quoted(text)}`),
    `Request: ${quoted(brief.text)}`,
  ];
  return { instructions: tuning.instructions, prompt: lines.join('\n') };
}
