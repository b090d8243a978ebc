import { type Command, Option } from 'commander';
import { addBusOptions, type BusOptions } from './bus-options.js';
import { EXIT_FAILED, printJson, printLine } from './context.js';

const STATUS_WIDTH = 6;
const CHECK_WIDTH = 15;

async function doctor(options: BusOptions & { json?: boolean }, command: Command): Promise<void> {
  const { examine } = await import('./doctor/examine.js');
  for await (const [check, findings] of examine(options, command)) {
    for (const finding of findings) {
      if (finding.status === 'fail') process.exitCode = EXIT_FAILED;
      if (options.json) {
        printJson({ check, ...finding });
        continue;
      }
      const status = finding.status === 'fail' ? 'FAIL' : finding.status;
      printLine(`${status.padEnd(STATUS_WIDTH)}${check.padEnd(CHECK_WIDTH)}${finding.detail}`);
      if ('remedy' in finding) printLine(`${' '.repeat(STATUS_WIDTH + CHECK_WIDTH)}-> ${finding.remedy}.`);
    }
  }
}

export function registerDoctor(program: Command): void {
  addBusOptions(program.command('doctor'))
    .addHelpText('after', '\nGive it the --config, --state-dir and the options of the bus that you give `cabind run`.')
    .description('check the microphone, speaker, CAN interface, providers, models and permissions; sends no frame')
    .addOption(new Option('--sim', 'check for the simulated car, as without --can').conflicts('can'))
    .option('--json', 'one JSON line a finding')
    .action(doctor);
}
