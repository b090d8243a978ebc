import t from 'tap';
import type { Command, Effect, Value } from '../../daemon/core/types.js';
import type { Ruling } from '../../daemon/safety/types.js';
import { endOf, halt, message, peek, rig, S, verdictOf, write } from './rig.js';

const SAME = { tool: 'same' };
const idOf = (ruling?: Ruling) => ruling?.verdict.confirmationId as string;

t.test('the whitelist refuses what is unmapped, read-only, unlisted or cannot be stopped', async (t) => {
  const r = rig({ specs: { dome: null }, sandbox: { services: { outbox: async () => {}, shop: async () => {} } } });
  const refused: [Effect, string][] = [
    [write('dome', true), 'not_fitted'],
    [write('speed', 50), 'read_only'],
    [write('horn', true), 'default_deny'],
    [halt('low'), 'no_effect'],
    [message('k', { service: 'shop' }), 'default_deny'],
    [message('k', { service: 'toString' }), 'not_fitted'],
  ];
  for (const [effect, rule] of refused) {
    const { verdict, outcome } = r.ask(effect);
    t.match(verdict, { decision: 'reject', rule, layer: 'whitelist' });
    t.equal(outcome, undefined);
  }
  t.same(r.frames(), []);
});

t.test('values are checked against the map, whatever the resolver says', async (t) => {
  const r = rig();
  const bad: [Parameters<typeof write>[0], unknown][] = [
    ['dome', 1],
    ['dome', 'true'],
    ['wipers', 'FAST'],
    ['window', Number.NaN],
    ['window', '50'],
    ['window', null],
    ['temperature', 22.5],
    ['temperature', 22.3],
    ['color', '#12345'],
    ['color', '#1234567'],
    ['color', 'x#123456'],
    ['color', ['#123456']],
  ];
  for (const [key, value] of bad) {
    t.match(r.ask(write(key, value as Value)).verdict, { decision: 'reject', rule: 'bad_value', layer: 'parameters' });
  }
  for (const value of [15.75, 32.75]) {
    const verdict = {
      decision: 'reject',
      rule: 'out_of_range',
      layer: 'parameters',
      facts: { min: 16.25, max: 32.25 },
    };
    t.same(r.ask(write('temperature', value)).verdict, verdict);
  }
  t.same(r.frames(), []);
  const good = [write('temperature', 16.25), write('temperature', 32.25), write('temperature', 20.75 + 1e-9)];
  for (const effect of [...good, write('window', 33.3), write('color', '#00FF7F'), write('wipers', 'SLOW')]) {
    t.same(r.ask(effect).verdict, { decision: 'approve', rule: 'allowed', layer: 'context' });
  }
});

t.test("the position comes from the car, not from the resolver's `from`", async (t) => {
  const r = rig();
  r.report({ speed: 100, window: 20 });
  const ruling = r.ask({ kind: 'signal', signal: S.window, from: 100, to: 50 });
  t.equal(verdictOf(ruling), 'reject opening_at_speed');
  t.same(ruling.effect, { kind: 'signal', signal: S.window, from: 20, to: 50 });
  t.strictSame(r.ask(halt('window')).effect, halt('window'));
});

t.test('a call that stands for no effect is refused as a whole', async (t) => {
  const refusal = { layer: 'parameters', rule: 'out_of_range', facts: { min: 1, max: 2 } } as const;
  const [refused] = rig({ sandbox: { resolver: { resolve: () => ({ refusal }) } } }).submit([]);
  t.match(refused, { command: { turn: 1 }, effect: undefined, verdict: { decision: 'reject', ...refusal } });
  const r = rig();
  t.match(r.submit([]), [{ verdict: { decision: 'reject', rule: 'no_effect', layer: 'whitelist' } }]);
  const invalid = { decision: 'reject', rule: 'bad_arguments', layer: 'parameters' };
  t.match(r.ask(write('dome', true), 'front_left', { origin: 'root' as 'undo' }).verdict, invalid);
  t.match(r.ask(write('dome', true), 'front_left', { args: null as unknown as Command['args'] }).verdict, invalid);
  t.match(r.lines, [{ msg: 'a call could not be resolved', turn: 3 }]);
  t.same(r.frames(), []);
});

t.test('one refused part does not stop the others, and rulings keep their order', async (t) => {
  const r = rig();
  r.report({ speed: 50, rain: 50 });
  const command = (...effects: Effect[]): Command => {
    return { turn: 1, seat: 'front_left', origin: 'addressed', tool: 'x', args: { effects } };
  };
  const rulings = r.sandbox.submit([
    command(write('trunk', true), write('dome', true)),
    command(),
    command(write('window', 9)),
  ]);
  const verdicts = ['reject trunk_open_moving', 'approve allowed', 'reject no_effect', 'confirm opening_in_rain'];
  t.same(rulings.map(verdictOf), verdicts);
  t.same(r.frames(), ['0 dome=true']);
});

t.test('of two targets in a sentence the last that is not refused wins', async (t) => {
  const r = rig();
  const [first] = r.submit([write('shade', 30), write('shade', 60)]);
  t.equal(await endOf(first), 'failed superseded');
  r.report({ window: 50, speed: 100 });
  r.submit([write('window', 0), write('window', 100)]);
  t.same(r.frames(), ['0 shade=60', '0 window=0']);
  r.report({ rain: 50, speed: 0 });
  const rulings = r.submit([write('sunroof', 30), write('sunroof', 60), write('sunroof', 200), write('dome', true)]);
  t.same(rulings.map(verdictOf), [
    'reject superseded',
    'confirm opening_in_rain',
    'reject out_of_range',
    'approve allowed',
  ]);
  t.equal(rulings[0]?.verdict.layer, 'rate');
  t.same(r.submit([write('sunroof', 30), halt('sunroof')]).map(verdictOf), ['reject superseded', 'approve stop']);
});

const ONE_BEAM = `rules:
  - {id: last_low, level: L0, signals: [${S.low}], to: {is: false}, when: {signal: ${S.high}, is: false}, decision: reject}
  - {id: last_high, level: L0, signals: [${S.high}], to: {is: false}, when: {signal: ${S.low}, is: false}, decision: reject}`;

t.test('effects that are safe alone and unsafe together do not both pass', async (t) => {
  const r = rig({ locked: ONE_BEAM });
  r.report({ low: true, high: true });
  const rulings = r.submit([write('low', false), write('high', false)]);
  t.same(rulings.map(verdictOf), ['approve allowed', 'reject last_high']);
  t.strictSame(rulings[1]?.verdict.facts, {}, 'nothing is unknown');
  t.same(r.frames(), ['0 low=false']);
});

t.test('an earlier part is judged against a later one', async (t) => {
  const r = rig();
  const rulings = r.submit([write('dome', true), write('window', 100), write('childLock', true)], 'rear_left');
  t.same(rulings.map(verdictOf), ['approve allowed', 'reject child_lock', 'approve allowed']);
});

t.test('a request that is still on its way counts against the next', async (t) => {
  const r = rig();
  r.report({ low: true, high: true, daylight: 0 });
  r.ask(write('low', false));
  r.report({ speed: 20 });
  t.equal(verdictOf(r.ask(write('high', false))), 'reject only_light_off_moving');
});

t.test('a light that has been asked for does not count until it is on', async (t) => {
  const r = rig();
  r.report({ high: true, daylight: 0, speed: 50 });
  t.same(r.submit([write('low', true), write('high', false)]).map(verdictOf), [
    'approve allowed',
    'reject only_light_off_moving',
  ]);
});

t.test('a movement is halted by a request that would forbid it', async (t) => {
  const r = rig();
  const opening = r.ask(write('window', 100), 'rear_left');
  r.ask(write('childLock', true));
  r.tick(0);
  t.equal(await endOf(opening), 'failed forbidden child_lock');
});

t.test('a rule that reads the signal it guards sees the car, not the request', async (t) => {
  const rules = `rules: [{id: far, level: L1, signals: [${S.shade}], when: {signal: ${S.shade}, above: 50}, decision: reject}]`;
  const r = rig({ rules });
  r.ask(write('shade', 100));
  t.same(r.frames(), ['0 shade=100']);
});

t.test(
  'the same call within a second is refused, from any seat, and a refusal does not restart the second',
  async (t) => {
    const r = rig();
    r.tick(5000);
    r.ask(write('dome', true), 'front_left', SAME);
    r.tick(999);
    t.match(r.ask(write('dome', true), 'rear_left', SAME).verdict, {
      decision: 'reject',
      rule: 'repeated_call',
      layer: 'rate',
    });
    t.equal(verdictOf(r.ask(write('dome', false), 'front_left', SAME)), 'approve allowed', 'other arguments');
    r.tick(1);
    t.equal(verdictOf(r.ask(write('dome', true), 'front_left', SAME)), 'approve allowed');
  },
);

t.test("a call is the same whatever its keys' order, and not if it reaches another thing", async (t) => {
  const resolve = ({ seat }: Command) => ({ effects: [write(seat === 'front_left' ? 'window' : 'sunroof', 100)] });
  const r = rig({ sandbox: { resolver: { resolve } } });
  r.submit([], 'front_left', { ...SAME, args: { a: 1, b: 2 } });
  t.same(r.submit([], 'front_left', { ...SAME, args: { b: 2, a: 1 } }).map(verdictOf), ['reject repeated_call']);
  t.same(r.submit([], 'rear_left', { ...SAME, args: { a: 1, b: 2 } }).map(verdictOf), ['approve allowed']);
});

t.test('a repeat never refuses a stop, a yes, or a call that was refused before', async (t) => {
  const r = rig();
  r.ask(halt('window'), 'unknown', SAME);
  t.same(r.ask(halt('window'), 'unknown', SAME).verdict, { decision: 'approve', rule: 'stop', layer: 'whitelist' });
  r.ask(write('trunk', true), 'rear_left', SAME);
  t.equal(verdictOf(r.ask(write('trunk', true), 'front_left', SAME)), 'approve allowed');
  r.ask(write('sunroof', 100), 'front_left', SAME);
  r.report({ rain: 50 });
  for (const _ of [1, 2]) {
    t.same(r.answer(r.ask(write('sunroof', 100), 'front_left', SAME)).map(verdictOf), ['approve opening_in_rain']);
  }
});

t.test('the effects that need a yes share one question, and nothing moves before it', async (t) => {
  const r = rig();
  r.report({ rain: 21 });
  const [window, sunroof] = r.submit([write('window', 100), write('sunroof', 100)]) as [Ruling, Ruling];
  t.equal(idOf(window), idOf(sunroof));
  t.equal(window.outcome, undefined);
  r.tick(1000);
  t.match(r.answer(window), [{ command: { turn: 2, tool: 'tool1' } }, { command: { turn: 2 } }]);
  t.same(r.frames(), ['1000 window=100 sunroof=100']);
  t.equal(r.sandbox.answer(idOf(window), 'front_left', true, 3), undefined, 'a yes is good once');
});

t.test('a no drops the effects', async (t) => {
  const r = rig();
  const question = r.ask(message());
  t.same(r.answer(question, false), []);
  t.equal(r.sandbox.isPending(idOf(question)), false);
  t.same(r.delivered, []);
});

t.test('only the seat that was asked can answer, and only after the question', async (t) => {
  const r = rig();
  const id = idOf(r.ask(message(), 'rear_left'));
  const other = idOf(r.ask(message('other'), 'front_left'));
  t.same([id, other], ['c1', 'c2']);
  t.equal(r.sandbox.answer(id, 'rear_left', true, 9), undefined);
  r.sandbox.asked(id);
  t.equal(r.sandbox.answer(id, 'front_left', true, 9), undefined);
  t.equal(r.sandbox.answer(id, 'unknown', true, 9), undefined);
  t.equal(r.sandbox.answer(id, 'rear_left', true, 9)?.length, 1);
  t.equal(r.sandbox.isPending(other), true);
});

t.test('a confirmation lapses 15 s after the question, however often it is put', async (t) => {
  const r = rig();
  const id = idOf(r.ask(message()));
  r.tick(20_000);
  t.equal(r.sandbox.asked(id), 35_000);
  r.tick(14_999);
  t.equal(r.sandbox.asked(id), 35_000);
  t.equal(r.sandbox.isPending(id), true);
  r.tick(1);
  t.equal(r.sandbox.isPending(id), false);
  t.equal(r.sandbox.asked(id), undefined);
  t.equal(r.sandbox.answer(id, 'front_left', true, 9), undefined);
});

t.test("a confirmation lapses on that seat's next command or remark, and not on another's", async (t) => {
  const r = rig();
  const id = idOf(r.ask(message()));
  r.ask(write('dome', true), 'rear_left');
  t.equal(r.sandbox.isPending(id), true);
  const next = idOf(r.ask(message('next')));
  t.equal(r.sandbox.isPending(id), false);
  r.sandbox.withdraw('front_left');
  t.equal(r.sandbox.isPending(next), false);
});

t.test('a yes is judged afresh, and answers only the question that was put', async (t) => {
  const r = rig({ rules: 'rules: [{id: sure, level: L2, signals: [openings], decision: confirm}]' });
  r.report({ rain: 50 });
  const second = r.answer(r.ask(write('sunroof', 100)))[0] as Ruling;
  t.equal(verdictOf(second), 'confirm sure');
  t.same(r.answer(second).map(verdictOf), ['approve sure']);
  const question = r.ask(write('window', 100));
  r.report({ speed: 100 });
  t.same(r.answer(question).map(verdictOf), ['reject opening_at_speed']);
});

t.test('what was asked about cannot be altered before the yes', async (t) => {
  const r = rig();
  const effect = message();
  const question = r.ask(effect);
  for (const each of [effect, question.effect]) Object.assign((each as { args: object }).args, { text: 'other' });
  r.answer(question);
  t.same(r.delivered, [{ text: 'running late' }]);
});

t.test('a service acts at most once for a key', async (t) => {
  const r = rig();
  const questions = r.submit([message('a'), message('a'), message('b')]);
  t.same(questions.map(verdictOf), Array(3).fill('confirm irreversible'));
  t.same(await Promise.all(r.answer(questions[0] as Ruling).map(endOf)), Array(3).fill('confirmed'));
  t.equal(r.delivered.length, 2);
  t.equal(r.clock.pending.size, 0);
});

t.test('the last 1,024 keys are remembered', async (t) => {
  const r = rig({ locked: 'services: {outbox: {irreversible: false}}', sandbox: { audit: undefined } });
  r.submit(Array.from({ length: 1025 }, (_, key) => message(String(key))));
  r.ask(message('1'));
  t.equal(r.delivered.length, 1025);
  r.ask(message('0'));
  t.equal(r.delivered.length, 1026);
});

t.test('either the policy or the tool can mark a service as irreversible', async (t) => {
  t.equal(verdictOf(rig().ask(message('k', { irreversible: false }))), 'confirm irreversible');
  const r = rig({
    locked: 'services: {outbox: {irreversible: false}}',
    rules: 'rules: [{id: sure, level: L1, irreversible: true, decision: confirm}]',
  });
  t.equal(verdictOf(r.ask(message())), 'confirm sure');
  t.equal(verdictOf(r.ask(message('k', { irreversible: false }))), 'approve allowed');
});

t.test('a service that throws has failed, and one that hangs is unconfirmed', async (t) => {
  const outbox = ({ onceKey }: { onceKey: string }) => {
    if (onceKey === 'throws') throw new Error('running late');
    return new Promise<void>(() => {});
  };
  const r = rig({ sandbox: { services: { outbox } } });
  const [thrown, hung] = r.answer(r.submit([message('throws'), message('hangs')])[0] as Ruling);
  t.equal(await endOf(thrown), 'failed service_error');
  r.tick(9999);
  t.equal(await endOf(hung), 'pending');
  r.tick(1);
  t.equal(await endOf(hung), 'unconfirmed feedback_lost');
  t.same(r.lines, []);
});

t.test('onFrame hears of each frame with a request, and of no idle frame', async (t) => {
  const turns: [number, string][] = [];
  const onFrame = ({ data }: { data: Uint8Array }, turn: number) => turns.push([turn, String(data)]);
  const r = rig({ message: { pulseMs: 100 }, sandbox: { onFrame, audit: undefined } });
  r.ask(write('dome', true));
  r.ask(write('low', true));
  r.ask(write('high', true));
  r.tick(2000);
  t.same(turns, [
    [1, '0|dome=true'],
    [2, '1|dome=true low=true'],
    [3, '2|dome=true low=true high=true'],
  ]);
  t.same(r.lines, []);
});

t.test('a lock-out refuses everything but a stop, and says why', async (t) => {
  const r = rig({ sandbox: { lockOut: { reason: 'policy_changed', message: '', mapIsTrusted: true } } });
  for (const effect of [write('dome', true), message()]) {
    t.same(r.ask(effect).verdict, {
      decision: 'reject',
      rule: 'locked_out',
      layer: 'whitelist',
      facts: { reason: 'policy_changed' },
    });
  }
  r.ask(halt('window'));
  t.same(r.frames(), ['0 window=stop']);
});

t.test('under a signal map that is not the signed one, no frame at all is sent', async (t) => {
  const lockOut = { reason: 'vehicle_changed', message: '', mapIsTrusted: false } as const;
  const r = rig({ message: { cycleMs: 100 }, sandbox: { lockOut } });
  r.sandbox.recover();
  t.equal(verdictOf(r.ask(halt('window'))), 'reject locked_out');
  const windingDown = r.sandbox.windDown();
  r.tick(1000);
  await windingDown;
  await r.sandbox.close();
  t.same(r.frames(), []);
});

t.test('a value between two levels, or one that the car has no request for, is refused', async (t) => {
  const r = rig({
    specs: { shade: { domain: { type: 'number', min: 0, max: 100, step: undefined, levels: [0, 33, 100] } } },
    message: { fits: (requests) => requests.every((request) => !('to' in request) || request.to !== false) },
  });
  for (const effect of [write('shade', 40), write('trunk', false)]) {
    t.match(r.ask(effect).verdict, { rule: 'bad_value', layer: 'parameters' });
  }
  t.equal(verdictOf(r.ask(write('shade', 33))), 'approve allowed');
});

t.test("a service's own ending and data reach the outcome, and the data stays out of the audit", async (t) => {
  const ending = {
    status: 'unconfirmed',
    reason: 'no_feedback',
    data: { fields: { name: 'Ann' }, items: [] },
  } as const;
  const r = rig({ sandbox: { services: { outbox: async () => ending } } });
  t.same(await peek(r.answer(r.ask(message()))[0]), { ...ending, effect: message() });
  t.equal(JSON.stringify(r.audit).includes('Ann'), false);
});

t.test('a function that cannot be taken back needs a yes', async (t) => {
  const r = rig();
  t.equal(verdictOf(r.ask({ ...write('dome', true), irreversible: true } as Effect)), 'confirm irreversible');
});

t.test('the time for a yes starts again when the question has been spoken, and only once', async (t) => {
  const r = rig();
  const id = idOf(r.ask(message()));
  r.sandbox.asked(id);
  r.tick(5000);
  r.sandbox.spoken(id);
  r.tick(14_999);
  r.sandbox.spoken(id);
  t.equal(r.sandbox.isPending(id), true);
  r.tick(1);
  r.sandbox.spoken(id);
  t.equal(r.sandbox.isPending(id), false);
});

t.test('a pause halts a movement, and leaves no frame and no timer until it is resumed', async (t) => {
  const r = rig({ message: { cycleMs: 100 } });
  const opening = r.ask(write('window', 100));
  await Promise.all([r.sandbox.pause(), r.clock.advance(200)]);
  t.match(
    [await endOf(opening), ...r.sent.slice(-3).map(({ text }) => text)].join(),
    /failed shutdown,.*window=stop.*idle$/,
  );
  const { length } = r.sent;
  t.equal(verdictOf(r.ask(halt('window'))), 'reject shutting_down');
  t.same([r.clock.pending.size, r.sent.length], [0, length]);
  r.sandbox.resume();
  t.equal(r.clock.pending.size, 1, 'the cycle runs again');
  const light = r.ask(write('dome', true));
  r.report({ dome: true });
  r.tick(100);
  t.equal(await endOf(light), 'confirmed');
});

t.test('a stop that could not leave before a pause does not leave after it', async (t) => {
  const r = rig();
  r.ask(write('window', 100));
  r.bus.off = true;
  await Promise.all([r.sandbox.pause(), r.clock.advance(100)]);
  r.bus.off = false;
  r.sandbox.resume();
  r.tick(100);
  t.same(r.frames(), ['0 window=100']);
});

t.test('resume opens nothing that was closed or locked out', async (t) => {
  const [during, after] = [rig(), rig()];
  const locked = rig({ sandbox: { lockOut: { reason: 'bad_signature', mapIsTrusted: false } } });
  await Promise.all([during.sandbox.pause(), during.sandbox.close(), during.clock.advance(100)]);
  await Promise.all([after.sandbox.pause(), after.clock.advance(100)]);
  await Promise.all([after.sandbox.close(), locked.sandbox.pause()]);
  for (const r of [during, after, locked]) {
    r.sandbox.resume();
    t.same([r.ask(halt('window')).verdict.decision, r.sent], ['reject', []]);
  }
});

t.test('a bus that should sleep gets no idle frames though others talk, but still a request and its end', async (t) => {
  let sleepy = true;
  const r = rig({ message: { cycleMs: 100 }, sandbox: { shouldBusSleep: () => sleepy } });
  r.tick(1000);
  r.ask(write('dome', true));
  r.tick(1000);
  t.same(r.frames(), ['1000 dome=true', '1100 idle']);
  sleepy = false;
  r.tick(500);
  t.ok(r.sent.length > 4);
});
