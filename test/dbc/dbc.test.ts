import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import t from 'tap';
import { InputError } from '../../daemon/core/problem.js';
import { DbcCodec, MessageCodec } from '../../drivers/formats/dbc/codec.js';
import { parseDbc } from '../../drivers/formats/dbc/parse.js';

const FORMS = readFileSync(new URL('fixtures/forms.dbc', import.meta.url), 'utf8');

const parse = (content) => parseDbc(Buffer.from(content), 'car.dbc');
const messageOf = (name, dbc = parse(FORMS)) => dbc.messages.find((message) => message.name === name);
const signal = (name, layout, rest = '(1,0) [0|0] ""') => ` SG_ ${name} : ${layout} ${rest} X\n`;
const SMALL = `BO_ 1 M: 2 X\n${signal('A', '0|8@1+')}`;

t.test('each form of signal decodes, and encodes back to the same bytes', async (t) => {
  const cases = [
    ['Orders', '3412abc0', { Little: 0x1234, Big: 0xabc }],
    ['Signs', 'ff0f8000', { Little: -1, Big: -16394 }],
    ['Floats', '0000c03fc004000000000000', { Single: 4, Double: -2.5 }],
    ['Wide', 'ffffffffffffffff8000000000000001', { Unsigned: 2n ** 64n - 1n, Signed: 1n - 2n ** 63n }],
    ['Wide', '0500000000000000fffffffffffffffe', { Unsigned: 5, Signed: -2 }],
    ['Paged', '000709', { Page: 0, First: 7, Always: 9 }],
    ['Paged', '010709', { Page: 1, Second: 14, Always: 9 }],
    ['Paged', '020009', { Page: 2, Always: 9 }],
    ['Nested', '010311', { Outer: 1, Inner: 3, Deep: 17 }],
    ['Nested', '010711', { Outer: 1, Inner: 7, Deep: 17 }],
    ['Nested', '010500', { Outer: 1, Inner: 5 }],
    ['Nested', '000300', { Outer: 0, Shallow: 3 }],
  ];
  for (const [name, hex, values] of cases) {
    const codec = new MessageCodec(messageOf(name));
    t.strictSame(codec.decode(Buffer.from(hex, 'hex')), values, `${name} ${hex}`);
    t.equal(Buffer.from(codec.encode(values)).toString('hex'), hex);
  }
});

t.test('a multiplexor with a scale selects by its physical value, as in cantools', async (t) => {
  const pages = signal('One m1', '8|8@1+') + signal('Three m3', '8|8@1+');
  const dbc = parse(`BO_ 1 M: 2 X\n${signal('Page M', '0|8@1+', '(2,1) [0|0] ""')}${pages}`);
  const codec = new MessageCodec(dbc.messages[0]);
  t.strictSame(codec.decode(Buffer.of(0, 7)), { Page: 1, One: 7 });
  t.strictSame(codec.decode(Buffer.of(1, 7)), { Page: 3, Three: 7 });
  t.same([...codec.encode({ Page: 3, Three: 7 })], [1, 7]);
  t.match(dbc.warnings, [{ line: 2, message: /Page has a scale/ }]);
});

t.test('a short frame gives only the signals that it holds, and encoding gives no default', async (t) => {
  const codec = new MessageCodec(messageOf('Orders'));
  t.strictSame(codec.decode(Buffer.from('3412ab', 'hex')), { Little: 0x1234 });
  t.throws(() => codec.encode({ Little: 1 }), /Orders.Big/);
  t.throws(() => codec.encode({ Little: 65536, Big: 0 }), /Little cannot hold 65536/);
});

t.test('ids, attributes, value tables, long names and comments are read', async (t) => {
  const dbc = parse(FORMS);
  t.same(dbc.warnings, []);
  t.match(messageOf('Orders'), { id: 0x100, extended: false, fd: false, cycleMs: 20 });
  t.match(messageOf('Signs'), { id: 0x100, extended: true, fd: true, brs: true, cycleMs: undefined });
  t.equal(new DbcCodec(dbc).find({ id: 0x100, extended: true }).message.name, 'Signs');
  const [little] = messageOf('Orders').signals;
  t.same(Object.fromEntries(little.choices), { 0: 'Off', 65535: 'Not; "available"' });
  t.equal(little.comment, 'First line;\nBO_ is only a word here,\nand so is "this".');
  t.equal(messageOf('AMessageNameThatIsLongerThanThirtyTwo').signals[0].name, 'ASignalNameThatIsLongerThanThirtyTwo');
  t.notOk(messageOf('VECTOR__INDEPENDENT_SIG_MSG'));
});

t.test('a signal, a message or a node may be named VERSION or FILTER', async (t) => {
  const dbc = parse(
    `BU_: FILTER X\nBO_ 1 VERSION: 2 FILTER\n${signal('VERSION', '0|8@1+')}${signal('FILTER', '8|8@1+')}`,
  );
  t.same(dbc.warnings, []);
  t.same(new MessageCodec(messageOf('VERSION', dbc)).decode(Buffer.of(1, 2)), { VERSION: 1, FILTER: 2 });
});

t.test('a file gives the same result however it was saved', async (t) => {
  const utf16 = Buffer.from(`\uFEFF${FORMS}`, 'utf16le');
  const saved = {
    BOM: `\uFEFF${FORMS}`,
    CRLF: FORMS.replaceAll('\n', '\r\n'),
    CR: FORMS.replaceAll('\n', '\r'),
    tabs: FORMS.replace(/^ SG_ (\w+) /gm, '\tSG_\t$1\t'),
    'no final newline': FORMS.trimEnd(),
    'Ctrl-Z': `${FORMS}\x1a`,
    'UTF-16LE': utf16,
    'UTF-16BE': Buffer.from(utf16).swap16(),
  };
  for (const [name, content] of Object.entries(saved)) t.strictSame(parse(content), parse(FORMS), name);
});

t.test('Windows-1252 and GBK are told apart', async (t) => {
  const read = (unit, label) => {
    const text = `BO_ 1 M: 1 X\r\n${signal('A', '0|8@1+', `(1,0) [0|0] "${unit}"`)}VAL_ 1 A 0 "${label}" ;`;
    const [only] = parse(Buffer.from(text, 'latin1')).messages[0].signals;
    return [only.unit, only.choices.get(0)];
  };
  t.same(read('\xb0C', 'Gr\xf6\xdfe \x80'), ['°C', 'Größe €']);
  t.same(read('\xa1\xe6', '\xb3\xb5\xb4\xb0'), ['℃', '车窗']);
  t.same(read('', '\xb9\xd8\xb1\xd5\xd5\x5c'), ['', '关闭誠'], 'a character whose second byte is a backslash');
});

t.test('a recoverable fault loads, with a warning that names its line', async (t) => {
  const cases = [
    ['VAL_ 1 A 0 "Off"\nVAL_ 1 A 1 "On";', /no semicolon/],
    ['VAL_ 1 Gone 0 "Off";', /M has no signal Gone/],
    ['CM_ SG_ 9 A "text";', /no message has the id 9/],
    ['VAL_ 1 A "Off";', /needs a value/],
    ['VAL_ 1 A 0 "17" wheel" ;\nVAL_ 1 A 1 "On";', /no closing quote/],
    [signal('B', '4|8@1+'), /overlaps/],
    [signal('B', '12|8@1+'), /does not fit/],
    [signal('A', '8|8@1+'), /two signals named A/],
    [signal('2B', '8|8@1+'), /not a C identifier/],
    [signal('B m1', '8|8@1+'), /by no known signal/],
    ['BO_ 1 Twin: 8 X', /same id as M/],
    ['BO_ 4096 Long: 8 X', /not marked as extended/],
  ];
  for (const [added, message] of cases) {
    const { warnings, messages } = parse(SMALL + added);
    t.match(warnings, { length: 1, 0: { file: 'car.dbc', line: 3, message } }, String(message));
    t.equal(messages[0].signals[0].name, 'A');
  }
});

t.test('a broken file is refused with its file and line', async (t) => {
  const cases = [
    ['', 1, /empty/],
    ['<?xml version="1.0"?>', 1, /starts no DBC statement/],
    [signal('A', '0|8@1+'), 1, /follows no message/],
    [`${SMALL} SG_ B : 8|8@1+ (1,`, 3, /needs an offset/],
    [SMALL + signal('B', '8|8@2+'), 3, /byte order/],
    [SMALL + signal('B', '8|8@1+', '(1e999,0) [0|0] ""'), 3, /infinite scale/],
    [SMALL + signal('__proto__', '8|8@1+'), 3, /needs a name/],
    [`${SMALL}BO_ 0x20 N: 8 X`, 3, /decimal id/],
    [`${SMALL}BO_ 2 N: 99999 X`, 3, /longer than/],
    [`${SMALL}BO_ 4294967295 N: 8 X`, 3, /29 bits/],
    [`${SMALL}CM_ "never closed;\n${SMALL}`, 3, /no closing quote/],
    [`${SMALL}VAL_ 1 A 0 "cut sh`, 3, /no closing quote/],
    [`${SMALL}SIG_VALTYPE_ 1 A : 1;`, 3, /float A has 8 bits/],
    [`${SMALL}S_ B : 8|8@1+ (1,0) [0|0] "" X`, 3, /end of the statement/],
    [`${FORMS}SG_MUL_VAL_ 260 Outer Inner 0-0;`, FORMS.split('SG_ Outer')[0].split('\n').length, /loop/],
  ];
  for (const [text, line, message] of cases) {
    t.throws(() => parse(text), { problems: [{ file: 'car.dbc', line, message }] }, String(message));
  }
});

t.test('any layout reads the bits that a walk along them gives', async (t) => {
  const payloads = fc.uint8Array({ minLength: 16, maxLength: 16 });
  const layouts = [fc.nat(63), fc.integer({ min: 1, max: 64 }), fc.boolean(), fc.boolean()];
  const agrees = (data, start, length, big, signed) => {
    let raw = 0n;
    for (let i = 0, bit = start; i < length; i++, bit += big ? (bit % 8 === 0 ? 15 : -1) : 1) {
      raw |= BigInt((data[bit >> 3] >> (bit % 8)) & 1) << BigInt(big ? length - 1 - i : i);
    }
    const layout = `${start}|${length}@${big ? 0 : 1}${signed ? '-' : '+'}`;
    const codec = new MessageCodec(parse(`BO_ 1 M: 16 X\n${signal('A', layout)}`).messages[0]);
    const { A } = codec.decode(data);
    return BigInt(A) === (signed ? BigInt.asIntN(length, raw) : raw) && codec.decode(codec.encode({ A })).A === A;
  };
  t.doesNotThrow(() => fc.assert(fc.property(payloads, ...layouts, agrees), { seed: 4, numRuns: 500 }));
});

t.test('fuzz: a damaged file is refused with a line, or loads and decodes', async (t) => {
  const pieces = [...'";:|@()[],-\n\\\0\xff', '', 'SG_ ', 'BO_ ', ' M ', ' m1M ', '0', '64', '1e400', '99999999999'];
  const edit = fc.tuple(fc.nat(FORMS.length), fc.nat(12), fc.oneof(fc.constantFrom(...pieces), fc.string()));
  const fates = { loaded: 0, refused: 0 };
  const survives = (edits, data) => {
    const text = edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), FORMS);
    try {
      const { messages, warnings } = parse(Buffer.from(text, 'latin1'));
      fates.loaded++;
      for (const message of messages) new MessageCodec(message).decode(data);
      return warnings.every(({ line }) => line >= 1);
    } catch (error) {
      fates.refused++;
      return error instanceof InputError && error.problems.every(({ line }) => line >= 1);
    }
  };
  const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
  fc.assert(fc.property(edits, fc.uint8Array({ maxLength: 20, size: 'max' }), survives), { seed: 4, numRuns: 500 });
  t.ok(fates.loaded > 50 && fates.refused > 50, JSON.stringify(fates));
});
