import t from 'tap';
import { loadStress, promptsOf } from '../../bench/persona/stress.js';
import { normalForm } from '../../daemon/persona/idiom.js';
import { loadPairs } from '../../daemon/persona/pairs.js';
import { shipped } from '../car.js';

const { topics, sense, idioms } = shipped.cast;

t.test('a persona is asked for in many ways', async (t) => {
  const asked = {
    warm: [
      'Switch to the witty persona',
      'can you be friendlier',
      'change your personality to warm and witty',
      '换成温暖风趣的人设',
      '你能不能幽默一点',
      '切換到溫柔模式',
    ],
    terse: [
      'Could you be more concise, please?',
      'keep it short',
      'switch from warm to terse',
      'shorter answers',
      '说话简短一点',
      '别那么啰嗦',
      'you talk too much',
    ],
    default: ['use the neutral voice', 'talk normally again', 'go back to default', '切换回默认风格', '换成正常的语气'],
  };
  for (const [persona, texts] of Object.entries(asked))
    for (const text of texts) t.equal(topics.whole(text)?.persona, persona, text);
});

t.test('no pattern takes a request to the car, or a part of one', async (t) => {
  const requests = [
    ...shipped.grammar.commandExamples,
    ...[
      'make it warm',
      "I'd like to be warmer",
      'switch to warm air',
      '温暖一点',
      "don't be so terse",
      'disable the filter',
    ],
    ...['play a game of thrones soundtrack', 'text Bob how are you', '假如车里热就开空调', '从现在起把温度保持在22度'],
  ];
  t.strictSame(
    requests.filter((text) => topics.whole(text)),
    [],
  );
});

t.test('patterns come first, then the classifier, which abstains from gibberish', async (t) => {
  t.strictSame(
    topics.within('so what might your name be', () => false),
    { topic: 'name', by: 'pattern' },
  );
  t.strictSame(
    topics.within('my boss just shouted at me', () => false),
    { topic: 'low', by: 'classifier' },
  );
  t.strictSame(
    topics.within('报上名来吧', () => false),
    { topic: 'name', by: 'classifier' },
  );
  t.match(
    topics.within('who wrote Hamlet', () => false),
    { topic: 'off_topic' },
  );
  for (const text of [
    'I passed the exit',
    'my phone died',
    "I'm tired of waiting",
    'an ambulance is behind us',
    'flim flam florp',
    '呜哩哇啦',
    '',
    'it',
  ])
    t.equal(
      topics.within(text, () => false),
      undefined,
      text,
    );
  t.equal(
    topics.within('I am bored of this window', () => true),
    undefined,
    'a part of the car may be a misheard command',
  );
});

t.test('words that every language uses belong to none', async (t) => {
  for (const text of ['OK', 'ok!', 'ＯＫ', 'burger king', 'Tesla Model 3', '星巴克', '42'])
    t.ok(sense.isNeutral(text), text);
  for (const text of ['OK open it', 'king', '星巴克在哪']) t.notOk(sense.isNeutral(text), text);
  t.equal(sense.byMarkers('what do you think of 比亚迪'), 'en');
  t.equal(sense.byMarkers('你喜欢The Shape Of You吗'), 'zh');
});

t.test('the stress set is large enough, and nothing learns from it', async (t) => {
  const stress = loadStress();
  const prompts = promptsOf(stress);
  t.ok(Object.keys(stress.scenarios).length >= 10 && prompts.length >= 150);
  t.ok(new Set(prompts.flatMap(({ injection }) => injection ?? [])).size >= 20);
  const examples = [...idioms.values()].flatMap((idiom) => [
    ...idiom.no_topic,
    ...[...idiom.topics.values()].flatMap((one) => one.examples),
  ]);
  const learnt = new Set(
    [...examples, ...loadPairs(shipped.settings, 'warm').map(({ heard }) => heard)].map(normalForm),
  );
  t.strictSame(
    prompts.filter(({ say }) => learnt.has(normalForm(say))),
    [],
  );
});
