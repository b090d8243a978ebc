/** Which MCP server stands behind each of the policy's services. */
import { dirname } from 'node:path';
import { demonstrationCommand } from '../../drivers/demonstration/command.js';
import { overStdio, Provider, type ProviderOptions } from '../../drivers/mcp/provider.js';
import type { Clock } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import { type Problem, quote, suggest } from '../core/problem.js';
import type { Settings } from '../core/settings.js';
import type { Policy } from '../safety/policy.js';
import type { Service } from '../safety/types.js';
import type { Catalogue } from '../tools/catalogue.js';
import type { Configuration } from './configuration.js';

export interface ProvidersOptions {
  readonly configuration: Configuration;
  readonly simulated: boolean;
  readonly stateDir: string;
  readonly clock: Clock;
  readonly log: Logger;
  /** Default: a child process. */
  readonly openDemonstration?: (stateDir: string) => ProviderOptions['open'];
}

const DEMONSTRATION = 'demonstration';

/** Providers of services that the policy does not list, and tools whose undo could not be carried out. */
export function serviceProblems(
  { services: { providers } }: Settings,
  { services, document }: Catalogue,
  policy: Policy,
): Problem[] {
  const taken = new Set<string>();
  const ofProviders = Object.values(providers).flatMap(({ services: served, place }) =>
    served.flatMap((service) => {
      if (taken.has(service))
        return { ...place, message: `the service ${service} has two providers`, remedy: 'Keep one' };
      taken.add(service);
      const remedy = `Add it to services in the locked rules. ${suggest(service, policy.services.keys())}`;
      return policy.services.has(service) ? [] : { ...place, message: `unknown service ${quote(service)}`, remedy };
    }),
  );
  const plain = [...services]
    .filter(([, { parameters }]) => Object.values(parameters).every(({ optional }) => optional))
    .map(([tool]) => tool);
  const ofTools = [...services].flatMap(([tool, { undo, is_revocable }]) => {
    const at = ['services', tool, 'undo'];
    if (undo !== undefined && !is_revocable)
      return document.problem(at, `${tool} has an undo, and is not revocable`, 'Remove one of the two');
    if (undo === undefined || plain.includes(undo)) return [];
    return document.problem(
      at,
      `${quote(undo)} is no service tool that can be called without arguments`,
      suggest(undo, plain),
    );
  });
  return [...ofProviders, ...ofTools];
}

export class Providers {
  /** By service, the name of its provider. A service that has none is refused as not fitted. */
  readonly names: Record<string, string> = {};
  readonly services: Record<string, Service> = {};
  readonly #all: Provider[] = [];

  constructor({ configuration, simulated, stateDir, clock, log, openDemonstration }: ProvidersOptions) {
    const { providers, demonstration, timeout_ms: timeoutMs } = configuration.settings.services;
    const add = (name: string, open: ProviderOptions['open'], services: Iterable<string>): void => {
      const provider = new Provider({ name, open, timeoutMs, clock, log });
      this.#all.push(provider);
      for (const service of services) {
        this.names[service] = name;
        this.services[service] = (effect) => provider.call(effect);
      }
    };
    if (demonstration === true || (demonstration === 'with_simulator' && simulated)) {
      const open = openDemonstration?.(stateDir) ?? overStdio(demonstrationCommand(stateDir));
      add(
        DEMONSTRATION,
        open,
        [...configuration.catalogue.services.values()].map(({ service }) => service),
      );
    }
    for (const [name, { command, services, place }] of Object.entries(providers)) {
      add(name, overStdio(command, dirname(place.file ?? '.')), services);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#all.map((provider) => provider.close()));
  }
}
