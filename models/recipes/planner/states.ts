/**
 * Writes WORK_DIR/track.jsonl, from which the tracker's adapter learns: `states.ts WORK_DIR DATA_DIR DIALOGUES`. They are
 * the questions that a prior puts to the model on dialogues that it was not fitted on, so `prior.ts` must have run.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { goldOf, isAmong } from '../../../bench/track/gold.js';
import { modelSourceOf } from '../../../daemon/app/planner.js';
import { loadSettings } from '../../../daemon/core/settings.js';
import { seededRandom } from '../../../daemon/grammar/sample.js';
import { NO_BELIEF } from '../../../daemon/plan/track/belief.js';
import type { Dialogue } from '../../../daemon/plan/track/dialogues.js';
import { SAME } from '../../../daemon/plan/track/draft.js';
import { Prior } from '../../../daemon/plan/track/prior/prior.js';
import { Scorer } from '../../../daemon/plan/track/prior/scorer.js';
import { TRACK_ADAPTER, track } from '../../../daemon/plan/track/tracker.js';
import { nameOf } from '../../../daemon/plan/track/writer.js';
import { plannerTuningOf } from '../../../daemon/plan/tuning.js';
import { openTokeniser } from '../../../drivers/llm/llama.js';
import type { Question } from '../../../drivers/llm/types.js';
import { type Example, examplesOf } from './examples.js';
import { shuffled } from './fitting.js';
import { foldFile, loadFolds } from './folds.js';
import { goldServices } from './lessons.js';

/** A longer example costs more than it teaches. */
const MOST_TOKENS = 90;

const [work = '', data = '', count = ''] = process.argv.slice(2);
const settings = loadSettings();
const given = plannerTuningOf(settings).tracker;
// The labels answer in the model's place, and outweigh the prior.
const tuning = { ...given, prior: { ...given.prior, model_weight: 10 } };
const tokenise = await openTokeniser(modelSourceOf(settings).modelFile);

async function examplesFrom(dialogue: Dialogue, prior: Prior): Promise<Example[]> {
  const { turns, intents } = dialogue;
  const services = goldServices(dialogue, tuning);
  const examples: Example[] = [];
  let [belief, gold]: [typeof NO_BELIEF, Record<string, string[]>] = [NO_BELIEF, {}];
  for (const [at, turn] of turns.entries()) {
    gold = { ...(turn.frames && gold), ...goldOf(turn) };
    const isRight = ({ pieces }: Question, option: string): boolean => {
      const text = option.trim().replace(/:$/, '');
      const named = (name: string | undefined) =>
        intents.find((one) => nameOf(one, intents) === name?.trim().replace(/:$/, ''));
      if (pieces.at(-1) === '> classify') return named(text)?.service === services[at];
      const classified = pieces.lastIndexOf('> classify');
      const intent = classified < 0 ? belief.intent : named(pieces[classified + 1]);
      const key = intent?.slots.find(({ label }) => pieces.at(-1)?.replace(/^(> resolve|,) /, '') === label)?.key ?? '';
      const value = text === SAME ? belief.state[key] : text;
      return (value ?? gold[key]) === undefined || isAmong(value, gold[key]);
    };
    const asked: { question: Question; index: number }[] = [];
    const choose = async (question: Question) => {
      const right = question.options.map((option) => isRight(question, option));
      if (right[0] === right[1]) return { index: 0, probability: 0.5, tokens: 0 };
      asked.push({ question, index: right.indexOf(true) });
      return { index: right.indexOf(true), probability: 1, tokens: 0 };
    };
    ({ belief } = await track({ model: { adapters: [TRACK_ADAPTER], choose }, prior, tuning, intents }, belief, turn));
    examples.push(...(await examplesOf(asked, tokenise)));
  }
  return examples.filter(({ tokens }) => tokens.length <= MOST_TOKENS);
}

const random = seededRandom(1);
const all = (await loadFolds(data, tuning)).flatMap((fold, i) => {
  const prior = new Prior(Scorer.load(foldFile(work, i)));
  return fold.map((dialogue) => ({ dialogue, prior }));
});
const examples: Example[] = [];
for (const { dialogue, prior } of shuffled(all, random).slice(0, Number(count)))
  examples.push(...(await examplesFrom(dialogue, prior)));
writeFileSync(
  join(work, 'track.jsonl'),
  shuffled(examples, random)
    .map((one) => `${JSON.stringify(one)}\n`)
    .join(''),
);
console.log({ examples: examples.length, tokens: examples.reduce((sum, { tokens }) => sum + tokens.length, 0) });
