/** The shipped unit under real systemd. scripts/hil-systemd boots the guest, and binds what is under /run/hil. */
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import t from 'tap';
import { clientOf, until } from '../cli/running.js';
import { cabind, IFACE, patientCar, startSim, startWitness } from './rig.js';

const CONFIG = '/etc/cabind/cabind.yaml';
const LOCKED = '/etc/cabind/locked.yaml';
const LIGHT = 'Vehicle.Cabin.Light.Spotlight.Row1.DriverSide.IsLightOn';
const DROP_INS = '/run/systemd/system/cabind.service.d';

const run = (command, ...args) => execFileSync(command, args, { encoding: 'utf8' }).trim();
const show = (property) => run('systemctl', 'show', '--value', '--property', property, 'cabind');
const journal = (...args) =>
  (run('journalctl', '--identifier=cabind', '--output=json', '--all', ...args).match(/^\{.*/gm) ?? []).map((line) =>
    JSON.parse(line),
  );

async function install(t) {
  const [, overlay] = patientCar(t, 'reference');
  cpSync(dirname(overlay), '/etc/cabind', { recursive: true });
  cpSync('config/policy/locked.yaml', LOCKED);
  appendFileSync(CONFIG, 'policy: { locked: locked.yaml }\n');
  run('chmod', '-R', 'a+rX', '/etc/cabind');
  await cabind(t, 'policy', 'keygen', '/run/hil/tmp/keys');
  await cabind(t, 'policy', 'sign', '--key', '/run/hil/tmp/keys/signing.key', '--config', CONFIG);
  run('install', '-m', '644', '/run/hil/tmp/keys/trusted.pub', '/etc/cabind');
  run('systemd-sysusers', '/run/hil/cabind/systemd/cabind.sysusers');
  mkdirSync(DROP_INS);
}

/** It holds from the next start. */
function configure(audioIn) {
  const [, shipped] = /^ExecStart=\/usr\/bin\/cabind (.*)$/m.exec(readFileSync('systemd/cabind.service', 'utf8'));
  const sound = `--audio-in ${audioIn} --audio-out none`;
  const dropIn = [
    '[Service]',
    'ExecStart=',
    `ExecStart=${process.execPath} /run/hil/cabind/bin/cabind.js ${shipped} --config ${CONFIG} --no-llm ${sound}`,
    'Environment=CABIND_MODELS=/run/hil/models',
  ];
  writeFileSync(`${DROP_INS}/hil.conf`, `${dropIn.join('\n')}\n`);
  run('systemctl', 'daemon-reload');
}

t.test('the unit under systemd', async (t) => {
  await install(t);
  configure('/run/hil/cabind/bench/clips/en-no.wav');
  t.teardown(() => t.passing() || console.log(run('journalctl', '--output=cat', '--lines=60').replace(/^/gm, '# ')));
  const sim = await startSim(t, '--config', CONFIG, '--can', IFACE);
  const witness = await startWitness(t, IFACE);
  const daemon = clientOf('/var/lib/cabind');

  await t.test('it is ready when systemctl start returns, as its own user, with no privilege', async (t) => {
    run('systemctl', 'start', 'cabind');
    const status = await daemon.status();
    t.match(status, { pid: Number(show('MainPID')), policy: { mode: 'signed' }, children: { verifier: Number } });
    t.equal(show('StatusText'), 'awake, policy signed');
    const kernel = readFileSync(`/proc/${status.pid}/status`, 'utf8');
    t.match(kernel, new RegExp(`Uid:\t${run('id', '-u', 'cabind')}\t`));
    t.match(kernel, /CapBnd:\t0+\n.*NoNewPrivs:\t1\nSeccomp:\t2/s);
    t.match(show('SystemCallFilter'), /^[^~]*\bsetpriority\b/, 'the voice would die without it');
    const writable = readFileSync(`/proc/${status.pid}/mounts`, 'utf8').match(/^\S+ \/etc \S+ rw/m);
    t.equal(writable, null);
  });

  await t.test('a command goes over the vcan, and the journal has the turn but not its words', async (t) => {
    const said = await daemon.say('打开阅读灯');
    t.match(said, { actions: [{ outcome: 'confirmed' }] });
    t.equal(await sim.atRest(LIGHT), true);
    await witness.catchUp();
    t.same(witness.frames(/^3..#/), said.frames);
    const turn = await until('the log', () => journal().find(({ MESSAGE }) => MESSAGE.includes('"msg":"turn"')));
    t.match([turn.PRIORITY, JSON.parse(turn.MESSAGE)], ['6', { actions: [{ tool: 'reading_light' }] }]);
    t.notMatch(JSON.stringify(journal()), /\p{Script=Han}/u);
  });

  await t.test('parked, it is alone in its group of processes, and still feeds the watchdog', async (t) => {
    await daemon.ask('power', { state: 'parked' });
    t.equal(readFileSync(`/sys/fs/cgroup${show('ControlGroup')}/cgroup.procs`, 'utf8').trim(), show('MainPID'));
    const fedAt = show('WatchdogTimestampMonotonic');
    await until('a feeding', () => show('WatchdogTimestampMonotonic') !== fedAt);
    t.same([show('StatusText'), show('NRestarts')], ['parked, policy signed', '0']);
  });

  await t.test('a reload of rules that are not the signed ones is refused', async (t) => {
    const signed = readFileSync(LOCKED);
    appendFileSync(LOCKED, '# edited\n');
    run('systemctl', 'reload', 'cabind');
    await until('the reload', () => show('StatusText') === 'parked, policy signed; the last reload failed');
    t.match(await daemon.status(), { policy: { mode: 'signed' }, reload: { problems: [/not the locked rules/] } });
    t.match(await until('the log', () => journal('--priority=err').at(-1)), { MESSAGE: /old one stays/ });
    writeFileSync(LOCKED, signed);
  });

  await t.test('a hang is killed by the watchdog, and the service comes back and obeys', async (t) => {
    cpSync('systemd/shared-socket.conf', `${DROP_INS}/shared-socket.conf`);
    configure('none');
    const hung = show('MainPID');
    process.kill(Number(hung), 'SIGSTOP');
    await until('the restart', () => show('NRestarts') === '1' && show('ActiveState') === 'active');
    t.match(run('journalctl', '--output=cat', '--unit=cabind'), /Watchdog timeout.*did not end in order/s);
    t.not(show('MainPID'), hung);
    t.match(await daemon.say('turn off my reading light'), { changed: { [LIGHT]: false } });
  });

  await t.test('with shared-socket.conf its group may use the socket, and nobody else', async (t) => {
    const ask = (gid) => {
      const connect = `net.connect('/run/cabind/control.sock', process.exit).on('error', (e) => console.log(e.code))`;
      return spawnSync(process.execPath, ['-e', connect], { uid: 65_534, gid, encoding: 'utf8' }).stdout.trim();
    };
    t.same([ask(statSync('/run/cabind/control.sock').gid), ask(65_534)], ['', 'EACCES']);
  });

  await t.test('it stops cleanly', async (t) => {
    run('systemctl', 'stop', 'cabind');
    t.same(['Result', 'ExecMainStatus', 'ActiveState'].map(show), ['success', '0', 'inactive']);
    await until('the log', () => journal().at(-1).MESSAGE.includes('"msg":"stopped"'));
  });
});
