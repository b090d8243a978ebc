/** What a benchmark ran on. */
import { readFileSync } from 'node:fs';
import { cpus, loadavg, release, totalmem } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { calendarTime } from '../../daemon/core/clock.js';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';

export const hardwareSchema = z.object({
  board: z.string().optional(),
  cpu: z.string(),
  cores: z.number(),
  governor: z.string().optional(),
  memory_mb: z.number(),
  arch: z.string(),
  system: z.string().optional(),
  kernel: z.string(),
  node: z.string(),
  cabind: z.string(),
  load_average: z.number(),
  date: z.string(),
});

export type Hardware = z.infer<typeof hardwareSchema>;

function firstOf(...files: string[]): string | undefined {
  for (const file of files) {
    try {
      return readFileSync(file, 'utf8').replaceAll('\0', '').trim();
    } catch {
      // Each kind of machine has only some of them.
    }
  }
  return undefined;
}

export function hardware(): Hardware {
  return {
    board: firstOf('/sys/firmware/devicetree/base/model', '/sys/class/dmi/id/product_name'),
    cpu: cpus()[0]?.model ?? 'unknown',
    cores: cpus().length,
    governor: firstOf('/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor'),
    memory_mb: Math.round(totalmem() / 2 ** 20),
    arch: process.arch,
    system: /^PRETTY_NAME="?([^"\n]*)/m.exec(firstOf('/etc/os-release') ?? '')?.[1],
    kernel: release(),
    node: process.version,
    cabind: JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')).version,
    load_average: loadavg()[0] ?? 0,
    date: calendarTime(),
  };
}
