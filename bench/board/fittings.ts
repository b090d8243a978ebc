/** Inside the daemon under test: the microphone, loudspeaker and car that `subject.ts` commands. */
import type { DaemonOptions } from '../../daemon/app/daemon.js';
import { type Clock, realClock, sleep, VirtualClock, wallMs } from '../../daemon/core/clock.js';
import { Loudspeaker } from '../../drivers/audio/loudspeaker.js';
import { pacedDevice } from '../../drivers/audio/paced-device.js';
import { RecordingMicrophone } from '../../drivers/audio/recording.js';
import type { AudioOutput } from '../../drivers/audio/types.js';
import type { ParkingPort } from '../../drivers/can/bus.js';
import { FrameIndex } from '../../drivers/can/frame.js';
import type { VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { BuiltInCar } from '../../drivers/simulator/built-in.js';
import { Inbox } from '../../drivers/simulator/inbox.js';
import { CabinSound } from './cabin-sound.js';
import type { Order, SubjectOptions } from './subject.js';

/** -40 dB of full scale. */
const AUDIBLE = 0.01;
/** Between orders, virtual time runs ten times as fast as real time. */
const CRUISE = { virtualMs: 40, realMs: 4 };

function tell(method: string, params: object = {}): void {
  process.send?.({ method, params, atMs: wallMs() }, () => {});
}

/** The voice opens it for each thing that it says, and the next audible block is that thing's first sound. */
class WatchedLoudspeaker extends Loudspeaker {
  #waiting = false;

  watch(): this {
    this.onPlayed((samples) => {
      if (!(this.#waiting && samples.some((sample) => Math.abs(sample) > AUDIBLE))) return;
      this.#waiting = false;
      tell('sound');
    });
    return this;
  }

  override open(): Promise<boolean> {
    this.#waiting = true;
    return super.open();
  }
}

export class Fittings {
  readonly clock: Clock;
  readonly #sound = new CabinSound({ nowMs: wallMs });
  #car: BuiltInCar | undefined;
  /** In virtual time, a wait that is to be hurried through. */
  #hurry: { readonly ms: number; readonly done: () => void } | undefined;

  constructor(private readonly options: SubjectOptions) {
    const virtual = options.virtualTime ? new VirtualClock() : undefined;
    this.clock = virtual ?? realClock;
    if (virtual) void this.#drive(virtual);
    process.on('message', async (order: Order) => tell('done', (await this.#obey(order)) ?? {}));
    // The channel closes however the benchmark ends.
    process.on('disconnect', () => process.kill(process.pid));
  }

  readonly fit = (standard: DaemonOptions): DaemonOptions => {
    const { clock } = this;
    const { soundCard, wake = standard.settings.wake } = this.options;
    const { settings, log } = standard;
    const output: AudioOutput = soundCard
      ? new WatchedLoudspeaker(settings.audio.output, clock, log).watch()
      : new WatchedLoudspeaker({ device: 'paced' }, clock, log, pacedDevice(clock)).watch();
    return {
      ...standard,
      settings: { ...settings, wake },
      output,
      inputOf: async (chosen) => {
        const { seats, openMicrophone } = soundCard
          ? await standard.inputOf(chosen)
          : {
              seats: ['unknown'] as const,
              openMicrophone: () => new RecordingMicrophone(new Float32Array(0), 'bench', clock),
            };
        return { seats, openMicrophone: () => this.#sound.around(openMicrophone()) };
      },
      openPort: async (map) => {
        if (standard.simulated) this.#car ??= new BuiltInCar(map, clock);
        return this.#tapped(this.#car?.port() ?? (await standard.openPort(map)), map);
      },
    };
  };

  /** A frame counts once it asks for something, as an ECU would read it. */
  #tapped(port: ParkingPort, { requestMessages }: VehicleMap): ParkingPort {
    const inboxes = new FrameIndex<Inbox>();
    for (const message of requestMessages) inboxes.set(message, new Inbox(message));
    return {
      send: (frame) => {
        const sent = port.send(frame);
        if (sent && inboxes.get(frame)?.accept(frame, this.clock.nowMs()).length) tell('frame');
        return sent;
      },
      onFrame: (listener) => port.onFrame(listener),
      park: (watched, onFrame) => port.park(watched, onFrame),
      unpark: () => port.unpark(),
      close: () => port.close(),
    };
  }

  async #obey(order: Order): Promise<object | undefined> {
    const car = this.#car?.car;
    switch (order.kind) {
      case 'play':
        return { startedAtMs: await this.#sound.play(order.samples) };
      case 'takeChanges':
        return { changed: car?.takeChanges() };
      case 'background':
        this.#sound.background = order.samples;
        break;
      case 'stall':
        this.#sound.stalled = order.stalled;
        break;
      case 'fault':
        car?.fault(order.fault);
        break;
      case 'resetCar':
        car?.reset();
        break;
      case 'pass':
        await (this.options.virtualTime
          ? new Promise<void>((done) => {
              this.#hurry = { ms: order.ms, done };
            })
          : sleep(realClock, order.ms));
    }
    return undefined;
  }

  async #drive(clock: VirtualClock): Promise<never> {
    for (;;) {
      const hurry = this.#hurry;
      this.#hurry = undefined;
      await clock.advance(hurry?.ms ?? CRUISE.virtualMs);
      if (hurry) hurry.done();
      else await sleep(realClock, CRUISE.realMs);
    }
  }
}
