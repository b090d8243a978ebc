/** Starts what cabind leans on: the verifier's execution provider, each MCP server, and a Wyoming recogniser. */
import { dirname } from 'node:path';
import { overStdio, Provider } from '../../../drivers/mcp/provider.js';
import { WyomingClient } from '../../../drivers/wyoming/client.js';
import { openLanguageModel } from '../../app/planner.js';
import { realClock } from '../../core/clock.js';
import type { Logger } from '../../core/log.js';
import { messageOf } from '../../core/problem.js';
import { RemoteError } from '../../core/remote.js';
import type { Settings } from '../../core/settings.js';
import { createListener } from '../../listen/wake/listener.js';
import { loadWakeTuning } from '../../listen/wake/tuning.js';
import type { Catalogue } from '../../tools/catalogue.js';
import { attempt, type Finding, fail, ok, warn } from './finding.js';

export async function checkVerifier(settings: Settings, log: Logger): Promise<Finding[]> {
  const listener = createListener({ tuning: loadWakeTuning(settings), clock: realClock, log });
  try {
    await listener.warm();
    const { provider, refused = [] } = listener.status.verifier ?? {};
    const remedy = 'Install an onnxruntime that has it (docs/providers.md), or take it out of verifier.providers';
    return [
      ok(`the verifier runs on ${provider}`),
      ...refused.map((one) => warn(`${one.provider} did not take the verifier: ${one.reason}`, remedy)),
    ];
  } catch (error) {
    if (!(error instanceof RemoteError)) throw error;
    return [fail(error.message, 'Install cabind again on this machine, so that onnxruntime-node fits it')];
  } finally {
    await listener.close();
  }
}

/** All else works without it, so no fault of it fails. */
export async function checkLanguageModel(settings: Settings, log: Logger): Promise<Finding[]> {
  if (!settings.planner.enabled) return [];
  const load = async (): Promise<Finding[]> => {
    await (await openLanguageModel(settings, log)).close();
    return [ok(`${settings.planner.model} loads and answers`)];
  };
  return attempt(load, warn);
}

export async function checkServices({ services }: Settings, catalogue: Catalogue, log: Logger): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [name, { command, services: served, place }] of Object.entries(services.providers)) {
    const open = overStdio(command, dirname(place.file ?? '.'));
    const provider = new Provider({ name, open, timeoutMs: services.timeout_ms, clock: realClock, log });
    try {
      const offered = await provider.toolNames();
      const lacking = [...catalogue.services]
        .filter(([, { service }]) => served.includes(service))
        .map(([tool, { remote = tool }]) => remote)
        .filter((tool) => !offered.includes(tool));
      findings.push(
        lacking.length === 0
          ? ok(`${name} serves ${served.join(', ')}`)
          : warn(`${name} lacks ${lacking.join(', ')}`, 'Add those tools to the server; docs/services.md lists them'),
      );
    } catch (error) {
      const remedy = `Run its command by hand, and correct services.providers.${name} in ${place.file}`;
      findings.push(fail(`${name} did not start: ${messageOf(error)}`, remedy));
    } finally {
      await provider.close();
    }
  }
  return findings;
}

export async function checkWyoming({ recogniser: { wyoming }, services }: Settings): Promise<Finding[]> {
  if (wyoming === undefined) return [];
  const names = await new WyomingClient(wyoming, services.timeout_ms).describe();
  if (names.length > 0) return [ok(`${wyoming} recognises speech with ${names.join(', ')}`)];
  return [fail(`${wyoming} offers no recogniser`, 'Name a speech-to-text server under recogniser.wyoming')];
}
