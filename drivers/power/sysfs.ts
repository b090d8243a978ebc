/** The kernel's four kinds of meter. Their units are those of Documentation/ABI/testing/sysfs-*. */
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Clock } from '../../daemon/core/clock.js';
import { readText } from '../../daemon/core/files.js';
import { InputError, quote } from '../../daemon/core/problem.js';
import type { Meter, Reading } from './types.js';

const MOST_BYTES = 4096;
const [MILLI, MICRO] = [1e-3, 1e-6];

type Read = () => Reading | undefined;

interface Kind {
  readonly folder: string;
  /** A device's channels. One that has only ever one calls it ''. */
  channels(dir: string): string[];
  open(dir: string, channel: string, clock: Clock): Read;
}

function textAt(dir: string, name: string): string | undefined {
  return existsSync(join(dir, name)) ? readText(join(dir, name), MOST_BYTES).trim() : undefined;
}

/** From the first of the files that exists. */
function numberAt(dir: string, names: readonly string[], scale = 1): number | undefined {
  const name = names.find((one) => existsSync(join(dir, one)));
  if (name === undefined) return undefined;
  const text = textAt(dir, name) ?? '';
  if (text !== '' && Number.isFinite(Number(text))) return Number(text) * scale;
  throw new InputError({ file: join(dir, name), message: `${quote(text)} is no number`, remedy: 'Check the sensor' });
}

function channelsLike(dir: string, ...patterns: RegExp[]): string[] {
  const names = readdirSync(dir);
  const found = patterns.map((pattern) => new Set(names.flatMap((name) => pattern.exec(name)?.[1] ?? [])));
  return [...(found.find(({ size }) => size > 0) ?? [])].sort();
}

const hwmon: Kind = {
  folder: 'class/hwmon',
  channels: (dir) => channelsLike(dir, /^(?:curr|power)(\d+)_(?:input|average)$/),
  open: (dir, n) => () => ({
    amperes: numberAt(dir, [`curr${n}_input`, `curr${n}_average`], MILLI),
    watts: numberAt(dir, [`power${n}_input`, `power${n}_average`], MICRO),
    volts: numberAt(dir, [`in${n}_input`], MILLI),
  }),
};

const iio: Kind = {
  folder: 'bus/iio/devices',
  channels: (dir) => channelsLike(dir, /^in_(current\w*)_(?:raw|input)$/, /^in_(power\w*)_(?:raw|input)$/),
  open(dir, channel) {
    const type = channel.startsWith('power') ? 'power' : 'current';
    // A scale or an offset is the channel's own, or shared by those of its type.
    const own = (what: string): number | undefined => numberAt(dir, [`in_${channel}_${what}`, `in_${type}_${what}`]);
    return () => {
      const raw = numberAt(dir, [`in_${channel}_raw`]);
      const value =
        numberAt(dir, [`in_${channel}_input`]) ?? ((raw ?? Number.NaN) + (own('offset') ?? 0)) * (own('scale') ?? 1);
      return { [type === 'power' ? 'watts' : 'amperes']: value * MILLI };
    };
  },
};

const powerSupply: Kind = {
  folder: 'class/power_supply',
  channels: (dir) => (channelsLike(dir, /^(current|power)_(?:now|avg)$/).length > 0 ? [''] : []),
  open: (dir) => () => {
    if (textAt(dir, 'type') === 'Battery' && /^(Charging|Full|Not charging)$/.test(textAt(dir, 'status') ?? '')) {
      const message = "the battery is on its charger, so its current is not the board's";
      throw new InputError({ file: dir, message, remedy: 'Unplug the charger' });
    }
    // Whether a discharge is positive or negative is up to the driver.
    const size = (...names: string[]): number | undefined => {
      const value = numberAt(dir, names, MICRO);
      return value && Math.abs(value);
    };
    return {
      amperes: size('current_now', 'current_avg'),
      watts: size('power_now', 'power_avg'),
      volts: size('voltage_now', 'voltage_avg'),
    };
  },
};

const powercap: Kind = {
  folder: 'class/powercap',
  channels: (dir) => (existsSync(join(dir, 'energy_uj')) ? [''] : []),
  open(dir, _channel, clock) {
    const now = (): { joules: number; atMs: number } => ({
      joules: numberAt(dir, ['energy_uj'], MICRO) ?? Number.NaN,
      atMs: clock.nowMs(),
    });
    const wrapsAt = numberAt(dir, ['max_energy_range_uj'], MICRO);
    let last = now();
    return () => {
      const [before, after] = [last, now()];
      // A counter that has not moved has not been updated: its next step holds this time's energy too.
      if (after.atMs <= before.atMs || after.joules === before.joules) return undefined;
      last = after;
      const wrap = after.joules < before.joules ? wrapsAt : 0;
      if (wrap === undefined) return undefined;
      return { watts: (1000 * (after.joules + wrap - before.joules)) / (after.atMs - before.atMs) };
    };
  },
};

const KINDS: Readonly<Record<string, Kind>> = { hwmon, iio, power_supply: powerSupply, powercap };
export const SYSFS_KINDS: readonly string[] = Object.keys(KINDS);

export interface SysfsMeter {
  /** By the device's name, since the numbers of its folder change from boot to boot. */
  readonly name: string;
  /** By its folder, for where two devices have one name. */
  readonly byFolder: string;
  open(clock: Clock): Meter;
}

export function findSysfsMeters(root: string): SysfsMeter[] {
  return Object.entries(KINDS).flatMap(([kindName, kind]) => {
    const parent = join(root, kind.folder);
    const dirs = existsSync(parent) ? readdirSync(parent).map((name) => join(parent, name)) : [];
    // The last dot keeps only folders: a class may also hold plain files.
    return dirs
      .filter((dir) => existsSync(`${dir}/.`))
      .flatMap((dir) =>
        kind.channels(dir).map((channel): SysfsMeter => {
          const named = (device: string): string => [kindName, device, channel].filter(Boolean).join(':');
          const name = named(textAt(dir, 'name') ?? basename(dir));
          const open = (clock: Clock): Meter => {
            const take = kind.open(dir, channel, clock);
            const read = async (): Promise<Reading | undefined> => {
              if (existsSync(dir)) return take();
              throw new InputError({ file: dir, message: 'the meter has gone', remedy: "See the kernel's log" });
            };
            return { name, read, close: () => {} };
          };
          return { name, byFolder: named(basename(dir)), open };
        }),
      );
  });
}
