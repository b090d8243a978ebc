/** The soak's judging can fail: these legs are made up. */
import t from 'tap';
import { loadBenchTuning } from '../../bench/board/tuning.js';
import { soakReport } from '../../bench/soak/report.js';
import { loadSettings } from '../../daemon/core/settings.js';

const bench = { tuning: loadBenchTuning(loadSettings()) };
const attempt = (recognise = 100, more = {}) => ({
  label: 'volume up',
  obeyed: true,
  changed: { volume: 40 },
  result: { ms: { recognise, frame: 0 }, actions: [{ outcome: 'confirmed', signals: { volume: 40 } }] },
  ...more,
});
const leg = (megabytes = 300, more = {}) => {
  const memory = { pss_mb: megabytes, pss_alone_mb: megabytes };
  return { attempts: [attempt()], faults: [], unasked: [], memory, main: memory, ...more };
};
const judge = (legOf) =>
  soakReport(
    bench,
    Array.from({ length: 10 }, (_, i) => legOf(i)),
    { standby: {}, heardSeconds: 1, realSeconds: 1 },
  );
const over = ({ budgets }) => budgets.filter(({ met }) => !met).map(({ figure, value }) => [figure, value]);

t.test('warming up and one odd leg are flat, and a leak or a slowing is not', async (t) => {
  t.same(over(judge((i) => leg({ 0: 200, 8: 380 }[i] ?? 300))), []);
  t.same(over(judge((i) => leg(280 + 10 * i))), [
    ['soak.memory_growth_percent', 20],
    ['soak.main_memory_growth_percent', 20],
  ]);
  t.same(over(judge((i) => leg(300, { attempts: [attempt(80 + 10 * i)] }))), [['soak.latency_growth_percent', 60]]);
});

t.test('a lost command, a false "done" and a fault that it never got over are all reported', async (t) => {
  const fault = { fault: 'ecu_silent', caused: true, recovered: false, attempt: attempt(100, { changed: {} }) };
  const report = judge((i) =>
    leg(300, i === 4 ? { attempts: [attempt(0, { obeyed: false, result: undefined })], faults: [fault] } : {}),
  );
  t.same(over(report), [
    ['soak.lost', 1],
    ['soak.false_done', 1],
  ]);
  t.match(report, { lost: [{ leg: 5, label: 'volume up' }], faults: { ecu_silent: 1 } });
  t.match(report.failures, [/did not listen again after ecu_silent/, /called done/]);
});
