import t from 'tap';
import { signals } from '../car.js';
import { cabin, SPEECH_MS_A_CHARACTER, said, sound } from './cabin.js';

const DOME = signals({ 'Cabin.Light.IsDomeOn': true });
const AIR = signals({ 'Cabin.HVAC.IsAirConditioningActive': true });
const ROOF = signals({ 'Cabin.Sunroof.Position': 100 });
const LOUDER = signals({ 'Cabin.Infotainment.Media.Volume': 40 });
const RAIN = { car: signals({ 'Body.Raindetection.Intensity': 80 }) };
const flag = (name, value) => ({ car: signals({ [`Cabin.${name}`]: value }) });
const BUTTON = [true, false].map((value) => flag('SteeringWheel.IsTalkButtonPressed', value));
const fanAt = (value) => signals({ 'Cabin.HVAC.Station.{Row1,Row2}.{Driver,Passenger}.FanSpeed': value });
const quiet = cabin(t);
const aloud = cabin(t, { speaks: true });
const changes = async (...lines) => (await quiet.last(...lines)).changed;

t.test('case 13: no first word is lost, however long the gap after the wake word', async (t) => {
  for (const gap of [0, 120, 280, 2000]) {
    t.match(
      await quiet.last(said('computer', gap, 'dome light on')),
      { changed: DOME, heard: /^dome light on$/ },
      `${gap} ms`,
    );
    t.match(await quiet.last(said('小云小云', gap, '打开 空调')), { changed: AIR, lang: 'zh' }, `${gap} ms`);
  }
  t.match(await quiet.last(said("computer don't open the window")), { frames: { length: 0 }, heard: /^don't/ });
  t.same((await quiet.last(said("computer don't", 400, 'open the window'))).frames, [], 'nor one before a pause');
});

t.test('a wake word alone chimes, and waits for one command and for a while', async (t) => {
  const [woken, first, second] = await aloud.trip(said('computer'), said('dome light on'), said('打开 空调'));
  t.same([woken.reply, first.changed, second.changed], ['', DOME, {}]);
  t.same(aloud.voice, ['(chime)', first.reply]);
  t.same(await changes(said('computer'), { wait_ms: 7000 }, said('dome light on')), {});
  t.same(await changes(said('computer', 1000, 'ahem', 1000, 'dome light on')), DOME, 'a cough is not the command');
  t.same(await changes(said('computer cancel'), said('computer dome light on')), DOME);
});

t.test('case 16: speech with no wake word, and noise after one, move nothing', async (t) => {
  t.same([await changes(said('dome light on', 900, '打开 空调')), quiet.recognised], [{}, []]);
  t.same((await quiet.last(said('computer', 600, 'hiss'), { wait_ms: 9000 }, said('dome light on'))).frames, []);
});

t.test('recognition starts in the silence, and a whole command waits for little of it', async (t) => {
  await quiet.trip(said('computer dome light on'));
  const endMs = 200 + 640 + 3 * 320;
  t.equal(quiet.recognised.length, 1);
  t.ok(quiet.recognised[0].atMs - endMs <= 160, `it began after ${quiet.recognised[0].atMs - endMs} ms`);
  t.ok(quiet.framesAtMs[0] - endMs >= 240 && quiet.framesAtMs[0] - endMs <= 320, `${quiet.framesAtMs[0] - endMs} ms`);
});

t.test('an unfinished sentence is waited for', async (t) => {
  t.same(await changes(said('computer set the fan to', 1400, 'level five')), fanAt(50));
  t.same(await changes(said('computer turn on the dome light and', 1400, 'the AC')), { ...DOME, ...AIR });
  t.same(await changes(said('小云小云 把 风量 调到', 1400, '五档')), fanAt(50));
  t.same(await changes(said('computer turn on', 1400, 'the dome light')), DOME, 'by the grammar alone');
  t.match(await quiet.last(said('computer turn on')), { reply: /again\?$/ }, 'but not for ever');
});

t.test('a sentence that goes on after it was carried out has only its rest done', async (t) => {
  const added = await aloud.last(said('computer louder', 480, 'and turn on the dome light'));
  t.same(added.changed, { ...LOUDER, ...DOME });
  t.ok(aloud.framesAtMs[0] < 1600, 'the first part did not wait');
  const half = await quiet.last(said('computer open the_sunroof', 480, 'halfway'));
  t.same(half.changed, signals({ 'Cabin.Sunroof.Position': 50 }));
  const lacking = await quiet.last(said('computer dome light on', 480, 'and open the fridge'));
  t.match(lacking, { changed: DOME, reply: /can't do “open the fridge”/ });
  await quiet.trip(said('computer turn on the dome light', 480, 'never mind'));
  t.equal(quiet.session.assistant.vehicle.read('Vehicle.Cabin.Light.IsDomeOn'), false, 'a cancel takes it back');
  t.same(await changes(said('computer dome light on', 900, '打开 空调')), DOME, 'later speech needs the wake word');
});

t.test('a request has an end even where the talk has none', async (t) => {
  const result = await quiet.last(said('computer', Array(38).fill('blah yak').join(' ')));
  t.same(result.frames, []);
  t.ok(quiet.recognised.length <= 20, `${quiet.recognised.length} recognitions`);
  t.match(result.reply, /again\?$/);
});

t.test('amid a hubbub that never pauses, a command that has stopped growing is carried out', async (t) => {
  const result = await quiet.last(said('computer dome light on', Array(30).fill('hiss').join(' ')));
  t.same(result.changed, DOME);
  t.ok(quiet.framesAtMs[0] < 7000, `after ${quiet.framesAtMs[0]} ms`);
});

t.test('a wake word inside a request is a part of it', async (t) => {
  t.match(await quiet.last(said('computer navigate to the computer store')), {
    heard: 'navigate to the computer store',
  });
});

t.test('case 14: an answer needs no wake word', async (t) => {
  const rearLeft = signals({ 'Cabin.Door.Row2.DriverSide.Window.Position': 100 });
  t.same(await changes(said('computer open the other window'), said('rear left')), rearLeft);
  t.equal(quiet.recognised.at(-1).root, 'slot_answer');
  t.same(await changes('打开另一扇车窗', said('左后')), rearLeft);
  t.same(await changes('打开另一扇车窗', said('computer rear left')), rearLeft, 'and may have one');
  t.same(await changes('open the other window', { wait_ms: 14_000 }, said('rear left')), {});
});

t.test('case 15: gibberish is asked about once, and then it closes quietly', async (t) => {
  for (const [wake, gibberish] of [
    ['computer', 'blah yak blah'],
    ['computer', 'hiss hiss'],
    ['小云小云', '咕噜 呱啦'],
  ]) {
    const results = await quiet.trip(said(wake, 400, gibberish), said(gibberish), { wait_ms: 9000 }, said('打开 空调'));
    t.match(results[0].reply, /[?？]$/);
    t.same(
      results.slice(1).flatMap(({ reply, frames }) => [...reply, ...frames]),
      [],
    );
  }
  t.same(await changes(said('computer blah yak blah'), said('dome light on')), DOME, 'the retry needs no wake word');
});

t.test('case 21: only a yes is a yes', async (t) => {
  for (const answer of ['no', '不要', 'hiss', 'yak']) {
    t.same(await changes(RAIN, 'open the sunroof', said(answer)), {}, answer);
  }
  t.same(await changes(RAIN, 'open the sunroof', said('yes')), ROOF);
  t.same(await changes(RAIN, { say: 'open the sunroof' }, said('yes')), {}, 'the cabin cannot answer for the driver');
  t.same(await changes(RAIN, { say: 'open the sunroof' }, { ...said('yes'), seat: 'front_left' }), ROOF);
});

t.test('the time for an answer runs from the end of the spoken question', async (t) => {
  const [, { reply }] = await aloud.trip(RAIN, 'open the sunroof');
  const spokenMs = SPEECH_MS_A_CHARACTER * reply.length;
  const answer = async (afterMs, ...words) =>
    (await aloud.last(RAIN, 'open the sunroof', { ...said(...words), after_ms: afterMs })).changed;
  t.same(await answer(spokenMs + 13_500, 'yes'), ROOF);
  t.same(await answer(spokenMs + 15_000, 'yes'), {});
  t.same(await answer(spokenMs - 320, 'yes please'), ROOF, 'an answer may overlap its last word');
  t.same(await answer(spokenMs - 1200, "no no don't", 280, 'do it'), {}, 'the tail of speech under it is no answer');
  const choice = await aloud.last('find coffee nearby', { ...said('the first one'), after_ms: 22_000 });
  t.match(choice.actions, [{ tool: 'navigate' }]);
});

t.test('case 11: its own voice, fed back, neither wakes it nor answers it', async (t) => {
  for (const [text, ...echo] of [
    ['text Mom saying computer open the window', 'computer open the window', 400, 'yes'],
    ['给妈妈发消息说小云小云打开空调', '小云小云 打开 空调'],
    ['text Mom saying volume up', 800, 'volume_up'],
  ]) {
    const [asked, heard] = await aloud.trip(text, { ...said(...echo), after_ms: 200 });
    t.same([asked.awaiting, heard.awaiting, heard.actions], ['confirmation', 'confirmation', []], text);
    t.same([aloud.voice, aloud.recognised], [[asked.reply], []]);
  }
});

t.test('case 12: a wake word stops a long reply, and its command runs', async (t) => {
  for (const [text, command, changed] of [
    ['find coffee nearby', 'computer dome light on', DOME],
    ['附近有什么咖啡店', '小云小云 打开 空调', AIR],
  ]) {
    const [listed, barged] = await aloud.trip(text, { ...said(command), after_ms: 1000 });
    t.same([barged.changed, aloud.voice], [changed, [listed.reply, '(cut)', barged.reply]]);
  }
});

t.test('a wake-free command needs no recogniser, and the sandbox limits what it may do', async (t) => {
  t.same([await changes(said('volume_up')), quiet.recognised], [LOUDER, []]);
  t.same(await changes(said('turn_on_the_air_conditioning')), AIR);
  t.match(await quiet.last(said('导航回家')), {
    lang: 'zh',
    actions: { 1: { tool: 'navigate', outcome: 'confirmed' } },
  });
  const refused = await quiet.last(said('open_the_sunroof'));
  t.match(refused, { actions: [{ decision: 'reject', rule: 'needs_wake_word' }], reply: /wake word/ });
  t.same(refused.frames, []);
  t.same(await changes(said('computer open_the_sunroof')), ROOF);
  t.same(await changes(said('computer', 800, 'volume_up')), LOUDER, 'after a wake word it runs once');
});

t.test('a camera’s evidence comes as a step, and goes stale', async (t) => {
  const { last } = cabin(t, { camera: { required: 'either' } });
  const command = said('volume_up');
  t.same((await last(command)).changed, {});
  t.same((await last({ camera: { lips: true } }, command)).changed, LOUDER);
  t.same((await last({ camera: { gesture: true }, seat: 'front_left' }, command)).changed, LOUDER);
  t.same((await last({ camera: { gesture: true } }, { wait_ms: 3000 }, command)).changed, {});
});

t.test('with the spotter off, only the talk button wakes it, and then the driver is speaking', async (t) => {
  const off = cabin(t, { conversation: { spotter: false } });
  t.same((await off.last(said('computer dome light on'))).changed, {});
  t.same((await off.last(...BUTTON, said('open the trunk'))).changed, signals({ 'Body.Trunk.Rear.IsOpen': true }));
  t.equal(off.verified, 0);
  t.match(await quiet.last(said('computer open the trunk')), { actions: [{ rule: 'trunk_open_not_driver' }] });
});

t.test('mute and a phone call suspend listening', async (t) => {
  const command = said('computer dome light on');
  for (const name of ['Infotainment.Microphone.IsMuted', 'Infotainment.Phone.IsCallActive']) {
    const results = await quiet.trip(flag(name, true), ...BUTTON, command, flag(name, false), command);
    t.same([results[3].changed, results[5].changed], [{}, DOME], name);
  }
  const muted = 'Infotainment.Microphone.IsMuted';
  t.same(
    await changes(flag(muted, true), flag(muted, null), { wait_ms: 2000 }, command),
    {},
    'a dead bus does not unmute',
  );
  const cut = await quiet.trip(
    said('computer dome light on no wait'),
    { ...flag(muted, true), after_ms: 1760 },
    { wait_ms: 3000 },
  );
  t.same(
    cut.flatMap(({ frames }) => frames),
    [],
    'half a sentence is dropped',
  );
});

t.test('a voice that every microphone hears is taken once, from the loudest seat', async (t) => {
  const { session, trip } = cabin(t, { seats: ['front_left', 'rear_right'] });
  const hear = async (words, driver, rear) => {
    await trip();
    const samples = sound(200, words, 6000);
    const results = [];
    for (let at = 0; at < samples.length; at += 1280) {
      const block = (gain) => samples.subarray(at, at + 1280).map((sample) => gain * sample);
      results.push(await session.hear(new Map(Object.entries({ front_left: block(driver), rear_right: block(rear) }))));
    }
    return results.flatMap((result) => result?.actions ?? []).map(({ rule, signals }) => [rule, Object.keys(signals)]);
  };
  t.match(await hear('computer open my window', 0.4, 1), { length: 1, 0: ['allowed', [/Row2.PassengerSide/]] });
  t.match(await hear('computer open the trunk', 1, 0.4), { length: 1, 0: ['allowed'] });
  t.match(await hear('computer open the trunk', 1, 0.9), { length: 1, 0: ['trunk_open_not_driver'] }, 'doubt');
});

t.test('a recogniser that fails loses one request', async (t) => {
  quiet.fails = true;
  await t.rejects(quiet.trip(said('computer dome light on')), /died/);
  quiet.fails = false;
  t.same((await quiet.session.step(said('computer dome light on'))).changed, DOME);
});
