/** What an integrator types on the first day. */
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import t from 'tap';
import { loadConfiguration } from '../../daemon/app/configuration.js';
import { lintPolicy } from '../../daemon/cli/policy/lint.js';
import { unmetExpectations } from '../../daemon/cli/replay/expectations.js';
import { initVehicle } from '../../daemon/cli/vehicle-init.js';
import { loadSettings } from '../../daemon/core/settings.js';
import { drive, play } from '../car.js';
import { cabind, jsonLines } from '../cli/cabind.js';
import { carOf, HATCHBACK } from './cars.js';
import { scratch } from './maps.js';

const FORMS = fileURLToPath(new URL('../dbc/fixtures/forms.dbc', import.meta.url));
const example = (name) => join(HATCHBACK, name);

t.test('dbc decode prints a line for each frame, up to a bad line', async (t) => {
  const wide = `102##0${'FF'.repeat(16)}`;
  const input = ['100#3412ABC0', '7FF#00', '100#3412', wide, 'what'].map((frame) => `(1.5) can0 ${frame}\r\n`).join('');
  const { status, stdout, stderr } = await cabind(['dbc', 'decode', FORMS], { input });
  const [known, unknown, short] = jsonLines(stdout);
  const plain = { extended: false, time: 1.5, kind: 'data' };
  t.same(known, { id: 256, message: 'Orders', signals: { Little: 0x1234, Big: 0xabc }, ...plain });
  t.same(unknown, { id: 2047, message: null, signals: {}, ...plain });
  t.same([short.kind, short.signals], ['short', { Little: 0x1234 }]);
  t.match(stdout, '"Unsigned":18446744073709551615,"Signed":-1');
  t.match({ status, stderr }, { status: 2, stderr: /^cabind: stdin:5: .* is not a frame/ });
});

t.test('vehicle init drafts a map that loads, passes lint, sends nothing, and can be watched', async (t) => {
  const [dbc, out] = [join(scratch, 'my car: #1.dbc'), join(scratch, 'draft')];
  copyFileSync(example('hatchback.dbc'), dbc);
  t.match(await cabind(['vehicle', 'init', dbc, '-o', out]), { status: 0 });
  const draft = readFileSync(join(out, 'map.yaml'), 'utf8');
  t.match(draft, /^ {4}read: .*Motion.VehicleSpeed, invalid: \[ SNA \]/m);
  t.match(draft, /^ {4}read: .*Motion.Gear,/m, 'and not the clutch, whose table also has a park and a neutral');
  t.match(draft, /^ {4}# write: WindowRequest.DriverWindowPos/m);
  t.notMatch(draft, /^ *(write|idle):/m);

  const config = ['--config', join(out, 'cabind.yaml')];
  // A frame without a time stamp must not stop the log's time.
  const input = readFileSync(example('drive.log'), 'utf8').replaceAll('\n', '\n7FF#00\n');
  const watched = await cabind(['vehicle', 'watch', '--json', '--every', '1000', ...config], { input });
  const rows = (name) => jsonLines(watched.stdout).filter(({ signal }) => signal.endsWith(name));
  t.match(rows('Vehicle.Speed'), [
    { time: 1, value: 50, unit: 'km/h', age_ms: 200, validity: 'valid' },
    { time: 1.6, value: null, validity: 'invalid' },
  ]);
  t.match(rows('Window.Position').at(-1), { value: 20, age_ms: 1500, validity: 'stale' });
  const { policy, map } = loadConfiguration(loadSettings(config[1]));
  t.same(
    lintPolicy(policy, map).findings.filter(({ severity }) => severity === 'error'),
    [],
  );

  writeFileSync(join(out, 'map.yaml'), 'my work');
  t.throws(() => initVehicle(dbc, { out }), /exists already/);
  t.equal(readFileSync(join(out, 'map.yaml'), 'utf8'), 'my work');
});

t.test('the guide’s finished car, with a rule of its own, passes its scenario', async (t) => {
  const steps = jsonLines(readFileSync(example('scenario.jsonl'), 'utf8'));
  const results = await play(drive(t, { configuration: carOf(example('cabind.yaml')) }), ...steps);
  t.same(
    steps.flatMap((step, i) => unmetExpectations(step, results[i])),
    [],
  );
});

t.test('check fails on a frame with an undeclared signal', async (t) => {
  const map = readFileSync(example('map.yaml'), 'utf8').replace(/.*constant: .*\n/, '');
  writeFileSync(join(scratch, 'map.yaml'), map.replace('hatchback.dbc', example('hatchback.dbc')));
  writeFileSync(join(scratch, 'cabind.yaml'), 'vehicle: .\n');
  t.match(await cabind(['check', '--no-models', '--config', join(scratch, 'cabind.yaml')]), {
    status: 2,
    stderr: /map.yaml:\d+: WindowRequest would be sent with nothing declared for UnlockAll/,
  });
});
