import type { Command } from 'commander';

export function registerDemo(program: Command): void {
  program
    .command('demo')
    .description('play a spoken command to the simulated car, then take spoken and typed commands and WAV files')
    .option('--console', 'show the simulated car in a browser instead, and take commands there')
    .action(async (options: { console?: boolean }, command: Command) =>
      options.console
        ? (await import('./demo-console.js')).demoConsole(command)
        : (await import('./replay/prompt.js')).prompt(command),
    );
}
