import t from 'tap';
import { startWatchdog } from '../../daemon/app/watchdog.js';
import { VirtualClock } from '../../daemon/core/clock.js';
import { fakeLog } from '../safety/rig.js';

t.test('the watchdog is fed only after a proof of life', async (t) => {
  const [clock, fed, { log, lines }] = [new VirtualClock(), [], fakeLog()];
  let proof = Promise.resolve(true);
  startWatchdog({ limitMs: 30_000, isAlive: () => proof, feed: () => fed.push(clock.nowMs()), clock, log });
  await clock.advance(15_000);
  proof = Promise.resolve(false);
  await clock.advance(8500);
  proof = Promise.resolve(true);
  await clock.advance(1000);
  t.same(fed, [0, 10_000, 24_000], 'a part that comes back saves the service within a second');
  t.equal(lines.length, 1);
  proof = new Promise(() => {});
  await clock.advance(100_000);
  t.equal(fed.length, 3, 'timers that run are no proof');
});
