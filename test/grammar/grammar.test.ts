import fc from 'fast-check';
import t from 'tap';
import { Document } from '../../daemon/core/document.js';
import { Grammar } from '../../daemon/grammar/grammar.js';
import { sampleSentence } from '../../daemon/grammar/sample.js';
import { Walker } from '../../daemon/grammar/walker.js';
import { joinWords, wordsOf } from '../../daemon/grammar/words.js';
import { shipped } from '../car.js';

function grammarOf(say, rules = '{}') {
  const text = `script: Latin
numerals: { values: { two: 2, twenty: 20 }, multipliers: { hundred: 100 }, point: [point], minus: [minus] }
roots: { command: (<command>)+, answer: (<command>)+ }
rules: ${rules}
lists: { size: { 1: small, 2: [big, large] } }
sentences:
  command:
    - say: ${JSON.stringify(say)}
      example: none
`;
  return new Grammar(new Map([['en', Document.fromText(text, 'words.yaml')]]));
}

t.test('width, case, script variant and punctuation make no difference to the words', async (t) => {
  t.same(wordsOf('設定，２２．５度！'), ['设', '定', '22.5', '度']);
  t.same(wordsOf('\uFEFF“WHAT’S” the A/C... café?'), ['whats', 'the', 'a', 'c', 'cafe']);
  t.same(wordsOf('twenty-two, -5℃, 50％, 1/2'), ['twenty', 'two', '-', '5', '°', 'c', '50', '%', '1', '/', '2']);
});

t.test('lists, fixed slots, numbers and optional endings fill a call', async (t) => {
  const grammar = grammarOf(
    'brew {#count:cups} {size} cup[s] {tool=brew}',
    '{ count: "[minus] (<digits>|two [hundred]|twenty [two] [point two])" }',
  );
  for (const [count, cups] of [
    ['two', 2],
    ['two hundred', 200],
    ['twenty two point two', 22.2],
    ['minus 3.5', -3.5],
  ]) {
    t.same(grammar.match(`brew ${count} large cups`)?.calls, [{ tool: 'brew', args: { cups, size: 2 } }]);
  }
  t.equal(grammar.match('brew two large cups now'), undefined);
});

t.test('free text is kept as it was written', async (t) => {
  const { calls } = grammarOf('note {*:text} {tool=note}').match("Note: Ann's ＣＡＲ, {here}!");
  t.same(calls, [{ tool: 'note', args: { text: "Ann's ＣＡＲ, {here}!" } }]);
});

t.test('a run-time list matches only its present entries', async (t) => {
  const grammar = grammarOf('ring {@contacts:name} {tool=ring}');
  t.equal(grammar.match('ring Ann Lee'), undefined);
  grammar.setLists({ contacts: ['Ann Lee', '王芳'] });
  t.same(grammar.match('ring Ann Lee')?.calls, [{ tool: 'ring', args: { name: 'Ann Lee' } }]);
  t.equal(grammar.match('ring Ann'), undefined);
  const position = new Walker(grammar.automaton, { contacts: ['王芳'] }).start('en', 'command').after('ring');
  t.same([...position.words], [['王', ['wang']]]);
});

t.test('a faulty template is refused with its line', async (t) => {
  t.throws(() => grammarOf('(open'), /words.yaml:8: .*"\)" is missing/);
  t.throws(() => grammarOf('open]'), /words.yaml:8: .*has no partner/);
  t.throws(() => grammarOf('{sise}'), /words.yaml:8: unknown list.*"size"/);
  t.throws(() => grammarOf('<a>', '{ a: x <b>, b: y <a> }'), /words.yaml:4: <a> contains itself/);
  t.throws(() => grammarOf('('.repeat(5000)), /nest deeper/);
});

t.test('the walker knows the sound of a character in its phrase', async (t) => {
  const position = new Walker(shipped.grammar.automaton).start('zh', 'command').after('空');
  t.same(position.words.get('调'), ['tiao']);
  t.notOk(position.accepting);
});

t.test('sampling, walking and matching agree on what a sentence is', async (t) => {
  const { automaton } = shipped.grammar;
  const walker = new Walker(automaton);
  let sampled = 0;
  fc.assert(
    fc.property(fc.constantFrom('en', 'zh'), fc.infiniteStream(fc.noBias(fc.nat(9999))), (lang, stream) => {
      const sentence = sampleSentence(automaton, automaton.roots[lang].command, () => stream.next().value / 10_000);
      if (sentence === undefined) return true;
      sampled++;
      const words = wordsOf(sentence);
      const end = words.reduce((position, word) => position?.after(word), walker.start(lang, 'command'));
      return (
        end?.accepting && joinWords(words) === sentence && shipped.grammar.match(sentence, 'command') !== undefined
      );
    }),
    { seed: 1, numRuns: 200 },
  );
  t.ok(sampled > 25, `${sampled} sentences`);
});

t.test('any text at all is matched or not, without a throw', async (t) => {
  const text = fc.string({ unit: 'binary', maxLength: 60 });
  t.doesNotThrow(() =>
    fc.assert(
      fc.property(text, (one) => void shipped.grammar.match(one)),
      { seed: 2 },
    ),
  );
});
