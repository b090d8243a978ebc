/** Cases from the field, through the whole pipeline and the simulated car. */
import t from 'tap';
import { NO_CLASSIFIER } from '../../daemon/understand/classifier.js';
import { drive, play, signals } from '../car.js';

const TEMPERATURE = 'Cabin.HVAC.Station.{Row1,Row2}.{Driver,Passenger}.Temperature';
const WINDOWS = 'Cabin.Door.{Row1,Row2}.{DriverSide,PassengerSide}.Window.Position';
const REAR_WINDOWS = 'Cabin.Door.Row2.{DriverSide,PassengerSide}.Window.Position';
const DRIVER_WINDOW = 'Cabin.Door.Row1.DriverSide.Window.Position';
const SUNROOF = 'Cabin.Sunroof.Position';

const session = drive(t, { classifier: NO_CLASSIFIER });

async function after(car, say) {
  return (await play(session, { reset: true }, { car: signals(car) }, say)).at(-1);
}

async function changes(t, car, wordings, expected) {
  for (const say of wordings) t.strictSame((await after(car, say)).changed, signals(expected), say.say ?? say);
}

t.test('several commands in one sentence are all done, and a failure is named', async (t) => {
  const cooled = { [TEMPERATURE]: 23, 'Cabin.Seat.Row1.DriverSide.HeatingCooling': -100 };
  await changes(t, {}, ['把空调调到二十三度打开座椅通风', 'make it 23 degrees and ventilate my seat'], cooled);
  const shut = { [SUNROOF]: 0, [REAR_WINDOWS]: 0 };
  await changes(
    t,
    { [SUNROOF]: 50, [WINDOWS]: 50 },
    ['close the sunroof and both rear windows', '天窗和后排两个窗户都关上'],
    shut,
  );
  for (const [say, named] of [
    ['open the trunk and get the dome light on', /trunk/],
    ['后备箱开一下顶灯也开开', /后备箱/],
  ]) {
    const { changed, reply } = await after({ Speed: 50 }, say);
    t.strictSame(changed, signals({ 'Cabin.Light.IsDomeOn': true }));
    t.match(reply, named);
  }
});

t.test('a trailing cancel sends nothing, and a title is no cancel', async (t) => {
  for (const say of ['Open the sunroof, never mind', '打开天窗，算了']) t.same((await after({}, say)).frames, [], say);
  await changes(t, {}, ['play Nevermind and open the sunroof'], { [SUNROOF]: 100 });
  for (const say of ['play Nevermind', '播放算了']) t.match((await after({}, say)).actions[0].tool, /play|media/, say);
});

t.test('decimals and halves are kept', async (t) => {
  await changes(t, {}, ['Twenty point five', 'twenty point five degrees', '二十点五度'], { [TEMPERATURE]: 20.5 });
  await changes(t, {}, ['二十二度半', 'twenty-two and a half degrees'], { [TEMPERATURE]: 22.5 });
});

t.test('Chinese numerals are read, and "a bit" is a step and no number', async (t) => {
  await changes(t, {}, ['车窗开到百分之五十', 'open the window to fifty percent'], { [DRIVER_WINDOW]: 50 });
  await changes(t, {}, ['温度调高一点', 'a bit warmer'], { [TEMPERATURE]: 23 });
  await changes(t, {}, ['温度调高很多', 'a lot warmer'], { [TEMPERATURE]: 25 });
});

t.test('Fahrenheit goes to the climate control', async (t) => {
  await changes(t, { [TEMPERATURE]: 18 }, ['Set temperature to 72 Fahrenheit', '72 degrees', '温度调到华氏72度'], {
    [TEMPERATURE]: 22,
  });
});

t.test('a value out of range is refused with the range', async (t) => {
  for (const say of ['could you make it 45 degrees in here', '空调给我整到四十度', '温度调到七十二度']) {
    t.match(await after({}, say), { frames: { length: 0 }, reply: /16.*32/ }, say);
  }
});

t.test('one who is cold gets a target above the cabin’s temperature', async (t) => {
  const cabin = 'Cabin.HVAC.AmbientAirTemperature';
  await changes(t, { [cabin]: 19, [TEMPERATURE]: 16 }, ['我有点冷', "I'm cold"], { [TEMPERATURE]: 20 });
  await changes(t, { [cabin]: 24, [TEMPERATURE]: 30 }, ['好热', "I'm boiling"], { [TEMPERATURE]: 23 });
});

t.test('a remark about anything but climate and volume is only offered', async (t) => {
  t.match(await after({}, 'my hands are freezing'), { frames: { length: 0 }, awaiting: 'confirmation' });
  t.strictSame((await session.step({ say: 'yes' })).changed, signals({ 'Cabin.SteeringWheel.IsHeatingOn': true }));
});

t.test('what the car lacks is named, and the rest is done', async (t) => {
  for (const [say, named] of [
    ['打开冰箱打开天窗', /冰箱/],
    ['open the fridge and the sunroof', /fridge/],
  ]) {
    const { changed, reply } = await after({}, say);
    t.strictSame(changed, signals({ [SUNROOF]: 100 }));
    t.match(reply, named);
  }
});

t.test('each effect of a scene is judged alone', async (t) => {
  const fast = { Speed: 100, 'Cabin.HVAC.IsRecirculationActive': true };
  await changes(t, fast, ['start the airing scene', '打开透气场景'], { 'Cabin.HVAC.IsRecirculationActive': false });
  await changes(t, {}, ['start the airing scene'], { [WINDOWS]: 20, [SUNROOF]: 20 });
});

t.test('"my temperature" is the car’s from the driver, and one seat’s from a passenger', async (t) => {
  await changes(t, {}, ['raise my temperature'], { [TEMPERATURE]: 23 });
  const own = { 'Cabin.HVAC.Station.Row1.Passenger.Temperature': 23 };
  await changes(
    t,
    {},
    ['raise my temperature', 'nudge my temperature up'].map((say) => ({ say, seat: 'front_right' })),
    own,
  );
});

t.test('a car command beside a service request does both', async (t) => {
  for (const say of ['pop the sunroof and play some jazz', '天窗给我打开导航去公司']) {
    const { changed, actions } = await after({}, say);
    t.strictSame(changed, signals({ [SUNROOF]: 100 }));
    t.ok(
      actions.some(({ tool }) => tool !== 'sunroof'),
      say,
    );
  }
});
