import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { parse } from 'yaml';
import { drive, play } from '../car.js';
import { cabind } from './cabind.js';

t.test('the demo takes its clip to a frame, then typed lines and recordings, and outlives a bad one', async (t) => {
  const input = 'nowhere.wav\n{"car": {"Vehicle.Speed": 100}}\nopen the sunroof\n"bench/clips/zh-reading-light.wav"\n';
  const { status, stdout, stderr } = await cabind(['demo'], { input });
  t.equal(status, 0);
  t.match(stdout, /heard .*verdict approve .*confirmed.*frame +\w+#\w+.*car +Vehicle.*reply .*cabind> /s);
  t.match(stdout, /verdict reject sunroof .*verdict approve reading_light/s);
  t.match(stderr, /nowhere.wav: no such file/);
});

t.test('each line that the demo suggests is understood', async (t) => {
  const { suggestions } = parse(readFileSync('config/demo.yaml', 'utf8'));
  const results = await play(drive(t), ...suggestions.map((line) => (line.startsWith('{') ? JSON.parse(line) : line)));
  const decisions = results.map(({ actions }) => [...new Set(actions.map(({ decision }) => decision))].join());
  t.same(decisions, ['approve', 'approve', 'approve', 'approve', '', 'reject', 'approve']);
});

t.test('check passes the shipped configuration', async (t) => {
  t.match(await cabind(['check']), { status: 0, stdout: /^ok: .*models intact/, stderr: /^$/ });
});

t.test("check does not call the planner's model intact when it is missing", async (t) => {
  const dir = t.testdir({ 'llm.yaml': 'planner: { model: ./none.gguf }\n' });
  const { status, stdout } = await cabind(['check', '--config', join(dir, 'llm.yaml')]);
  t.equal(status, 0);
  t.match(stdout, /but for the planner's, which is missing/);
});

t.test('check lists a bad file and a missing model together', async (t) => {
  const dir = t.testdir({ 'my.yaml': 'tools: [tools.yaml, more.yaml]\n', 'more.yaml': 'fuctions: {}\n' });
  const { status, stderr } = await cabind(['check', '--config', join(dir, 'my.yaml')], { env: { CABIND_MODELS: dir } });
  t.equal(status, 2);
  t.match(stderr, /more.yaml:1: unknown key "fuctions".*models fetch/s);
});

t.test(
  "check reads the recogniser's tuning without the models, and verify only warns of a missing planner",
  async (t) => {
    const dir = t.testdir({
      'my.yaml': 'recogniser: { tuning: ears.yaml }\n',
      'ears.yaml': 'marign: 1\n',
      'llm.yaml': 'planner: { model: ./none.gguf }\n',
    });
    const [checked, verified] = await Promise.all([
      cabind(['check', '--no-models', '--config', join(dir, 'my.yaml')]),
      cabind(['models', 'verify', '--config', join(dir, 'llm.yaml')]),
    ]);
    t.match(checked, { status: 2, stderr: /ears.yaml:1: unknown key "marign"/ });
    t.match(verified, { status: 0, stderr: /warning: .*planner's model is missing/ });
  },
);

t.test('bad usage exits 2 with one message and no stack', async (t) => {
  for (const args of [['run'], ['rpelay'], ['replay', 'nowhere.jsonl'], ['status', '--config', 'nowhere.yaml']]) {
    const { status, stdout, stderr } = await cabind(args);
    t.same([status, stdout], [2, ''], args.join(' '));
    t.notMatch(stderr, /^\s+at /m);
  }
});
