/** Times look-ups through the real pipeline, with the usual number of memories and with ten times it, turn about. */
import { join } from 'node:path';
import type { Configuration } from '../../daemon/app/configuration.js';
import { Session } from '../../daemon/cli/replay/session.js';
import { stopwatchMs } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import type { Fact } from '../../daemon/memory/ledger.js';
import { spreadOf } from '../latency/measure.js';

export interface Lookups {
  readonly memories: number;
  readonly turns: number;
  /** From the words to the reply's text. */
  readonly turn_p50_ms: number;
  readonly turn_p99_ms: number;
  /** Until the disk has one more, with the store's process already running. */
  readonly write_p50_ms: number;
}

/** An assumption: some settings, a dozen places and a few dozen notes. */
const USUAL = 50;
const WARM_UP = 100;
const WRITES = 20;

/** Each with a part of its reply, so that a look-up that finds nothing is not timed. */
const QUESTIONS: readonly (readonly [string, string])[] = [
  ["what's my usual temperature", '21'],
  ['我家在哪', 'Elm'],
  ['what is my locker 7 code', '1007'],
  ['我常用的风量是多少', '4'],
];

function factsOf(count: number): Fact[] {
  const asked = [
    { key: 'setting.temperature', value: 21 },
    { key: 'setting.fan', value: 40 },
    { key: 'place.home', value: { address: '12 Elm Street' } },
  ];
  const others = Array.from({ length: count - asked.length }, (_, i) =>
    i % 4 === 0
      ? { key: `place.stop ${i}`, value: { latitude: 30, longitude: 120 + i / 1000 } }
      : { key: `note.${i}`, value: `my locker ${i} code is ${1000 + i}` },
  );
  return [...asked, ...others];
}

export async function timeLookups(configuration: Configuration, dir: string, turns: number): Promise<Lookups[]> {
  const log = createLogger('silent');
  const runs = [USUAL, 10 * USUAL].map((memories) => ({
    memories,
    session: new Session({ configuration, log, planner: false, stateDir: join(dir, `lookups-${memories}`) }),
    times: [] as number[],
    writes: [] as number[],
  }));
  try {
    for (const { memories, session, writes } of runs) {
      await session.step({ wait_ms: 1 });
      const memory = session.assistant?.personal.memory;
      const facts = factsOf(memories);
      await memory?.put(memory.profile, facts, {});
      for (const fact of facts.slice(0, WRITES)) {
        const startMs = stopwatchMs();
        await memory?.put(memory.profile, [fact]);
        writes.push(stopwatchMs() - startMs);
      }
    }
    for (let i = 0; i < WARM_UP + turns; i++) {
      const [say = '', expected = ''] = QUESTIONS[i % QUESTIONS.length] ?? [];
      for (const { session, times } of Math.floor(i / QUESTIONS.length) % 2 ? runs.toReversed() : runs) {
        // The grammar keeps its matches of the last text, which would favour whichever goes second.
        configuration.grammar.match('');
        const { reply, ms } = await session.step({ say, after_ms: 0 });
        if (!reply.includes(expected)) throw new Error(`"${say}" was answered with "${reply}"`);
        if (i >= WARM_UP) times.push(ms.total ?? Number.NaN);
      }
    }
  } finally {
    await Promise.all(runs.map(({ session }) => session.close()));
  }
  return runs.map(({ memories, times, writes }) => ({
    memories,
    turns,
    turn_p50_ms: spreadOf(times).p50,
    turn_p99_ms: spreadOf(times).p99,
    write_p50_ms: spreadOf(writes).p50,
  }));
}
