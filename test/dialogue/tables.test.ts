import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import t from 'tap';
import { readTransitions } from '../../daemon/app/transition-log.js';
import { DRAWINGS } from '../../daemon/dialogue/drawing.js';
import { flowProblems } from '../../daemon/dialogue/flow-check.js';
import { loadFlows } from '../../daemon/dialogue/flows.js';
import { funnels } from '../../daemon/dialogue/funnel.js';
import { seatState } from '../../daemon/dialogue/state.js';
import { drive, shipped, signals } from '../car.js';
import { done, folder, IDLE_MS, talker } from './talk.js';

t.test('a table that would strand a conversation is refused, with its line', async (t) => {
  const dir = folder(t);
  const ask = (next) => `{ ask: to, say: ask_callee, next: { answered: ${next} } }`;
  for (const [states, message] of [
    [`{ a: ${ask('b')} }`, /unknown state "b"/],
    [`{ a: ${ask('end')}, b: ${ask('end')} }`, /nothing leads to the state b/],
    [`{ a: ${ask('b')}, b: ${ask('a')} }`, /the state a is a dead end/],
    ['{ a: { ask: to, say: ask_callee, next: { answered: end, known: a } } }', /a loop that nothing bounds/],
    ['{ a: { flow: mine, next: { done: end } } }', /contains itself/],
    ['{ a: { flow: destination, next: { done: end } } }', /unknown slot "query"/],
    ['{ a: { call: place_cal, next: { done: end } } }', /unknown tool "place_cal"/],
    ['{ a: { call: place_call, args: { to: $too }, next: { done: end } } }', /unknown slot "too"/],
    ['{ a: { choose: contact, next: { chosen: end } } }', /unknown search result/],
    [
      '{ a: { search: place_call, into: contact, next: { none: end, one: end, many: end } } }',
      /unknown revocable service tool/,
    ],
  ]) {
    const file = join(dir, 'mine.yaml');
    writeFileSync(file, `flows:\n  mine: { description: x, slots: [to, contact], start: a, states: ${states} }\n`);
    const known = { catalogue: shipped.catalogue, signals: [...shipped.map.signals.keys()] };
    t.match(flowProblems(loadFlows([...shipped.settings.flows, dir]), known)[0], { file, line: 2, message }, states);
  }
});

t.test('each drawing shows the states and their transitions', async (t) => {
  const call = [['call', shipped.flows.flows.call]];
  t.match(DRAWINGS.text(call).join('\n'), /● who \(ask for to\)\n {4}└─ answered → search/);
  t.ok(DRAWINGS.mermaid(call).includes('    call__search -->|many| call__choose'));
  t.ok(DRAWINGS.dot(call).includes('    call__dial -> call__end [label="done"];'));
});

t.test('the funnel shows where people gave up', async (t) => {
  const stateDir = folder(t);
  const talk = talker(t, { stateDir });
  await talk(
    'book a table for 2 at 7 at Oak Grill',
    'yes',
    'book a table for 2',
    'cancel',
    'book a table',
    'x',
    'y',
    'z',
  );
  await talk('book a table for 2', { wait_ms: IDLE_MS }, 'book a table');
  await talk();
  const [{ stages, ...totals }] = funnels(readTransitions(stateDir).transitions);
  t.strictSame(totals, { flow: 'book_table', started: 5, done: 1, open: 1 });
  t.strictSame(stages.slice(0, 2), [
    { state: 'book_table.people', reached: 5, misses: 3, left: { gave_up: 1 } },
    { state: 'book_table.time', reached: 3, misses: 0, left: { cancelled: 1, expired: 1 } },
  ]);
});

const YES = ['yes', '好的', '确认'];
const SAID = [
  ...[
    'book a table',
    'book a table for 2 at 7 at Oak Grill',
    'text Mom saying hi',
    '发短信',
    'call Sam',
    '给妈妈打电话',
    'find coffee',
  ],
  ...[
    'navigate',
    'play some jazz and call Mom',
    'open the other window',
    'open the sunroof and call Dad',
    'turn on the AC',
  ],
  ...[
    'four',
    '七点',
    'the second one',
    'mom',
    'rear left',
    'no, make it 5',
    'go there',
    'a bit more',
    '副驾也一样',
    'blah',
  ],
  ...['change the time', 'no, turn on the AC', 'undo that and call Dad', 'the first one and turn off the AC'],
  ...['undo', 'change it back', 'no', '算了', 'stop', 'continue', 'say that again', ...YES, ...YES, ...YES],
];
const IRREVERSIBLE = ['send_message', 'place_call', 'book_table'];

const anyStep = fc.oneof(
  {
    weight: 14,
    arbitrary: fc.record({
      say: fc.constantFrom(...SAID),
      seat: fc.constantFrom('front_left', 'front_left', 'front_left', 'front_left', 'rear_left'),
      after_ms: fc.constantFrom(0, 0, 0, 1100),
    }),
  },
  fc.constantFrom(
    { restart: true },
    { wait_ms: 15_000 },
    { car: signals({ 'Body.Raindetection.Intensity': 60 }) },
    { call: { tool: 'dialogue.yes', args: {} }, seat: 'front_left', after_ms: 50 },
  ),
);

t.test('no sequence of inputs hangs a flow, or acts without a valid yes', async (t) => {
  const session = drive(t);
  let irreversibles = 0;
  const property = fc.asyncProperty(fc.array(anyStep, { minLength: 12, maxLength: 24 }), async (steps) => {
    await session.step({ reset: true });
    /** By seat: the read-back that its last step ended with. A wait or a restart ends them all. */
    const open = new Map();
    for (const step of steps) {
      const result = await session.step(step);
      for (const { tool, args } of done(result).filter(({ tool }) => IRREVERSIBLE.includes(tool))) {
        irreversibles++;
        if (!YES.includes(step.say) || open.get(step.seat) !== JSON.stringify([tool, args]))
          throw new Error(`${tool} had no yes`);
      }
      const asked = result.actions.findLast(({ decision }) => decision === 'confirm');
      if (step.restart || step.wait_ms) open.clear();
      else if (step.say !== 'say that again') open.set(step.seat, asked && JSON.stringify([asked.tool, asked.args]));
      if (step.say && result.reply === '') throw new Error('no reply');
      for (const state of session.assistant.seats.states.values()) {
        seatState.parse(JSON.parse(JSON.stringify(state)));
        if (state.tasks.some(({ phase }) => phase === 'calling' || phase === 'committed'))
          throw new Error('a task is stuck');
      }
    }
    // One cancel for each flow that can be open, and one for a question of the sandbox.
    const { seats } = session.assistant;
    for (const seat of ['front_left', 'rear_left']) {
      for (let left = seats.of(seat).tasks.length + 1; left > 0; left--)
        await session.step({ say: 'cancel', seat, after_ms: 0 });
      if (seats.of(seat).tasks.length > 0) throw new Error('cancel left a flow open');
    }
    const { awaiting, actions } = await session.step({ say: 'turn on the dome light', after_ms: 0 });
    return awaiting === null && actions[0].outcome === 'confirmed';
  });
  await fc.assert(property, { seed: 7, numRuns: Number(process.env.CABIND_PROPERTY_RUNS ?? 30) });
  t.ok(irreversibles > 4, `${irreversibles} irreversible calls were checked`);
});
