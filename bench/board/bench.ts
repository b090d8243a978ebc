/** What the benchmarks of a running daemon start from. */
import { type Configuration, loadConfiguration } from '../../daemon/app/configuration.js';
import type { Settings } from '../../daemon/core/settings.js';
import { type Hardware, hardware } from './hardware.js';
import { type Script, writeScript } from './script.js';
import { type BenchTuning, loadBenchTuning } from './tuning.js';

export class Bench {
  readonly hardware: Hardware = hardware();
  readonly tuning: BenchTuning;
  #configuration: Configuration | undefined;
  #script: Promise<Script> | undefined;

  constructor(
    readonly settings: Settings,
    /** The user's `--config` and `--no-llm`, for the daemons that are started. */
    readonly flags: readonly string[],
    readonly progress: (doing: string) => void,
  ) {
    this.tuning = loadBenchTuning(settings);
  }

  get configuration(): Configuration {
    this.#configuration ??= loadConfiguration(this.settings);
    return this.#configuration;
  }

  script(): Promise<Script> {
    this.#script ??= writeScript(this.configuration);
    return this.#script;
  }
}
