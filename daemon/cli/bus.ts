/** From `--can` options to an open port. */
import type { CanPort, ParkingPort } from '../../drivers/can/bus.js';
import { loadKernel } from '../../drivers/can/kernel.js';
import { listenOnly } from '../../drivers/can/listen-only.js';
import { SocketCanPort, type Wiring } from '../../drivers/can/socketcan.js';
import type { VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { realClock, wallMs } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import { InputError, quote, suggest } from '../core/problem.js';

/** The addon cuts a longer name short, and would open some other interface. */
const INTERFACE_NAME = /^[^\s/:=]{1,15}$/;
/** A report that waited longer in the socket, while the daemon was stalled or suspended, is no news of the car. */
const OLDEST_REPORT_MS = 250;

export const CAN_OPTION_HELP = 'a SocketCAN interface; for a car with several buses, BUS=IFACE for each';

/** The interface of each of the map's buses. None is guessed: an id means something else on another bus. */
export function bindBuses(specs: readonly string[], { buses, name }: VehicleMap): Map<string, string> {
  const interfaces = new Map<string, string>();
  const remedy = `Give ${buses.map((bus, i) => `--can ${bus}=can${i}`).join(' ')}`;
  for (const spec of specs) {
    const split = spec.indexOf('=');
    if (split < 0 && buses.length > 1) throw new InputError({ message: `${name} has ${buses.length} buses`, remedy });
    const bus = split < 0 ? (buses[0] as string) : spec.slice(0, split);
    const iface = spec.slice(split + 1);
    if (!buses.includes(bus))
      throw new InputError({ message: `${name} has no bus ${quote(bus)}`, remedy: suggest(bus, buses) });
    if (!INTERFACE_NAME.test(iface)) throw new InputError({ message: `${quote(iface)} is no interface name`, remedy });
    if (interfaces.has(bus)) throw new InputError({ message: `bus ${bus} is given twice`, remedy });
    interfaces.set(bus, iface);
  }
  const unbound = buses.find((bus) => !interfaces.has(bus));
  if (unbound !== undefined) throw new InputError({ message: `bus ${unbound} has no interface`, remedy });
  return interfaces;
}

async function open(wiring: Wiring, oldestFrameMs: number, log: Logger): Promise<ParkingPort> {
  return new SocketCanPort(wiring, { kernel: await loadKernel(), clock: realClock, wallMs, oldestFrameMs, log });
}

/** The daemon's end of the buses. It also hears its own ids, so that a second sender is noticed. */
export async function openBus(
  specs: readonly string[],
  map: VehicleMap,
  log: Logger,
  options: { readonly listenOnly?: boolean } = {},
): Promise<ParkingPort> {
  const { statusMessages, requestMessages } = map;
  const sent = options.listenOnly ? [] : requestMessages;
  const heard = [...statusMessages, ...requestMessages];
  const port = await open({ interfaces: bindBuses(specs, map), heard, sent }, OLDEST_REPORT_MS, log);
  return options.listenOnly ? listenOnly(port, requestMessages, realClock, log) : port;
}

/** The simulated car's end. It takes a request however late it reads it: a real ECU would not have been held up. */
export async function openCarBus(specs: readonly string[], map: VehicleMap, log: Logger): Promise<CanPort> {
  return open(
    { interfaces: bindBuses(specs, map), heard: map.requestMessages, sent: map.statusMessages },
    Infinity,
    log,
  );
}
