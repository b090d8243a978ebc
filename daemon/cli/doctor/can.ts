/** Listens to the car for a moment, and sends nothing. */
import type { CanReceiver } from '../../../drivers/can/bus.js';
import { canInterfaces, loadKernel } from '../../../drivers/can/kernel.js';
import type { VehicleMap } from '../../../drivers/formats/signal-map/types.js';
import { type Clock, realClock, sleep } from '../../core/clock.js';
import type { Logger } from '../../core/log.js';
import { VehicleState } from '../../vehicle/state.js';
import { openBus } from '../bus.js';
import { type Finding, fail, ok, warn } from './finding.js';

/** Some cars report the gear less than once a second. */
const LISTEN_MS = 2500;
const MOST_NAMED = 3;

function some(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  return `${names.slice(0, MOST_NAMED).join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`;
}

export async function listenTo(port: CanReceiver, map: VehicleMap, clock: Clock, log: Logger): Promise<Finding[]> {
  const state = new VehicleState(map, port, clock, log);
  let frames = 0;
  const stop = port.onFrame(() => frames++);
  await sleep(clock, LISTEN_MS);
  const readable = [...map.signals.values()].filter(({ readable }) => readable).map(({ name }) => name);
  const unwell = readable.filter((name) => state.inspect(name).validity !== 'valid');
  const { secondSenders } = state;
  stop();
  state.close();
  if (frames === 0) {
    const remedy = 'Switch the ignition on, and check the bitrate (`ip -details link`), the wiring and `vehicle`';
    return [
      fail(
        `none of the messages of ${map.name} came in ${LISTEN_MS / 1000} s`,
        `${remedy}. On a vcan, start \`cabind sim\``,
      ),
    ];
  }
  const findings = [ok(`${frames} frames, ${readable.length - unwell.length} of ${readable.length} signals valid`)];
  if (unwell.length > 0) findings.push(warn(`not valid: ${some(unwell)}`, '`cabind vehicle watch` shows why'));
  if (secondSenders.length > 0) {
    const remedy = 'Stop the other cabind, or put a gateway between cabind and that ECU';
    findings.push(warn(`another node sends our ${some(secondSenders)}`, remedy));
  }
  return findings;
}

export async function checkCan(specs: readonly string[] | undefined, map: VehicleMap, log: Logger): Promise<Finding[]> {
  if (specs === undefined) {
    await loadKernel();
    const names = canInterfaces();
    if (names.length > 0) return [warn(`not tried: ${names.join(', ')}`, `Run cabind doctor --can ${names[0]}`)];
    const remedy =
      'As root, run `ip link set can0 up type can bitrate 500000` for a car, or `ip link add vcan0 up type vcan` for a rig';
    return [warn('there is no CAN interface, so only --sim will work', remedy)];
  }
  const port = await openBus(specs, map, log, { listenOnly: true });
  return listenTo(port, map, realClock, log).finally(() => port.close());
}
