/** The real model with the shipped adapter, in its real process. */
import t from 'tap';
import { drive, play } from '../car.js';
import { cabind } from '../cli/cabind.js';
import { WARM } from './chat.js';

t.test('the shipped adapter writes replies that pass the checks', { timeout: 600_000 }, async (t) => {
  t.equal((await cabind(['models', 'fetch', 'smollm2-135m'])).status, 0);
  const session = drive(t, { planner: undefined });
  const [, ...results] = await play(session, WARM, 'what are you called', 'are you a bot', "I'm so sad", 'well done');
  t.match(
    results.map(({ talk }) => talk.kind),
    ['inject', 'inject', 'free', 'free'],
  );
  t.ok(results.filter(({ talk }) => talk.fallback === undefined).length >= 3, JSON.stringify(results));
  t.match(results[0].reply, /Sunny/);
});
