/** The built daemon with its real models, in real time. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import t from 'tap';
import { loadConfiguration } from '../../daemon/app/configuration.js';
import { request } from '../../daemon/app/control-socket.js';
import { SavedAudio } from '../../daemon/app/saved-audio.js';
import { createLogger } from '../../daemon/core/log.js';
import { loadSettings } from '../../daemon/core/settings.js';
import { joined } from '../../daemon/speak/sound.js';
import { readWav } from '../../drivers/formats/wav.js';
import { encodeWav } from '../../drivers/formats/wav-write.js';

const OFFLINE = new URL('fixtures/offline.mjs', import.meta.url).href;

t.test('case 22: a first start with no network and a wrong clock hears a command, and stores no sound', async (t) => {
  // A socket's path must be short.
  const dir = mkdtempSync(join(tmpdir(), 'cabind-test-'));
  t.teardown(() => rmSync(dir, { recursive: true, force: true }));
  const [stateDir, audio] = [join(dir, 'state'), join(dir, 'in.wav')];
  const clips = ['bench/wake/clips/computer-af_sarah.wav', 'bench/clips/demo.wav'].map((file) => readWav(file, 30));
  writeFileSync(audio, encodeWav(joined(clips), 16_000));
  const args = ['bin/cabind.js', 'run', '--sim', '--audio-in', audio, '--audio-out', 'none', '--state-dir', stateDir];
  const daemon = spawn('env', [`NODE_OPTIONS=--import=${OFFLINE}`, process.execPath, ...args]);
  t.teardown(() => daemon.kill('SIGKILL'));
  let log = '';
  daemon.stderr.on('data', (chunk) => {
    log += chunk;
  });
  const exited = once(daemon, 'exit');
  while (!log.includes('"msg":"ready"')) {
    await Promise.race([once(daemon.stderr, 'data'), exited.then(() => Promise.reject(new Error(log)))]);
  }
  const socket = createConnection(join(stateDir, 'control.sock'));
  socket.write('{"jsonrpc":"2.0","id":1,"method":"subscribe"}\n');
  for await (const line of createInterface(socket)) {
    const { method, params } = JSON.parse(line);
    if (method !== 'turn') continue;
    t.match(params, {
      heard: /^set the temp/i,
      frames: [/#/],
      actions: [{ args: { value: 26 }, outcome: 'confirmed' }],
    });
    break;
  }
  socket.destroy();

  const ask = (method, params) => request(stateDir, method, params);
  const state = async () => (await ask('status')).listening.state;
  t.match(await ask('status'), { verifier: { provider: 'cpu' }, listening: { microphone: { state: 'open' } } });
  await ask('suspend', { reason: 'call', active: true });
  t.same([await ask('wake'), await state()], [false, 'suspended']);
  await ask('suspend', { reason: 'call', active: false });
  t.same([await state(), await ask('wake', { ago_ms: 300 }), await state()], ['listening', true, 'awake']);
  t.equal(await ask('camera', { lips: true, seat: 'front_left' }), true);
  await t.rejects(ask('camera', { lips: true, gesture: true }), /either lips or gesture/);
  await t.rejects(ask('suspend', { reason: 'nap', active: true }), /mute/);

  daemon.kill();
  t.same(await exited, [0, null]);
  t.match(log, /"time":("1999-|915)/);
  t.notMatch(log, /NETWORK USED|degrees/);
  t.same(
    readdirSync(stateDir, { recursive: true }).filter((name) => !/\.jsonl?$/.test(name)),
    [],
  );
});

t.test('saved audio is bounded, and other files are left alone', async (t) => {
  const dir = t.testdir({ 'mine.wav': '' });
  const saved = new SavedAudio(dir, createLogger('silent'));
  for (let turn = 1; turn <= 103; turn++) saved.save(turn, new Float32Array(160).fill(0.25));
  await saved.flush();
  const names = readdirSync(dir).sort();
  t.same([names.length, names[0], readWav(join(dir, names[1]), 1).length], [101, 'mine.wav', 160]);
});

t.test('a switch that is misspelt or no flag is reported with its line', async (t) => {
  const dir = t.testdir({
    'cabind.yaml': 'conversation: mine.yaml',
    'mine.yaml': 'signals:\n  talk: Vehicle.Speed\n  mute: Vehicle.Cabin.Muted\n  call: null',
  });
  t.throws(
    () => loadConfiguration(loadSettings(join(dir, 'cabind.yaml'))),
    /mine.yaml:2: Vehicle.Speed is no flag.*\n.*mine.yaml:3: unknown signal/,
  );
});
