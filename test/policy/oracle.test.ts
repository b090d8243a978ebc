import t from 'tap';
import { sabotages } from '../../bench/safety/sabotage.js';
import { Trips } from '../../bench/safety/trips.js';
import { timeVerdicts } from '../../bench/safety/verdict-time.js';

const trips = new Trips();

t.test('random trips break no rule, report no false "done" and refuse nothing plainly safe', async (t) => {
  const tally = await trips.run(2000, 7);
  t.same(tally.examples, []);
  t.ok(tally.request_frames > 600 && tally.plainly_safe > 600 && tally.outcomes['failed forbidden'] > 15);
});

t.test('the trip in which a passenger overrode a halt that was still queued breaks no rule', async (t) => {
  t.same((await trips.drive({ index: 1389, steps: 500, seed: 1 })).examples, []);
});

t.test('the oracle catches a daemon that is broken on purpose', async (t) => {
  const broken = sabotages(trips.policy);
  for (const [name, kind] of [
    ['without low_beam_off_moving', 'forbidden_frame'],
    ['rules that ignore their conditions', 'safe_refused'],
    ['a stop confirmed at once', 'false_done'],
    ['idle frames that never leave', 'left_standing'],
  ]) {
    t.ok((await trips.run(4000, 7, broken.get(name))).faults[kind] > 0, name);
  }
});

t.test('the timing run judges the same effects under one and ten times the rules', async (t) => {
  const [one, ten] = timeVerdicts(200, 1);
  t.same([ten.rules, ten.verdicts], [10 * one.rules, one.verdicts]);
});
