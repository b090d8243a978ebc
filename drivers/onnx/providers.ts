/** Opens a graph on the first of a list of execution providers that really takes it. */
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { InferenceSession } from 'onnxruntime-node';
import { InputError, messageOf } from '../../daemon/core/problem.js';
import type { Provider, ProviderChoice, ProviderStatus } from './provider-types.js';
import type { Session } from './session.js';

export interface Opener {
  open(provider: string, options: InferenceSession.SessionOptions): Promise<Session>;
  /** Runs the graph once. */
  exercise(session: Session): Promise<unknown>;
}

/** The runtime may drop a provider, or give it a few operators, with only a warning. Its profile tells the truth. */
export function operatorsByProvider(profile: string): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { args } of JSON.parse(profile) as { args?: { provider?: string } }[]) {
    const name = args?.provider?.replace(/ExecutionProvider$/, '').toLowerCase();
    if (name) counts[name] = (counts[name] ?? 0) + 1;
  }
  return counts;
}

async function tryProvider(opener: Opener, { name, options }: Provider): Promise<[Session, Record<string, number>]> {
  const folder = mkdtempSync(join(tmpdir(), 'cabind-profile-'));
  try {
    const session = await opener.open(name, {
      executionProviders: [{ ...options, name }],
      enableProfiling: true,
      profileFilePrefix: join(folder, name),
    });
    await opener.exercise(session);
    session.endProfiling();
    const [profile = ''] = readdirSync(folder);
    return [session, operatorsByProvider(readFileSync(join(folder, profile), 'utf8'))];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function openOnProvider(
  opener: Opener,
  { providers, fallback }: ProviderChoice,
): Promise<{ session: Session; status: ProviderStatus }> {
  const refused: ProviderStatus['refused'][number][] = [];
  for (const provider of fallback === 'error' ? providers.slice(0, 1) : providers) {
    try {
      const [session, operators] = await tryProvider(opener, provider);
      const others = Object.keys(operators).filter((name) => name !== provider.name);
      if (provider.name in operators && (fallback === 'warn' || others.length === 0)) {
        return { session, status: { provider: provider.name, operators, refused } };
      }
      await session.release();
      refused.push({ provider: provider.name, reason: `the operators ran as ${JSON.stringify(operators)}` });
    } catch (error) {
      refused.push({ provider: provider.name, reason: messageOf(error).trim().replace(/\.$/, '') });
    }
  }
  const reasons = refused.map(({ provider, reason }) => `${provider}: ${reason}`).join('; ');
  throw new InputError({
    message: `no execution provider took the verifier (${reasons})`,
    remedy:
      'Install an onnxruntime that has it, or end `verifier.providers` with cpu and set `verifier.fallback` to warn',
  });
}
