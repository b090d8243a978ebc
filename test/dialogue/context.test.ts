import t from 'tap';
import { step } from '../../daemon/dialogue/step.js';
import { drive, play, shipped, signals } from '../car.js';
import { IDLE_MS, talker } from './talk.js';

// The same call within a second is refused.
const talk = talker(t, { pauseMs: 1000 });
const to = (values) => ({ changed: signals(values) });
const nothing = (reply) => ({ changed: {}, did: [], reply });
const DRIVER = 'Cabin.Door.Row1.DriverSide.Window.Position';
const PASSENGER = 'Cabin.Door.Row1.PassengerSide.Window.Position';
const SUNROOF = 'Cabin.Sunroof.Position';
const TEMPERATURE = 'Cabin.HVAC.Station.{Row1,Row2}.{Driver,Passenger}.Temperature';
const VOLUME = 'Cabin.Infotainment.Media.Volume';
const AC = 'Cabin.HVAC.IsAirConditioningActive';
const DOME = 'Cabin.Light.IsDomeOn';

t.test('"a bit more" goes on the way that the last command went', async () => {
  await talk(
    'set the temperature to 24',
    ['a bit more', to({ [TEMPERATURE]: 25 })],
    ['make it 20', to({ [TEMPERATURE]: 20 })],
    ['a little more', to({ [TEMPERATURE]: 19 })],
    ['too much', to({ [TEMPERATURE]: 20 })],
  );
  await talk('音量调小一点', ['再来一点', to({ [VOLUME]: 10 })], ['再大一点', to({ [VOLUME]: 20 })]);
  await talk(
    '车窗开一半',
    ['再开一点', to({ [DRIVER]: 70 })],
    ['再高一点', to({ [DRIVER]: 50 })],
    ['more', to({ [DRIVER]: 30 })],
  );
  await talk('set my seat ventilation to level one', [
    'a bit more',
    to({ 'Cabin.Seat.Row1.DriverSide.HeatingCooling': -67 }),
  ]);
  await talk('打开空调', ['调到26度', to({ [TEMPERATURE]: 26 })], ['关掉它', to({ [AC]: false })]);
  await talk(['a bit more', nothing(/not sure what you mean/)]);
  await talk('open the window a bit', { wait_ms: IDLE_MS }, ['a bit more', nothing(/not sure/)]);
});

t.test('"it", "them" and "too"', async () => {
  await talk('打开主驾车窗', ['副驾也一样', to({ [PASSENGER]: 100 })], ['把它关上', to({ [PASSENGER]: 0 })]);
  await talk(
    'open my window halfway',
    ['same for the passenger', to({ [PASSENGER]: 50 })],
    ['close them', to({ [DRIVER]: 0, [PASSENGER]: 0 })],
  );
  await talk('open the window and the sunroof', ['close it', to({ [SUNROOF]: 0 })]);
  await talk('open the window', ['the sunroof too', to({ [SUNROOF]: 100 })]);
  await talk('open the window', 'is the sunroof open?', ['that one too', to({ [SUNROOF]: 100 })]);
  await talk(
    'open the window',
    ['that one too', { awaiting: 'slot' }],
    ['the passenger one', to({ [PASSENGER]: 100 })],
  );
  await talk({ car: signals({ [SUNROOF]: 40 }) }, '天窗开着吗', ['关上它', to({ [SUNROOF]: 0 })]);
  await talk('open the rear left window', [
    'and the right one too',
    to({ 'Cabin.Door.Row2.PassengerSide.Window.Position': 100 }),
  ]);
  await talk('open the sunroof', 'is my window open?', [
    'what about the passenger',
    nothing(/passenger's window is closed/),
  ]);
  await talk({ car: signals({ [PASSENGER]: 50 }) }, '打开主驾车窗', ['副驾的也关上', to({ [PASSENGER]: 0 })]);
  await talk('打开主驾车窗', ['不对，是副驾', to({ [DRIVER]: 0, [PASSENGER]: 100 })]);
  await talk(
    'open the window',
    [{ say: 'close it', seat: 'rear_left' }, nothing(/not sure/)],
    [{ say: 'mine too', seat: 'front_right' }, to({ [PASSENGER]: 100 })],
  );
  await talk('close the sunroof', { car: signals({ Speed: 100 }) }, ['open it', nothing(/can't open the sunroof/)]);
});

t.test('"say that again" repeats the words and not the action', async (t) => {
  const [first, ...again] = await talk('turn the volume up', 'say that again', 'pardon?');
  for (const { reply, frames } of again) t.strictSame([reply, frames], [first.reply, []]);
  await talk(['say that again', { reply: /haven't said/ }]);
});

t.test('undo takes back one sentence at a time, and says when there is none', async () => {
  await talk(
    'set the temperature to 26',
    'open the sunroof and turn on the AC',
    ['undo', to({ [SUNROOF]: 0, [AC]: false })],
    ['撤销', to({ [TEMPERATURE]: 22 })],
    ['undo that', nothing(/nothing to undo/)],
  );
  await talk('turn on the dome light', 'close the sunroof', 'is the AC on?', { restart: true }, [
    '改回去',
    to({ [DOME]: false }),
  ]);
  await talk(
    'turn on the dome light',
    [{ say: 'undo', seat: 'rear_left' }, nothing(/nothing to undo/)],
    { reset: true },
    ['undo', nothing(/nothing/)],
  );
  await talk({ fault: 'ecu_silent' }, 'open the window', { fault: null }, ['undo', nothing(/nothing to undo/)]);
  await talk(
    'turn on the dome light',
    'open the sunroof',
    { say: 'undo', after_ms: 2000 },
    ['is the sunroof open?', { reply: /closed/ }],
    ['undo', to({ [DOME]: false })],
  );
  await talk('open the sunroof', { say: 'stop', after_ms: 2000 }, ['undo', to({ [SUNROOF]: 0 })]);
});

t.test('an undo says that it is one, however it is worded', async () => {
  for (const say of ['undo the last thing you did', 'actually, roll back that change']) {
    await talk('turn on the AC', [say, { ...to({ [AC]: false }), reply: /^Undone: turned off/ }]);
  }
  for (const say of ['撤销上一条指令', '刚才那个不算']) {
    await talk('打开空调', [say, { ...to({ [AC]: false }), reply: /^撤销了/ }]);
  }
});

t.test('a correction names another value or another thing', async () => {
  await talk(
    'set the temperature to 24',
    ['no, 20', to({ [TEMPERATURE]: 20 })],
    ['back to 24', to({ [TEMPERATURE]: 24 })],
  );
  await talk('turn on the AC', ['no, the dome light', to({ [AC]: false, [DOME]: true })]);
  await talk('打开车窗', ['不对，是天窗', to({ [DRIVER]: 0, [SUNROOF]: 100 })]);
});

t.test('to deny a place, a thing or a value is not to ask for it', async () => {
  for (const say of ['不是副驾', '不是天窗', '不是百分之五十', 'no sunroof', 'wait, the sunroof'])
    await talk('车窗开一点', [say, { changed: {} }]);
  await talk('车窗开一点', ['不，是副驾', to({ [DRIVER]: 0, [PASSENGER]: 20 })]);
  await talk('找咖啡店', ['不是第二个', { did: [], awaiting: 'choice' }]);
});

t.test('a cancel halts what is still moving, and nothing else', async (t) => {
  const [, cancelled] = await talk('open the sunroof', { say: 'never mind', after_ms: 1000 });
  t.equal(cancelled.reply, 'Stopped.');
  await talk('打开空调', ['算了', nothing(/不做了/)]);
});

t.test('a command may follow a reference or an undo in one sentence', async () => {
  await talk(
    '打开空调',
    ['把它关上，打开顶灯', to({ [AC]: false, [DOME]: true })],
    ['undo that and set the volume to 50', to({ [AC]: true, [DOME]: false, [VOLUME]: 50 })],
    ['undo that and call Mom', { ...to({ [VOLUME]: 30 }), awaiting: 'confirmation' }],
  );
  await talk('turn on the AC', 'turn on the dome light', [
    'turn it off and the AC too',
    to({ [AC]: false, [DOME]: false }),
  ]);
});

t.test('the undo stack is bounded', async (t) => {
  const { undo_depth } = shipped.flows.limits;
  const sets = Array.from({ length: undo_depth + 2 }, (_, i) => `set the volume to ${i + 1}`);
  const results = await talk(...sets, ...sets.map(() => 'undo'));
  t.strictSame(
    results.slice(-3).map(({ changed }) => changed),
    [signals({ [VOLUME]: 2 }), {}, {}],
  );
});

t.test('an undo leaves alone what a hand has changed, and passes the sandbox again', async () => {
  await talk(
    'open the sunroof and turn on the AC',
    { car: signals({ [SUNROOF]: 30 }) },
    ['undo', { ...to({ [AC]: false }), reply: /sunroof is no longer as I set it/ }],
    ['undo', nothing(/nothing/)],
  );
  await talk(
    'turn on the low beam',
    { car: signals({ Speed: 100 }) },
    ['undo', { changed: {}, actions: [{ decision: 'reject', rule: 'low_beam_off_moving' }] }],
    { car: signals({ Speed: 0 }) },
    ['undo', to({ 'Body.Lights.Beam.Low.IsOn': false })],
  );
  const rain = { car: signals({ 'Body.Raindetection.Intensity': 60, [SUNROOF]: 100 }) };
  await talk(
    rain,
    'close the sunroof',
    ['undo', { changed: {}, awaiting: 'confirmation' }],
    ['yes', to({ [SUNROOF]: 100 })],
    ['undo', nothing(/nothing/)],
  );
  await talk(rain, 'open the window and turn on the AC', 'yes', ['undo', to({ [DRIVER]: 0, [AC]: false })]);
  await talk('open the sunroof', { car: signals({ [SUNROOF]: null }) }, { wait_ms: 1000 }, [
    'undo',
    nothing(/can't read/),
  ]);
});

t.test('an undo restores the conversation, and cannot reach what is irreversible', async () => {
  await talk('open the window a bit', 'turn the volume up', 'undo', ['a bit more', to({ [DRIVER]: 40 })]);
  await talk(
    'find coffee',
    'the second one',
    ['undo', { did: ['stop_navigation'], awaiting: 'choice' }],
    ['the first one', { did: ['navigate'] }],
  );
  await talk('navigate home', 'navigate to work', ['undo', { did: [['navigate', { name: 'Home' }]] }]);
  await talk(
    'book a table for two at Oak Grill',
    'turn on the AC',
    '7 pm',
    'yes',
    ['undo', nothing(/booking can't be taken back/)],
    ['undo', { ...to({ [AC]: false }), awaiting: null }],
    ['continue', nothing(/nothing to confirm/)],
  );
});

t.test('a function that is not revocable is confirmed first, and is not undone', async (t) => {
  const functions = new Map(shipped.catalogue.functions);
  functions.set('fragrance', { ...functions.get('fragrance'), is_revocable: false });
  const strict = talker(t, { configuration: { ...shipped, catalogue: { ...shipped.catalogue, functions } } });
  await strict(
    ['turn on the fragrance', { changed: {}, awaiting: 'confirmation' }],
    ['yes', to({ 'Cabin.Fragrance.IsOn': true })],
    ['undo', nothing(/can't be taken back/)],
  );
});

t.test('an offer is worded, and its yes is an ordinary command; what the car lacks is named', async () => {
  const offered = [
    "it's dark in here",
    { changed: {}, awaiting: 'confirmation', reply: /^Shall I turn on the dome light/ },
  ];
  await talk(offered, ['yes', to({ [DOME]: true })], ['undo', to({ [DOME]: false })]);
  await talk(offered, { wait_ms: 15_000 }, ['yes', nothing(/expired/)]);
  await talk([
    'turn on the fridge and navigate home',
    { reply: /can't do “turn on the fridge”/, did: ['find_places', 'navigate'] },
  ]);
});

t.test('what the router could not do, read or be sure of', async (t) => {
  const session = drive(t);
  await play(session, { wait_ms: 1 });
  const { seats } = session.assistant;
  const hear = (state, heard) => {
    const event = { kind: 'heard', speaker: 'front_left', wakeFree: false };
    return step(
      state,
      { ...event, heard: { heard: '', lang: 'en', calls: [], unable: [], unread: [], ...heard } },
      seats.worldFor('front_left'),
    );
  };
  const start = seats.of('front_left');
  const keys = ({ notes }) => notes.map(({ key }) => key);
  const dome = { tool: 'dome_light', args: { action: 'on' } };
  const mixed = hear(start, { calls: [dome], unable: ['turn on the fridge'], unread: ['and whatnot'] });
  t.strictSame([keys(mixed), mixed.order.commands], [['unable', 'unread'], [{ ...dome, origin: 'addressed' }]]);
  t.strictSame(
    ['negated', 'cancelled', 'quoted'].map((inert) => keys(hear(start, { inert }))),
    [['cancelled'], ['cancelled'], ['no_request']],
  );

  for (const [why, origin] of [
    ['offer', 'offer'],
    ['unsure', 'addressed'],
  ]) {
    const { state, order } = hear(start, { proposal: { why, calls: [dome] } });
    t.match(order, { kind: 'propose', why });
    const settled = {
      kind: 'settled',
      order,
      speaker: 'front_left',
      results: [{ command: { ...dome, origin }, decision: 'confirm' }],
    };
    const asked = step(state, settled, seats.worldFor('front_left')).state;
    const frozen = JSON.stringify(asked);
    t.strictSame(hear(asked, { calls: [{ tool: 'dialogue.yes', args: {} }] }).order.commands, [{ ...dome, origin }]);
    t.equal(hear(asked, { calls: [{ tool: 'dialogue.no', args: {} }] }).order, undefined);
    t.equal(JSON.stringify(asked), frozen, 'a step does not alter the state that it is given');
  }
});
