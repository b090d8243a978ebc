import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import t from 'tap';
import { progressPrinter } from '../../daemon/cli/models.js';
import { realClock } from '../../daemon/core/clock.js';
import { fetchModel } from '../../drivers/hub/fetch-model.js';

const BYTES = Buffer.from(Array.from({ length: 4000 }, (_, i) => (i * 7) % 251));
const describe = (file, bytes) => ({
  file,
  bytes: bytes.length,
  sha256: createHash('sha256').update(bytes).digest('hex'),
});

/** A hub on the loopback interface. Each request takes the next fault, and is served well once they run out. */
async function hub(t, faults = [], { bytes = BYTES, stallMs = 60_000 } = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    const from = Number(/\d+/.exec(request.headers.range ?? '0')[0]);
    const serve = (body = bytes) => response.writeHead(from > 0 ? 206 : 200).end(body.subarray(from));
    (faults[requests.push({ url: request.url, from }) - 1] ?? (() => serve()))({ response, serve, from });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.teardown(() => server.close().closeAllConnections());
  const root = t.testdir();
  const model = {
    name: 'toy',
    hub: `http://127.0.0.1:${server.address().port}/`,
    repository: 'maker/toy',
    commit: 'abc',
    downloads: [describe('toy.bin', bytes)],
    graphsDir: root,
    dir: join(root, 'toy'),
  };
  const events = [];
  const patience = { stallMs, attempts: 3, retryMs: 1 };
  const fetch = () => fetchModel(model, { clock: realClock, patience, onEvent: (event) => events.push(event) });
  const leave = (file, content) => {
    mkdirSync(model.dir, { recursive: true });
    writeFileSync(join(model.dir, file), content);
  };
  const held = () => Object.fromEntries(readdirSync(model.dir).map((f) => [f, readFileSync(join(model.dir, f))]));
  return { model, requests, events, fetch, leave, held, starts: () => requests.map(({ from }) => from) };
}

const status =
  (code) =>
  ({ response }) =>
    response.writeHead(code).end();

t.test('a pinned file is fetched with progress, and a ready model asks the network nothing', async (t) => {
  const { fetch, held, requests, events } = await hub(t);
  await fetch();
  await fetch();
  t.same(held(), { 'toy.bin': BYTES });
  t.same(requests, [{ url: '/maker/toy/resolve/abc/toy.bin', from: 0 }]);
  t.same(events.at(-1), { kind: 'downloading', file: 'toy.bin', doneBytes: 4000, totalBytes: 4000 });
});

t.test('a connection that ends early, or a busy server, is resumed', async (t) => {
  const { fetch, held, starts } = await hub(t, [({ serve }) => serve(BYTES.subarray(0, 1500)), status(503)]);
  await fetch();
  t.same(starts(), [0, 1500, 1500]);
  t.same(held(), { 'toy.bin': BYTES });
});

t.test('a server that stalls is given up on and asked again', async (t) => {
  const { fetch, held } = await hub(t, [({ response }) => response.writeHead(200).write(BYTES.subarray(0, 9))], {
    stallMs: 500,
  });
  await fetch();
  t.same(held(), { 'toy.bin': BYTES });
});

t.test("an earlier run's part", async (t) => {
  const ignoreRange = ({ response }) => response.writeHead(200).end(BYTES);
  for (const [name, part, faults, wanted] of [
    ['is resumed', BYTES.subarray(0, 1000), [], [1000]],
    ['is dropped if it was bad', Buffer.alloc(1000), [], [1000, 0]],
    ['is dropped if the server ignores ranges', BYTES.subarray(0, 1000), [ignoreRange], [1000]],
    ['needs no request if it is whole', BYTES, [], []],
  ]) {
    await t.test(name, async (t) => {
      const { fetch, leave, held, starts } = await hub(t, faults);
      leave('toy.bin.part', part);
      await fetch();
      t.same([starts(), held()], [wanted, { 'toy.bin': BYTES }]);
    });
  }
});

t.test('bytes that are wrong, or too many, never get the final name', async (t) => {
  for (const [body, message] of [
    [Buffer.alloc(4000), /corrupt \(wrong SHA-256\)/],
    [Buffer.alloc(4001), /corrupt \(4001 bytes, not 4000\)/],
  ]) {
    await t.test(String(message), async (t) => {
      const { fetch, held } = await hub(t, [({ serve }) => serve(body)]);
      await t.rejects(fetch(), { name: 'InputError', message });
      t.same(held(), {});
    });
  }
});

t.test('a missing file fails at once, and a failing server after a few attempts', async (t) => {
  const { fetch, requests } = await hub(t, [status(404), status(500), status(500), status(500)]);
  await t.rejects(fetch(), { name: 'InputError', message: /status 404.*HF_ENDPOINT/ });
  t.equal(requests.length, 1);
  await t.rejects(fetch(), { name: 'InputError', message: /status 500.*it will resume/ });
  t.equal(requests.length, 4);
});

t.test('two fetches at once download once, and replace a corrupt file', async (t) => {
  const { fetch, leave, held, requests } = await hub(t);
  leave('toy.bin', Buffer.alloc(4000));
  await Promise.all([fetch(), fetch()]);
  t.same([requests.length, held()], [1, { 'toy.bin': BYTES }]);
});

t.test('a folder that cannot be written is named', async (t) => {
  const { fetch, model } = await hub(t);
  writeFileSync(model.dir, 'a file is in the way');
  await t.rejects(fetch(), { name: 'InputError', message: /toy: cannot write the model.*CABIND_MODELS/ });
});

t.test('safetensors become int8 weights, and are then deleted', async (t) => {
  const header = Buffer.from(JSON.stringify({ w: { dtype: 'F32', shape: [1, 4], data_offsets: [0, 16] } }));
  const floats = (...values) => Buffer.from(Float32Array.from(values).buffer);
  const length = Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer);
  const { fetch, model, held } = await hub(t, [], { bytes: Buffer.concat([length, header, floats(254, -254, 0, 9)]) });
  const tensors = [{ source: 'w', count: 4, offset: 0, scales_offset: 4 }];
  const layout = { version: 1, bytes: 8, block: 4, tensors, row_sets: {} };
  writeFileSync(join(model.graphsDir, 'layout.json'), JSON.stringify(layout));
  const weights = Buffer.concat([Buffer.from([255, 1, 128, 133]), floats(2)]);
  model.weights = { ...describe('weights.bin', weights), from: 'toy.bin' };
  await fetch();
  t.same(held(), { 'weights.bin': weights });
});

t.test('progress is one redrawn line on a terminal, and a few lines in a log', async (t) => {
  const shown = (isTTY) => {
    const writes = [];
    const print = progressPrinter('toy', { isTTY, write: (text) => writes.push(text) });
    for (let i = 0; i <= 1000; i++) print({ kind: 'downloading', file: 'a', doneBytes: 2000 * i, totalBytes: 2e6 });
    return writes;
  };
  t.equal(shown(false).length, 6);
  t.equal(shown(true)[50], '\rtoy: a [##########..........] 50% of 2.0 MB');
  t.equal(shown(true).join('').split('\n').length, 2);
});
