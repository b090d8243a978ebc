import t from 'tap';
import { readMeterLog } from '../../drivers/power/log.js';
import { scratchFile } from './scratch.js';

/** Seconds from the first row, and milliamperes. */
function read(t, content, options) {
  const { entries } = readMeterLog(scratchFile(t, content), options);
  return entries.map(({ seconds, reading }) => [
    +(seconds - entries[0].seconds).toFixed(3),
    reading && +(1000 * reading.amperes).toFixed(6),
  ]);
}

const CLEAN = 'Time (s),Current (mA)\n0,1200.5\n0.5,12.25\n1,0.08\n';
const stamped = (...times) =>
  `Timestamp,Current (A)\n${['1.2005', '0.01225', '8e-5'].map((value, i) => `${times[i]},${value}\n`).join('')}`;

t.test('a log gives the same readings however it was saved', async (t) => {
  const forms = {
    clean: [CLEAN],
    'Windows, with a byte order mark': [`\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    'Unicode text from a spreadsheet': [Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
    'German spreadsheet': [
      Buffer.from('sep=;\nZeit [s];Strom [µA];\n0;1.200.500,0;\n0,5;12.250;\n;;\n1;80;\nSumme;1.212.830;\n', 'latin1'),
    ],
    'Chinese, in GBK': [
      Buffer.concat([Buffer.from('cab1bce42873292cb5e7c1f7286d4129', 'hex'), Buffer.from(CLEAN.slice(21))]),
    ],
    'quoted decimal commas': ['"time_ms","current_mA"\n"0","1200,5"\n"500","12,25"\n"1000","0,08"\n'],
    'a row of units, below a title': [
      'Standby test\n\nIndex,Current,Time\n,mA,ms\n1,1200.5,0\n2,12.25,500\n3,0.08,1000',
    ],
    'units in the cells': ['Time,Reading\n0 s,1.2005 A\n500 ms,12.25mA\n1 s,80 μA\n'],
    'a column of units': ['Reading,Unit,Relative Time\n1.2005,Amp DC,0\n12.25,mA,0.5\n80,uA,1\n'],
    'a multimeter with no times': [
      'Start date:,2026-03-14,Start time:,10:00:00\nSample interval:,0.5\nReading #,Reading\n1,+1.2005E+00\n2,+1.225E-02\n3,+8E-05\n',
      { unit: 'A' },
    ],
    'no header': ['0,1200.5\n0.5,12.25\n1,0.08\n', { unit: 'mA' }],
    'newest first, with the header again': ['t,I (mA)\n1,0.08\nt,I (mA)\n0.5,12.25\n0,1200.5\n'],
    'one channel of two': [
      'Time,Ch1 Current (A),Ch2 Current (mA)\n0,1,1200.5\n.5,1,12.25\n1,1,0.08\n',
      { column: 'ch2 current (ma)' },
    ],
    'date and time apart, over midnight': [
      'Date,Time,Current (mA)\n14.03.2026,23:59:59.5,1200.5\n15.03.2026,00:00:00,12.25\n15.03.2026,00:00:00.5,0.08\n',
    ],
    'a date that reads both ways': [
      stamped('3/4/2026 11:59:59.5 PM', '3/5/2026 12:00:00 AM', '3/5/2026 12:00:00.5 AM'),
    ],
    'zones that change': [
      stamped('2026-03-29T01:59:59.5+01:00', '2026-03-29T03:00:00+02:00', '2026-03-29T01:00:00.5Z'),
    ],
    'minutes and seconds, over the hour': [stamped('59:59.5', '00:00.0', '00:00.5')],
    'Chinese units': ['时间（毫秒）,电流（毫安）\n0,1200.5\n500,12.25\n1000,0.08\n'],
    'milliseconds since 1970': [stamped(1773482400000, 1773482400500, 1773482401000)],
    "a spreadsheet's days": [stamped(46095.5, 46095.500005787, 46095.500011574), { timeUnit: 'days' }],
  };
  for (const [form, [content, options]] of Object.entries(forms)) {
    t.same(
      read(t, content, options),
      [
        [0, 1200.5],
        [0.5, 12.25],
        [1, 0.08],
      ],
      form,
    );
  }
});

t.test('gaps are left out and named, and an overload is no current', async (t) => {
  const { entries, skippedLines } = readMeterLog(scratchFile(t, `${CLEAN}2,\n3,#N/A\n4,9.9E37\n5,OVLD\nTotal,1213\n`));
  t.same(
    entries.slice(3).map(({ reading }) => reading),
    [undefined, undefined, { overload: true }, { overload: true }],
  );
  t.same(skippedLines, [5, 6, 9]);
});

t.test('what could be read two ways is refused, with its line and the way out', async (t) => {
  for (const [content, cause] of [
    ['Time,Current\n0,1\n1,2\n', /:1: "Current" names no unit.*--unit/],
    ['Time;Current (mA)\n0;1,234\n1;2,345\n', /:2: the comma in "1,234".*--decimal/],
    ['Time,Current (mA)\n0,12,5\n1,12,7\n', /:2: the row has more cells than the header/],
    ['Time,I1 (A),I2 (A)\n0,1,2\n1,1,2\n', /more than one column.*--column with one of "I1 \(A\)", "I2 \(A\)"/],
    ['Time,Voltage (V)\n0,12\n1,12\n', /no column holds a current or a power/],
    ['Current (A)\n1\n2\n', /no column holds the time.*--interval/],
    [stamped(46095.5, 46095.50001, 46095.50002), /:2: .*a spreadsheet's date.*--time-unit/],
    [stamped('10:00', '10:05', '10:10'), /:2: "10:00" may be hours and minutes/],
    [`${CLEAN}0.2,1\n`, /:5: the time turns back/],
    [`${CLEAN}soon,1\n3,1\n`, /:5: "soon" is no time/],
    [`${CLEAN}2,about 3\n`, /:5: "about 3" under "Current \(mA\)" is no number/],
    [`${CLEAN}2,12 V\n`, /:5: "12 V"/],
    [`${CLEAN}2,"1\n`, /not CSV/],
    ['Time (s),Current (mA)\n', /it has no readings/],
    ['PK\x03\x04', /this is a workbook/],
  ]) {
    t.throws(() => read(t, content), { name: 'InputError', message: cause });
  }
});
