import { readFileSync } from 'node:fs';
import t from 'tap';
import { readTransitions, transitionFiles } from '../../daemon/app/transition-log.js';
import { transitionsOf } from '../../daemon/dialogue/flows.js';
import { drive, play, shipped, signals } from '../car.js';
import { folder, IDLE_MS, talker } from './talk.js';

const stateDir = folder(t);
const talk = talker(t, { stateDir });
const slot = { awaiting: 'slot' };
const choice = { awaiting: 'choice' };
const readBack = (args) => ({ awaiting: 'confirmation', actions: [{ decision: 'confirm', args }], did: [] });
const over = { awaiting: null, did: [] };
const goes = (name) => ({ awaiting: null, did: [['navigate', { name }]] });
const AC_ON = signals({ 'Cabin.HVAC.IsAirConditioningActive': true });

t.test('find a place, and choose among the results', async () => {
  await talk(
    ['find coffee nearby', { ...choice, reply: /1: Heron Coffee, 0.4 km, rated 4.3\. 2: Millstone/ }],
    [
      "what's on the menu at the second one",
      { ...choice, reply: /^Millstone Roasters serves .*cheesecake\. Which one\?$/ },
    ],
    ['the ninth one', { ...choice, did: [] }],
    ['show me more', { ...choice, reply: /^4: Night Owl/ }],
    ['the last one', { ...goes('Night Owl Espresso'), reply: /Demonstration/ }],
    ['no, the second one', goes('Millstone Roasters')],
    { wait_ms: 1000 },
    ['go there', goes('Millstone Roasters')],
  );
  await talk(['附近有什么好吃的', choice], ['带我去那里', { ...choice, did: [] }], ['评分最高的', goes('竹园川菜馆')]);
  await talk(["where's the nearest gas station?", choice], ['go there', goes('Ring Road Fuel')]);
  await talk(['找个停车场', choice], ['去最便宜的那个', goes('滨河停车场')]);
  await talk(['find parking', choice], ['riverside', goes('Riverside Parking')]);
  await talk(['find a place', slot], ['a spaceport', slot], ['sushi', choice], ['yes', goes('Sushi Tide')]);
  await talk(['find me a recipe for soup', { awaiting: null, reply: /couldn't find/ }]);
  await talk({ car: signals({ 'CurrentLocation.Latitude': 30.48, 'CurrentLocation.Longitude': 120.48 }) }, [
    'find coffee',
    { reply: /1: Night Owl/ },
  ]);
});

t.test('navigate', async () => {
  const searched = (name) => ({ awaiting: null, did: ['find_places', ['navigate', { name }]] });
  await talk(['take me home', searched('Home')], ['stop the navigation', { did: ['stop_navigation'] }]);
  await talk(['导航', slot], ['世界之窗', { ...slot, reply: /没有找到“世界之窗”/ }], ['去机场', searched('柳湾机场')]);
  await talk(['navigate to a coffee shop', choice], ['3', goes('Paper Boat Cafe')]);
  await talk(['导航到最近的加油站', searched('环城路加油站')]);
  await talk(['导航太古里', { reply: /没有找到“太古里”/ }]);
  await talk(
    'navigate to the airport',
    ['no, the train station', searched('Willow Bay Railway Station')],
    { wait_ms: 1000 },
    ['actually the airport', searched('Willow Bay Airport')],
    ['blah blah', { actions: [] }],
  );
  await talk(
    '导航去机场',
    ['不对，是医院', searched('柳湾人民医院')],
    ['不对，是火星', { awaiting: null, reply: /没有找到/ }],
  );
  await talk(['go there', slot], ['the second one', { ...slot, did: [] }]);
});

t.test('a command that begins like an errand starts none', async () => {
  const only = (tool) => ({ awaiting: null, did: [tool] });
  await talk(['Dial the blower back a little', { ...over, actions: [] }]);
  await talk(['导航听不清，播报大声点', only('navigation_volume')]);
  await talk(['导航一惊一乍的，播报声音小一点', only('navigation_volume')]);
});

t.test('book a table: slots are kept, questions skipped, and corrections overwrite, also back again', async () => {
  const table = { place: 'Trattoria Luna', people: 2, date: '2026-06-11', time: '19:30' };
  await talk(
    [
      'book a table at Trattoria Luna for two people tomorrow at half past seven',
      { awaiting: 'confirmation', reply: /Thursday, June 11 at 7:30 PM\?$/ },
    ],
    ['no, make it four', readBack({ ...table, people: 4 })],
    ['actually two', readBack(table)],
    ['change it to 8 pm', readBack({ ...table, time: '20:00' })],
    ['change it back', readBack(table)],
    ['no, at Copper Pot', { awaiting: 'confirmation', reply: /Copper Pot/ }],
    ['yes', { awaiting: null, did: [['book_table', { ...table, place: 'Copper Pot' }]] }],
    ['yes', over],
  );
  await talk(
    ['帮我订个位子', { ...slot, reply: /几位/ }],
    ['三十个人', { ...slot, reply: /1到20/ }],
    ['四位', { ...slot, reply: /几点/ }],
    ['明天晚上七点', choice],
    ['第二个', readBack({ place: '月亮意餐厅', people: 4, date: '2026-06-11', time: '19:00' })],
    ['不是四位，是六位', readBack({ people: 6 })],
    ['不对，第三家', readBack({ place: '竹园川菜馆', people: 6 })],
    ['不要', over],
  );
  await talk(['book a table for 2 at 7 at the Ritz', slot], ['Oak Grill', { awaiting: 'confirmation' }]);
  await talk(['订两个人七点的位子', choice], ['找个川菜馆', choice], ['1', readBack({ place: '红椒小厨' })]);
  await talk('reserve a table for two at noon at the best restaurant', [
    'yes',
    { did: [['book_table', { place: 'Bamboo Garden' }]] },
  ]);
  await talk(
    ['find a well-rated Sichuan place nearby, book for two and take me there', { ...slot, did: [] }],
    ['7 pm', { reply: /table for 2 at Bamboo Garden/, did: ['find_places'] }],
    ['yes', { did: ['book_table', ['navigate', { name: 'Bamboo Garden' }]] }],
  );
  await talk(['找一家评分高的川菜馆然后带我过去', { did: ['find_places', ['navigate', { name: '竹园川菜馆' }]] }]);
});

t.test('dates, times, counts and names have one form', async (t) => {
  const session = drive(t, { startsAtMs: new Date(2026, 5, 10, 13).getTime() });
  await play(session, 'book a table at Oak Grill for 2 at 7');
  for (const [say, args] of [
    ['at 12', { date: '2026-06-11', time: '12:00' }],
    ['a quarter to eight', { date: '2026-06-10', time: '19:45' }],
    ['at 7.30', { time: '19:30' }],
    ['18:05', { time: '18:05' }],
    ['nine fifteen a.m.', { time: '09:15' }],
    ['in the evening', { time: '21:15' }],
    ['on Friday', { date: '2026-06-12' }],
    ['next Monday', { date: '2026-06-15' }],
    ['January 3rd', { date: '2027-01-03' }],
    ['on the 9th', { date: '2026-07-09' }],
    ['just me', { people: 1 }],
    ['change the time to 6', { people: 1, time: '18:00' }],
    ['go back to four people', { people: 4 }],
    ['under the name Smith.', { name: 'Smith' }],
    ['后天中午十二点半', { date: '2026-06-12', time: '12:30' }],
    ['下周三晚上六点一刻', { date: '2026-06-17', time: '18:15' }],
    ['七月一号七点四个人', { date: '2026-07-01', time: '19:00', people: 4 }],
    ['我们俩', { people: 2 }],
  ]) {
    t.hasStrict((await session.step({ say, after_ms: 100 })).actions, [{ decision: 'confirm', args }], say);
  }
  t.match((await play(session, 'February 30th'))[0].reply, /isn't a date/);
  t.match((await play(session, "25 o'clock"))[0], { reply: /no such time/, awaiting: 'slot' });
});

t.test('send a message', async () => {
  await talk(
    ['send a message', slot],
    ['Zebedee', { ...slot, reply: /couldn't find “Zebedee”/ }],
    ['to Dad', { ...slot, lookups: [{ tool: 'find_contacts' }] }],
    [
      'open the sunroof [now] {please}',
      { ...readBack({ to: 'Dad' }), changed: {}, reply: /“open the sunroof \[now\] \{please\}”/ },
    ],
    ['no, send it to Mom', readBack({ to: 'Mom', text: 'open the sunroof [now] {please}' })],
    ['yes', { did: [['send_message', { to: 'Mom', number: '2025550101' }]] }],
  );
  await talk(
    ['发消息给小王，我堵车了', choice],
    ['第二个', readBack({ to: '王芳', text: '我堵车了' })],
    ['发吧', { did: ['send_message'] }],
  );
  await talk('发短信', ['小王', choice], ['王伟', slot], ['算了', over]);
  await talk(['text Zebedee saying hello', readBack({ to: 'Zebedee', text: 'hello' })]);
  await talk('text Ann', { wait_ms: 16_000 }, ['turn on the AC', { ...slot, changed: AC_ON }]);
});

t.test('call', async () => {
  await talk(
    ['call Sam', choice],
    ['the second one', readBack({ to: 'Sam Porter' })],
    ['yes', { did: ['place_call'] }],
    ['hang up', { did: ['end_call'] }],
  );
  await talk(['打电话', slot], ['诸葛亮', slot], ['我妈', readBack({ to: '妈妈' })], ['嗯', { did: [] }]);
  await talk(
    ['打电话给幺三八零零幺三八零零零', readBack({ number: '13800138000' })],
    ['不对，打给爸爸', readBack({ to: '爸爸' })],
  );
});

t.test('play media; a title is no cancel and no command', async () => {
  await talk(
    ['play some jazz', { reply: /Blue Lantern/, did: ['play_media'] }],
    ['下一首', { reply: /Overpass/, did: ['next_track'] }],
    ['turn it off', { did: ['pause_media'] }],
    { wait_ms: 1000 },
    ['继续', { did: ['play_media'] }],
    { wait_ms: 1000 },
    ['放首歌', { did: ['play_media'] }],
    ['stop', { did: ['stop', 'pause_media'] }],
  );
  for (const title of ['Nevermind', 'Windows Down']) {
    await talk([
      `play ${title}`,
      { changed: {}, actions: [{ tool: 'play_media', args: { title }, outcome: 'failed' }], reply: /wasn't found/ },
    ]);
  }
});

t.test('a sentence may mix the car and a service, and talk about a service asks for none', async () => {
  await talk(['导航去公司打开空调', { changed: AC_ON, did: ['air_conditioning', 'find_places', 'navigate'] }]);
  await talk(['音量调到二十导航音量也调到二十', { did: ['volume', 'navigation_volume'] }]);
  await talk(['play some music and turn on the AC', { changed: AC_ON, did: ['air_conditioning', 'play_media'] }]);
  await talk(['turn on the AC and text Mom saying open the sunroof', { changed: AC_ON, awaiting: 'confirmation' }]);
  await talk(
    { car: signals({ 'Body.Raindetection.Intensity': 60 }) },
    ['open the sunroof and take me to work', { awaiting: 'confirmation', did: [] }],
    ['yes', { did: ['sunroof', 'find_places', 'navigate'] }],
  );
  const idle = [
    "don't call mom",
    'he said call mom',
    '不要打电话给妈妈',
    '他说要导航去机场',
    'call it a day',
    '去年这个时候',
    'navigate home, never mind',
  ];
  await talk(...idle.map((say) => [say, { actions: [], did: [], awaiting: null }]));
});

t.test('an interrupted flow asks its question again, and flows nest', async () => {
  await talk(
    'book a table',
    ['turn on the AC', { ...slot, changed: AC_ON, reply: /air conditioning\. For how many people\?$/ }],
    ['make a call', { ...slot, reply: /^Who/ }],
    'mom',
    ['yes', { ...slot, did: ['place_call'], reply: /how many people\?$/ }],
    ['navigate', { reply: /^Where/ }],
    ['cancel', { ...slot, reply: /how many people\?$/ }],
    ['four', { reply: /what time/ }],
  );
  const nagging = Array.from({ length: shipped.flows.limits.resumes }, () => ['is the sunroof open?', slot]);
  await talk('navigate', ...nagging, ['is the sunroof open?', { awaiting: null }]);
});

t.test('a read-back is not repeated unbidden, so a stray yes sends nothing', async () => {
  for (const between of [
    'turn on the AC',
    { wait_ms: 16_000 },
    { restart: true },
    { call: { tool: 'sunroof', args: { action: 'off' } } },
  ]) {
    await talk(
      'text Mom saying hello',
      [between, { awaiting: null }],
      ['yes', { ...over, reply: /expired/ }],
      ['yes', over],
      ['continue', readBack({ text: 'hello' })],
      ['yes', { did: ['send_message'] }],
    );
  }
  await talk(
    'call Mom',
    [{ say: 'yes', seat: 'rear_left' }, { did: [] }],
    ['say that again', { awaiting: 'confirmation', reply: /call Mom\?/ }],
    ['yes', { did: ['place_call'] }],
  );
});

t.test('case 5: cancel works anywhere, and the next command works', async () => {
  const openings = [
    [],
    ['book a table'],
    ['订个位子', '两位'],
    ['find coffee'],
    ['text Mom'],
    ['call Mom'],
    ['open the other window'],
  ];
  for (const [i, opening] of openings.entries()) {
    const cancel = ['算了', 'never mind', '取消', 'forget about it'][i % 4];
    await talk(...opening, [cancel, over], ['yes', over], ['打开空调', { changed: AC_ON, awaiting: null }]);
  }
  await talk('text Mom', ['stop', { awaiting: null }]);
});

t.test('three failed tries end a flow, and so do thirty idle minutes; a restart does not', async (t) => {
  t.equal(shipped.flows.limits.idle_ms, 30 * 60_000);
  await talk('book a table', ['blah', slot], ['purple', slot], ['blah', { awaiting: null, reply: /Sorry/ }]);
  await talk('导航', ['咕噜', slot], ['呼噜', slot], ['哗啦', { awaiting: null }]);
  await talk('call Mom', ['maybe', { awaiting: 'confirmation' }], 'perhaps', ['who knows', over], ['yes', over]);
  await talk(
    'book a table',
    [{ wait_ms: IDLE_MS - 1000 }, slot],
    'four',
    [{ wait_ms: IDLE_MS }, { awaiting: null }],
    ['7 pm', over],
  );
  await talk(
    'book a table for four at Oak Grill',
    [{ restart: true }, slot],
    ['7 pm', { reply: /for 4 at Oak Grill/ }],
  );
  await talk('book a table', [{ reset: true }, { awaiting: null }]);
});

t.test('an answer and a command in one sentence are both taken', async () => {
  const cooled = signals({ 'Cabin.HVAC.IsAirConditioningActive': true });
  await talk('text Mom saying hi', ['yes, and turn on the AC', { changed: cooled, reply: /outbox.*Turned on/ }]);
  await talk('给妈妈打电话', ['确认然后导航回家', { did: ['place_call', 'find_places', 'navigate'] }]);
  await talk('call Mom', ['no, turn on the AC', { changed: cooled, reply: /^Okay, I'll leave it. Turned on[^.]*.$/ }]);
  await talk('找咖啡店', ['第二个，然后打开空调', { changed: cooled, awaiting: null, reply: /导航去石磨/ }]);
  await talk('book a table', ['four people and turn on the AC', { changed: cooled, reply: /what time/ }]);
});

t.test('a yes may say its question again, but a word that only opens a command is no yes', async () => {
  await talk('call Mom', ['yes, call Mom', { did: ['place_call'] }]);
  const rain = { car: signals({ 'Body.Raindetection.Intensity': 60 }) };
  const opened = { changed: signals({ 'Cabin.Sunroof.Position': 100 }) };
  await talk(rain, '打开天窗', ['是的，打开天窗', opened]);
  await talk(rain, 'open the sunroof', ['open it', opened]);
  await talk(rain, 'open the sunroof', ['yes, open the window', { changed: {} }]);
  for (const say of [
    'yes, call Dad',
    'yes and stop',
    'yes, no wait',
    'yes but change it to Dad',
    '打开吧',
    '对了',
    '好了好了',
  ]) {
    await talk('call Mom', [say, { did: [] }]);
  }
  await talk('给妈妈打电话', ['好的，打开空调', { did: ['air_conditioning'] }]);
  await talk('call Mom', { wait_ms: 15_000 }, ['yes and turn on the AC', { did: ['air_conditioning'] }]);
});

t.test('a value that was not asked for is kept and acknowledged, and a slot can be asked for again', async () => {
  await talk(
    '订个位子',
    ['川菜', { reply: '好的，川菜。请问几位？' }],
    '四个人',
    ['晚上七点', { reply: /^找到2个/ }],
    ['改成五个人', { reply: '好的，5位。您选哪一个？' }],
    '第一个',
    ['改一下时间', { reply: '订几点？' }],
    '八点',
    ['换一家', { awaiting: 'choice' }],
    '第二个',
    ['确认', { did: [['book_table', { place: '竹园川菜馆', people: 5, time: '20:00' }]] }],
  );
  await talk('book a table for four, no, two people at seven', ['make it six', { reply: 'Okay, for 6. Which one?' }]);
  await talk('book a table for two at seven', ['no wait, five', { reply: 'Okay, for 5. Which one?' }]);
  for (const [request, answer, booked] of [
    ['book a table for two', 'half past seven, no wait, eight', { people: 2, time: '20:00' }],
    ['book a table at seven', 'four people, no, five', { people: 5, time: '19:00' }],
  ])
    await talk(request, answer, ['the first one', readBack(booked)]);
  await talk('find coffee', ['what about parking', { reply: /Market Square Parking/ }]);
  await talk('text Mom saying hi', 'change the message', ['hello', { reply: /“hello” to Mom/ }]);
});

t.test('the minutes of a time are not a second time, nor its hour the party', async () => {
  for (const [details, time] of [
    ['for 4 at 7:30 pm', '19:30'],
    ['at 7:10 pm for 4', '19:10'],
    ['for 7:15 pm for 4', '19:15'],
    ['for 4, 7 pm', '19:00'],
  ]) {
    await talk(`book a table at Oak Grill ${details}`, ['yes', { did: [['book_table', { people: 4, time }]] }]);
  }
});

t.test('the name of a restaurant does not swallow the details around it', async () => {
  const booking = { place: '竹园川菜馆', people: 3, time: '12:30', date: '2026-06-11' };
  await talk('帮我订明天中午十二点半竹园川菜馆三个人的位子', ['好', { did: [['book_table', booking]] }]);
  await talk('订竹园川菜馆明天中午十二点半的位子，三个人', [
    '名字写张三',
    { ...readBack({ ...booking, name: '张三' }), reply: /张三/ },
  ]);
  await talk('给妈妈发消息说你好', ['不对，发给李四', readBack({ to: '李四' })]);
});

t.test('a place or a name in traditional script is found, and a message keeps its own', async () => {
  await talk(['導航去機場', { reply: /柳湾机场/ }]);
  await talk(['給媽媽發短信說我到機場了', readBack({ to: '妈妈', text: '我到機場了' })]);
});

t.test('a cancel takes back the navigation that has just begun', async () => {
  await talk('navigate to the airport', ['cancel', { did: ['stop_navigation'] }]);
  await talk('导航去机场', ['没事了', { did: [] }]);
  await talk('导航去机场', '打开空调', ['算了', { did: [] }]);
  await talk('find coffee', 'the first one', ['no, 3', { did: [['navigate', { name: 'Paper Boat Cafe' }]] }]);
});

t.test('each seat has its own flow', async () => {
  const rear = (say) => ({ say, seat: 'rear_left' });
  await talk(
    'book a table',
    [rear('打电话'), { reply: '打给谁' }],
    ['four', { reply: /what time/ }],
    [rear('妈妈'), { awaiting: 'confirmation', lang: 'zh' }],
  );
});

t.test('cases 14 and 15: an answer needs no wake word, and a retry is no loop', async (t) => {
  const listening = () => talk.session.assistant.turns.expected.map(({ grammarRoot }) => grammarRoot);
  const overheard = (say) => ({ say, seat: 'unknown' });
  const rearLeft = { changed: signals({ 'Cabin.Door.Row2.DriverSide.Window.Position': 100 }), awaiting: null };
  await talk(['open the other window', { ...slot, reply: 'Which window?' }]);
  t.strictSame(listening(), ['slot_answer']);
  await talk('open the other window', [overheard('rear left'), rearLeft]);
  await talk(['打开另一扇车窗', slot], [overheard('左后'), rearLeft]);
  t.strictSame(listening(), []);
  await talk('call Mom', [overheard('yes'), { did: [] }]);
  await talk('navigate', [{ wait_ms: 16_000 }, slot]);
  t.strictSame(listening(), [], 'the flow waits, and the microphone does not');

  await talk(['blah blah', { reply: /again\?$/ }]);
  t.strictSame(listening(), ['command']);
  await talk('blah blah', ['mumble mumble', { reply: /with that\.$/ }]);
  t.strictSame(listening(), []);
  const [, waited] = await talk(['咕噜咕噜', { reply: /吗？$/ }], { wait_ms: 10_000 });
  t.strictSame([listening(), waited.reply, waited.awaiting], [[], '', null]);
});

t.test('these tests took every transition of every flow, and its log holds no words', async (t) => {
  await talk();
  const taken = new Set(readTransitions(stateDir).transitions.map(({ from, event }) => `${from} ${event}`));
  const all = Object.entries(shipped.flows.flows).flatMap(([flow, { states }]) =>
    Object.entries(states).flatMap(([name, state]) =>
      transitionsOf(state).map(([event]) => `${flow}.${name} ${event}`),
    ),
  );
  t.strictSame(
    all.filter((transition) => !taken.has(transition)),
    [],
  );
  t.notMatch(readFileSync(transitionFiles(stateDir)[1], 'utf8'), /Mom|hello|coffee|\p{Script=Han}/u);
});
