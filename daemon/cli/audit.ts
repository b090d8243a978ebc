import type { Command } from 'commander';
import { printJson, stateDirOf } from './context.js';
import { wholeNumber } from './option-values.js';

async function audit({ turn, last }: { turn?: number; last?: number }, command: Command): Promise<void> {
  const { readAudit } = await import('./policy/read-audit.js');
  const entries = readAudit(stateDirOf(command), (warning) => process.stderr.write(`cabind: warning: ${warning}\n`));
  const ofTurn = (entry: Record<string, unknown>): boolean =>
    [entry, entry.requests ?? []].flat().some((each) => (each as { turn?: number }).turn === turn);
  for (const entry of (turn === undefined ? entries : entries.filter(ofTurn)).slice(-(last ?? Infinity)))
    printJson(entry);
}

export function registerAudit(program: Command): void {
  program
    .command('audit')
    .description('print the record of verdicts, frames and outcomes, one JSON line each')
    .option('--turn <number>', 'only this turn; the numbers start again with each run', wholeNumber)
    .option('--last <count>', 'only the newest entries', wholeNumber)
    .action(audit);
}
