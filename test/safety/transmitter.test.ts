import t from 'tap';
import type { RequestMessage } from '../../drivers/formats/signal-map/types.js';
import { endOf, fakeMap, halt, rig, verdictOf, write } from './rig.js';

const PULSED = { message: { pulseMs: 200 } };
const NO_MOTORS = { window: null, sunroof: null, shade: null };

t.test('the effects of one sentence share a frame', async (t) => {
  const r = rig();
  r.submit([write('window', 100), write('dome', true)]);
  r.ask(write('low', true));
  r.tick(3000);
  t.same(r.frames(), ['0 window=100 dome=true', '0 low=true']);
});

t.test('requests that do not fit take turns, and the counter runs on', async (t) => {
  const r = rig({ capacity: 1 });
  r.submit([write('window', 100), write('dome', true), write('low', true)]);
  r.tick(100);
  t.same(r.frames(), ['0 window=100', '20 dome=true', '40 low=true']);
  t.same(
    r.sent.map(({ sequence }) => sequence),
    [0, 1, 2],
  );
});

t.test('a waiting request is judged again, and dropped if the car has changed', async (t) => {
  const r = rig({ capacity: 1 });
  const [, trunk, window] = r.submit([
    write('dome', true),
    write('trunk', true),
    write('window', 100),
    write('low', true),
  ]);
  r.report({ speed: 100 });
  r.tick(100);
  t.equal(await endOf(trunk), 'failed forbidden trunk_open_moving');
  t.equal(await endOf(window), 'failed forbidden opening_at_speed');
  t.same(r.frames(), ['0 dome=true', '20 low=true']);
});

t.test('nothing that was queued before a suspend is sent after it', async (t) => {
  const r = rig({ capacity: 1 });
  const [, late, stop] = r.submit([halt('window'), write('dome', true), halt('sunroof')]);
  r.clock.skippedMs = 1500;
  r.tick(1000);
  t.equal(await endOf(late), 'failed not_sent');
  t.equal(await endOf(stop), 'failed not_sent');
  t.same(r.frames(), ['0 window=stop']);
});

t.test('a request that meets a dead bus fails at once, and is never sent when the bus is back', async (t) => {
  const r = rig();
  r.bus.off = true;
  const ruling = r.ask(write('window', 100));
  t.equal(await endOf(ruling), 'failed not_sent');
  r.bus.off = false;
  r.tick(10_000);
  r.ask(write('dome', true));
  t.same(r.sent, [{ atMs: 10_000, sequence: 0, text: 'dome=true' }]);
});

t.test('a stop is retried only while its permit lasts', async (t) => {
  const r = rig();
  r.bus.off = true;
  const stop = r.ask(halt('window'));
  r.tick(1499);
  t.equal(await endOf(stop), 'pending');
  r.tick(21);
  t.equal(await endOf(stop), 'failed not_sent');
  r.bus.off = false;
  r.tick(5000);
  t.same(r.frames(), []);
});

t.test('a new target replaces one that is still waiting', async (t) => {
  const r = rig({ capacity: 1 });
  r.submit([write('dome', true), write('window', 100), write('low', true)]);
  t.equal(await endOf(r.ask(write('window', 0))), 'confirmed already');
  r.tick(100);
  t.same(r.frames(), ['0 dome=true', '20 low=true']);
});

t.test('a pulse returns to idle, whether or not the car has answered', async (t) => {
  const r = rig({ message: { pulseMs: 130 }, specs: { low: { readable: false } } });
  r.tick(1000);
  r.ask(write('dome', true));
  r.report({ dome: true });
  r.tick(1000);
  r.ask(write('low', true));
  r.tick(1000);
  t.same(r.frames(), ['1000 dome=true', '1130 idle', '2000 low=true', '2130 idle']);
  t.equal(r.clock.pending.size, 0);
});

t.test('pulses that overlap each keep their length', async (t) => {
  const r = rig(PULSED);
  r.ask(write('dome', true));
  r.tick(70);
  r.ask(write('low', true));
  r.tick(2000);
  t.same(r.frames(), ['0 dome=true', '70 dome=true low=true', '200 low=true', '270 idle']);
});

t.test('an idle frame parts two pulses that do not fit together', async (t) => {
  const r = rig({ ...PULSED, capacity: 1 });
  r.submit([write('window', 100), write('sunroof', 100)]);
  r.tick(205);
  r.report({ window: 5 });
  r.tick(500);
  t.same(r.frames(), ['0 window=100', '200 idle', '225 sunroof=100', '425 idle']);
});

t.test('a stop goes ahead of the queue and cuts a pulse short', async (t) => {
  const r = rig({ ...PULSED, capacity: 1 });
  r.submit([write('dome', true), write('low', true)]);
  r.tick(10);
  r.ask(halt('window'));
  r.tick(500);
  t.same(r.frames(), ['0 dome=true', '10 window=stop', '210 idle', '230 low=true', '430 idle']);
});

t.test('a stop or a new target leaves other pulses standing where they fit', async (t) => {
  const r = rig(PULSED);
  r.submit([write('dome', true), write('window', 100)]);
  r.tick(10);
  r.ask(write('window', 50));
  r.ask(halt('window'));
  t.same(r.frames(), ['0 dome=true window=100', '10 dome=true window=50', '10 dome=true window=stop']);
});

t.test('a pulse that becomes forbidden is released, even after its outcome', async (t) => {
  const r = rig({ message: { pulseMs: 500 }, specs: { trunk: { readable: false } } });
  r.ask(write('trunk', true));
  r.tick(60);
  r.report({ speed: 20 });
  r.tick(1000);
  t.same(r.frames(), ['0 trunk=true', '100 idle']);
});

t.test('a long pulse ends when its request has failed', async (t) => {
  const r = rig({ message: { pulseMs: 3000 } });
  r.ask(write('dome', true));
  r.tick(5000);
  t.same(r.frames(), ['0 dome=true', '1050 idle']);
});

t.test('an idle frame that the bus dropped is sent when it is back', async (t) => {
  const r = rig(PULSED);
  r.ask(write('dome', true));
  r.bus.off = true;
  r.tick(10_000);
  r.bus.off = false;
  r.tick(1000);
  t.match(r.frames(), ['0 dome=true', /^100[012]0 idle$/]);
  t.equal(r.sent.length, 2);
});

t.test('a cyclic message idles, and repeats a request for the length of its pulse', async (t) => {
  const r = rig({ message: { cycleMs: 100, pulseMs: 250 } });
  r.tick(130);
  r.ask(write('dome', true));
  r.tick(400);
  const frames = ['0 idle', '100 idle', '130 dome=true', '230 dome=true', '330 dome=true', '380 idle', '480 idle'];
  t.same(r.frames(), frames);
});

t.test('on a cyclic message with no pulse, a request stands for one cycle', async (t) => {
  const r = rig({ message: { cycleMs: 100 } });
  r.clock.skippedMs = 130;
  r.ask(write('dome', true));
  r.tick(200);
  t.same(r.frames(), ['0 idle', '130 dome=true', '230 idle', '330 idle']);
});

t.test('a late tick does not shift the cycle', async (t) => {
  const r = rig({ message: { cycleMs: 100 } });
  r.clock.skippedMs = 207;
  r.tick(200);
  t.same(r.frames(), ['0 idle', '307 idle', '400 idle']);
});

t.test('every repeat is judged again', async (t) => {
  const r = rig({ message: { cycleMs: 10, pulseMs: 500 } });
  r.silence('speed');
  r.clock.skippedMs = 975;
  r.ask(write('trunk', true));
  r.tick(40);
  t.same(r.frames().slice(1), ['975 trunk=true', '985 trunk=true', '995 trunk=true', '1005 idle', '1015 idle']);
});

t.test('idle frames do not keep a sleeping bus awake, though a request is sent in full', async (t) => {
  const r = rig({ message: { cycleMs: 20, pulseMs: 50 } });
  r.bus.awake = false;
  r.tick(1000);
  t.equal(r.clock.fired, 4, 'it looks only now and then');
  r.ask(write('dome', true));
  r.report({ dome: true });
  r.tick(950);
  r.bus.awake = true;
  r.tick(105);
  t.same(r.frames(), ['0 idle', '1000 dome=true', '1020 dome=true', '1040 dome=true', '1050 idle', '2050 idle']);
});

t.test('closing leaves a stop and then an idle frame, and ends the cycle', async (t) => {
  const r = rig({ message: { cycleMs: 100, pulseMs: 300 } });
  r.submit([write('window', 100), write('dome', true), write('low', true)]);
  r.report({ low: true });
  r.tick(10);
  void r.sandbox.close();
  r.ask(write('high', true));
  r.sandbox.recover();
  const windingDown = r.sandbox.windDown();
  r.tick(1000);
  await windingDown;
  t.same(r.frames(), ['0 idle', '0 window=100 dome=true low=true', '10 window=stop', '10 idle']);
});

t.test('closing releases a pulse whose outcome has come, and sends nothing when all is idle', async (t) => {
  const r = rig(PULSED);
  r.ask(write('dome', true));
  r.report({ dome: true });
  r.tick(10);
  await r.sandbox.close();
  await r.sandbox.close();
  t.same(r.frames(), ['0 dome=true', '10 idle']);
});

t.test('closing sends no empty frame when its stops have gone together or have expired', async (t) => {
  const r = rig();
  r.submit([write('window', 100), write('sunroof', 100)]);
  await r.sandbox.close();
  t.same(r.frames(), ['0 window=100 sunroof=100', '0 window=stop sunroof=stop']);
});

for (const [message, waitMs] of [
  [{ pulseMs: 200 }, 200],
  [{ cycleMs: 100 }, 100],
  [{}, 20],
] as const) {
  t.test(`winding down lets a stop stand for ${waitMs} ms, and takes nothing but stops`, async (t) => {
    const r = rig({ message });
    const opening = r.ask(write('window', 100));
    let doneAtMs = -1;
    void r.sandbox.windDown().then(() => {
      doneAtMs = r.clock.nowMs();
    });
    t.equal(r.frames().at(-1), '0 window=stop');
    t.equal(await endOf(opening), 'failed shutdown');
    t.equal(verdictOf(r.ask(write('dome', true))), 'reject shutting_down');
    t.equal(verdictOf(r.ask(halt('sunroof'))), 'approve stop');
    await r.clock.advance(300);
    t.equal(doneAtMs, waitMs);
  });
}

t.test('a start after a crash idles the messages that can hold a request, and only those', async (t) => {
  const framesAfterRecovery = (message: object) => {
    const r = rig({ message, specs: NO_MOTORS });
    r.sent.length = 0;
    r.sandbox.recover();
    return r.frames();
  };
  t.same(framesAfterRecovery({ pulseMs: 200 }), ['0 idle']);
  t.same(framesAfterRecovery({ cycleMs: 100 }), ['0 idle']);
  t.same(framesAfterRecovery({}), []);
});

const { compose } = fakeMap().requestMessages[0] as RequestMessage;
const COPYING: Partial<RequestMessage> = {
  compose: (requests, sequence, observed) => observed.payload('Status') && compose(requests, sequence, observed),
};

t.test(
  'an event that copies the status carries a request until the car reports it, so as not to undo it',
  async (t) => {
    const r = rig({ message: COPYING });
    r.ask(write('dome', true));
    r.tick(100);
    r.ask(write('low', true));
    r.report({ dome: true });
    r.tick(100);
    r.ask(write('high', true));
    r.tick(2000);
    r.ask(write('trunk', true));
    t.same(r.frames(), ['0 dome=true', '100 dome=true low=true', '200 low=true high=true', '2200 trunk=true']);
  },
);

t.test('a request that does not fit with a carried one waits for its outcome', async (t) => {
  const r = rig({ message: COPYING, capacity: 1 });
  r.submit([write('dome', true), write('low', true)]);
  r.tick(300);
  r.report({ dome: true });
  r.tick(100);
  t.same(r.frames(), ['0 dome=true', '300 low=true']);
});

t.test('a new target for a thing in motion does not wait behind a pulse, though it yields to a stop', async (t) => {
  const r = rig({ ...PULSED, capacity: 1 });
  r.ask(write('window', 100));
  r.tick(300);
  r.ask(write('dome', true));
  r.submit([write('dome', false), write('window', 0), halt('sunroof')]);
  r.tick(300);
  const frames = ['300 dome=true', '300 sunroof=stop', '300 window=0', '500 idle', '520 dome=false'];
  t.same(r.frames().slice(2), frames);
});

t.test('a request does not wait out a dead bus behind a stop that is being retried', async (t) => {
  const r = rig();
  r.bus.off = true;
  r.ask(halt('window'));
  t.equal(await endOf(r.ask(write('dome', true))), 'failed not_sent');
});
