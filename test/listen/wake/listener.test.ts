/** With the real spotter and verifier. The clips are synthetic, in voices that the spotter never heard. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import t from 'tap';
import { familyOf } from '../../../bench/board/processes.js';
import { VirtualClock } from '../../../daemon/core/clock.js';
import { modelsDir } from '../../../daemon/core/settings.js';
import { createListener } from '../../../daemon/listen/wake/listener.js';
import { playInto } from '../../../daemon/listen/wake/recording.js';
import { findModel } from '../../../drivers/formats/manifest.js';
import { readWav } from '../../../drivers/formats/wav.js';
import { openOnProvider } from '../../../drivers/onnx/providers.js';
import { openGraph, Tensor } from '../../../drivers/onnx/session.js';
import { VerifierGraph } from '../../../drivers/onnx/verifier.js';
import { cabind, jsonLines } from '../../cli/cabind.js';
import { joined, noise, quiet, RATE, rig, said, scratchFile, tuningWith } from './rig.js';

const pathOf = (name) => fileURLToPath(new URL(`../../../bench/wake/clips/${name}.wav`, import.meta.url));
const clip = (name) => readWav(pathOf(name), 10);
const computer = clip('computer-af_sarah');

const logged = [];
const tuning = tuningWith('verifier: {providers: [{name: qnn, options: {backendType: htp}}, {name: cpu}]}');
const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
const listener = createListener({ tuning, clock: new VirtualClock(), log });
t.teardown(() => listener.close());

async function heard(...sounds) {
  const events = [];
  await playInto(
    listener.open((event) => events.push(event)),
    joined(...sounds),
  );
  return events.flatMap(({ kind, phrase, message }) => (/^(wake|fault)/.test(kind) ? (phrase ?? message) : []));
}

t.test('falling back from a provider is loud, and status names the one that took the model', async (t) => {
  t.equal(listener.status.verifier, null);
  await listener.warm();
  t.match(listener.status.verifier, { provider: 'cpu', refused: [{ provider: 'qnn', reason: /not found/ }] });
  t.ok(listener.status.verifier.operators.cpu > 100);
  t.match(logged, [{ level: 40, msg: /fallen back/ }]);
});

t.test('the time limits are those of wake.yaml', async (t) => {
  t.strictSame(tuning.time_limits, { load_ms: 180_000, answer_ms: 20_000 });
  const hasty = createListener({
    tuning: tuningWith('time_limits: {load_ms: 1}'),
    clock: new VirtualClock(),
    log: pino({ enabled: false }),
  });
  t.teardown(() => hasty.close());
  await t.rejects(hasty.warm(), /within 1 ms/);
});

t.test('a provider is judged by where the operators ran, and falling back can be an error', async (t) => {
  const feeds = { samples: new Tensor(quiet(1), [1, RATE, 1]), state: new Tensor(new Float32Array(192), [2, 1, 96]) };
  // As a runtime does that drops a provider without a word.
  const opener = {
    open: (_, options) =>
      openGraph(`${tuning.spotter.model}/spotter.onnx`, '.', 1, { ...options, executionProviders: ['cpu'] }),
    exercise: (session) => session.run(feeds),
  };
  const providers = [{ name: 'cuda' }, { name: 'cpu' }];
  const { status } = await openOnProvider(opener, { providers, fallback: 'warn' });
  t.match(status, { provider: 'cpu', refused: [{ provider: 'cuda', reason: /ran as {"cpu":\d+}/ }] });
  await t.rejects(openOnProvider(opener, { providers, fallback: 'error' }), { name: 'InputError', message: /cuda/ });
});

t.test('shipped graphs are opened from bytes, or an older runtime would not find their weights', async (t) => {
  const { InferenceSession } = createRequire(import.meta.url)('onnxruntime-node');
  const calls = t.capture(InferenceSession, 'create', InferenceSession.create);
  await VerifierGraph.load(findModel(tuning.verifier.model, modelsDir()), tuningWith('{}').verifier);
  t.strictSame(
    calls.args().map(([graph]) => graph instanceof Uint8Array),
    [true, true],
  );
});

t.test('the trained words wake it, from the first sample or in one breath with a command', async (t) => {
  t.ok(listener.status.words.every(({ trained }) => trained));
  t.same(await heard(computer), ['computer']);
  t.same(await heard(quiet(1), clip('jarvis-bf_emma')), ['jarvis']);
  t.same(await heard(quiet(1), clip('xiaoyun-zf_xiaoyi')), ['小云小云']);
  t.same(await heard(quiet(1), clip('one-breath-cori')), ['computer']);
});

t.test('a spotter that was trained without a head still wakes it', async (t) => {
  const { head_for, words, ...described } = JSON.parse(readFileSync(`${tuning.spotter.model}/spotter.json`, 'utf8'));
  const model = t.testdir({
    'spotter.json': JSON.stringify(described),
    'spotter.onnx': readFileSync(`${tuning.spotter.model}/spotter.onnx`),
  });
  const plain = createListener({ tuning: tuningWith(`spotter: {model: '${model}'}`), clock: new VirtualClock(), log });
  t.teardown(() => plain.close());
  const wakes = [];
  for (const one of [listener, plain]) {
    await playInto(
      one.open((event) => event.kind === 'wake' && wakes.push(event)),
      computer,
    );
  }
  t.same(
    wakes.map(({ head }) => head > 5),
    [true, false],
  );
});

t.test('wake-free commands fire alone, and not inside a sentence', async (t) => {
  t.same(await heard(quiet(1), clip('ac-off-cori'), quiet(2), clip('ac-on-zf_xiaoyi')), [
    'turn off the air conditioning',
    '打开空调',
  ]);
  for (const name of ['next-bryce', 'ac-off-cori', 'volume-up-bryce', 'ac-on-zf_xiaoyi', 'next-zm_yunxia']) {
    t.same(await heard(quiet(1), clip(`inside-${name}`)), [], name);
  }
});

t.test('case 17: the first word after half an hour of silence wakes it', async (t) => {
  const events = [];
  const channel = listener.open((event) => events.push(event));
  const second = quiet(1);
  for (let i = 0; i < 1800; i++) await channel.push(second);
  t.same(events, []);
  await playInto(channel, computer);
  t.match(
    events.filter(({ kind }) => kind === 'wake'),
    { length: 1 },
  );
});

t.test('case 18: a clip scores the same each time, and 500 wakes leave nothing behind', async (t) => {
  const scores = [];
  const round = joined(computer, quiet(5)).subarray(0, 5 * RATE);
  await playInto(
    listener.open((event) => event.kind === 'wake' && scores.push(event.score)),
    joined(round, round, round, round),
  );
  t.equal(scores.length, 4);
  t.ok(Math.abs(scores[3] - scores[1]) < 0.1);

  // The real models would take a minute; `cabind bench wake endurance` runs them.
  (await import('node:v8')).setFlagsFromString('--expose-gc');
  const collect = (await import('node:vm')).runInNewContext('gc');
  const made = rig();
  const sound = [said('computer'), quiet(1)];
  const usedAfter = async (times) => {
    for (let i = 0; i < times; i++) for (const part of sound) await made.channel.push(part);
    t.equal(made.all('wake').length, times);
    made.events.length = made.questions.length = 0;
    collect();
    collect();
    return process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  };
  const before = await usedAfter(100);
  t.ok((await usedAfter(400)) - before < 1e6);
});

t.test('case 19: halves of a word ten seconds apart do not wake it', async (t) => {
  for (const name of ['computer-af_sarah', 'computer-am_michael', 'jarvis-bf_emma', 'xiaoyun-zf_xiaoyi']) {
    const whole = clip(name);
    t.same(
      await heard(quiet(1), whole.subarray(0, whole.length / 2), quiet(10), whole.subarray(whole.length / 2)),
      [],
      name,
    );
  }
});

t.test('silence, clipping, an offset and a stuck buffer never wake it, and a word is still heard', async (t) => {
  const stuck = computer.subarray(6400, 7680);
  const faults = [
    quiet(3),
    noise(3, 50),
    quiet(3).map((_, i) => (i % 80 < 40 ? 1 : -1)),
    quiet(3).fill(0.9),
    quiet(3).fill(Number.NaN),
    quiet(3).map((_, i) => stuck[i % stuck.length]),
  ];
  t.same(await heard(...faults, quiet(1), computer), ['computer']);
  t.same(
    await heard(joined(quiet(1), computer, quiet(1)).map((sample) => sample / 4 + 0.5)),
    ['computer'],
    'on an offset',
  );
  t.same(
    await heard(
      quiet(1),
      computer.map((sample) => 6 * sample),
    ),
    ['computer'],
    'clipped',
  );
});

t.test('a verifier that was killed starts again', async (t) => {
  const pid = familyOf(process.pid).find((one) =>
    readFileSync(`/proc/${one}/cmdline`, 'utf8').includes('verifier-child'),
  );
  process.kill(pid, 'SIGKILL');
  while (listener.status.verifier !== null) await new Promise((resolve) => setTimeout(resolve, 10));
  t.same(await heard(computer), ['computer']);
});

t.test('case 20: spot takes any typed word, warns of a poor one, and shows near misses', async (t) => {
  const wake = scratchFile('wake.yaml', 'scoring: {near_miss: 100}');
  const files = [pathOf('typed-af_sarah'), 'missing.wav', pathOf('typed-zf_xiaoyi'), pathOf('computer-af_sarah')];
  const keywords = ['Hello, dashboard', '你好星辰', 'Max'].flatMap((word) => ['--keyword', word]);
  const config = scratchFile('cabind.yaml', `wake: ${wake}`);
  const { status, stdout, stderr } = await cabind(['spot', '--config', config, '--near-misses', ...keywords, ...files]);
  const lines = jsonLines(stdout);
  t.same(
    lines.map(({ hits }) => hits.map(({ keyword }) => keyword)),
    [['Hello, dashboard'], ['你好星辰'], []],
  );
  t.match(lines[0], { file: files[0], seconds: Number, hits: [{ at: Number, score: Number }] });
  t.ok(lines[2].near_misses[0].score < lines[2].near_misses[0].threshold);
  t.match(stderr, /Max.{1,2} has only 1 syllable/);
  t.match(stderr, /missing\.wav: no such file/);
  t.equal(status, 2);
});
