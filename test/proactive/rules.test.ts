import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { refusalAfter, restsUntilMs } from '../../daemon/proactive/budget.js';
import { loadProactiveTuning } from '../../daemon/proactive/rules.js';
import { shipped, signals } from '../car.js';
import { folder } from '../dialogue/talk.js';
import { configuration, driver } from '../memory/driver.js';

function overlaid(t, text) {
  const proactive = join(folder(t), 'mine.yaml');
  writeFileSync(proactive, text);
  return loadProactiveTuning({ proactive }, shipped.map, [...shipped.catalogue.functions.keys()]);
}

const RAIN = { car: signals({ 'Body.Raindetection.Intensity': 60 }) };

t.test('an overlay changes a rule, or switches prompts off', async (t) => {
  const text = `rules:
  rain:
    when: { all: [{ signal: Vehicle.Body.Raindetection.Intensity, above: 50 }] }
    offer: [{ tool: wipers, args: { action: "on" } }]`;
  const talk = (yaml) => driver(t, { configuration: { ...configuration, proactive: overlaid(t, yaml) } });
  await talk(text)([RAIN, { reply: /wipers/ }], ['yes', { did: ['wipers'] }]);
  await talk(`${text}\nenabled: false`)([RAIN, { reply: /^$/ }]);
});

t.test('a slip in a rule is named with its line', async (t) => {
  const rule = (when, tool = 'fan') =>
    `rules:\n  mine:\n    again_after_ms: 1\n    when: ${when}\n    offer: [{ tool: ${tool} }]`;
  for (const [text, message] of [
    [rule('{ signal: Vehicle.Sped, above: 1 }'), /mine.yaml:4: unknown signal.*Vehicle.Speed/],
    [rule('{ signal: Vehicle.Speed }'), /:4: nothing is asked/],
    [rule('{ signal: Vehicle.Speed, is: fast }'), /:4: .*cannot be compared/],
    [rule('{ signal: Vehicle.Speed, is: 1 }', 'fann'), /:5: unknown tool/],
  ])
    t.throws(() => overlaid(t, text), { message });
});

t.test('a kind rests longer with each refusal, silence adds up to one, and a wrong clock binds nothing', async (t) => {
  const limits = shipped.proactive.refusal;
  const hours = (...responses) => {
    const refusal = responses.reduce((before, one) => refusalAfter(before, one, 1e12, limits), undefined);
    return refusal && Math.max(0, restsUntilMs(refusal, 1e12, limits) - 1e12) / 3_600_000;
  };
  t.strictSame(
    [1, 2, 3, 9].map((count) => hours(...Array(count).fill('refused'))),
    [1, 8, 64, 168],
  );
  t.strictSame(
    [hours('ignored', 'ignored'), hours('ignored', 'ignored', 'ignored'), hours('refused', 'welcome')],
    [0, 1, undefined],
  );
  t.equal(restsUntilMs({ count: 1, atMs: 4e12, unanswered: 0 }, 1e12, limits), 0);
});
