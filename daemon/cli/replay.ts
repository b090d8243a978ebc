import type { Command } from 'commander';
import { addBusOptions } from './bus-options.js';
import type { ReplayOptions } from './replay/play.js';

export function registerReplay(program: Command): void {
  addBusOptions(program.command('replay'))
    .description('run a scenario against the simulated car, or a real bus; one JSON line for each step')
    .argument('<file>', 'JSON Lines, or - for stdin')
    .option('--junit <file>', 'also write a JUnit report')
    .action(async (file: string, options: ReplayOptions, command: Command) =>
      (await import('./replay/play.js')).play(file, options, command),
    );
}
