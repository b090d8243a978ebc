/** The Model 3's windows, climate and seats, from words to frames and into the simulated car. */
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHIPPED_CONFIG_DIR } from '../../daemon/core/settings.js';

export function playModel3(dbcFolder: string, scratchDir: string) {
  const settings = join(scratchDir, 'model3.yaml');
  writeFileSync(settings, 'vehicle: model3\nlog_level: silent\n');
  const scenario = join(SHIPPED_CONFIG_DIR, 'vehicles', 'model3', 'scenario.jsonl');
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...process.execArgv, process.argv[1] as string, '--config', settings, 'replay', scenario],
    { encoding: 'utf8', env: { ...process.env, CABIND_DBC_PATH: dbcFolder } },
  );
  return { steps: stdout.split('\n').length - 1, passed: status === 0, faults: stderr.trim() };
}
