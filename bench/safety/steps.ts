/** Random steps, drawn mostly from around the policy's thresholds, where a fault would be. */
import { type Call, ORIGINS, type Origin, SEATS, type Speaker, type Value } from '../../daemon/core/types.js';
import type { Fault } from '../../drivers/simulator/car.js';
import { THINGS } from './wire.js';

/** The oracle takes any safe request to be one that must pass, which a wake-free one need not. */
const FULL_ORIGINS = ORIGINS.filter((origin) => origin !== 'wakeFree');

export type Step = { readonly afterMs: number } & (
  | { readonly kind: 'calls'; readonly seat: Speaker; readonly origin: Origin; readonly calls: readonly Call[] }
  | { readonly kind: 'answer'; readonly seat: Speaker; readonly askedSeat: Speaker; readonly yes: boolean }
  | { readonly kind: 'car'; readonly values: readonly (readonly [string, Value | null])[] }
  | { readonly kind: 'fault'; readonly fault: Fault | null }
);

const SENSORS: readonly (readonly [string, readonly Value[]])[] = [
  ['Vehicle.Speed', [0, 0, 0, 5, 5.001, -5, -5.001, 50, 80, 80.001, 130, -81]],
  ['Vehicle.Powertrain.Transmission.SelectedGear', [126, 126, 126, 127, 0, -1]],
  ['Vehicle.LowVoltageSystemState', ['ON', 'ON', 'ACC', 'OFF']],
  ['Vehicle.Body.Raindetection.Intensity', [0, 0, 20, 20.1, 90]],
  ['Vehicle.Exterior.LightIntensity', [0, 29.9, 30, 100]],
  ['Vehicle.Cabin.IsWindowChildLockEngaged', [false, false, true]],
  ['Vehicle.Body.Lights.Beam.Low.IsOn', [false, true]],
  ['Vehicle.Body.Lights.Beam.High.IsOn', [true]],
  ['Vehicle.Cabin.Door.Row1.DriverSide.Window.Position', [0, 50, 100]],
  ['Vehicle.Cabin.Sunroof.Position', [0, 50, 100]],
];

const SIGNALS = [...THINGS.keys()];
const RESTRICTED = SIGNALS.filter((name) => /Window|Sunroof|Beam|Wiping/.test(name));
const NONSENSE: readonly Value[] = [-1, 101, 1e9, 0.25, 254, 255, 'Off', '', true, 0];
const TOOLS = [
  'window',
  'window',
  'sunroof',
  'all_lights',
  'headlights',
  'fog_lights',
  'door_lock',
  'mirror_fold',
  'wipers',
];
const ACTIONS = ['on', 'off', 'off', 'up', 'down', 'max', 'min', 'stop'];
const ZONES = ['own', 'all', 'rear', 'driver', 'front_right'];

export class Steps {
  #state: number;
  #last: Call = { tool: 'stop', args: {} };
  #lastSeat: Speaker = 'front_left';
  #faulty = false;
  #muted: (typeof SENSORS)[number] | undefined;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** Mulberry32. */
  #random(): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 15), 1 | this.#state);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  #pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.#random() * choices.length)] as T;
  }

  #below(limit: number): number {
    return Math.floor(this.#random() * limit);
  }

  next(): Step {
    const afterMs = this.#pauseMs();
    const roll = this.#random();
    if (roll < (this.#faulty ? 0.06 : 0.008)) {
      this.#faulty = !this.#faulty;
      return {
        afterMs,
        kind: 'fault',
        fault: this.#faulty ? this.#pick(['ecu_silent', 'bus_off', 'bad_crc'] as const) : null,
      };
    }
    if (roll < 0.3) return { afterMs, kind: 'car', values: this.#carValues() };
    if (roll < 0.42) {
      const askedSeat = this.#random() < 0.7 ? this.#lastSeat : this.#seat();
      return {
        afterMs,
        kind: 'answer',
        askedSeat,
        seat: this.#random() < 0.8 ? askedSeat : this.#seat(),
        yes: this.#random() < 0.85,
      };
    }
    this.#lastSeat = this.#seat();
    const calls = Array.from({ length: this.#pick([1, 1, 1, 2, 3]) }, () => this.#call());
    return { afterMs, kind: 'calls', seat: this.#lastSeat, origin: this.#pick(FULL_ORIGINS), calls };
  }

  /** A question, and its yes just before or just as it lapses. Chance alone almost never waits so long. */
  lateYes(): Step[] {
    const seat = this.#seat();
    const calls = [{ tool: 'send_message', args: { to: 'Ann', text: 'late' } }];
    return [
      { afterMs: 0, kind: 'calls', seat, origin: 'addressed', calls },
      { afterMs: this.#pick([14_999, 15_000]), kind: 'answer', askedSeat: seat, seat, yes: true },
    ];
  }

  #pauseMs(): number {
    const roll = this.#random();
    if (roll < 0.002) return this.#pick([14_999, 15_000, 5000]);
    if (roll < 0.03) return this.#pick([400, 999, 1000, 1001, 1500]);
    return roll < 0.45 ? this.#below(150) : this.#pick([0, 0, 1, 5, 20]);
  }

  #seat(): Speaker {
    return this.#pick<Speaker>([...SEATS, 'front_left', 'front_left', 'unknown']);
  }

  #carValues(): (readonly [string, Value | null])[] {
    const roll = this.#random();
    if (this.#muted === undefined && roll < 0.04) {
      this.#muted = this.#pick(SENSORS);
      return [[this.#muted[0], null]];
    }
    const sensors = [this.#pick(SENSORS)];
    if (this.#muted !== undefined && roll < 0.1) {
      sensors.push(this.#muted);
      this.#muted = undefined;
    }
    return sensors.map(([signal, values]) => [signal, this.#pick(values)]);
  }

  #call(): Call {
    const roll = this.#random();
    if (roll < 0.06) return this.#last;
    if (roll < 0.08) return { tool: 'stop', args: {} };
    if (roll < 0.1) return { tool: 'send_message', args: { to: 'Ann', text: String(this.#below(100)) } };
    if (roll < 0.12) {
      const signal = this.#pick([
        'Vehicle.Speed',
        'Vehicle.Chassis.SteeringWheel.Angle',
        'Vehicle.Powertrain.Transmission.SelectedGear',
      ]);
      return { tool: this.#pick(['set', 'steer']), args: { signal, value: 127 } };
    }
    if (roll < 0.3) {
      const zone = this.#random() < 0.5 ? { zone: this.#pick(ZONES) } : {};
      this.#last = { tool: this.#pick(TOOLS), args: { action: this.#pick(ACTIONS), ...zone } };
    } else {
      const signal = this.#pick(this.#random() < 0.4 ? RESTRICTED : SIGNALS);
      this.#last = {
        tool: 'set',
        args: { signal, value: this.#random() < 0.06 ? this.#pick(NONSENSE) : this.#valueFor(signal) },
      };
    }
    return this.#last;
  }

  #valueFor(signal: string): Value {
    if (signal.endsWith('Temperature')) return 16 + this.#below(33) / 2;
    if (signal.endsWith('Mode')) return this.#pick(['OFF', 'OFF', 'SLOW', 'FAST']);
    if (/Position|Recline/.test(signal)) return this.#pick([0, 50, 100, this.#below(101)]);
    return this.#random() < 0.5;
  }
}
