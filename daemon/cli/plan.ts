import { type Command, Option } from 'commander';
import { contextOf, printJson, printLine } from './context.js';
import { collect } from './option-values.js';

interface PlanOptions {
  readonly format: 'text' | 'mermaid' | 'json';
  readonly car?: readonly string[];
}

async function plan(words: string[], { format, car: readings = [] }: PlanOptions, command: Command): Promise<void> {
  const { loadConfiguration } = await import('../app/configuration.js');
  const { drawPlan } = await import('../plan/tree.js');
  const { readingOf } = await import('./readings.js');
  const { checkStep } = await import('./replay/scenario.js');
  const { Session } = await import('./replay/session.js');
  const configuration = loadConfiguration(contextOf(command).settings);
  const car = Object.fromEntries(readings.map((reading) => readingOf(configuration.map, reading)));
  const steps = [{ car }, { say: words.join(' ') }].map((step) =>
    checkStep(step, {}, { file: '', configuration, simulated: true }),
  );
  const session = new Session({ configuration });
  try {
    await session.step(steps[0] ?? {});
    const { plan, reply, route } = await session.step(steps[1] ?? {});
    if (format === 'json') printJson({ plan: plan ?? null, route, reply });
    else if (plan === undefined) printLine(`${format === 'mermaid' ? '%% ' : ''}The planner was not asked.`);
    else printLine(drawPlan(plan, format));
    if (format === 'text') printLine(reply);
  } finally {
    await session.close();
  }
}

export function registerPlan(program: Command): void {
  program
    .command('plan')
    .description('say a sentence to the simulated car, and draw the plan')
    .argument('<text...>', 'the sentence')
    .option('--car <signal=value>', "the car's state beforehand; repeatable", collect)
    .addOption(new Option('--format <format>').choices(['text', 'mermaid', 'json']).default('text'))
    .action(plan);
}
