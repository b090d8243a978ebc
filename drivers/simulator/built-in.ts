/** The simulated car inside the daemon. It sleeps while the daemon is parked, and outlives a reload. */
import type { Clock } from '../../daemon/core/clock.js';
import { Listeners } from '../../daemon/core/listeners.js';
import type { CanFrame, ParkingPort } from '../can/bus.js';
import { VirtualBus } from '../can/virtual.js';
import type { VehicleMap } from '../formats/signal-map/types.js';
import { SimulatedCar } from './car.js';
import type { Fault } from './settings.js';
import { applyChange } from './steps.js';

const hashOf = ({ sources }: VehicleMap): string => sources.map(({ sha256 }) => sha256).join();

export class BuiltInCar {
  readonly bus: VirtualBus;
  readonly car: SimulatedCar;
  /** Those that are open and not parked. */
  readonly #awake = new Set<object>();

  constructor(
    private readonly map: VehicleMap,
    clock: Clock,
  ) {
    this.bus = new VirtualBus(clock);
    this.car = new SimulatedCar(map, this.bus.port(), clock);
  }

  /** Whether a map was loaded from the same files as this car's. */
  fits(map: VehicleMap): boolean {
    return hashOf(map) === hashOf(this.map);
  }

  get fault(): Fault | null {
    return this.car.presentFault;
  }

  apply(step: unknown): void {
    applyChange(step, this.map, this.car);
  }

  port(): ParkingPort {
    const port = this.bus.port();
    const frames = new Listeners<CanFrame>();
    const tell = (frame: CanFrame): void => frames.tell(frame);
    let deliver = tell;
    const setAwake = (awake: boolean): void => {
      if (awake) this.#awake.add(port);
      else this.#awake.delete(port);
      if (this.#awake.size > 0) this.car.wake();
      else this.car.sleep();
    };
    port.onFrame((frame) => deliver(frame));
    setAwake(true);
    return {
      onFrame: frames.add,
      send: (frame) => deliver === tell && port.send(frame),
      park: (watched, onFrame) => {
        deliver = (frame) => watched.some(({ bus, id }) => bus === frame.bus && id === frame.id) && onFrame(frame);
        setAwake(false);
        // A car that sleeps reports only its changes, so it first reports all.
        if (watched.length > 0) this.car.reportAll();
      },
      unpark: () => {
        deliver = tell;
        setAwake(true);
        this.car.reportAll();
      },
      close: () => {
        port.close();
        setAwake(false);
      },
    };
  }
}
