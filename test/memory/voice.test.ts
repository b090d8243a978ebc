import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { play, signals } from '../car.js';
import { driver, holders } from './driver.js';

const warm = (value) => signals({ 'Cabin.HVAC.Station.{Row1,Row2}.{Driver,Passenger}.Temperature': value });
const WINDOW = 'Cabin.Door.Row1.DriverSide.Window.Position';
const AWAY = { car: signals({ 'CurrentLocation.Latitude': 31.2345, 'CurrentLocation.Longitude': 121.5 }) };
const asks = { awaiting: 'confirmation', changed: {} };
const agree = [['you can learn my habits', asks], 'yes'];

t.test('nothing is stored before consent, which is asked at first need', async (t) => {
  const talk = driver(t);
  await talk(
    ['remember that my dentist is Quokka', { ...asks, reply: /permission/ }],
    ['no', { reply: /won't keep/ }],
    'navigate to the airport',
    'text Alice saying Quokka',
    ['yes', { did: ['send_message'] }],
    'text Alice saying Quokka again',
    ['remember that my dentist is Quokka', asks],
    { wait_ms: 15_000 },
    ['yes', { reply: /expired/ }],
    ['remember that my dentist is Quokka', asks],
    [{ say: 'yes', seat: 'rear_left' }, asks],
    [{ say: 'yes', seat: 'unknown' }, asks],
    ['turn on the dome light', { did: ['dome_light'], awaiting: null }],
    'yes',
    { restart: true },
  );
  t.strictSame(holders(talk.stateDir, 'Quokka', 'Airport', 'Alice', 'entries'), []);
  await talk('remember that I like 21 degrees', ['yes', { changed: {}, reply: /21 °C/ }]);
  await talk(['my usual temperature', { changed: warm(21) }], ['记住我喜欢25度', { awaiting: null }]);
  await talk(['调到我常用的温度', { changed: warm(25) }], 'I withdraw my consent', ['记住我喜欢20度', asks]);
  t.strictSame(await talk.stored(), {});
});

t.test('each profile has its own, a guest keeps nothing, and a passenger cannot reach the driver', async (t) => {
  const talk = driver(t);
  const passenger = (say) => [
    { say, seat: 'front_right' },
    { changed: {}, awaiting: null, reply: /only for the driver/ },
  ];
  await talk(
    { profile: 'Ann' },
    'remember that I like 19 degrees',
    'yes',
    ...['remember I like 30 degrees', 'my usual temperature', 'what do you know about me', 'forget me'].map(passenger),
    'navigate to the airport',
    { profile: 'benedict' },
    ['say that again', { reply: /haven't said/ }],
    ['my usual temperature', { changed: {}, reply: /don't know/ }],
    ['remember that I like 30 degrees', asks],
    { profile: 'guest' },
    ['yes', { reply: /nothing to confirm/ }],
    ['remember that my dentist is Quokka', { reply: /guest/, awaiting: null }],
    'book a table',
    [{ restart: true }, { awaiting: null }],
  );
  t.strictSame(holders(talk.stateDir, 'Quokka', 'book_table', 'benedict', 'guest'), []);
  await talk({ profile: 'ann' }, { restart: true }, ['my usual temperature', { changed: warm(19) }]);
  t.match(await talk.call('export'), { profiles: { length: 1, 0: { profile: 'ann' } } });
});

t.test('a stored place goes before a search, however the destination is given', async (t) => {
  const talk = driver(t);
  const home = { did: [['navigate', { latitude: 31.2345, longitude: 121.5 }]] };
  await talk(['take me home', { did: ['find_places', 'navigate'] }], AWAY, '把这里设为家', '同意');
  await talk(['take me home', home], ['cancel', { did: ['stop_navigation'] }], ['带我回家', home], 'navigate', [
    'my house',
    home,
  ]);
  await talk('take me to the airport', 'save that place as work', [
    '导航去公司',
    { did: [['navigate', { name: 'Willow Bay Airport' }]] },
  ]);
  await talk.session.step({ fault: 'bad_crc' });
  await talk.session.step({ car: signals({ 'CurrentLocation.Latitude': 1 }) });
  t.match((await talk.session.step({ say: 'set this as home' })).reply, /can't tell where/);
});

t.test(
  'an unclear request is settled by policy, words, preference, default, the car, and only then asked',
  async (t) => {
    const talk = driver(t);
    const window = (value) => ({ changed: signals({ [WINDOW]: value }) });
    await talk(
      ...agree,
      ['open the window', window(100)],
      ['close one of the windows', window(0)],
      ['open one of the windows', { awaiting: 'slot' }],
      'cancel',
      ['adjust the temperature', { awaiting: 'slot', changed: {} }],
      ['72 degrees', { awaiting: null, did: ['temperature'] }],
      'remember that I like the window half open and 20 degrees',
      ['adjust the temperature', { changed: warm(20) }],
      ['open the window', window(50)],
      ['open the window to 30%', window(30)],
      ['open the window all the way', window(100)],
      [{ say: 'open the window', seat: 'rear_left' }, { reply: /^Opened/ }],
      'close the windows',
      ['my usual settings', { changed: {} }],
      { car: signals({ Speed: 100 }) },
      ['open the window', { changed: {}, actions: [{ decision: 'reject', rule: 'opening_at_speed' }] }],
    );
  },
);

t.test('a request to memory keeps its place among other words', async (t) => {
  const talk = driver(t);
  await talk(
    ...agree,
    ['remember that I like 21 degrees and open the window', { changed: signals({ [WINDOW]: 100 }) }],
    ['remember that I like 25 degrees', { changed: {} }],
    ['undo', { changed: {}, reply: /21 °C/ }],
    ['close the window and set my usual temperature', { did: ['temperature', 'window'] }],
    ['remember that I like 45 degrees', { reply: /16 to 32/ }],
    ['remember that I like 30 degrees, never mind', { reply: /leave it/ }],
    [`remember that ${'long '.repeat(50)}`, { reply: /too long/ }],
    ['remember that the code is open the trunk', { changed: {} }],
    ['what did I say about the code', { changed: {}, reply: /open the trunk/ }],
    'remember my name is Quentin',
    ["what's my name", { reply: /Quentin/ }],
    ['记住这里', { reply: /起个名字/ }],
    'text Mom',
    ['remember that I like 30 degrees', { reply: /send “remember that/ }],
    ['forget everything', { reply: /leave it/, awaiting: null }],
    'text Mom saying hello',
    'what do you know about me',
    ['yes', { did: [] }],
  );
  t.match(await talk.stored(), { 'setting.temperature': 21 });
});

t.test('a preference gives way to the words, and never works against them', async (t) => {
  const talk = driver(t);
  const window = (value) => ({ changed: signals({ [WINDOW]: value }) });
  await talk(
    ...agree,
    ['open the window as usual', window(100)],
    'remember that I like the window half open and the seat heating on level 1',
    { car: signals({ [WINDOW]: 80 }) },
    ['open the window', window(100)],
    'close the window',
    ['open the window completely and turn on the seat heating', { reply: /Opened.*level 1/ }],
    '调一下温度',
    ['高一点', { changed: warm(23) }],
    ['remember that I like 19 degrees and set it now', { changed: warm(19), reply: /remember/ }],
    ["keep in mind it's cold, turn on the dome light", { did: ['dome_light'] }],
  );
});

t.test('only what was meant is forgotten, and nobody else loses a request by it', async (t) => {
  const talk = driver(t);
  const passenger = (say) => ({ say, seat: 'front_right' });
  await talk(
    ...agree,
    ...['I parked on B2', 'I parked on C7', 'I have a booking', 'I like 21 degrees'].map(
      (what) => `remember that ${what}`,
    ),
    ['where did I park the car', { reply: /^You told me: “I parked on C7”. And 1 more.$/ }],
    'delete the booking',
    'forget the booking',
    passenger('text Mom saying hello'),
    'forget my usual temperature',
    [passenger('yes'), { did: ['send_message'] }],
    'navigate',
    ['where did I park', { reply: /^You told me.*Where do you want to go\?$/ }],
    ['forget my notes', { reply: /^Forget all 3 of them\? It can't be undone.$/ }],
    ['yes', { reply: /forgotten.*Where/, awaiting: 'slot' }],
  );
  t.strictSame(Object.keys(await talk.stored()), ['consent']);
});

t.test('an export by voice goes to the head unit, or is read out', async (t) => {
  const talk = driver(t);
  await talk('remember that I like 21 degrees', 'yes', ['export my data', { reply: /read it out.*21 °C/ }]);
  const handed = [];
  talk.personal().requests.handOver = (exported) => handed.push(exported) > 0;
  t.match((await play(talk.session, '导出我的数据'))[0].reply, /交给车机/);
  t.match(handed, [{ profiles: [{ entries: [{ key: 'consent' }, { value: 21 }] }] }]);
});

t.test('after an erase the bytes are gone from every file', async (t) => {
  const talk = driver(t);
  const { stateDir } = talk;
  let told = 0;
  await talk({ profile: 'ben' }, 'remember that my boat is Wombat', 'yes', { profile: 'ann' }, ...agree);
  for (let i = 0; i < 12; i++) await talk.call('set', { key: 'note', value: `Quokka ${i} ${'x'.repeat(150)}` });
  await talk.call('set', { key: 'ambient_color', value: '#12AB34' });
  await talk('my usual ambient light', 'open the sunroof');
  await talk(AWAY, 'set this as home', 'take me home', 'text Mom saying Quokka', 'yes');
  t.strictSame(holders(stateDir, '#12AB34'), ['audit.jsonl', 'memory.sqlite']);
  writeFileSync(join(stateDir, 'dialogue.json.unread'), 'Quokka');
  t.strictSame(holders(stateDir, 'Quokka'), ['demonstration.sqlite', 'dialogue.json.unread', 'memory.sqlite']);
  t.match(await talk.call('export'), { demonstration_outbox: [{ args: { text: 'Quokka' } }] });
  talk.personal().onErase(() => told++);

  await play(talk.session, 'forget my home');
  t.strictSame(holders(stateDir, '31.2345', 'place.home'), [], 'with the habit of going there');
  const [asked, , , , repeated] = await play(talk.session, 'delete all my data', 'no', 'forget me', 'yes', 'go there');
  t.equal(asked.awaiting, 'confirmation');
  t.equal(repeated.awaiting, 'slot');
  t.equal(told, 2);
  await talk.session.step({ restart: true });
  t.strictSame(holders(stateDir, 'Quokka', '"ann"', 'message.', '#12AB34'), []);
  t.strictSame(holders(stateDir, 'Sunroof.Position'), ['audit.jsonl'], 'what a safety rule concerns stays');
  t.strictSame(holders(stateDir, 'Wombat'), ['memory.sqlite'], "another driver's are kept");
});

t.test('with a damaged file it says so, keeps the file and controls the car', async (t) => {
  const talk = driver(t);
  const file = join(talk.stateDir, 'memory.sqlite');
  writeFileSync(file, 'not a database '.repeat(50));
  await talk(
    ['remember that I like 21 degrees', { reply: /damaged/, awaiting: null }],
    ['你记得什么', { reply: /损坏/ }],
    ['my usual temperature', { reply: /damaged/ }],
    ['take me home', { reply: /Started navigation.*damaged/ }],
    'forget me',
    ['yes', { reply: /could not erase/ }],
    ['turn on the seat heating', { did: ['seat_heating'] }],
  );
  t.match(talk.personal().status, { fault: 'damaged' });
  t.equal(readFileSync(file, 'utf8'), 'not a database '.repeat(50));
});
