import { readdirSync, readFileSync } from 'node:fs';
import t from 'tap';
import { parse } from 'yaml';
import { describe } from '../../daemon/app/inspection.js';
import { layoutOf, loadConsoleTuning, loadWordings } from '../../daemon/console/layout.js';
import { verdictsOf } from '../../daemon/console/page/layers.js';
import { checkSetting } from '../../drivers/simulator/settings.js';
import { drive, play, shipped } from '../car.js';

const PAGE = 'daemon/console/page';
const daemon = { ...describe(shipped, { driverSeat: 'front_left' }), simulated: true };
const tuning = loadConsoleTuning(shipped.settings);

t.test('the reference car has every signal that the console names', async (t) => {
  const { parts, gauges, controls } = layoutOf(tuning, daemon);
  const count = (table) => Object.keys(table).length;
  t.same([parts, gauges, controls].map(count), [
    // The two rear seats neither travel nor recline.
    count(tuning.body) + 4 * count(tuning.seat) - 4,
    count(tuning.gauges),
    count(tuning.controls),
  ]);
});

t.test('the car takes every position of every control, and each has its effect', async (t) => {
  const positions = Object.values(tuning.controls).flatMap(({ signal, up_to, on, off, choices }) =>
    (choices ? Object.values(choices) : up_to ? [0, up_to] : [on, off]).map((value) => [signal, value]),
  );
  for (const [signal, value] of positions) t.equal(checkSetting(shipped.map, signal, value), value);
  const { rain, night, gear, child_lock } = tuning.controls;
  const switched = ({ signal, on }) => ({ car: { [signal]: on } });
  const results = await play(
    drive(t),
    { car: { [gear.signal]: gear.choices.gear_drive } },
    'open the trunk',
    { wait_ms: 4000 },
    switched(night),
    switched(child_lock),
    { say: 'open my window', seat: 'rear_left' },
    switched(rain),
    'open the sunroof',
  );
  t.same(
    results.flatMap(({ actions }) => actions.map(({ decision }) => decision)),
    ['reject', 'reject', 'confirm'],
  );
  t.ok(results.some(({ prompts = [] }) => prompts.some(({ rule, spoke }) => rule === 'dark' && spoke)));
});

t.test('a car is drawn with its driver on the right side, and without what it lacks', async (t) => {
  const window = 'Vehicle.Cabin.Door.Row1.DriverSide.Window.Position';
  const small = { ...daemon, driver_seat: 'front_right', signals: { [window]: {} } };
  t.same(layoutOf(tuning, small), { parts: { 'front_right.window': window }, gauges: {}, controls: {} });
});

t.test('both languages have every word that the page uses, with the same blanks', async (t) => {
  const [en, zh] = ['en', 'zh'].map(
    (lang) => parse(readFileSync(`config/languages/${lang}/console/words.yaml`, 'utf8')).words,
  );
  const blanks = (words) => Object.entries(words).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  t.same(blanks(zh), blanks(en));
  const source = readdirSync(PAGE)
    .map((name) => readFileSync(`${PAGE}/${name}`, 'utf8'))
    .join();
  const used = [
    ...[...source.matchAll(/\bword\('(\w+)'/g)].map(([, key]) => key),
    ...Object.entries({ ...tuning.gauges, ...tuning.controls }).flatMap(([key, { choices = {} }]) => [
      key,
      ...Object.keys(choices),
    ]),
  ];
  t.ok(used.length > 50);
  t.same(
    used.filter((key) => !(key in en)),
    [],
  );
  t.notMatch(source, /\p{Script=Han}|innerHTML|[sS]peechRecognition|speechSynthesis|https:/u);
});

t.test('each example that the page offers is understood', async (t) => {
  const session = drive(t);
  for (const { examples } of Object.values(loadWordings(shipped.settings))) {
    const [, ...results] = await play(session, { reset: true }, ...examples);
    t.same(
      examples.filter((_, i) => results[i].actions.length === 0 && results[i].awaiting !== 'slot'),
      [],
    );
  }
});

t.test("each layer's verdict follows from the one that decided", async (t) => {
  const call = (tool, args) => ({ call: { tool, args } });
  const results = await play(
    drive(t),
    call('fly', {}),
    call('set', { signal: 'Vehicle.Cabin.Infotainment.Media.Volume', value: 900 }),
    'turn on the dome light',
    { say: 'turn on the dome light', after_ms: 300 },
    'stop the sunroof',
    { car: { 'Vehicle.Body.Raindetection.Intensity': 60 } },
    'open the sunroof',
  );
  const verdicts = results.flatMap(({ actions }) => actions.slice(0, 1)).map(verdictsOf);
  t.same(
    verdicts.map((layers) => layers.map(([, verdict]) => verdict).join(' ')),
    [
      'reject skipped skipped skipped',
      'approve reject skipped skipped',
      'approve approve approve approve',
      'approve approve approve reject',
      'approve skipped skipped skipped',
      'approve approve confirm skipped',
    ],
  );
});
