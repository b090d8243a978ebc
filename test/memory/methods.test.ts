import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { keyIn } from '../../daemon/app/boot-key.js';
import { VirtualClock } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import { createVoice } from '../../daemon/speak/voice.js';
import { play, shipped } from '../car.js';
import { folder, MORNING } from '../dialogue/talk.js';
import { driver, holders } from './driver.js';

const fixture = (name) => JSON.parse(readFileSync(join(import.meta.dirname, 'fixtures', name)));

async function car(t, options) {
  const talk = driver(t, options);
  await talk();
  return talk;
}

t.test('set, list and delete take keys and values as people type them', async (t) => {
  const { call, stored, session } = await car(t);
  await t.rejects(call('set', { key: 'temperature', value: 21 }), { message: /has not agreed.*--consent/ });
  await t.rejects(call('set', { profile: 'Guest', key: 'fan', value: 1, consent: true }), { message: /guest/ });
  await call('consent', { given: true });
  const typed = {
    Temperature: '２１.５',
    'seat_heating.passenger': '2',
    fragrance: 'ON',
    家: '-31.5, 121',
    'place.The Gym': "x'); --",
  };
  for (const [key, value] of Object.entries(typed)) await call('set', { key, value });
  t.strictSame(await stored(), {
    consent: {},
    'place.gym': { address: "x'); --" },
    'place.home': { latitude: -31.5, longitude: 121 },
    'setting.fragrance': true,
    'setting.seat_heating.passenger': 67,
    'setting.temperature': 21.5,
  });
  t.match((await play(session, 'my usual temperature'))[0].reply, /21.5/);
  for (const [key, value, message] of [
    ['temprature', 21, /nearest known name is "temperature"/],
    ['temperature', 99, /Give 16 to 32/],
    ['temperature', 'warm', /cannot be "warm"/],
    ['ambient_color', 'loud', /cannot be/],
    ['temperature.roof', 21, /unknown zone/],
    ['setting.trunk', 'on', /unknown setting/],
    ['home', '91,0', /no place/],
    ['note', 'x'.repeat(201), /200 characters/],
    ['habit.x', 1, /cannot be set/],
  ])
    await t.rejects(call('set', { key, value }), { message });
  await call('delete', { key: 'home' });
  await t.rejects(call('delete', { key: 'home' }), { message: /has no "place.home"/ });
  await t.rejects(call('delete', { key: 'consent' }), { message: /Erase/ });
  await t.rejects(call('erase', {}), { message: /yes is missing/ });
  await call('consent', { given: false });
  t.strictSame(await call('export'), { version: 1, profiles: [] });
});

t.test('two cars that exchange exports agree, on deletions too, whatever their clocks say', async (t) => {
  const [a, b] = [await car(t), await car(t, { startsAtMs: 0 })];
  const send = async (from, to) => to.call('import', { data: await from.call('export') });
  for (const [key, value] of Object.entries({ temperature: 21, fan: 3, home: 'Elm Street' }))
    await a.call('set', { key, value, consent: true });
  await send(a, b);
  await b.call('set', { key: 'temperature', value: 24 });
  await b.call('delete', { key: 'home' });
  await a.call('set', { key: 'volume', value: 15 });
  for (const [from, to] of [
    [a, b],
    [b, a],
    [a, b],
  ])
    await send(from, to);
  const expected = { consent: {}, 'setting.fan': 30, 'setting.temperature': 24, 'setting.volume': 15 };
  t.strictSame([await a.stored(), await b.stored()], [expected, expected]);
  await a.call('set', { key: 'home', value: 'Oak Street' });
  await send(a, b);
  t.match(await b.stored(), { 'place.home': { address: 'Oak Street' } });
});

t.test('an export of version 1 opens only with its passphrase, and what is no memory is skipped', async (t) => {
  const { call, stored } = await car(t);
  const data = fixture('export-v1.json');
  await t.rejects(call('import', { data }), { message: /is encrypted/ });
  await t.rejects(call('import', { data, passphrase: 'not the one' }), { message: /passphrase is wrong/ });
  await call('import', { data, passphrase: 'the fixture' });
  t.match(await stored('ann'), { 'setting.temperature': 21 });
  await t.rejects(call('export', { passphrase: 'short' }), { message: /too short/ });
  const updated = new Date(MORNING).toISOString();
  const profiles = [
    { profile: 'guest', entries: [{ key: 'consent', value: {}, updated }] },
    {
      profile: 'ann',
      entries: Object.entries({ 'place.x': 5, 'setting.temperature': 99, 'setting.trunk': true }).map(
        ([key, value]) => ({ key, value, updated }),
      ),
    },
  ];
  t.strictSame(await call('import', { data: { version: 1, profiles } }), { merged: 0, skipped: 4 });
  await t.rejects(call('import', { data: { version: 2, profiles } }), { message: /version/ });
});

t.test("after a power cut the saved dialogue's words are gone, and a setting can still be undone", async (t) => {
  const stateDir = folder(t);
  const saved = fixture('dialogue-sealed-v1.json');
  writeFileSync(join(stateDir, 'dialogue.json'), JSON.stringify(saved));
  const { session } = driver(t, { stateDir, startsAtMs: saved.seats.front_left.atMs });
  const [start, undone] = await play(session, { car: { 'Vehicle.Cabin.Light.IsDomeOn': true } }, 'undo');
  t.strictSame([start.awaiting, undone.changed], [null, { 'Vehicle.Cabin.Light.IsDomeOn': false }]);
});

t.test('a damaged outbox is not blamed on memory, and an erase removes it', async (t) => {
  const { call, stateDir } = await car(t);
  await call('set', { key: 'fan', value: 2, consent: true });
  writeFileSync(join(stateDir, 'demonstration.sqlite'), 'Quokka '.repeat(100));
  t.match(await call('export'), { profiles: { length: 1 } });
  await call('erase', { yes: true });
  t.strictSame(holders(stateDir, 'Quokka'), []);
});

t.test('the voice forgets its cached phrases', async (t) => {
  const voice = createVoice(shipped.settings, new VirtualClock(), createLogger('silent'));
  t.teardown(() => voice.close());
  voice.renderer.cache.set('Quokka', new Float32Array(4));
  const before = voice.status.cache_bytes;
  voice.forget();
  t.strictSame([before, voice.status.cache_bytes], [16, 0]);
});

t.test('the key of this boot is made once, and one that others can read is not used', async (t) => {
  const dir = folder(t);
  t.ok(keyIn(dir).equals(keyIn(dir)));
  chmodSync(join(dir, readdirSync(dir)[0]), 0o644);
  t.strictSame([keyIn(dir), keyIn(join(dir, 'absent'))], [undefined, undefined]);
});
