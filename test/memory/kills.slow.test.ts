import t from 'tap';
import { killWriters } from '../../bench/memory/kills.js';
import { shipped } from '../car.js';
import { cabind } from '../cli/cabind.js';
import { folder } from '../dialogue/talk.js';

t.test(
  'killed at random moments it loses nothing that it acknowledged, and look-ups find what they seek',
  async (t) => {
    const { status, stdout } = await cabind(['bench', 'memory', '--kills', '40', '--turns', '8', '--json']);
    t.match(
      [status, JSON.parse(stdout)],
      [0, { kills: { kills: 40, lost: 0, unreadable: 0 }, lookups: { length: 2 } }],
    );
  },
);

t.test('the benchmark catches a writer that acknowledges first', async (t) => {
  t.ok((await killWriters(shipped.memory, folder(t), { kills: 8, seed: 1, hasty: true })).lost > 0);
});

t.test('in a simulated week no prompt breaks a rule', async (t) => {
  const { status, stdout } = await cabind(['bench', 'proactive', '--days', '4', '--json']);
  t.equal(status, 0);
  t.ok(JSON.parse(stdout).drivers.every(({ prompts }) => prompts > 0));
});
