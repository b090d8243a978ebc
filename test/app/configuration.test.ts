import { join } from 'node:path';
import t from 'tap';
import { loadConfiguration } from '../../daemon/app/configuration.js';
import { loadSettings } from '../../daemon/core/settings.js';
import { drive, play, signals } from '../car.js';

t.test('the documented overlay adds a function and phrases with no TypeScript', async (t) => {
  const configuration = loadConfiguration(loadSettings('docs/examples/overlay/cabind.yaml'));
  const [winter, skylight] = await play(drive(t, { configuration }), 'turn on winter mode', 'open the skylight');
  t.same(
    winter.changed,
    signals({ 'Cabin.SteeringWheel.IsHeatingOn': true, 'Cabin.HVAC.IsFrontDefrosterActive': true }),
  );
  t.same(skylight.changed, signals({ 'Cabin.Sunroof.Position': 100 }));
  t.same(configuration.grammar.checkExamples(), []);
});

t.test('faults in several files are listed together, each with its line', async (t) => {
  const dir = t.testdir({
    'cabind.yaml': 'tools: [tools.yaml, more.yaml]\nlanguages: { en: [languages/en, en] }\n',
    'more.yaml': 'functions:\n  roof:\n    description: x\n    signal: Vehicle.Cabin.Sunrof.Position\n',
    en: { 'a.yaml': 'lists:\n  switch:\n    dome_lite: lamp\n' },
  });
  const load = () => loadConfiguration(loadSettings(join(dir, 'cabind.yaml')));
  t.throws(load, /more.yaml:4: unknown signal.*Vehicle.Cabin.Sunroof.Position/);
  t.throws(load, /a.yaml:3: unknown tool "dome_lite".*"dome_light"/);
});
