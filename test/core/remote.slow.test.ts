import { existsSync } from 'node:fs';
import t from 'tap';
import { VirtualClock } from '../../daemon/core/clock.js';
import { Remote } from '../../daemon/core/remote.js';
import { stages } from '../../daemon/core/stages.js';
import { until } from '../cli/running.js';
import { fakeLog } from '../safety/rig.js';

function far(t, stage, options) {
  const { log, lines } = fakeLog();
  const entry = new URL('fixtures/far', import.meta.url);
  const limits = { loadMs: 60_000, answerMs: 60_000 };
  const remote = new Remote({ name: `the ${stage}`, entry, where: 'process', setup: '', limits, log, ...options });
  t.teardown(() => remote.close());
  const id = () => stages().children[stage] ?? stages().threads[stage];
  const replaces = (old) => until(`a new ${stage}`, () => remote.ready && id() !== old);
  return { remote, lines, id, replaces };
}

for (const where of ['process', 'thread']) {
  t.test(`a ${where} that dies is started again unasked, and is gone once it is closed`, async (t) => {
    const { remote, id, replaces } = far(t, where, { where });
    const exists = (one) => existsSync(where === 'process' ? `/proc/${one}` : `/proc/self/task/${one}`);
    await remote.warm();
    const first = id();
    t.ok(exists(first) && first !== process.pid);
    await t.rejects(remote.ask('exit'), { name: 'RemoteError' });
    await replaces(first);
    t.same([await remote.ask('hello'), await remote.isAlive(), stages().restarts[where]], ['hello', true, 1]);
    const second = id();
    await remote.close();
    t.same([exists(second), id(), await remote.isAlive()], [false, undefined, true]);
  });
}

t.test('one that keeps crashing waits longer each time, is not alive, and then fails requests at once', async (t) => {
  const { remote, lines } = far(t, 'crasher', { setup: 'crash' });
  await t.rejects(remote.warm());
  await until('five losses', () => lines.length === 5);
  t.same(
    lines.map((line) => line.restart_in_ms),
    [0, 500, 1000, 2000, 4000],
  );
  t.equal(await remote.isAlive(), false);
  await t.rejects(remote.ask('hello'), /keeps failing/);
});

t.test('one whose set-up is refused is left alone, and is no reason to starve the watchdog', async (t) => {
  const { remote, lines } = far(t, 'refuser', { setup: 'refuse' });
  await t.rejects(remote.warm(), { name: 'InputError' });
  t.same([await remote.isAlive(), lines], [true, []]);
});

t.test('a child that hangs while idle fails its proof of life, and is replaced', async (t) => {
  const { remote, id, replaces } = far(t, 'sleeper');
  await remote.warm();
  const hung = id();
  process.kill(hung, 'SIGSTOP');
  t.equal(await remote.isAlive(), false);
  await replaces(hung);
  t.same([await remote.isAlive(), existsSync(`/proc/${hung}`)], [true, false]);
});

t.test('a thread that will not leave is never alive, since only a new process can mend that', async (t) => {
  const { remote } = far(t, 'blocker', { where: 'thread', limits: { loadMs: 60_000, answerMs: 100 } });
  await t.rejects(remote.ask(6000), /no answer within 100 ms/);
  t.equal(await remote.isAlive(), false);
  t.ok(await until('the thread to leave', () => remote.isAlive()));
});

t.test('it leaves after its idle time, which each use starts again', async (t) => {
  const clock = new VirtualClock();
  const { remote, id, lines } = far(t, 'idler', { idleMs: 1000, clock });
  await remote.warm();
  clock.tick(999);
  await remote.ask('hello');
  clock.tick(999);
  t.equal(remote.ready, true);
  clock.tick(1);
  await until('the exit', () => id() === undefined);
  t.same([remote.ready, lines], [undefined, []]);
});
