/** Reload and supervision of the real process. */
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { readAudit } from '../../daemon/cli/policy/read-audit.js';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { cabind } from '../cli/cabind.js';
import { clientOf, launch, scratch, startDaemon, until } from '../cli/running.js';

const VOLUME = 'Vehicle.Cabin.Infotainment.Media.Volume';
const LISTEN = `import socket, sys
s = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
s.bind("\\0" + sys.argv[1])
print("bound", flush=True)
while True: print(s.recv(999).decode(), flush=True)`;

t.test('a reload takes a good file, keeps the old one for a bad or unsigned one, and halts a movement', async (t) => {
  const dir = scratch(t);
  const [config, locked, map] = ['cabind.yaml', 'locked.yaml', 'car/map.yaml'].map((name) => join(dir, name));
  cpSync('config/policy/locked.yaml', locked);
  cpSync('config/vehicles/reference', join(dir, 'car'), { recursive: true });
  // Windows that take longer than a reload waits, and time-outs that a loaded machine does not reach.
  const slowed = readFileSync(map, 'utf8').replace(/rate_per_s: \d+/g, 'rate_per_s: 2');
  writeFileSync(map, slowed.replace(/timeout_ms: 1000/g, 'timeout_ms: 30000'));
  const base = `vehicle: car\npolicy: { locked: locked.yaml }\nhead_unit: { values: { ${VOLUME}: {} } }\n`;
  writeFileSync(config, base);
  const sign = () => cabind(['policy', 'sign', '--key', join(dir, 'keys/signing.key'), '--config', config]);
  await cabind(['policy', 'keygen', join(dir, 'keys')]);
  await sign();
  const daemon = await startDaemon(t, dir, '--sim', '--config', config, '--trusted-key', join(dir, 'keys/trusted.pub'));
  await daemon.ask('report', { values: { [VOLUME]: 77 } });
  await daemon.ask('suspend', { reason: 'mute', active: true });

  writeFileSync(config, `${base}limits: { utterance_char: 30 }\n`);
  t.match(await cabind(['reload', '--state-dir', dir]), { status: 2, stderr: /cabind.yaml:4: unknown key/ });
  writeFileSync(config, `${base}limits: { utterance_chars: 30 }\n`);
  appendFileSync(locked, '# edited\n');
  await t.rejects(daemon.ask('reload'), /not the locked rules that were signed/);
  t.match(await daemon.status(), { policy: { mode: 'signed', serial: 1 }, reload: { ok: false } });
  t.match(await daemon.say('set the driver temperature to 25 degrees'), { actions: [{ outcome: 'confirmed' }] });

  await sign();
  const requests = () => readAudit(dir, () => {}).flatMap((entry) => entry.requests ?? []);
  const opening = daemon.say('open my window');
  await until('the request', () => requests().length === 2);
  daemon.child.kill('SIGHUP');
  await daemon.printed('stderr', '"msg":"reloaded"');
  t.match([await opening, requests().at(-1)], [{ actions: [{ outcome: 'failed' }] }, { stop: true }]);
  await t.rejects(daemon.say('set the driver temperature to 26 degrees'), /30/);
  t.match(await daemon.status(), { policy: { serial: 2 }, listening: { suspended_by: ['mute'] } });
  t.match(await daemon.say('what is the volume'), { reply: /77/ }, 'what the head unit reported is kept');
  t.match(await daemon.say('what is my temperature set to'), { reply: /25/ }, 'and so is the simulated car');
  t.match(await daemon.stop('SIGTERM'), { status: 0 });
});

t.test('systemd is told of each stage, and is not fed while the verifier hangs', async (t) => {
  const stateDir = scratch(t);
  const systemd = launch(t, 'python3', ['-c', LISTEN, stateDir]);
  await systemd.printed('stdout', 'bound');
  const feedings = () => systemd.output.stdout.split('WATCHDOG=1').length;
  const run = ['run', '--sim', '--no-llm', '--audio-in', 'bench/clips/en-no.wav', '--audio-out', 'none'];
  const config = join(stateDir, 'cabind.yaml');
  writeFileSync(config, 'version: 1\n');
  run.push('--config', config);
  const env = [`NOTIFY_SOCKET=@${stateDir}`, 'WATCHDOG_USEC=600000'];
  const bin = join(PACKAGE_ROOT, 'bin/cabind.js');
  const { stop, printed } = launch(t, 'env', [...env, process.execPath, bin, ...run, '--state-dir', stateDir]);
  const daemon = clientOf(stateDir);
  await systemd.printed('stdout', 'WATCHDOG=1');

  const { children, threads } = await daemon.status();
  t.match(threads, { main: Number, spotter: Number });
  t.notMatch(readFileSync(`/proc/${children.verifier}/environ`, 'utf8'), 'NOTIFY_SOCKET');
  process.kill(children.verifier, 'SIGSTOP');
  const before = feedings();
  await printed('stderr', 'the verifier ended');
  t.ok(feedings() - before <= 2, 'none but those that were on their way');
  t.match(await daemon.say('turn on the AC'), { actions: [{ outcome: 'confirmed' }] }, 'the rest carries on');
  await until('the feeding to go on', () => feedings() > before + 4);
  t.match(await daemon.status(), { restarts: { verifier: 1 }, verifier: { provider: 'cpu' } });

  await daemon.ask('power', { state: 'parked' });
  t.same(
    Object.entries(await daemon.status()).filter(([key]) => /children|threads/.test(key)),
    [
      ['children', {}],
      ['threads', { main: threads.main }],
    ],
  );
  const parked = feedings();
  await until('feeding while parked', () => feedings() > parked + 1);
  writeFileSync(join(stateDir, 'wake.yaml'), 'verifier: { providers: [{ name: qnn }], fallback: error }\n');
  writeFileSync(config, `wake: ${join(stateDir, 'wake.yaml')}\n`);
  await t.rejects(daemon.ask('reload'), /qnn/, 'the verifier is checked even while parked');
  t.same((await daemon.status()).children, {});
  t.match(await stop('SIGTERM'), { status: 0 });
  await systemd.printed('stdout', 'STOPPING=1');
  t.same(systemd.output.stdout.match(/READY|RELOADING|STOPPING/g), ['READY', 'RELOADING', 'READY', 'STOPPING']);
});
