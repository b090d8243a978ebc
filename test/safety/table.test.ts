import t from 'tap';
import type { Speaker, Value } from '../../daemon/core/types.js';
import { roleOf } from '../../daemon/safety/judge.js';
import { type CarOptions, rig, S, verdictOf, write } from './rig.js';

/** A car on which the shade is free, and one rule speaks about it. */
const withRule = (keys: string, options: CarOptions = {}) =>
  rig({
    ...options,
    locked: `free: [${S.shade}]`,
    rules: `rules: [{id: mine, level: L1, signals: [${S.shade}], ${keys}}]`,
  });
const fired = (r: ReturnType<typeof rig>, to: Value = 50) => r.ask(write('shade', to)).verdict.rule === 'mine';

const FAST = `{signal: ${S.speed}, above: 80}`;
const WET = `{signal: ${S.rain}, above: 20}`;
/** For speed low, unknown and high, each with rain low, unknown and high: n(o), m(aybe) or y(es). */
for (const [condition, expected] of [
  [`{all: [${FAST}, ${WET}]}`, 'nnn nmm nmy'],
  [`{any: [${FAST}, ${WET}]}`, 'nmy mmy yyy'],
  [`{not: ${FAST}}`, 'yyy mmm nnn'],
]) {
  t.test(`doubt refuses and never approves: ${condition}`, async (t) => {
    const [rejecting, approving] = ['reject', 'approve'].map((decision) =>
      withRule(`when: ${condition}, decision: ${decision}`),
    );
    const truths = [80, undefined, 81].map((speed) =>
      [20, undefined, 21].map((rain) => {
        const [rejects, approves] = [rejecting, approving].map((r) => {
          r?.report({ speed, rain });
          return fired(r as ReturnType<typeof rig>);
        });
        return { 'false false': 'n', 'true false': 'm', 'true true': 'y' }[`${rejects} ${approves}`];
      }),
    );
    t.equal(truths.map((row) => row.join('')).join(' '), expected);
  });
}

t.test('comparisons are strict, and every key must hold', async (t) => {
  const firing = (to: string) => {
    const r = withRule(`to: ${to}, decision: reject`);
    return [0, 10, 11, 19, 20, 100].filter((value) => fired(r, value));
  };
  t.same(firing('{above: 10, below: 20}'), [11, 19]);
  t.same(firing('{is: 10}'), [10]);
  t.same(firing('{is_not: 10}'), [0, 11, 19, 20, 100]);
});

t.test('a verdict names the unknown inputs only when the rule fired because of them', async (t) => {
  const r = withRule(`when: {any: [${FAST}, ${WET}, ${WET}]}, decision: reject, facts: {limit: 80}`);
  r.report({ rain: undefined, shade: undefined });
  t.strictSame(r.ask(write('shade', 50)).verdict, {
    decision: 'reject',
    rule: 'mine',
    layer: 'context',
    facts: { limit: 80, unknown: [S.rain] },
  });
  r.report({ speed: 100 });
  t.strictSame(r.ask(write('shade', 50)).verdict.facts, { limit: 80 });
});

t.test('opening and closing are judged from where the thing is', async (t) => {
  const firing = (change: string, from: Value | undefined, options?: CarOptions) => {
    const r = withRule(`change: ${change}, decision: reject`, options);
    r.report({ shade: from });
    return [0, 50, 100].filter((to) => fired(r, to));
  };
  t.same(firing('opens', 50), [100]);
  t.same(firing('closes', 50), [0]);
  t.same(firing('opens', undefined), [50, 100]);
  t.same(firing('closes', undefined), [0, 50]);
  const stepped = { specs: { shade: { domain: { type: 'enum', values: [100, 0, 50] } } } } as const;
  t.same(firing('opens', undefined, stepped), [50, 100]);
  t.same(firing('closes', undefined, stepped), [0, 50]);
});

t.test(
  'a stale position is reported as unknown; with no feedback, any move but closing is simply opening',
  async (t) => {
    const stale = withRule('change: opens, decision: reject');
    stale.report({ shade: undefined });
    t.strictSame(stale.ask(write('shade', 10)).verdict.facts, { unknown: [S.shade] });
    const blind = withRule('change: opens, decision: reject', { specs: { shade: { readable: false } } });
    t.match(blind.ask(write('shade', 10)).verdict, { decision: 'reject', facts: { unknown: undefined } });
    t.equal(verdictOf(blind.ask(write('shade', 0))), 'approve allowed');
  },
);

t.test('a flag opens by becoming true', async (t) => {
  const r = withRule('change: opens, decision: reject', {
    specs: { shade: { readable: false, domain: { type: 'boolean' } } },
  });
  t.same([fired(r, false), fired(r, true)], [false, true]);
});

t.test('a rule can test where a command came from', async (t) => {
  const r = withRule('origin: [wakeFree, planner], decision: confirm');
  t.equal(verdictOf(r.ask(write('shade', 50), 'front_left', { origin: 'wakeFree' })), 'confirm mine');
  t.equal(verdictOf(r.ask(write('shade', 50), 'front_left', { origin: 'undo' })), 'approve allowed');
});

t.test("the driver's seat follows the car's side, and a seat that is not one is unknown", async (t) => {
  const seats = ['front_left', 'front_right', 'rear_left', 'rear_right', 'unknown', 'driver'] as Speaker[];
  const roles = (side: 'left' | 'right') => seats.map((seat) => roleOf(seat, side)).join(' ');
  t.equal(roles('left'), 'driver front_passenger rear rear unknown unknown');
  t.equal(roles('right'), 'front_passenger driver rear rear unknown unknown');
  const r = rig({ driverSide: 'right' });
  t.equal(verdictOf(r.ask(write('trunk', true), 'front_left')), 'reject trunk_open_not_driver');
  t.equal(verdictOf(r.ask(write('trunk', true), 'front_right')), 'approve allowed');
});

t.test(
  'rain says shut and stale air says open: the level decides, then the stricter, whatever the order',
  async (t) => {
    const winner = (rainLevel: string, airLevel: string) => {
      const air = `{id: air, level: ${airLevel}, signals: [${S.shade}], change: opens, decision: approve}`;
      const rain = `{id: rain, level: ${rainLevel}, signals: [${S.shade}], change: opens, when: ${WET}, decision: reject}`;
      return [`${air}, ${rain}`, `${rain}, ${air}`].map((rules) => {
        const r = rig({ locked: `free: [${S.shade}]`, rules: `rules: [${rules}]` });
        r.report({ rain: 50 });
        return r.ask(write('shade', 50)).verdict.rule;
      });
    };
    t.same([winner('L1', 'L1'), winner('L1', 'L2'), winner('L2', 'L1')].flat(), [
      'rain',
      'rain',
      'rain',
      'rain',
      'air',
      'air',
    ]);
  },
);

t.test('each repeat rule has its own window', async (t) => {
  const r = rig({
    rules: `rules: [{id: slow, level: L2, signals: [${S.trunk}], repeat_within_ms: 5000, decision: reject}]`,
  });
  const again = () =>
    r.submit([write('trunk', true), write('dome', true)], 'front_left', { tool: 'same' }).map(verdictOf);
  again();
  r.tick(4999);
  t.same(again(), ['reject slow', 'approve allowed']);
});
