import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { connect, NotRunning, Refused, request } from '../../daemon/app/client.js';
import { listen } from '../../daemon/app/control-socket.js';
import { createLogger } from '../../daemon/core/log.js';
import { InputError } from '../../daemon/core/problem.js';
import { scratch } from '../cli/running.js';

async function rig(t, stateDir = scratch(t)) {
  const held = [];
  const methods = {
    echo: (params) => params,
    hold: () => new Promise((resolve) => held.push(resolve)),
    refuse: () => Promise.reject(new InputError({ message: 'no', remedy: 'Ask nicely' })),
    upload: (params, upload) => upload.add(params),
    say: (_params, upload) => upload.take().toString('latin1'),
  };
  const limits = () => ({ requests_per_second: 100 });
  const socket = await listen({ stateDir, methods, limits, log: createLogger('silent') });
  t.teardown(() => socket.close());
  return { stateDir, socket, held, client: await connect(stateDir) };
}

t.test('calls overlap, and each gets its own answer or error', async (t) => {
  const { client, held, socket } = await rig(t);
  const [first, second] = [client.call('hold'), client.call('hold')];
  t.same(await client.call('echo', { text: '车\n'.repeat(9000) }), { text: '车\n'.repeat(9000) });
  const refusal = await client.call('refuse').catch((error) => error);
  t.type(refusal, Refused);
  t.match(refusal, { code: -32_602, problems: [{ message: 'no', remedy: 'Ask nicely' }] });
  held[0]('late');
  t.equal(await first, 'late');
  socket.close();
  t.type(await second.catch((error) => error), NotRunning);
  await client.closed;
  await t.rejects(client.call('echo'), /did not answer/);
});

t.test('a request that is too long fails with the reason', async (t) => {
  const { client } = await rig(t);
  await t.rejects(client.call('echo', { text: 'a'.repeat(66_000) }), /at most 65536 characters/);
});

t.test('trace and sound go only to those who name them', async (t) => {
  const { client, socket } = await rig(t);
  await client.call('subscribe');
  t.same(['turn', 'erased', 'trace', 'sound'].map(socket.wants), [true, true, false, false]);
  const seen = [];
  await client.subscribe({ sound: (sound) => seen.push(sound) });
  t.same([socket.publish('turn', {}), socket.publish('sound', { flush: true })], [false, true]);
  await client.call('echo');
  t.same(seen, [{ flush: true }]);
});

t.test('an upload is whole, bounded, used once, and its own connection’s', async (t) => {
  const { client, stateDir } = await rig(t);
  const bytes = Buffer.from(Array.from({ length: 100_001 }, (_, i) => i % 251));
  await client.call('upload', { at: 0, data: 'AAAA' });
  await t.rejects(request(stateDir, 'say'), /nothing has been uploaded/);
  await t.rejects(client.call('upload', { at: 9, data: 'AAAA' }), /has 3 bytes, not 9/);
  t.ok((await client.sayRecording(bytes.subarray(1))) === bytes.toString('latin1', 1));
  await t.rejects(client.call('say'), /nothing has been uploaded/);
  await t.rejects(client.sayRecording(Buffer.alloc(1_100_000)), /limit of 1048576 bytes/);
});

t.test('a folder with a long name is reached, and trying it leaves no descriptor open', async (t) => {
  const stateDir = join(scratch(t), 'long'.repeat(30));
  mkdirSync(stateDir);
  const before = readdirSync('/proc/self/fd').length;
  for (let i = 0; i < 30; i++) await connect(stateDir).catch(() => {});
  t.ok(readdirSync('/proc/self/fd').length < before + 10);
  t.type(await connect(stateDir).catch((error) => error), NotRunning);
  t.same(await (await rig(t, stateDir)).client.call('echo', { a: 1 }), { a: 1 });
});
