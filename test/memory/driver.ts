/** A driver's conversations, with the database in this process. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { withSlowBus } from '../../bench/proactive/commuter.js';
import { storeInProcess } from '../../daemon/memory/store-link.js';
import { NO_CLASSIFIER } from '../../daemon/understand/classifier.js';
import { shipped } from '../car.js';
import { folder, talker } from '../dialogue/talk.js';

/** Long waits cost nothing on it. */
export const configuration = withSlowBus(shipped);

export function driver(t, { stateDir = folder(t), ...options } = {}) {
  const talk = talker(t, {
    configuration,
    stateDir,
    openStore: storeInProcess,
    planner: false,
    classifier: NO_CLASSIFIER,
    pauseMs: 1100,
    ...options,
  });
  const personal = () => talk.session.assistant.personal;
  const call = (method, params) => personal().methods.call(method, params);
  const stored = async (profile = 'default') =>
    Object.fromEntries((await call('list', { profile })).entries.map(({ key, value }) => [key, value]));
  return Object.assign(talk, { stateDir, personal, call, stored });
}

/** The names of the files in a folder that hold any of the texts. */
export function holders(dir, ...texts) {
  // Three given letters turn up in 4 kB of base64 ciphertext once in 65 times, and five once in 260,000.
  const short = texts.find((text) => Buffer.byteLength(text) < 5);
  if (short !== undefined) throw new Error(`"${short}" is short enough to occur in ciphertext by chance`);
  return readdirSync(dir, { recursive: true }).filter((name) => {
    const bytes = statSync(join(dir, name)).isFile() ? readFileSync(join(dir, name)) : Buffer.alloc(0);
    return texts.some((text) => bytes.includes(text));
  });
}
