/** The process that is killed. It changes memory as fast as it can, and writes a byte for each change acknowledged. */
import { writeSync } from 'node:fs';
import { realClock, wallMs } from '../../daemon/core/clock.js';
import type { Logger } from '../../daemon/core/log.js';
import { Memory } from '../../daemon/memory/memory.js';
import { storeInProcess } from '../../daemon/memory/store-link.js';
import type { Change, Work } from './kills.js';

function make(memory: Memory, { profile, key, value }: Change): Promise<void> {
  if (key === undefined) return memory.erase(profile);
  return value === undefined ? memory.delete(profile, [key]) : memory.put(profile, [{ key, value }], {});
}

// The listener stays, and so does the process once it has run out of work.
process.on('message', async ({ changes, hasty, ...where }: Work) => {
  const log = { error: console.error } as Logger;
  const epochMs = wallMs() - realClock.nowMs();
  const memory = new Memory({
    ...where,
    clock: realClock,
    epochMs,
    log,
    openStore: storeInProcess,
    scrub: async () => {},
  });
  // Loaded first, so that the kills fall among the writes and not among the imports.
  await import('../../daemon/memory/store.js');
  await memory.read();
  writeSync(1, '>');
  for (const change of changes) {
    if (hasty) writeSync(1, '.');
    await make(memory, change);
    if (!hasty) writeSync(1, '.');
  }
});
