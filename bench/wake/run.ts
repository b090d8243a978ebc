/** `cabind bench wake`: runs the parts that were asked for. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { VirtualClock } from '../../daemon/core/clock.js';
import { fileError } from '../../daemon/core/files.js';
import { createLogger } from '../../daemon/core/log.js';
import type { Settings } from '../../daemon/core/settings.js';
import { createListener } from '../../daemon/listen/wake/listener.js';
import { loadWakeTuning } from '../../daemon/listen/wake/tuning.js';
import type { Listener } from '../../daemon/listen/wake/types.js';
import { readSpotterModel } from '../../drivers/formats/spotter.js';
import { type Endurance, measureEndurance } from './endurance.js';
import { type IdleOptions, type IdleRow, measureIdle } from './idle.js';
import { Material } from './material.js';
import { plot } from './plot.js';
import type { ProviderRow } from './providers.js';
import { type Accuracy, measureTrained, measureTyped, untrainedWords } from './words.js';

export interface WakeOptions extends IdleOptions {
  readonly data?: string;
  readonly graph?: string;
  readonly plot?: string;
  readonly trials?: string;
}

export interface WakeReport {
  machine: { cpu: string; cores: number; load_average: number };
  trained?: Omit<Accuracy, 'trials'>;
  typed?: Omit<Accuracy, 'trials'>;
  idle?: IdleRow[];
  endurance?: Endurance;
  providers?: ProviderRow[];
}

function write(file: string, text: string, flag: 'w' | 'a' = 'w'): void {
  try {
    writeFileSync(file, text, { flag });
  } catch (error) {
    throw fileError(file, error);
  }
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
  if (options.trials) write(options.trials, '');
  const listening = async <T>(measure: (listener: Listener) => Promise<T>, keywords?: string[]): Promise<T> => {
    const listener = createListener({ tuning, clock: new VirtualClock(), log: createLogger('error'), keywords });
    try {
      await listener.warm();
      return await measure(listener);
    } finally {
      await listener.close();
    }
  };
  const withoutTrials = ({ trials, ...rest }: Accuracy): Omit<Accuracy, 'trials'> => {
    const lines = Object.entries(trials).flatMap(([set, played]) =>
      played.map(
        ({ clip, ...trial }) => `${JSON.stringify({ set, file: basename(clip.file), label: clip.label, ...trial })}\n`,
      ),
    );
    if (options.trials) write(options.trials, lines.join(''), 'a');
    return rest;
  };
  const asked = (part: string): boolean => {
    if (parts.includes(part)) progress(`measuring: ${part}`);
    return parts.includes(part);
  };
  const scratch = mkdtempSync(join(tmpdir(), 'cabind-wake-'));
  try {
    const material = new Material(options.data, scratch, model.trained_on);
    // Memory comes first, before the recordings have filled this process.
    if (asked('endurance')) report.endurance = await listening((one) => measureEndurance(one, tuning.words));
    if (asked('idle')) report.idle = await measureIdle(material, scratch, options);
    if (asked('trained'))
      report.trained = withoutTrials(await listening((one) => measureTrained(one, material, tuning)));
    if (asked('typed')) {
      const words = untrainedWords(material, model.phrases);
      report.typed = withoutTrials(await listening((one) => measureTyped(one, material, words), words));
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
