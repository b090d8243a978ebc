import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { join } from 'node:path';
import t from 'tap';
import { cabind, jsonLines } from './cabind.js';
import { scratch, startDaemon } from './running.js';

t.test('run, status and say work together, and SIGTERM stops the daemon cleanly', async (t) => {
  const stateDir = scratch(t);
  const ask = (...args) => cabind([...args, '--state-dir', stateDir]);
  const daemon = await startDaemon(t, stateDir, '--sim');

  const status = await ask('status');
  t.equal(status.status, 0);
  t.match(JSON.parse(status.stdout), {
    pid: daemon.child.pid,
    power: /^(standby|active)$/,
    policy: { mode: 'simulated' },
  });

  const [said] = jsonLines((await ask('say', '副驾温度调到二十六度')).stdout);
  t.same(said.changed, { 'Vehicle.Cabin.HVAC.Station.Row1.Passenger.Temperature': 26 });
  t.match(said, { frames: [/#/], reply: /26度/, actions: [{ decision: 'approve', outcome: 'confirmed' }] });

  const [heard] = jsonLines((await ask('say', '--audio', 'bench/clips/zh-reading-light.wav')).stdout);
  t.match(heard, { lang: 'zh', actions: [{ tool: 'reading_light', outcome: 'confirmed' }] });
  t.match(await ask('say', '--audio', 'nowhere.wav'), { status: 2, stderr: /nowhere.wav: no such file/ });
  t.match(await ask('run', '--sim'), { status: 2, stderr: /already running/ });

  const socket = createConnection(join(stateDir, 'control.sock')).setEncoding('utf8');
  socket.end(`not json\n{"jsonrpc":"2.0","id":1,"method":"say","params":{"txet":"hi"}}\n`);
  t.match(jsonLines((await socket.toArray()).join('')), [{ error: { code: -32700 } }, { error: { code: -32602 } }]);
  const flood = createConnection(join(stateDir, 'control.sock')).setEncoding('utf8');
  flood.write('x'.repeat(70_000));
  t.match((await once(flood, 'data'))[0], /at most 65536 characters/);
  flood.destroy();

  t.match(await ask('power', 'asleep'), { status: 2, stderr: /parked, standby, active, auto/ });
  t.match(await ask('power', 'parked'), { status: 0, stdout: '{"power":"parked","power_held":"parked"}' });
  t.equal(readFileSync(`/proc/${daemon.child.pid}/task/${daemon.child.pid}/children`, 'utf8'), '');
  daemon.child.kill('SIGHUP');
  await daemon.printed('stderr', '"msg":"reloaded"');
  t.match(await daemon.status(), { power: 'parked', reload: { ok: true } });

  daemon.child.kill('SIGTERM');
  const { status: exit, stdout, stderr } = await daemon.ended;
  t.same([exit, stdout], [0, '']);
  t.notMatch(stderr, /副驾/, 'the log holds no spoken words');
  t.match(await ask('status'), { status: 1, stderr: /no daemon is listening/ });
});

t.test('a killed daemon’s socket does not block the next, even under a very long path', async (t) => {
  const stateDir = join(scratch(t), 'long'.repeat(30));
  const first = await startDaemon(t, stateDir, '--sim');
  first.child.kill('SIGKILL');
  await first.ended;
  const second = await startDaemon(t, stateDir, '--sim');
  t.match(second.output.stderr, /did not end in order/);
  t.match(JSON.parse((await cabind(['status', '--state-dir', stateDir])).stdout), { pid: second.child.pid });
});
