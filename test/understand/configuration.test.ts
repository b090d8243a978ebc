/** What an integrator can add to understanding, and what `check` says of a slip. */
import { join } from 'node:path';
import t from 'tap';
import { loadConfiguration } from '../../daemon/app/configuration.js';
import { loadSettings } from '../../daemon/core/settings.js';
import { checkClassifier, NO_CLASSIFIER } from '../../daemon/understand/classifier.js';
import { shipped } from '../car.js';
import { routerWith } from './lines.js';

function overlay(t, { tools = '', understanding = '', language = '' }) {
  const dir = t.testdir({
    'cabind.yaml':
      'tools: [tools.yaml, t.yaml]\nunderstanding: [understanding.yaml, u.yaml]\nlanguages: { en: [languages/en, en] }',
    't.yaml': tools,
    'u.yaml': understanding,
    en: { 'mine.yaml': language },
  });
  return loadConfiguration(loadSettings(join(dir, 'cabind.yaml')));
}

t.test('the shipped phrases do not collide, and the model is there', async (t) => {
  t.same(shipped.interpreter.lexicon.collisions, []);
  t.same(checkClassifier(shipped.interpreter.tuning), []);
});

t.test('a new function, scene or phrase works with no retraining, and a collision is found', async (t) => {
  const { interpreter, grammar } = overlay(t, {
    tools: `functions: { beacon: { description: A beacon, signal: Vehicle.Cabin.Light.IsDomeOn } }
scenes: { party: [{ tool: beacon, args: { action: "on" } }, { tool: volume, args: { value: 60 } }] }`,
    understanding: 'classifier: { model: nowhere }',
    language: `lists: { switch: { beacon: beacon }, scene: { party: party } }
lexicon: { phrases: { noun=trunk: [cargo hold, sunroof] } }
sentences:
  command:
    - { say: "(shush|louder) {tool=fan} {action=up}", example: shush }`,
  });
  const route = routerWith(interpreter, NO_CLASSIFIER);
  const tools = async (text) => (await route(text)).calls.map(({ tool }) => tool);
  t.same(await tools('turn on the beacon'), ['beacon']);
  t.same(await tools('could you get my window down, turn on the beacon'), ['window', 'beacon']);
  t.same(await tools('start the party scene'), ['beacon', 'volume']);
  t.same(await tools('pop the cargo hold'), ['trunk']);
  const [collision, ...others] = grammar.checkCollisions();
  t.match(collision, { file: /mine.yaml$/, line: 5, message: /"louder" means something else/ });
  t.same(others, [], 'the shipped templates do not collide');
  t.match(interpreter.lexicon.collisions, [{ message: /"sunroof" also means "noun=sunroof"/ }]);
  t.match(checkClassifier(interpreter.tuning), [{ message: /nowhere.model.onnx does not exist/ }]);
});

t.test("a user's phrase holds over a shipped one, and only two of their own are a fault", async (t) => {
  const { interpreter } = overlay(t, {
    language: 'lexicon: { phrases: { noun=window: [bung, pane hole], noun=trunk: [pane hole] } }',
  });
  t.same(interpreter.lexicon.entryOf('bung').key, 'noun=window');
  t.match(interpreter.lexicon.collisions, [
    { message: /"bung"/, overrides: true },
    { message: /"pane hole"/, overrides: false },
  ]);
});

t.test('a slip in a phrase or a sense is refused with its file and line', async (t) => {
  const files = {
    language: 'lexicon: { phrases: { noun=windw: pane } }',
    understanding: 'senses: [{ tool: fann, kind: fan, nouns: fan }]',
  };
  t.throws(() => overlay(t, files), /u.yaml:1: unknown function "fann".*mine.yaml:1: no sense has the noun "windw"/s);
});

t.test('so are a template with no example and a scene with no such function', async (t) => {
  const files = {
    language: 'sentences: { command: [{ say: "shush {tool=stop}" }] }',
    tools: 'scenes: { nap: [{ tool: sete, args: {} }] }',
  };
  t.throws(() => overlay(t, files), /t.yaml:1: unknown function "sete".*mine.yaml:1: .*example/s);
});
