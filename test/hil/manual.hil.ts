/** The commands of "Add a car" that need a bus, with the simulated car at its other end. */
import { dirname, join } from 'node:path';
import t from 'tap';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { follow, needsBus, stepsOf } from '../docs/pages.js';
import { IFACE, patientCar, startSim } from './rig.js';

t.test('"Add a car" works on a bus', async (t) => {
  const car = patientCar(t, join(PACKAGE_ROOT, 'docs/examples/hatchback'));
  await startSim(t, '--can', IFACE, ...car);
  const steps = stepsOf('docs/add-a-car.md')
    .filter(needsBus)
    .map(({ command }) => ({ command: command.replace('can0', IFACE) }));
  const printed = await follow(t, steps, dirname(car[1]));
  t.match(printed('watch'), /Vehicle.Speed +0 km\/h .* valid/);
  t.match(printed('doctor'), /^ok +can +\d+ frames, (\d+) of \1 signals valid/m);
});
