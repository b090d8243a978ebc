/** Drives the real pipeline and the simulated car from a test. */
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { loadConfiguration } from '../daemon/app/configuration.js';
import { Session } from '../daemon/cli/replay/session.js';
import { createLogger } from '../daemon/core/log.js';
import { loadSettings } from '../daemon/core/settings.js';

export const shipped = loadConfiguration(loadSettings());

/** The demonstration provider in this process, which saves each test a child's start. */
export function openDemonstration(stateDir) {
  return async () => {
    const { demonstrationServer } = await import('../drivers/demonstration/server.js');
    const [near, far] = InMemoryTransport.createLinkedPair();
    await demonstrationServer(stateDir).connect(far);
    return near;
  };
}

/** A session that closes with the test. It has no planner, unless `planner` is a model, or undefined for the real one. */
export function drive(t, options = {}) {
  const log = createLogger('silent');
  const session = new Session({ configuration: shipped, log, openDemonstration, planner: false, ...options });
  t.teardown(() => session.close());
  return session;
}

/** Runs steps in order and gives their results. A string is a `say` step. */
export async function play(session, ...steps) {
  const results = [];
  for (const [i, step] of steps.entries()) {
    results.push(await session.step(typeof step === 'string' ? { say: step } : step, steps[i + 1]?.after_ms));
  }
  return results;
}

/** Adds the `Vehicle.` prefix, and writes `A.{B,C}` out as `A.B` and `A.C`. */
export function signals(values) {
  const expand = (name) => {
    const braces = /\{(.*?)\}/.exec(name);
    return braces ? braces[1].split(',').flatMap((part) => expand(name.replace(braces[0], part))) : [name];
  };
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) => expand(name).map((one) => [`Vehicle.${one}`, value])),
  );
}
