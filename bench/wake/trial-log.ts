/** Every clip that was played, with its scores, as JSON lines. A run that was stopped can go on from it. */
import { existsSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import { onFile, readText } from '../../daemon/core/files.js';
import type { Trial, Verdict } from './accuracy.js';

const MOST_BYTES = 1 << 28;

const lineSchema = z.object({
  version: z.literal(1),
  setup: z.string(),
  set: z.string(),
  of: z.int(),
  file: z.string(),
  label: z.string(),
  seconds: z.number(),
  verdicts: z.array(z.custom<Verdict>()),
});

export function write(file: string, text: string, flag: 'w' | 'a' = 'w'): void {
  onFile(file, () => writeFileSync(file, text, { flag }));
}

/** A line that was cut short, or that another program wrote, gives nothing. */
function parsed(line: string): z.infer<typeof lineSchema>[] {
  try {
    return [lineSchema.parse(JSON.parse(line))];
  } catch {
    return [];
  }
}

export class TrialLog {
  readonly #earlier: z.infer<typeof lineSchema>[];

  /** `setup` stands for the models and their tuning. Trials under another are not used again. */
  constructor(
    private readonly file: string | undefined,
    private readonly setup: string,
    resume: boolean,
  ) {
    const text = file && resume && existsSync(file) ? readText(file, MOST_BYTES) : '';
    this.#earlier = text.split('\n').flatMap(parsed);
    if (file) write(file, /[^\n]$/.test(text.slice(-1)) ? '\n' : '', resume ? 'a' : 'w');
  }

  /** Plays a set, unless all of it is in the log. */
  async set(set: string, play: () => Promise<Trial[]>): Promise<Trial[]> {
    const { setup } = this;
    const kept = this.#earlier.filter((line) => line.set === set && line.setup === setup);
    const count = kept.at(-1)?.of;
    if (count !== undefined && kept.length >= count) {
      return kept
        .slice(-count)
        .map(({ file, label, seconds, verdicts }) => ({ clip: { file, label, command: false }, seconds, verdicts }));
    }
    const trials = await play();
    const lines = trials.map(({ clip: { file, label }, ...trial }) => {
      return `${JSON.stringify({ version: 1, setup, set, of: trials.length, file: basename(file), label, ...trial })}\n`;
    });
    if (this.file) write(this.file, lines.join(''), 'a');
    return trials;
  }
}
