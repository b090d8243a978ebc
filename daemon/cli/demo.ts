import type { Command } from 'commander';

export function registerDemo(program: Command): void {
  program
    .command('demo')
    .description('play a spoken command to the simulated car, then take spoken and typed commands and WAV files')
    .action(async (_options: unknown, command: Command) => (await import('./replay/prompt.js')).prompt(command));
}
