import t from 'tap';
import { drive, play, shipped, signals } from '../car.js';

const SUNROOF = 'Vehicle.Cabin.Sunroof.Position';
const RAIN = { car: signals({ 'Body.Raindetection.Intensity': 60 }) };
const fates = ({ actions }) => actions.map(({ decision, outcome }) => [decision, outcome]);

t.test('the reply gives the value that the car has confirmed, in the language spoken', async (t) => {
  const [zh, en] = await play(drive(t), '设定二十九度', 'set the temperature to 18.5');
  t.match(zh, { reply: /29度/, lang: 'zh', route: 'grammar', heard: '设定二十九度', awaiting: null });
  t.same(fates(zh), [['approve', 'confirmed']]);
  t.match(zh.frames, [/^[0-9A-F]{3}#[0-9A-F]{16}$/]);
  t.match(en, { reply: /18\.5 °C/, lang: 'en' });
});

t.test('a value already reached sends nothing', async (t) => {
  const [result] = await play(drive(t), 'close the sunroof');
  t.same(result.frames, []);
  t.match(result.reply, /already closed/);
});

t.test('nothing is called done when the car does not do it', async (t) => {
  for (const [fault, reply] of [
    ['ecu_silent', /did not respond/],
    ['bus_off', /can't reach/],
    ['bad_crc', /can't confirm/],
  ]) {
    const [, result] = await play(drive(t), { fault }, 'turn on the dome light');
    t.match(result.reply, reply, fault);
    t.notMatch(result.reply, /turned on/i);
    t.not(result.actions[0].outcome, 'confirmed');
  }
});

t.test('one refused part is named, and the rest is done', async (t) => {
  const [, result] = await play(drive(t), { car: signals({ Speed: 100 }) }, 'open the sunroof and turn on the AC');
  t.same(result.changed, signals({ 'Cabin.HVAC.IsAirConditioningActive': true }));
  t.same(fates(result), [
    ['reject', null],
    ['approve', 'confirmed'],
  ]);
  t.match(result.reply, /Turned on the air conditioning\. I can't open the sunroof: .*80/);
});

t.test('a refusal for want of a signal does not claim to know the signal', async (t) => {
  const [, result] = await play(drive(t), { car: signals({ Speed: null }) }, 'open the sunroof');
  t.same(result.frames, []);
  t.match(result.reply, /can't read the car's state/);
});

t.test('stop halts a window where it is, and only the stop is spoken of', async (t) => {
  const [opening, stop] = await play(drive(t), 'open the sunroof', { say: '停', after_ms: 2000 });
  t.same(opening.changed, { [SUNROOF]: 50 });
  t.same(fates(opening), [['approve', null]]);
  t.same([opening.reply, stop.reply, stop.changed], ['', '已停止。', {}]);
});

t.test('a confirmation', async (t) => {
  const answer = async (...steps) => (await play(drive(t), RAIN, 'open the sunroof', ...steps)).at(-1);
  t.match(await answer(), { awaiting: 'confirmation', reply: /raining.*\?$/, actions: [{ decision: 'confirm' }] });
  for (const yes of ['yes', 'Yes, please.', '好的', '确认'])
    t.same((await answer(yes)).changed, { [SUNROOF]: 100 }, yes);
  for (const [why, ...steps] of [
    ['no', 'no'],
    ['不要', '不要'],
    ['a yes after a no', 'no', 'yes'],
    ['another seat', { say: 'yes', seat: 'rear_left' }],
    ['too late', { say: 'yes', after_ms: 15_100 }],
    ['after another command', 'turn on the AC', 'yes'],
    ['after a restart', { restart: true }, 'yes'],
    ['judged again', { car: signals({ Speed: 120 }) }, 'yes'],
    ['from the planner', { call: { tool: 'dialogue.yes', args: {} } }],
  ]) {
    t.same((await answer(...steps)).frames, [], why);
  }
  t.same((await answer({ say: 'yes', after_ms: 14_900 })).changed, { [SUNROOF]: 100 }, 'just in time');
});

t.test('a message is read back first, and nothing inside it is a command', async (t) => {
  const [asked, sent, again] = await play(
    drive(t),
    'send a message to Mom saying open the {thing} sunroof',
    'yes',
    'yes',
  );
  t.match(asked, { awaiting: 'confirmation', reply: /open the \{thing\} sunroof/ });
  t.same([asked, sent, again].map(fates), [[['confirm', null]], [['approve', 'confirmed']], []]);
  t.same([...asked.frames, ...sent.frames], []);
});

t.test('a planner’s call meets the same sandbox', async (t) => {
  const set = (signal, value) => ({ call: { tool: 'set', args: { signal: `Vehicle.${signal}`, value } } });
  const [good, ...bad] = await play(
    drive(t),
    set('Cabin.Sunroof.Position', 30),
    set('Cabin.Sunroof.Position', 130),
    set('Cabin.Sunroof.Position', 'open'),
    set('Speed', 0),
    set('Chassis.Brake.PedalPosition', 100),
    { call: { tool: 'constructor', args: {} } },
    { call: { tool: 'window', args: { action: 'on', zone: 'roof' } } },
  );
  t.same(good.changed, { [SUNROOF]: 30 });
  for (const result of bad) t.same([fates(result), result.frames], [[['reject', null]], []], result.reply);
});

t.test('more commands than the limit are refused whole', async (t) => {
  const settings = { ...shipped.settings, limits: { ...shipped.settings.limits, commands_per_utterance: 2 } };
  const [result] = await play(drive(t, { configuration: { ...shipped, settings } }), '打开空调打开天窗打开顶灯');
  t.same([result.frames, result.actions], [[], []]);
  t.match(result.reply, /太多/);
});

t.test('sound is listened to only after the talk button, and silence gets no reply', async (t) => {
  const roots = [];
  const recogniser = {
    recognise: async (_samples, root) => ({ lang: 'en', hypotheses: [], ms: { count: roots.push(root) } }),
    close: async () => {},
  };
  const audio = 'bench/clips/demo.wav';
  const results = await play(drive(t, { recogniser }), { audio }, { audio, awake: true });
  t.same(roots, ['command']);
  t.same(
    results.map(({ reply }) => reply),
    ['', ''],
  );
});

t.test('a cancel that overtakes a slow recognition keeps it from acting', async (t) => {
  let finish = () => {};
  const recognition = new Promise((resolve) => {
    finish = () => resolve({ lang: 'en', hypotheses: [{ text: 'open the sunroof', score: 0, guided: false }], ms: {} });
  });
  const session = drive(t, { recogniser: { recognise: () => recognition, close: async () => {} } });
  await play(session, { wait_ms: 1 });
  const { turns } = session.assistant;
  const slow = turns.begin({ samples: new Float32Array(16_000), seat: 'front_left' });
  await turns.begin({ text: 'never mind', seat: 'front_left' }).ended;
  finish();
  t.same([(await play(session, { wait_ms: 1000 }))[0].frames, slow.turn.settled], [[], []]);
});
