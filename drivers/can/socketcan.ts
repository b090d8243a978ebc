import { InputError, quote } from '../../daemon/core/problem.js';
import type { CanFrame, FrameAddress, ParkingPort } from './bus.js';
import { type FrameId, formatId, frameKey } from './frame.js';
import type { RawFrame } from './kernel.js';
import { filtersFor, Link, type LinkOptions } from './link.js';
import { Sentinel } from './sentinel.js';

export interface Address extends FrameId {
  readonly name: string;
  readonly bus: string;
  readonly fd: boolean;
}

export interface Wiring {
  /** The interface of each bus. Buses may share one if their ids differ. */
  readonly interfaces: ReadonlyMap<string, string>;
  /** The kernel lets only these ids through. */
  readonly heard: readonly Address[];
  /** No other id is ever sent. */
  readonly sent: readonly Address[];
}

/** For each id on an interface, the message that it is. */
export function addressesOn(
  name: string,
  interfaces: Wiring['interfaces'],
  all: readonly Address[],
): Map<number, Address> {
  const byKey = new Map<number, Address>();
  for (const address of all.filter(({ bus }) => interfaces.get(bus) === name)) {
    const other = byKey.get(frameKey(address))?.bus ?? address.bus;
    if (other !== address.bus) {
      const message = `buses ${other} and ${address.bus} both use id ${formatId(address)}, so they cannot share ${name}`;
      throw new InputError({ message, remedy: 'Give each its own interface' });
    }
    byKey.set(frameKey(address), address);
  }
  return byKey;
}

function receiverOf(
  addresses: ReadonlyMap<number, Address>,
  deliver: (frame: CanFrame) => void,
): (raw: RawFrame) => void {
  return ({ id, ext: extended = false, data }) => {
    const address = addresses.get(frameKey({ id, extended }));
    // The addon does not say whether a short frame was CAN FD.
    if (address) deliver({ bus: address.bus, id, extended, fd: address.fd || data.length > 8, data });
  };
}

/** A car's buses on SocketCAN interfaces. */
export class SocketCanPort implements ParkingPort {
  readonly #wiring: Wiring;
  readonly #options: LinkOptions;
  readonly #sentinels: Sentinel[] = [];
  readonly #links = new Map<string, Link>();
  #listeners: readonly ((frame: CanFrame) => void)[] = [];

  /** Throws `InputError` for an interface that is missing, down or unfit. Later faults are recovered from. */
  constructor(wiring: Wiring, options: LinkOptions) {
    this.#wiring = wiring;
    this.#options = options;
    try {
      for (const name of new Set(wiring.interfaces.values())) this.#links.set(name, this.#open(name, options));
    } catch (error) {
      this.close();
      throw error;
    }
  }

  send(frame: CanFrame): boolean {
    const { interfaces, sent } = this.#wiring;
    if (!sent.some((address) => address.bus === frame.bus && frameKey(address) === frameKey(frame))) return false;
    return this.#links.get(interfaces.get(frame.bus) ?? '')?.send(frame) ?? false;
  }

  onFrame(listener: (frame: CanFrame) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => {
      this.#listeners = this.#listeners.filter((other) => other !== listener);
    };
  }

  park(watched: readonly FrameAddress[], onFrame: (frame: CanFrame) => void): void {
    const { interfaces, heard } = this.#wiring;
    const wanted = heard.filter((one) =>
      watched.some((other) => other.bus === one.bus && frameKey(other) === frameKey(one)),
    );
    for (const sentinel of this.#sentinels.splice(0)) sentinel.close();
    for (const [name, link] of this.#links) {
      const addresses = addressesOn(name, interfaces, wanted);
      const filters = filtersFor([...addresses.values()]);
      if (addresses.size > 0)
        this.#sentinels.push(new Sentinel(name, filters, receiverOf(addresses, onFrame), this.#options));
      link.close();
    }
  }

  unpark(): void {
    for (const sentinel of this.#sentinels.splice(0)) sentinel.close();
    for (const link of this.#links.values()) link.reopen();
  }

  close(): void {
    this.park([], () => {});
    this.#links.clear();
  }

  #open(name: string, options: LinkOptions): Link {
    const { interfaces, heard, sent } = this.#wiring;
    const fdMessage = [...addressesOn(name, interfaces, [...heard, ...sent]).values()].find(({ fd }) => fd);
    const facts = options.kernel.describe(name);
    if (facts?.up === false) {
      throw new InputError({ message: `${name} is down`, remedy: `Bring it up: ip link set ${name} up` });
    }
    if (fdMessage && facts?.fd === false) {
      const remedy = 'Set it up with "fd on", or a vcan with "mtu 72"';
      throw new InputError({ message: `${name} has no CAN FD, which ${fdMessage.name} needs`, remedy });
    }
    const addresses = addressesOn(name, interfaces, heard);
    const deliver = receiverOf(addresses, (frame) => {
      for (const listener of this.#listeners) listener(frame);
    });
    try {
      return new Link(name, [...addresses.values()], deliver, options);
    } catch {
      const remedy = `List them with "ip link show type can", or make one: ip link add ${name} up type vcan`;
      throw new InputError({ message: `there is no CAN interface ${quote(name)}`, remedy });
    }
  }
}
