/** Splits the tuning dialogues, so that each can be met by a prior that was not fitted on it. */
import { join } from 'node:path';
import { loadSet } from '../../../bench/track/gold.js';
import type { Dialogue } from '../../../daemon/plan/track/dialogues.js';
import { hash } from '../../../daemon/plan/track/prior/scorer.js';
import type { TrackerTuning } from '../../../daemon/plan/track/tuning.js';

const FOLDS = 3;

/** SGD is split by a dialogue's first service in the alphabet, so that a fold has services that are new to the rest. */
export async function loadFolds(data: string, tuning: TrackerTuning): Promise<Dialogue[][]> {
  const all = [...(await loadSet(data, 'multiwoz', 'tune', tuning)), ...(await loadSet(data, 'sgd', 'tune', tuning))];
  const foldOf = ({ services, dialogue_id }: Dialogue): number =>
    Math.abs(hash(services?.toSorted()[0] ?? `${dialogue_id}`)) % FOLDS;
  return Array.from({ length: FOLDS }, (_, fold) => all.filter((dialogue) => foldOf(dialogue) === fold));
}

/** The prior that was fitted without this fold. */
export const foldFile = (work: string, fold: number): string => join(work, `without-${fold}.prior`);
