import { chmodSync, copyFileSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import t from 'tap';
import { DAY_MS } from '../../daemon/memory/ledger.js';
import { MIGRATIONS, perform } from '../../daemon/memory/store.js';
import { openDatabase } from '../../drivers/sqlite/database.js';
import { shipped } from '../car.js';
import { folder, MORNING } from '../dialogue/talk.js';
import { holders } from './driver.js';

const fixture = (name) => join(import.meta.dirname, 'fixtures', name);
const CONSENT = { key: 'consent', value: {} };
const NOTE = { key: 'note.a', value: 'Quokka' };
const put = (...facts) => ({ op: 'put', profile: 'ann', facts: [CONSENT, ...facts] });
const LONG_NAME = { profile: 'annabel' };
const READ = { op: 'read' };

function store(t, rules = shipped.memory) {
  const stateDir = folder(t);
  const keyFile = join(folder(t), 'memory-key');
  const run = (operation, { days = 0, ranDays = 0, keyRequired = false } = {}) => {
    const request = { operation, calendarMs: MORNING + days * DAY_MS, ranMs: ranDays * DAY_MS };
    const answer = perform({ stateDir, keyFile, keyRequired, rules }, request);
    return answer.fault ?? Object.fromEntries(answer.entries.map(({ key, value }) => [key, value]));
  };
  return Object.assign(run, { stateDir, keyFile, file: join(stateDir, 'memory.sqlite') });
}

t.test('each version has a fixture that opens, plain and encrypted', async (t) => {
  for (let version = 1; version <= MIGRATIONS.length; version++) {
    for (const form of ['', '-encrypted']) {
      const run = store(t);
      copyFileSync(fixture(`memory-v${version}${form}.sqlite`), run.file);
      if (form) writeFileSync(run.keyFile, 'the key of the fixture\n');
      t.match(run(put(NOTE)), { 'setting.temperature': 21, 'place.home': { latitude: 31.2345 }, 'note.a': 'Quokka' });
    }
  }
});

t.test('a migration happens whole or not at all, and a rollback leaves newer data as it is', async (t) => {
  const run = store(t);
  run(put(NOTE));
  const next = 'ALTER TABLE entries ADD COLUMN more';
  t.throws(() => openDatabase(run.file, [...MIGRATIONS, next, 'nonsense']));
  t.match(run(READ), { 'note.a': 'Quokka' });
  openDatabase(run.file, [...MIGRATIONS, next]).close();
  const bytes = readFileSync(run.file);
  t.strictSame([run(READ), run(put()), run({ op: 'erase', profile: 'ann' })], ['newer', 'newer', 'newer']);
  t.ok(bytes.equals(readFileSync(run.file)));
});

t.test('a kind of entry that only a later release knows is kept, and never expires', async (t) => {
  const run = store(t);
  run(put({ key: 'voiceprint.a', value: [1] }));
  t.match(run(put(), { ranDays: 9999 }), { 'voiceprint.a': [1] });
});

t.test('a damaged file is left as it is, until an erase of everybody', async (t) => {
  const sound = store(t);
  sound(put(NOTE));
  const good = readFileSync(sound.file);
  const scribbled = (from, to) => Buffer.from(good).fill(0x55, from, to);
  const at = good.indexOf('Quokka');
  for (const bytes of [good.subarray(0, 5000), scribbled(0, 16), scribbled(4096, 4200), scribbled(at - 3, at + 9)]) {
    const run = store(t);
    writeFileSync(run.file, bytes);
    t.strictSame([run(READ), run(put())], ['damaged', 'damaged']);
    t.ok(bytes.equals(readFileSync(run.file)));
    t.strictSame([run({ op: 'erase' }), existsSync(run.file)], [{}, false]);
  }
});

t.test('in a read-only folder it reads, and says that it cannot write', async (t) => {
  const run = store(t);
  run(put(NOTE));
  chmodSync(run.file, 0o444);
  chmodSync(run.stateDir, 0o555);
  // Root may write anywhere.
  const uid = process.geteuid();
  if (uid === 0) process.seteuid(65_534);
  const answers = [run(READ, { days: 1 }), run(put()), run({ op: 'erase' })];
  process.seteuid(uid);
  chmodSync(run.stateDir, 0o700);
  t.match(answers, [{ 'note.a': 'Quokka' }, 'read_only', 'read_only']);
});

t.test('nothing is written without consent, nor past the limits', async (t) => {
  const run = store(t, { ...shipped.memory, limits: { profiles: 1, entries: 2 } });
  t.equal(run({ op: 'put', ...LONG_NAME, facts: [NOTE] }), 'no_consent');
  t.equal(run({ ...put(NOTE, { key: 'note.b', value: 'b' }), ...LONG_NAME }), 'too_many');
  t.strictSame([run(READ), holders(run.stateDir, 'annabel')], [{}, []]);
  run(put(NOTE));
  t.equal(run({ ...put(), profile: 'ben' }), 'too_many');
  t.equal(statSync(run.file).mode & 0o777, 0o600);
});

t.test('an entry expires after its retention time, which a use restarts', async (t) => {
  const run = store(t);
  run(put({ key: 'habit.a', value: 'Quokka' }, { key: 'habit.b', value: 1 }));
  const keysAt = (days) => Object.keys(run(READ, { days })).sort();
  for (let days = 5; days <= 65; days += 5) t.strictSame(keysAt(days), ['consent', 'habit.a', 'habit.b']);
  run({ op: 'use', profile: 'ann', keys: ['habit.b'] }, { days: 65 });
  t.strictSame([keysAt(67), holders(run.stateDir, 'Quokka')], [['consent', 'habit.b'], []]);
  t.strictSame(run(READ, { days: 67, ranDays: 740 }), {}, 'and in the end the profile does');
});

t.test('a wrong clock expires nothing', async (t) => {
  const run = store(t);
  const all = run(put({ key: 'refusal.a', value: 1 }));
  const leaps = [30_000, -20_000, 0, 400, 0, ...Array(20).fill([6, 0]).flat(), ...Array(20).fill([-20_000, 0]).flat()];
  for (const days of leaps) t.strictSame(run(READ, { days }), all, `${days} days off`);
});

t.test('with a key the file holds no name or value, and without it nothing is touched', async (t) => {
  const run = store(t);
  t.equal(run(put(NOTE), { keyRequired: true }), 'locked');
  run({ ...put(NOTE), ...LONG_NAME });
  writeFileSync(run.keyFile, 'sixteen bytes or more');
  t.match(run(READ), { 'note.a': 'Quokka' });
  t.strictSame(holders(run.stateDir, 'Quokka', 'annabel', 'note.a'), []);
  const bytes = readFileSync(run.file);
  for (const key of ['another sixteen bytes', 'short']) {
    writeFileSync(run.keyFile, key);
    t.strictSame([run(READ), run(put())], ['locked', 'locked']);
  }
  t.ok(bytes.equals(readFileSync(run.file)));
  writeFileSync(run.keyFile, 'sixteen bytes or more\r\n');
  t.match(run({ op: 'delete', ...LONG_NAME, keys: ['note.a'] }), { 'note.a': undefined, consent: {} });
  const database = new Sqlite(run.file);
  database.exec("UPDATE entries SET body = x'00'");
  database.close();
  t.equal(run(READ), 'damaged');
});
