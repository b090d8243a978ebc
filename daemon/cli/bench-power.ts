import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ImportOptions } from '../../bench/power/import.js';
import type { PowerReport } from '../../bench/power/report.js';
import type { PowerOptions } from '../../bench/power/run.js';
import { InputError } from '../core/problem.js';
import { benchOf, printReport } from './bench-output.js';
import { addBusOptions } from './bus-options.js';
import { contextOf } from './context.js';
import { positive } from './option-values.js';

type Options = PowerOptions & ImportOptions & { readonly csv?: string; readonly json?: boolean };

const USUAL_SECONDS = 10;
const LOG_OPTIONS = ['markers', 'offset', 'column', 'unit', 'timeUnit', 'interval', 'decimal'] as const;

function offset(text: string): number | 'fit' {
  if (text === 'fit') return text;
  if (text.trim() !== '' && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds, or fit.');
}

export function addPowerOptions(command: Command): Command {
  return addBusOptions(command)
    .option('--seconds <n>', 'how long to measure each strategy', positive, USUAL_SECONDS)
    .option(
      '--meter <name>',
      'hwmon:NAME, iio:NAME, power_supply:NAME, powercap:NAME, scpi:HOST[:PORT], or none for an estimate (default: as configured)',
    )
    .option('--sysfs <dir>', 'where sysfs is mounted', '/sys')
    .option('--sound-card', 'also run the configured microphone and loudspeaker, so that their cost counts')
    .option('--sound <wav>', 'a recording of the cabin to hear in standby (default: synthetic noise and talk)')
    .option('--suspend <command>', "also mark the state `suspended`, while this runs: 'rtcwake -m mem -s 60'");
}

async function measure(strategies: string[], options: Options, command: Command): Promise<PowerReport> {
  if (options.csv === undefined) {
    if (LOG_OPTIONS.some((name) => options[name] !== undefined)) {
      throw new InputError({ message: "that option is for a meter's log", remedy: 'Name the log with --csv FILE' });
    }
    const { runPower } = await import('../../bench/power/run.js');
    return runPower(await benchOf(command), { ...options, strategies });
  }
  if (strategies.length > 0 || (options.offset !== undefined && options.markers === undefined)) {
    throw new InputError({
      message: "a log's states come from its markers",
      remedy: 'Give --markers FILE, and no strategy',
    });
  }
  const { loadBenchTuning } = await import('../../bench/board/tuning.js');
  const { importLog } = await import('../../bench/power/import.js');
  return importLog(options.csv, options, loadBenchTuning(contextOf(command).settings));
}

export function registerBenchPower(bench: Command): void {
  const power = bench
    .command('power')
    .description("current, CPU time, wake-ups and memory in each way of waiting; or import a meter's log")
    .argument(
      '[strategies...]',
      'of stopped, parked, wake_word, wake_free, wake_free_no_cascade and active (default: all)',
    );
  addPowerOptions(power)
    .addOption(
      new Option('--csv <file>', "run nothing, and import a meter's log").conflicts(['meter', 'suspend', 'can']),
    )
    .option(
      '--markers <file>',
      "with --csv: a run's JSON, or a CSV of times and states (default: the log's State column)",
    )
    .option(
      '--offset <seconds>',
      "from the log's first reading to the first marker, or fit (default: by the clocks, else fit)",
      offset,
    )
    .option('--column <name>', "the log's column of current or power, where it has several")
    .option('--unit <unit>', 'of that column, if it names none: A, mA, uA, W or mW')
    .option('--time-unit <unit>', "of the log's times, if it names none: s, ms, us, min, h or days")
    .option('--interval <seconds>', 'between the rows of a log that has no times', positive)
    .addOption(new Option('--decimal <mark>', "the log's decimal mark, where it cannot be told").choices(['.', ',']))
    .option('--json', 'print one JSON object')
    .action(async (strategies: string[], options: Options, command: Command) => {
      const report = await measure(strategies, options, command);
      const { powerSections } = await import('../../bench/power/sections.js');
      await printReport(report, powerSections(report), options.json);
    });
}
