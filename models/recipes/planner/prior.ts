/** Fits the tracker's prior on the tuning dialogues of MultiWOZ and SGD: `prior.ts WORK_DIR DATA_DIR` writes WORK_DIR/track.prior. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSettings } from '../../../daemon/core/settings.js';
import { seededRandom } from '../../../daemon/grammar/sample.js';
import { type Belief, NO_BELIEF } from '../../../daemon/plan/track/belief.js';
import type { Dialogue } from '../../../daemon/plan/track/dialogues.js';
import { Prior } from '../../../daemon/plan/track/prior/prior.js';
import type { Scorer } from '../../../daemon/plan/track/prior/scorer.js';
import { NO_MODEL, track } from '../../../daemon/plan/track/tracker.js';
import { plannerTuningOf } from '../../../daemon/plan/tuning.js';
import { makeAnswers } from './answers.js';
import { type Choice, Fitting } from './fitting.js';
import { foldFile, loadFolds } from './folds.js';
import { kindsIn, mentionChoices, turnChoices, valueChoices } from './lessons.js';

const CAR_ANSWERS = 1500;

const [work = '', data = ''] = process.argv.slice(2);
const settings = loadSettings();
const tuning = plannerTuningOf(settings).tracker;
const random = seededRandom(1);
const folds = await loadFolds(data, tuning);
const without = (choices: readonly Choice[][], fold: number): Choice[] => choices.filter((_, i) => i !== fold).flat();

/** One without each fold, and a last one from them all. */
function fitMentions(): Scorer[] {
  // MultiWOZ has no labels for what the system says, but its places come up in many dialogues.
  const places = kindsIn(
    folds.flat().filter(({ services }) => !services),
    tuning,
  );
  const choices = folds.map((fold) =>
    fold.flatMap((one) => mentionChoices(one, one.services ? kindsIn([one], tuning) : places, tuning, random)),
  );
  return [...folds.keys(), -1].map((fold) => new Fitting().fit(without(choices, fold), 2, 0.3));
}

async function beliefsOf({ turns, intents }: Dialogue, prior: Prior): Promise<Belief[]> {
  const beliefs: Belief[] = [];
  for (const turn of turns)
    beliefs.push((await track({ model: NO_MODEL, prior, tuning, intents }, beliefs.at(-1) ?? NO_BELIEF, turn)).belief);
  return beliefs;
}

mkdirSync(work, { recursive: true });
const finders = fitMentions();
const labelled = folds.map((fold, i) => {
  const prior = new Prior(finders[i] as Scorer);
  return fold.flatMap((dialogue) => turnChoices(dialogue, prior, tuning, random));
});
const tracked: Choice[] = [];
for (const [i, fold] of folds.entries()) {
  const scorer = new Fitting(finders[i]).fit(without(labelled, i), 1, 0.05);
  writeFileSync(foldFile(work, i), scorer.toFile());
  const prior = new Prior(scorer);
  for (const dialogue of fold)
    tracked.push(...turnChoices(dialogue, prior, tuning, random, await beliefsOf(dialogue, prior)));
}
const finder = new Prior(finders.at(-1) as Scorer);
const answers = makeAnswers(settings, CAR_ANSWERS, random).flatMap(({ slots: { belief, intent }, exchange, gold }) =>
  valueChoices(finder.sceneOf(belief, exchange, [intent], tuning), intent.service, intent.service, gold),
);
const choices = [...labelled.flat(), ...tracked, ...answers];
writeFileSync(join(work, 'track.prior'), new Fitting(finders.at(-1)).fit(choices, 3, 0.025).toFile());
console.log({ dialogues: folds.flat().length, choices: choices.length });
