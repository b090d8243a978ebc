import t from 'tap';
import { endOf, halt, peek, rig, S, verdictOf, write } from './rig.js';

const BLIND = { specs: { window: { readable: false } } };

t.test('the frame leaves before submit returns, and "done" waits for the car', async (t) => {
  const r = rig();
  const ruling = r.ask(write('dome', true));
  t.same(r.frames(), ['0 dome=true']);
  r.tick(999);
  t.equal(await endOf(ruling), 'pending');
  r.report({ dome: true });
  r.tick(0);
  t.same(await peek(ruling), {
    effect: { kind: 'signal', signal: S.dome, from: false, to: true },
    status: 'confirmed',
    observed: true,
  });
  r.tick(50);
  t.equal(r.clock.pending.size, 0, 'nothing keeps the daemon awake');
});

t.test('a silent ECU fails after a second without progress, and no stop follows', async (t) => {
  const r = rig();
  const ruling = r.ask(write('window', 100));
  r.tick(1000);
  t.equal(await endOf(ruling), 'pending');
  r.tick(50);
  t.match(await peek(ruling), { status: 'failed', reason: 'no_response', observed: 0 });
  r.report({ speed: 100 });
  r.tick(5000);
  t.same(r.frames(), ['0 window=100']);
});

t.test('progress buys time, and a step away or back does not', async (t) => {
  const r = rig();
  const ruling = r.ask(write('window', 100));
  for (const window of [10, 20, 30]) {
    r.tick(900);
    r.report({ window });
  }
  r.tick(500);
  r.report({ window: 25 });
  r.tick(400);
  r.report({ window: 30 });
  r.tick(100);
  t.equal(await endOf(ruling), 'pending');
  r.tick(50);
  t.equal(await endOf(ruling), 'failed no_response');
});

t.test('a value within the tolerance counts as reached, and one beyond it does not', async (t) => {
  const r = rig({ specs: { window: { tolerance: 2 } } });
  const ruling = r.ask(write('window', 50));
  r.report({ window: 47 });
  r.tick(100);
  t.equal(await endOf(ruling), 'pending');
  r.report({ window: 48 });
  r.tick(0);
  t.equal(await endOf(ruling), 'confirmed');
  t.equal(await endOf(r.ask(write('window', 49))), 'confirmed already', 'it is at rest as soon as it has arrived');
});

t.test('a value already reached sends nothing', async (t) => {
  const r = rig();
  t.match(await peek(r.ask(write('window', 0))), { status: 'confirmed', reason: 'already', observed: 0 });
  r.report({ dome: true });
  t.equal(await endOf(r.ask(write('dome', true))), 'confirmed already', 'a switch that has just changed is not moving');
  t.same(r.frames(), []);
  t.equal(r.clock.pending.size, 0);
});

t.test('a stale report does not count as reached', async (t) => {
  const r = rig();
  r.silence('shade');
  r.tick(1000);
  const ruling = r.ask(write('shade', 0));
  r.tick(1050);
  t.same(r.frames(), ['1000 shade=0']);
  t.equal(await endOf(ruling), 'unconfirmed feedback_lost');
});

t.test('a window that someone is moving by hand needs the frame though it shows the target', async (t) => {
  const r = rig();
  r.tick(1000);
  r.report({ window: 50, sunroof: 50 });
  r.tick(399);
  const passing = r.ask(write('window', 50));
  r.tick(1);
  t.equal(await endOf(r.ask(write('sunroof', 50))), 'confirmed already');
  t.same(r.frames(), ['1399 window=50']);
  t.equal(await endOf(passing), 'pending');
  r.tick(450);
  t.equal(await endOf(passing), 'confirmed');
});

t.test('neither a first report nor jitter is a movement', async (t) => {
  const r = rig({ specs: { window: { tolerance: 1 } }, unseen: 'sunroof' });
  r.report({ sunroof: 30, window: 1 });
  t.equal(await endOf(r.ask(write('sunroof', 30))), 'confirmed already');
  t.equal(await endOf(r.ask(write('window', 1))), 'confirmed already');
});

t.test('off straight after on is sent, and is not confirmed by the report from before', async (t) => {
  const r = rig();
  const on = r.ask(write('dome', true));
  const off = r.ask(write('dome', false));
  r.tick(20);
  r.report({ dome: true });
  r.tick(1380);
  t.same(r.frames(), ['0 dome=true', '0 dome=false']);
  t.equal(await endOf(on), 'failed superseded');
  t.equal(await endOf(off), 'pending');
  r.tick(50);
  t.equal(await endOf(off), 'failed no_response');
});

t.test('passing through a new target is not arriving', async (t) => {
  const r = rig();
  r.ask(write('window', 100));
  const half = r.ask(write('window', 50));
  for (const window of [40, 50, 60, 70]) {
    r.report({ window });
    r.tick(300);
  }
  r.tick(1000);
  t.equal(await endOf(half), 'failed no_response');
});

t.test('a stop is confirmed once the car has reported the thing at rest', async (t) => {
  const r = rig();
  const opening = r.ask(write('window', 100));
  r.tick(100);
  const stop = r.ask(halt('window'), 'rear_left');
  t.equal(await endOf(opening), 'failed superseded');
  r.tick(100);
  r.report({ window: 5 });
  r.tick(399);
  t.equal(await endOf(stop), 'pending');
  r.tick(1);
  t.match(await peek(stop), { status: 'confirmed', observed: 5 });
  t.same(r.frames(), ['0 window=100', '100 window=stop']);
});

t.test('a stop is sent and waited for even when nothing is known to move', async (t) => {
  const r = rig();
  r.tick(1000);
  const stop = r.ask(halt('window'));
  r.tick(350);
  t.equal(await endOf(stop), 'pending');
  r.tick(50);
  t.equal(await endOf(stop), 'confirmed');
  t.same(r.frames(), ['1000 window=stop']);
});

t.test('a stop is not confirmed by silence, by an invalid report or while the thing moves on', async (t) => {
  const r = rig();
  r.report({ shade: undefined });
  const [silent, invalid, ignored] = r.submit([halt('window'), halt('shade'), halt('sunroof')]);
  r.tick(100);
  r.silence('window');
  for (let sunroof = 1; sunroof < 15; sunroof++) {
    r.report({ sunroof });
    r.tick(100);
  }
  t.equal(await endOf(silent), 'unconfirmed feedback_lost');
  t.equal(await endOf(invalid), 'unconfirmed feedback_lost');
  t.equal(await endOf(ignored), 'failed no_response');
  t.equal(r.sent.length, 1);
});

t.test('a movement that becomes forbidden half-way is stopped at once', async (t) => {
  const r = rig();
  const ruling = r.ask(write('window', 100));
  r.tick(10);
  r.report({ window: 25, speed: 81 });
  r.tick(0);
  t.same(r.frames(), ['0 window=100', '10 window=stop']);
  t.match(await peek(ruling), { status: 'failed', reason: 'forbidden', rule: 'opening_at_speed', observed: 25 });
  r.tick(5000);
  t.equal(r.sent.length, 2);
  t.equal(r.clock.pending.size, 0);
});

t.test('a movement is stopped when an input goes stale, though that raises no event', async (t) => {
  const r = rig();
  r.silence('speed');
  r.tick(500);
  const ruling = r.ask(write('window', 100));
  r.tick(600);
  t.same(r.frames(), ['500 window=100', '1000 window=stop']);
  t.match(await peek(ruling), { reason: 'forbidden', facts: { unknown: [S.speed] } });
});

t.test('rain stops an opening that nobody confirmed, and not one that was', async (t) => {
  const r = rig();
  const unasked = r.ask(write('window', 100));
  r.report({ rain: 50 });
  const [confirmed] = r.answer(r.ask(write('sunroof', 100)));
  r.tick(500);
  t.equal(await endOf(unasked), 'failed forbidden opening_in_rain');
  t.equal(await endOf(confirmed), 'pending');
});

t.test('a switch that becomes forbidden after its frame has left still gets the true outcome', async (t) => {
  const r = rig();
  const ruling = r.ask(write('trunk', true));
  r.report({ speed: 20 });
  r.tick(100);
  r.report({ trunk: true });
  r.tick(0);
  t.equal(await endOf(ruling), 'confirmed');
  t.same(r.frames(), ['0 trunk=true']);
});

t.test('an overshoot within the tolerance is not a forbidden opening', async (t) => {
  const r = rig({ specs: { window: { tolerance: 2 } } });
  r.report({ window: 100, speed: 100 });
  const ruling = r.ask(write('window', 50));
  r.report({ window: 49 });
  r.tick(500);
  t.equal(await endOf(ruling), 'confirmed');
});

t.test('with no feedback the outcome is unconfirmed, and the movement is still watched', async (t) => {
  const r = rig(BLIND);
  r.tick(1000);
  const ruling = r.ask(write('window', 100));
  r.tick(0);
  t.equal(await endOf(ruling), 'unconfirmed no_feedback');
  r.tick(4960);
  r.report({ speed: 100 });
  r.tick(100);
  t.same(r.frames(), ['1000 window=100', '5960 window=stop']);
  t.equal(r.audit.filter(({ event }) => event === 'outcome').length, 1);
  t.equal(r.clock.pending.size, 0);
});

t.test('an unseen movement is over after its travel time', async (t) => {
  const r = rig(BLIND);
  r.ask(write('window', 100));
  r.tick(5000);
  r.report({ speed: 100 });
  r.tick(100);
  t.same(r.frames(), ['0 window=100']);
});

t.test('a movement whose feedback is lost is watched on', async (t) => {
  const r = rig();
  const ruling = r.ask(write('window', 100));
  r.report({ window: undefined });
  r.tick(2000);
  t.equal(await endOf(ruling), 'unconfirmed feedback_lost');
  r.report({ speed: 100 });
  r.tick(0);
  t.same(r.frames(), ['0 window=100', '2000 window=stop']);
});

t.test('when a new target cannot be sent, the movement that it replaced is stopped', async (t) => {
  const r = rig();
  r.ask(write('window', 100));
  r.ask(write('dome', true));
  r.bus.off = true;
  const rulings = r.submit([write('window', 20), write('window', 30), write('sunroof', 30), write('dome', false)]);
  t.same(await Promise.all(rulings.map(endOf)), ['failed superseded', ...Array(3).fill('failed not_sent')]);
  r.tick(100);
  r.bus.off = false;
  r.tick(2000);
  t.same(r.frames(), ['0 window=100', '0 dome=true', '120 window=stop']);
});

t.test("only the driver may override another seat's movement", async (t) => {
  const r = rig();
  r.ask(write('window', 100), 'rear_left');
  t.equal(verdictOf(r.ask(write('window', 0), 'front_right')), 'reject seat_conflict');
  t.equal(verdictOf(r.ask(write('sunroof', 50), 'front_right')), 'approve allowed', 'another thing');
  t.equal(verdictOf(r.ask(write('window', 60), 'rear_left')), 'approve allowed', 'its own movement');
  t.equal(verdictOf(r.ask(write('window', 0), 'front_left')), 'approve allowed');
  t.equal(verdictOf(r.ask(write('window', 10), 'rear_left')), 'reject seat_conflict');
  r.ask(halt('window'), 'front_right');
  t.equal(verdictOf(r.ask(write('window', 10), 'rear_left')), 'approve allowed', 'a stop is no movement');
  t.equal(verdictOf(r.ask(write('window', 20), 'rear_left')), 'approve allowed', 'and gives no claim');
  r.ask(write('dome', true));
  t.equal(verdictOf(r.ask(write('dome', false), 'rear_left')), 'approve allowed', 'nor is a switch');
});

t.test("repeating the driver's target does not take the movement over", async (t) => {
  const r = rig();
  r.ask(write('window', 100));
  t.equal(verdictOf(r.ask(write('window', 100), 'rear_left')), 'approve allowed');
  t.equal(verdictOf(r.ask(write('window', 0), 'rear_left')), 'reject seat_conflict');
});

t.test('closing stops what moves and settles every outcome before it returns', async (t) => {
  const r = rig({ capacity: 1 });
  const rulings = r.submit([write('window', 100), write('sunroof', 100), write('dome', true), write('shade', 100)]);
  r.tick(40);
  void r.sandbox.close();
  const frames = ['0 window=100', '20 sunroof=100', '40 dome=true', '40 window=stop', '40 sunroof=stop'];
  t.same(r.frames(), frames);
  t.same(await Promise.all(rulings.map(endOf)), Array(4).fill('failed shutdown'));
  t.match(r.ask(write('low', true)).verdict, { decision: 'reject', rule: 'shutting_down', layer: 'whitelist' });
  t.equal(verdictOf(r.ask(halt('window'))), 'reject shutting_down');
  await r.sandbox.close();
  t.same(r.frames(), frames);
  t.equal(r.clock.pending.size + r.listeners.size, 0);
});

t.test('a stop that is waiting its turn still leaves at closing', async (t) => {
  const r = rig({ capacity: 1 });
  const stops = r.submit([halt('window'), halt('sunroof')]);
  await r.sandbox.close();
  t.same(r.frames(), ['0 window=stop', '0 sunroof=stop']);
  t.same(await Promise.all(stops.map(endOf)), ['failed shutdown', 'failed shutdown']);
});

t.test('a start after a crash stops every motor', async (t) => {
  const r = rig();
  r.sandbox.recover();
  t.same(r.frames(), ['0 window=stop sunroof=stop shade=stop']);
  t.match(r.audit, [{ event: 'frame', turn: 0, requests: [{ seat: 'unknown', origin: 'addressed', rule: 'stop' }] }]);
});

t.test('one report after a gap does not confirm a stop, unless it shows the position from before', async (t) => {
  const r = rig({ unseen: 'shade' });
  const stops = r.submit([halt('window'), halt('sunroof'), halt('shade')]);
  r.report({ window: undefined, sunroof: undefined });
  r.tick(500);
  r.report({ window: 12, sunroof: 0, shade: 12 });
  r.tick(399);
  t.same(await Promise.all(stops.map(endOf)), ['pending', 'confirmed', 'pending']);
});

t.test('a stop that could not leave is not tried anew, though it took over a movement', async (t) => {
  const r = rig();
  r.ask(write('window', 100));
  r.bus.off = true;
  const stop = r.ask(halt('window'));
  r.tick(2000);
  t.equal(await endOf(stop), 'failed not_sent');
  r.bus.off = false;
  r.tick(5000);
  t.same(r.frames(), ['0 window=100']);
});

t.test('progress buys time for a movement that began from an unknown position', async (t) => {
  const r = rig({ unseen: 'shade' });
  const ruling = r.ask(write('shade', 100));
  for (const shade of [25, 50, 75, 100]) {
    r.tick(900);
    r.report({ shade });
  }
  r.tick(0);
  t.equal(await endOf(ruling), 'confirmed');
});

t.test('a window that ran the wrong way is still taken to be moving once its request has failed', async (t) => {
  const r = rig();
  r.report({ window: 50 });
  r.tick(1000);
  const ruling = r.ask(write('window', 100));
  r.tick(950);
  r.report({ window: 40 });
  r.tick(150);
  t.equal(await endOf(ruling), 'failed no_response');
  r.ask(write('window', 40));
  t.equal(r.frames().at(-1), '2100 window=40');
});

t.test("a movement is another seat's until its halt has left, though not once someone has said stop", async (t) => {
  const r = rig({ capacity: 1 });
  r.report({ window: 50, sunroof: 50, shade: 50 });
  r.submit([write('window', 100), write('sunroof', 100), write('shade', 100)], 'rear_left');
  r.tick(100);
  r.report({ speed: 90 });
  r.tick(0);
  t.equal(r.frames().at(-1), '100 window=stop');
  t.equal(verdictOf(r.ask(write('sunroof', 0), 'rear_right')), 'reject seat_conflict');
  t.equal(verdictOf(r.ask(write('window', 0), 'rear_right')), 'approve allowed');
  r.bus.off = true;
  r.ask(halt('shade'), 'rear_left');
  t.equal(verdictOf(r.ask(write('shade', 0), 'rear_right')), 'approve allowed');
});
