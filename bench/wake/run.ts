/** `cabind bench wake`: runs the parts that were asked for. */
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { VirtualClock } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import type { Settings } from '../../daemon/core/settings.js';
import { createListener } from '../../daemon/listen/wake/listener.js';
import { loadWakeTuning, type WakeTuning } from '../../daemon/listen/wake/tuning.js';
import type { Listener } from '../../daemon/listen/wake/types.js';
import { readSpotterModel, type SpotterModel } from '../../drivers/formats/spotter.js';
import { type Endurance, measureEndurance } from './endurance.js';
import { type IdleOptions, type IdleRow, measureIdle } from './idle.js';
import { Material } from './material.js';
import { plot } from './plot.js';
import type { ProviderRow } from './providers.js';
import { TrialLog, write } from './trial-log.js';
import { type Accuracy, measureTrained, measureTyped, untrainedWords } from './words.js';

export interface WakeOptions extends IdleOptions {
  readonly data?: string;
  readonly graph?: string;
  readonly plot?: string;
  readonly trials?: string;
  readonly resume?: boolean;
}

export interface WakeReport {
  machine: { cpu: string; cores: number; load_average: number };
  trained?: Accuracy;
  typed?: Accuracy;
  idle?: IdleRow[];
  endurance?: Endurance;
  providers?: ProviderRow[];
}

function digestOf({ document: _, ...tuning }: WakeTuning, model: SpotterModel): string {
  const hash = createHash('sha256').update(JSON.stringify({ ...tuning, spotter: { ...tuning.spotter, model: '' } }));
  for (const file of [model.graph, model.head].filter(existsSync)) hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 12);
}

export async function runWake(
  settings: Settings,
  parts: readonly string[],
  options: WakeOptions,
  progress: (doing: string) => void,
): Promise<WakeReport> {
  const tuning = loadWakeTuning(settings);
  const model = readSpotterModel(tuning.spotter.model);
  const machine = { cpu: cpus()[0]?.model ?? 'unknown', cores: cpus().length, load_average: loadavg()[0] ?? 0 };
  const report: WakeReport = { machine };
  // A path that cannot be written must fail now, not after minutes of work.
  if (options.plot) write(options.plot, '', 'a');
  const log = new TrialLog(options.trials, digestOf(tuning, model), options.resume ?? false);
  const listening = async <T>(measure: (listener: Listener) => Promise<T>, keywords?: string[]): Promise<T> => {
    const listener = createListener({ tuning, clock: new VirtualClock(), log: createLogger('error'), keywords });
    try {
      await listener.warm();
      return await measure(listener);
    } finally {
      await listener.close();
    }
  };
  const asked = (part: string): boolean => {
    if (parts.includes(part)) progress(`measuring: ${part}`);
    return parts.includes(part);
  };
  const scratch = mkdtempSync(join(tmpdir(), 'cabind-wake-'));
  try {
    const material = new Material(options.data, scratch, model.trained_on, progress);
    // Memory comes first, before the recordings have filled this process.
    if (asked('endurance')) report.endurance = await listening((one) => measureEndurance(one, tuning.words));
    if (asked('idle')) report.idle = await measureIdle(material, scratch, options);
    if (asked('trained')) report.trained = await listening((one) => measureTrained(one, material, tuning, log));
    if (asked('typed')) {
      const words = untrainedWords(material, model.phrases);
      report.typed = await listening((one) => measureTyped(one, material, words, log), words);
    }
    if (asked('providers')) {
      const { compareProviders } = await import('./providers.js');
      report.providers = await compareProviders(tuning, options.graph ?? tuning.verifier.graph);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  if (options.plot) write(options.plot, plot([report.trained, report.typed].flatMap((part) => part?.curves ?? [])));
  return report;
}
