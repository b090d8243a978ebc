/** Kills a process that is writing memories, at a random moment, and compares the database with what it acknowledged. */
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { startChild } from '../../daemon/core/child.js';
import { realClock, sleep, wallMs } from '../../daemon/core/clock.js';
import { seededRandom } from '../../daemon/grammar/sample.js';
import { perform } from '../../daemon/memory/store.js';
import { MEMORY_FILE } from '../../daemon/memory/store-link.js';
import type { MemoryTuning } from '../../daemon/memory/tuning.js';

/** With no value it deletes, and with no key it erases the profile. */
export interface Change {
  readonly profile: string;
  readonly key?: string;
  readonly value?: string;
}

export interface Work {
  readonly tuning: MemoryTuning;
  readonly stateDir: string;
  readonly credentialsDir: string;
  readonly changes: readonly Change[];
  /** It acknowledges before it writes, which the benchmark must catch. */
  readonly hasty: boolean;
}

export interface Kills {
  kills: number;
  /** Those that left a journal, and so fell inside a transaction. */
  mid_transaction: number;
  acknowledged: number;
  /** Kills after which the database was neither as acknowledged, nor one change further. */
  lost: number;
  unreadable: number;
}

type Notes = Record<string, unknown>;

const CHANGES = 400;
const LONGEST_LIFE_MS = 120;
/** So that some kills meet a database that is being made. Every other one is encrypted. */
const KILLS_PER_DATABASE = 25;

function changesOf(random: () => number, round: number): Change[] {
  return Array.from({ length: CHANGES }, (_, i) => {
    const [profile, key, roll] = [`driver${Math.floor(random() * 3)}`, `note.${Math.floor(random() * 30)}`, random()];
    if (roll < 0.02) return { profile };
    return roll < 0.2 ? { profile, key } : { profile, key, value: `${round}.${i} `.padEnd(20 + random() * 170, 'x') };
  });
}

/** The model, which shares no code with the store. */
function after(notes: Notes, { profile, key, value }: Change): Notes {
  const name = `${profile} ${key ?? ''}`;
  const kept = Object.entries(notes).filter(([one]) => (key === undefined ? !one.startsWith(name) : one !== name));
  return Object.fromEntries(value === undefined ? kept : [...kept, [name, value]]);
}

/** Gives the number of changes acknowledged. */
async function killOne(work: Work, lifeMs: number): Promise<number> {
  const child = startChild(new URL('victim', import.meta.url), { stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  let written = '';
  child.stdout?.on('data', (chunk) => {
    if (written === '') void sleep(realClock, lifeMs).then(() => child.kill('SIGKILL'));
    written += chunk;
  });

  child.send(work);
  const [, signal] = await once(child, 'close');
  if (signal !== 'SIGKILL' || written === '') throw new Error('the writer ended before it could be killed');
  return written.length - 1;
}

export async function killWriters(
  tuning: MemoryTuning,
  dir: string,
  { kills, seed, hasty = false }: { kills: number; seed: number; hasty?: boolean },
): Promise<Kills> {
  const random = seededRandom(seed);
  const tally: Kills = { kills: 0, mid_transaction: 0, acknowledged: 0, lost: 0, unreadable: 0 };
  let notes: Notes = {};
  for (let round = 0; round < kills; round++) {
    const database = Math.floor(round / KILLS_PER_DATABASE);
    const stateDir = join(dir, `kills-${database}`);
    const keyFile = join(stateDir, tuning.encryption.credential);
    if (round % KILLS_PER_DATABASE === 0) {
      notes = {};
      mkdirSync(stateDir);
      if (database % 2 === 1) writeFileSync(keyFile, `the benchmark's key ${seed}`);
    }
    const changes = changesOf(random, round);
    const work = { tuning, stateDir, credentialsDir: stateDir, changes, hasty };
    const acknowledged = await killOne(work, random() * LONGEST_LIFE_MS);
    tally.kills++;
    tally.acknowledged += acknowledged;
    if (existsSync(join(stateDir, `${MEMORY_FILE}-journal`))) tally.mid_transaction++;
    const setup = { stateDir, keyFile, keyRequired: false, rules: tuning };
    const answer = perform(setup, { operation: { op: 'read' }, calendarMs: wallMs(), ranMs: 0 });
    if ('fault' in answer) {
      tally.unreadable++;
      continue;
    }
    const stored = answer.entries.filter(({ key }) => key.startsWith('note.'));
    const found = Object.fromEntries(stored.map(({ profile, key, value }) => [`${profile} ${key}`, value]));
    const allowed = [acknowledged, acknowledged + 1].map((count) => changes.slice(0, count).reduce(after, notes));
    if (!allowed.some((one) => isDeepStrictEqual(one, found))) tally.lost++;
    notes = found;
  }
  return tally;
}
