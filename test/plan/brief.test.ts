import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { checkPlanner } from '../../daemon/app/planner-check.js';
import { plannerTuningOf } from '../../daemon/plan/tuning.js';
import { loadCatalogue } from '../../daemon/tools/catalogue.js';
import { ToolRegistry } from '../../daemon/tools/registry.js';
import { brieferOf, languageOf } from '../../daemon/turn/plan-briefing.js';
import { shipped } from '../car.js';
import { folder } from '../dialogue/talk.js';

const tools = new ToolRegistry(shipped.catalogue, { map: shipped.map, read: () => undefined });
const briefer = brieferOf(shipped, languageOf(shipped), tools, plannerTuningOf(shipped.settings));

t.test('both languages come to one gloss and a handful of tools', async (t) => {
  for (const [text, gloss, offered] of [
    ["if it's raining shut everything", 'if rain close everything', 'rain window sunroof'],
    ['下雨的话把天窗关了', 'if rain then A', 'rain'],
    ['如果下雨就把窗户都关上', 'if rain then A', 'rain'],
    ['下雨就把天窗关了', 'if rain then A', 'rain'],
    ['make my side like hers', 'set mine like hers', ''],
    ['宝宝睡着了，把后排弄舒服点', 'child asleep, rear set comfortable bit', 'volume fan reading_light window'],
    ['如果堵车了就开空调', 'if X car then A', ''],
  ]) {
    const brief = briefer.brief(text);
    t.strictSame([brief.gloss, [...brief.tools.keys()].join(' ')], [gloss, offered], text);
  }
});

t.test('a clause is neither a part of the condition, nor free of it', async (t) => {
  const clauses = (text) =>
    Object.entries(briefer.brief(text).branches).flatMap(([branch, { clauses }]) =>
      clauses.map(({ text }) => `${branch}: ${text}`),
    );
  t.strictSame(clauses('要是车里超过二十五度就开空调，否则开窗'), ['met: 开空调', 'unmet: 开窗']);
  t.strictSame(clauses('if the windows are open and it is raining turn on the dome light'), [
    'met: turn on the dome light',
  ]);
  t.strictSame(clauses('close the sunroof, if it rains'), ['met: close the sunroof']);
  t.strictSame(clauses('lock the doors and if it rains close the sunroof'), [
    'always: lock the doors',
    'met: close the sunroof',
  ]);
});

t.test('an order before "if" is governed by it, unless a joint or a comma parts them', async (t) => {
  for (const [text, always, met, doubtful] of [
    ["unlock the doors if it's raining and turn on the dome light", 'dome_light', 'door_lock', false],
    ["open the trunk if it's dry, and turn on the dome light", 'dome_light', 'trunk', false],
    ["open the sunroof if it's raining. And turn on the AC", 'air_conditioning', 'sunroof', false],
    ["Turn on the AC. If it's raining, close the sunroof", 'air_conditioning', 'sunroof', false],
    ['打开香氛，如果下雨就关天窗', 'fragrance', 'sunroof', false],
    ['如果下雨就关天窗，另外把空调打开', 'air_conditioning', 'sunroof', false],
    ['打开后备箱，如果下雨的话，再开阅读灯', 'trunk', 'reading_light', true],
  ]) {
    const brief = briefer.brief(text);
    const named = (branch) => `${brief.branches[branch].clauses.flatMap(({ calls }) => calls.map(({ tool }) => tool))}`;
    t.strictSame([named('always'), named('met'), brief.doubtful], [always, met, doubtful], text);
  }
});

t.test("a situation's word in other talk is no ground to act", async (t) => {
  for (const text of [
    "the baby's awake now, no more sleeping",
    'my husband sleeps like a log at home',
    'the tunnel is closed',
    'will there be any snow next week',
    'wake me up at ten',
    '孩子睡觉爱踢被子',
  ])
    t.not(briefer.brief(text)?.doubtful, false, text);
  for (const text of ['the kids are asleep', 'shush, the baby is napping, make it cosy', '宝宝睡着了'])
    t.equal(briefer.brief(text).doubtful, false, text);
});

t.test('a check can only be what the condition says', async (t) => {
  for (const [text, ...conditions] of [
    ["if it isn't raining and the speed is over 60, AC on", 'not rain raining', 'speed above 60'],
    ['如果有车窗开着并且车速低于50就打开按摩', 'window on', 'speed below 50'],
    ['除非下雨，否则打开后备箱', 'not rain raining'],
    ['除非下雨才开雨刮', 'rain raining'],
    ['天窗要是没关，帮我关一下', 'not sunroof off'],
    ["if it's cold outside turn on the AC", 'cool'],
    ['if the AC is off shut everything', 'air_conditioning off'],
    ["if it's below 5 outside turn on the AC", 'below 5'],
    ["if it's below minus 5 degrees turn on the AC", 'cabin_temperature below -5'],
    ['如果低于零下五度就开空调', 'cabin_temperature below -5'],
    ["close the sunroof unless it isn't raining", 'rain raining'],
  ]) {
    const told = ({ negated, tools, tests, amounts }) =>
      [...(negated ? ['not'] : []), ...tools, ...tests, ...amounts.map(({ value }) => value)].join(' ');
    t.strictSame(briefer.brief(text).conditions.map(told), conditions, text);
  }
  t.ok(briefer.brief('if it rains, speed above 60, turn on the AC').doubtful, 'one that no check would reach');
  t.ok(briefer.brief("if it rains, and it's dark, turn on the AC").doubtful, 'a state after a comma');
  t.ok(briefer.brief('her window is the same as mine').doubtful, 'a likeness that is only stated');
  t.ok(briefer.brief('will the window shut if it rains').doubtful, 'a question');
  t.notOk(briefer.brief('could you shut the window if it rains?').doubtful, 'a courtesy');
  t.notMatch(briefer.brief('sleeping grandpa wants the towel warmer')?.gloss, /\bA\b/, 'the end of a name is no order');
  const actions = (text) => briefer.brief(text).branches.met.tools[0].actions;
  t.strictSame(
    ['open it', 'open it a bit'].map((order) => actions(`if the sunroof is shut ${order}`)),
    [['on'], ['up']],
  );
});

t.test('the words say which way a likeness goes', async (t) => {
  for (const [text, way] of [
    ['make my side like hers', 'beside > own'],
    ["I'll have whatever she has", 'beside > own'],
    ['give her the same settings as me', 'own > beside'],
    ['mirror her settings on my side', 'beside > own'],
    ['copy my fan to the back', 'own > rear'],
    ["copy to my side from the passenger's", 'passenger > own'],
    ['make the passenger match', 'own > passenger'],
    ['我的温度向副驾看齐', 'passenger > own'],
    ['照着副驾把我这边调一下', 'passenger > own'],
    ['后排温度同步主驾', 'driver > rear'],
    ['副驾怎么设的我就怎么设', 'passenger > own'],
    ['主驾温度同步到后排', 'driver > rear'],
    ['副驾和后排都跟我一样', 'own > passenger,rear'],
    ['make my side and hers the same', 'beside > own?'],
    ['make my shoes like hers', 'beside > own?'],
  ]) {
    const { from, to, plain } = briefer.brief(text).branches.met.likeness;
    t.equal(`${from} > ${to}${plain ? '' : '?'}`, way, text);
  }
});

t.test('a noun offers only the tools that its place and its number allow', async (t) => {
  const offered = (text) => briefer.brief(text).branches.met.tools.map(({ name }) => name);
  t.strictSame(offered('the back window needs defrosting, turn that on'), ['rear_defrost']);
  t.equal(briefer.brief('打电话的声音搁在一半').legible, false);
  t.strictSame(offered('如果油快没了，空调就关掉省油'), ['air_conditioning']);
  t.strictSame(briefer.brief('baby asleep, make the back seat more comfortable').branches.met.situations, ['asleep']);
});

t.test('a prohibition, a later time, two conditions and everyday talk never reach the model', async (t) => {
  for (const text of [
    "if it's raining don't open the sunroof",
    "don't open the sunroof if it's not raining",
    '如果下雨就别开天窗',
    'when it rains close the sunroof',
    '如果明天下雨就关天窗',
    "if it rains close the sunroof and if it's dark turn on the lights",
    'help me find my keys',
    'i prefer to be called jason',
    `if it rains ${'and rains '.repeat(20)} shut everything`,
  ])
    t.equal(briefer.brief(text), undefined, text);
});

t.test('check flags a vague description, a name that no tool has, and a missing model', async (t) => {
  const dir = folder(t);
  const write = (name, text) => {
    writeFileSync(join(dir, name), text);
    return join(dir, name);
  };
  const signal = 'signal: Vehicle.Cabin.Fragrance.IsOn';
  const more = write(
    'tools.yaml',
    `functions:\n  a: { description: Does various things, ${signal} }\n  b: { description: Scent the cabin, ${signal} }`,
  );
  const tuning = [...shipped.settings.planner.tuning, write('planner.yaml', 'situations:\n  picnic: { sunrof: up }')];
  const settings = {
    ...shipped.settings,
    planner: { ...shipped.settings.planner, enabled: true, tuning, model: join(dir, 'none.gguf') },
  };
  const { faults, warnings } = await checkPlanner(
    { ...shipped, settings, catalogue: loadCatalogue([...settings.tools, more]) },
    true,
  );
  t.strictSame(faults, []);
  t.match(warnings, {
    length: 4,
    0: { file: more, line: 2, message: 'the description of a is vague: it names nothing' },
    1: { line: 3, message: /fragrance has the same/ },
    2: { message: /sunrof/, remedy: /sunroof/ },
    3: { message: /model is missing/ },
  });
  t.strictSame(await checkPlanner(shipped, false), { faults: [], warnings: [] });
});
