/** The real model with the shipped adapter, in its real process. */
import t from 'tap';
import { drive, play, shipped } from '../car.js';
import { cabind } from '../cli/cabind.js';
import { WARM } from './chat.js';

t.test('the shipped adapter writes replies that pass the checks', { timeout: 600_000 }, async (t) => {
  t.equal((await cabind(['models', 'fetch', 'smollm2-135m'])).status, 0);
  const { settings } = shipped;
  const configuration = { ...shipped, settings: { ...settings, planner: { ...settings.planner, threads: 1 } } };
  const asked = ['who made you', 'what can you do', 'any news today', 'good job', "I'm sad", 'talk to me'];
  const [, ...results] = await play(drive(t, { configuration, planner: undefined }), WARM, ...asked);
  const notes = results.map(({ talk, reply }) => ({ ...talk, reply }));
  t.strictSame(
    notes.map(({ kind }) => kind),
    ['inject', 'inject', 'inject', 'free', 'free', 'free'],
  );
  t.ok(notes.filter(({ fallback }) => fallback === undefined).length >= 2, JSON.stringify(notes));
});
