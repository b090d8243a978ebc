/** The real model, in this process, on the shipped synthetic clips. */

import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { basename, join } from 'node:path';
import t from 'tap';
import { shippedClips } from '../../bench/latency/clips.js';
import { withNoise } from '../../bench/latency/hardship.js';
import { modelsDir } from '../../daemon/core/settings.js';
import { loadTranscriber } from '../../daemon/listen/load.js';
import { tuningOf } from '../../daemon/listen/recogniser.js';
import { audiblePart } from '../../daemon/listen/window.js';
import { readWav } from '../../drivers/formats/wav.js';
import { resample } from '../../drivers/formats/wav-resample.js';
import { drive, play, shipped, signals } from '../car.js';

// Test files run side by side, where a second thread only spins.
const settings = { ...shipped.settings, recogniser: { ...shipped.settings.recogniser, threads: 1 } };
const tuning = tuningOf(settings);
const { automaton } = shipped.grammar;
let transcriber = null;
let connections = 0;
const count = () => connections++;
// It runs when this file's turn comes, so that other files' sockets are not counted.
t.before(async () => {
  subscribe('net.client.socket', count);
  transcriber = await loadTranscriber({ settings, automaton, tuning, modelsDir: modelsDir() });
});
const recogniser = { recognise: (samples, root) => transcriber.transcribe(samples, root), close: async () => {} };
const session = drive(t, { recogniser });

const { clips } = shippedClips();
const fileOf = (name) => clips.find(({ file }) => basename(file, '.wav') === name).file;
const hear = async (audio, ...before) =>
  (await play(session, { reset: true }, ...before, { audio, awake: true })).at(-1);

const AT_26 = signals({ 'Cabin.HVAC.Station.{Row1,Row2}.{Driver,Passenger}.Temperature': 26 });
const AIR_AND_ROOF = signals({ 'Cabin.Sunroof.Position': 100, 'Cabin.HVAC.IsAirConditioningActive': true });

function saved(t, samples, { rate = 16_000, bits = 16, channels = 1 } = {}) {
  const width = bits / 8;
  const sound = resample(samples, 16_000, rate);
  const bytes = Buffer.alloc(44 + sound.length * channels * width);
  bytes.write('RIFF    WAVEfmt                     data');
  const fields = [16, 1 + (channels << 16), rate, rate * channels * width, channels * width + (bits << 16)];
  for (const [i, field] of fields.entries()) bytes.writeUInt32LE(field, 16 + 4 * i);
  bytes.writeUInt32LE(bytes.length - 8, 4);
  bytes.writeUInt32LE(bytes.length - 44, 40);
  for (let i = 0; i < sound.length * channels; i++) {
    const code = Math.round(sound[Math.floor(i / channels)] * 2 ** (bits - 1));
    if (bits === 8) bytes[44 + i] = code + 128;
    else bytes.writeIntLE(code, 44 + i * width, width);
  }
  const file = join(t.testdir(), 'saved.wav');
  writeFileSync(file, bytes);
  return file;
}

/** Mostly low frequencies, as in a car. */
function rumble(length) {
  let [seed, level] = [1, 0];
  return new Float32Array(length).map(() => {
    seed = (seed * 48_271) % 0x7fff_ffff;
    level = 0.95 * level + 0.05 * (seed / 0x7fff_ffff - 0.5);
    return level;
  });
}

t.test('spoken commands move the car, in the language that was spoken', async (t) => {
  for (const [name, lang, changed] of [
    ['demo', 'en', AT_26],
    ['en-window', 'en', signals({ 'Cabin.Door.Row1.DriverSide.Window.Position': 100 })],
    ['en-two-commands', 'en', AIR_AND_ROOF],
    ['zh-temperature', 'zh', AT_26],
    ['zh-reading-light', 'zh', signals({ 'Cabin.Light.Spotlight.Row1.DriverSide.IsLightOn': true })],
    ['zh-two-commands', 'zh', AIR_AND_ROOF],
  ]) {
    const result = await hear(fileOf(name));
    t.same([result.lang, result.changed], [lang, changed], `${name}: ${result.heard}`);
  }
});

t.test('a negation, a quotation, a question, the fridge and forty degrees send nothing', async (t) => {
  for (const name of ['en-negated', 'en-quoted', 'en-question', 'zh-negated', 'zh-fridge', 'zh-forty']) {
    const { frames, heard } = await hear(fileOf(name));
    t.same([frames, heard !== ''], [[], true], `${name}: ${heard}`);
  }
});

t.test('a bare no ends a confirmation', async (t) => {
  const rain = { car: signals({ 'Body.Raindetection.Intensity': 80 }) };
  const { frames, awaiting, heard } = await hear(fileOf('en-no'), rain, 'open the sunroof');
  t.same([frames, awaiting], [[], null]);
  t.match(heard, /^no\W*$/i);
});

t.test('a recording as people save it gives the same result', async (t) => {
  const speech = readWav(fileOf('zh-temperature'), 30);
  const padded = new Float32Array(speech.length + 160_000);
  padded.set(speech, 100_001);
  t.same(audiblePart(padded, tuning.window), audiblePart(speech, tuning.window), 'padding changes no sample');
  for (const [name, samples, format] of [
    ['8 kHz, 8 bits', speech, { rate: 8000, bits: 8 }],
    ['44.1 kHz, 24 bits, stereo, quiet', speech.map((x) => x / 100), { rate: 44_100, bits: 24, channels: 2 }],
    ['amid ten seconds of rumble', withNoise(padded, rumble(padded.length), 0, 5)],
  ]) {
    await t.test(name, async (t) => t.same((await hear(saved(t, samples, format))).changed, AT_26));
  }
});

t.test('silence and noise are no speech', async (t) => {
  for (const samples of [new Float32Array(0), new Float32Array(16_000), rumble(32_000)]) {
    t.same((await transcriber.transcribe(samples, 'command')).hypotheses, []);
  }
});

t.test('loading the model and listening opened no connection', async (t) => {
  t.equal(connections, 0);
  connect(join(t.testdir(), 'nobody.sock')).on('error', () => {});
  unsubscribe('net.client.socket', count);
  t.equal(connections, 1, 'one would have been seen');
});
