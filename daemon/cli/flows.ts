import { type Command, Option } from 'commander';
import { InputError, quote, suggest } from '../core/problem.js';
import { contextOf, printJson, printLine, stateDirOf } from './context.js';

interface DrawOptions {
  readonly format: 'text' | 'mermaid' | 'dot';
  readonly json?: boolean;
}

async function draw(names: string[], { format, json }: DrawOptions, command: Command): Promise<void> {
  const { loadConfiguration } = await import('../app/configuration.js');
  const { DRAWINGS } = await import('../dialogue/drawing.js');
  const { flows } = loadConfiguration(contextOf(command).settings).flows;
  const unknown = names.find((name) => !Object.hasOwn(flows, name));
  if (unknown !== undefined)
    throw new InputError({ message: `unknown flow ${quote(unknown)}`, remedy: suggest(unknown, Object.keys(flows)) });
  const wanted = Object.entries(flows).filter(([name]) => names.length === 0 || names.includes(name));
  if (json) printJson(Object.fromEntries(wanted));
  else printLine(DRAWINGS[format](wanted).join('\n').trimEnd());
}

async function funnel(_options: unknown, command: Command): Promise<void> {
  const { readTransitions } = await import('../app/transition-log.js');
  const { funnels } = await import('../dialogue/funnel.js');
  const stateDir = stateDirOf(command);
  const { transitions, unread } = readTransitions(stateDir);
  const flows = funnels(transitions);
  if (command.optsWithGlobals().json) return printJson({ flows, unread_lines: unread });
  if (flows.length === 0) printLine(`No flow has been logged in ${stateDir}.`);
  for (const { flow, started, done, open, stages } of flows) {
    printLine(`${flow}: ${started} started, ${done} done (${Math.round((100 * done) / started)}%), ${open} open`);
    printLine(`  ${'state'.padEnd(28)}reached  misses  left here`);
    for (const { state, reached, misses, left } of stages) {
      const endings = Object.entries(left).map(([ending, count]) => `${count} ${ending}`);
      printLine(
        `  ${state.padEnd(28)}${String(reached).padStart(7)}${String(misses).padStart(8)}  ${endings.join(', ')}`.trimEnd(),
      );
    }
  }
  if (unread > 0) printLine(`${unread} lines of the log could not be read.`);
}

export function registerFlows(program: Command): void {
  program
    .command('flows')
    .description('check the dialogue flows, and draw them')
    .argument('[names...]', 'the flows to draw (default: all)')
    .addOption(new Option('--format <format>', 'how to draw them').choices(['text', 'mermaid', 'dot']).default('text'))
    .option('--json', 'print one object')
    .action(draw)
    .command('funnel')
    .description("show from the state folder's transition log where people give up")
    .action(funnel);
}
