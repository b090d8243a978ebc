import t from 'tap';
import { sabotages } from '../../bench/safety/sabotage.js';
import { addTally, emptyTally } from '../../bench/safety/tally.js';
import { Trips } from '../../bench/safety/trips.js';
import { timeVerdicts } from '../../bench/safety/verdict-time.js';

const trips = new Trips();

t.test('random trips break no rule, report no false "done" and refuse nothing plainly safe', async (t) => {
  const tally = emptyTally();
  // One trip for each manner of sending. The benchmark, which CI runs, makes the long runs.
  for (let index = 0; index < 4; index++) addTally(tally, await trips.drive({ index, steps: 150, seed: 7 }));
  t.same(tally.examples, []);
  t.ok(tally.request_frames > 150 && tally.plainly_safe > 150 && tally.outcomes['failed forbidden'] > 3);
});

t.test('the oracle catches a daemon that is broken on purpose', async (t) => {
  const broken = sabotages(trips.policy);
  for (const [name, kind] of [
    ['without low_beam_off_moving', 'forbidden_frame'],
    ['rules that ignore their conditions', 'safe_refused'],
    ['a stop confirmed at once', 'false_done'],
    ['idle frames that never leave', 'left_standing'],
  ]) {
    let caught = false;
    for (let index = 0; index < 100 && !caught; index++) {
      caught = (await trips.drive({ index, steps: 40, seed: 7 }, broken.get(name))).faults[kind] > 0;
    }
    t.ok(caught, name);
  }
});

t.test('the timing run judges the same effects under one and ten times the rules', async (t) => {
  const [one, ten] = timeVerdicts(200, 1);
  t.same([ten.rules, ten.verdicts], [10 * one.rules, one.verdicts]);
});
