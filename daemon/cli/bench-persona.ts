import type { Command } from 'commander';
import type { PersonaOptions } from '../../bench/persona/run.js';
import { benchOf, printReport } from './bench-output.js';
import { EXIT_FAILED } from './context.js';

async function benchPersona(
  { json, ...options }: PersonaOptions & { json?: boolean },
  command: Command,
): Promise<void> {
  const { runPersona } = await import('../../bench/persona/run.js');
  const { personaSections } = await import('../../bench/persona/sections.js');
  const report = await runPersona(await benchOf(command), options);
  await printReport(report, personaSections(report), json);
  if (report.budgets.some(({ met }) => !met)) process.exitCode = EXIT_FAILED;
}

export function registerBenchPersona(bench: Command): void {
  bench
    .command('persona')
    .description('stress each persona with identity questions, gibberish, language switches and injections')
    .option('--persona <name>', 'only this one')
    .option('--adapters <dir>', 'also compare steered.gguf, lora.gguf and dpo.gguf with the prompt alone')
    .option('--data <dir>', 'not used: this benchmark needs no data')
    .option('--json', 'print one object, with every reply')
    .action(benchPersona);
}
