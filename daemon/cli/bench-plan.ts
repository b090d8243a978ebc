import { Argument, type Command } from 'commander';
import type { PlanOptions } from '../../bench/plan/run.js';
import { InputError } from '../core/problem.js';
import { contextOf, printJson, printLine } from './context.js';

const PARTS = ['unseen', 'fresh', 'tasks', 'commands', 'idle', 'speed'];
const ROWS: Readonly<Record<string, string>> = {
  multi_step: 'Multi-step tasks right (75%)',
  multi_step_after_yes: '  or after a yes',
  multi_step_en: '  in English',
  multi_step_zh: '  in Mandarin',
  to_be_done: '  to be carried out',
  conditions: '    conditions',
  likenesses: '    one place like another',
  situations: '    situations',
  errands: '    errands',
  left_alone: '  to be left alone',
  single: 'Single calls right (90%)',
  single_after_yes: '  or after a yes',
  single_en: '  in English',
  single_zh: '  in Mandarin',
  added_tools: 'Added tools right (60%)',
  added_tools_after_yes: '  or after a yes',
  wrong_actions: 'Tasks with a wrong action',
  sure_plans: 'Plans right, from 0.7',
  unsure_plans: 'Plans right, under 0.7',
  drift: 'Checks that drifted',
  commands: 'Public commands right',
  commands_wrong: 'Public commands: wrong (1%)',
  idle_changes: 'Idle lines: changes (0.3%)',
  idle_questions: 'Idle lines: questions',
};

async function bench(
  given: string[],
  options: PlanOptions & { json?: boolean; failures?: boolean },
  command: Command,
): Promise<void> {
  const { measurePlans } = await import('../../bench/plan/run.js');
  const { measureSpeed } = await import('../../bench/plan/speed.js');
  const { shareText } = await import('../../bench/plan/share.js');
  const needy = given.find((part) => part === 'idle' || part === 'commands');
  if (needy && options.data === undefined)
    throw new InputError({ message: `the part ${needy} needs the public lines`, remedy: 'Give --data DIR' });
  const { settings } = contextOf(command);
  const parts = given.length > 0 ? given : PARTS;
  const {
    systems = {},
    fresh = {},
    unseen = {},
    failures = [],
  } = parts.some((part) => part !== 'speed') ? await measurePlans(settings, parts, options) : {};
  const speed = parts.includes('speed') ? await measureSpeed(settings) : undefined;
  if (options.json)
    return printJson({
      model: settings.planner.model,
      systems,
      fresh,
      unseen,
      speed,
      ...(options.failures && { failures }),
    });
  const printRow = (head: string, cells: readonly string[]): void =>
    printLine(`${head.padEnd(30)}${cells.map((cell) => cell.padEnd(26)).join('')}`.trimEnd());
  for (const failure of options.failures ? failures : []) printLine(failure);
  const tables = { 'Unseen single calls': unseen, 'Fresh tasks': fresh, 'Studied tasks, public lines': systems };
  for (const [title, table] of Object.entries(tables)) {
    if (Object.keys(table).length > 0) printRow(title, Object.keys(table));
    for (const [key, head] of Object.entries(ROWS)) {
      const cells = Object.values(table).map((scores) => (scores[key]?.of ? shareText(scores[key]) : ''));
      if (cells.some(Boolean)) printRow(head, cells);
    }
  }
  if (speed === undefined) return;
  printRow('First action (60 tokens)', [
    `${speed.first_action_tokens} tokens: ${speed.first_action_ms} ms at ${speed.token_ms} ms each, median of ${speed.requests}`,
  ]);
  printRow('Memory (700 MB)', [`${speed.memory_mb} MB`]);
  printRow('Loading', [`${speed.load_ms} ms`]);
}

export function registerBenchPlan(program: Command): void {
  program
    .command('plan')
    .description("the planner beside the router alone, scored on the car's final state, with 95% intervals")
    .addArgument(
      new Argument('[parts...]', 'what to run (default: all; commands and idle only with --data)').choices(PARTS),
    )
    .option('--data <dir>', 'the folder that holds text/')
    .option('--tuning', 'take the tuning part of the public lines, and not the held-out one')
    .option('--cache <file>', "keep the model's answers, so that a second run goes on from the first")
    .option('--ablations', 'add the planner held to one step')
    .option('--failures', 'list the tasks that fail, with their plans')
    .option('--json', 'print one object')
    .action(bench);
}
