import t from 'tap';
import { descend } from '../../drivers/llm/branches.js';
import { examplesOf } from '../../models/recipes/planner/examples.js';

t.test('the model is asked only where options part, and only about the tokens allowed there', async (t) => {
  const asked = [];
  const choice = await descend(
    [
      [1, 2, 3],
      [1, 2, 4, 5, 6],
      [1, 2, 4, 5, 7],
      [1, 2, 8],
    ],
    async (sofar, allowed) => {
      asked.push([sofar, allowed]);
      return allowed.map((token) => Math.log({ 4: 2, 7: 3 }[token] ?? 1));
    },
  );
  t.strictSame(asked, [
    [
      [1, 2],
      [3, 4, 8],
    ],
    [
      [1, 2, 4, 5],
      [6, 7],
    ],
  ]);
  t.equal(choice.index, 2);
  t.equal(choice.probability.toFixed(6), '0.375000');
  await t.rejects(
    descend([[1], [2]], async () => [Number.NaN, 0]),
    /no usable/,
  );
});

t.test('the recipe trains on those same forks, and packs a dialogue once', async (t) => {
  const tokenise = (text) => [...text].map((letter) => letter.charCodeAt(0) - 96);
  const asked = [
    { question: { prompt: 'a', pieces: [], options: ['bc', 'bd'] }, index: 1 },
    { question: { prompt: 'a', pieces: ['bd'], options: ['e', 'f'] }, index: 0 },
    { question: { prompt: 'b', pieces: [], options: ['e', 'f'] }, index: 1 },
  ];
  t.strictSame(await examplesOf(asked, tokenise), [
    {
      tokens: [1, 2, 4],
      forks: [
        [1, 1, [3, 4]],
        [2, 0, [5, 6]],
      ],
    },
    { tokens: [2], forks: [[0, 1, [5, 6]]] },
  ]);
});
