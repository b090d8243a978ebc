/** A made-up month of commutes: the weather, the light, the fuel and the calls, the same for every driver. */
import type { Value } from '../../daemon/core/types.js';
import { seededRandom } from '../../daemon/grammar/sample.js';

export const TICK_MS = 10_000;
const TICKS_PER_MINUTE = 60_000 / TICK_MS;
const HOUR_MS = 3_600_000;

export const SIGNALS = {
  power: 'Vehicle.LowVoltageSystemState',
  gear: 'Vehicle.Powertrain.Transmission.SelectedGear',
  speed: 'Vehicle.Speed',
  fuel: 'Vehicle.Powertrain.FuelSystem.RelativeLevel',
  rain: 'Vehicle.Body.Raindetection.Intensity',
  light: 'Vehicle.Exterior.LightIntensity',
  cabin: 'Vehicle.Cabin.HVAC.AmbientAirTemperature',
  call: 'Vehicle.Cabin.Infotainment.Phone.IsCallActive',
  window: 'Vehicle.Cabin.Door.Row1.DriverSide.Window.Position',
  beam: 'Vehicle.Body.Lights.Beam.Low.IsOn',
  seat: 'Vehicle.Cabin.Seat.Row1.DriverSide.HeatingCooling',
} as const;

export type Scene = Partial<Record<keyof typeof SIGNALS, Value>>;

export interface Tick {
  readonly scene: Scene;
  /** What the driver asks for, unless an offer has already seen to it. */
  readonly wish?: { readonly say: string; readonly tool: string };
}

export interface Commute {
  /** From the first midnight, which begins a Monday. */
  readonly startMs: number;
  readonly ticks: readonly Tick[];
}

function ticksOf(random: () => number, morning: boolean, fuel: number): Tick[] {
  const length = Math.round((25 + random() * 25) * TICKS_PER_MINUTE);
  const perhaps = (chance: number): number =>
    random() < chance ? 12 + Math.floor(random() * (length - 12)) : Infinity;
  const [rainAt, windowAt, duskAt, callAt] = [perhaps(0.35), perhaps(0.5), perhaps(morning ? 0 : 0.7), perhaps(0.4)];
  const cold = morning && random() < 0.7;
  const wishes: Record<number, Tick['wish']> = {
    5: { say: morning ? 'take me to work' : 'take me home', tool: 'navigate' },
    8: cold ? { say: 'turn on the seat heating', tool: 'seat_heating' } : undefined,
  };
  const noisy = (value: number, by: number): number =>
    Math.round(Math.min(100, Math.max(0, value + (random() - 0.5) * by)));
  return Array.from({ length }, (_, i) => {
    const reversing = i < 2 || i >= length - 3;
    const light = noisy(100 - Math.max(0, i - duskAt), 10);
    const scene: Scene = {
      ...(i === 0 && { power: 'ON', window: 0, beam: false, seat: 0 }),
      ...(i === windowAt && { window: 30 }),
      // In the end this driver notices the dark unaided.
      ...(light < 8 && { beam: true }),
      gear: reversing ? -1 : 127,
      speed: reversing ? 3 : noisy(55, 20),
      // Each sensor wavers around the threshold of its rule.
      rain: i >= rainAt ? noisy(24, 24) : 0,
      fuel: noisy(fuel - (3 * i) / length, 4),
      light,
      cabin: cold ? Math.min(21, 5 + Math.floor(i / TICKS_PER_MINUTE)) : 21,
      call: i >= callAt && i < callAt + 6 * TICKS_PER_MINUTE,
    };
    return { scene, wish: wishes[i] };
  });
}

export function monthOf(days: number, seed: number): Commute[] {
  const random = seededRandom(seed);
  const commutes: Commute[] = [];
  let fuel = 45;
  for (let day = 0; day < days; day++) {
    for (const hour of day % 7 < 5 ? [7.5, 17.5] : []) {
      commutes.push({
        startMs: Math.round((day * 24 + hour + random()) * HOUR_MS),
        ticks: ticksOf(random, hour < 12, fuel),
      });
      fuel = fuel <= 9 ? 60 : fuel - 3;
    }
  }
  return commutes;
}
