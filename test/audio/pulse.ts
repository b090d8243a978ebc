/** Run by scripts/audio-loop. It starts a PulseAudio server of its own, in a temporary folder. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import t from 'tap';
import { PulseServer, QUAD } from '../../bench/speech/pulse-server.js';
import { request } from '../../daemon/app/control-socket.js';
import { realClock, sleep, stopwatchMs } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import { loadSettings } from '../../daemon/core/settings.js';
import { joined } from '../../daemon/speak/sound.js';
import { createVoice } from '../../daemon/speak/voice.js';
import { Loudspeaker } from '../../drivers/audio/loudspeaker.js';
import { CardMicrophone } from '../../drivers/audio/microphone.js';
import { cabind, jsonLines, start } from '../cli/cabind.js';
import { amplitudeAt, interleave, tone } from './tones.js';

const log = createLogger('silent');
const home = mkdtempSync(join(tmpdir(), 'cabind-pulse-'));
const server = new PulseServer(home);
Object.assign(process.env, server.env);

async function until(condition) {
  const startMs = stopwatchMs();
  while (!(await condition())) {
    if (stopwatchMs() - startMs > 90_000) throw new Error(`still not true after 90 s: ${condition}`);
    await sleep(realClock, 20);
  }
}

function listen(t, settings = {}) {
  const microphone = new CardMicrophone({ device: 'default', channels: ['cabin'], ...settings }, realClock, log);
  const blocks = [];
  microphone.onBlock((block) => blocks.push(block));
  t.teardown(() => microphone.close());
  const heard = () => joined(blocks.map(({ seats }) => seats.get('unknown')));
  return { microphone, blocks, heard };
}

function loudspeaker(t, settings = {}) {
  const output = new Loudspeaker({ device: 'default', ...settings }, realClock, log);
  t.teardown(() => output.close());
  return output;
}

const loudest = (hz, blocks, pick) => Math.max(...blocks.map((block) => amplitudeAt(hz, pick(block))));
const cabin = ({ seats }) => seats.get('unknown');
const energy = (samples) => samples.reduce((sum, sample) => sum + sample ** 2, 0);

t.setTimeout(480_000);
await server.start();
t.teardown(async () => {
  await server.stop();
  rmSync(home, { recursive: true });
});

for (const rate_hz of [undefined, 44_100]) {
  await t.test(
    `the microphone hears all that the loudspeaker plays, at ${rate_hz ?? 'the best rate in'} Hz`,
    async (t) => {
      const { blocks, heard } = listen(t, { rate_hz });
      const output = loudspeaker(t, { rate_hz });
      t.ok(await output.open(), output.status.reason);
      t.equal(output.status.rate_hz, rate_hz ?? 24_000);
      await until(() => blocks.length > 3);
      // The second time it starts from idle, when nothing has been fed for a while.
      for (const hz of [500, 1000]) {
        blocks.length = 0;
        output.write(tone(hz, 1, 24_000));
        t.ok(await output.drained());
        await sleep(realClock, 1000);
        t.ok(Math.abs(loudest(hz, blocks, cabin) - 0.4) < 0.02, `${hz} Hz comes at its own level`);
        const seconds = energy(heard()) / energy(tone(hz, 1, 16_000));
        t.ok(Math.abs(seconds - 1) < 0.05, `and for ${seconds.toFixed(2)} s of 1`);
      }
    },
  );
}

await t.test('each channel of a named device goes to its own seat', async (t) => {
  const { blocks } = listen(t, {
    device: 'SEAT_ARR',
    rate_hz: 48_000,
    channels: ['rear_left', 'unused', 'front_left', 'reference'],
  });
  await until(() => blocks.length > 3);
  const file = join(home, 'quad.raw');
  writeFileSync(file, interleave([500, 1000, 1500, 2000].map((hz) => tone(hz, 1, 48_000))));
  await promisify(execFile)('paplay', [
    '-d',
    'seats',
    '--raw',
    '--format=float32le',
    '--rate=48000',
    '--channels=4',
    `--channel-map=${QUAD}`,
    file,
  ]);
  await sleep(realClock, 500);
  const present = (pick) => [500, 1000, 1500, 2000].filter((hz) => loudest(hz, blocks, pick) > 0.1);
  t.same([...blocks[0].seats.keys()], ['rear_left', 'front_left']);
  t.same(
    present(({ seats }) => seats.get('rear_left')),
    [500],
  );
  t.same(
    present(({ seats }) => seats.get('front_left')),
    [1500],
  );
  t.same(
    present(({ reference }) => reference),
    [2000],
  );
});

await t.test('a wrong name opens nothing, and lists the devices', async (t) => {
  const output = loudspeaker(t, { device: 'gramophone' });
  t.notOk(await output.open());
  t.match(output.status.reason, /no device is named "gramophone".*"seat_array"/);
});

await t.test('a flush leaves only what the device had already taken', async (t) => {
  const output = loudspeaker(t);
  await output.open();
  const { blocks, heard } = listen(t);
  await until(() => blocks.length > 3);
  output.write(tone(500, 30, 24_000));
  await until(() => loudest(500, blocks, cabin) > 0.3);
  output.flush();
  t.ok(await output.drained());
  await until(() => energy(cabin(blocks.at(-1))) === 0);
  t.ok(energy(heard()) < energy(tone(500, 10, 16_000)), 'most of it was never played');
});

await t.test('a reply reaches the cabin, and is what the echo reference says it is', async (t) => {
  const { blocks, heard } = listen(t);
  const voice = createVoice(loadSettings(), realClock, log);
  t.teardown(() => voice.close());
  const reference = [];
  voice.onPlayed((samples) => reference.push(samples));
  await until(() => blocks.length > 3);
  t.equal(await voice.say('已打开天窗。'), 'spoken');
  await sleep(realClock, 1000);
  t.ok(energy(joined(reference)) > 10);
  t.ok(Math.abs(energy(heard()) / energy(joined(reference)) - 1) < 0.1);
});

await t.test('the daemon speaks its reply between a duck and an unduck, and keeps stdout clean', async (t) => {
  const { heard } = listen(t);
  const state = ['--state-dir', join(home, 'state')];
  const daemon = start(['run', '--sim', '--no-llm', ...state]);
  t.teardown(() => daemon.child.kill('SIGKILL'));
  await until(() => daemon.output.stderr.includes('"msg":"ready"'));
  let lines = '';
  const socket = createConnection(join(home, 'state', 'control.sock')).on('data', (chunk) => {
    lines += chunk;
  });
  socket.write('{"jsonrpc":"2.0","id":1,"method":"subscribe"}\n');
  await cabind(['say', 'turn on the dome light', ...state]);
  await until(() => lines.includes('unduck'));
  const events = jsonLines(lines).flatMap(({ method, params }) => (method === 'voice' ? params.event : []));
  t.same(events, ['duck', 'speech_start', 'speech_end', 'unduck']);
  t.ok(energy(heard()) > 10);
  daemon.child.kill();
  t.same(await daemon.ended.then(({ status, stdout }) => [status, stdout]), [0, '']);
});

await t.test('cases 11 and 12: its own reply does not wake it, and a wake word cuts a reply off', async (t) => {
  const stateDir = join(home, 'listening');
  const daemon = start(['run', '--sim', '--no-llm', '--state-dir', stateDir]);
  t.teardown(() => daemon.child.kill('SIGKILL'));
  await until(() => daemon.output.stderr.includes('the microphone is open'));
  let lines = '';
  const socket = createConnection(join(stateDir, 'control.sock')).on('data', (chunk) => {
    lines += chunk;
  });
  socket.write('{"jsonrpc":"2.0","id":1,"method":"subscribe"}\n');
  const notices = (name) => jsonLines(lines).flatMap(({ method, params }) => (method === name ? params : []));
  const say = (text) => request(stateDir, 'say', { text });

  await until(async () => (await request(stateDir, 'status')).verifier);
  t.match(await say('text Mom saying computer, open the sunroof'), { reply: /computer, open the sunroof/ });
  await until(() => lines.includes('unduck'));
  await sleep(realClock, 2000);
  t.same([notices('listening'), notices('turn')], [[], []]);

  // A starved machine breaks the sound up, so the driver says it again, as a person would.
  const cutOff = () => notices('voice').some(({ event, interrupted }) => event === 'speech_end' && interrupted);
  const obeyed = () => notices('turn').some(({ actions }) => actions[0]?.args.value === 26);
  const sayAloud = async (event) => {
    lines = '';
    await say('text Mom saying I am late, and will be there at nine');
    await until(() => lines.includes(event));
  };
  // From now on the reply comes from the cache, and so takes as long on any machine.
  await sayAloud('unduck');
  let tries = 0;
  do {
    await sayAloud('speech_start');
    await sleep(realClock, 1000);
    await promisify(execFile)('paplay', ['bench/wake/clips/computer-af_sarah.wav']);
    await promisify(execFile)('paplay', ['bench/clips/demo.wav']);
    await until(() => (cutOff() ? /"turn"|lapse/.test(lines) : lines.includes('unduck')));
  } while (++tries < 5 && !(cutOff() && obeyed()));
  t.ok(cutOff(), `the reply was cut off, at try ${tries}`);
  t.ok(obeyed(), 'and the command ran');
  daemon.child.kill();
  await daemon.ended;
});

await t.test('the demonstration listens', async (t) => {
  const demo = spawn('env', ['-u', 'NODE_OPTIONS', process.execPath, 'bin/cabind.js', 'demo']);
  t.teardown(() => demo.kill('SIGKILL'));
  let shown = '';
  demo.stdout.on('data', (chunk) => {
    shown += chunk;
  });
  await until(() => shown.includes('Listening to'));
  await sleep(realClock, 6000);
  await promisify(execFile)('paplay', ['bench/wake/clips/computer-af_sarah.wav']);
  await promisify(execFile)('paplay', ['bench/clips/zh-reading-light.wav']);
  await until(() => /Listening to.*reply/s.test(shown));
  t.match(shown, /Spotlight\.Row1\.DriverSide\.IsLightOn = true/);
  demo.stdin.end();
  t.same(await once(demo, 'exit'), [0, null]);
});

await t.test('both directions come back after the device has vanished', async (t) => {
  const { microphone, blocks } = listen(t);
  const output = loudspeaker(t);
  await output.open();
  await until(() => blocks.length > 3);
  output.write(tone(500, 30, 24_000));
  await server.stop();
  t.notOk(await output.drained());
  await until(() => microphone.status.state === 'lost');
  await server.start();
  blocks.length = 0;
  await until(() => blocks.length > 3);
  t.ok(await output.open());
  output.write(tone(1000, 0.5, 24_000));
  await output.drained();
  await sleep(realClock, 1000);
  t.ok(loudest(1000, blocks, cabin) > 0.3);
});
