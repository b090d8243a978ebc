import t from 'tap';
import { openMeter } from '../../drivers/power/meter.js';
import { instrument } from './instrument.js';

const scpi = { setup: ['CONF:CURR:DC 3'], query: 'READ?', timeout_ms: 20_000 };

t.test('the range is fixed once, and each answer is read however it is worded or cut up', async (t) => {
  const answers = [
    ['0\n'],
    ['+1.25000000E-01\r\n'],
    ['-2.5', 'E-3\n'],
    ['+1.2E-03ADC,+12.3SECS\r'],
    ['+9.90000000E+37\n'],
  ];
  const { name, heard } = await instrument(t, (socket) => {
    const [first, rest = ''] = answers.shift();
    socket.write(first, () => setTimeout(() => socket.write(rest), 2));
  });
  const meter = await openMeter(name, { scpi });
  const readings = [];
  while (answers.length > 0) readings.push(await meter.read());
  meter.close();
  t.same(readings, [{ amperes: 0.125 }, { amperes: 0.0025 }, { amperes: 0.0012 }, { overload: true }]);
  t.same(heard, ['CONF:CURR:DC 3', ...Array(5).fill('READ?')]);
});

t.test('an instrument that misbehaves is refused with the cause', async (t) => {
  for (const [answer, cause, timeout_ms = scpi.timeout_ms] of [
    [(socket) => socket.write('-113,"Undefined header"\n'), /it answered "-113/],
    [(socket) => socket.write('+1.2E+01VDC\n'), /it answered "\+1.2E\+01VDC"/],
    [(socket) => socket.end(), /closed the connection/],
    [(socket) => socket.write('1'.repeat(5000)), /longer than 4096/],
    [() => {}, /no answer within 30 ms/, 30],
  ]) {
    const { name } = await instrument(t, answer);
    await t.rejects(openMeter(name, { scpi: { ...scpi, timeout_ms } }), { name: 'InputError', message: cause });
  }
  await t.rejects(openMeter('scpi:', { scpi }), /is no address/);
});
