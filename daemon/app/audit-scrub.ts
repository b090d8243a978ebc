/** Takes a driver's tastes out of the audit. What any safety rule concerns stays, since that is what the audit is for. */
import { createReadStream, existsSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { calendarTime } from '../core/clock.js';
import { SEATS } from '../core/types.js';
import { auditFiles } from '../safety/audit-log.js';
import { Zones } from '../tools/zones.js';
import type { Configuration } from './configuration.js';

type Parts = Pick<Configuration, 'memory' | 'catalogue' | 'policy' | 'map'>;

function tastesOf({ memory, catalogue, policy, map }: Parts): Set<string> {
  const zones = new Zones(catalogue, map.driverSide);
  const patterns = memory.settings.flatMap((tool) => catalogue.functions.get(tool)?.signal ?? []);
  const signals = patterns.flatMap((pattern) => SEATS.map((seat) => zones.fill(pattern, seat)));
  return new Set(signals.filter((signal) => !policy.rules.some((rule) => rule.signals.has(signal))));
}

/** A line that a power cut tore is kept, as a reader would skip it anyway. */
function signalsIn(line: string): unknown[] {
  try {
    const entry = JSON.parse(line);
    return (entry.requests ?? [entry]).map(({ signal }: { signal?: string }) => signal);
  } catch {
    return [];
  }
}

/** Nothing else may write the audit meanwhile. It leaves a count of the entries that went. */
export async function scrubAudit(stateDir: string, parts: Parts): Promise<void> {
  const tastes: Set<unknown> = tastesOf(parts);
  for (const file of auditFiles(stateDir).filter((one) => existsSync(one))) {
    const kept: string[] = [];
    let entries = 0;
    for await (const line of createInterface({ input: createReadStream(file) })) {
      const signals = signalsIn(line);
      if (signals.length > 0 && signals.every((signal) => tastes.has(signal))) entries++;
      else kept.push(line);
    }
    if (entries === 0) continue;
    kept.push(JSON.stringify({ version: 1, time: calendarTime(), event: 'lost', entries, reason: 'erased' }), '');
    await writeFile(`${file}.new`, kept.join('\n'), { mode: 0o600, flush: true });
    await rename(`${file}.new`, file);
  }
}
