import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import t from 'tap';
import { CabinSound } from '../../bench/board/cabin-sound.js';
import { loadBenchTuning } from '../../bench/board/tuning.js';
import { timingsOf } from '../../bench/latency/spoken.js';
import { writeWakeTuning } from '../../bench/power/run.js';
import { UsageWatch } from '../../bench/power/usage.js';
import { VirtualClock } from '../../daemon/core/clock.js';
import { loadSettings } from '../../daemon/core/settings.js';
import { loadWakeTuning } from '../../daemon/listen/wake/tuning.js';
import { RecordingMicrophone } from '../../drivers/audio/recording.js';
import { scratch, scratchFile } from '../power/scratch.js';

t.test('a clip is timed from when its first sample was in the air, even if a block comes late', async (t) => {
  const clock = new VirtualClock();
  let lateMs = 30;
  const sound = new CabinSound({ nowMs: () => clock.nowMs() + lateMs });
  const heard = [];
  sound
    .around(new RecordingMicrophone(new Float32Array(0), 'test', clock))
    .onBlock(({ seats }) => heard.push(...seats.get('unknown')));
  sound.background = Float32Array.of(0.25);
  clock.tick(100);
  const started = sound.play(new Float32Array(2000).fill(0.5));
  clock.tick(80);
  lateMs = 0;
  clock.tick(200);
  t.equal(await started, 80);
  t.same([heard.indexOf(0.75), heard.lastIndexOf(0.75), heard.at(-1)], [16 * 80, 16 * 80 + 1999, 0.25]);
});

t.test("a spoken command's time is split into stages, and one that was missed has none", async (t) => {
  const ms = { wake: 200, frame: 310, reply: 350, first_sound: 900 };
  const result = { ms: { recognise: 250, understand: 4, frame: 10, total: 50 } };
  const { frame, stages } = timingsOf([
    { obeyed: true, ms, result },
    { obeyed: false, ms: { frame: 5 }, result },
  ]);
  t.match(frame, { count: 1, p50: 310, p95: 310, p99: 310 });
  const medians = Object.fromEntries(Object.entries(stages).map(([stage, { p50 }]) => [stage, p50]));
  t.same(medians, { wake: 200, end_of_speech: 300, recognise: 250, understand: 4, car: 40, voice: 550 });
});

t.test("CPU time, wake-ups and memory go to the stage that used them, and a child's count too", async (t) => {
  const script = "sh -c 'echo $$; read go; i=0; while [ $i -lt 20000 ]; do i=$((i+1)); done; echo done; read end'; :";
  const shell = spawn('sh', ['-c', script]);
  t.teardown(() => shell.stdin.end());
  const busy = Number(await once(shell.stdout, 'data'));
  const watch = new UsageWatch(shell.pid);
  shell.stdin.write('\n');
  await once(shell.stdout, 'data');
  watch.end();
  const usage = watch.usage([{ children: { recogniser: busy }, threads: { main: shell.pid } }]);
  const [most, least] = usage.stages;
  t.same([most.stage, least.stage, usage.threads[0].tid], ['recogniser', 'main', busy]);
  t.ok(most.cpu_s > 0.002 && most.cpu_s > 5 * least.cpu_s);
  t.ok(usage.pss_mb > 0 && usage.pss_alone_mb >= usage.pss_mb);
});

t.test("a strategy changes only its own keys of the user's wake tuning", async (t) => {
  const dir = scratch(t, { 'wake.yaml': 'words: [hello car]\ngate: { lead_ms: 123 }\nspotter: { model: mine }\n' });
  const { strategies } = loadBenchTuning(loadSettings());
  const under = (name) => {
    const wake = scratchFile(t, '');
    writeWakeTuning({ wake: join(dir, 'wake.yaml') }, strategies[name], wake);
    return loadWakeTuning({ wake });
  };
  t.same(under('wake_word').commands, {});
  t.ok(under('wake_free').commands.en.length > 0);
  t.match(under('wake_free_no_cascade'), {
    words: ['hello car'],
    gate: { lead_ms: 123, above_floor_db: 0 },
    spotter: { model: join(dir, 'mine'), word_above: -100 },
  });
});

t.test('a slip in bench.yaml is named with its line', async (t) => {
  const load = (text) => () => loadBenchTuning({ bench: scratchFile(t, text, 'bench.yaml') });
  t.throws(load('board: exmple\n'), /bench.yaml:1: unknown board.*"example"/);
  t.throws(load('budgets:\n  parked.pss_mb: 100\n'), /bench.yaml:2: "parked.pss_mb" is no figure/);
});
