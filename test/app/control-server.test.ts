import { readFileSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Duplex } from 'node:stream';
import { setImmediate as nextTask } from 'node:timers/promises';
import t from 'tap';
import { ControlServer } from '../../daemon/app/control-server.js';
import { listen, request } from '../../daemon/app/control-socket.js';
import { METHODS } from '../../daemon/app/methods.js';
import { VirtualClock } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import { scratch } from '../cli/running.js';

const OPTIONS = {
  methods: { ping: () => 'pong', hang: () => new Promise(() => {}) },
  limits: () => ({ requests_per_second: 2 }),
  log: createLogger('silent'),
};
const call = (method, params) => ({ jsonrpc: '2.0', id: 1, method, params });
const PING = call('ping');
const outcomes = (answers) => answers.map(({ result, error }) => result ?? error.code);

function rig(options) {
  const clock = new VirtualClock();
  const server = new ControlServer({ ...OPTIONS, version: 1, clock, ...options });
  const connect = ({ reads = true } = {}) => {
    const received = [];
    const write = (line, _encoding, done) => reads && received.push(JSON.parse(line)) && done();
    const stream = new Duplex({ read() {}, write });
    server.serve(stream);
    const type = async (text) => {
      stream.push(text);
      await nextTask();
      return received.splice(0);
    };
    const send = (...messages) => type(messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
    return { stream, received, type, send };
  };
  return { clock, server, connect };
}

t.test('a connection that sends too fast is refused until it slows down, and the others are served', async (t) => {
  const { clock, connect } = rig();
  const [flood, other] = [connect(), connect()];
  const [batch] = await flood.send(Array(6).fill(PING));
  t.same(outcomes(batch), ['pong', 'pong', 'pong', 'pong', -32_001, -32_001], 'a batch counts in full');
  t.same(outcomes(await other.send(PING)), ['pong']);
  clock.tick(500);
  t.same(outcomes(await flood.send(PING, PING)).sort(), [-32_001, 'pong']);
});

t.test('new connections do not get round the rate, nor does patience round the limit of open requests', async (t) => {
  const { clock, connect } = rig();
  const answers = [];
  for (let i = 0; i < 17; i++) answers.push(...(await connect().send(PING)));
  t.same(outcomes(answers), [...Array(16).fill('pong'), -32_001]);
  clock.tick(10_000);
  const client = connect();
  await client.send(...Array(4).fill(call('hang')));
  clock.tick(10_000);
  t.same(outcomes(await client.send(PING)), [-32_001]);
});

t.test('what is no request gets the error that JSON-RPC names, and the connection goes on', async (t) => {
  const { connect } = rig();
  const client = connect();
  for (const [line, code] of [
    ['{', -32_700],
    ['null', -32_600],
    ['7', -32_600],
    ['[]', -32_600],
    ['{"id":1}', -32_600],
    [JSON.stringify(Array(65).fill(PING)), -32_600],
    [JSON.stringify(call('constructor')), -32_601],
    [JSON.stringify(call('subscribe', { events: ['powr'] })), -32_602],
  ]) {
    t.same(outcomes(await client.type(`${line}\r\n`)), [code], line.slice(0, 40));
  }
  await client.type(JSON.stringify(PING));
  t.same(outcomes(await client.type(null)), ['pong'], 'the last line needs no line break');
  const long = connect();
  t.match(await long.type('x'.repeat(65_537)), [{ error: { code: -32_600 } }]);
  t.ok(long.stream.destroyed);
});

t.test('a flood of anything is cut off after a few lines, and not read to its end', async (t) => {
  for (const line of ['x', '', '[1,1,1]', JSON.stringify(PING)]) {
    const client = rig().connect();
    const answers = await client.type(`${line}\n`.repeat(1000));
    t.ok(answers.length <= 21 && client.stream.destroyed, line);
    t.match(answers.at(-1), { error: { code: -32_001, message: /closed/ } });
  }
});

t.test('say opens nothing but a file, since a pipe would block the daemon', async (t) => {
  const runtime = { configuration: { settings: { limits: { utterance_chars: 9 } } }, assistant: {} };
  t.throws(() => METHODS.say(runtime, { audio: '/dev/null' }), /null: this is no regular file/);
});

t.test('a subscriber gets the events that it chose, and is dropped if it never reads', async (t) => {
  const { server, connect } = rig();
  const [picky, deaf] = [connect(), connect({ reads: false })];
  await picky.send(call('subscribe', { events: ['power'] }));
  t.same([server.publish('set', {}), server.publish('power', { state: 'parked' })], [false, true]);
  t.same(picky.received, [{ jsonrpc: '2.0', method: 'power', params: { state: 'parked' } }]);
  await deaf.send(call('subscribe'));
  for (let i = 0; i < 3; i++) server.publish('turn', { reply: 'x'.repeat(600_000) });
  t.same([deaf.stream.destroyed, picky.stream.destroyed], [true, false]);
});

t.test('every method and event of this version is documented', async (t) => {
  const [{ result }] = await rig({ methods: METHODS }).connect().send(call('version'));
  const page = readFileSync(new URL('../../docs/control-api.md', import.meta.url), 'utf8');
  t.equal(result.api, 1);
  t.ok(result.methods.includes('power') && result.events.includes('power'));
  t.same(
    [...result.methods, ...result.events].filter((name) => !page.includes(`\`${name}\``)),
    [],
  );
});

t.test('a socket in a folder of its own is open to the group, and found from the state folder too', async (t) => {
  const [stateDir, socketDir] = ['state', 'run'].map((name) => join(scratch(t), name));
  const socket = await listen({ ...OPTIONS, stateDir, socketDir });
  t.teardown(() => socket.close());
  const file = join(socketDir, 'control.sock');
  t.same([statSync(stateDir).mode & 0o777, statSync(file).mode & 0o777], [0o700, 0o660]);
  t.equal(readlinkSync(join(stateDir, 'control.sock')), file);
  t.same([await request(stateDir, 'ping'), await request(socketDir, 'ping')], ['pong', 'pong']);
  await t.rejects(listen({ ...OPTIONS, stateDir }), /already running/);
});
