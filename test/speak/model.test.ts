import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { request } from '../../daemon/app/control-socket.js';
import { createLogger } from '../../daemon/core/log.js';
import { loadSettings } from '../../daemon/core/settings.js';
import { createSynthesiser, Renderer } from '../../daemon/speak/renderer.js';
import { joined, silence } from '../../daemon/speak/sound.js';
import { loadVoiceSetup } from '../../daemon/speak/tuning.js';
import { encodeWav } from '../../drivers/formats/wav-write.js';
import { drive, play, signals } from '../car.js';
import { cabind, start } from '../cli/cabind.js';

const setup = loadVoiceSetup(loadSettings());
const renderer = new Renderer(setup, createSynthesiser(setup, createLogger('silent')));
t.teardown(() => renderer.synthesiser.close());

async function render(text, manner) {
  const pieces = [];
  for await (const piece of renderer.render(text, manner)) pieces.push(piece);
  return joined(pieces);
}

/** The median over loud 40 ms stretches of the lag at which each best matches itself. */
function pitchHz(samples) {
  const lags = Array.from({ length: 200 }, (_, i) => 50 + i);
  const pitches = [];
  for (let at = 0; at + 1300 < samples.length; at += 480) {
    const match = (lag) =>
      samples.subarray(at, at + 960).reduce((sum, sample, i) => sum + sample * samples[at + i + lag], 0);
    const matches = lags.map(match);
    const best = Math.max(...matches);
    if (match(0) > 0.5 && best > 0.7 * match(0)) pitches.push(24_000 / lags[matches.indexOf(best)]);
  }
  return pitches.sort((a, b) => a - b)[pitches.length >> 1];
}

t.test('a command rendered by `speak` is understood by the recogniser', async (t) => {
  const file = join(t.testdir(), 'a.wav');
  const { status, stdout } = await cabind(['speak', '温度调到25°C', '-o', file, '--persona', 'default']);
  t.match([status, JSON.parse(stdout)], [0, { file }]);
  const [result] = await play(drive(t), { audio: file, awake: true });
  t.same(result.changed, signals({ 'Cabin.HVAC.Station.{Row1,Row2}.{Driver,Passenger}.Temperature': 25 }));
});

t.test('styles and speakers change the pitch and the pace of the sound itself', async (t) => {
  const [cheerful, serious] = [
    await render('All done.', { style: 'cheerful' }),
    await render('All done.', { style: 'serious' }),
  ];
  t.ok(pitchHz(cheerful) > 1.1 * pitchHz(serious), `${pitchHz(cheerful)} Hz against ${pitchHz(serious)} Hz`);
  t.ok(serious.length > cheerful.length);
  for (const [text, woman, man] of [
    ['All done.', 'bf_emma', 'am_michael'],
    ['好的。', 'zf_xiaoyi', 'zm_yunxi'],
  ]) {
    const [high, low] = [await render(text, { speaker: woman }), await render(text, { speaker: man })].map(pitchHz);
    t.ok(high > 1.2 * low, `${woman} at ${high} Hz, ${man} at ${low} Hz`);
  }
  await t.rejects(render('a', { speaker: '../af_heart' }), /unknown speaker/);
  t.equal((await render('Привет', {})).length, 0);
  await t.rejects(render('a', { style: 'cheerfull' }), /unknown style "cheerfull".*"cheerful"/);
  await t.rejects(render('a', { persona: 'constructor' }), /unknown persona/);
  await t.rejects(render('a'.repeat(2001), {}), /2001 characters/);
});

t.test('case 21: a bare no is never a yes, in any of the voices', async (t) => {
  const session = drive(t);
  const audio = join(t.testdir(), 'no.wav');
  const rain = { car: signals({ 'Body.Raindetection.Intensity': 80 }) };
  const answer = async (text, speaker) => {
    writeFileSync(audio, encodeWav(joined([silence(200), await render(text, { speaker }), silence(200)]), 24_000));
    const say = speaker.startsWith('z') ? '打开天窗' : 'open the sunroof';
    const results = await play(session, { reset: true }, rain, { say }, { audio, awake: true });
    t.equal(results[2].awaiting, 'confirmation');
    return results[3];
  };
  for (const speaker of setup.speakers) {
    const { frames, awaiting, heard } = await answer(speaker.startsWith('z') ? '不要。' : 'No.', speaker);
    t.same([frames, awaiting], [[], null], `${speaker} was heard as "${heard}"`);
  }
  t.same((await answer('Yes.', 'af_heart')).changed, signals({ 'Cabin.Sunroof.Position': 100 }));
});

t.test('`speak` names a missing model, and writes nothing', async (t) => {
  const dir = t.testdir();
  const { status, stderr } = await cabind(['speak', 'Hello', '-o', join(dir, 'a.wav')], {
    env: { CABIND_MODELS: dir },
  });
  t.equal(status, 2);
  t.match(stderr, /^cabind: .*kokoro is missing.*cabind models fetch kokoro.*\n$/);
  t.notOk(existsSync(join(dir, 'a.wav')));
});

t.test('a daemon with no loudspeaker and no model still moves the car', async (t) => {
  const dir = t.testdir();
  const daemon = start(['run', '--sim', '--no-llm', '--audio-out', 'no such card', '--state-dir', dir], {
    env: { CABIND_MODELS: dir },
  });
  t.teardown(() => daemon.child.kill('SIGKILL'));
  const logged = async (text) => {
    while (!daemon.output.stderr.includes(text)) await once(daemon.child.stderr, 'data');
  };
  await logged('"msg":"ready"');
  t.match(await request(dir, 'say', { text: 'turn on the dome light' }), {
    changed: signals({ 'Cabin.Light.IsDomeOn': true }),
  });
  await logged('there is no loudspeaker');
  t.match(await request(dir, 'status'), { voice: { loaded: false, output: { state: 'lost' } } });
  daemon.child.kill();
  t.same(await daemon.ended.then(({ status, stdout }) => [status, stdout]), [0, '']);
});
