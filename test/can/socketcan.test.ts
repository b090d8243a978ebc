/** The driver against a stand-in for the kernel. test/hil runs it on a real one. */
import { EventEmitter } from 'node:events';
import t from 'tap';
import { bindBuses } from '../../daemon/cli/bus.js';
import { VirtualClock } from '../../daemon/core/clock.js';
import { listenOnly } from '../../drivers/can/listen-only.js';
import { SocketCanPort } from '../../drivers/can/socketcan.js';
import { frameOf, recordingLog, shippedMap } from '../vehicle/maps.js';

const address = (bus, id, more) => ({ name: `M${id}`, bus, id, extended: false, fd: false, ...more });
const HEARD = [address('a', 0x10), address('b', 0x10, { extended: true, fd: true })];
const SENT = [address('a', 0x20), address('b', 0x21, { extended: true, fd: true })];
const REQUEST = frameOf('a 020#01');

class Channel extends EventEmitter {
  sent = [];
  result = 16;
  setRxFilters(filters) {
    this.filters = filters;
  }
  start() {}
  stop() {
    this.emit('onStopped');
  }
  send(frame) {
    return this.sent.push(frame) && this.result;
  }
  sendFD(frame) {
    return this.send({ ...frame, fd: true });
  }
  hear(frame) {
    this.emit('onMessage', { data: Buffer.alloc(8), ts_sec: 100, ts_usec: 0, ...frame });
  }
}

function rig({
  facts = { can0: { up: true, fd: false }, can1: { up: true, fd: true } },
  b = 'can1',
  heard = HEARD,
} = {}) {
  const [channels, frames, clock] = [{}, [], new VirtualClock()];
  const open = (name) => {
    if (!facts[name]) throw new Error('no such device');
    channels[name] = new Channel();
    return channels[name];
  };
  const taps = {};
  const tap = (name, filters) => {
    taps[name] = { filters, queue: [] };
    const whenReadable = (action) => Object.assign(taps[name], { action }) && (() => {});
    return { drain: () => taps[name].queue.splice(0), whenReadable, close: () => delete taps[name] };
  };
  const kernel = { open, tap, describe: (name) => facts[name] };
  const interfaces = new Map(Object.entries({ a: 'can0', b }));
  const options = { kernel, clock, wallMs: () => 100_000, oldestFrameMs: 250, log: recordingLog() };
  const port = new SocketCanPort({ interfaces, heard, sent: SENT }, options);
  port.onFrame((frame) => frames.push(frame));
  return { port, taps, channels, frames, clock, facts };
}

t.test('each bus has its own interface, filters and kind of frame', async (t) => {
  const { port, channels, frames } = rig();
  t.same(channels.can0.filters, [{ id: 0x10, mask: 0xc00007ff }]);
  t.same(channels.can1.filters, [{ id: 0x80000010, mask: 0xdfffffff }]);
  t.ok(port.send(REQUEST) && port.send(frameOf(`b 00000021##1${'00'.repeat(12)}`)));
  t.match(channels.can0.sent, { length: 1, 0: { id: 0x20, ext: false } });
  t.match(channels.can1.sent, { length: 1, 0: { id: 0x21, ext: true, fd: true, fd_brs: true } });
  channels.can1.hear({ id: 0x10, ext: true });
  t.match(frames, [{ bus: 'b', id: 0x10, extended: true, fd: true }]);
});

t.test('only listed ids leave, and never with a length that would overrun the addon', async (t) => {
  const { port, channels } = rig();
  const frames = [
    frameOf('a 010#01'),
    frameOf('b 020#01'),
    frameOf('a 00000020#01'),
    { ...REQUEST, data: Buffer.alloc(9) },
  ];
  t.notOk(frames.some((frame) => port.send(frame)));
  t.same([...channels.can0.sent, ...channels.can1.sent], []);
});

t.test('remote, error, unmapped and long-waiting frames are no news of the car', async (t) => {
  const { channels, frames } = rig();
  for (const odd of [{ rtr: true }, { err: true }, { id: 0x11 }, { ts_sec: 99 }])
    channels.can0.hear({ id: 0x10, ...odd });
  t.same(frames, []);
});

t.test('case 25: a full buffer or a dead bus drops the frame, and nothing is sent later', async (t) => {
  const passive = { id: 0x4, data: Buffer.of(0, 0x20) };
  const cases = [
    ['bus-off, then a restart', { id: 0x40 }, { id: 0x100, err: true }],
    ['no acknowledgement, then a frame', { id: 0x20 }, { id: 0x10 }],
    ['error-passive, then active', passive, { id: 0x4, err: true, data: Buffer.of(0, 0x40) }],
  ];
  for (const [name, fault, recovery] of cases) {
    const { port, channels, clock } = rig();
    channels.can0.hear({ ...fault, err: true });
    t.notOk(port.send(REQUEST), name);
    clock.tick(10_000);
    channels.can0.hear(recovery);
    t.same(channels.can0.sent, []);
    t.ok(port.send(REQUEST));
    channels.can0.result = -1;
    t.notOk(port.send(REQUEST));
  }
});

t.test('a vanished interface is reopened with its filters once it is back and up', async (t) => {
  const { port, channels, clock, facts } = rig();
  const lost = channels.can0;
  facts.can0 = undefined;
  lost.stop();
  for (const next of [{ up: false }, { up: true }]) {
    clock.tick(5000);
    t.notOk(port.send(REQUEST));
    facts.can0 = next;
  }
  clock.tick(250);
  t.ok(port.send(REQUEST));
  t.same([lost.sent.length, channels.can0.sent.length, channels.can0.filters], [0, 1, lost.filters]);
  const last = channels.can0;
  port.close();
  clock.tick(5000);
  t.equal(channels.can0, last, 'a closed port stays closed');
});

t.test('an unfit interface is refused at the start', async (t) => {
  t.throws(() => rig({ b: 'can9' }), /no CAN interface "can9"/);
  t.throws(() => rig({ facts: { can0: { up: false } } }), /can0 is down/);
  t.throws(() => rig({ b: 'can0' }), /can0 has no CAN FD/);
  t.throws(() => rig({ b: 'can0', heard: [address('a', 1), address('b', 1)] }), /both use id 001/);
});

t.test('no bus is guessed from --can', async (t) => {
  const van = { name: 'van', buses: ['drive', 'cabin'] };
  t.same([...bindBuses(['can0'], { buses: ['body'] })], [['body', 'can0']]);
  t.throws(() => bindBuses(['can0'], van), /van has 2 buses. Give --can drive=can0 --can cabin=can1/);
  t.throws(() => bindBuses(['drive=can0'], van), /cabin has no interface/);
  t.throws(() => bindBuses(['drvie=can0'], van), /no bus "drvie"/);
  t.throws(() => bindBuses(['drive=can0', 'drive=can1'], van), /given twice/);
  t.throws(() => bindBuses([`drive=${'x'.repeat(16)}`], van), /no interface name/);
});

t.test('listen-only sends nothing, and logs a cyclic message only when it changes', async (t) => {
  const { requestMessages, signals } = shippedMap('van');
  const { name: signal, request: message } = signals.get('Vehicle.Cabin.Door.Row1.DriverSide.Window.Position');
  const log = recordingLog();
  const port = listenOnly({ send: () => t.fail('sent') }, requestMessages, new VirtualClock(), log);
  const cycles = [[], [], [{ signal, to: 50 }], [{ signal, to: 50 }], []];
  t.notOk(cycles.some((requests, sequence) => port.send(message.compose(requests, sequence))));
  t.match(log.entries, { length: 3, 1: { bus: 'cabin', frame: /^0CEF2180##1....0290/ } });
});

t.test('a parked port sends nothing, and hears only what is watched, apart from its listeners', async (t) => {
  const { port, taps, channels, frames, clock, facts } = rig();
  const late = [];
  port.park([HEARD[0]], (frame) => late.push(frame));
  t.match(taps, { can0: { filters: [{ id: 0x10 }] }, can1: undefined });
  taps.can0.queue.push({ id: 0x10, data: Buffer.alloc(8) });
  taps.can0.action();
  t.same([late.length, frames.length, port.send(REQUEST)], [1, 0, false]);
  facts.can0.up = false;
  port.unpark();
  t.same([taps, port.send(REQUEST)], [{}, false]);
  facts.can0.up = true;
  clock.tick(250);
  channels.can0.hear({ id: 0x10 });
  t.same([frames.length, port.send(REQUEST)], [1, true], 'an interface that returns after the waking is opened');
});
