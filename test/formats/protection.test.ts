import t from 'tap';
import { isIntact, SequenceCheck, seal } from '../../drivers/formats/checksum.js';
import { mapOf } from '../vehicle/maps.js';

function protectionOf(message, entry) {
  const signals = `signals: { Vehicle.X: { range: [0, 255], read: ${message}.Value } }`;
  return mapOf(`receive: { ${message}: { protection: { ${entry} } } }\n${signals}`).statusMessages[0].protection;
}

function sealed(protection, hex, sequence) {
  const data = Buffer.from(hex, 'hex');
  seal(protection, data, sequence);
  return data;
}

/** Sealing gives each frame, each is accepted, and none is with any one bit flipped. */
function bothWays(t, message, entry, blank, frames) {
  const protection = protectionOf(message, entry);
  const made = frames.map((_, sequence) => sealed(protection, blank, sequence));
  t.same(
    made.map((data) => data.toString('hex')),
    frames,
    entry,
  );
  const flips = (data) =>
    Array.from({ length: 8 * data.length }, (_, bit) =>
      Uint8Array.from(data, (byte, i) => (i === bit >> 3 ? byte ^ (1 << (bit % 8)) : byte)),
    );
  t.ok(made.every((data) => isIntact(protection, data)));
  t.notOk(made.flatMap(flips).some((data) => isIntact(protection, data)));
}

// The expected frames were computed with autosar-e2e, from PyPI.
t.test('AUTOSAR profiles 1, 2, 5 and 11 agree with another implementation', async (t) => {
  const rest = 'b2c3d4e5f6';
  const cases = [
    ['type: e2e_p01, data_id: 0x5A7', '6100 3c01 db02'],
    ['type: e2e_p01, data_id: 0x5A7, data_id_mode: alternating', 'a600 d601 1c02'],
    ['type: e2e_p01, data_id: 0x5A7, data_id_mode: low', 'a600 fb01 1c02'],
    ['type: e2e_p01, data_id: 0x5A7, data_id_mode: nibble', '3850 6551 8252'],
    ['type: e2e_p11, data_id: 0x5A7', '6100 3c01 db02'],
    ['type: e2e_p11, data_id: 0x5A7, data_id_mode: nibble', '3850 6551 8252'],
    [`type: e2e_p02, data_ids: [${Array.from({ length: 16 }, (_, i) => 10 + i)}]`, 'e100 aa01 cb02'],
  ];
  const framesOf = (heads, tail) => heads.split(' ').map((head) => head + tail);
  for (const [entry, heads] of cases) bothWays(t, 'Guarded', entry, `0000a1${rest}`, framesOf(heads, `a1${rest}`));
  bothWays(t, 'Guarded', 'type: e2e_p05, data_id: 0x5A7', `000000${rest}`, framesOf('8cd000 5f9701 2a5f02', rest));
  const moved = framesOf('a1b2666100 a1b2c62401', 'd4e5f6');
  bothWays(t, 'Moved', 'type: e2e_p05, data_id: 0x5A7, checksum: Crc', 'a1b2000000d4e5f6', moved);
});

t.test('an all-zero frame gives the known values', async (t) => {
  const head = (entry, sequence) =>
    sealed(protectionOf('Guarded', entry), '00'.repeat(8), sequence).toString('hex', 0, 3);
  const [p01, p05] = ['type: e2e_p01, data_id: 0x123', 'type: e2e_p05, data_id: 0x1234'];
  t.same([head(p01, 0), head(p01, 1), head(p01, 15)], ['cc0000', '910100', 'cc0000'], 'profile 1 counts to 14');
  t.same([head(p05, 0), head(p05, 1), head(p05, 256)], ['1cca00', 'cf8d01', '1cca00']);
  t.equal(head(`type: e2e_p02, data_ids: [${Array(16).fill(0)}]`, 1), '450100');
});

t.test('sums and XORs may include the id, 0x2E4, and the length', async (t) => {
  const cases = [
    ['type: sum, checksum: Sum', 'f02010'],
    ['type: sum, checksum: Sum, include: [id]', 'f020f6'],
    ['type: sum, checksum: Sum, include: [id, length]', 'f020f9'],
    ['type: sum, checksum: Sum, final_xor: 0xFF', 'f020ef'],
    ['type: sum, checksum: Nibble, include: [id], initial: 8, subtract: true', 'f05000'],
    ['type: xor, checksum: Sum', 'f020d0'],
    ['type: xor, checksum: Sum, include: [id, length], initial: 1', 'f02034'],
  ];
  for (const [entry, frame] of cases) bothWays(t, 'Summed', entry, 'f02000', [frame]);
  bothWays(t, 'Summed', 'type: sum, checksum: Sum, counter: Count, counter_max: 1', 'f02000', [
    'f02010',
    'f02111',
    'f02010',
  ]);
});

t.test('a receiver tells a repeated, a jumping and an impossible counter', async (t) => {
  const check = new SequenceCheck(
    protectionOf('Summed', 'type: counter, counter: Count, counter_max: 9, max_delta: 2'),
  );
  t.same(
    [8, 9, 1, 1, 4, 5, 10].map((count) => check.check(Uint8Array.of(0, count, 0))),
    ['ok', 'ok', 'ok', 'repeated', 'out_of_sequence', 'ok', 'corrupt'],
  );
});
