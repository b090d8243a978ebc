import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { VirtualClock } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import { loadSettings } from '../../daemon/core/settings.js';
import { joined } from '../../daemon/speak/sound.js';
import { chooseDevice } from '../../drivers/audio/card.js';
import { channelSplitter } from '../../drivers/audio/channels.js';
import { Loudspeaker } from '../../drivers/audio/loudspeaker.js';
import { CardMicrophone } from '../../drivers/audio/microphone.js';
import { RateConverter } from '../../drivers/audio/rate-converter.js';
import { RecordingMicrophone } from '../../drivers/audio/recording.js';
import { resample } from '../../drivers/formats/wav-resample.js';
import { amplitudeAt, interleave, tone } from './tones.js';

const OPEN = { kind: 'open', device: 'card', rateHz: 16_000 };
const BLOCK = { kind: 'block', block: { seats: new Map() } };

/** Device processes that report only what the test tells them to. */
function bench() {
  const [started, warnings] = [[], []];
  const start = (report) => {
    const device = { report, orders: [], ended: false };
    started.push(device);
    const end = async () => {
      device.ended = true;
    };
    return { send: (order) => device.orders.push(order), end };
  };
  const log = { info() {}, warn: ({ reason }) => warnings.push(reason) };
  return { started, warnings, parts: [new VirtualClock(), log, start] };
}

t.test('a stream resampled in uneven pieces equals the whole resampled at once', async (t) => {
  for (const [fromHz, toHz] of [
    [44_100, 16_000],
    [48_000, 16_000],
    [8000, 16_000],
    [24_000, 11_025],
  ]) {
    const whole = tone(700, 0.5, fromHz);
    const converter = new RateConverter(fromHz, toHz);
    const cuts = [0, 1, 7, 500, 501, 3000, whole.length];
    const streamed = joined(cuts.slice(1).map((end, i) => converter.convert(whole.subarray(cuts[i], end))));
    const expected = resample(whole, fromHz, toHz);
    t.ok(streamed.length >= expected.length - 0.08 * toHz, `${fromHz} to ${toHz} Hz holds little back`);
    t.ok(streamed.every((sample, i) => Math.abs(sample - expected[i]) < 1e-6));
  }
});

t.test('interleaved channels become 80 ms blocks by seat, with the reference apart', async (t) => {
  const split = channelSplitter(['front_right', 'unused', 'reference', 'cabin'], 44_100);
  const blocks = split(interleave([500, 1000, 1500, 2000].map((hz) => tone(hz, 0.3, 44_100))));
  t.equal(blocks.length, 3);
  const { seats, reference } = blocks[1];
  t.same([...seats.keys()], ['front_right', 'unknown']);
  const tones = (samples) => [
    samples.length,
    ...[500, 1000, 1500, 2000].filter((hz) => amplitudeAt(hz, samples) > 0.01),
  ];
  t.same([seats.get('front_right'), reference, seats.get('unknown')].map(tones), [
    [1280, 500],
    [1280, 1500],
    [1280, 2000],
  ]);
  const [broken] = channelSplitter(['cabin'], 16_000)(new Float32Array(1280).fill(Number.NaN));
  t.ok(broken.seats.get('unknown').every((sample) => sample === 0));
});

t.test('a device is chosen by name, and a wrong or vague name never opens another', async (t) => {
  const devices = ['USB Audio (hw:1,0)', 'USB Audio (hw:2,0)', 'hw', 'pulse'].map((name, id) => ({ id, name }));
  t.same(
    ['default', 'hw', 'HW:2'].map((name) => chooseDevice(devices, name, 3).id),
    [3, 2, 1],
  );
  t.throws(() => chooseDevice(devices, 'usb', 3), /more than one device is named "usb".*hw:1,0.*hw:2,0/);
  t.throws(() => chooseDevice(devices, 'hdmi', 3), /no device is named "hdmi".*"pulse"/);
  t.throws(() => chooseDevice([], 'default'), /there is no sound device/);
});

t.test('channels that name no seat, or one seat twice, are refused with their line', async (t) => {
  const file = join(t.testdir(), 'my.yaml');
  for (const [channels, message] of [
    ['[reference]', /my.yaml:3: .*name a seat/],
    ['[cabin, cabin]', /my.yaml:3: .*twice/],
  ]) {
    writeFileSync(file, `audio:\n  input:\n    channels: ${channels}\n`);
    t.throws(() => loadSettings(file), message);
  }
});

t.test('a microphone that stalls is reopened, and one that goes on sending is left alone', async (t) => {
  const { started, parts } = bench();
  const [clock] = parts;
  const microphone = new CardMicrophone({ device: 'card', channels: ['cabin'] }, ...parts);
  const seen = [];
  microphone.onStatus(({ state }) => seen.push(state));
  microphone.onBlock(() => seen.includes('block') || seen.push('block'));
  started[0].report(OPEN);
  for (let block = 0; block < 500; block++) {
    started[0].report(BLOCK);
    clock.tick(80);
  }
  t.equal(started.length, 1);
  clock.tick(4500);
  t.same(
    started.map(({ ended }) => ended),
    [true, false],
  );
  started[1].report(OPEN);
  await microphone.close();
  clock.tick(60_000);
  t.same(seen, ['open', 'block', 'lost', 'open', 'closed']);
  t.same(
    started.map(({ ended }) => ended),
    [true, true],
  );
});

t.test('a missing microphone is tried ever more rarely, and logged once', async (t) => {
  const { started, warnings, parts } = bench();
  const microphone = new CardMicrophone({ device: 'card', channels: ['cabin'] }, ...parts);
  for (let ms = 0; ms < 600_000; ms += 250) {
    if (!started.at(-1).ended) started.at(-1).report({ kind: 'lost', reason: 'unplugged' });
    parts[0].tick(250);
  }
  t.ok(started.length > 20 && started.length < 30, `${started.length} tries in ten minutes`);
  t.same(warnings, ['unplugged']);
  t.match(microphone.status, { state: 'lost', reason: 'unplugged' });
});

t.test('the device none starts no process', async (t) => {
  const { started, parts } = bench();
  t.equal(new CardMicrophone({ device: 'none', channels: ['cabin'] }, ...parts).status.state, 'closed');
  t.notOk(await new Loudspeaker({ device: 'none' }, ...parts).open());
  t.same(started, []);
});

t.test('a loudspeaker that stops taking sound is given up, and opened again at its next use', async (t) => {
  const { started, parts } = bench();
  const output = new Loudspeaker({ device: 'card' }, ...parts);
  const opened = Promise.all([output.open(), output.open()]);
  started[0].report(OPEN);
  t.same(await opened, [true, true]);
  parts[0].tick(60_000);
  t.equal(output.status.state, 'open', 'idling is no stall');
  output.write(new Float32Array(960));
  const drained = output.drained();
  started[0].report({ kind: 'played', samples: new Float32Array(480), upTo: 480 });
  parts[0].tick(2000);
  t.equal(await drained, false);
  const reopened = output.open();
  started[1].report(OPEN);
  t.same([await reopened, started[0].ended], [true, true]);
});

t.test('a device that is not there is reported by the real process, which is not started at every use', async (t) => {
  const output = new Loudspeaker({ device: 'no such card' }, new VirtualClock(), createLogger('silent'));
  t.notOk((await output.open()) || (await output.open()));
  t.match(output.status.reason, /no sound device|no device is named|naudiodon does not load/);
  const again = output.open();
  t.same([output.status.state, await again], ['lost', false]);
});

t.test('a recording comes in the time of the clock, and silence follows it', async (t) => {
  const clock = new VirtualClock();
  const samples = tone(500, 0.1, 16_000);
  const microphone = new RecordingMicrophone(samples, 'a.wav', clock);
  const heard = [];
  microphone.onBlock(({ seats }) => heard.push(seats.get('unknown')));
  clock.tick(79);
  t.equal(heard.length, 0);
  clock.tick(721);
  await microphone.close();
  clock.tick(800);
  t.ok(Buffer.from(joined(heard).buffer).equals(Buffer.from(joined([samples, new Float32Array(11_200)]).buffer)));
});
