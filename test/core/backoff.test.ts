import t from 'tap';
import { Backoff } from '../../daemon/core/backoff.js';
import { VirtualClock } from '../../daemon/core/clock.js';
import { stages } from '../../daemon/core/stages.js';

t.test('waits double up to half a minute, and start afresh after work has been done', async (t) => {
  const clock = new VirtualClock();
  const backoff = new Backoff('flaky', clock);
  t.same(
    Array.from({ length: 9 }, () => backoff.lose()),
    [0, 500, 1000, 2000, 4000, 8000, 16_000, 30_000, 30_000],
  );
  clock.tick(10_000);
  t.equal(backoff.waitMs, 20_000);
  backoff.forgive();
  t.same([backoff.waitMs, backoff.lose(), stages().restarts.flaky], [0, 0, 10]);
});
