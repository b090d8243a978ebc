import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { VirtualClock } from '../../daemon/core/clock.js';
import { openMeter } from '../../drivers/power/meter.js';
import { scratch } from './scratch.js';

const TREE = {
  'class/hwmon/hwmon0': { name: 'cpu_thermal', temp1_input: 45000 },
  'class/hwmon/hwmon3': { name: 'ina226', in0_input: 2, in1_input: 12010, curr1_input: 150, power1_input: 1800000 },
  'class/hwmon/hwmon4': { name: 'ina3221', in2_input: 5000, curr1_input: 1, curr2_input: 400 },
  'class/hwmon/hwmon5': { name: 'twin', power1_average: 1000000 },
  'class/hwmon/hwmon6': { name: 'twin', power1_average: 2000000 },
  'bus/iio/devices/iio:device0': {
    name: 'own',
    in_current3_raw: 100,
    in_current3_scale: 0.5,
    in_current3_offset: -20,
    in_current_scale: 9,
  },
  'bus/iio/devices/iio:device1': { name: 'shared', in_current0_raw: 100, in_current_scale: 2 },
  'bus/iio/devices/iio:device2': { name: 'processed', in_power0_input: 750 },
  'class/power_supply/BAT0': { type: 'Battery', status: 'Discharging', current_now: -250000, voltage_now: 3800000 },
  'class/power_supply/AC': { type: 'Mains', online: 0 },
  'class/powercap/intel-rapl': { enabled: 1 },
  'class/powercap/intel-rapl:0': { name: 'package-0', energy_uj: 9000000, max_energy_range_uj: 10000000 },
};

function board(t) {
  const files = Object.entries(TREE).flatMap(([dir, all]) =>
    Object.entries(all).map(([name, value]) => [`${dir}/${name}`, `${value}\n`]),
  );
  const sysfs = scratch(t, Object.fromEntries(files));
  const clock = new VirtualClock();
  const open = (name) => openMeter(name, { sysfs, clock });
  return { sysfs, clock, open, set: (file, value) => writeFileSync(join(sysfs, file), `${value}\n`) };
}

const tidy = (reading) =>
  reading &&
  JSON.parse(JSON.stringify(reading, (_, value) => (typeof value === 'number' ? +value.toPrecision(9) : value)));

t.test("each of the kernel's meters is read in its own units", async (t) => {
  const { open } = board(t);
  for (const [name, reading] of Object.entries({
    'hwmon:ina226': { amperes: 0.15, watts: 1.8, volts: 12.01 },
    'hwmon:ina3221:2': { amperes: 0.4, volts: 5 },
    'hwmon:hwmon6': { watts: 2 },
    'iio:own': { amperes: 0.04 },
    'iio:shared': { amperes: 0.2 },
    'iio:processed': { watts: 0.75 },
    power_supply: { amperes: 0.25, volts: 3.8 },
  })) {
    t.same(tidy(await (await open(name)).read()), reading, name);
  }
});

t.test('an energy counter that wraps, or is slow to move, still gives the power', async (t) => {
  const { open, clock, set } = board(t);
  const meter = await open('powercap:package-0');
  const after = async (ms, microjoules) => {
    clock.tick(ms);
    set('class/powercap/intel-rapl:0/energy_uj', microjoules);
    return tidy(await meter.read());
  };
  t.same(await after(100, 9_500_000), { watts: 5 });
  t.same(await after(100, 200_000), { watts: 7 });
  t.equal(await after(100, 200_000), undefined);
  t.same(await after(100, 600_000), { watts: 2 });
});

t.test('no meter is guessed, and one that cannot tell the truth says why', async (t) => {
  const { open, set, sysfs } = board(t);
  await t.rejects(open('hwmon:twin'), /more than one meter.*hwmon:hwmon5:1, hwmon:hwmon6:1/);
  await t.rejects(open('hwmon:cpu_thermal'), /no meter is named.*hwmon:ina226:1/);
  set('class/power_supply/BAT0/status', 'Charging');
  await t.rejects(open('power_supply:BAT0'), /on its charger/);
  const meter = await open('hwmon:ina226');
  set('class/hwmon/hwmon3/curr1_input', '');
  await t.rejects(meter.read(), /curr1_input: "" is no number/);
  rmSync(join(sysfs, 'class/hwmon/hwmon3'), { recursive: true });
  await t.rejects(meter.read(), /hwmon3: the meter has gone/);
});
