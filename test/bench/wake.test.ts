import { readFileSync } from 'node:fs';
import t from 'tap';
import { curveOf } from '../../bench/wake/accuracy.js';
import { countBound, shareBounds } from '../../bench/wake/bounds.js';
import { isTunedOn, mix } from '../../bench/wake/material.js';
import { plot } from '../../bench/wake/plot.js';
import { TrialLog } from '../../bench/wake/trial-log.js';

let files = 0;
const trial = (label, seconds, ...verdicts) => ({ clip: { file: `${files++}.wav`, label }, seconds, verdicts });
const verdict = (phrase, margin, start = 0, wanted = 'wake') => ({ phrase, margin, start, end: start + 10, wanted });

t.test("the wake benchmark's bounds are those of the tables", async (t) => {
  t.same(
    [...shareBounds(5, 100), ...shareBounds(0, 21)].map((bound) => bound.toFixed(4)),
    ['0.0164', '0.1128', '0.0000', '0.1611'],
  );
  t.same(
    [0, 3].map((count) => countBound(count).toFixed(2)),
    ['3.00', '7.75'],
  );
});

t.test('a curve counts the wrong word as a miss, and overlapping alarms as one', async (t) => {
  const said = [[verdict('computer', 3)], [verdict('computer', -2)], [verdict('jarvis', 9)], []];
  const alarms = [verdict('jarvis', 1), verdict('jarvis', 2, 5), verdict('computer', -3, 50)];
  const curve = curveOf(
    { name: 'Words', speech: 'synthetic' },
    'wake',
    said.map((verdicts) => trial('computer', 3, ...verdicts)),
    [trial('talk', 7200, ...alarms, verdict('next track', 5, 90, 'wakeFree'))],
  );
  t.match(curve, { clips: 4, missed: 3, hours: 2, false_alarms: 1, false_per_hour_below_95: countBound(1) / 2 });
  const at = (wanted) => curve.points.find(({ offset }) => offset === wanted);
  t.match(
    [at(-4), at(4)],
    [
      { missed: 2, false_alarms: 2, missed_share_95: shareBounds(2, 4) },
      { missed: 4, false_alarms: 0 },
    ],
  );
  t.match(plot([curve]), /4 clips of synthetic speech, against 2\.00 h.*<polygon points="[\d., -]+"/s);
});

t.test('a recording that is played thrice narrows the interval no more than once', async (t) => {
  const said = [trial('computer', 3), trial('computer', 3, verdict('computer', 1))];
  t.same(curveOf({}, 'wake', [...said, ...said, ...said], said).missed_share_95, shareBounds(1, 2));
});

t.test('a stopped run goes on from its whole sets, but not under another tuning', async (t) => {
  const stopped = readFileSync(new URL('fixtures/wake-trials-1.txt', import.meta.url));
  const file = `${t.testdir({ trials: stopped })}/trials`;
  const played = [];
  const run = async (setup, resume) => {
    const log = new TrialLog(file, setup, resume);
    const play = (set) =>
      log.set(set, async () => played.push(set) && [{ ...trial('new', 1), clip: { file: 'a.wav', label: 'new' } }]);
    return [await play('car'), await play('shop')];
  };
  t.match((await run('abc', true))[0], [{ clip: { label: 'computer' }, verdicts: [{ margin: 4 }] }]);
  await run('abc', true);
  t.same(played.splice(0), ['shop']);
  await run('other', true);
  await run('abc', false);
  t.same(played, ['car', 'shop', 'car', 'shop']);
});

t.test('a reader is tuned on wholly or not at all', async (t) => {
  const files = ['2961-960-0002.wav', '2961-961-0001.wav', '672-122797-0001.wav', 'jarvis_3b.wav', 'jarvis_3a.wav'];
  t.same(
    files.map((file) => isTunedOn({ file: `/set-1/${file}` })),
    [true, true, false, true, false],
  );
});

t.test('noise lies 10 dB below the speech, however much silence surrounds it', async (t) => {
  const speech = new Float32Array(32_000).fill(0.3, 0, 3200);
  const mixed = mix(speech, Float32Array.of(0.9), 0, 100);
  t.equal((20 * Math.log10((mixed[100] - mixed[0]) / mixed[0])).toFixed(2), '10.00');
});
