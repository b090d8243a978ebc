import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import t from 'tap';
import { loadSettings } from '../../daemon/core/settings.js';
import { checkModels, createRecogniser } from '../../daemon/listen/recogniser.js';
import { Drafts } from '../../daemon/turn/drafts.js';
import { WyomingClient } from '../../drivers/wyoming/client.js';
import { encodeEvent, MOST_BYTES, readEvents } from '../../drivers/wyoming/events.js';
import { shipped } from '../car.js';

const TONE = Float32Array.from({ length: 8000 }, (_, i) => 0.3 * Math.sin(i / 5));
const transcript = (data) => encodeEvent({ type: 'transcript', data });

/** A server that gives every connection to `answer`, once the sound has ended. */
async function serve(t, answer) {
  const dir = mkdtempSync(join(tmpdir(), 'cabind-wyoming-'));
  const server = createServer(async (socket) => {
    socket.on('error', () => {});
    for await (const { type } of readEvents(socket.iterator({ destroyOnReturn: false })))
      if (type === 'audio-stop') return answer(socket.resume());
  });
  await once(server.listen(join(dir, 'asr.sock')), 'listening');
  t.teardown(() => {
    server.close();
    rmSync(dir, { recursive: true });
  });
  return `unix://${dir}/asr.sock`;
}

t.test('Wyoming events are read whole wherever the stream is cut', async (t) => {
  const bytes = Buffer.concat([
    encodeEvent({ type: 'audio-chunk', data: { rate: 1 }, payload: Buffer.from('\n{\n') }),
    Buffer.from('{"type": "old", "data": {"a": 1}, "payload_length": null}\n'),
    transcript({ text: '打开\n车窗' }),
  ]);
  const readings = new Set();
  for (let at = 0; at <= bytes.length; at++) {
    const events = [];
    for await (const { type, data } of readEvents([bytes.subarray(0, at), bytes.subarray(at)]))
      events.push([type, data]);
    readings.add(JSON.stringify(events));
  }
  t.same([...readings], ['[["audio-chunk",{"rate":1}],["old",{"a":1}],["transcript",{"text":"打开\\n车窗"}]]']);
});

t.test('a Wyoming server that fails gives a message with the cause', async (t) => {
  const faults = [
    [(socket) => socket.end(), /hung up before its transcript/],
    [(socket) => socket.end('HTTP/1.1 400 Bad Request\r\n'), /no Wyoming event/],
    [(socket) => socket.write(`{"type":"transcript","data_length":${MOST_BYTES + 1}}\n`), /more than 1048576 bytes/],
    [(socket) => socket.write('x'.repeat(MOST_BYTES + 1)), /a line of more than/],
    [(socket) => socket.write(transcript({})), /transcript lacks a field/],
    [
      (socket) => socket.write(encodeEvent({ type: 'error', data: { text: 'call Ann', code: 'busy' } })),
      /error "busy"\. Start/,
    ],
    [() => {}, /no answer in 50 ms/, 50],
  ];
  for (const [answer, message, limitMs = 20_000] of faults) {
    await t.rejects(new WyomingClient(await serve(t, answer), limitMs).transcribe(TONE), {
      name: 'InputError',
      message,
    });
  }
  const nowhere = `unix://${tmpdir()}/cabind-absent-${process.pid}.sock`;
  await t.rejects(new WyomingClient(nowhere, 20_000).transcribe(TONE), /ENOENT.*Start it/);
});

t.test('an abort hangs up on a Wyoming server', async (t) => {
  const controller = new AbortController();
  const client = new WyomingClient(await serve(t, () => controller.abort()), 20_000);
  await t.rejects(client.transcribe(TONE, undefined, controller.signal), { name: 'AbortError' });
});

t.test('a Wyoming recogniser needs no Whisper, and gives words only for speech', async (t) => {
  let answer = {};
  const wyoming = await serve(t, (socket) => socket.end(transcript(answer)));
  const settings = { ...shipped.settings, recogniser: { ...shipped.settings.recogniser, model: 'none', wyoming } };
  t.same(await checkModels(settings), []);
  const recogniser = createRecogniser({ settings, grammar: shipped.grammar });
  const hear = async (data, samples = TONE) => {
    answer = data;
    const { lang, hypotheses } = await recogniser.recognise(samples, 'command');
    return [lang, ...hypotheses.map(({ text }) => text)];
  };
  t.same(await hear({ text: ' 打开车窗 ', language: 'en' }), ['zh', '打开车窗']);
  t.same(await hear({ text: '22', language: 'zh-CN' }), ['zh', '22']);
  for (const text of ['', '.', '[BLANK_AUDIO]', 'open the window '.repeat(40)]) t.same(await hear({ text }), ['en']);
  t.same(await hear({ text: 'open the window' }, new Float32Array(8000)), ['en']);
});

t.test('after a wake word, a Wyoming transcript is not trusted until a second cut agrees', async (t) => {
  const texts = ['open the window', "don't open the window"];
  const wyoming = await serve(t, (socket) => socket.end(transcript({ text: texts.shift() })));
  const settings = { ...shipped.settings, recogniser: { ...shipped.settings.recogniser, wyoming } };
  const recogniser = createRecogniser({ settings, grammar: shipped.grammar });
  const turns = {
    recognise: (_seat, samples) => recogniser.recognise(samples, 'command'),
    preview: async (_seat, { hypotheses: [{ text }] }) => ({
      unable: [],
      unread: [],
      ...(text.startsWith('open') ? { calls: [{ tool: 'window', args: {} }] } : { calls: [], inert: 'negated' }),
    }),
  };
  const speech = Float32Array.from({ length: 32_000 }, (_, i) => TONE[i % TONE.length]);
  const drafts = new Drafts(turns, { judge: () => 'finished' });
  t.match(await drafts.read('front_left', speech, undefined, { phrase: 'jarvis', end: 8000 }), { declined: true });
});

t.test('only a local socket can be named as the Wyoming recogniser', async (t) => {
  const file = join(t.testdir(), 'cabind.yaml');
  const load = (uri) => {
    writeFileSync(file, `recogniser: { wyoming: "${uri}" }\n`);
    return loadSettings(file).recogniser.wyoming;
  };
  for (const uri of ['unix:///run/asr.sock', 'tcp://127.0.0.1:10300', 'tcp://[::1]:1']) t.equal(load(uri), uri);
  for (const uri of ['tcp://asr.invalid:10300', 'tcp://127.0.0.1.invalid:1', 'tcp://localhost:65536', 'unix://a.sock'])
    t.throws(() => load(uri), /cabind.yaml:1: recogniser.wyoming: give unix/);
});
