/** Makes answers to the car's own questions from `answers.yaml`, for the prior to be fitted on. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { loadConfiguration } from '../../../daemon/app/configuration.js';
import { PACKAGE_ROOT } from '../../../daemon/core/files.js';
import type { Settings } from '../../../daemon/core/settings.js';
import type { World } from '../../../daemon/dialogue/move.js';
import type { Exchange } from '../../../daemon/plan/track/belief.js';
import { plannerTuningOf } from '../../../daemon/plan/tuning.js';
import { FlowSlots } from '../../../daemon/turn/flow-slots.js';

interface Wordings extends Record<'asides' | 'people' | 'time' | 'neither', string[]> {
  readonly questions: Record<'people' | 'time', string>;
  readonly joint: string;
  readonly values: Record<string, string[]>;
}

export interface Answer {
  readonly slots: FlowSlots;
  readonly exchange: Exchange;
  /** The state that it should lead to. */
  readonly gold: Record<string, string[]>;
}

const NEITHER_SHARE = 0.3;

export function makeAnswers(settings: Settings, count: number, random: () => number): Answer[] {
  const languages: Wordings[] = parse(readFileSync(join(PACKAGE_ROOT, 'models/recipes/planner/answers.yaml'), 'utf8'));
  const { flows, grammar } = loadConfiguration(settings);
  // Values are read with no more of the world than this.
  const world = { flows, nowMs: 0, digits: new Map() as World['digits'] } as World;
  const any = <T>(some: readonly T[]): T => some[Math.floor(random() * some.length)] as T;
  const questions = (['people', 'time'] as const).map((asked) => {
    const question = { flow: 'book_table', asked, known: asked === 'time' ? { people: 9 } : {} };
    return { asked, slots: new FlowSlots(question, world, grammar, plannerTuningOf(settings).tracker) };
  });
  return Array.from({ length: count }, () => {
    const [wordings, { asked, slots }] = [any(languages), any(questions)];
    const gold = Object.fromEntries(Object.entries(slots.belief.state).map(([key, value]) => [key, [value]]));
    const line = any(wordings[random() < NEITHER_SHARE ? 'neither' : asked]).replace(
      /\{(\w+)\}/g,
      (_, name: string) => {
        const raw = any(wordings.values[name] ?? []);
        const value = slots.intent.slots.find(({ key }) => key === name)?.normalise(raw);
        if (value !== undefined) gold[name] = [value];
        return raw;
      },
    );
    const aside = any(wordings.asides);
    const user = any([[line], [aside, line], [line, aside]]).join(wordings.joint);
    return { slots, exchange: { system: wordings.questions[asked], user }, gold };
  });
}
