/** The benchmarks on the real daemon with its models, at their smallest. No time is judged. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { cabind } from '../cli/cabind.js';
import { instrument } from '../power/instrument.js';
import { scratch } from '../power/scratch.js';

const TUNING = `
settle_seconds: 0.2
scpi: { timeout_ms: 60000 }
strategies: { wake_word: null, wake_free_no_cascade: null }
usual_trip: { minutes: 1, commands: 2 }
budgets: { power.parked.pss_mb: 1 }
`;

t.test(
  'bench all measures the daemon, proves that it listened, and gates on the budgets',
  { timeout: 900_000 },
  async (t) => {
    const dir = scratch(t, { 'cabind.yaml': 'bench: bench.yaml', 'bench.yaml': TUNING });
    const bench = (...args) => cabind(['--config', join(dir, 'cabind.yaml'), 'bench', ...args]);
    const meter = await instrument(t, (socket) => socket.write('+1.25E-01\n'));
    const sizes = ['--seconds', '2', '--warm', '1', '--cold', '1', '--starts', '1', '--texts', '5', '--times', '1'];
    const { status, stdout, stderr } = await bench(
      'all',
      '--meter',
      meter.name,
      '--suspend',
      'sleep 1',
      ...sizes,
      '-o',
      dir,
      '--json',
    );
    t.equal(status, 1, stderr);
    const file = join(dir, 'report.json');
    const { power, latency, soak, budgets, failures } = JSON.parse(stdout);
    t.equal(readFileSync(file, 'utf8'), stdout);
    t.match(readFileSync(join(dir, 'report.html'), 'utf8'), /Current, measured by scpi:/);
    t.same(failures, []);
    t.match(
      budgets.find(({ figure }) => figure === 'power.parked.pss_mb'),
      { most: 1, met: false },
    );

    const states = Object.fromEntries(power.strategies.map((one) => [one.strategy, one]));
    t.same(Object.keys(states), ['stopped', 'suspended', 'parked', 'wake_free_quiet', 'wake_free', 'active']);
    t.match(states.wake_free, { estimate: false, mean_ma: 125, mah_per_day: 3000, proof: { obeyed: 1 } });
    t.match(states.parked.proof, { heard_seconds: 0, obeyed: 1 });
    const stagesOf = (state) => states[state].stages.map(({ stage }) => stage);
    t.same(stagesOf('parked').sort(), ['main', 'runtime']);
    t.same(
      ['spotter', 'verifier', 'recogniser', 'voice'].filter((stage) => !stagesOf('active').includes(stage)),
      [],
    );
    t.ok(power.per_command.cold.cpu_s > 0);

    const { warm, cold, missed } = latency.spoken;
    t.same(missed, []);
    t.ok([warm, cold].every(({ frame, first_sound }) => frame.p50 > 0 && first_sound.p50 > frame.p50));
    t.ok(latency.start.first_command_ms > 0);
    t.match(soak, { commands: 2, lost: { length: 0 }, false_done: 0, faults: { verifier_killed: 1, ecu_silent: 1 } });

    t.equal((await bench('compare', file, file)).status, 1);
    t.equal((await bench('compare', file, file, '--no-budgets')).status, 0);
  },
);
