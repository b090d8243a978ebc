/** The flood's source: the reference car with its time sped up, so every frame is mapped and has a valid CRC. */
import { fileURLToPath } from 'node:url';
import { openCarBus } from '../../daemon/cli/bus.js';
import { type Cancel, every, realClock, VirtualClock } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import { loadSettings } from '../../daemon/core/settings.js';
import type { CanPort } from '../../drivers/can/bus.js';
import { loadVehicleMap } from '../../drivers/formats/signal-map/load.js';
import type { VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { SimulatedCar } from '../../drivers/simulator/car.js';

export const FLOOD_CAR_FILE: string = fileURLToPath(import.meta.url);

const BURST_MS = 2;
/** A source that cannot keep up drops its backlog, so that it still hears requests. The benchmark reports the rate. */
const LONGEST_CATCH_UP_MS = 50;
/** A window may open, and the trunk may not. */
const SPEED_KMH = 60;

export function startFlood(map: VehicleMap, port: CanPort, framesPerS: number): { sent(): number; stop: Cancel } {
  const clock = new VirtualClock();
  let sent = 0;
  const send: CanPort['send'] = (frame) => port.send(frame) && ++sent > 0;
  const car = new SimulatedCar(map, { send, onFrame: (listener) => port.onFrame(listener), close() {} }, clock);
  car.set('Vehicle.Speed', SPEED_KMH);
  const speedUp = framesPerS / map.statusMessages.reduce((sum, { periodMs }) => sum + 1000 / periodMs, 0);
  let lastMs = realClock.nowMs();
  const stop = every(realClock, BURST_MS, () => {
    const nowMs = realClock.nowMs();
    clock.tick(Math.min(LONGEST_CATCH_UP_MS, nowMs - lastMs) * speedUp);
    lastMs = nowMs;
  });
  return { sent: () => sent, stop };
}

// As a child process it floods a real interface, and answers any message with its count.
if (process.argv[1] === FLOOD_CAR_FILE) {
  const [iface = '', framesPerS] = process.argv.slice(2);
  const map = loadVehicleMap(loadSettings().vehicle);
  const flood = startFlood(map, await openCarBus([iface], map, createLogger('silent')), Number(framesPerS));
  process.on('message', () => process.send?.(flood.sent()));
  process.on('disconnect', () => process.exit());
}
