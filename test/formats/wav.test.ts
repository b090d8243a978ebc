import { join } from 'node:path';
import fc from 'fast-check';
import t from 'tap';
import { InputError } from '../../daemon/core/problem.js';
import { decodeWav, readWav } from '../../drivers/formats/wav.js';

const tone = (seconds) => 0.4 * Math.sin(2 * Math.PI * 440 * seconds) + 0.2 * Math.sin(2 * Math.PI * 2500 * seconds);

function chunk(name, body, { size = body.length, pad = body.length % 2 } = {}) {
  const head = Buffer.from(`${name}    `);
  head.writeUInt32LE(size, 4);
  return Buffer.concat([head, body, Buffer.alloc(pad)]);
}

function wav({ rate = 16000, channels = 1, bits = 16, tag = 1, extensible = false, sound = tone, ...rest } = {}) {
  const { before = [], after = [], size, magic = 'RIFF', seconds = 0.25, raw } = rest;
  const width = bits / 8;
  const format = Buffer.alloc(extensible ? 40 : 16);
  format.writeUInt16LE(extensible ? 0xfffe : tag, 0);
  format.writeUInt16LE(channels, 2);
  format.writeUInt32LE(rate, 4);
  format.writeUInt16LE(channels * width, 12);
  format.writeUInt16LE(bits, 14);
  if (extensible) format.writeUInt16LE(tag, 24);
  const data = Buffer.alloc(Math.round(rate * seconds) * channels * width);
  for (let at = 0; at < data.length; at += width) {
    const value = sound(Math.floor(at / width / channels) / rate);
    if (tag === 3) data[bits === 32 ? 'writeFloatLE' : 'writeDoubleLE'](value, at);
    else if (bits === 8) data[at] = Math.round(value * 128) + 128;
    else data.writeIntLE(Math.round(value * 2 ** (bits - 1)), at, width);
  }
  const chunks = [chunk('fmt ', format), ...before, chunk('data', raw ?? data, { size }), ...after];
  return chunk(magic, Buffer.concat([Buffer.from('WAVE'), ...chunks]), { size });
}

const decode = (bytes) => decodeWav(bytes, 'a.wav', 2);
const worstError = (samples, sound) =>
  Math.max(...samples.subarray(100, -100).map((sample, i) => Math.abs(sample - sound((i + 100) / 16000))));

t.test('every rate, width and channel count gives the same sound', async (t) => {
  const rates = [8000, 11025, 16000, 22050, 32000, 44100, 44101, 48000, 96000, 192000].map((rate) => ({ rate }));
  const widths = [{ bits: 8 }, { bits: 24 }, { bits: 32 }, { tag: 3, bits: 32 }, { tag: 3, bits: 64 }];
  const layouts = [
    { channels: 2 },
    { channels: 6, bits: 24, extensible: true },
    { tag: 3, bits: 32, extensible: true },
  ];
  for (const variant of [...rates, ...widths, ...layouts]) {
    const samples = decode(wav(variant));
    t.ok(Math.abs(samples.length - 4000) <= 1, 'length');
    t.ok(worstError(samples, tone) < (variant.bits === 8 ? 0.005 : 0.001), JSON.stringify(variant));
  }
});

t.test('sound above 8 kHz is removed and does not fold down', async (t) => {
  const whistle = (seconds) => 0.9 * Math.sin(2 * Math.PI * 9000 * seconds);
  for (const rate of [22050, 44100, 48000]) t.ok(worstError(decode(wav({ rate, sound: whistle })), () => 0) < 0.001);
});

t.test('extra chunks and streaming headers change nothing', async (t) => {
  const odd = Buffer.from('abc');
  const ds64 = Buffer.alloc(28);
  ds64.writeUInt32LE(8000, 8);
  for (const variant of [
    { before: [chunk('LIST', odd), chunk('JUNK', Buffer.alloc(0))], after: [chunk('id3 ', odd)] },
    { before: [chunk('bext', odd, { pad: 0 })] },
    { magic: 'RF64', size: 0xffffffff, before: [chunk('ds64', ds64)], after: [chunk('LIST', odd)] },
    ...[0, 0xffffffff, 0x7fffffff, 0x7ffff000, 0x80000000, 0x7fff0000].map((size) => ({ size })),
  ]) {
    t.ok(Buffer.from(decode(wav(variant)).buffer).equals(Buffer.from(decode(wav()).buffer)));
  }
});

t.test('telephone encodings expand to the values of G.711', async (t) => {
  const expand = (tag, codes) => [...decode(wav({ tag, bits: 8, raw: Buffer.from(codes) }))].map((x) => x * 32768);
  t.same(expand(7, [0x00, 0x80, 0xff, 0xef]), [-32124, 32124, 0, 132]);
  t.same(expand(6, [0x2a, 0xaa, 0xd5, 0x55]), [-32256, 32256, 8, -8]);
});

t.test('floating-point samples beyond full scale are scaled, not clipped', async (t) => {
  const samples = decode(wav({ tag: 3, bits: 32, sound: (seconds) => 9000 * Math.sin(2000 * Math.PI * seconds) }));
  t.ok(worstError(samples, (seconds) => Math.sin(2000 * Math.PI * seconds)) < 0.001);
});

t.test('anything else is refused with the file and a remedy', async (t) => {
  for (const [bytes, message] of [
    [Buffer.alloc(0), /empty/],
    [Buffer.from('ID3 this is an MP3 file'), /not a WAV file.*ffmpeg/],
    [wav().subarray(0, 30), /cut off/],
    [wav().subarray(0, 36), /no data chunk/],
    [wav().subarray(0, 5000), /cut off: 3044 bytes/],
    [wav({ seconds: 0 }), /no sound/],
    [wav({ seconds: 0, after: [chunk('LIST', Buffer.from('INFO'))] }), /no sound/],
    [wav({ seconds: 2.5 }), /2.5 s of sound is over the limit of 2 s/],
    [wav({ tag: 3, bits: 32, sound: (seconds) => (seconds === 0.125 ? Number.NaN : 0) }), /not finite/],
    [wav({ tag: 2 }), /unsupported WAV encoding/],
    [wav({ rate: 100 }), /100 Hz/],
    [wav({ channels: 0 }), /0 channels/],
  ]) {
    t.throws(() => decode(bytes), { name: 'InputError', message, problems: [{ file: 'a.wav' }] });
  }
});

t.test('a damaged header gives sound or an InputError, never a crash', async (t) => {
  const edits = fc.array(fc.tuple(fc.nat(47), fc.nat(255)), { maxLength: 4 });
  const survives = fc.property(edits, fc.nat(400), (changes, length) => {
    const bytes = wav({ seconds: 0.005 });
    for (const [at, value] of changes) bytes[at] = value;
    try {
      return decode(bytes.subarray(0, length)).every(Number.isFinite);
    } catch (error) {
      return error instanceof InputError;
    }
  });
  t.doesNotThrow(() => fc.assert(survives, { seed: 1, numRuns: 500 }));
});

t.test('files are read from disk, and a missing one is named', async (t) => {
  const dir = t.testdir({ 'a.wav': wav() });
  t.equal(readWav(join(dir, 'a.wav'), 1).length, 4000);
  t.throws(() => readWav(join(dir, 'b.wav'), 1), /b\.wav: no such file/);
});
