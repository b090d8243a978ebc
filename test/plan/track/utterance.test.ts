import t from 'tap';
import { signsOf, spansOf } from '../../../daemon/plan/track/evidence.js';
import { Utterance } from '../../../daemon/plan/track/utterance.js';
import { intents, tuning } from './ferries.js';

const said = (text) => new Utterance(text, tuning.limits.turn_words);
const found = (text, phrase) =>
  said(text)
    .find(phrase)
    .map((span) => said(text).textOf(span));

t.test('a phrase is found however it is spaced, with an ending or a slip, but not inside another word', async (t) => {
  t.strictSame(found('A guest house , moderately priced', 'guesthouse'), ['guest house']);
  t.strictSame(found('A guest house , moderately priced', 'moderate'), ['moderately']);
  t.strictSame(found('to Cabridge', 'cambridge'), ['Cabridge']);
  t.strictSame(found('a 4-star inn for 42 at 4:15', '4'), ['4-star']);
  t.strictSame(found('it is expensive', 'inexpensive'), []);
  t.strictSame(found('...', ''), []);
});

t.test('a value may hold marks between capitals, and ends in no small word', async (t) => {
  const utterance = said("Fly me to Vancouver, BC, and book Andy & Yu 's at 9 am.");
  const spans = spansOf(utterance, tuning).map((span) => utterance.textOf(span));
  for (const value of ['Vancouver, BC', "Andy & Yu's", '9 am']) t.ok(spans.includes(value), value);
  t.strictSame(
    spans.filter((text) => /^(to|and) |, and| (to|at)$/.test(text)),
    [],
  );
});

t.test('a listed value within a longer one is not said', async (t) => {
  const deck = intents.flatMap(({ slots }) => slots).find(({ label }) => label === 'deck');
  t.match(signsOf(deck, said('Upper Lounge please'), tuning), { length: 1, 0: { value: 'Upper Lounge' } });
});

t.test('only so much of a line is read, be it words or marks', async (t) => {
  t.equal(said('go '.repeat(1e4)).tokens.length, tuning.limits.turn_words);
  t.equal(said('!'.repeat(1e4)).tokens.length, 2 * tuning.limits.turn_words);
  t.ok(said('1'.repeat(1e5)).text.length < 2000);
});

t.test('a long run of digits or days is no time or date, and does not hang the patterns', async (t) => {
  const [date, time] = ['date', 'time'].map((kind) => intents[0].slots.find((slot) => slot.kind === kind));
  for (const raw of [`${'1'.repeat(80)}x`, `${'day'.repeat(80)}x`, '9:99'])
    t.strictSame([date.normalise(raw), time.normalise(raw)], [undefined, undefined]);
  t.strictSame([date.normalise('Monday the 4th'), time.normalise('two pm')], ['Monday the 4th', 'two pm']);
});
