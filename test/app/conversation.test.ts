import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import Sqlite from 'better-sqlite3';
import t from 'tap';
import { listen, request } from '../../daemon/app/control-socket.js';
import { DIALOGUE_FILE } from '../../daemon/app/dialogue-store.js';
import { ownershipProblems } from '../../daemon/app/head-unit.js';
import { readTransitions, TransitionLog, transitionFiles } from '../../daemon/app/transition-log.js';
import { createLogger } from '../../daemon/core/log.js';
import { funnels } from '../../daemon/dialogue/funnel.js';
import { DATABASE_FILE } from '../../drivers/demonstration/file.js';
import { demonstrationServer } from '../../drivers/demonstration/server.js';
import { drive, openDemonstration, play, shipped, signals } from '../car.js';
import { done, folder, MORNING } from '../dialogue/talk.js';

const fixture = (name) => join(import.meta.dirname, 'fixtures', name);
const log = createLogger('silent');

function restored(t, name, startsAtMs) {
  const stateDir = folder(t);
  copyFileSync(fixture(name), join(stateDir, DIALOGUE_FILE));
  return drive(t, {
    stateDir,
    startsAtMs: startsAtMs ?? JSON.parse(readFileSync(fixture(name))).seats.front_left.atMs,
  });
}

t.test('a dialogue saved by version 1 goes on, with its undo stack', async (t) => {
  const dome = { car: signals({ 'Cabin.Light.IsDomeOn': true }) };
  const [start, asked, , undone] = await play(restored(t, 'dialogue-v1.json'), dome, '7 pm', 'no', 'undo');
  t.equal(start.awaiting, 'slot');
  t.match(asked.reply, /for 4 at Oak Grill/);
  t.strictSame(undone.changed, signals({ 'Cabin.Light.IsDomeOn': false }));
});

t.test('a clock that was set back leaves no flow open', async (t) => {
  t.equal((await play(restored(t, 'dialogue-v1.json', 0), { wait_ms: 1 }))[0].awaiting, null);
});

t.test('a yes that version 1 saved with no outcome is never acted on again', async (t) => {
  const results = await play(restored(t, 'dialogue-committed-v1.json'), 'continue', 'yes');
  t.match(results[0].reply, /can't tell whether it went through/);
  t.strictSame(
    results.flatMap(({ actions }) => actions),
    [],
  );
});

t.test('the yes is on disk before an irreversible call leaves, so a crash cannot repeat it', async (t) => {
  const dir = folder(t);
  mkdirSync(join(dir, 'crashed'));
  const watching = (stateDir) => async () => {
    const transport = await openDemonstration(stateDir)();
    const send = transport.send.bind(transport);
    transport.send = (message) => {
      if (message.params?.name === 'send_message')
        copyFileSync(join(stateDir, DIALOGUE_FILE), join(dir, 'crashed', DIALOGUE_FILE));
      return send(message);
    };
    return transport;
  };
  const live = drive(t, { stateDir: join(dir, 'live'), startsAtMs: MORNING, openDemonstration: watching });
  t.equal((await play(live, 'text Mom', 'turn on the lights', 'yes')).flatMap(done).length, 1);
  t.equal(statSync(join(dir, 'live', DIALOGUE_FILE)).mode & 0o777, 0o600);
  const after = await play(
    drive(t, { stateDir: join(dir, 'crashed'), startsAtMs: MORNING }),
    'yes',
    'continue',
    'yes',
    'undo',
    'yes',
  );
  t.match(after[0].reply, /restarted/);
  t.strictSame(
    after.flatMap(({ actions }) => actions),
    [],
  );
});

t.test('with a disk that takes nothing the car still answers, and nothing irreversible is done', async (t) => {
  const stateDir = folder(t);
  mkdirSync(join(stateDir, `${DIALOGUE_FILE}.new`));
  const [, sent, lit] = await play(drive(t, { stateDir }), 'text Mom saying hello', 'yes', 'turn on the dome light');
  t.match([sent.actions, lit.actions], [[{ outcome: 'failed' }], [{ outcome: 'confirmed' }]]);
});

for (const text of ['{"version": 1, "seats": {"front_le', '{"version": 2, "seats": {}}']) {
  t.test(`a saved dialogue that cannot be read is set aside: ${text}`, async (t) => {
    const stateDir = folder(t);
    writeFileSync(join(stateDir, DIALOGUE_FILE), text);
    t.equal((await play(drive(t, { stateDir }), 'book a table'))[0].awaiting, 'slot');
    t.equal(readFileSync(join(stateDir, `${DIALOGUE_FILE}.unread`), 'utf8'), text);
  });
}

t.test('the transition log of version 1 is read, torn lines apart, and it stays within its limit', async (t) => {
  const stateDir = folder(t);
  writeFileSync(transitionFiles(stateDir)[1], `${readFileSync(fixture('transitions-v1.jsonl'))}{"version":1,"ti`);
  const transitions = new TransitionLog(stateDir, 8192, log);
  const record = { run: 'r', flow: 'play', from: 'start', event: 'started', to: 'play.play' };
  transitions.record(record);
  await transitions.flush();
  const read = readTransitions(stateDir);
  t.match([funnels(read.transitions), read.unread], [[{ flow: 'book_table', open: 1 }, { flow: 'play' }], 1]);
  for (let i = 0; i < 120; i++) {
    transitions.record(record);
    await transitions.flush();
  }
  t.ok(transitionFiles(stateDir).every((file) => existsSync(file) && statSync(file).size <= 4096));
});

t.test("the demonstration's database of version 1 opens with its outbox, and a later one is left alone", async (t) => {
  const stateDir = folder(t);
  const file = join(stateDir, DATABASE_FILE);
  copyFileSync(fixture('demonstration-v1.sqlite'), file);
  await play(drive(t, { stateDir }), 'call Mom', 'yes');
  const database = new Sqlite(file);
  t.strictSame(database.prepare('SELECT tool FROM outbox ORDER BY rowid').pluck().all(), [
    'send_message',
    'place_call',
  ]);
  database.pragma('user_version = 2');
  database.close();
  t.throws(() => demonstrationServer(stateDir), { message: /it has version 2/ });
});

const VOLUME = 'Vehicle.Cabin.Infotainment.Media.Volume';
const owning = (values) => ({ ...shipped.settings, head_unit: { timeout_ms: 100, values } });

t.test('a value that the head unit owns is read from it and set through it, with no frame', async (t) => {
  const values = {
    [VOLUME]: { settable: true },
    ...signals({ 'CurrentLocation.{Latitude,Longitude}': { max_age_ms: 20_000 } }),
  };
  const session = drive(t, { configuration: { ...shipped, settings: owning(values) } });
  const [unknown, alone] = await play(session, 'turn the volume up', 'set the volume to 5');
  t.match([unknown.actions, alone.actions], [[{ rule: 'value_unknown' }], [{ outcome: 'failed', reason: 'not_sent' }]]);

  const { headUnit } = session.assistant;
  const asked = [];
  headUnit.connect(({ signal, value }) => {
    if (value !== 99) headUnit.report({ [signal]: value });
    return asked.push(value) > 0;
  });
  headUnit.report({
    [VOLUME]: 60,
    ...signals({ 'CurrentLocation.Latitude': 30.48, 'CurrentLocation.Longitude': 120.48 }),
  });
  const set = (signal, value) => ({ call: { tool: 'set', args: { signal, value } } });
  const results = await play(
    session,
    'turn the volume up',
    'undo',
    'set the volume to 60',
    'set the volume to 99',
    set(VOLUME, 500),
    set('Vehicle.CurrentLocation.Latitude', 0),
    'find coffee',
  );
  t.match(
    results.map(({ reply }) => reply),
    [/to 70/, /to 60/, /already/, /did not respond/, /can't/, /can't/, /1: Night Owl/],
  );
  t.strictSame([asked, results.flatMap(({ frames }) => frames)], [[70, 60, 99], []]);
  t.match(
    (await play(session, 'cancel', { wait_ms: 5000 }, 'find coffee'))[2].reply,
    /1: Heron/,
    'an old location is none',
  );

  t.throws(() => headUnit.report({ [VOLUME]: 10, 'Vehicle.Speed': 0 }), { message: /does not own "Vehicle.Speed"/ });
  t.throws(() => headUnit.report({ [VOLUME]: 'loud' }), { message: /cannot be "loud"/ });
  t.equal(headUnit.view.read(VOLUME), 60);
});

t.test('the head unit cannot own what a rule reads or restricts', async (t) => {
  const settings = owning(
    signals({ Speed: {}, 'Cabin.Sunroof.Position': {}, Sped: {}, 'Cabin.Infotainment.Media.Volume': {} }),
  );
  t.match(ownershipProblems(settings, shipped.map, shipped.policy), {
    length: 3,
    0: { message: /cannot own Vehicle.Speed/ },
    1: { message: /cannot own .*Sunroof/ },
    2: { message: /unknown signal/ },
  });
});

t.test('only a client that has subscribed is sent notifications', async (t) => {
  const stateDir = folder(t);
  const socket = await listen({
    stateDir,
    methods: { ping: () => 'pong' },
    limits: () => ({ requests_per_second: 9 }),
    log,
  });
  t.strictSame([await request(stateDir, 'ping'), socket.publish('set', {})], ['pong', false]);
  const client = createConnection(join(stateDir, 'control.sock'));
  const lines = createInterface({ input: client });
  client.write('{"jsonrpc":"2.0","id":1,"method":"subscribe"}\n');
  await once(lines, 'line');
  t.ok(socket.publish('set', { value: 1 }));
  t.strictSame(JSON.parse((await once(lines, 'line'))[0]), { jsonrpc: '2.0', method: 'set', params: { value: 1 } });
  client.destroy();
  socket.close();
});
