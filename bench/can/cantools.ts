import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { InputError } from '../../daemon/core/problem.js';
import { Field } from '../../drivers/formats/dbc/field.js';
import type { DbcMessage } from '../../drivers/formats/dbc/types.js';

const PEER = join(PACKAGE_ROOT, 'bench', 'peers', 'cantools_peer.py');

export function askCantools<T>(
  python: string,
  task: string,
  parts: readonly object[],
): { version: string; answers: T[] } {
  const run = spawnSync(python, [PEER], {
    input: JSON.stringify({ task, parts }),
    encoding: 'utf8',
    maxBuffer: 1 << 29,
  });
  if (run.status === 0) return JSON.parse(run.stdout);
  const reason = run.stderr?.trim().split('\n').at(-1) || run.error?.message;
  throw new InputError({
    message: `cantools did not run: ${reason}`,
    remedy: 'Give --python a Python that has cantools',
  });
}

/** All zeros, all ones and seeded noise, with each multiplexed signal selected at both ends of each of its ranges. */
export function payloadsFor(message: DbcMessage, noisy: number): Buffer[] {
  let serial = 0;
  const noise = (): Buffer =>
    createHash('shake128', { outputLength: Math.max(1, message.length) })
      .update(`${message.name} ${serial++}`)
      .digest()
      .subarray(0, message.length);
  const pages = new Map<string, [Field, number][]>();
  for (const field of message.signals.map(Field.of)) {
    const { multiplexor, signal } = field;
    for (const raw of signal.when?.ranges.flat() ?? []) {
      const page: [Field, number][] = multiplexor ? [...multiplexor.selection(), [multiplexor, raw]] : [];
      pages.set(page.map(([each, value]) => `${each.signal.name}=${value}`).join(), page);
    }
  }
  return (pages.size > 0 ? [...pages.values()] : [[]]).flatMap((page) =>
    [Buffer.alloc(message.length), Buffer.alloc(message.length, 0xff), ...Array.from({ length: noisy }, noise)].map(
      (data) => {
        // Any other multiplexor gets a value that selects something, or cantools would refuse the frame.
        for (const [multiplexor, raw] of [...[...pages.values()].flat(), ...page]) {
          if (multiplexor.isIn(data)) multiplexor.write(data, raw);
        }
        return data;
      },
    ),
  );
}
