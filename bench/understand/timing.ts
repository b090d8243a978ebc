/** How long the rules take, with the shipped templates and with ten times as many. */
import { stopwatchMs } from '../../daemon/core/clock.js';
import { Document } from '../../daemon/core/document.js';
import type { Lang } from '../../daemon/core/types.js';
import { Grammar } from '../../daemon/grammar/grammar.js';
import { percentile } from '../report/figures.js';

export interface Spread {
  readonly runs: number;
  readonly p50_ms: number;
  readonly p99_ms: number;
}

export function spreadOf(times: readonly number[]): Spread {
  return { runs: times.length, p50_ms: percentile(times, 0.5) || 0, p99_ms: percentile(times, 0.99) || 0 };
}

/** The first pass is not counted: the daemon too has run its examples before it listens. */
export async function time(texts: readonly string[], work: (text: string) => unknown): Promise<Spread> {
  const times: number[] = [];
  for (const text of texts.filter((_, i) => i % 10 === 0)) await work(text);
  for (const text of texts) {
    const startMs = stopwatchMs();
    await work(text);
    times.push(stopwatchMs() - startMs);
  }
  return spreadOf(times);
}

/** Copies of every command, each with a word of its own at the end, so that all stay in the running to the last. */
export function multiplied(
  sources: ReadonlyMap<Lang, { sentences: Record<string, { say: string | string[] }[]> }>,
  times: number,
): Grammar {
  const documents = [...sources].map(([lang, source]) => {
    const commands = source.sentences.command ?? [];
    const copies = Array.from({ length: times - 1 }, (_, i) =>
      commands.map((one) => ({ ...one, say: [one.say].flat().map((text) => `(${text}) copy${'x'.repeat(i)}`) })),
    );
    const sentences = { ...source.sentences, command: [...commands, ...copies.flat()] };
    return [lang, Document.fromText(JSON.stringify({ ...source, sentences, document: undefined }), lang)] as const;
  });
  return new Grammar(new Map(documents));
}
