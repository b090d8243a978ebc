/** Tries out the scenario that the console is about to save. */
import type { Description } from '../../app/api.js';
import type { DraftStep, Replayer } from '../../console/scenario.js';
import { loadSettings } from '../../core/settings.js';

/** It uses the simulated car, a folder of its own and no configured provider: a save must not place a call again. */
async function unmet(steps: readonly DraftStep[], { config, planner }: Description): Promise<string[][]> {
  const { loadConfiguration } = await import('../../app/configuration.js');
  const { createLogger } = await import('../../core/log.js');
  const { unmetExpectations } = await import('./expectations.js');
  const { parseScenario } = await import('./scenario.js');
  const { Session } = await import('./session.js');
  const settings = loadSettings(config ?? undefined);
  const configuration = loadConfiguration({
    ...settings,
    planner: { ...settings.planner, enabled: planner },
    services: { ...settings.services, providers: {} },
  });
  const text = steps.map((step) => JSON.stringify(step)).join('\n');
  const lines = parseScenario(text, { file: 'scenario.jsonl', configuration, simulated: true });
  const session = new Session({ configuration, log: createLogger('silent') });
  try {
    const fields: string[][] = [];
    for (const [i, { step }] of lines.entries()) {
      const result = await session.step(step, lines[i + 1]?.step.after_ms);
      const fails = ([field, value]: [string, unknown]): boolean =>
        unmetExpectations({ expect: { [field]: value } }, result).length > 0;
      fields.push(
        Object.entries(step.expect ?? {})
          .filter(fails)
          .map(([field]) => field),
      );
    }
    return fields;
  } finally {
    await session.close();
  }
}

function command({ config, planner }: Description): string {
  const quoted = config === null || /^[\w./-]+$/.test(config) ? config : `'${config.replaceAll("'", "'\\''")}'`;
  return `cabind replay scenario.jsonl${quoted === null ? '' : ` --config ${quoted}`}${planner ? '' : ' --no-llm'}`;
}

export const replayer: Replayer = { unmet, command };
