import type { Clock } from '../../daemon/core/clock.js';
import { InputError, quote } from '../../daemon/core/problem.js';
import { openScpi, type ScpiSettings } from './scpi.js';
import { findSysfsMeters, SYSFS_KINDS } from './sysfs.js';
import type { Meter } from './types.js';

export interface MeterOptions {
  /** Where sysfs is mounted. */
  readonly sysfs: string;
  readonly scpi: ScpiSettings;
  readonly clock: Clock;
}

const SCPI = 'scpi:';

function choose(name: string, { sysfs, scpi, clock }: MeterOptions): Meter {
  if (name.startsWith(SCPI)) return openScpi(name.slice(SCPI.length), scpi);
  const all = findSysfsMeters(sysfs);
  const exact = all.filter((meter) => [meter.name, meter.byFolder].includes(name));
  const begun = all.filter((meter) => [meter.name, meter.byFolder].some((full) => full.startsWith(`${name}:`)));
  const matches = exact.length > 0 ? exact : begun;
  if (matches[0] && matches.length === 1) return matches[0].open(clock);
  const shown = (matches.length > 0 ? matches : all).map((meter) =>
    all.some((other) => other !== meter && other.name === meter.name) ? meter.byFolder : meter.name,
  );
  throw new InputError({
    file: sysfs,
    message: `${matches.length > 0 ? 'more than one' : 'no'} meter is named ${quote(name)}`,
    remedy:
      shown.length > 0
        ? `Use one of ${shown.join(', ')}`
        : `There is none of ${SYSFS_KINDS.join(', ')}: use ${SCPI}HOST, or none for an estimate`,
  });
}

/** `name` is KIND:DEVICE:CHANNEL, or as much of it as tells one meter. It is read once, so that a fault shows now. */
export async function openMeter(name: string, options: MeterOptions): Promise<Meter> {
  const meter = choose(name, options);
  await meter.read().catch((error) => {
    meter.close();
    throw error;
  });
  return meter;
}
