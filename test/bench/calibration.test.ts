import t from 'tap';
import { calibrate, misheard } from '../../bench/understand/calibration.js';
import { shipped } from '../car.js';
import { routerWith } from '../understand/lines.js';

t.test('a confidence is fitted on the tuning readings alone, and checked on the others', async (t) => {
  const some = (kind, heldOut, confidence, rights) => rights.map((right) => ({ kind, heldOut, confidence, right }));
  const { kinds, expected_error } = calibrate([
    ...some('written', false, 0.9, [true, true, true]),
    ...some('written', true, 0.75, [true, false]),
    ...some('by_sound', false, 0.9, [true, false]),
  ]);
  t.same(kinds, {
    by_sound: { tuning: [1, 2], fitted: 0.5, held_out: [0, 0], stated: null },
    written: { tuning: [3, 3], fitted: 0.8, held_out: [1, 2], stated: 0.75 },
  });
  t.equal(expected_error, 0.25);
});

t.test('a misheard copy keeps its labels and its sounds, and differs in writing', async (t) => {
  const lines = ['风量大', '亮', 'fan up'].map((text) => ({ text, wishes: [text] }));
  t.same(misheard(lines), [
    { text: '风亮大', wishes: ['风量大'] },
    { text: '量', wishes: ['亮'] },
  ]);
});

t.test('each kind of reading reports its own fitted confidence, and the weakest speaks for a sentence', async (t) => {
  const { interpreter } = shipped;
  const route = routerWith(interpreter);
  for (const [say, basis] of [
    ['打开车窗', 'template'],
    ['打开冰箱和天窗', 'written'],
    ['打开天窗风亮调到三挡', 'by_sound'],
    ['打开通风', 'ambiguous'],
  ]) {
    const found = await route(say);
    t.has(found, { basis, confidence: interpreter.tuning.confidence[basis] }, say);
    t.equal(found.proposal?.why, basis === 'ambiguous' ? 'unsure' : undefined, 'only the last is asked about');
  }
});
