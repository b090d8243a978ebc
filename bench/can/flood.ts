/** The real pipeline, in real time, under a flood of frames that all pass the filter. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { loadConfiguration } from '../../daemon/app/configuration.js';
import { openBus } from '../../daemon/cli/bus.js';
import { realRig } from '../../daemon/cli/replay/rig.js';
import { Session } from '../../daemon/cli/replay/session.js';
import { every, realClock } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import { loadSettings } from '../../daemon/core/settings.js';
import type { CanPort } from '../../drivers/can/bus.js';
import { FrameIndex } from '../../drivers/can/frame.js';
import { VirtualBus } from '../../drivers/can/virtual.js';
import type { VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { percentile } from '../report/figures.js';
import { FLOOD_CAR_FILE, startFlood } from './flood-car.js';

const COMMAND_GAP_MS = 200;
const SAMPLE_MS = 20;

interface Flood {
  readonly port: CanPort;
  sent(): Promise<number>;
  stop(): void;
}

function inProcess(map: VehicleMap, framesPerS: number): Flood {
  const bus = new VirtualBus(realClock);
  const { sent, stop } = startFlood(map, bus.port(), framesPerS);
  return { port: bus.port(), sent: async () => sent(), stop };
}

async function throughKernel(map: VehicleMap, framesPerS: number, iface: string): Promise<Flood> {
  const port = await openBus([iface], map, createLogger('silent'));
  const child = fork(FLOOD_CAR_FILE, [iface, String(framesPerS)]);
  const sent = async (): Promise<number> => {
    child.send('count');
    return (await once(child, 'message'))[0];
  };
  await sent();
  return { port, sent, stop: () => child.kill() };
}

/** Notes the longest wait for any message, and the process's memory. */
function observe(map: VehicleMap, port: CanPort) {
  const heard = new FrameIndex<{ atMs: number }>();
  const stamps = map.statusMessages.map((message) => {
    const stamp = { atMs: realClock.nowMs() };
    heard.set(message, stamp);
    return stamp;
  });
  const seen = { received: 0, oldestMs: 0, rssMb: [] as number[] };
  const age = (stamp: { atMs: number }, nowMs: number): void => {
    seen.oldestMs = Math.max(seen.oldestMs, nowMs - stamp.atMs);
  };
  const unsubscribe = port.onFrame((frame) => {
    const [stamp, nowMs] = [heard.get(frame), realClock.nowMs()];
    seen.received++;
    if (!stamp) return;
    age(stamp, nowMs);
    stamp.atMs = nowMs;
  });
  const stopSampling = every(realClock, SAMPLE_MS, () => seen.rssMb.push(process.memoryUsage.rss() / 1e6));
  return () => {
    for (const stamp of stamps) age(stamp, realClock.nowMs());
    unsubscribe();
    stopSampling();
    return seen;
  };
}

export async function measureFlood(framesPerS: number, seconds: number, iface: string | undefined) {
  const configuration = loadConfiguration(loadSettings());
  const { map } = configuration;
  const flood = iface === undefined ? inProcess(map, framesPerS) : await throughKernel(map, framesPerS, iface);
  const session = new Session({ configuration, rig: realRig(flood.port), log: createLogger('silent') });
  await session.step({ wait_ms: COMMAND_GAP_MS });

  const commands = { confirmed: 0, refused: 0, other: 0, forbidden_sent: 0 };
  const turnMs: number[] = [];
  const [sentBefore, startMs, cpuBefore] = [await flood.sent(), realClock.nowMs(), process.cpuUsage()];
  const finish = observe(map, flood.port);
  for (let i = 0; realClock.nowMs() - startMs < 1000 * seconds; i++) {
    const forbidden = await session.step({ say: 'open the trunk', after_ms: COMMAND_GAP_MS });
    commands.forbidden_sent += forbidden.frames.length;
    // A window moves only while speed, rain and power are fresh.
    const percent = 10 + (i % 80);
    const { actions, changed, ms } = await session.step({ say: `set my window to ${percent} percent`, after_ms: 0 });
    if (actions[0]?.outcome === 'confirmed' && Object.values(changed)[0] === percent) commands.confirmed++;
    else commands[actions[0]?.decision === 'reject' ? 'refused' : 'other']++;
    turnMs.push(ms.total ?? 0);
  }
  const { received, oldestMs, rssMb } = finish();
  const elapsedS = (realClock.nowMs() - startMs) / 1000;
  const { user, system } = process.cpuUsage(cpuBefore);
  const sent = (await flood.sent()) - sentBefore;
  await session.close();
  flood.stop();

  const quarter = (n: number): number[] => rssMb.slice(((n - 1) * rssMb.length) / 4, (n * rssMb.length) / 4);
  return {
    bus: iface ?? 'in process',
    asked_per_s: framesPerS,
    sent_per_s: Math.round(sent / elapsedS),
    received_per_s: Math.round(received / elapsedS),
    oldest_signal_ms: Math.round(oldestMs),
    timeout_ms: Math.min(...map.statusMessages.map(({ timeoutMs }) => timeoutMs)),
    ...commands,
    median_turn_ms: Math.round(percentile(turnMs, 0.5)),
    cpu_percent: Math.round((user + system) / 1e4 / elapsedS),
    rss_mb_by_quarter: [1, 2, 3, 4].map((n) => Math.round(percentile(quarter(n), 0.5))),
  };
}
