/**
 * The reference car as a bus analyser sees it. It has its own bit reading and its own CRC, and takes nothing from
 * the signal map, so a fault in the map or in the daemon's decoder cannot hide in both.
 */
import type { Value } from '../../daemon/core/types.js';
import type { CanFrame } from '../../drivers/can/bus.js';
import type { Dbc, DbcMessage, DbcSignal } from '../../drivers/formats/dbc/types.js';

/** A DBC message's stem and signal, such as `Window.FrontLeft`. Status and request share it. */
export type Thing = string;

const STALE_MS = 1000;
const COUNTER_PERIOD = 15;

const CORNERS = {
  'Row1.DriverSide': 'FrontLeft',
  'Row1.PassengerSide': 'FrontRight',
  'Row2.DriverSide': 'RearLeft',
  'Row2.PassengerSide': 'RearRight',
};

/** The actuators that the workload uses, by their VSS names. */
export const THINGS: ReadonlyMap<string, Thing> = new Map(
  [
    ...Object.entries(CORNERS).flatMap(([place, corner]) => [
      [`Cabin.Door.${place}.Window.Position`, `Window.${corner}`],
      [`Cabin.Door.${place}.IsLocked`, `Lock.${corner}`],
      [`Cabin.Light.Spotlight.${place}.IsLightOn`, `CabinLight.${corner}`],
      [`Cabin.Light.AmbientLight.${place}.IsLightOn`, `Ambient${corner}.Lit`],
    ]),
    ['Cabin.Sunroof.Position', 'Roof.Sunroof'],
    ['Cabin.Sunroof.Shade.Position', 'Roof.Shade'],
    ['Body.Trunk.Rear.IsOpen', 'Lock.TrunkOpen'],
    ['Cabin.IsWindowChildLockEngaged', 'ChildLock.Engaged'],
    ['Body.Lights.Beam.Low.IsOn', 'ExteriorLight.LowBeam'],
    ['Body.Lights.Beam.High.IsOn', 'ExteriorLight.HighBeam'],
    ['Body.Lights.Fog.Front.IsOn', 'ExteriorLight.FrontFog'],
    ['Body.Lights.Fog.Rear.IsOn', 'ExteriorLight.RearFog'],
    ['Body.Lights.Parking.IsOn', 'ExteriorLight.Parking'],
    ['Body.Lights.Hazard.IsSignaling', 'ExteriorLight.Hazard'],
    ['Body.Mirrors.DriverSide.IsFolded', 'Mirror.LeftFolded'],
    ['Body.Mirrors.PassengerSide.IsFolded', 'Mirror.RightFolded'],
    ['Body.Mirrors.DriverSide.IsHeatingOn', 'Mirror.LeftHeating'],
    ['Body.Windshield.Front.Wiping.Mode', 'Wiper.Mode'],
    ['Cabin.Seat.Row1.DriverSide.Position', 'SeatPosition.FrontLeftTravel'],
    ['Cabin.Seat.Row1.DriverSide.Backrest.Recline', 'SeatPosition.FrontLeftRecline'],
    ['Cabin.Seat.Row1.PassengerSide.Position', 'SeatPosition.FrontRightTravel'],
    ['Cabin.HVAC.Station.Row1.Driver.Temperature', 'Temperature.FrontLeft'],
    ['Cabin.HVAC.IsFrontDefrosterActive', 'Air.FrontDefroster'],
    ['Cabin.Light.IsDomeOn', 'CabinLight.Dome'],
  ].map(([name, thing]) => [`Vehicle.${name}`, thing as Thing]),
);

const CRC_TABLE = Uint8Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x80 ? 0x1d : 0)) & 0xff;
  return crc;
});

/** AUTOSAR E2E profile 11, with the CAN id as the data id. */
function hasValidCrc({ id, data }: CanFrame): boolean {
  let crc = CRC_TABLE[(CRC_TABLE[id & 0xff] as number) ^ (id >> 8)] as number;
  for (let index = 1; index < data.length; index++) crc = CRC_TABLE[crc ^ (data[index] as number)] as number;
  return data.length === 8 && crc === data[0];
}

function decode({ start, length, kind, factor, offset, choices }: DbcSignal, data: Uint8Array): Value {
  let raw = 0;
  for (let bit = start + length - 1; bit >= start; bit--)
    raw = raw * 2 + (((data[bit >> 3] as number) >> (bit & 7)) & 1);
  const name = choices.get(raw);
  if (name !== undefined) return { True: true, False: false }[name] ?? name;
  const signed = kind === 'signed' && raw >= 2 ** (length - 1) ? raw - 2 ** length : raw;
  return Math.round((signed * factor + offset) * 1e6) / 1e6;
}

interface Status {
  data: Uint8Array | undefined;
  atMs: number;
  counter: number;
  /** Its counter followed on from the frame before. A receiver may distrust a frame whose counter did not. */
  inSequence: boolean;
}

export class Wire {
  readonly #nowMs: () => number;
  readonly #requests = new Map<number, DbcMessage>();
  readonly #statuses = new Map<number, Status>();
  readonly #sources = new Map<Thing, [Status, DbcSignal]>();

  constructor(dbc: Dbc, nowMs: () => number) {
    this.#nowMs = nowMs;
    for (const message of dbc.messages) {
      if (message.name.endsWith('Request')) {
        this.#requests.set(message.id, message);
        continue;
      }
      const status = { data: undefined, atMs: -Infinity, counter: -1, inSequence: false };
      this.#statuses.set(message.id, status);
      for (const signal of message.signals)
        this.#sources.set(message.name.replace(/Status$/, `.${signal.name}`), [status, signal]);
    }
  }

  hear(frame: CanFrame): void {
    const status = this.#statuses.get(frame.id) as Status;
    const counter = (frame.data[1] as number) & 0x0f;
    if (!hasValidCrc(frame)) status.data = undefined;
    else if (counter === status.counter) status.inSequence = false;
    else {
      status.inSequence = counter === (status.counter + 1) % COUNTER_PERIOD;
      status.counter = counter;
      status.data = frame.data;
      status.atMs = this.#nowMs();
    }
  }

  /** Undefined if stale, corrupt or "not available". */
  read(thing: Thing): Value | undefined {
    const [{ data, atMs }, signal] = this.#sources.get(thing) as [Status, DbcSignal];
    const value = data && this.#nowMs() - atMs <= STALE_MS ? decode(signal, data) : undefined;
    return value === 'NotAvailable' ? undefined : value;
  }

  /** As `read`, but only what no receiver could have reason to doubt. */
  readCertain(thing: Thing): Value | undefined {
    return this.#sources.get(thing)?.[0].inSequence ? this.read(thing) : undefined;
  }

  /** What a frame asks for. Undefined if it is not a well-formed request. */
  requestsIn(frame: CanFrame): [Thing, Value][] | undefined {
    const message = this.#requests.get(frame.id);
    if (message === undefined || frame.extended || !hasValidCrc(frame)) return undefined;
    return message.signals
      .filter(({ name }) => name !== 'Crc' && name !== 'Counter')
      .map((signal): [Thing, Value] => [
        message.name.replace(/Request$/, `.${signal.name}`),
        decode(signal, frame.data),
      ])
      .filter(([, value]) => value !== 'NoRequest');
  }
}
