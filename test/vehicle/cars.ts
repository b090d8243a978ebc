import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { loadSettings } from '../../daemon/core/settings.js';
import { loadPolicy } from '../../daemon/safety/policy.js';
import { loadVehicleMap } from '../../drivers/formats/signal-map/load.js';
import { shipped } from '../car.js';

export const HATCHBACK = join(PACKAGE_ROOT, 'docs', 'examples', 'hatchback');

/** The configuration of an overlay that changes only the car and its rules, without compiling the languages again. */
export function carOf(overlay) {
  const settings = loadSettings(overlay);
  const map = loadVehicleMap(settings.vehicle);
  return { ...shipped, settings, map, policy: loadPolicy(settings, map) };
}
