/** Against PyPI's `wyoming`. scripts/wyoming-check installs it, and names its Python in WYOMING_PYTHON. */
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import t from 'tap';
import { readWav } from '../../drivers/formats/wav.js';
import { encodePcm } from '../../drivers/formats/wav-write.js';
import { WyomingClient } from '../../drivers/wyoming/client.js';
import { cabind, jsonLines } from '../cli/cabind.js';

const CLIP = 'bench/clips/demo.wav';

async function serve(t, uri, text) {
  const child = spawn(process.env.WYOMING_PYTHON, ['test/wyoming/server.py', uri, text], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  t.teardown(() => child.kill('SIGKILL'));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  await next();
  return next;
}

t.test('over TCP the package gets every sample, and its answers are read', async (t) => {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const uri = `tcp://127.0.0.1:${probe.address().port}`;
  await once(probe.close(), 'close');
  const received = await serve(t, uri, 'open the sunroof');
  const client = new WyomingClient(uri, 20_000);
  const samples = readWav(CLIP, 30);
  t.same(await client.describe(), ['parrot']);
  t.same(await client.transcribe(samples, 'en'), { text: 'open the sunroof', language: 'en' });
  const sha256 = createHash('sha256').update(encodePcm(samples)).digest('hex');
  t.same(await received(), { language: 'en', formats: [[16_000, 2, 1]], sha256 });
});

t.test('on a Unix socket it replaces Whisper, and its words meet the sandbox', async (t) => {
  const dir = mkdtempSync(join(tmpdir(), 'cabind-wyoming-'));
  t.teardown(() => rmSync(dir, { recursive: true }));
  const uri = `unix://${dir}/asr.sock`;
  await serve(t, uri, '打开天窗');
  writeFileSync(join(dir, 'cabind.yaml'), `recogniser: { wyoming: "${uri}" }\n`);
  const heard = { audio: CLIP, awake: true };
  const input = [{ car: { 'Vehicle.Speed': 100 } }, heard, { reset: true }, heard].map((step) => JSON.stringify(step));
  const { stdout, stderr } = await cabind(['replay', '-', '--no-llm', '--config', join(dir, 'cabind.yaml')], {
    input: input.join('\n'),
    env: { CABIND_MODELS: dir },
  });
  t.equal(stderr, '');
  const [, fast, , parked] = jsonLines(stdout);
  t.match(fast, { heard: '打开天窗', lang: 'zh', actions: [{ decision: 'reject' }] });
  t.same(parked.changed, { 'Vehicle.Cabin.Sunroof.Position': 100 });
});
