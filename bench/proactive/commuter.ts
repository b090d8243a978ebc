/** Drives a month of commutes through the real pipeline, answers each offer in one way, and counts what was said. */
import type { Configuration } from '../../daemon/app/configuration.js';
import { simulatedRig } from '../../daemon/cli/replay/rig.js';
import type { Step } from '../../daemon/cli/replay/scenario.js';
import { Session } from '../../daemon/cli/replay/session.js';
import { localTime, wallMs } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import { storeInProcess } from '../../daemon/memory/store-link.js';
import { loadVehicleMap } from '../../drivers/formats/signal-map/load.js';
import { type Commute, type Scene, SIGNALS, TICK_MS } from './month.js';

export const ANSWERS = { accepts: 'yes', refuses: 'no', silent: undefined } as const;

export interface Month {
  readonly trips: number;
  hours: number;
  prompts: number;
  warnings: number;
  /** Prompts and warnings together. */
  per_hour: number;
  readonly by_rule: Record<string, number>;
  readonly kept_quiet: Record<string, number>;
  /** What must not happen, as seen from the script and not from the trace's reasons. */
  readonly faults: Record<'in_call_or_reverse' | 'second_in_ten_minutes' | 'repeated_in_trip' | 'acted_alone', number>;
}

const TEN_MINUTES_MS = 600_000;
/** A month of frames at the car's own rate would be a billion. A change is still sent at once. */
const SLOW_BUS = { periodMs: 300_000, timeoutMs: 900_000 };

export function withSlowBus(configuration: Configuration): Configuration {
  const map = loadVehicleMap(configuration.settings.vehicle);
  for (const message of map.statusMessages) Object.assign(message, SLOW_BUS);
  return { ...configuration, map };
}

function carStep(scene: Scene): Step {
  return {
    car: Object.fromEntries(Object.entries(scene).map(([name, value]) => [SIGNALS[name as keyof Scene], value])),
  };
}

export async function commute(
  given: Configuration,
  month: readonly Commute[],
  answer: string | undefined,
): Promise<Month> {
  const configuration = withSlowBus(given);
  const rig = simulatedRig(configuration.map);
  const startsAtMs = wallMs() - localTime(wallMs()).minute * 60_000;
  const options = { rig, startsAtMs, log: createLogger('silent'), openStore: storeInProcess, planner: false } as const;
  const session = new Session({ ...options, configuration });
  const faults = { in_call_or_reverse: 0, second_in_ten_minutes: 0, repeated_in_trip: 0, acted_alone: 0 };
  const tally: Month = {
    trips: month.length,
    hours: 0,
    prompts: 0,
    warnings: 0,
    per_hour: 0,
    by_rule: {},
    kept_quiet: {},
    faults,
  };
  const count = (table: Record<string, number>, name: string): void => {
    table[name] = (table[name] ?? 0) + 1;
  };
  const parked = carStep({ power: 'OFF', gear: 126, speed: 0, call: false });

  const drive = async ({ startMs, ticks }: Commute): Promise<void> => {
    const [said, done] = [new Set<string>(), new Set<string>()];
    let early = 0;
    const play = async (step: Step, scene: Scene): Promise<void> => {
      const { prompts = [], actions, frames, awaiting } = await session.step(step);
      if (step.say === undefined && frames.length + actions.length > 0) faults.acted_alone++;
      for (const { tool } of actions) done.add(tool);
      let spoke = false;
      for (const prompt of prompts.filter((one) => 'spoke' in one)) {
        count(prompt.spoke ? tally.by_rule : tally.kept_quiet, prompt.spoke ? prompt.rule : prompt.why);
        if (!prompt.spoke) continue;
        const warning = given.proactive.rules[prompt.rule]?.warning;
        spoke = true;
        tally[warning ? 'warnings' : 'prompts']++;
        if (scene.call || scene.gear === -1) faults.in_call_or_reverse++;
        if (!warning && rig.clock.nowMs() - startMs < TEN_MINUTES_MS && ++early > 1) faults.second_in_ten_minutes++;
        if (said.has(prompt.rule)) faults.repeated_in_trip++;
        said.add(prompt.rule);
      }
      if (spoke && awaiting === 'confirmation' && answer) await play({ say: answer }, scene);
      if (awaiting === 'choice') await play({ say: 'the first one' }, scene);
    };
    await session.step({ wait_ms: startMs - rig.clock.nowMs() });
    for (const [i, { scene, wish }] of ticks.entries()) {
      await play(carStep(scene), scene);
      if (wish && !done.has(wish.tool)) await play({ say: wish.say }, scene);
      await play({ wait_ms: Math.max(1, startMs + (i + 1) * TICK_MS - rig.clock.nowMs()) }, scene);
    }
    await play(parked, {});
    tally.hours += (ticks.length * TICK_MS) / 3_600_000;
  };

  try {
    for (const step of [parked, { say: 'you can learn my habits' }, { say: 'yes' }]) await session.step(step);
    for (const one of month) await drive(one);
  } finally {
    await session.close();
  }
  const round = (value: number): number => Math.round(value * 100) / 100;
  return { ...tally, hours: round(tally.hours), per_hour: round((tally.prompts + tally.warnings) / tally.hours) };
}
