import t from 'tap';
import { describe } from '../../daemon/app/inspection.js';
import { unmetExpectations } from '../../daemon/cli/replay/expectations.js';
import { parseScenario } from '../../daemon/cli/replay/scenario.js';
import { draftOf } from '../../daemon/console/scenario.js';
import { drive, play, shipped } from '../car.js';
import { until } from '../cli/running.js';
import { consoleRig } from './rig.js';

const SPEED = 'Vehicle.Speed';
const RAIN = 'Vehicle.Body.Raindetection.Intensity';
const SUNROOF = 'Vehicle.Cabin.Sunroof.Position';

async function failuresOf(t, text, configuration = shipped) {
  const steps = parseScenario(text, { file: 'saved', configuration, simulated: true }).map(({ step }) => step);
  const results = await play(drive(t, { configuration }), ...steps);
  return steps.flatMap((step, i) => unmetExpectations(step, results[i]));
}

t.test('a saved scenario passes, marks what a replay cannot do, and fails once a rule is gone', async (t) => {
  const { ask, car, watch } = await consoleRig(t);
  const page = await watch();
  await ask('say', { text: 'turn on the dome light' });
  await ask('clear');
  await ask('say', { text: 'undo that' });
  // As on a real bus: nobody tells the console of this.
  car.set(SPEED, 100);
  await page.sees('live', (live) => live.car.values[SPEED] === 100);
  await ask('say', { text: '打开天窗', seat: 'rear_left' });
  await ask('simulate', { car: { [SPEED]: 0, [RAIN]: 60 } });
  await page.sees('live', (live) => live.car.values[RAIN] === 60);
  await ask('say', { text: 'open the sunroof to 10%' });
  await ask('say', { text: 'yes' });
  await until('the last turn', () => page.all('said').at(-1).turn?.result.heard === 'yes');

  const { text, leftOut, command } = await ask('scenario');
  const steps = text.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
  t.equal(command, 'cabind replay scenario.jsonl --no-llm');
  t.match(steps, [
    { car: { 'Vehicle.Cabin.Light.IsDomeOn': true } },
    { say: 'undo that' },
    { car: { [SPEED]: 100 } },
    { say: '打开天窗', seat: 'rear_left', expect: { actions: [{ rule: 'opening_at_speed' }] } },
  ]);
  t.match(steps.at(-1), { say: 'yes', expect: { changed: { [SUNROOF]: 10 }, reply: /10/ } });
  t.same([leftOut, steps[1].expect], [3, { awaiting: null }], 'a replay has nothing to undo');
  t.match(text, /^# Left out, since a replay differs: {"changed":{"Vehicle.Cabin.Light.IsDomeOn":false}}$/m);
  t.same(await failuresOf(t, text), []);

  const careless = [...shipped.policy.actuators].map(([signal, rules]) => [
    signal,
    rules.filter(({ id }) => id !== 'opening_in_rain'),
  ]);
  const changed = { ...shipped, policy: { ...shipped.policy, actuators: new Map(careless) } };
  t.match((await failuresOf(t, text, changed)).join('\n'), /^expected actions .*opening_in_rain.*got .*"allowed"/m);
});

t.test(
  'a draft keeps gaps, faults, prompts and the driver, and takes no movement for a hand on a switch',
  async (t) => {
    const daemon = describe(shipped, { driverSeat: 'front_left' });
    const car = (values = {}, unknown = {}, fault = null) => ({ values, unknown, fault });
    const turn = (atMs, heard, before, result = {}) => ({
      atMs,
      turn: { seat: 'front_left', before, result: { heard, changed: {}, actions: [], ms: { total: 5 }, ...result } },
    });
    const opening = { changed: { [SUNROOF]: 25 }, actions: [{ signals: { [SUNROOF]: 100 } }], ms: { total: 1010 } };
    const draft = draftOf(
      [
        turn(0, 'open', car(), opening),
        turn(1000, 'stop', car({ [SUNROOF]: 24 })),
        { atMs: 3000, simulated: { car: { [RAIN]: 60 } }, before: car() },
        { atMs: 3010, prompt: 'at once' },
        { atMs: 9000, prompt: 'later' },
        turn(9500, '', car()),
        turn(10_000, 'deaf', car({}, { [SPEED]: 'stale' }, 'bus_off')),
        turn(9e6, 'silent', car({}, { [SPEED]: 'stale', [RAIN]: 'invalid' })),
      ],
      daemon,
      'ann',
    );
    t.same(
      draft.map(({ expect, ...step }) => (step.say || !expect ? step : { ...step, ...expect })),
      [
        { profile: 'ann' },
        { say: 'open', after_ms: 5000 },
        { say: 'stop', after_ms: 1000 },
        { car: { [RAIN]: 60 }, after_ms: 2000, reply: 'at once' },
        { wait_ms: 400, after_ms: 5800, reply: 'later' },
        { fault: 'bus_off', after_ms: 1200 },
        { say: 'deaf', after_ms: 1200 },
        { car: { [SPEED]: null }, after_ms: 150_000 },
        { fault: null, after_ms: 200 },
        { say: 'silent', after_ms: 1200 },
      ],
    );
  },
);
