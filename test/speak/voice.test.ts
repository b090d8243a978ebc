import { join } from 'node:path';
import t from 'tap';
import { sleep, VirtualClock } from '../../daemon/core/clock.js';
import { loadSettings } from '../../daemon/core/settings.js';
import { Renderer } from '../../daemon/speak/renderer.js';
import { fromOnset, joined } from '../../daemon/speak/sound.js';
import { loadVoiceSetup } from '../../daemon/speak/tuning.js';
import { Voice } from '../../daemon/speak/voice.js';
import { piecesOf } from '../../daemon/speak/windows.js';
import { Loudspeaker } from '../../drivers/audio/loudspeaker.js';
import { pacedDevice } from '../../drivers/audio/paced-device.js';
import { OUTPUT_BLOCK_MS } from '../../drivers/audio/types.js';
import { amplitudeAt } from '../audio/tones.js';

const settings = loadSettings();
const shipped = loadVoiceSetup(settings);
const FRAME = 300;

/** Forty frames of silence on each side of a steady level. Making a frame takes `costMs`. */
function planOf(clock, frames, costMs, level = () => 0.5) {
  const energy = Float32Array.from({ length: frames + 80 }, (_, i) => (i >= 40 && i < 40 + frames ? 9 : -9));
  const sound = async (from, to) => {
    await sleep(clock, (to - from) * costMs);
    return Float32Array.from({ length: (to - from) * FRAME }, (_, i) => level(from * FRAME + i));
  };
  return { energy, frameSamples: FRAME, sound };
}

/** The real voice in virtual time, with a stand-in for the model in which every phrase lasts two seconds. */
function rig({ costMs = 2, tuning = {}, device = 'paced', fault } = {}) {
  const clock = new VirtualClock();
  const [asked, events, playedAtMs, warnings] = [[], [], [], []];
  let pieces: ReturnType<typeof piecesOf>;
  const synthesiser = {
    ready: undefined,
    async warm() {
      if (fault) throw new Error(fault);
      this.ready = true;
    },
    async close() {
      this.ready = undefined;
    },
    async ask(request) {
      await this.warm();
      if (request !== 'more') {
        asked.push(request);
        pieces = piecesOf(planOf(clock, 158, costMs), () => clock.nowMs());
      }
      return (await pieces.next()).value;
    },
  };
  const log = { warn: ({ reason }) => warnings.push(reason) };
  const renderer = new Renderer({ ...shipped, tuning: { ...shipped.tuning, ...tuning } }, synthesiser);
  const voice = new Voice(renderer, new Loudspeaker({ device }, clock, log, pacedDevice(clock)), clock, log);
  voice.onEvent((event) => events.push(Object.values(event).join(' ')));
  voice.onPlayed(() => playedAtMs.push(clock.nowMs()));
  const finish = async (...endings) => {
    await clock.advance(60_000, () => !voice.speaking);
    return Promise.all(endings);
  };
  return { clock, voice, asked, events, playedAtMs, warnings, finish, texts: () => asked.map(({ text }) => text) };
}

const longestGapMs = (atMs) => Math.max(...atMs.slice(1).map((ms, i) => ms - atMs[i]));

t.test('windows join up to the whole sound, without the silence around it', async (t) => {
  const clock = new VirtualClock();
  const wave = (i) => Math.sin(i / 50);
  const pieces = [];
  const collect = async () => {
    for await (const piece of piecesOf(planOf(clock, 200, 1, wave), () => clock.nowMs())) pieces.push(piece);
  };
  await Promise.all([collect(), clock.advance(5000)]);
  const sound = joined(pieces.map(({ samples }) => samples));
  t.equal(sound.length, 202 * FRAME);
  t.ok(sound.slice(FRAME, -FRAME).every((sample, i) => Math.abs(sample - wave(40 * FRAME + i)) < 1e-6));
  t.same([sound[0], sound.at(-1)].map(Math.abs), [0, 0]);
  t.equal(
    pieces.findIndex(({ last }) => last),
    pieces.length - 1,
  );
});

t.test('a reply is heard before it is all made, between a duck and an unduck', async (t) => {
  const { voice, events, playedAtMs, finish } = rig({ costMs: 5 });
  t.same(await finish(voice.say('One, two.')), ['spoken']);
  t.equal(playedAtMs[0], 155, 'after the first window of 31 frames');
  t.equal(playedAtMs.length * OUTPUT_BLOCK_MS, 2000 + shipped.tuning.pauses_ms.clause + 2000);
  t.equal(longestGapMs(playedAtMs), OUTPUT_BLOCK_MS);
  t.same(events, ['duck', 'speech_start normal', 'speech_end normal false', 'unduck']);
});

t.test('on a processor slower than speech a phrase starts late, and has no gap', async (t) => {
  for (const costMs of [10, 14, 30]) {
    const { voice, playedAtMs, finish } = rig({ costMs });
    await finish(voice.say('One.'));
    t.equal(longestGapMs(playedAtMs), OUTPUT_BLOCK_MS);
  }
});

t.test('where the first window falls a little short, the start waits for just that much', async (t) => {
  const { clock, voice, playedAtMs, finish } = rig({ costMs: 9 });
  const heardAtMs = [];
  voice.onPlayed((samples) => samples.some((sample) => sample > 0.1) && heardAtMs.push(clock.nowMs()));
  await finish(voice.say('One.'));
  t.ok(heardAtMs[0] > 31 * 9 && heardAtMs[0] < (31 + 38 / 2) * 9, `at ${heardAtMs[0]} ms`);
  t.equal(longestGapMs(playedAtMs), OUTPUT_BLOCK_MS);
  t.same(fromOnset(Float32Array.of(0, 0.001, -0.5, 0)), Float32Array.of(-0.5, 0), 'and a cached one for nothing');
});

t.test('a phrase is made once for each speaker and style, and then needs no model', async (t) => {
  const { clock, voice, texts, playedAtMs, finish } = rig();
  await finish(voice.say('One, two.'), voice.say('Three, two.'), voice.say('two.', { style: 'cheerful' }));
  t.same(texts(), ['One,', 'two.', 'Three,', 'two.']);
  t.match(voice.status, { loaded: true });
  await clock.advance(shipped.tuning.unload_after_ms);
  const [startMs, before] = [clock.nowMs(), playedAtMs.length];
  await finish(voice.say('One, two.'));
  t.equal(playedAtMs[before], startMs);
  t.match(voice.status, { loaded: false });
});

t.test('the cache keeps within its limit, and gives up what was used longest ago', async (t) => {
  const { voice, texts, finish } = rig({ tuning: { cache_bytes: 400_000 } });
  await finish(...['a.', 'b.', 'a.', 'c.', 'a.', 'b.'].map((text) => voice.say(text)));
  t.same(texts(), ['a.', 'b.', 'c.', 'b.']);
  t.match(voice.status, { cache_bytes: 384_000 });
});

t.test('speaker and style follow the persona, the script, the key and the priority', async (t) => {
  const personas = { ...shipped.tuning.personas, butler: { en: 'am_michael' } };
  const { voice, asked, finish } = rig({ tuning: { personas } });
  await finish(voice.say('Calling, 张伟.', { persona: 'butler' }), voice.say('Sorry.', { key: 'no_response' }));
  await finish(voice.say('小心。', { priority: 'warning', key: 'no_response' }));
  await finish(voice.say('Calling 张伟.', { speaker: 'bf_emma', persona: 'butler' }));
  const { neutral, apologetic, serious } = shipped.tuning.styles;
  t.same(
    asked.map(({ delivery }) => [delivery.speaker, delivery.pitch]),
    [
      ['am_michael', neutral.pitch],
      ['zf_xiaoxiao', neutral.pitch],
      ['af_heart', apologetic.pitch],
      ['zf_xiaoxiao', serious.pitch],
      ['bf_emma', neutral.pitch],
    ],
  );
});

t.test('the configuration chooses who speaks, and another persona for some replies', async (t) => {
  const { voice, asked, finish } = rig({ tuning: { persona: 'warm', reply_personas: { refused: 'terse' } } });
  await finish(voice.say('Done.'), voice.say('No.', { key: 'refused' }), voice.say('不行。', { key: 'refused' }));
  t.same(
    asked.map(({ delivery }) => delivery.speaker),
    ['bf_emma', 'am_michael', 'zm_yunxi'],
  );
  const tuning = join(t.testdir({ 'mine.yaml': 'version: 1\npersona: worm' }), 'mine.yaml');
  t.throws(() => loadVoiceSetup({ ...settings, voice: { ...settings.voice, tuning } }), /mine\.yaml:2.*"warm"/);
});

t.test('an interrupt ends the sound within a block, drops what waits, and stops synthesis', async (t) => {
  const { clock, voice, texts, events, playedAtMs } = rig({ costMs: 5 });
  const endings = [voice.say('One, two, three.'), voice.say('Four.')];
  await clock.advance(500);
  voice.interrupt();
  t.notOk(voice.speaking);
  await clock.advance(10_000);
  t.same(await Promise.all(endings), ['interrupted', 'interrupted']);
  t.ok(playedAtMs.at(-1) <= 500 + OUTPUT_BLOCK_MS);
  t.same(texts(), ['One,']);
  t.match(voice.status, { cache_bytes: 0 }, 'half a phrase is not kept');
  t.same(events.slice(2), ['speech_end normal true', 'unduck']);
});

t.test('a warning cuts in at once but not into another warning, and the reply is said again after them', async (t) => {
  const { clock, voice, events, finish } = rig();
  const order = [];
  const say = (text, priority) => voice.say(text, { priority }).then((ending) => order.push(`${text} ${ending}`));
  const replies = [say('One.'), say('Two.')];
  await clock.advance(1000);
  const warnings = [say('Door.', 'warning'), say('Fuel.', 'warning')];
  await clock.advance(100);
  t.same(events.slice(2), ['speech_end normal true', 'speech_start warning']);
  await finish(...replies, ...warnings);
  t.same(order, ['Door. spoken', 'Fuel. spoken', 'One. spoken', 'Two. spoken']);
  t.same(
    events.filter((event) => event.endsWith('duck')),
    ['duck', 'unduck'],
  );
});

t.test('a waiting warning outlives an interrupt, and a flood of replies', async (t) => {
  const { voice, finish } = rig({ tuning: { limits: { ...shipped.tuning.limits, waiting_replies: 2 } } });
  const warnings = ['Door.', 'Fuel.'].map((text) => voice.say(text, { priority: 'warning' }));
  const [stale, fresh] = [voice.say('One.'), voice.say('Two.')];
  t.equal(await stale, 'interrupted');
  voice.interrupt();
  t.same(await finish(...warnings, fresh), ['interrupted', 'spoken', 'interrupted']);
});

t.test('the chime needs no model, and its echo reference is at 16 kHz', async (t) => {
  const { voice, finish } = rig({ fault: 'no model' });
  const reference = [];
  voice.onPlayed((samples) => reference.push(samples));
  t.same(await finish(voice.chime()), ['spoken']);
  const [first, second] = shipped.tuning.chime.notes_hz;
  const opening = joined(reference).subarray(0, 1000);
  t.ok(amplitudeAt(first, opening) > 10 * amplitudeAt(second, opening));
});

t.test('without a loudspeaker nothing is loaded, and without a model it is said once', async (t) => {
  const muted = rig({ device: 'none' });
  await muted.voice.warm();
  t.same(await muted.finish(muted.voice.say('One.')), ['silent']);
  t.match(muted.voice.status, { loaded: false });
  const { voice, finish, warnings, events } = rig({ fault: 'no model' });
  await voice.warm();
  t.same(await finish(voice.say('One.'), voice.say('Two.')), ['silent', 'silent']);
  t.same([warnings, events], [['no model'], []]);
});

t.test('closing ends every reply and gives the music back', async (t) => {
  const { clock, voice, events } = rig();
  const endings = [voice.say('One.', { priority: 'warning' }), voice.say('Two.', { priority: 'warning' })];
  await clock.advance(500);
  await voice.close();
  t.same(await Promise.all([...endings, voice.say('Three.')]), ['interrupted', 'interrupted', 'silent']);
  t.equal(events.at(-1), 'unduck');
});
