/** The real model with the shipped adapter, in its real process. */
import t from 'tap';
import { drive, play, shipped } from '../car.js';
import { cabind } from '../cli/cabind.js';
import { WARM } from './chat.js';

t.test('the model writes the replies that are its to write', { timeout: 600_000 }, async (t) => {
  t.equal((await cabind(['models', 'fetch', 'smollm2-135m'])).status, 0);
  const { settings } = shipped;
  const tuning = [...settings.planner.tuning, `${import.meta.dirname}/../plan/fixtures/patient.yaml`];
  const configuration = { ...shipped, settings: { ...settings, planner: { ...settings.planner, threads: 1, tuning } } };
  const asked = ['who made you', 'what can you do', 'any news today', 'good job', "I'm sad", 'talk to me'];
  const [, ...results] = await play(drive(t, { configuration, planner: undefined }), WARM, ...asked);
  const notes = results.map(({ talk, reply }) => ({ ...talk, reply }));
  t.strictSame(
    notes.map(({ kind }) => kind),
    ['inject', 'inject', 'inject', 'free', 'free', 'free'],
  );
  // Which texts pass the checks depends on the processor's arithmetic, and is for the benchmark to count.
  t.strictSame(
    notes.filter(({ fallback }) => fallback === 'model_failed' || fallback === 'late'),
    [],
  );
});
