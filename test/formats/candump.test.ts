import fc from 'fast-check';
import t from 'tap';
import { InputError } from '../../daemon/core/problem.js';
import { formatFrame } from '../../drivers/can/frame.js';
import { parseCandumpLine } from '../../drivers/formats/candump.js';
import { splitLines } from '../../drivers/formats/lines.js';

const parse = (text) => parseCandumpLine({ text, file: 'drive.log', line: 7 });

async function linesOf(chunks, maxChars = 20) {
  const all = [];
  for await (const lines of splitLines(chunks, 'drive.log', maxChars)) all.push(...lines);
  return all.map(({ line, text }) => `${line} ${text}`);
}

t.test('every kind of line that can-utils writes is read', async (t) => {
  const cases = [
    ['(1700000000.250000) can0 123#DEADBEEF', { timeS: 1700000000.25, bus: 'can0', id: 0x123, data: 'deadbeef' }],
    ['(0.0) vcan1 00000123#', { id: 0x123, extended: true, kind: 'data', data: '' }],
    [`(0.0) can0 1FFFFFFF##1${'ab'.repeat(12)}`, { fd: true, brs: true, data: 'ab'.repeat(12) }],
    ['(0.0) can0 123##4AB', { fd: true, brs: false, data: 'ab' }],
    ['(0.0) can0 123#R4', { kind: 'remote', data: '' }],
    ['(0.0) can0 20000040#0000000000000000', { kind: 'error', id: 0x40 }],
    ['(0.0)   can0 123#1122334455667788_C T', { fd: false, data: '1122334455667788' }],
    ['7ff#11.22', { timeS: undefined, bus: '', id: 0x7ff, extended: false, data: '1122' }],
  ];
  for (const [text, expected] of cases) {
    const frame = parse(text);
    t.hasStrict({ ...frame, data: frame.data.toString('hex') }, expected, text);
  }
});

t.test('a bad line is refused with its place and cause', async (t) => {
  const cases = [
    ['(0.0) can0 123#ABC', /whole bytes/],
    ['(0.0) can0 123#GG', /whole bytes/],
    ['(0.0) can0 800#00', /more than 11 bits/],
    ['(0.0) can0 FFFFFFFF#00', /more than 29 bits/],
    [`(0.0) can0 123#${'00'.repeat(9)}`, /no classic CAN frame has 9 bytes/],
    [`(0.0) can0 123##0${'00'.repeat(13)}`, /no CAN FD frame has 13 bytes/],
    ['can0  123   [2]  11 22', /is not a frame/],
  ];
  for (const [text, message] of cases) {
    t.throws(() => parse(text), { problems: [{ file: 'drive.log', line: 7, message }] }, text);
  }
});

t.test('lines keep their numbers in any encoding, with any ending, wherever the chunks are cut', async (t) => {
  const text = '\uFEFFone\r\n\r\n 车窗 \rfour\nfive';
  for (const bytes of [Buffer.from(text), Buffer.from(text, 'utf16le')]) {
    for (const chunks of [[bytes], [...bytes].map((byte) => Uint8Array.of(byte))]) {
      t.same(await linesOf(chunks), ['1 one', '3 车窗', '4 four', '5 five']);
    }
  }
});

t.test('an endless line is refused at the limit', async (t) => {
  function* endless() {
    yield Buffer.from('fine\n');
    for (;;) yield Buffer.from('x');
  }
  await t.rejects(linesOf(endless()), { problems: [{ line: 2, message: /longer than 20/ }] });
});

t.test('fuzz: a frame survives being written, and a damaged line is refused or is a possible frame', async (t) => {
  const frames = fc
    .tuple(fc.boolean(), fc.nat(0x1fffffff), fc.constantFrom(0, 1, 8, 12, 64), fc.boolean(), fc.nat(255))
    .map(([extended, id, length, brs, byte]) => {
      const data = Buffer.alloc(length, byte);
      return { extended, id: extended ? id : id % 0x800, fd: brs || length > 8, brs, data };
    });
  const insert = fc.oneof(fc.constantFrom(...'#R_.( )0fF', ''), fc.string({ unit: 'binary', maxLength: 3 }));
  const fates = { read: 0, refused: 0 };
  const survives = (frame, at, cut, put) => {
    const text = `(1.5) can0 ${formatFrame(frame)}`;
    const read = parse(text);
    if (read.id !== frame.id || !read.data.equals(frame.data) || formatFrame(read) !== formatFrame(frame)) return false;
    try {
      const { id, extended, fd, data } = parse(text.slice(0, at) + put + text.slice(at + cut));
      fates.read++;
      return id >= 0 && id < 2 ** (extended ? 29 : 11) && data.length <= (fd ? 64 : 8);
    } catch (error) {
      fates.refused++;
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(frames, fc.nat(40), fc.nat(4), insert, survives), { seed: 4, numRuns: 2000 });
  t.ok(fates.read > 100 && fates.refused > 100, JSON.stringify(fates));
});
