import t from 'tap';
import type { Effect, Verdict } from '../../daemon/core/types.js';
import { Gate } from '../../daemon/safety/gate.js';
import type { CanFrame } from '../../drivers/can/bus.js';
import type { RequestMessage } from '../../drivers/formats/signal-map/types.js';
import { type CarOptions, fakeCar, fakeLog, fakeMap, message as text, write } from './rig.js';

function gateOn(options: CarOptions = {}) {
  const car = fakeCar(options);
  const { log, lines } = fakeLog();
  const policy = { decision: 'approve' as Verdict['decision'] };
  const calls: unknown[] = [];
  const gate = new Gate({
    ...car,
    log,
    services: { outbox: async (effect) => void calls.push(effect) },
    timing: { permit_ms: 1500, unseen_travel_ms: 5000 },
    rejudge: () => ({ decision: policy.decision, rule: 'some_rule', layer: 'context' }),
    onSent: () => {},
  });
  const issue = (effect: Effect = write('dome', true)) =>
    gate.issue({ command: { turn: 1, seat: 'front_left', origin: 'addressed' }, effect, confirmed: [] }, 'allowed');
  return { ...car, gate, issue, lines, policy, calls, message: car.map.requestMessages[0] as RequestMessage };
}

t.test('a permit is good for one frame', async (t) => {
  const { gate, issue, message, frames } = gateOn();
  const permit = issue();
  t.equal(gate.transmit(message, [permit], 0), true);
  t.equal(gate.transmit(message, [permit], 1), false);
  t.same(frames(), ['0 dome=true']);
});

t.test('repeats within a pulse do not lengthen it', async (t) => {
  const { gate, issue, message, clock } = gateOn({ message: { pulseMs: 100 } });
  const permit = issue();
  gate.transmit(message, [permit], 0);
  clock.tick(99);
  t.equal(gate.transmit(message, [permit], 1), true);
  clock.tick(1);
  t.equal(gate.transmit(message, [permit], 2), false);
});

t.test('a permit expires', async (t) => {
  const { gate, issue, message, clock } = gateOn();
  const [first, second] = [issue(), issue()];
  clock.tick(1499);
  t.equal(gate.transmit(message, [first], 0), true);
  clock.tick(1);
  t.equal(gate.transmit(message, [second], 1), false);
});

t.test("a copied permit, an altered one and another gate's do not pass", async (t) => {
  const { gate, issue, message, frames } = gateOn();
  const permit = issue();
  t.throws(() => Object.assign(permit.effect, { to: false }));
  t.throws(() => Object.assign(permit, { effect: write('trunk', true) }));
  t.equal(gate.transmit(message, [permit, { ...permit }], 0), false);
  t.equal(gate.transmit(message, [gateOn().issue()], 0), false);
  t.same(frames(), []);
});

t.test('the policy is asked again at the frame, and only an approval passes', async (t) => {
  const { gate, issue, message, policy } = gateOn();
  const permit = issue();
  for (const decision of ['reject', 'confirm'] as const) {
    policy.decision = decision;
    t.equal(gate.transmit(message, [permit], 0), false);
  }
});

const { compose } = fakeMap().requestMessages[0] as RequestMessage;
const altered = (change: Partial<CanFrame>): CarOptions => ({
  message: { compose: (...args) => ({ ...(compose(...args) as CanFrame), ...change }) },
});

for (const [name, options, why] of [
  ['holds more than was permitted', altered({ data: Buffer.from('0|dome=true trunk=true') }), 'a stray request'],
  ['has another id', altered({ id: 0x13 }), 'not the message that the map lists'],
  ['has an extended id', altered({ extended: true }), 'not the message'],
  ['is for another bus', altered({ bus: 'chassis' }), 'not the message'],
  ["is not the signal's own", { specs: { dome: { request: undefined } } }, 'not the message'],
  ['asks for an unmapped signal', { specs: { dome: null } }, 'not the message'],
] as const) {
  t.test(`a frame that ${name} is held back and logged`, async (t) => {
    const { gate, issue, message, frames, lines } = gateOn(options);
    t.equal(gate.transmit(message, [issue(write('low', true)), issue()], 0), false);
    t.same(frames(), []);
    t.match(lines, [{ msg: 'the gate held back a frame', message: 'Request', err: { message: why } }]);
  });
}

t.test('a message that the map does not list is never sent, even idle', async (t) => {
  const { gate, message } = gateOn();
  t.equal(gate.transmit({ ...message }, [], 0), false);
  t.equal(gate.transmit(message, [], 0), true);
});

t.test('a frame that needs a stale copy is not sent, and that is no fault', async (t) => {
  const { gate, issue, message, lines } = gateOn({ message: { compose: () => undefined } });
  t.equal(gate.transmit(message, [issue()], 0), false);
  t.same(lines, []);
});

t.test('a permit for a service is good for one call', async (t) => {
  const { gate, issue, calls } = gateOn();
  const permit = issue(text());
  await gate.call(permit);
  await t.rejects(gate.call(permit), { message: 'the permit does not pass' });
  t.same(calls, [text()]);
});
