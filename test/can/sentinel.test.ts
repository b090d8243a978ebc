import t from 'tap';
import { VirtualClock } from '../../daemon/core/clock.js';
import { Sentinel } from '../../drivers/can/sentinel.js';

function rig() {
  const clock = new VirtualClock();
  const bus = { up: true, queue: [], open: 0, looks: 0, waiting: undefined };
  const tap = () => {
    bus.open++;
    return {
      drain() {
        bus.looks++;
        if (!bus.up) throw new Error('ENETDOWN');
        return bus.queue.splice(0);
      },
      whenReadable(action) {
        bus.waiting = action;
        return () => Object.assign(bus, { waiting: undefined });
      },
      close: () => bus.open--,
    };
  };
  const stir = () => {
    const { waiting } = bus;
    bus.waiting = undefined;
    waiting?.();
  };
  const delaysMs = [];
  const sentinel = new Sentinel('can0', [], (sentMs) => delaysMs.push(clock.nowMs() - sentMs), {
    kernel: { tap },
    clock,
  });
  const talk = (periodMs, durationMs) => {
    for (let ms = 0; ms < durationMs; ms += periodMs) {
      bus.queue.push(clock.nowMs());
      stir();
      clock.tick(periodMs);
    }
  };
  return { clock, bus, sentinel, delaysMs, stir, talk };
}

t.test('at any rate of frames it wakes under twice a second and misses none, and in silence never', async (t) => {
  for (const periodMs of [10, 100, 700, 1000, 2500, 7000]) {
    const { clock, bus, delaysMs, talk } = rig();
    talk(periodMs, 70_000);
    clock.tick(9000);
    const { looks } = bus;
    clock.tick(60_000);
    t.ok(looks < 1.5 * 79 && Math.max(...delaysMs) <= 750, `a frame every ${periodMs} ms`);
    t.same([delaysMs.length, delaysMs[0], bus.looks], [70_000 / periodMs, 0, looks]);
  }
});

t.test('an interface that goes down is opened again, and no socket is left behind', async (t) => {
  const { clock, bus, sentinel, delaysMs, stir, talk } = rig();
  bus.up = false;
  stir();
  clock.tick(10_000);
  bus.up = true;
  talk(1000, 1000);
  sentinel.close();
  t.same([delaysMs.length, bus.open, bus.waiting], [1, 0, undefined]);
});
