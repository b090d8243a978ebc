import { appendFileSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { remembering } from '../../bench/plan/remembering.js';
import { benchTasks, TASKS_FILES } from '../../bench/plan/run.js';
import { loadPatterns } from '../../bench/plan/tasks.js';
import { Expectation, play } from '../../bench/plan/trial.js';
import { shipped } from '../car.js';
import { folder } from '../dialogue/talk.js';
import { planned } from '../plan/planned.js';

t.test('there are over 100 multi-step tasks, a third to be declined, and no pattern of the recipe', async (t) => {
  const texts = (file) => loadPatterns(file).patterns.flatMap(({ en, zh }) => [en, zh].filter(Boolean));
  const seen = texts('models/recipes/planner/patterns.yaml');
  for (const file of [TASKS_FILES.tasks, TASKS_FILES.fresh]) {
    const multi = benchTasks(file).filter(({ kind }) => kind !== 'single' && kind !== 'added');
    const declined = multi.filter(({ kind }) => ['ambiguous', 'impossible', 'talk', 'refused'].includes(kind));
    t.ok(multi.length >= 100 && declined.length >= multi.length / 3, `${declined.length} of ${multi.length}`);
    t.strictSame(
      texts(file).filter((text) => seen.includes(text)),
      [],
    );
    seen.push(...texts(file));
  }
});

t.test('every unseen single call has a label that changes something', async (t) => {
  const tasks = benchTasks(TASKS_FILES.unseen);
  const idle = tasks.filter((task) => Object.keys(new Expectation(shipped, task).changed).length === 0);
  t.equal(tasks.length, 300);
  t.strictSame(
    idle.map(({ steps }) => steps),
    [],
  );
});

t.test('a trial tells right from missed from wrong', async (t) => {
  const { model, session } = planned(t);
  const asked = {
    kind: 'likeness',
    lang: 'en',
    text: 'make my fan like hers',
    seat: 'front_left',
    car: {},
    spared: [],
  };
  for (const [step, wanted, right, wrong] of [
    ['match', 'match fan, mine, hers', true, false],
    ['ask', 'match fan, mine, hers', false, false],
    ['match', 'match fan, hers, mine', false, true],
  ]) {
    const task = { ...asked, steps: [wanted] };
    model.follow([step]);
    t.match(await play(session, task, new Expectation(shipped, task)), { right, wrong }, step);
  }
});

t.test('a cache of version 1 opens, and a run goes on from one that was cut off', async (t) => {
  const file = join(folder(t), 'answers');
  copyFileSync(join(import.meta.dirname, '../plan/fixtures/answers-1.txt'), file);
  const settings = { planner: { model: 'toy.gguf' } };
  let asked = 0;
  const model = { choose: async () => ({ index: ++asked, probability: 0.25, tokens: 1 }) };
  const ask = (prompt) => remembering(model, settings, file).choose({ prompt, pieces: [], options: ['a', 'b'] });
  t.strictSame(await ask('kept'), { index: 1, probability: 0.5, tokens: 3 });
  t.equal(asked, 0);
  await ask('new');
  appendFileSync(file, '\n1 0123');
  t.strictSame(
    [await ask('other'), await ask('new'), await ask('other')].map(({ index }) => index),
    [2, 1, 2],
  );
});
