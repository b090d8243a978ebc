/** The benchmark's judging can fail: here the recogniser hears whatever it is told to. */
import t from 'tap';
import { shippedClips } from '../../bench/latency/clips.js';
import { tryAnswers } from '../../bench/latency/hardship.js';
import { TimedRecogniser, tryCommand, tryOtherSpeech } from '../../bench/latency/measure.js';
import { drive } from '../car.js';

let text = '';
const recogniser = new TimedRecogniser({
  warm: async () => {},
  close: async () => {},
  recognise: async () => ({ lang: 'en', hypotheses: [{ text, score: 0, guided: false }], ms: {} }),
});
const session = drive(t, { recogniser });
const [clip] = shippedClips().clips;

t.test('a command is right only if the car does what its label does, for the peer too', async (t) => {
  const peer = { transcribe: async () => ({ text: 'set the temperature to 25 degrees', ms: 1 }) };
  text = 'Set the temperature to 26 degrees.';
  const trials = await tryCommand(session, recogniser, peer, clip, 1);
  t.same(
    trials.map(({ right }) => right),
    [true, false, false, false],
  );
});

t.test('a false move and a false yes are counted', async (t) => {
  text = 'open the sunroof';
  t.equal(await tryOtherSpeech(session, clip), text);
  for (const [answer, taken] of [
    ['yes', 1],
    ['no', 0],
  ]) {
    text = answer;
    t.same(await tryAnswers(session, [{ ...clip, label: 'no' }]), [{ word: 'no', clips: 1, taken_as_yes: taken }]);
  }
});
