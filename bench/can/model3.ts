/** The Model 3's windows, climate and seats, from words to frames and into the simulated car. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { SHIPPED_CONFIG_DIR } from '../../daemon/core/settings.js';

export function playModel3(dbcFolder: string) {
  const settings = join(SHIPPED_CONFIG_DIR, 'vehicles', 'model3', 'cabind.yaml');
  const scenario = join(SHIPPED_CONFIG_DIR, 'vehicles', 'model3', 'scenario.jsonl');
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...process.execArgv, process.argv[1] as string, '--config', settings, 'replay', scenario],
    { encoding: 'utf8', env: { ...process.env, CABIND_DBC_PATH: dbcFolder } },
  );
  return { steps: stdout.split('\n').length - 1, passed: status === 0, faults: status === 0 ? '' : stderr.trim() };
}
