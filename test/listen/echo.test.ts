/** Synthetic talk, played through a simulated cabin. */
import t from 'tap';
import { shippedClips } from '../../bench/latency/clips.js';
import { cabinEcho } from '../../bench/speech/cabin-echo.js';
import { VirtualClock } from '../../daemon/core/clock.js';
import { EchoCanceller } from '../../daemon/listen/echo.js';
import { EchoFree } from '../../daemon/listen/echo-free.js';
import { joined } from '../../daemon/speak/sound.js';
import { readWav } from '../../drivers/formats/wav.js';

const RATE = 16_000;
const BLOCK = 1280;
const clips = shippedClips().clips.map(({ file }) => readWav(file, 30).map((sample) => sample / 2));
const talk = joined(clips.slice(1)).subarray(0, 12 * RATE);
const energy = (samples, from, to) => samples.subarray(from * RATE, to * RATE).reduce((sum, x) => sum + x * x, 0);
const lossDb = (before, after, from, to) => 10 * Math.log10(energy(before, from, to) / energy(after, from, to));
const sum = (a, b, gain = 1) => a.map((sample, i) => sample + gain * (b[i] ?? 0));
const atLeast = (t, db, least, what) => t.ok(db >= least, `${what}: ${db.toFixed(1)} dB`);
const driverAt = (seconds) => joined([new Float32Array(seconds * RATE), clips[0]]);
const cancel = (heard, reference) => new EchoCanceller(192).cancel(heard, reference);
const radio = cabinEcho(talk, 20);

t.test('talk radio is taken out, from its first word on', async (t) => {
  const left = cancel(radio, talk);
  atLeast(t, lossDb(radio, left, 0, 2), 20, 'at first');
  atLeast(t, lossDb(radio, left, 4, 12), 40, 'once learnt');
});

t.test('a driver who talks over it comes through, and does not upset the filter', async (t) => {
  const driver = sum(new Float32Array(talk.length), driverAt(6));
  const left = cancel(sum(radio, driver), talk);
  atLeast(t, lossDb(driver, sum(left, driver, -1), 6, 8.5), 15, 'the voice above its distortion and the echo');
  atLeast(t, lossDb(radio, left, 10, 12), 30, 'afterwards');
});

t.test('a changed path is learnt again', async (t) => {
  const moved = joined([radio.subarray(0, 4 * RATE), cabinEcho(talk, 23, 7).subarray(4 * RATE)]);
  atLeast(t, lossDb(moved, cancel(moved, talk), 9, 12), 25, 'five seconds later');
});

t.test('a reference that makes no echo leaves a voice alone, and a silent one costs nothing', async (t) => {
  const driver = sum(new Float32Array(talk.length), driverAt(3));
  atLeast(t, lossDb(driver, sum(cancel(driver, talk), driver, -1), 3, 6), 25, 'unharmed');
  t.equal(cancel(driver, new Float32Array(driver.length)), driver, 'it is not even copied');
});

t.test('a NaN from a driver does not stay in the filter', async (t) => {
  const [heard, reference] = [radio.slice(0, 6 * RATE), talk.slice(0, 6 * RATE)];
  heard[RATE] = Number.NaN;
  reference[RATE + 5000] = Number.POSITIVE_INFINITY;
  t.ok(cancel(heard, reference).every(Number.isFinite));
});

t.test('our own voice is taken out of every seat, though each reply comes with another delay', async (t) => {
  const clock = new VirtualClock();
  const echoFree = new EchoFree({ reference_ms: 192, voice_ms: 384 }, clock);
  const reply = talk.subarray(0, 5 * RATE);
  for (const delayMs of [60, 210]) {
    const heard = cabinEcho(joined([reply, new Float32Array(RATE)]), delayMs);
    const left = [];
    for (let at = 0; at < heard.length; at += BLOCK) {
      for (let part = at; part < at + BLOCK; part += BLOCK / 4) {
        if (part < reply.length) echoFree.played(reply.subarray(part, part + BLOCK / 4));
        clock.tick(20);
      }
      left.push(echoFree.clean({ seats: new Map([['rear_left', heard.subarray(at, at + BLOCK)]]) }).get('rear_left'));
    }
    atLeast(t, lossDb(heard, joined(left), 0, 2), 20, `${delayMs} ms, at first`);
    atLeast(t, lossDb(heard, joined(left), 2, 6), 30, `${delayMs} ms, later`);
  }
});
