/** What a scenario runs against: the simulated car in virtual time, or a real bus in real time. */
import type { CanPort } from '../../../drivers/can/bus.js';
import { VirtualBus } from '../../../drivers/can/virtual.js';
import type { VehicleMap } from '../../../drivers/formats/signal-map/types.js';
import { SimulatedCar } from '../../../drivers/simulator/car.js';
import { type Clock, realClock, sleep, VirtualClock } from '../../core/clock.js';

export interface Rig {
  readonly clock: Clock;
  readonly port: CanPort;
  /** Undefined on a real bus. */
  readonly car: SimulatedCar | undefined;
  /** Lets this much time pass, or less if `done` comes true. */
  pass(durationMs: number, done?: () => boolean): Promise<void>;
  close(): void;
}

export function simulatedRig(map: VehicleMap): Rig {
  const clock = new VirtualClock();
  const bus = new VirtualBus(clock);
  const car = new SimulatedCar(map, bus.port(), clock);
  return { clock, port: bus.port(), car, pass: (ms, done) => clock.advance(ms, done), close: () => car.close() };
}

const POLL_MS = 5;

export function realRig(port: CanPort): Rig {
  const pass = async (durationMs: number, done?: () => boolean): Promise<void> => {
    const endMs = realClock.nowMs() + durationMs;
    while (realClock.nowMs() < endMs && !done?.()) {
      await sleep(realClock, Math.min(endMs - realClock.nowMs(), done ? POLL_MS : durationMs));
    }
  };
  return { clock: realClock, port, car: undefined, pass, close: () => port.close() };
}
