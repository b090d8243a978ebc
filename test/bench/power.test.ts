import t from 'tap';
import { hardware } from '../../bench/board/hardware.js';
import { loadBenchTuning } from '../../bench/board/tuning.js';
import { importLog } from '../../bench/power/import.js';
import { powerReport } from '../../bench/power/report.js';
import { powerSections } from '../../bench/power/sections.js';
import { Trace } from '../../bench/power/trace.js';
import { formatSections } from '../../bench/report/section.js';
import { loadSettings } from '../../daemon/core/settings.js';
import { seededRandom } from '../../daemon/grammar/sample.js';
import { scratchFile } from '../power/scratch.js';

const tuning = loadBenchTuning(loadSettings());
const START = 1_773_482_400;

function marker(state, from, to, core_percent, proof = {}) {
  const usage = {
    cpu_s: 0,
    core_percent,
    peak_core_percent: 2 * core_percent,
    wakeups_per_s: 0,
    stages: [],
    threads: [],
  };
  const heard_seconds = state === 'parked' ? 0 : to - from;
  return {
    state,
    from_s: START + from,
    to_s: START + to,
    usage,
    proof: { heard_seconds, verifications: 0, said: 2, obeyed: 2, ...proof },
  };
}

const markers = [
  { state: 'stopped', from_s: START, to_s: START + 10 },
  marker('parked', 15, 25, 0),
  marker('wake_free_quiet', 30, 40, 4),
  marker('active', 45, 55, 64),
];
const random = seededRandom(1);
/** Between the states, the daemon starts and is spoken to. */
const load = Array.from({ length: 120 }, (_, i) => {
  const at = START + i / 2;
  const inside = markers.find(({ from_s, to_s }) => at >= from_s && at < to_s);
  return [at, inside ? (inside.usage?.core_percent ?? 0) / 100 : 2 * random()];
});
const record = { hardware: hardware(), setting: { bus: 'sim', sound_card: false, sound: 'noise' }, markers, load };
const estimate = powerReport(record, { kind: 'estimate', name: 'example' }, tuning);
const means = ({ strategies }) => Object.fromEntries(strategies.map(({ strategy, mean_ma }) => [strategy, mean_ma]));

/** A logger that began 7.3 s before the run, on a board that draws 100 mA, and 500 mA more for each busy core. */
function logOf(t, timeOf) {
  const rows = Array.from({ length: 750 }, (_, i) => {
    const [, cores = 0] = load[Math.floor((i - 73) / 5)] ?? [];
    return `${timeOf(i / 10)},${100 + 500 * cores}\n`;
  });
  return scratchFile(t, `Time,Current (mA)\n${rows.join('')}`);
}

t.test('the mean is over time, not over readings, and a pause in them is not filled in', async (t) => {
  const trace = (...pairs) =>
    new Trace(
      pairs.map(([seconds, amperes]) => ({ seconds, reading: { amperes } })),
      12,
    );
  const whole = [{ from_s: 0, to_s: 1000 }];
  t.match(trace([0, 1], [1, 1], [2, 4], [5, 1]).over(whole), { seconds: 6, amperes: 2.5, peakAmperes: 4, watts: 30 });
  t.match(trace([0, -1], [0.5, -3], [1, -2], [1.5, -2]).over(whole), { seconds: 2, amperes: 2, peakAmperes: 3 });
  t.equal(trace([0, 1], [1, 1], [2, 1], [900, 1]).over([{ from_s: 100, to_s: 800 }]).seconds, 0);
});

t.test('an estimate follows the profile, and is called one wherever it appears', async (t) => {
  t.same(means(estimate), { stopped: 83.33, parked: 83.33, wake_free_quiet: 87.5, active: 112.5 });
  t.match(estimate.strategies[2], { estimate: true, peak_ma: 89.17, mah_per_day: 2100, above_stopped_ma: 4.167 });
  t.same(estimate.per_command, { warm: { estimate: true, commands: 2, energy_j: 1.5, cpu_s: 3 } });
  const electric = Object.keys(estimate.figures).filter((name) => /_ma$|mah_|_j$/.test(name));
  t.equal(electric.length, 13);
  t.same(
    electric.filter((name) => !name.includes('.estimated_')),
    [],
  );
  const [{ title, tables, notes, charts }] = powerSections(estimate);
  const heads = tables.flatMap(([head]) => head).filter((name) => /mA|mW|Joules/.test(name));
  t.same(
    [title, notes[0], charts[0].title, ...heads].filter((text) => !/estimate|\(est\.\)/i.test(text)),
    [],
  );
});

t.test('a run in which the listener was deaf, or a parked one listened, does not count', async (t) => {
  t.same(estimate.failures, []);
  const wrong = [
    marker('parked', 0, 10, 0, { heard_seconds: 3 }),
    marker('wake_word', 10, 20, 0, { heard_seconds: 4, obeyed: 0 }),
  ];
  t.same(powerReport({ markers: wrong }, { kind: 'estimate', name: 'example' }, tuning).failures, [
    'parked: the listener heard 3 s of 10 s',
    'wake_word: the listener heard 4 s of 10 s',
    'wake_word: none of 2 spoken commands was obeyed',
  ]);
});

t.test("a meter's log is laid over a run by the clocks, by its shape, or by a given offset", async (t) => {
  const run = scratchFile(t, JSON.stringify(estimate), 'power.json');
  const elapsed = logOf(t, (seconds) => seconds);
  const iso = (ahead) =>
    logOf(t, (seconds) => new Date(Math.round(1000 * (START - 7.3 + ahead + seconds))).toISOString());
  for (const [log, offset, how] of [
    [iso(0), undefined, /by the clocks/],
    [iso(3600), undefined, /by fitting/],
    [iso(9), 'fit', /by fitting/],
    [elapsed, undefined, /by fitting.*falls 7.3 s into the log/],
    [elapsed, 7.3, /as given/],
  ]) {
    const report = importLog(log, { markers: run, offset }, tuning);
    t.same(means(report), { stopped: 100, parked: 100, wake_free_quiet: 120, active: 420 });
    t.match(report, { estimate: false, notes: [how], per_command: { warm: { energy_j: 18 } } });
    t.notMatch(formatSections(powerSections(report)), /estimate|est\./i);
  }
  t.match(importLog(iso(9), { markers: run }, tuning).notes[1], /best 9 s away: try --offset fit/);
  const steady = scratchFile(t, `Time,Current (mA)\n${Array.from({ length: 99 }, (_, i) => `${i},80.1\n`).join('')}`);
  t.throws(() => importLog(steady, { markers: run }, tuning), /cannot be aligned.*--offset/);
});

t.test('states may be marked in the log itself or in a list, and may come again', async (t) => {
  const rows = ['0,2,Suspended', '1,4,', '2,100,wake-free', '3,200,', '4,6,suspended.', '5,999,end'];
  const own = importLog(scratchFile(t, `Time,Current (mA),Marker\n${rows.join('\n')}`), {}, tuning);
  t.match(own.strategies, [
    { strategy: 'suspended', seconds: 3, mean_ma: 4, peak_ma: 6, mah_per_day: 96 },
    { strategy: 'wake_free', seconds: 2, mean_ma: 150, peak_ma: 200 },
  ]);
  const log = scratchFile(t, `Time,Current (mA)\n${rows.map((row) => row.replace(/,[^,]*$/, '')).join('\n')}`);
  const list = scratchFile(t, 'state;time\nsuspended;0\nwake_free;2\nsuspended;4\nend;5\n');
  t.same(importLog(log, { markers: list }, tuning).strategies, own.strategies);
});

t.test('a state that begins amid rows with one time gets none of the last', async (t) => {
  const rows = Array.from(
    { length: 30 },
    (_, i) => `10:00:0${Math.floor(i / 10)},${i < 15 ? '150,standby' : '0.08,suspended'}`,
  );
  t.match(importLog(scratchFile(t, `Time,Current (mA),State\n${rows.join('\n')}`), {}, tuning).strategies, [
    { strategy: 'suspended', seconds: 1.5, mean_ma: 0.08, peak_ma: 0.08 },
    { strategy: 'standby', seconds: 1.5, mean_ma: 150 },
  ]);
});

t.test('a state that the meter missed, or in which it was over its range, has no figure', async (t) => {
  const log = scratchFile(t, 'Time,Current (A)\n0,1\n1,9.9E37\n2,1\n3,1\n');
  const report = importLog(
    log,
    { markers: scratchFile(t, 'Time,State\n0,active\n2,wake_free\n4,parked\n9,end\n') },
    tuning,
  );
  t.same(means(report), { active: null, wake_free: 1000, parked: null });
  t.same(report.failures, ['active: the meter was over its range in 1 readings']);
});
