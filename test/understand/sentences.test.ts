/** Every line of the files of sentences, judged by the effects that the router's calls would have. */
import t from 'tap';
import { loadLabels } from '../../bench/understand/labels.js';
import { statesOf } from '../../bench/understand/trial.js';
import { sampleSentence, seededRandom } from '../../daemon/grammar/sample.js';
import { ToolRegistry } from '../../daemon/tools/registry.js';
import { NO_CLASSIFIER } from '../../daemon/understand/classifier.js';
import { shipped } from '../car.js';
import { linesOf, routerWith } from './lines.js';

const route = routerWith(shipped.interpreter, NO_CLASSIFIER);
const states = statesOf(shipped, loadLabels().busy);
const registries = states.map(
  (state) => new ToolRegistry(shipped.catalogue, { map: shipped.map, read: (name) => state[name] }),
);

/** What the calls would change, from the starting state and from a busy one. */
function changesOf(calls) {
  return registries.map((tools) => {
    const effects = calls.flatMap((call) => tools.resolve({ ...call, turn: 1, seat: 'front_left' }).effects ?? []);
    const last = new Map(effects.filter(({ kind }) => kind === 'signal').map((effect) => [effect.signal, effect]));
    return Object.fromEntries([...last].filter(([, { from, to }]) => from !== to).map(([name, { to }]) => [name, to]));
  });
}

const same = (a, b) =>
  JSON.stringify(changesOf(a).map((one) => Object.entries(one).sort())) ===
  JSON.stringify(changesOf(b).map((one) => Object.entries(one).sort()));

for (const name of ['mandarin', 'english', 'mixed']) {
  t.test(`each ${name} sentence does what it says and no more`, async (t) => {
    const failed = [];
    for (const { text, kind, calls } of linesOf(name)) {
      const found = await route(text);
      const right =
        same(found.calls, kind === 'act' ? calls : []) &&
        (calls.length === 0 || !same(calls, [])) &&
        (kind !== 'offer' || same(found.proposal?.calls ?? [], calls)) &&
        (kind !== 'unable' || found.unable.length > 0);
      if (!right) failed.push({ text, found });
    }
    t.same(failed, []);
  });
}

t.test('no command survives being negated, quoted, supposed or taken back', async (t) => {
  const frames = {
    zh: ['他说%', '如果%会怎么样', '%，算了', '我昨天说%', '%是什么意思'],
    en: ['she said %', 'what happens if I say %', '%, never mind', 'never say %', 'what does % mean'],
  };
  const { automaton } = shipped.grammar;
  const random = seededRandom(3);
  const moved = [];
  for (const [lang, name] of [
    ['zh', 'mandarin'],
    ['en', 'english'],
  ]) {
    const templates = shipped.grammar.templates.filter((one) => one.lang === lang && one.group === 'command');
    const drawn = templates.flatMap(({ start }) => sampleSentence(automaton, start, random) ?? []);
    const written = linesOf(name)
      .filter(({ kind }, i) => kind === 'act' && i % 9 === 0)
      .map(({ text }) => text);
    for (const text of [...drawn, ...written].flatMap((command) =>
      frames[lang].map((frame) => frame.replace('%', command)),
    )) {
      if (!same((await route(text)).calls, [])) moved.push(text);
    }
  }
  t.same(moved, []);
});

t.test('any two plain commands run together do both', async (t) => {
  const commands = {
    '': '关闭空调 温度调到二十度 风量五挡 切换外循环 主驾车窗打开一半 关天窗 座椅加热二挡 打开除雾 打开后视镜加热 音量调大 把阅读灯关了'.split(
      ' ',
    ),
    ' and ': [
      'ac off',
      'set the temperature to 20',
      'turn the fan up',
      'open my window',
      'defrost the windshield',
      'mute',
      'turn the massage off',
    ],
  };
  const failed = [];
  for (const [joint, some] of Object.entries(commands)) {
    for (const [a, b] of some.flatMap((a) => some.filter((b) => b !== a).map((b) => [a, b]))) {
      const apart = [...(await route(a)).calls, ...(await route(b)).calls];
      if (apart.length !== 2 || !same((await route(a + joint + b)).calls, apart)) failed.push(a + joint + b);
    }
  }
  t.same(failed, []);
});
