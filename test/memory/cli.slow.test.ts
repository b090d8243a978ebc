import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { join } from 'node:path';
import t from 'tap';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { cabind, jsonLines } from '../cli/cabind.js';
import { clientOf, launch, scratch, startCabind, until } from '../cli/running.js';
import { holders } from './driver.js';

const memoryIn =
  (stateDir, env) =>
  (...args) =>
    cabind(['--state-dir', stateDir, 'memory', ...args], { env });

t.test('with no daemon: set, list, export, import into another car, delete and erase', async (t) => {
  const [a, b, secrets] = [scratch(t), scratch(t), scratch(t)];
  const [passphrase, file] = [join(secrets, 'passphrase'), join(secrets, 'export.json')];
  writeFileSync(passphrase, '\ufeffcorrect horse\r\n');
  writeFileSync(join(secrets, 'memory-key'), 'the key of the second car');
  const [first, second] = [memoryIn(a), memoryIn(b, { CREDENTIALS_DIRECTORY: secrets })];
  t.strictSame([JSON.parse((await first('export')).stdout), readdirSync(a)], [{ version: 1, profiles: [] }, []]);
  t.match(await first('set', 'home', 'Quokka Lane'), { status: 2, stderr: /--consent/ });
  t.match(await first('set', 'home', '12', 'Quokka', 'Lane', '--consent', '--profile', 'ann'), { status: 0 });
  writeFileSync(file, (await first('export', '--passphrase-file', passphrase)).stdout);
  t.match(await second('import', file, '--passphrase-file', passphrase), { status: 0, stdout: /"merged":2/ });
  t.match((await second('list')).stdout, /ann\tplace.home\t.*12 Quokka Lane/);
  t.strictSame([...holders(secrets, 'Quokka'), ...holders(b, 'Quokka')], []);
  const input = (await first('export')).stdout;
  t.match(await cabind(['--state-dir', a, 'memory', 'import', '-'], { input }), { stdout: /"merged":2/ });
  t.match(await memoryIn(b)('list'), { status: 2, stderr: /key is missing/ });
  t.match(await first('set', 'work', '-33.86,151.2', '--profile', 'ann'), { stdout: /-33.86/ });
  t.match(await first('erase'), { status: 2, stderr: /--yes/ });
  t.match(await first('delete', 'home', '--profile', 'ann'), { status: 0 });
  t.strictSame(holders(a, 'Quokka'), []);
  t.strictSame([(await first('erase', '--yes')).status, readdirSync(a)], [0, []]);
});

t.test('with a daemon: the same commands reach its copy, and an erase reaches the saved sound', async (t) => {
  const stateDir = scratch(t);
  const sound = join(stateDir, 'sound');
  mkdirSync(sound);
  writeFileSync(join(sound, 'request-2026-01-01T00-00-00.000Z-turn1.wav'), 'Quokka');
  const args = ['--state-dir', stateDir, '--no-llm', 'run', '--sim', '--audio-in', 'none', '--audio-out', 'none'];
  const start = async () => {
    const daemon = startCabind(t, ...args, '--save-audio', sound);
    await daemon.printed('stderr', '"ready"');
    return daemon;
  };
  const memory = memoryIn(stateDir);
  const { ask, say, status } = clientOf(stateDir);
  const first = await start();
  t.notMatch(readFileSync(`/proc/${first.child.pid}/maps`, 'utf8'), /better_sqlite3/);
  t.match(await memory('profile', 'ann'), { stdout: /"profile":"ann"/ });
  await say('remember that my dentist is Quokka');
  t.match((await say('yes')).reply, /I'll remember/);
  await first.stop('SIGKILL');

  const daemon = await start();
  await until('the database to be read', async () => (await status()).memory.consent);
  t.match((await status()).memory, { profile: 'ann', fault: null });
  t.match(await memory('set', 'temperature', '19'), { status: 0 });
  t.match((await say('my usual temperature')).reply, /19 °C/);
  const subscriber = createConnection(join(stateDir, 'control.sock')).setEncoding('utf8');
  subscriber.write('{"jsonrpc":"2.0","id":1,"method":"subscribe"}\n');
  await once(subscriber, 'data');
  let events = '';
  subscriber.on('data', (text) => {
    events += text;
  });
  await say('export my data');
  await until('the export', () => /"method":"export".*Quokka/.test(events));
  subscriber.destroy();
  t.strictSame(await ask('prompts'), { decisions: [] });
  t.notMatch(readFileSync(`/proc/${daemon.child.pid}/maps`, 'utf8'), /better_sqlite3/);

  await ask('power', { state: 'parked' });
  t.equal((await status()).children.memory, undefined);
  t.match(await memory('erase', '--yes'), { status: 0 });
  t.strictSame(holders(stateDir, 'Quokka'), []);
  await ask('power', { state: 'auto' });
  t.match((await say('what do you know about me')).reply, /nothing/);
  t.notMatch(first.output.stderr + daemon.output.stderr, /Quokka|"ann"/);
});

t.test('on a disk that takes nothing more it keeps the file, says so, and still controls the car', async (t) => {
  const [stateDir, scenario] = [scratch(t), join(scratch(t), 'scenario.jsonl')];
  await memoryIn(stateDir)('set', 'temperature', '19', '--consent');
  const before = readFileSync(join(stateDir, 'memory.sqlite'));
  const lines = ['remember that I like 25 degrees', 'my usual temperature'];
  writeFileSync(scenario, lines.map((say) => JSON.stringify({ say })).join('\n'));
  const replay = [join(PACKAGE_ROOT, 'bin', 'cabind.js'), '--state-dir', stateDir, '--no-llm', 'replay', scenario];
  const { stdout } = await launch(t, 'sh', ['-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, ...replay]).ended;
  t.match(jsonLines(stdout), [{ reply: /storage is full/ }, { reply: /Set the temperature to 19/ }]);
  t.ok(before.equals(readFileSync(join(stateDir, 'memory.sqlite'))));
});
