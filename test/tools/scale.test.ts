import t from 'tap';
import { Scale } from '../../daemon/tools/scale.js';

const number = (min, max, more = {}) => ({ type: 'number', min, max, step: 1, ...more });
const scale = (settings, domain) => new Scale({ description: 'x', unit: 'percent', ...settings }, domain);
const temperature = scale({ unit: 'celsius', step: 1 }, number(16, 32, { step: 0.5 }));
const ventilation = { inverted: true, range: [0, 100], levels: [33, 67, 100] };

t.test('a value out of range is refused with the range, and a step stops at the limit', async (t) => {
  t.match(temperature.target({ action: 'set', value: 33 }, 22), { rule: 'out_of_range', facts: { min: 16, max: 32 } });
  t.match(temperature.target({ action: 'up', value: 20 }, 22), { rule: 'out_of_range' });
  t.equal(temperature.target({ action: 'up' }, 31.5), 32);
});

t.test('Fahrenheit lands on the nearest half degree, as a target and as a difference', async (t) => {
  t.equal(temperature.target({ action: 'set', value: 72, unit: 'fahrenheit' }, 18), 22);
  t.equal(temperature.target({ action: 'set', value: 90, unit: 'fahrenheit' }, 18), 32);
  t.equal(temperature.target({ action: 'down', value: 4, unit: 'fahrenheit' }, 22), 20);
});

t.test('a relative change is declined when the present value is unknown', async (t) => {
  t.match(temperature.target({ action: 'up' }, undefined), { rule: 'value_unknown' });
  t.equal(temperature.target({ action: 'set', value: 20 }, undefined), 20);
});

t.test('two functions that share a signal leave each other’s half alone', async (t) => {
  const shared = scale(ventilation, number(-100, 100));
  t.equal(shared.target({ action: 'off' }, 67), 67);
  t.equal(shared.target({ action: 'off' }, -67), 0);
  t.equal(shared.target({ action: 'up' }, 67), -33);
  t.match(scale(ventilation, number(0, 100)).target({ action: 'on' }, 0), { rule: 'not_fitted' });
});

t.test('a step reaches the next value of a car with coarser ones', async (t) => {
  const fan = scale({ step: 10 }, number(0, 100, { levels: [0, 50, 100] }));
  t.equal(fan.target({ action: 'up' }, 50), 100);
  t.equal(fan.target({ action: 'down' }, 50), 0);
  t.equal(fan.target({ action: 'up' }, 100), 100);
});

t.test('arguments that make no sense for the function are refused', async (t) => {
  for (const args of [
    { action: 'on' },
    { action: 'set' },
    { action: 'set', value: 20, unit: 'percent' },
    { action: 'up', value: -1 },
  ]) {
    t.match(temperature.target(args, 22), { rule: 'bad_arguments' }, JSON.stringify(args));
  }
});
