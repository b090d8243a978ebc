import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { createLogger } from '../../daemon/core/log.js';
import { modelsDir } from '../../daemon/core/settings.js';
import { createRecogniser } from '../../daemon/listen/recogniser.js';
import { shipped } from '../car.js';

// tap's loaders would only slow each child down.
process.env.NODE_OPTIONS = '';

const SILENCE = new Float32Array(16_000);

function recogniserWith(t, tuning) {
  const file = join(t.testdir({ 'mine.yaml': tuning }), 'mine.yaml');
  const settings = { ...shipped.settings, recogniser: { ...shipped.settings.recogniser, tuning: file } };
  const { grammar } = shipped;
  return createRecogniser({ settings, grammar, modelsDir: modelsDir(), log: createLogger('silent') });
}

const children = () =>
  readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8')
    .split(' ')
    .filter((pid) => pid && readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('listen/child'))
    .map(Number);

t.test('a child that hangs or dies fails one request, and the next use starts another', async (t) => {
  const recogniser = recogniserWith(t, 'time_limits: { recognise_ms: 1000 }');
  t.teardown(() => recogniser.close());
  t.same(children(), [], 'nothing is loaded before it is needed');
  await recogniser.warm();
  const [hung] = children();
  process.kill(hung, 'SIGSTOP');
  await t.rejects(recogniser.recognise(SILENCE, 'command'), /the recogniser failed: no answer within 1000 ms/);
  t.notOk(existsSync(`/proc/${hung}`));

  t.same((await recogniser.recognise(SILENCE, 'command')).hypotheses, []);
  const [before, abort] = [children(), new AbortController()];
  process.kill(before[0], 'SIGSTOP');
  const unwanted = recogniser.recognise(SILENCE, 'command', abort.signal);
  await new Promise(setImmediate);
  abort.abort();
  process.kill(before[0], 'SIGCONT');
  await t.rejects(unwanted, { name: 'AbortError' });
  t.same([(await recogniser.recognise(SILENCE, 'command')).hypotheses, children()], [[], before], 'an abort ends none');

  process.kill(children()[0], 'SIGKILL');
  await t.rejects(recogniser.recognise(SILENCE, 'command'), /the recogniser failed: its process ended/);
  await recogniser.close();
  t.same(children(), []);
});

t.test('a fault in the tuning is named by file and line', async (t) => {
  t.throws(() => recogniserWith(t, 'search:\n  widht: 3\n'), { name: 'InputError', message: /mine\.yaml:2.*width/ });
});
