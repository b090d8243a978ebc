import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { halfOf, writeGguf } from '../../drivers/formats/gguf.js';
import { folder } from '../dialogue/talk.js';

t.test('halves round to the nearest, and ties to even', async (t) => {
  const cases = [
    [0, 0],
    [1, 0x3c00],
    [-2, 0xc000],
    [65_504, 0x7bff],
    [65_520, 0x7c00],
    [1e9, 0x7c00],
    [2 ** -24, 1],
    [2 ** -25, 0],
    [2 ** -14, 0x400],
    [1 + 2 ** -11, 0x3c00],
    [1 + 3 * 2 ** -11, 0x3c02],
    [2 - 2 ** -12, 0x4000],
    [0.1, 0x2e66],
  ];
  t.strictSame(
    cases.map(([value]) => [value, halfOf(value)]),
    cases,
  );
});

const ramp = async () => Float32Array.from({ length: 64 }, (_, i) => (i < 32 ? (i - 20) / 7 : 0));

t.test("the file equals the one that PyPI's gguf writes", async (t) => {
  const file = join(folder(t), 'toy.gguf');
  const metadata = {
    'general.architecture': 'toy',
    count: { uint32: 3 },
    rate: { float32: 0.5 },
    flag: false,
    words: ['a', '雨'],
    types: { int32s: [1, -3] },
  };
  await writeGguf(
    file,
    metadata,
    ['Q8_0', 'F16', 'F32'].map((type) => ({ name: type, shape: [2, 32], type, values: ramp })),
  );
  t.strictSame(readFileSync(file), readFileSync(join(import.meta.dirname, 'fixtures', 'toy.gguf')));
  await t.rejects(
    writeGguf(file, {}, [{ name: 'x', shape: [4, 16], type: 'Q8_0', values: ramp }]),
    /no multiple of 32/,
  );
  await t.rejects(writeGguf(file, {}, [{ name: 'x', shape: [65], type: 'F32', values: ramp }]), /64 values/);
});
