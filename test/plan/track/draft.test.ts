/** The loop with the shipped prior, and a stand-in for the model. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import t from 'tap';
import { NO_BELIEF } from '../../../daemon/plan/track/belief.js';
import { loadPrior } from '../../../daemon/plan/track/prior/prior.js';
import { Scorer } from '../../../daemon/plan/track/prior/scorer.js';
import { loadIntents } from '../../../daemon/plan/track/schema.js';
import { NO_MODEL, track } from '../../../daemon/plan/track/tracker.js';
import { folder } from '../../dialogue/talk.js';
import { intents, tuning } from './ferries.js';

const prior = loadPrior(tuning);
const [finding] = intents;
const [from, to] = finding.slots;

async function statesOf(lines, options = {}) {
  let belief = NO_BELIEF;
  const states = [];
  for (const [system, user] of lines) {
    ({ belief } = await track({ model: NO_MODEL, prior, tuning, intents, ...options }, belief, { system, user }));
    states.push(
      Object.fromEntries(Object.entries(belief.state).map(([key, value]) => [key.replace(/.*\./, ''), value])),
    );
  }
  return states;
}

const TRIP = [
  ['', 'I need a ferry from Oban to Tobermory on March 4th.'],
  ['There is a ferry that leaves at 9:40 am and costs $18.', 'How long is the crossing?'],
  ['It takes 50 minutes.', 'That sounds good. Please buy tickets for three people.'],
  ['Your tickets are booked.', 'Thanks. Can you also find me a florist there?'],
];

t.test(
  'a new schema is tracked from its names and descriptions: offers, the history and another service',
  async (t) => {
    const sought = { from_port: 'Oban', to_port: 'Tobermory', sailing_date: 'March 4th' };
    const booked = { ...sought, sailing_time: '9:40 am', passengers: '3' };
    t.strictSame(await statesOf(TRIP), [sought, sought, booked, { ...booked, city: 'Tobermory' }]);
    const [, , once] = await statesOf(TRIP, { variant: 'one_pass' });
    t.equal(once.sailing_time, undefined, 'an earlier offer passes the validator only once the history is fetched');
  },
);

/** One turn in which a prior expects these values, each with its probability; undefined is no change. */
async function expecting(bySlot, answer, state = {}) {
  const asked = [];
  const odds = (slot, all) =>
    all.map(([value, probability]) => ({ option: value && { slot, value, raw: value }, probability }));
  const fixed = {
    sceneOf: (...given) => prior.sceneOf(...given),
    services: () => [{ option: finding.service, probability: 1 }],
    values: () => new Map(bySlot.map(([slot, ...all]) => [slot, odds(slot, all)])),
  };
  const choose = async (question) => {
    asked.push(question);
    return answer;
  };
  const options = { model: { adapters: ['track'], choose }, prior: fixed, tuning, intents };
  const tracked = await track(
    options,
    { ...NO_BELIEF, state, intent: finding },
    { system: '', user: 'Oban, Mull or Iona' },
  );
  return { ...tracked, asked, state: Object.values(tracked.belief.state) };
}

t.test('the model is asked only where the prior is unsure, and the surer of the two wins', async (t) => {
  const second = (probability) => ({ index: 1, probability });
  t.match(await expecting([[from, ['Oban', 0.99], [undefined, 0.01]]], second(1)), {
    asked: { length: 0 },
    state: ['Oban'],
  });
  const close = [[from, ['Oban', 0.5], ['Mull', 0.4], [undefined, 0.1]]];
  t.match(await expecting(close, second(0.95)), {
    asked: [{ adapter: 'track', options: [' Oban', ' Mull'] }],
    state: ['Mull'],
  });
  t.match(await expecting(close, second(0.51)), { state: ['Oban'] });
  t.match(await expecting(close, second(Number.NaN)), { state: ['Oban'] });
});

t.test('what the validator refuses goes back to the model, with the next choices', async (t) => {
  const result = await expecting(
    [
      [from, ['Oban', 1]],
      [to, ['Oban', 0.9], ['Mull', 0.05], ['Iona', 0.05]],
    ],
    { index: 1, probability: 0.9 },
  );
  t.match(result, { corrected: true, state: ['Oban', 'Iona'] });
  t.match(
    result.asked[0].pieces.join(''),
    /= error coreference: to port has the value of from port\n> resolve to port$/,
  );
  t.match(await expecting([[from, ['Skye', 1], [undefined, 0]]]), {
    faults: [{ check: 'coreference' }],
    state: { length: 0 },
  });
});

t.test('the prior can be turned off, and a file of another version is refused', async (t) => {
  t.equal(loadPrior({ ...tuning, prior: { ...tuning.prior, enabled: false } }), undefined);
  const file = join(folder(t), 'track.prior');
  writeFileSync(file, gzipSync('cabind prior 0'));
  t.throws(() => Scorer.load(file), { problems: [{ file, message: /version/ }] });
});

t.test('a trip may be turned round, but cannot end where it starts', async (t) => {
  const state = { [from.key]: 'Oban', [to.key]: 'Mull' };
  const moved = [from, ['Mull', 1], [undefined, 0]];
  t.match(await expecting([moved], undefined, state), { state: ['Oban', 'Mull'], faults: [{ message: /to port/ }] });
  t.match(await expecting([moved, [to, ['Oban', 1]]], undefined, state), {
    state: ['Mull', 'Oban'],
    faults: { length: 0 },
  });
});

t.test('counts and Mandarin times and dates are found by their forms', async (t) => {
  const file = join(folder(t), 'schema.json');
  const one = async (slots, user) => {
    writeFileSync(file, JSON.stringify({ service_name: 'Orders', slots }));
    return (await statesOf([['', user]], { intents: loadIntents(file, tuning) }))[0];
  };
  t.strictSame(await one([{ name: 'quantity', description: 'Number of pizzas' }], 'I want two large pizzas'), {
    quantity: 'two',
  });
  t.strictSame(
    await one(
      ['人数', '时间', '日期'].map((name) => ({ name })),
      '我们四个人，明天晚上七点到',
    ),
    { 人数: '四个人', 时间: '晚上七点', 日期: '明天' },
  );
  const language = { name: 'language', is_categorical: true, possible_values: ['C', 'C++', 'C#'] };
  t.strictSame(await one([language], 'I want C# please'), { language: 'C#' });
});
