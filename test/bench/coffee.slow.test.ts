import t from 'tap';
import { speechSpan } from '../../bench/board/script.js';
import { COFFEE_CONFIG, isWhollyRight } from '../../bench/speech/coffee.js';
import { atPeakRatio } from '../../bench/speech/orders.js';
import { medianOf } from '../../bench/speech/turnaround.js';
import { loadConfiguration } from '../../daemon/app/configuration.js';
import { Session } from '../../daemon/cli/replay/session.js';
import { loadSettings } from '../../daemon/core/settings.js';

t.test('the coffee menu works by configuration alone, and only a whole order is judged right', async (t) => {
  const session = new Session({ configuration: loadConfiguration(loadSettings(COFFEE_CONFIG)) });
  t.teardown(() => session.close());
  const result = await session.step({
    say: "I'd like a double shot 12 oz iced mocha with sugar and a bit of soy milk",
  });
  const some = { numberOfShots: 'double shot', size: 'twelve ounce', coffeeDrink: 'iced mocha', sugarAmount: 'sugar' };
  t.ok(isWhollyRight(result, { slots: { ...some, milkAmount: 'a bit of soy milk' } }));
  t.notOk(isWhollyRight(result, { slots: { ...some, milkAmount: 'soy milk' } }));
  t.notOk(isWhollyRight(result, { slots: some }));
  t.match(await session.step({ say: 'turn on the dome light' }), { actions: [{ outcome: 'confirmed' }] });
});

t.test('the measures: the end of speech, a median in which a miss is never, and the noise level', async (t) => {
  const speech = new Float32Array(8192).fill(0.001).fill(0.5, 3200, 6400);
  t.same(speechSpan(speech), [3200, 6400]);
  t.same(medianOf([300, 100, Infinity]), { median_ms: 300, interval_ms: [100, Infinity] });
  t.same(medianOf(Array.from({ length: 100 }, (_, i) => i + 1)).interval_ms, [40, 61]);
  const mixed = atPeakRatio(new Float32Array(4096).fill(0.2, 2048), Float32Array.of(0.9), 0, 20);
  t.same(
    [mixed[0], mixed[4095]].map((sample) => sample.toFixed(4)),
    [(0.5 / 11).toFixed(4), '0.5000'],
  );
});
