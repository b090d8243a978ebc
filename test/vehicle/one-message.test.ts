/** A car like Automotive Grade Linux's demo, where one message holds both the request and the state. */
import { join } from 'node:path';
import t from 'tap';
import { loadConfiguration } from '../../daemon/app/configuration.js';
import { loadSettings } from '../../daemon/core/settings.js';
import { drive, play } from '../car.js';

const DBC = `BO_ 48 Climate: 2 PANEL
 SG_ Temp : 7|8@0+ (0.4166666667,0) [0|100] "C" CABIND
 SG_ Fan : 15|8@0+ (0.392157,0) [0|100] "%" CABIND
`;
const MAP = `version: 1
name: panel
driver_side: left
buses: { main: car.dbc }
send:
  Climate: { copy: { Temp: Climate.Temp, Fan: Climate.Fan } }
signals:
  Vehicle.Cabin.HVAC.Station.Row1.Driver.Temperature: { range: [16, 32], step: 0.5, unit: celsius, read: Climate.Temp, write: Climate.Temp }
  Vehicle.Cabin.HVAC.Station.Row1.Driver.FanSpeed: { range: [0, 100], step: 1, unit: percent, read: Climate.Fan, write: Climate.Fan }
`;

t.test('with one message for request and state, the rest is copied and only the car confirms', async (t) => {
  const dir = t.testdir({ 'car.dbc': DBC, 'map.yaml': MAP, 'cabind.yaml': 'vehicle: .' });
  const car = drive(t, { configuration: loadConfiguration(loadSettings(join(dir, 'cabind.yaml'))) });
  const [warm, fan, , silent] = await play(
    car,
    'set the temperature to 22',
    '风量调到5档',
    { fault: 'ecu_silent' },
    '风量调到8档',
  );
  t.match(warm, { frames: ['030#3500'], reply: /22 °C/, actions: [{ outcome: 'confirmed' }] });
  t.match(fan, { frames: ['030#357F'], actions: [{ outcome: 'confirmed' }] });
  t.not(silent.actions[0].outcome, 'confirmed');
});
