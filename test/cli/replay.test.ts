import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { unmetExpectations } from '../../daemon/cli/replay/expectations.js';
import { parseScenario } from '../../daemon/cli/replay/scenario.js';
import { shipped } from '../car.js';
import { cabind, jsonLines } from './cabind.js';

const parse = (text, simulated = true) => parseScenario(text, { file: 's.jsonl', configuration: shipped, simulated });

t.test('the documented tour passes, with one line out for each step in', async (t) => {
  const file = 'docs/examples/tour.jsonl';
  const { status, stdout, stderr } = await cabind(['replay', file]);
  t.equal(status, 0, stderr);
  const results = jsonLines(stdout);
  t.equal(results.length, readFileSync(file, 'utf8').match(/^\{/gm).length);
  for (const result of results) {
    t.hasProps(result, ['changed', 'frames', 'reply', 'awaiting', 'actions', 'heard', 'lang', 'route', 'ms']);
    t.type(result.ms.total, 'number');
  }
});

t.test('an unmet expectation exits 1 and is reported; a BOM, CRLF and blank lines do no harm', async (t) => {
  const junit = join(t.testdir(), 'report.xml');
  const input = '\uFEFF{"say": "打开空调"}\r\n\r\n{"say": "<&>", "expect": {"route": "grammar"}}\r\n';
  const { status, stdout, stderr } = await cabind(['replay', '-', '--junit', junit], { input });
  t.equal(status, 1);
  t.same(jsonLines(stdout)[0].changed, { 'Vehicle.Cabin.HVAC.IsAirConditioningActive': true });
  t.match(stderr, /stdin:3: expected route "grammar"/);
  t.match(readFileSync(junit, 'utf8'), /tests="2" failures="1".*&#60;&#38;&#62;.*<failure/s);
});

t.test('a fault on the last line stops the first from running', async (t) => {
  const input = `{"say": "open the sunroof"}\n${JSON.stringify({ say: 'a'.repeat(1 << 20) })}\n`;
  const { status, stdout, stderr } = await cabind(['replay', '-'], { input });
  t.same([status, stdout], [2, '']);
  t.match(stderr, /^cabind: stdin:2: the utterance has 1048576 characters.*limits.utterance_chars\.\n$/);
});

t.test('a missing model is one message and no frame', async (t) => {
  const input = '{"say": "open the sunroof"}\n{"audio": "bench/clips/demo.wav", "awake": true}\n';
  const { status, stdout, stderr } = await cabind(['replay', '-'], { input, env: { CABIND_MODELS: t.testdir() } });
  t.same([status, stdout], [2, '']);
  t.match(stderr, /^cabind: .*models fetch.*\n$/);
});

t.test('each kind of bad step is named with its line and a remedy', async (t) => {
  for (const [line, message] of [
    ['{"say": "open the', /not JSON/],
    ['{"sya": "hi"}', /unknown key "sya".*"say"/],
    ['{"say": "hi", "expect": {"chnged": {}}}', /unknown key "chnged" in expect.*"changed"/],
    ['{"say": "hi", "seat": "boot"}', /seat cannot be "boot".*front_left/],
    ['{"car": {"Vehicle.Sped": 1}}', /unknown signal.*"Vehicle.Speed"/],
    ['{"car": {"Vehicle.Speed": "fast"}}', /cannot be "fast"/],
    ['{"say": "hi", "expect": {"changed": {"Speed": 1}}}', /unknown signal "Speed"/],
    ['{"say": "hi", "wait_ms": 1}', /both say and wait_ms/],
    ['{"wait_ms": -1}', /wait_ms/],
    ['{}', /does nothing/],
    ['[1]', /Expected object/],
    ['{"audio": "nowhere.wav"}', /nowhere.wav: no such file/],
    ['{"audio": "package.json"}', /package.json: .*WAV/],
    [`{"call": {"tool": "x", "args": {"a": ${'['.repeat(9000)}${']'.repeat(9000)}}}}`, /nested deeper/],
  ]) {
    t.throws(() => parse(`\n${line}`), { name: 'InputError', message: new RegExp(`^s.jsonl:2: .*${message.source}`) });
  }
  t.throws(() => parse('# nothing\n'), /has no steps/);
  t.throws(() => parse('{"fault": null}', false), /cannot be performed on a real bus/);
});

t.test('changed is compared exactly, and other fields as subsets', async (t) => {
  const result = {
    changed: { a: 1, b: 2 },
    frames: ['1#00'],
    reply: 'Opened it.',
    actions: [
      { x: 1, y: 1 },
      { x: 1, y: 2 },
    ],
  };
  const holds = (expect) => unmetExpectations({ expect }, result).length === 0;
  t.ok(holds({ changed: { b: 2, a: 1 }, reply: 'Opened', actions: [{ x: 1 }, { y: 1 }] }));
  for (const expect of [{ changed: { a: 1 } }, { frames: [] }, { reply: '' }, { actions: [{ y: 2 }, { y: 2 }] }]) {
    t.notOk(holds(expect), JSON.stringify(expect));
  }
});

t.test('a step may expect the plan, the small talk and who spoke', async (t) => {
  const expect = { plan: { ending: 'done' }, talk: { topic: 'joke' }, fusion: { persona: 'warm' } };
  t.match(parse(JSON.stringify({ say: 'tell me a joke', expect })), [{ step: { expect } }]);
});
