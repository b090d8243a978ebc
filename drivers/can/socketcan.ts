import { InputError, quote } from '../../daemon/core/problem.js';
import type { CanFrame, CanPort } from './bus.js';
import { type FrameId, formatId, frameKey } from './frame.js';
import type { RawFrame } from './kernel.js';
import { Link, type LinkOptions } from './link.js';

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

/** A car's buses on SocketCAN interfaces. */
export class SocketCanPort implements CanPort {
  readonly #wiring: Wiring;
  readonly #links = new Map<string, Link>();
  #listeners: readonly ((frame: CanFrame) => void)[] = [];

  /** Throws `InputError` for an interface that is missing, down or unfit. Later faults are recovered from. */
  constructor(wiring: Wiring, options: LinkOptions) {
    this.#wiring = wiring;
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

  close(): void {
    for (const link of this.#links.values()) link.close();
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
    const deliver = ({ id, ext: extended = false, data }: RawFrame): void => {
      const address = addresses.get(frameKey({ id, extended }));
      if (!address) return;
      // The addon does not say whether a short frame was CAN FD.
      const frame = { bus: address.bus, id, extended, fd: address.fd || data.length > 8, data };
      for (const listener of this.#listeners) listener(frame);
    };
    try {
      return new Link(name, [...addresses.values()], deliver, options);
    } catch {
      const remedy = `List them with "ip link show type can", or make one: ip link add ${name} up type vcan`;
      throw new InputError({ message: `there is no CAN interface ${quote(name)}`, remedy });
    }
  }
}
