import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { loadBenchTuning } from '../../bench/board/tuning.js';
import { importLog } from '../../bench/power/import.js';
import { allHtml } from '../../bench/report/all.js';
import { compareReports } from '../../bench/report/compare.js';
import { loadSettings } from '../../daemon/core/settings.js';
import { scratchFile } from '../power/scratch.js';

/** It pins the format. Its figures are examples. */
const FIXTURE = join(import.meta.dirname, 'fixtures', 'report-v1.json');
const tuning = loadBenchTuning(loadSettings());
const saved = (t, figures, more = {}) => scratchFile(t, JSON.stringify({ version: 1, figures, ...more }), 'r.json');

t.test('a release fails on a rise beyond the noise, a lost figure, a budget or a failed run', async (t) => {
  const before = { 'spoken.warm.frame.p50_ms': 300, 'spoken.missed': 0, 'power.parked.mean_ma': 10, 'text.p99_ms': 5 };
  const budgets = { 'power.parked.mean_ma': 11, 'soak.lost': 0 };
  const judge = (changes, more) => {
    const result = compareReports(saved(t, before), saved(t, { ...before, ...changes }, more), { ...tuning, budgets });
    const moved = result.changes.map(({ verdict }) => verdict).filter((verdict) => verdict !== 'same');
    return [result.passed, ...moved, ...result.budgets.filter(({ met }) => !met).map(({ figure }) => figure)];
  };
  t.same(judge({ 'spoken.warm.frame.p50_ms': 350, 'text.p99_ms': 7 }), [true]);
  t.same(judge({ 'spoken.warm.frame.p50_ms': 200, 'start.ready_ms': 9000 }), [true, 'better', 'new']);
  t.same(judge({ 'spoken.warm.frame.p50_ms': 370 }), [false, 'worse']);
  t.same(judge({ 'text.p99_ms': 15 }), [false, 'worse']);
  t.same(judge({ 'spoken.missed': 1 }), [false, 'worse']);
  t.same(judge({ 'power.parked.mean_ma': 11.5 }), [false, 'power.parked.mean_ma']);
  t.same(judge({}, { failures: ['the listener was deaf'] }), [false]);
  budgets['power.parked.pss_mb'] = 120;
  t.same(judge({}), [true], 'a log has no memory to answer for');
  t.same(judge({}, { benchmark: 'all' }), [false, 'power.parked.pss_mb']);
  const estimated = { 'power.parked.mean_ma': undefined, 'power.parked.estimated_mean_ma': 1 };
  t.same(judge(estimated), [false, 'missing', 'new', 'power.parked.mean_ma'], 'an estimate is no measurement');
});

t.test('what is no report, or a report of something else, is refused', async (t) => {
  for (const [file, cause] of [
    [scratchFile(t, '<!doctype html>'), /not JSON/],
    [scratchFile(t, '[]'), /holds no figures/],
    [saved(t, {}, { version: 2 }), /a later cabind wrote it/],
    [saved(t, { 'soak.lost': 'none' }), /soak.lost cannot be "none"/],
    [saved(t, { 'soak.other': 1 }), /no figure in common/],
  ]) {
    t.throws(() => compareReports(FIXTURE, file, tuning), { name: 'InputError', message: cause });
  }
});

t.test('a report of version 1 is still compared, and still takes a log', async (t) => {
  const { passed, changes } = compareReports(FIXTURE, FIXTURE, { ...tuning, budgets: {} });
  t.ok(passed && changes.some(({ figure, after }) => figure === 'power.parked.pss_mb' && after > 0));
  const log = scratchFile(t, `Time,Current (mA)\n${Array.from({ length: 900 }, (_, i) => `${i},50\n`).join('')}`);
  const { figures } = importLog(log, { markers: FIXTURE, offset: 1 }, tuning);
  t.match(figures, { 'power.parked.mean_ma': 50, 'power.wake_free.mah_per_day': 1200 });
});

t.test('the page holds its plots and its hardware, loads nothing, and shows text as text', async (t) => {
  const report = JSON.parse(readFileSync(FIXTURE, 'utf8'));
  const text = '</title><script src="x">';
  report.hardware.board = text;
  report.power.strategies[0].strategy = text;
  report.power.markers[0].state = text;
  const html = allHtml(report);
  t.equal(html.match(/<svg /g).length, 6);
  t.ok(html.includes(report.hardware.cpu) && html.includes('&#60;script src=&#34;x&#34;&#62;'));
  t.notMatch(html, /<(script|link|img|iframe)|url\(|https?:|NaN|undefined/);
});
