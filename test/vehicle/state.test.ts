import t from 'tap';
import { mapOf, watch } from './maps.js';

const map = mapOf(`receive:
  Summed: { timeout_ms: 300, protection: { type: sum, checksum: Sum, counter: Count, max_delta: 2 } }
send: { Climate: }
signals:
  Vehicle.Guarded: { range: [0, 100], read: Summed.Value }
  Vehicle.First: { range: [0, 100], read: Paged.First }
  Vehicle.Second: { range: [0, 100], read: Paged.Second }
  Vehicle.Both: { range: [0, 100], read: { combine: max, of: [Paged.First, Status.A] } }`);

t.test('a signal is unknown until heard, and again after its message’s time-out', async (t) => {
  const { state, clock, hear } = watch(map);
  t.match(state.inspect('Vehicle.Guarded'), { validity: 'never_seen' });
  t.match(state.inspect('Vehicle.Nothing'), { validity: 'unmapped' });
  hear('2E4#070007');
  clock.tick(300);
  t.same([state.read('Vehicle.Guarded'), state.isBusAwake('main')], [7, true]);
  clock.tick(1);
  t.same([state.read('Vehicle.Guarded'), state.isBusAwake('main')], [undefined, false]);
  t.same(state.inspect('Vehicle.Guarded'), { value: 7, ageMs: 301, validity: 'stale' });
});

t.test('a bad frame makes its signals unknown at once, and the next good one mends them', async (t) => {
  const cases = [
    ['2E4#080108', 'corrupt', '2E4#09010A'],
    ['2E4#0801', 'corrupt', '2E4#09010A'],
    ['2E4#08050D', 'corrupt', '2E4#09060F'],
    ['2E4#650166', 'invalid', '2E4#09020B'],
  ];
  for (const [bad, validity, good] of cases) {
    const { state, hear } = watch(map);
    hear('2E4#070007', bad);
    t.same([state.read('Vehicle.Guarded'), state.inspect('Vehicle.Guarded').validity], [undefined, validity], bad);
    hear(good);
    t.equal(state.read('Vehicle.Guarded'), 9);
  }
});

t.test('a sender that is stuck on one counter goes stale, and is logged once', async (t) => {
  const { state, clock, hear, log } = watch(map);
  for (let i = 0; i < 4; i++) {
    hear('2E4#070007');
    clock.tick(100);
  }
  t.equal(state.inspect('Vehicle.Guarded').validity, 'stale');
  t.match(log.entries, { length: 1, 0: { message: 'Summed', msg: /counter did not advance/ } });
});

t.test(
  'each page of a multiplexed message ages by itself, and a derived input is as old as its oldest part',
  async (t) => {
    const { state, clock, hear } = watch(map);
    hear('011#0005');
    clock.tick(600);
    hear('011#0106', '010#02000000');
    t.same(state.inspect('Vehicle.Both'), { value: 5, ageMs: 600, validity: 'valid' });
    clock.tick(600);
    t.same(
      ['First', 'Second', 'Both'].map((name) => state.read(`Vehicle.${name}`)),
      [undefined, 6, undefined],
    );
  },
);

t.test('the same number on another bus, or as an extended id, is another message', async (t) => {
  const { state, hear } = watch(map);
  hear('other 011#0005', '00000011#0005');
  t.equal(state.read('Vehicle.First'), undefined);
});

t.test('listeners hear of changes only', async (t) => {
  const { state, hear } = watch(map);
  const values = [];
  state.onChange((signal) => values.push([signal, state.read(signal)]));
  hear('011#0105', '011#0105', '011#0106');
  t.same(values, [
    ['Vehicle.Second', 5],
    ['Vehicle.Second', 6],
  ]);
});

t.test('a second sender of our id is reported', async (t) => {
  const { state, hear, log } = watch(map);
  hear('010#00000000');
  t.same(state.secondSenders, []);
  hear('021#00', '021#01');
  t.same(state.secondSenders, ['Climate']);
  t.match(log.entries, { length: 1, 0: { id: '021', message: 'Climate', msg: /second sender/ } });
});
