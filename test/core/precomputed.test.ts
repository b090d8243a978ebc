import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import t from 'tap';
import { Precomputed } from '../../daemon/core/precomputed.js';
import { shipped } from '../car.js';

t.test('a recorded result serves the same input only, and a damaged one is worked out again', async (t) => {
  const folder = join(t.testdir(), 'results');
  const store = new Precomputed(folder);
  store.record(() => store.get('one', () => new Map([['a', 1]])));
  t.same(
    store.get('one', () => 'fresh'),
    new Map([['a', 1]]),
  );
  t.equal(
    store.get('two', () => 'fresh'),
    'fresh',
  );
  const files = readdirSync(folder);
  t.equal(files.length, 1, 'only the build writes');
  writeFileSync(join(folder, files[0]), 'cut');
  t.equal(
    store.get('one', () => 'fresh'),
    'fresh',
  );
});

t.test('the built grammar and lexicon are those that the source makes, with their files and lines', async (t) => {
  const { loadLanguages } = await import('../../dist/daemon/core/language.js');
  const { Grammar } = await import('../../dist/daemon/grammar/grammar.js');
  const { Lexicon } = await import('../../dist/daemon/understand/lexicon.js');
  t.ok(readdirSync(new URL('../../dist/precomputed', import.meta.url)).length > 0, 'the build has recorded them');
  const languages = loadLanguages(shipped.settings);
  const { automaton, templates, slotValues } = new Grammar(languages);
  const { grammar, interpreter } = shipped;
  t.ok(
    isDeepStrictEqual([automaton, templates, slotValues], [grammar.automaton, grammar.templates, grammar.slotValues]),
  );
  t.same(new Lexicon(languages).entryOf('window'), interpreter.lexicon.entryOf('window'));
  t.match(interpreter.lexicon.entryOf('window'), { file: /lexicon\.yaml$/, line: Number });
});
