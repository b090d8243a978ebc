import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import t from 'tap';
import { request } from '../../daemon/app/control-socket.js';
import { readAudit } from '../../daemon/cli/policy/read-audit.js';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { until } from '../cli/running.js';
import { tempDir } from '../safety/rig.js';
import { HATCHBACK } from '../vehicle/cars.js';

const THROW_ON_SIGNAL = `--import=data:text/javascript,process.on('SIGUSR2',()=>{throw(Error())})`;
const RUN = [
  ...['-u', 'NODE_OPTIONS', process.execPath, THROW_ON_SIGNAL, join(PACKAGE_ROOT, 'bin', 'cabind.js')],
  ...['run', '--sim', '--audio-in', 'none', '--audio-out', 'none', '--config', join(HATCHBACK, 'cabind.yaml')],
];

t.test('SIGTERM and an uncaught exception stop a moving window, and the start after SIGKILL does', async (t) => {
  const stateDir = tempDir();
  const requests = () =>
    readAudit(stateDir, () => {})
      .flatMap((entry) => entry.requests ?? [])
      .map(({ to, stop, turn }) => `${turn} ${stop ? 'stop' : to}`);
  for (const [signal, expected] of [
    ['SIGKILL', ['1 100']],
    ['SIGTERM', ['0 stop', '1 100', '1 stop']],
    ['SIGUSR2', ['1 100', '1 stop']],
  ]) {
    const earlier = requests().length;
    const daemon = spawn('env', [...RUN, '--state-dir', stateDir], { stdio: ['ignore', 'ignore', 'pipe'] });
    t.teardown(() => daemon.kill('SIGKILL'));
    let log = '';
    daemon.stderr.on('data', (text) => {
      log += text;
    });
    await until('the daemon', () => log.includes('"ready"') || daemon.exitCode !== null);
    if (daemon.exitCode !== null) throw new Error(`the daemon did not start: ${log}`);
    // A daemon that dies gives no answer.
    const saying = request(stateDir, 'say', { text: 'open the window' }).catch(() => {});
    await until('the daemon', () => requests().includes('1 100', earlier));
    daemon.kill(signal);
    await Promise.all([once(daemon, 'close'), saying]);
    t.same(requests().slice(earlier), expected, signal);
  }
});
