import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { scratch } from '../cli/running.js';
import { follow, needsBus, stepsOf } from './pages.js';

t.test("the README's commands work", async (t) => {
  const steps = stepsOf('README.md');
  t.same(stepsOf('README.zh.md'), steps, 'both READMEs have the same');
  const isSetUp = ({ command }) => command.startsWith('scripts/');
  const ci = readFileSync(join(PACKAGE_ROOT, '.ci/run'), 'utf8');
  for (const { command } of steps.filter(isSetUp)) t.match(ci, new RegExp(`^${command}\\b`, 'm'), 'CI runs it itself');
  const printed = await follow(
    t,
    steps.filter((step) => !isSetUp(step)),
    PACKAGE_ROOT,
  );
  t.match(JSON.parse(printed('say')).actions, [{ outcome: 'confirmed' }, { outcome: 'confirmed' }]);
  t.match(printed('doctor'), /^ok +configuration .*^ok +models .*^ok +providers +the verifier runs on cpu/ms);
});

t.test('"Add a car" works', async (t) => {
  const dir = scratch(t);
  cpSync(join(PACKAGE_ROOT, 'docs/examples/hatchback'), dir, { recursive: true });
  const printed = await follow(
    t,
    stepsOf('docs/add-a-car.md').filter((step) => !needsBus(step)),
    dir,
  );
  t.match(printed('watch'), /Vehicle.Speed .* invalid/);
});

t.test('"Add a function" works', async (t) => {
  const printed = await follow(t, stepsOf('docs/add-a-function.md'), scratch(t));
  t.match(JSON.parse(printed('spot')).hits, [{ keyword: 'hello falcon' }]);
});
