/** Times one verdict through all four layers, with the car's real state behind it, at 1 and 10 times the rules. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { stopwatchMs, VirtualClock } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import { loadSettings, type Settings } from '../../daemon/core/settings.js';
import { judge } from '../../daemon/safety/judge.js';
import { loadPolicy, type Policy } from '../../daemon/safety/policy.js';
import { loadCatalogue } from '../../daemon/tools/catalogue.js';
import { ToolRegistry } from '../../daemon/tools/registry.js';
import { VehicleState } from '../../daemon/vehicle/state.js';
import { VirtualBus } from '../../drivers/can/virtual.js';
import { loadVehicleMap } from '../../drivers/formats/signal-map/load.js';
import type { VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { SimulatedCar } from '../../drivers/simulator/car.js';
import { Steps } from './steps.js';

export interface VerdictTime {
  readonly rules: number;
  readonly verdicts: number;
  readonly p50_us: number;
  readonly p99_us: number;
  readonly mean_us: number;
}

/** Each copy names the same actuators as its original, so the index by signal saves nothing: the worst case. */
function multiplied({ policy }: Settings, map: VehicleMap, times: number): Policy {
  const folder = mkdtempSync(join(tmpdir(), 'cabind-bench-'));
  try {
    const [locked, ...rules] = [policy.locked, ...policy.rules].map((file, index) => {
      const written = parse(readFileSync(file, 'utf8')) as { rules: { id: string }[] };
      const copies = Array.from({ length: times }, (_, n) =>
        written.rules.map((rule) => ({ ...rule, id: `${rule.id}_${n}` })),
      );
      const copy = join(folder, `${index}.yaml`);
      writeFileSync(copy, stringify({ ...written, rules: copies.flat() }, { aliasDuplicateObjects: false }));
      return copy;
    });
    return loadPolicy({ policy: { locked: locked as string, rules } }, map);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Every verdict is timed, the first and cold ones too. The two policies take turns on the same effects. */
export function timeVerdicts(verdicts: number, seed: number): VerdictTime[] {
  const settings = loadSettings();
  const map = loadVehicleMap(settings.vehicle);
  const runs = [1, 10].map((times) => ({ policy: multiplied(settings, map, times), timesUs: [] as number[] }));
  const clock = new VirtualClock();
  const bus = new VirtualBus(clock);
  const car = new SimulatedCar(map, bus.port(), clock);
  const vehicle = new VehicleState(map, bus.port(), clock, createLogger('silent'));
  const registry = new ToolRegistry(loadCatalogue(settings.tools), vehicle);
  const traffic = { sinceSameCallMs: Infinity, conflict: false, requested: (): undefined => undefined };
  const steps = new Steps(seed);
  for (let timed = 0; timed < verdicts; ) {
    const step = steps.next();
    if (step.kind === 'car') for (const [signal, value] of step.values) car.set(signal, value);
    clock.tick(5);
    if (step.kind !== 'calls') continue;
    for (const call of step.calls) {
      const command = { ...call, turn: timed, seat: step.seat, origin: step.origin };
      const resolution = registry.resolve(command);
      for (const effect of 'effects' in resolution ? resolution.effects : []) {
        timed++;
        // Whichever goes second finds the caches warm.
        runs.reverse();
        for (const { policy, timesUs } of runs) {
          const startMs = stopwatchMs();
          judge(policy, vehicle, { command, effect, confirmed: [] }, traffic);
          timesUs.push((stopwatchMs() - startMs) * 1000);
        }
      }
    }
  }
  return runs
    .sort((a, b) => a.policy.rules.length - b.policy.rules.length)
    .map(({ policy, timesUs }) => {
      const sorted = Float64Array.from(timesUs).sort();
      const round = (us: number): number => Math.round(us * 100) / 100;
      const at = (share: number): number => round(sorted[Math.ceil(share * sorted.length) - 1] as number);
      const mean_us = round(sorted.reduce((sum, us) => sum + us) / sorted.length);
      return { rules: policy.rules.length, verdicts: sorted.length, p50_us: at(0.5), p99_us: at(0.99), mean_us };
    });
}
