import t from 'tap';
import { simulatedRig } from '../../daemon/cli/replay/rig.js';
import { resumed } from '../../daemon/proactive/trip.js';
import { signals } from '../car.js';
import { MORNING } from '../dialogue/talk.js';
import { configuration, driver, holders } from '../memory/driver.js';

const MINUTE = 60_000;
const WINDOW = 'Cabin.Door.Row1.PassengerSide.Window.Position';
const car = (values) => ({ car: signals(values), after_ms: undefined });
const wait = (minutes) => ({ wait_ms: minutes * MINUTE });
const rain = (level) => car({ 'Body.Raindetection.Intensity': level });
const WET = car({ 'Body.Raindetection.Intensity': 60, [WINDOW]: 50 });
const LOW = car({ 'Powertrain.FuelSystem.RelativeLevel': 8 });
const DUSK = car({ 'Exterior.LightIntensity': 25, Speed: 50 });
const DARK = car({ 'Exterior.LightIntensity': 5, Speed: 50 });
const COLD = car({ 'Cabin.HVAC.AmbientAirTemperature': 4 });
const ignition = (state) => car({ LowVoltageSystemState: state });

const offers = (rule, reply = /\?$/) => ({
  prompts: [{ rule, spoke: true }],
  reply,
  awaiting: 'confirmation',
  changed: {},
});
const quiet = (why) => ({ prompts: [{ spoke: false, why }], reply: /^$/ });
const SILENT = { reply: /^$/, awaiting: null };
const closed = { changed: signals({ [WINDOW]: 0 }) };
const agree = ['you can learn my habits', 'yes'];

/** Each step runs to its end, as in a scenario with no `after_ms`. */
const cabin = (t, options) => {
  const talk = driver(t, options);
  const whole = (step) => ({ after_ms: undefined, ...(typeof step === 'string' ? { say: step } : step) });
  const run = (...lines) =>
    talk(...lines.map((line) => (Array.isArray(line) ? [whole(line[0]), line[1]] : whole(line))));
  return Object.assign(run, { ...talk });
};

t.test('an event gives an offer and no action, and a yes is an ordinary command', async (t) => {
  const talk = cabin(t);
  await talk(
    [WET, offers('rain', /close the passenger's window\?/)],
    ['yes', closed],
    ['undo', { awaiting: 'confirmation' }],
  );
  await talk('打开顶灯', [WET, { ...offers('rain', /下雨了/), lang: 'zh' }], ['好的，关上吧', closed]);
  await talk(
    WET,
    ['say that again', { reply: /raining/ }],
    ['yes, and turn on the dome light', { did: ['window', 'dome_light'] }],
  );
  await talk([LOW, offers('low_fuel')], ['yes please', { awaiting: 'choice', reply: /Fuel/ }]);
  await talk(WET, 'why?', ['yes', closed], ['open it', { reply: /open the passenger's window\?/ }]);
  await talk([DUSK, offers('dusk')], ['turn them on', { did: ['low_beam'] }]);
  await talk(
    WET,
    car({ 'Cabin.IsWindowChildLockEngaged': true }),
    [{ say: 'yes', seat: 'rear_left' }, { changed: {} }],
    [
      { say: 'yes', seat: 'unknown' },
      { changed: {}, actions: [{ decision: 'reject', rule: 'child_lock' }] },
    ],
  );
  await talk(
    WET,
    [wait(1), { changed: {}, awaiting: null, prompts: [{ response: 'ignored' }] }],
    ['yes', { changed: {} }],
  );
});

t.test("an offer takes no command, and no confirmation's yes", async (t) => {
  const talk = cabin(t);
  const sunroof = { changed: signals({ 'Cabin.Sunroof.Position': 100 }) };
  await talk(
    'turn on the dome light',
    WET,
    ['turn it off', { did: ['dome_light'], awaiting: null }],
    ['yes', { changed: {} }],
  );
  await talk(WET, 'open the sunroof', ['yes', sunroof]);
  await talk(WET, ['no, turn on the dome light', { did: ['dome_light'] }]);
  await talk(
    rain(60),
    'open the sunroof',
    [DARK, quiet('dialogue')],
    ['yes', sunroof],
    ['yes', { changed: {} }],
    [wait(0.1), offers('dark')],
  );
  await talk(rain(60), 'open the sunroof', LOW, [wait(0.5), { reply: /^$/ }], ['yes', { actions: { length: 0 } }]);
  await talk(rain(60), 'open the sunroof', LOW, { restart: true }, wait(0.1), ['yes', { actions: { length: 0 } }]);
  await talk('forget me', WET, wait(0.5), ['yes', { changed: {} }]);
  await talk(WET, { say: 'open the sunroof', seat: 'front_right' }, ['yes', { changed: {} }]);
  await talk(
    rain(60),
    'open the sunroof',
    ['yes', { prompts: [{ why: 'dialogue' }, { why: 'driver_chose_it' }] }],
    [wait(30), SILENT],
  );
  await talk('book a table', [LOW, quiet('dialogue')], DARK, [
    wait(1),
    { reply: /headlights are off\.$/, awaiting: 'slot' },
  ]);
});

t.test('talk in the cabin does not answer an offer, nor command through it', async (t) => {
  const talk = cabin(t);
  await talk(WET);
  const overhear = async (text) => {
    const sound = { lang: 'en', hypotheses: [{ text, score: 0, guided: false }] };
    const { turn, ended } = talk.session.assistant.turns.begin({
      seat: 'unknown',
      sound,
      origin: 'addressed',
      woken: false,
    });
    await Promise.all([ended, talk.session.step({ wait_ms: 3000 })]);
    return turn.reply;
  };
  t.strictSame([await overhear('what a lovely day'), await overhear('turn on the dome light')], ['', '']);
  t.match(await overhear('yes'), /Closed/);
});

t.test('it waits for a call or a manoeuvre to end', async (t) => {
  const talk = cabin(t);
  const call = (active) => car({ 'Cabin.Infotainment.Phone.IsCallActive': active });
  const gear = (value) => car({ 'Powertrain.Transmission.SelectedGear': value });
  await talk(call(true), [WET, quiet('call')], [wait(20), SILENT], [call(false), offers('rain')]);
  await talk('call Mom', 'yes', [WET, quiet('call')], 'hang up', [wait(0.1), offers('rain')]);
  await talk(gear(-1), [WET, quiet('manoeuvre')], [gear(127), offers('rain')]);
  await talk(car({ Speed: 70 }), car({ Speed: 20 }), [WET, quiet('manoeuvre')], [wait(0.1), offers('rain')]);
  await talk(car({ Speed: 150 }), [LOW, quiet('speed')], [car({ 'Exterior.LightIntensity': 5 }), { reply: /dark/ }]);
  await talk(rain(60), 'open the sunroof', DARK, [wait(0.4), { reply: /headlights are off\.$/, awaiting: null }]);
  await talk(gear(-1), WET, rain(0), [gear(127), SILENT]);
});

t.test('the budget: one in ten minutes, more after a welcome, none for a while after a no or silence', async (t) => {
  const talk = cabin(t);
  const spoke = { prompts: [{ rule: 'low_fuel', spoke: true }] };
  await talk(WET, 'yes', [LOW, quiet('budget')], { restart: true }, [wait(9.5), SILENT], [wait(0.5), spoke]);
  await talk(WET, 'no', LOW, [wait(29), SILENT], [wait(2), spoke]);
  await talk(WET, wait(1), LOW, [wait(28), SILENT], [wait(2), spoke]);
  await talk(WET, 'no', [DARK, { ...offers('dark'), prompts: [{ why: 'warning' }] }]);
  await talk(WET, [DARK, offers('dark')], ['yes', { did: ['low_beam'] }]);
  await talk(WET, 'no', rain(0), wait(40), [rain(60), quiet('just_refused')], [LOW, offers('low_fuel')]);
});

t.test('a flickering sensor gives one prompt, and a new shower another', async (t) => {
  const talk = cabin(t);
  const flicker = (on, off) => Array.from({ length: 15 }, () => [off, wait(1), on, wait(1)]).flat();
  const said = (results) => results.filter(({ prompts }) => prompts?.some(({ spoke }) => spoke)).length;
  t.equal(said(await talk(WET, 'yes', WET, ...flicker(rain(22), rain(18)))), 1);
  t.equal(said(await talk(...flicker(DARK, car({ 'Exterior.LightIntensity': 50 })))), 1);
  t.equal(said(await talk(WET, ...flicker(ignition('ON'), ignition('ACC')))), 1);
  await talk(WET, 'yes', rain(0), wait(11), [WET, offers('rain')]);
});

t.test('a habit is offered after three trips, only with consent, and never assumed', async (t) => {
  const talk = cabin(t);
  const trips = async (...lines) => {
    for (const line of lines) await talk(COLD, [wait(0.1), SILENT], line);
  };
  await trips('turn on the seat heating', 'heat my seat', '打开座椅加热', 'turn on the seat heating');
  t.strictSame(holders(talk.stateDir, 'habit'), []);
  await talk(...agree, COLD, 'heat my seat', 'turn off the seat heating', 'heat my seat');
  await trips('turn on the seat heating', 'set the seat heating to level 3');
  await talk([wait(1), SILENT]);
  await talk({ profile: 'ben' }, [COLD, SILENT], { profile: 'default' });
  await talk([COLD, offers('cold_start', /seat heating to level 3/)], ['yes', { did: ['seat_heating'] }]);
  for (let i = 0; i < 3; i++) await talk(COLD, ['heat my seat', { prompts: [{ response: 'welcome' }] }]);
  await talk([COLD, offers('cold_start')], ['no', { changed: {} }]);
  await talk([COLD, SILENT]);
});

t.test('a destination is offered at its time of day, and the ignition parts the trips', async (t) => {
  const talk = cabin(t, { startsAtMs: MORNING });
  const day = [
    ignition('OFF'),
    wait(12 * 60),
    ignition('ON'),
    [wait(1), SILENT],
    ignition('OFF'),
    wait(12 * 60 - 1),
    ignition('ON'),
  ];
  const commute = ['导航去机场', ...day];
  await talk(
    ...agree,
    ...commute,
    ...commute,
    ...commute,
    [wait(0.1), offers('destination', /柳湾机场/)],
    ['好的', { did: [['navigate', { name: '柳湾机场' }]] }],
  );
});

t.test('two habits share the one prompt', async (t) => {
  const talk = cabin(t);
  await talk(...agree);
  for (let i = 0; i < 3; i++) await talk(COLD, 'heat my seat', 'take me home');
  await talk([COLD, { awaiting: 'confirmation' }], ['yes', { did: ['navigate', 'seat_heating'] }]);
});

t.test("a run takes over neither the last one's driver nor its trip", async (t) => {
  const first = cabin(t);
  await first({ profile: 'ann' }, WET, 'yes', { restart: true });
  const { session, personal } = cabin(t, { stateDir: first.stateDir });
  t.match([await session.step(WET), personal().status], [offers('rain'), { profile: 'default' }]);
  await Promise.all([session.close(), first.session.close()]);
  const trip = { savedMs: MORNING };
  const after = (minutes) => resumed(trip, MORNING + minutes * MINUTE, 2 * MINUTE);
  t.strictSame([1, 3, -1].map(after), [trip, undefined, undefined], 'nor a restart one that is old, or dated ahead');
});

t.test('with the ignition off, or with nothing waiting, it holds no timer', async (t) => {
  const rig = simulatedRig(configuration.map);
  const { after } = rig.clock;
  let fired = 0;
  rig.clock.after = (ms, action) => {
    const ours = /daemon.(proactive|turn.asides)/.test(new Error().stack);
    return after.call(rig.clock, ms, () => {
      fired += Number(ours);
      action();
    });
  };
  const talk = cabin(t, { rig });
  const firedIn = async (...lines) => {
    await talk(...lines);
    fired = 0;
    await talk.session.step(wait(120));
    return fired;
  };
  t.ok((await firedIn(WET, 'no', LOW)) > 0, 'a prompt that waits has one');
  t.equal(await firedIn(WET, 'no', LOW, ignition('OFF')), 0);
  t.equal(await firedIn(wait(1)), 0);
});
