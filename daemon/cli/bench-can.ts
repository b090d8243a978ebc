import { Argument, type Command } from 'commander';
import type { CanBenchOptions, Finding } from '../../bench/can/run.js';
import { EXIT_FAILED, printJson, printLine } from './context.js';
import { positive } from './option-values.js';

const PARTS = ['agreement', 'decode', 'rav4', 'model3', 'flood'];
const MOST_ITEMS = 10;

function printFinding({ part, target, met, figures }: Finding): void {
  printLine(`${part}: ${target}: ${met ? 'met' : 'MISSED'}`);
  for (const [name, value] of Object.entries(figures)) {
    printLine(
      `  ${name.padEnd(24)}${(Array.isArray(value) ? value.slice(0, MOST_ITEMS).join(' ') : value) ?? ''}`.trimEnd(),
    );
  }
}

async function bench(parts: string[], options: CanBenchOptions & { json?: boolean }): Promise<void> {
  const { runCanBench } = await import('../../bench/can/run.js');
  const findings = await runCanBench(parts.length > 0 ? parts : options.data ? PARTS : ['flood'], options);
  if (options.json) printJson({ findings });
  else for (const finding of findings) printFinding(finding);
  if (!findings.every(({ met }) => met)) process.exitCode = EXIT_FAILED;
}

export function registerBenchCan(program: Command): void {
  program
    .command('can')
    .description('agreement and speed beside cantools, two real cars, and a flooded bus')
    .addArgument(new Argument('[parts...]', 'what to run (default: all, or the flood without --data)').choices(PARTS))
    .option('--data <dir>', 'the folder that holds can/')
    .option('--python <file>', 'a Python that has cantools', 'python3')
    .option('--can <iface>', 'flood this virtual interface from a second process, not a bus in memory')
    .option('--seconds <s>', 'the length of each flood', positive, 20)
    .option('--json', 'print one object')
    .action(bench);
}
