import t from 'tap';
import { createLogger } from '../../daemon/core/log.js';
import { createClassifier } from '../../daemon/understand/classifier.js';
import { shipped } from '../car.js';
import { linesOf, routerWith } from './lines.js';

const { interpreter } = shipped;
const log = createLogger('silent');

/** Takes every unknown word for padding, and every word for part of one request. */
function believing(intent, probability) {
  const asked = [];
  const classify = async ({ words }) => {
    asked.push(words);
    return words.map(() => ({ tag: 'filler', probability, intents: { [intent]: 1 } }));
  };
  return { asked, route: routerWith(interpreter, { classify }) };
}

t.test('it acts when sure, asks near the threshold, and abstains below it', async (t) => {
  const say = 'blorp turn the fan up';
  t.match(await believing('fan up', 0.95).route(say), {
    route: 'classifier',
    calls: [{ tool: 'fan' }],
    confidence: 0.95,
  });
  t.match(await believing('fan up', 0.7).route(say), {
    calls: { length: 0 },
    proposal: { why: 'unsure', calls: [{ tool: 'fan' }] },
  });
  t.match(await believing('fan up', 0.3).route(say), { route: 'none', calls: { length: 0 } });
  t.equal((await believing('fan down', 1).route(say)).route, 'none', 'the classifier must agree with the tagger');
});

t.test('however sure it is, it only asks about what moves, and overrules no word that the lexicon knows', async (t) => {
  t.match(await believing('trunk on', 1).route('blorp open the trunk'), {
    calls: { length: 0 },
    proposal: { calls: [{ tool: 'trunk' }] },
  });
  t.same((await believing('fan up', 1).route("don't blorp turn the fan up")).calls, []);
});

t.test('it is asked once a turn, and never about what the rules can read', async (t) => {
  const { asked, route } = believing('fan up', 1);
  for (const say of ['turn the fan up', 'more air please', 'who wrote Hamlet']) await route(say);
  t.equal(asked.length, 0);
  for (const say of ['blorp turn the fan up', 'blorp turn the fan down']) await route(say, 99);
  t.equal(asked.length, 1);
});

t.test('a model that does not load abstains', async (t) => {
  const { tuning } = interpreter;
  const broken = createClassifier({ ...tuning, classifier: { ...tuning.classifier, model: t.testdir() } }, log);
  t.teardown(() => broken.close());
  t.equal((await routerWith(interpreter, broken)('blorp turn the fan up')).route, 'none');
});

t.test(
  'the shipped model reads words that the lexicon lacks, and acts on nothing that must change nothing',
  async (t) => {
    const classifier = createClassifier(interpreter.tuning, log);
    t.teardown(() => classifier.close());
    const route = routerWith(interpreter, classifier);
    for (const [say, tool, action] of [
      ["it's shockingly hot", 'temperature', 'down'],
      ['劳烦打开内循环', 'recirculation', 'on'],
    ]) {
      const { route: stage, calls, proposal } = await route(say);
      t.match(
        { stage, calls: proposal?.calls ?? calls },
        { stage: 'classifier', calls: [{ tool, args: { action } }] },
        say,
      );
    }
    const moved = [];
    for (const { text } of ['mandarin', 'english'].flatMap(linesOf).filter(({ calls }) => calls.length === 0)) {
      const found = await route(text);
      if (found.route === 'classifier' && found.calls.some(({ args }) => args.action !== 'query')) moved.push(text);
    }
    t.same(moved, []);
  },
);
