import type { Command } from 'commander';
import { contextOf, printJson, printLine } from './context.js';
import { wholeNumber } from './option-values.js';

async function benchDialogue({ turns, json }: { turns: number; json?: boolean }, command: Command): Promise<void> {
  const { loadConfiguration } = await import('../app/configuration.js');
  const { timeTurns } = await import('../../bench/dialogue/turn-cost.js');
  const runs = await timeTurns(loadConfiguration(contextOf(command).settings), turns);
  if (json) return printJson({ runs });
  const row = (cells: readonly unknown[]): void => printLine(cells.map((cell) => String(cell).padStart(14)).join(''));
  row(['history', 'turns', 'undo entries', 'recent turns', 'dialogue p50', 'dialogue p99', 'turn p50', 'turn p99']);
  for (const { history, turns: count, undo_entries, recent_turns, dialogue, turn } of runs) {
    const costs = [dialogue.p50_ms, dialogue.p99_ms, turn.p50_ms, turn.p99_ms].map((ms) => `${ms} ms`);
    row([`${history}x`, count, undo_entries, recent_turns, ...costs]);
  }
}

export function registerBenchDialogue(bench: Command): void {
  bench
    .command('dialogue')
    .description('time a turn of a mixed conversation, with the usual history and with ten times it')
    .option('--turns <count>', 'how many turns to time for each', wholeNumber, 2000)
    .option('--data <dir>', 'not used: this benchmark needs no data')
    .option('--json', 'print one object')
    .action(benchDialogue);
}
