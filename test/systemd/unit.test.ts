import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import t from 'tap';
import { trustOf } from '../../daemon/cli/bus-options.js';
import { registerRun } from '../../daemon/cli/run.js';
import { DEFAULT_TRUSTED_KEY } from '../../daemon/safety/lock.js';

const unit = readFileSync(new URL('../../systemd/cabind.service', import.meta.url), 'utf8');
const valuesOf = (key) => [...unit.matchAll(new RegExp(`^${key}=(.*)$`, 'gm'))].map(([, value]) => value);

t.test('the unit runs on a real bus, and only with signed rules', async (t) => {
  const [commandLine, ...others] = valuesOf('ExecStart');
  t.same(others, []);
  t.notMatch(unit, '--unsigned');
  t.notMatch(commandLine, '$', 'no variable can bring the flag in');
  const program = new Command().exitOverride();
  registerRun(program);
  const run = program.commands[0].action(() => {});
  program.parse(commandLine.split(' ').slice(1), { from: 'user' });
  t.strictSame(trustOf(run.opts()), { simulated: false, unsigned: false, trustedKeyFile: DEFAULT_TRUSTED_KEY });
});

t.test('the unit has its own user and no network, and nothing that kills Node or hides the car', async (t) => {
  t.same(['User', 'RestrictAddressFamilies', 'SystemCallFilter'].flatMap(valuesOf), [
    'cabind',
    'AF_UNIX AF_CAN',
    '@system-service @pkey',
    '~@privileged @resources',
    'setpriority',
  ]);
  t.same(['PrivateNetwork', 'PrivateDevices', 'MemoryDenyWriteExecute'].flatMap(valuesOf), []);
});

t.test('the unit is supervised, bounded in memory, and leaves no dump of what was heard', async (t) => {
  const keys = ['Type', 'WatchdogSec', 'MemoryMax', 'OOMPolicy', 'LimitCORE', 'ProtectSystem', 'DeviceAllow'];
  t.same(keys.flatMap(valuesOf), ['notify', '30', '3G', 'continue', '0', 'strict', 'char-alsa rw']);
});
