import t from 'tap';
import { VirtualClock } from '../../daemon/core/clock.js';
import { VehicleState } from '../../daemon/vehicle/state.js';
import { VirtualBus } from '../../drivers/can/virtual.js';
import { sampleValues } from '../../drivers/formats/signal-map/domain.js';
import { SimulatedCar } from '../../drivers/simulator/car.js';
import { applyStep } from '../../drivers/simulator/steps.js';
import { recordingLog, shippedMap } from '../vehicle/maps.js';

const WINDOW = 'Vehicle.Cabin.Door.Row1.DriverSide.Window.Position';
const reference = shippedMap('reference');

function rig(map = reference) {
  const clock = new VirtualClock();
  const bus = new VirtualBus(clock);
  const [car, port] = [new SimulatedCar(map, bus.port(), clock), bus.port()];
  const state = new VehicleState(map, port, clock, recordingLog());
  const sequences = new Map();
  const frameFor = (request) => {
    const message = map.signals.get(request.signal).request;
    sequences.set(message, (sequences.get(message) ?? 0) + 1);
    return message.compose([request], sequences.get(message), state);
  };
  const ask = (request, waitMs) => {
    port.send(frameFor(request));
    clock.tick(waitMs);
  };
  const step = (value) => {
    const waitMs = applyStep({ text: JSON.stringify(value), file: 'stdin', line: 3 }, map, car);
    clock.tick(waitMs + 1);
  };
  clock.tick(1);
  return { car, state, clock, port, frameFor, ask, step };
}

for (const map of [reference, shippedMap('van')]) {
  t.test(`every function of the ${map.name} reaches both ends of its range, and moves nothing else`, async (t) => {
    const { car, state, clock, ask } = rig(map);
    const wrong = [];
    for (const { name: signal, domain, request, readable } of map.signals.values()) {
      const values = request ? sampleValues(domain).filter((to) => request.fits([{ signal, to }])) : [];
      for (const to of new Set([...values.slice(-1), ...values.slice(0, 1)])) {
        ask({ signal, to }, 1);
        while (!car.settled) clock.tick(40);
        const others = Object.keys(car.takeChanges()).filter((name) => name !== signal);
        if (car.get(signal) !== to || (readable && state.read(signal) !== to) || others.length > 0) wrong.push(signal);
      }
    }
    t.same(wrong, []);
  });
}

t.test('a window travels 25% a second, and stays where it is stopped', async (t) => {
  const { car, state, ask } = rig();
  ask({ signal: WINDOW, to: 100 }, 2000);
  t.same([state.read(WINDOW), car.settled], [50, false]);
  ask({ signal: WINDOW, stop: true }, 2000);
  t.same([car.takeChanges(), car.settled], [{ [WINDOW]: 50 }, true]);
});

t.test('a request with a wrong CRC, a wrong length or an old counter is ignored', async (t) => {
  const { car, clock, port, frameFor } = rig();
  const signal = 'Vehicle.Cabin.Light.IsDomeOn';
  const frame = frameFor({ signal, to: true });
  const heeds = (data) => {
    port.send({ ...frame, data });
    clock.tick(1);
    return car.get(signal);
  };
  t.notOk(heeds(frame.data.map((byte, i) => (i === 0 ? byte ^ 1 : byte))));
  t.notOk(heeds(frame.data.slice(0, 7)));
  t.ok(heeds(frame.data));
  car.set(signal, false);
  t.notOk(heeds(frame.data));
});

t.test('each fault shows on the bus as it would in a car, and reset clears it', async (t) => {
  const { car, state, ask, step } = rig();
  for (const [fault, validity, position] of [
    ['ecu_silent', 'valid', 0],
    ['bad_crc', 'corrupt', 10],
    ['bus_off', 'stale', 0],
  ]) {
    step({ fault });
    ask({ signal: WINDOW, to: 10 }, 1100);
    t.same([state.inspect(WINDOW).validity, car.get(WINDOW)], [validity, position], fault);
    step({ reset: true, wait_ms: 200 });
    t.equal(state.read(WINDOW), 0);
  }
});

t.test('a car step is reported in frames, is no change by request, and null stops its message', async (t) => {
  const { car, state, step } = rig();
  step({ car: { 'Vehicle.Speed': -7.5, [WINDOW]: 30 } });
  t.same([state.read('Vehicle.Speed'), state.read(WINDOW), car.takeChanges()], [-7.5, 30, {}]);
  step({ car: { 'Vehicle.Speed': null }, wait_ms: 1100 });
  t.same([state.read('Vehicle.Speed'), state.read(WINDOW)], [undefined, 30]);
});

t.test('a bad step is refused whole, with its line', async (t) => {
  const { car, step } = rig();
  t.throws(() => step({ car: { [WINDOW]: 30, 'Vehicle.Sped': 1 } }), /stdin:3: unknown signal.*"Vehicle.Speed"/);
  t.equal(car.get(WINDOW), 0);
  t.throws(() => step({ car: { [WINDOW]: 101 } }), /cannot be 101. Use a number from 0 to 100/);
  t.throws(() => step({ fault: 'fire' }), /stdin:3: /);
  t.throws(() => step({ say: 'hello' }), /stdin:3: .*say/);
});
