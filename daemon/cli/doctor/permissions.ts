/** What the user who runs this may do: keep state, reach the sound cards, and act on a real bus. */
import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from '../../core/problem.js';
import { checkLock, type LockOptions } from '../../safety/lock.js';
import { type Finding, fail, ok, warn } from './finding.js';

const SOUND_NODES = '/dev/snd';
const OTHERS = 0o077;

function may(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

export function checkStateDir(stateDir: string): Finding[] {
  const nearest = nearestExisting(stateDir);
  const stats = statSync(nearest);
  const elsewhere = 'name another folder with --state-dir';
  if (!stats.isDirectory()) return [fail(`${nearest} is not a folder`, `Move it away, or ${elsewhere}`)];
  if (!may(nearest, constants.W_OK | constants.X_OK)) {
    return [fail(`${nearest} cannot be written`, `Run as its owner, mount it writable, or ${elsewhere}`)];
  }
  if (nearest !== stateDir) return [ok(`${stateDir} can be made`)];
  if ((stats.mode & OTHERS) === 0) return [ok(`${stateDir} is private and writable`)];
  return [warn(`other users can enter ${stateDir}`, `Run chmod 700 ${stateDir}`)];
}

export function checkSoundNodes(folder: string = SOUND_NODES): Finding[] {
  const nodes = may(folder, constants.R_OK) ? readdirSync(folder).filter((name) => name.startsWith('pcm')) : [];
  const barred = nodes.find((name) => !may(join(folder, name), constants.R_OK | constants.W_OK));
  if (barred === undefined) return nodes.length > 0 ? [ok(`the cards in ${folder} can be opened`)] : [];
  return [warn(`${join(folder, barred)} cannot be opened`, 'Run usermod -aG audio $USER as root, and log in again')];
}

export async function checkSqlite(): Promise<Finding[]> {
  try {
    const { default: Sqlite } = await import('better-sqlite3');
    new Sqlite(':memory:').close();
    return [];
  } catch (error) {
    const [cause] = messageOf(error).split('\n');
    return [fail(`better-sqlite3 does not load (${cause})`, 'Run npm rebuild with the Node that runs cabind')];
  }
}

export function checkSignature(options: Omit<LockOptions, 'dryRun'>): Finding[] {
  const lock = checkLock({ ...options, dryRun: true });
  if (lock.mode === 'signed') return [ok(`the locked rules are signed, with serial ${lock.serial}`)];
  if (lock.mode !== 'locked_out') return [];
  const remedy = 'See `cabind policy sign --help`; on a rig, pass --unsigned';
  return [fail(`nothing would be actuated: ${lock.lockOut.message}`, remedy)];
}
