import t from 'tap';
import { every, RealClock, sleep, VirtualClock } from '../../daemon/core/clock.js';

t.test('virtual timers fire by due time, then by creation, and can be cancelled', async (t) => {
  const clock = new VirtualClock();
  const fired = [];
  clock.after(20, () => fired.push('late'));
  clock.after(10, () => fired.push('first'));
  clock.after(10, () => fired.push('second'));
  clock.after(15, () => fired.push('cancelled'))();
  await clock.advance(19);
  t.same(fired, ['first', 'second']);
  clock.tick(1);
  t.same(fired, ['first', 'second', 'late']);
  t.equal(clock.nowMs(), 20);
});

t.test('virtual time stands still while a job is held', async (t) => {
  const clock = new VirtualClock();
  const job = clock.hold(new Promise((resolve) => setTimeout(resolve, 20))).then(async () => {
    const endedMs = clock.nowMs();
    await sleep(clock, 5);
    return [endedMs, clock.nowMs()];
  });
  await clock.advance(1000);
  t.same(await job, [0, 5]);
});

t.test('a repeating timer keeps its grid and can cancel itself', async (t) => {
  const clock = new VirtualClock();
  const times = [];
  const cancel = every(clock, 100, () => times.push(clock.nowMs()) === 3 && cancel());
  await clock.advance(1000);
  t.same(times, [100, 200, 300]);
});

t.test('real time counts a suspend but not a change of the wall clock', async (t) => {
  const time = { monotonic: 0, wall: 5000, boot: 100 };
  const clock = new RealClock({ monotonicMs: () => time.monotonic, wallMs: () => time.wall, bootMs: () => time.boot });
  time.wall += 3_600_000;
  t.equal(clock.nowMs(), 0);
  time.wall += 60_000;
  time.boot += 60_000;
  t.equal(clock.nowMs(), 60_000);
});
