import t from 'tap';
import { loadWakeTuning } from '../../daemon/listen/wake/tuning.js';
import { decide } from '../../daemon/safety/table.js';
import { drive, shipped } from '../car.js';

const { policy, map, settings } = shipped;

t.test('of all actuators and services, a wake-free command may use only the harmless few', async (t) => {
  const passes = (rules, spec) => {
    const write = spec && { spec, from: undefined, to: 0 };
    const situation = { write, role: 'driver', origin: 'wakeFree', sinceSameCallMs: Infinity, confirmed: [] };
    const origins = rules.filter(({ level, origin }) => level === 'L0' && origin);
    return decide(origins, { ...situation, read: () => undefined, requested: () => undefined }).decision === 'approve';
  };
  t.same(
    [...policy.actuators].filter(([name, rules]) => passes(rules, map.signals.get(name))).map(([name]) => name),
    ['Vehicle.Cabin.HVAC.IsAirConditioningActive', 'Vehicle.Cabin.Infotainment.Media.Volume'],
  );
  t.same(
    [...policy.services].filter(([, { rules }]) => passes(rules)).map(([name]) => name),
    ['places', 'navigation', 'media', 'head_unit'],
  );
});

t.test('every shipped wake-free command is understood and allowed, and a flow gains no authority', async (t) => {
  const session = drive(t);
  const verdicts = async (text, lang) => {
    await session.step({ wait_ms: 1100 });
    const sound = { lang, hypotheses: [{ text, score: 0, guided: false }] };
    const { turn } = session.assistant.turns.begin({ sound, seat: 'unknown', origin: 'wakeFree', woken: false });
    await session.step({ wait_ms: 500 });
    return [...new Set([...turn.lookups, ...turn.settled].map(({ ruling }) => ruling.verdict.rule))];
  };
  for (const [lang, texts] of Object.entries(loadWakeTuning(settings).commands)) {
    for (const text of texts) t.same(await verdicts(text, lang), ['allowed'], text);
  }
  for (const text of ['open the window', 'call Mom', 'turn on the high beams']) {
    t.same(await verdicts(text, 'en'), ['needs_wake_word'], text);
  }
});
