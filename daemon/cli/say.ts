/** The commands that talk to a running daemon. */
import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '../core/problem.js';
import { SEATS, type Seat } from '../core/types.js';
import { checkUtterance } from '../turn/utterance.js';
import { contextOf, EXIT_FAILED, printJson, printProblems, stateDirOf } from './context.js';

async function say(words: string[], { seat, audio }: { seat?: Seat; audio?: string }, command: Command): Promise<void> {
  const { request } = await import('../app/client.js');
  const { settings, stateDir } = contextOf(command);
  if ((words.length === 0) === (audio === undefined)) {
    throw new InputError({ message: 'say takes either text or --audio', remedy: 'Give exactly one of the two' });
  }
  const text = words.join(' ');
  checkUtterance(text, settings.limits);
  printJson(await request(stateDir, 'say', audio === undefined ? { text, seat } : { audio: resolve(audio), seat }));
}

async function status(_options: unknown, command: Command): Promise<void> {
  const { NotRunning, request } = await import('../app/client.js');
  try {
    printJson(await request(stateDirOf(command), 'status'));
  } catch (error) {
    if (!(error instanceof NotRunning)) throw error;
    printJson({ ready: false });
    printProblems(error.problems);
    process.exitCode = EXIT_FAILED;
  }
}

export function registerSay(program: Command): void {
  program
    .command('say')
    .description('say something to the running daemon, and print the result as one JSON line')
    .argument('[text...]')
    .option('--audio <wav>', 'a recording in place of text, as if the talk button was pressed')
    .addOption(new Option('--seat <seat>', "who speaks (default: the driver's seat)").choices(SEATS))
    .action(say);
  program.command('status').description("print the running daemon's state; exits 0 once it is ready").action(status);
}
