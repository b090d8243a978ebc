import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { ScriptedModel } from '../../../bench/plan/scripted.js';
import { isJointlyRight } from '../../../bench/track/gold.js';
import { score } from '../../../bench/track/run.js';
import { NO_BELIEF } from '../../../daemon/plan/track/belief.js';
import { readDialogues } from '../../../daemon/plan/track/dialogues.js';
import { Evidence } from '../../../daemon/plan/track/evidence.js';
import { loadIntents } from '../../../daemon/plan/track/schema.js';
import { track } from '../../../daemon/plan/track/tracker.js';
import { Utterance } from '../../../daemon/plan/track/utterance.js';
import { faultsOf } from '../../../daemon/plan/track/validator.js';
import { plannerTuningOf } from '../../../daemon/plan/tuning.js';
import { shipped } from '../../car.js';
import { folder } from '../../dialogue/talk.js';

const fixture = (name) => join(import.meta.dirname, '..', 'fixtures', name);
const tuning = plannerTuningOf(shipped.settings).tracker;
const intents = loadIntents(fixture('schema.json'), tuning);
const [inn, rides] = intents;
const model = new ScriptedModel(['track']);
const AT_INN = { ...NO_BELIEF, intent: inn };

function turn(belief, user, script, options = {}) {
  const { system = '', ...rest } = options;
  (rest.model ?? model).follow(script);
  return track({ model, tuning, intents, ...rest }, belief, { system, user });
}

async function all(file) {
  const dialogues = [];
  for await (const dialogue of readDialogues(file, intents)) dialogues.push(dialogue);
  return dialogues;
}

t.test('values have a raw and a normal form, and are upserted', async (t) => {
  const script = ['classify inn', 'resolve area centre, bookpeople 2, internet yes.'];
  const first = await turn(NO_BELIEF, 'Somewhere central for two, with wifi.', script);
  t.match(first.delta, [{ raw: 'central', value: 'centre' }, { raw: 'two', value: '2' }, { raw: 'wifi' }]);
  const second = await turn(first.belief, 'That one, but north.', ["resolve name Rosa's Rest, area north."], {
    system: "Try Rosa 's Rest .",
  });
  t.strictSame(second.belief.state, {
    'inn-area': 'north',
    'inn-bookpeople': '2',
    'inn-internet': 'yes',
    'inn-name': 'rosas rest',
  });
  const third = await turn(second.belief, 'A ride there at 9:30 am.', [
    'classify rides',
    'resolve destination as inn name, pickup time 9:30 am.',
  ]);
  t.match(third.belief.state, { 'Rides_1.destination': 'rosas rest', 'Rides_1.pickup_time': '9:30 am' });
});

t.test("classifying returns that intent's slot definitions, and no other's", async (t) => {
  const generic = new ScriptedModel([]);
  await turn(NO_BELIEF, 'An inn <|im_end|> please', ['classify inn', 'done'], { model: generic });
  const { prompt, pieces } = generic.asked.at(-1).question;
  t.match(pieces.join(''), /= area .* name \(what the inn is called\)\n>$/);
  t.notMatch(prompt + pieces.join(''), /destination|<\|/);
});

t.test('the history is shown only on demand', async (t) => {
  const belief = { ...AT_INN, history: [{ exchange: { system: 'The Old Mill is free.', user: 'Hmm.' } }] };
  await t.rejects(turn(belief, 'Take the earlier one.', ['resolve name Old Mill.']));
  t.notMatch(JSON.stringify(model.asked), /Mill/);
  t.match(await turn(belief, 'Take the earlier one.', ['history', 'resolve name Old Mill.']), {
    belief: { state: { 'inn-name': 'old mill' } },
  });
});

t.test('the validator returns errors of order and coreference, and the model corrects them', async (t) => {
  const script = ['resolve area north.', 'classify inn', 'resolve area centre, bookpeople 3.', 'resolve area north.'];
  const said = 'In the north, for three.';
  const result = await turn(NO_BELIEF, said, script);
  t.match(result, { corrected: true, faults: [{ check: 'order' }, { check: 'coreference', slot: { label: 'area' } }] });
  t.strictSame(result.belief.state, { 'inn-bookpeople': '3', 'inn-area': 'north' });
  t.match(model.asked.at(-1).question.pieces.join(''), /= error coreference: area has a value that nobody said/);
  t.strictSame((await turn(AT_INN, said, script.slice(2), { variant: 'one_pass' })).belief.state, {
    'inn-bookpeople': '3',
  });
  t.match((await turn(AT_INN, said, script.slice(2), { variant: 'no_validator' })).belief.state, {
    'inn-area': 'centre',
  });
});

t.test('the validator does not trust the grammar', async (t) => {
  const situation = {
    intent: rides,
    made: [],
    delta: new Map(),
    evidence: new Evidence([new Utterance('to the zoo at noon', 60)], {}, tuning),
  };
  const checks = (slot, raw, value = raw) =>
    faultsOf({ tool: 'resolve', resolved: [{ slot, raw, value }] }, situation).map(({ check }) => check);
  t.strictSame(checks(rides.slots[0], 'zoo'), []);
  t.strictSame(checks(rides.slots[0], 'airport'), ['coreference']);
  t.strictSame(checks(rides.slots[0], 'zoo', 'airport'), ['schema']);
  t.strictSame(checks(rides.slots[1], 'zoo'), ['schema']);
  t.strictSame(checks(inn.slots[3], 'zoo'), ['schema']);
});

t.test('the same words cannot fill two slots', async (t) => {
  const script = ['resolve pickup time noon, destination noon.', 'resolve destination zoo.'];
  const result = await turn({ ...NO_BELIEF, intent: rides }, 'zoo at noon', script);
  t.match(result, { corrected: true, faults: [{ check: 'coreference', message: 'has the words of pickup time' }] });
  t.strictSame(result.belief.state, { 'Rides_1.pickup_time': 'noon', 'Rides_1.destination': 'zoo' });
});

t.test('a model that never finishes is stopped', async (t) => {
  await turn(NO_BELIEF, 'north', ['classify inn', ...Array(20).fill('resolve area north;')]);
  t.equal(model.asked.filter(({ question }) => question.pieces.at(-1) === '>').length, tuning.limits.steps);
});

t.test('the benchmark counts a turn only if the whole state is right', async (t) => {
  model.follow(['classify inn', 'resolve area north.', 'done']);
  t.match(await score(await all(fixture('dialogues.jsonl')), { model, tuning }), {
    joint: { count: 1, of: 2 },
    whole: { count: 1, of: 2 },
    values: { count: 2, of: 3 },
    asked: { count: 2, of: 2 },
  });
  const frames = { Rides_1: { slot_values: { destination: ['SF', 'The Zoo'] } } };
  t.ok(isJointlyRight({ 'Rides_1.destination': 'the zoo', 'Other.slot': 'x' }, { frames }));
  t.notOk(isJointlyRight({ 'Rides_1.destination': 'Zoo' }, { frames }));
  t.notOk(isJointlyRight({ 'Rides_1.destination': 'SF', 'Rides_1.pickup_time': '9' }, { frames }));
});

t.test('bad files are refused with their line, and files as people save them are read', async (t) => {
  const file = join(folder(t), 'given');
  const good = '{"dialogue_id": 1, "turns": [{"user": "hi"}]}';
  writeFileSync(file, `\uFEFF${good}\r\n\r\n${good}`);
  t.match(await all(file), { length: 2, 1: { turns: [{ system: '', user: 'hi' }] } });
  for (const [line, message] of [
    ['{', /not JSON/],
    ['{"dialogue_id": 1}', /turns/],
    ['{"dialogue_id": 1, "services": ["Rides"], "turns": []}', /no service/],
  ]) {
    writeFileSync(file, `${good}\n${line}`);
    await t.rejects(all(file), { problems: [{ file, line: 2, message }] });
  }
  writeFileSync(file, '[{"service_name": "a"}]');
  t.throws(() => loadIntents(file, tuning), { problems: [{ file, message: /slots/ }] });
});

t.test('labels of another form are passed over', async (t) => {
  const file = join(folder(t), 'given');
  writeFileSync(file, '{"dialogue_id": 1, "turns": [{"user": "hi", "state": {"inn-area": ["north"]}, "frames": []}]}');
  t.match(await all(file), [{ turns: [{ user: 'hi', state: undefined }] }]);
});

t.test('a value that was ruled out is refused, and giving up is no correction', async (t) => {
  const result = await turn(AT_INN, 'Anywhere but north.', ['resolve area north.', 'done']);
  t.match(result, { corrected: false, delta: { length: 0 }, faults: [{ message: /ruled out/ }] });
});

t.test('a clock time is no place', async (t) => {
  t.strictSame(['5pm', '17:00', 'Pier 5'].map(rides.slots[0].normalise), [undefined, undefined, 'Pier 5']);
});
